//! Two forces that trade fire until one breaks.

use super::fighting::{Battle, Field, Retreat, volley};
use super::*;
use crate::games::throws::Dice;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Unit {
    dice: usize,
    target: i32,
    hits_left: i32,
    cost: i32,
    fires_first: bool,
    save: i32,
    /// Its shots, and what they need.
    opening: (usize, i32),
}

struct Firefight {
    start: [Vec<Unit>; 2],
    die_sides: i32,
    /// In hundredths, for each side.
    break_points: [usize; 2],
    is_low_luck: bool,
    /// The side that fires first, where they take turns.
    first: Option<usize>,
    damages_first: bool,
}

fn break_point(form: &mut Form, name: &str) -> usize {
    let percent = form.any_of(&[25, 50, 70, 100, 100, 100]);
    form.set(name, format!("{percent}%"));
    percent
}

impl Firefight {
    fn after_hits(&self, units: &[Unit], hits: &Chances<i32>) -> Chances<Vec<Unit>> {
        let one_more = |units: &Vec<Unit>, dice: &mut Dice| {
            let mut units = units.clone();
            let sturdy = units.iter().position(|unit| self.damages_first && unit.hits_left > 1);
            if let Some(unit) = units.get_mut(sturdy.unwrap_or(0)) {
                unit.hits_left -= i32::from(unit.save > self.die_sides || dice.d(self.die_sides) < unit.save);
            }
            units.retain(|unit| unit.hits_left > 0);
            units
        };
        let after: Vec<_> = std::iter::successors(Some(certain(units.to_vec())), |last| Some(then(last, one_more)))
            .take(1 + *hits.keys().last().unwrap() as usize)
            .collect();
        then(hits, |hits, dice| dice.one_of(&after[*hits as usize]))
    }

    /// `shots` gives a unit's dice, and what they need.
    fn fire(&self, sides: &[Vec<Unit>; 2], shots: impl Fn(usize, &Unit) -> (usize, i32)) -> Chances<[Vec<Unit>; 2]> {
        let faces =
            |target: i32| (1..=self.die_sides).filter(|face| *face >= target.min(self.die_sides)).count() as i32;
        let [attackers, defenders] = [0, 1].map(|side| {
            let shots = sides[1 - side].iter().map(|unit| shots(1 - side, unit));
            let dice: Vec<_> = shots.flat_map(|(dice, target)| vec![faces(target); dice]).collect();
            self.after_hits(&sides[side], &volley(&dice, self.die_sides, self.is_low_luck))
        });
        ways(|dice| [dice.one_of(&attackers), dice.one_of(&defenders)])
    }

    fn broken(&self, sides: &[Vec<Unit>; 2]) -> [bool; 2] {
        [0, 1].map(|side| {
            let size = self.start[side].len();
            100 * (size - sides[side].len()) >= self.break_points[side] * size
        })
    }

    fn outcome(&self, sides: &[Vec<Unit>; 2]) -> Option<&'static str> {
        match self.broken(sides) {
            [false, true] => Some("Attacker wins"),
            [true, false] => Some("Defender wins"),
            [true, true] => Some("Both break"),
            _ => sides.iter().flatten().all(|unit| unit.dice == 0).then_some("Stand-off"),
        }
    }

    fn exchange(&self, sides: &[Vec<Unit>; 2], is_first: bool) -> Chances<[Vec<Unit>; 2]> {
        let turns = self.first.map_or(vec![None], |first| vec![Some(first), Some(1 - first)]);
        turns.into_iter().fold(certain(sides.clone()), |before, firing| {
            let fires =
                |side: usize, unit: &Unit| firing.is_none_or(|firing| firing == side) && unit.fires_first == is_first;
            let fire = remembered(|sides: &[Vec<Unit>; 2]| match self.broken(sides).contains(&true) {
                true => certain(sides.clone()),
                false => self.fire(sides, |side, unit| (if fires(side, unit) { unit.dice } else { 0 }, unit.target)),
            });
            then(&before, |sides, dice| dice.one_of(&fire(sides)))
        })
    }
}

impl Battle for Firefight {
    type Unit = Unit;

    fn is_over(&self, sides: &[Vec<Unit>; 2]) -> bool {
        self.outcome(sides).is_some()
    }

    fn round(&self, field: &Field<Unit>) -> Chances<[Vec<Unit>; 2]> {
        let later_fire = remembered(|sides| self.exchange(sides, false));
        then(&self.exchange(&field.sides, true), |sides, dice| dice.one_of(&later_fire(sides)))
    }

    fn cost(unit: &Unit) -> i32 {
        unit.cost
    }
}

pub fn battle(form: &mut Form, expected: &mut Expected) {
    let start = ["attacker", "defender"].map(|side| {
        let row = |row: &mut Form, place| {
            row.set("name", format!("Kind {place}"));
            let unit = Unit {
                dice: row.pick("dice", &[0, 1, 1, 2]),
                target: row.number("target", 1..=7),
                hits_left: row.pick("hits", &[1, 1, 2, 3]),
                cost: row.number("cost", 0..=5),
                fires_first: row.pick("first", &[false, false, true]),
                save: row.pick("save", &[21, 21, 21, 21, 2, 5]),
                opening: (row.pick("opening", &[0, 0, 0, 1]), row.number("opening_target", 3..=7)),
            };
            vec![unit; row.pick("count", &[0, 1, 1, 1, 2, 2])]
        };
        form.rows(side, 1..=3, row).concat()
    });
    let die_sides = form.number("sides", 2..=6);
    let attackers = break_point(form, "break_point");
    let break_points = [attackers, if form.any(0..=1) == 0 { attackers } else { break_point(form, "defender_breaks") }];
    let order = form.pick("order", &["Both at once", "Both at once", "The attacker", "The defender"]);
    let first = ["The attacker", "The defender"].iter().position(|side| *side == order);
    let (is_low_luck, damages_first) = (form.tick("low_luck"), form.tick("damage_first"));
    let fight = Firefight { start, die_sides, break_points, is_low_luck, first, damages_first };
    let played = fight.fight(&fight.fire(&fight.start, |_, unit| unit.opening), &Retreat::drawn(form));
    Firefight::expect_losses(expected, &fight.start, &played);
    expected.read("Outcome", &played.ends, |end| fight.outcome(&end.sides).unwrap_or("Attacker retreats")).read(
        "Attacker wins",
        &played.ends,
        |end| fight.outcome(&end.sides) == Some("Attacker wins"),
    );
}

pub fn fight_to_the_finish(form: &mut Form, expected: &mut Expected) {
    let die_sides = form.number("sides", 2..=6);
    let targets = ["a", "b"].map(|side| {
        let mut kinds = [1, 2, 3].map(|kind| {
            let count = form.number(&format!("{side}{kind}"), i32::from(kind == 1)..=2);
            vec![form.number(&format!("{side}{kind}_need"), 1..=7); count as usize]
        });
        if form.pick(&format!("{side}_order"), &["The first kind", "The last kind"]) == "The last kind" {
            kinds.reverse();
        }
        kinds.concat()
    });
    let fights = form.both_rules(|form| {
        let timing = form.pick("timing", &["Both at once", "The attacker", "The defender"]);
        let start = [(0, "The attacker"), (1, "The defender")].map(|(side, name)| {
            let unit = |target: &i32| Unit {
                dice: 1,
                target: *target,
                hits_left: 1,
                cost: 0,
                fires_first: timing == name,
                save: 21,
                opening: (0, 0),
            };
            targets[side].iter().map(unit).collect()
        });
        let is_low_luck = form.pick("luck", &["Ordinary", "Low luck"]) == "Low luck";
        Firefight {
            start,
            die_sides,
            break_points: [break_point(form, "break_point"); 2],
            is_low_luck,
            first: None,
            damages_first: false,
        }
    });
    let names = [["As written", "Length as written"], ["House rule", "Length with the house rule"]];
    for (fight, [rule, length]) in fights.iter().zip(names) {
        let played = fight.fight(&certain(fight.start.clone()), &Retreat::default());
        expected.read(rule, &played.ends, |end| fight.outcome(&end.sides).unwrap()).odds(length, &played.turns);
        for (side, name) in ["Attackers", "Defenders"].into_iter().enumerate() {
            let name = format!("{name} left, {}", rule.to_lowercase());
            expected.read(&name, &played.ends, |end| end.sides[side].len() as i32);
        }
    }
}
