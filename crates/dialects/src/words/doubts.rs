//! The words of an attack that players of different games take in different ways.

use super::attack::Attack;
use super::cursor::Target;
use super::steps::Stage;
use crate::meanings::{Meaning, narrowed};

struct Doubt {
    /// That of the attack as it was read, and that of the other.
    names: [String; 2],
    other: Attack,
}

/// Every meaning, with the attack as it was read first.
pub fn meanings(attack: Attack) -> Vec<Meaning> {
    let mut all = vec![(String::new(), attack)];
    for doubt in [each_or_total, more_or_less, rolled_or_flat, point_or_wound] {
        let split = |(name, attack): (String, Attack)| match doubt(&attack) {
            Some(Doubt { names: [own, others], other }) => {
                vec![(narrowed(&name, &own), attack), (narrowed(&name, &others), other)]
            }
            None => vec![(name, attack)],
        };
        all = all.into_iter().flat_map(split).collect();
    }
    all.into_iter().map(|(name, attack)| Meaning { name, source: attack.source(), form: attack.form() }).collect()
}

/// "2d6 hit on 6+". Games add up two or three dice, and a total that cannot fail is not what is asked.
fn each_or_total(attack: &Attack) -> Option<Doubt> {
    let first = &attack.steps[0];
    let (Target::AtLeast(face) | Target::AtMost(face)) = first.target;
    let is_in_doubt = attack.is_a_bare_roll
        && (2..=3).contains(&attack.dice)
        && attack.explodes.is_none()
        && !first.stage.is_a_save()
        && (face > attack.dice || first.target == Target::AtMost(attack.dice));
    let names = ["on each die".into(), "on the total".into()];
    is_in_doubt.then(|| Doubt { names, other: Attack { is_a_total: true, ..attack.clone() } })
}

/// "8 dice at 2". With rolls to wound or to save, "on 2" is the talk of games in which high rolls pass.
fn more_or_less(attack: &Attack) -> Option<Doubt> {
    let mut other = attack.clone();
    let mut faces = Vec::new();
    for step in other.steps.iter_mut().filter(|step| step.is_bare && (attack.says_at || attack.steps.len() == 1)) {
        if let Target::AtLeast(face) = step.target
            && (face < attack.sides || attack.is_a_total)
        {
            step.target = Target::AtMost(face);
            faces.push(face.to_string());
        }
    }
    let named = |way| format!("at {} or {way}", faces.join(&format!(" or {way} and ")));
    (!faces.is_empty()).then(|| Doubt { names: ["more", "less"].map(named), other })
}

/// "D2 damage". Players write a flat 2 in the same way, but D3 and D6 are dice to all.
fn rolled_or_flat(attack: &Attack) -> Option<Doubt> {
    let flat = attack.damage.as_ref().filter(|damage| damage.is_a_bare_die && [2, 4, 5].contains(&damage.most))?.most;
    let mut other = attack.clone();
    other.damage.as_mut()?.amount = flat.to_string();
    Some(Doubt { names: [format!("with D{flat} as a die"), format!("with D{flat} as a flat {flat}")], other })
}

/// A ward is rolled against each point of damage in some games, and before the damage in others.
fn point_or_wound(attack: &Attack) -> Option<Doubt> {
    let has_a_ward = attack.says_ward && attack.steps.iter().any(|step| step.stage == Stage::Ward);
    (has_a_ward && attack.damage.as_ref()?.most > 1).then(|| {
        let other = Attack { wards_before_damage: true, ..attack.clone() };
        Doubt { names: ["with a ward for each point".into(), "with a ward before the damage".into()], other }
    })
}
