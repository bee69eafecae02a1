use super::fighting::{Battle, Field, Retreat, volley};
use super::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Land,
    Air,
    AntiAir,
    Supports,
    Supported,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    attack: i32,
    defence: i32,
    cost: i32,
    role: Role,
}

const ROLES: [(Role, &str); 5] = [
    (Role::Land, "Land"),
    (Role::Air, "Air"),
    (Role::AntiAir, "Anti-air"),
    (Role::Supports, "Supports"),
    (Role::Supported, "Supported"),
];
const NAMES: [&str; 6] = ["Infantry", "Artillery", "Tank", "Fighter", "Bomber", "AA gun"];
const PRINTED: [Piece; 6] = [
    Piece { attack: 1, defence: 2, cost: 3, role: Role::Supported },
    Piece { attack: 2, defence: 2, cost: 4, role: Role::Supports },
    Piece { attack: 3, defence: 3, cost: 6, role: Role::Land },
    Piece { attack: 3, defence: 4, cost: 10, role: Role::Air },
    Piece { attack: 4, defence: 1, cost: 12, role: Role::Air },
    Piece { attack: 0, defence: 0, cost: 5, role: Role::AntiAir },
];

/// The printed pieces, or now and then those of some other edition.
fn pieces(form: &mut Form) -> [Piece; 6] {
    if form.any(0..=3) > 0 {
        return PRINTED;
    }
    let mut table = String::from("Unit,Attack,Defence,Cost,Role");
    let pieces = NAMES.map(|name| {
        let (attack, defence, cost) = (form.any(0..=4), form.any(0..=4), form.any(1..=9));
        let (role, role_name) = form.any_of(&ROLES);
        table += &format!("\n{name},{attack},{defence},{cost},{role_name}");
        Piece { attack, defence, cost, role }
    });
    form.set("units", table);
    pieces
}

fn attack_values(attackers: &[Piece]) -> Vec<i32> {
    let mut support = count(attackers, |piece| piece.role == Role::Supports);
    let value = |piece: &Piece| {
        let is_supported = piece.role == Role::Supported && support > 0;
        support -= i32::from(is_supported);
        piece.attack + i32::from(is_supported)
    };
    attackers.iter().map(value).collect()
}

fn can_attack(attackers: &[Piece]) -> bool {
    attack_values(attackers).iter().any(|value| *value > 0)
}

fn is_a_stand_off([attackers, defenders]: &[Vec<Piece>; 2]) -> bool {
    !can_attack(attackers) && defenders.iter().all(|piece| piece.defence == 0)
}

fn without_lone_guns([attackers, mut defenders]: [Vec<Piece>; 2]) -> [Vec<Piece>; 2] {
    if can_attack(&attackers) && defenders.iter().all(|piece| piece.role == Role::AntiAir) {
        defenders.clear();
    }
    [attackers, defenders]
}

struct LandBattle {
    /// What each ship hits on.
    ships: Vec<i32>,
    is_low_luck: bool,
}

impl Battle for LandBattle {
    type Unit = Piece;

    fn is_over(&self, sides: &[Vec<Piece>; 2]) -> bool {
        sides.iter().any(Vec::is_empty) || is_a_stand_off(sides)
    }

    fn round(&self, Field { sides: [attackers, defenders], rounds }: &Field<Piece>) -> Chances<[Vec<Piece>; 2]> {
        let mut attack = attack_values(attackers);
        attack.extend(self.ships.iter().filter(|_| *rounds == 0));
        let defence = defenders.iter().map(|piece| piece.defence).collect();
        let [scored, taken] = [attack, defence].map(|values| volley(&values, 6, self.is_low_luck));
        let left = |pieces: &[Piece], hits: i32| pieces.iter().skip(hits as usize).copied().collect();
        ways(|dice| without_lone_guns([left(attackers, dice.one_of(&taken)), left(defenders, dice.one_of(&scored))]))
    }

    fn cost(piece: &Piece) -> i32 {
        piece.cost
    }
}

pub fn axis_and_allies(form: &mut Form, expected: &mut Expected) {
    let pieces = pieces(form);
    // Aircraft and guns are drawn more often, so that they meet.
    let mut start =
        [("attacker", [0, 0, 1, 1, 2, 3, 3, 4, 5]), ("defender", [0, 0, 1, 2, 3, 4, 5, 5, 5])].map(|(side, kinds)| {
            let row = |row: &mut Form, _| {
                let kind: usize = row.any_of(&kinds);
                row.set("unit", NAMES[kind]);
                vec![pieces[kind]; row.pick("count", &[0, 1, 1, 2, 2, 4])]
            };
            form.rows(side, 1..=3, row).concat()
        });
    let last_on_land = start[0].iter().rposition(|piece| piece.role != Role::Air);
    if let (true, Some(at)) = (form.tick("keep_land"), last_on_land) {
        start[0][at..].rotate_left(1);
    }
    let ships = [("battleships", 4), ("cruisers", 3)].map(|(name, value)| vec![value; form.pick(name, &[0, 0, 1, 2])]);
    let battle = LandBattle { ships: ships.concat(), is_low_luck: form.tick("low_luck") };

    let with_role = |side: usize, role| count(&start[side], |piece| piece.role == role) as usize;
    let shots = vec![1; with_role(0, Role::Air).min(3 * with_role(1, Role::AntiAir))];
    let arrived = then(&volley(&shots, 6, battle.is_low_luck), |downed, _| {
        let mut sides = start.clone();
        for _ in 0..*downed {
            let first_aircraft = sides[0].iter().position(|piece| piece.role == Role::Air).unwrap();
            sides[0].remove(first_aircraft);
        }
        without_lone_guns(sides)
    });
    let played = battle.fight(&arrived, &Retreat::drawn(form));

    let outcome = |end: &Field<Piece>| match end.sides.each_ref().map(Vec::is_empty) {
        [false, true] => "Attacker wins",
        [true, false] => "Defender wins",
        [true, true] => "Both destroyed",
        _ if is_a_stand_off(&end.sides) => "Stand-off",
        _ => "Attacker retreats",
    };
    LandBattle::expect_losses(expected, &start, &played);
    expected
        .read("Outcome", &played.ends, outcome)
        .read("Attacker wins", &played.ends, |end| outcome(end) == "Attacker wins")
        .read("Takes the territory", &played.ends, |end| {
            end.sides[1].is_empty() && end.sides[0].iter().any(|piece| piece.role != Role::Air)
        });
    for (side, name) in ["Attacker", "Defender"].into_iter().enumerate() {
        let wins = |end: &Field<Piece>| outcome(end) == format!("{name} wins");
        if average(&played.ends, wins) > 0.05 - 1e-12 {
            let wins = given(&played.ends, wins);
            expected.read(&format!("{name}s left, if they win"), &wins, |end| end.sides[side].len() as i32);
        }
    }
}
