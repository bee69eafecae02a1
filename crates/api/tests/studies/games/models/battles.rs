//! Two forces that trade fire until one breaks.

use super::fighting::{Battle, Field, Retreat, volley};
use super::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Unit {
    dice: usize,
    target: i32,
    hits_left: i32,
    cost: i32,
    fires_first: bool,
}

struct Firefight {
    start: [Vec<Unit>; 2],
    die_sides: i32,
    /// In hundredths.
    break_point: usize,
    is_low_luck: bool,
}

fn break_point(form: &mut Form) -> usize {
    let percent = form.any_of(&[25, 50, 70, 100, 100, 100]);
    form.set("break_point", format!("{percent}%"));
    percent
}

fn after_hits(units: &[Unit], hits: i32) -> Vec<Unit> {
    let mut units = units.to_vec();
    for _ in 0..hits {
        units.iter_mut().take(1).for_each(|unit| unit.hits_left -= 1);
        units.retain(|unit| unit.hits_left > 0);
    }
    units
}

impl Firefight {
    fn broken(&self, sides: &[Vec<Unit>; 2]) -> [bool; 2] {
        [0, 1].map(|side| {
            let size = self.start[side].len();
            100 * (size - sides[side].len()) >= self.break_point * size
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
        if self.broken(sides).contains(&true) {
            return certain(sides.clone());
        }
        let faces = |unit: &Unit| (1..=self.die_sides).filter(|face| *face >= unit.target.min(self.die_sides)).count();
        let [scored, taken] = sides.each_ref().map(|units| {
            let firing = units.iter().filter(|unit| unit.fires_first == is_first);
            let dice: Vec<_> = firing.flat_map(|unit| vec![faces(unit) as i32; unit.dice]).collect();
            volley(&dice, self.die_sides, self.is_low_luck)
        });
        ways(|dice| [after_hits(&sides[0], dice.one_of(&taken)), after_hits(&sides[1], dice.one_of(&scored))])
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
            };
            vec![unit; row.pick("count", &[0, 1, 1, 1, 2, 2])]
        };
        form.rows(side, 1..=3, row).concat()
    });
    let die_sides = form.number("sides", 2..=6);
    let fight = Firefight { start, die_sides, break_point: break_point(form), is_low_luck: form.tick("low_luck") };
    let played = fight.fight(&certain(fight.start.clone()), &Retreat::drawn(form));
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
            let unit =
                |target: &i32| Unit { dice: 1, target: *target, hits_left: 1, cost: 0, fires_first: timing == name };
            targets[side].iter().map(unit).collect()
        });
        let is_low_luck = form.pick("luck", &["Ordinary", "Low luck"]) == "Low luck";
        Firefight { start, die_sides, break_point: break_point(form), is_low_luck }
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
