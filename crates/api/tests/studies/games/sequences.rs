//! Generated rules of steps, played die by die: their results, their flow diagrams and their turns.

use super::harness::seeds;
use super::*;
use eval::flow::Goal;
use throws::Dice;
use views::plots::{flow::Diagram, turns::Turns};

const KINDS: [&str; 7] = ["Test", "Handful of dice", "Save", "Opposed roll", "Table", "Loss", "Check on a count"];
const ROLL_HITS: [&str; 3] = ["Handful of dice", "Save", "Table"];
const SOURCES: [&str; 5] = [
    "unit we have left",
    "unit they have left",
    "unit we have lost",
    "unit they have lost",
    "hit from the step before",
];
const TABLE: &str = "Roll,0,2\n1,0,1\n3,2,Broken\n5,1,3";

struct Step {
    kind: &'static str,
    /// Every field, as it was typed.
    typed: BTreeMap<&'static str, String>,
    rolls: [Chances<i32>; 2],
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Play {
    /// From 1, or else the ending.
    at: Result<usize, String>,
    left: [i32; 2],
    hits: Vec<i32>,
    /// The last hits that were rolled, where no step is a loss.
    score: i32,
}

struct Rule {
    steps: Vec<Step>,
    units: [i32; 2],
}

fn step(row: &mut Form, place: i32, count: i32) -> Step {
    let kind = row.pick("kind", &KINDS);
    let mut typed = BTreeMap::new();
    // A way back has an even chance of ending instead, so that every rule ends.
    let goes_back = kind == "Test" && row.any(0..=1) == 0;
    let rolls = [
        row.roll("roll", if goes_back { &["D4"] } else { &["D4", "2D3", "D3+1"] }),
        row.roll("their_roll", &["D4", "2"]),
    ];
    for (field, none) in [
        ("dice", "a fixed number"),
        ("count", "a fixed number"),
        ("goal", "a fixed number"),
        ("modifier", "none"),
        ("their_modifier", "none"),
    ] {
        let source = match row.any(0..=3) {
            1 if place > 1 && !goes_back => row.any(1..=place - 1).to_string(),
            2 if !goes_back => format!("for each {}", row.any_of(&SOURCES)),
            _ => none.into(),
        };
        typed.insert(field, row.set(field, source));
    }
    for (way, ending) in [("passed", "passed_as"), ("tied", "tied_as"), ("failed", "failed_as"), ("after", "after_as")]
    {
        let to = match row.any(0..=5) {
            _ if goes_back && way == "passed" => row.any(1..=place).to_string(),
            _ if goes_back => "end".into(),
            0 if way != "after" => "end".into(),
            1 if place < count => row.any(place + 1..=count).to_string(),
            _ => "go on".into(),
        };
        typed.insert(way, row.set(way, to));
        typed.insert(ending, row.pick(ending, &["Won", "Lost"]).into());
    }
    let numbers = [
        ("dice_count", 0..=3),
        ("number", 0..=2),
        ("target", 2..=4),
        ("sides", 2..=4),
        ("total", if goes_back { 3..=3 } else { 0..=4 }),
    ];
    typed.extend(numbers.map(|(field, range)| (field, row.number(field, range).to_string())));
    let words = [
        ("each", ["1", "0.5"]),
        ("side", ["We", "They"]),
        ("sign", ["adding 1", "taking off 1"]),
        ("their_sign", ["adding 1", "taking off 1"]),
    ];
    typed.extend(words.map(|(field, all)| (field, row.pick(field, &all).into())));
    Step { kind, typed, rolls }
}

impl Rule {
    fn drawn(seed: u64) -> (Self, Study) {
        let mut form = Form::new(seed);
        let count = form.any(2..=7);
        let steps = form.rows("steps", count..=count, |row, place| step(row, place, count));
        let units = [form.number("our_units", 1..=4), form.number("their_units", 1..=4)];
        form.set("results", TABLE);
        (Self { steps, units }, form.study("sequence"))
    }

    fn start(&self) -> Chances<Play> {
        certain(Play { at: Ok(1), left: self.units, hits: vec![0; self.steps.len() + 1], score: 0 })
    }

    fn take(&self, play: &Play, dice: &mut Dice) -> Play {
        let Ok(place) = play.at else { return play.clone() };
        let Step { kind, typed, rolls } = &self.steps[place - 1];
        let number = |field: &str| typed[field].parse::<i32>().unwrap();
        let amount = |field: &str, fixed: i32| match typed[field].strip_prefix("for each ") {
            Some("unit we have left") => play.left[0],
            Some("unit they have left") => play.left[1],
            Some("unit we have lost") => self.units[0] - play.left[0],
            Some("unit they have lost") => self.units[1] - play.left[1],
            Some(_) => play.hits[place - 1],
            None => typed[field].parse().map_or(fixed, |earlier: usize| play.hits[earlier]),
        };
        let modifier = |field: &str, sign: &str| amount(field, 0) * if typed[sign] == "adding 1" { 1 } else { -1 };
        let (bonus, counted, needed) =
            (modifier("modifier", "sign"), amount("count", number("number")), amount("goal", number("total")));
        let passes = |count: i32, dice: &mut Dice| {
            dice.one_of(&sum_of(count, &ways(|die| i32::from(die.d(number("sides")) + bonus >= number("target")))))
        };
        let fork = |succeeds: bool| if succeeds { "passed" } else { "failed" };
        let mut after = play.clone();
        let (way, hits) = match *kind {
            "Test" => {
                let lead = dice.one_of(&rolls[0]) + bonus - needed;
                (fork(lead >= 0), lead.max(0))
            }
            "Handful of dice" if typed["dice"] == "a fixed number" => ("after", passes(number("dice_count"), dice)),
            "Handful of dice" => ("after", passes(amount("dice", 0) / if typed["each"] == "1" { 1 } else { 2 }, dice)),
            "Save" => ("after", counted - passes(counted, dice)),
            "Opposed roll" => {
                let lead =
                    dice.one_of(&rolls[0]) + bonus - dice.one_of(&rolls[1]) - modifier("their_modifier", "their_sign");
                (if lead == 0 { "tied" } else { fork(lead > 0) }, lead.abs())
            }
            "Table" => match (dice.one_of(&rolls[0]) + bonus, counted >= 2) {
                (3 | 4, true) => return Play { at: Err("Broken".into()), score: 0, ..after },
                (..3, is_high) => ("after", i32::from(is_high)),
                (3 | 4, false) => ("after", 2),
                (_, is_high) => ("after", if is_high { 3 } else { 1 }),
            },
            "Loss" => {
                let side = usize::from(typed["side"] == "They");
                after.left[side] = (play.left[side] - counted).max(0);
                ("after", play.left[side] - after.left[side])
            }
            _ => (fork(counted >= needed), counted),
        };
        after.hits[place] = hits;
        after.score = if self.has_a_score() && ROLL_HITS.contains(kind) { hits } else { play.score };
        after.at = match typed[way].as_str() {
            "end" => Err(typed[&*format!("{way}_as")].clone()),
            "go on" if place == self.steps.len() => Err("Finished".into()),
            to => Ok(to.parse().unwrap_or(place + 1)),
        };
        after.at.iter().for_each(|to| after.hits[*to..].fill(0));
        after
    }

    /// Until it goes back, or ends.
    fn turn(&self, plays: &Chances<Play>) -> Chances<Play> {
        let mut now = then(plays, |play, _| (play.clone(), false));
        for _ in &self.steps {
            now = then(&now, |(play, is_done), dice| {
                let after = if *is_done { play.clone() } else { self.take(play, dice) };
                let has_turned = after.at <= play.at;
                (after, has_turned)
            });
        }
        then(&now, |(play, _), _| play.clone())
    }

    /// The mean number of times that it goes from each step to each other, or to each ending.
    fn passages(&self) -> Chances<(usize, Result<usize, String>)> {
        let (mut going, mut passages) = (self.start(), Chances::new());
        while going.values().sum::<f64>() > 1e-14 {
            let moves = then(&going, |play, dice| (play.at.clone().unwrap(), self.take(play, dice)));
            moves
                .iter()
                .for_each(|((from, to), chance)| *passages.entry((*from, to.at.clone())).or_default() += chance);
            going = then(&moves, |(_, play), _| play.clone());
            going.retain(|play, _| play.at.is_ok());
        }
        passages
    }

    fn has_a_score(&self) -> bool {
        !self.loses("We") && !self.loses("They") && self.steps.iter().any(|step| ROLL_HITS.contains(&step.kind))
    }

    fn loses(&self, side: &str) -> bool {
        self.steps.iter().any(|step| step.kind == "Loss" && step.typed["side"] == side)
    }
}

fn found<T: views::report::Finding>(engine: &views::Engine, study: &Study, plot: &str, check: impl Fn(&T)) {
    let opened = engine.open(&study.clone().with("view1.plot", plot)).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "view1").unwrap();
    check(api::report(&opened, &view).finding.unwrap().of_plot().unwrap());
}

#[test]
fn their_endings_and_what_is_left() {
    for seed in seeds(300) {
        let (rule, study) = Rule::drawn(seed);
        let ends = play(rule.start(), |play| play.at.is_err(), |play| ways(|dice| rule.take(play, dice))).ends;
        let mut expected = Expected::default();
        expected.read("Outcome", &ends, |end| end.at.clone().unwrap_err());
        if rule.has_a_score() {
            expected.read("Hits", &ends, |end| end.score);
        }
        for (at, side) in ["We", "They"].into_iter().enumerate().filter(|(_, side)| rule.loses(side)) {
            expected.read(&format!("{side} have left"), &ends, |end| end.left[at]);
        }
        for engine in [api::engine(), api::engine().quick()] {
            let opened = engine.open(&study).unwrap();
            assert!(opened.input_faults.is_empty(), "{:?}", opened.input_faults);
            assert_eq!(expected.faults(&opened.results()), [""; 0], "seed {seed}: {:?}", study.settings);
        }
    }
}

#[test]
fn every_arrow_of_their_diagrams() {
    for seed in seeds(150) {
        let (rule, study) = Rule::drawn(seed);
        let wanted = rule.passages();
        found(&api::engine().quick(), &study, "flow", |Diagram { flow, .. }| {
            assert_eq!(flow.stages.len(), rule.steps.len());
            let ways =
                flow.stages.iter().zip(1..).flat_map(|(stage, from)| stage.ways.iter().map(move |way| (from, way)));
            assert_eq!(ways.clone().count(), wanted.len(), "seed {seed}");
            for (from, way) in ways {
                let to = match &way.to {
                    Goal::Stage(to) => Ok(to + 1),
                    Goal::Ending(name) => Err(name.clone().unwrap()),
                };
                assert!((way.times.to_f64() - wanted[&(from, to)]).abs() < 1e-9, "seed {seed}");
            }
        });
    }
}

#[test]
fn each_of_their_turns() {
    let mut tried = 0;
    for seed in seeds(400) {
        let (rule, study) = Rule::drawn(seed);
        if !rule.loses("We") || !rule.passages().keys().any(|(from, to)| *to <= Ok(*from)) {
            continue;
        }
        tried += 1;
        found(
            &api::engine().quick(),
            &study.with("view1.of", "We have left"),
            "turns",
            |Turns { left, over, .. }| {
                let mut plays = rule.start();
                for (left, over) in left.tracks[0].points.iter().zip(&over.tracks[0].points) {
                    let [left, over] = [left, over].map(|point| point.as_ref().unwrap().value.to_f64());
                    assert!((left - average(&plays, |play| play.left[0])).abs() < 1e-9, "seed {seed}");
                    assert!((over - average(&plays, |play| play.at.is_err())).abs() < 1e-9, "seed {seed}");
                    plays = rule.turn(&plays);
                }
            },
        );
    }
    assert!(tried > 10, "{tried}");
}
