//! A run of rolls that stops at the first failure.

use super::*;
use crate::games::best_play::TIE;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fall {
    Failed,
    Harmless,
    Passed,
}

struct Roll {
    name: &'static str,
    falls: Chances<Fall>,
    is_optional: bool,
    worth: i32,
    /// What gives its own reroll. One that is not named is a skill that no other roll has.
    skill: Option<String>,
    is_barred: bool,
}

fn roll(row: &mut Form, place: i32) -> Roll {
    let name = row.pick("name", &["Dodge", "Rush", "Block"]);
    let (total, target) = (row.roll("dice", &["D6", "D6+1", "2D3", "D8-1"]), row.number("target", 2..=6));
    let block = row.pick("block", &["1", "2", "3", "2, and the opponent picks", "3, and the opponent picks"]);
    let [good, harmless] = [row.number("good", 1..=5), row.number("harmless", 0..=3)].map(|faces| faces as usize);
    let faces = [vec![Fall::Passed; good], vec![Fall::Harmless; harmless], vec![Fall::Failed; 6]].concat();
    let falls = match row.pick("kind", &["A target", "Block dice"]) {
        "A target" => then(&total, |total, _| if *total >= target { Fall::Passed } else { Fall::Failed }),
        _ => ways(|dice| {
            let shown = dice.pool(block[..1].parse().unwrap(), 6).into_iter().map(|face| faces[face as usize - 1]);
            if block.ends_with("picks") { shown.min() } else { shown.max() }.unwrap()
        }),
    };
    let skill = match row.pick("skill", &["", "Dodge", "Dodge", "Sure feet"]) {
        "" => place.to_string(),
        named => named.into(),
    };
    Roll {
        name,
        falls,
        is_optional: row.pick("optional", &[false, false, true]),
        worth: row.number("worth", 0..=4),
        skill: row.tick("own_reroll").then_some(skill),
        is_barred: row.pick("barred", &[false, false, true]),
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    made: usize,
    has_failed: bool,
    passed: i32,
    points: i32,
    rerolls: i32,
    skills_used: BTreeSet<String>,
}

struct Run {
    rolls: Vec<Roll>,
    plays_best: bool,
    kept_worth: f64,
}

impl Run {
    fn score(&self, end: &Turn) -> f64 {
        f64::from(end.points) + self.kept_worth * f64::from(end.rerolls)
    }

    /// The ends of the run, where the next roll stands as it fell.
    fn standing(&self, mut turn: Turn, fall: Fall) -> Chances<Turn> {
        let roll = &self.rolls[turn.made];
        turn.made += 1;
        turn.has_failed = fall == Fall::Failed && !roll.is_optional;
        if fall == Fall::Passed {
            (turn.passed, turn.points) = (turn.passed + 1, turn.points + roll.worth);
        }
        if turn.has_failed || turn.made == self.rolls.len() { certain(turn) } else { self.ends(&turn) }
    }

    fn rolled(&self, turn: &Turn, after: impl Fn(&Fall) -> Chances<Turn>) -> Chances<Turn> {
        let after = remembered(after);
        then(&self.rolls[turn.made].falls, |fall, dice| dice.one_of(&after(fall)))
    }

    fn ends(&self, turn: &Turn) -> Chances<Turn> {
        let roll = &self.rolls[turn.made];
        let mut spent = turn.clone();
        let uses_a_skill = roll.skill.clone().is_some_and(|skill| spent.skills_used.insert(skill));
        spent.rerolls -= i32::from(!uses_a_skill);
        let may_reroll = uses_a_skill || (turn.rerolls > 0 && !roll.is_barred);
        let again = may_reroll.then(|| self.rolled(turn, |fall| self.standing(spent.clone(), *fall)));
        let is_needed_later =
            self.rolls[turn.made + 1..].iter().any(|later| later.skill == roll.skill && !later.is_optional);
        self.rolled(turn, |fall| {
            let kept = self.standing(turn.clone(), *fall);
            let mean = |ends| average(ends, |end| self.score(end));
            // Where both pay the same, the roll is kept.
            let is_wanted = |again| match (self.plays_best, roll.is_optional) {
                (true, _) => mean(again) > mean(&kept) + TIE,
                (false, true) => uses_a_skill && !is_needed_later,
                (false, false) => *fall == Fall::Failed,
            };
            match &again {
                Some(again) if *fall != Fall::Passed && is_wanted(again) => again.clone(),
                _ => kept.clone(),
            }
        })
    }
}

pub fn one_roll_after_another(form: &mut Form, expected: &mut Expected) {
    let run = Run {
        rolls: form.rows("steps", 1..=4, roll),
        plays_best: form.pick("spend", &["To keep the run going", "When it pays"]) == "When it pays",
        kept_worth: form.pick("kept_worth", &[0.0, 0.5, 1.3]),
    };
    let rerolls = form.number("rerolls", 0..=2);
    let ends = run.ends(&Turn { rerolls, ..Turn::default() });
    expected.read("Gets through", &ends, |end| !end.has_failed).read("Rolls passed", &ends, |end| end.passed).read(
        "Shared rerolls used",
        &ends,
        |end| rerolls - end.rerolls,
    );
    for (place, roll) in (1..).zip(&run.rolls) {
        let fails_here = average(&ends, |end| end.has_failed && end.made == place);
        expected.fixed(&format!("Fails at roll {place}, {}", roll.name), fails_here);
    }
    if run.plays_best {
        expected.read("Points", &ends, |end| run.score(end));
    }
}
