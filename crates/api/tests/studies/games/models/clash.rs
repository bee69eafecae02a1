//! Two forces of one kind each, bought with the same points, turn by turn.

use super::*;

#[derive(Clone)]
pub struct Kind {
    pub name: String,
    pub points: f64,
    pub speed: i32,
    pub range: i32,
    pub shots: i32,
    pub shoots_on: i32,
    pub attacks: i32,
    pub hits_on: i32,
    pub save: i32,
    pub hits: i32,
    pub morale: i32,
}

pub struct Rules {
    pub budget: i32,
    pub distance: Chances<i32>,
    pub order: &'static str,
    pub sides: i32,
    pub charge: &'static str,
    pub test: &'static str,
    pub morale_dice: Chances<i32>,
    pub rolls_under: bool,
    pub is_shaken: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Force {
    at_first: i32,
    units: i32,
    /// Those on the unit that is hurt.
    hits_taken: i32,
    has_routed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field {
    forces: [Force; 2],
    gap: i32,
    is_a_stand_off: bool,
}

impl Force {
    fn left(&self) -> i32 {
        if self.has_routed { 0 } else { self.units }
    }
}

impl Field {
    fn outcome(&self) -> &'static str {
        match self.forces.map(|force| force.left() > 0) {
            [true, false] => "We win",
            [false, true] => "They win",
            _ => "Draw",
        }
    }
}

impl Kind {
    /// One that is idle cannot move, or has no attacks.
    pub fn drawn(row: &mut Form, name: String, points: &[f64], may_be_idle: bool) -> Self {
        let first = usize::from(!may_be_idle);
        Self {
            name: row.set("name", name),
            points: row.pick("points", points),
            speed: row.pick("move", &[0, 4, 6, 6, 12][first..]),
            range: row.pick("range", &[0, 6, 12]),
            shots: row.pick("shots", &[0, 0, 1, 2]),
            shoots_on: row.number("shoots_on", 3..=6),
            attacks: row.pick("attacks", &[0, 1, 1, 1, 2][first..]),
            hits_on: row.number("hits_on", 2..=6),
            save: row.number("save", 3..=7),
            hits: row.pick("hits", &[1, 1, 1, 2, 3]),
            morale: row.number("morale", 4..=9),
        }
    }
}

impl Rules {
    /// With none of the choices.
    pub fn plain(budget: i32, distance: i32) -> Self {
        Self {
            budget,
            distance: certain(distance),
            order: "Both at once",
            sides: 6,
            charge: "None",
            test: "At half strength",
            morale_dice: ways(|dice| dice.d(6) + dice.d(6)),
            rolls_under: false,
            is_shaken: false,
        }
    }

    fn bought(&self, kind: &Kind) -> Chances<Force> {
        let units = f64::from(self.budget) / kind.points;
        let force =
            |units: f64| Force { at_first: units as i32, units: units as i32, hits_taken: 0, has_routed: false };
        [(force(units.floor()), 1.0 - units.fract()), (force(units.floor() + 1.0), units.fract())]
            .into_iter()
            .filter(|(_, chance)| *chance > 0.0)
            .collect()
    }

    /// A force after some dice have been rolled at it, and after any test.
    fn struck(&self, force: Force, kind: &Kind, (dice, need): (i32, i32)) -> Chances<Force> {
        let unsaved = sum_of(dice, &ways(|dice| i32::from(dice.d(self.sides) >= need && dice.d(6) < kind.save)));
        then(&unsaved, |hits, dice| {
            let mut after = force;
            for _ in 0..*hits {
                after.hits_taken += i32::from(after.units > 0);
                if after.hits_taken == kind.hits {
                    (after.units, after.hits_taken) = (after.units - 1, 0);
                }
            }
            let lost = force.units - after.units;
            let is_due =
                self.test == "After any loss" || (self.test == "At half strength" && 2 * after.units <= after.at_first);
            if lost > 0 && is_due {
                let (roll, harder) = (dice.one_of(&self.morale_dice), if self.is_shaken { lost } else { 0 });
                after.has_routed =
                    if self.rolls_under { roll + harder > kind.morale } else { roll - harder < kind.morale };
            }
            after
        })
    }

    fn turn(&self, kinds: [&Kind; 2], field: &Field) -> Chances<Field> {
        let stands = kinds.map(|kind| kind.shots > 0 && field.gap <= kind.range);
        let moves = [0, 1].map(|side| if field.gap > 0 && !stands[side] { kinds[side].speed } else { 0 });
        let gap = (field.gap - moves[0] - moves[1]).max(0);
        let strike = |side: usize, forces: &[Force; 2]| {
            let (kind, bonus) = (kinds[side], |name| i32::from(moves[side] > 0 && self.charge == name));
            let (each, need) = match gap {
                0 => (kind.attacks + bonus("+1 attack"), kind.hits_on - bonus("+1 to hit")),
                _ => (if stands[side] { kind.shots } else { 0 }, kind.shoots_on),
            };
            self.struck(forces[1 - side], kinds[1 - side], (each * forces[side].left(), need))
        };
        let by_turns = |first: usize| {
            let with = |side: usize, mut forces: [Force; 2], struck| {
                forces[1 - side] = struck;
                forces
            };
            let early = then(&strike(first, &field.forces), |struck, _| with(first, field.forces, *struck));
            let reply = remembered(|forces| strike(1 - first, forces));
            then(&early, |forces, dice| with(1 - first, *forces, dice.one_of(&reply(forces))))
        };
        let forces = match self.order {
            "Both at once" => {
                let [theirs, ours] = [0, 1].map(|side| strike(side, &field.forces));
                ways(|dice| [dice.one_of(&ours), dice.one_of(&theirs)])
            }
            "We do" => by_turns(0),
            "They do" => by_turns(1),
            _ => {
                let either = [0, 1].map(by_turns);
                ways(|dice| {
                    let first = dice.d(2) as usize - 1;
                    dice.one_of(&either[first])
                })
            }
        };
        let is_a_stand_off = gap == field.gap && forces.keys().all(|forces| *forces == field.forces);
        then(&forces, |forces, _| Field { forces: *forces, gap, is_a_stand_off })
    }

    fn ends(&self, kinds: [&Kind; 2]) -> Chances<Field> {
        let [ours, theirs] = kinds.map(|kind| self.bought(kind));
        let start = ways(|dice| Field {
            forces: [dice.one_of(&ours), dice.one_of(&theirs)],
            gap: dice.one_of(&self.distance),
            is_a_stand_off: false,
        });
        let is_over = |field: &Field| field.is_a_stand_off || field.forces.iter().any(|force| force.left() == 0);
        play(start, is_over, |field| self.turn(kinds, field)).ends
    }

    /// The first kind's chance to win, with a draw as half.
    pub fn score(&self, kinds: [&Kind; 2]) -> f64 {
        average(&self.ends(kinds), |end| match end.outcome() {
            "We win" => 1.0,
            "Draw" => 0.5,
            _ => 0.0,
        })
    }
}

pub fn clash(form: &mut Form, expected: &mut Expected) {
    let [units, enemies] = ["units", "enemies"].map(|list| {
        form.rows(list, 1..=3, |row, place| Kind::drawn(row, format!("{list} {place}"), &[4.0, 5.0, 7.5, 12.0], true))
    });
    let mut chosen = |name: &str, list: &[Kind]| {
        let kind = form.any_of(list);
        form.set(name, &kind.name);
        kind
    };
    let [us, them, enemy] = [chosen("us", &units), chosen("them", &units), chosen("enemy", &enemies)];
    let foe = if form.tick("two_lists") { enemy } else { them };
    let distance = form.pick("distance", &[0, 5, 12]);
    let rules = Rules {
        budget: form.number("budget", 10..=18),
        distance: then(&form.roll("further", &["0", "0", "D3", "D3-2"]), |more, _| distance + more.max(&0)),
        order: form.pick("order", &["Both at once", "We do", "They do", "A die says, each turn"]),
        sides: form.pick("sides", &[4, 6, 6, 10]),
        charge: form.pick("charge", &["None", "+1 to hit", "+1 attack"]),
        test: form.pick("test", &["At half strength", "At half strength", "After any loss", "Never"]),
        morale_dice: form.roll("morale_dice", &["2D6", "D10"]),
        rolls_under: form.pick("holds", &["Its morale or more", "Its morale or less"]) == "Its morale or less",
        is_shaken: form.tick("shaken"),
    };
    let ends = rules.ends([&us, &foe]);
    expected
        .read("Outcome", &ends, Field::outcome)
        .read(&format!("Our {}", us.name), &ends, |end| end.forces[0].left())
        .read(&format!("Their {}", foe.name), &ends, |end| end.forces[1].left());
}
