use super::chains::Target;
use super::*;

struct Defender {
    unit: Target,
    toughness: i32,
    save: i32,
    invulnerable: i32,
    feel_no_pain: i32,
    in_cover: bool,
    reduction: i32,
    halves_damage: bool,
    within_half_range: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Roll {
    Fail,
    Pass,
    Critical,
}

/// Attacks, hits, wounds, failed saves and devastating wounds.
type Tally = [i32; 5];

fn plus(a: &Tally, b: Tally) -> Tally {
    std::array::from_fn(|at| a[at] + b[at])
}

/// The sum of a number of throws that is itself thrown.
fn several(count: &Chances<i32>, each: &Chances<Tally>) -> Chances<Tally> {
    let one_more = |(left, sum): &(i32, Tally)| then(each, |more, _| (left - 1, plus(sum, *more)));
    let ends = play(then(count, |count, _| (*count, [0; 5])), |(left, _)| *left <= 0, one_more).ends;
    then(&ends, |(_, sum), _| *sum)
}

/// A roll to "hit" or to "wound".
fn test(row: &mut Form, to: &str, need: i32, critical: i32) -> Chances<Roll> {
    let modifier = row.number(&format!("{to}_modifier"), -2..=2).signum();
    let read = |face| match face {
        _ if face >= critical => Roll::Critical,
        2.. if face + modifier >= need => Roll::Pass,
        _ => Roll::Fail,
    };
    let (rule, wanted) = match row.pick(&format!("{to}_reroll"), &["None", "Ones", "Failures", "All but criticals"]) {
        "All but criticals" => ("Failures", Roll::Critical),
        rule => (rule, Roll::Pass),
    };
    ways(|dice| read(dice.rerolling(6, rule, |face| read(face) >= wanted)))
}

fn is_saved(row: &mut Form, target: &Defender) -> Chances<bool> {
    let (ap, ignores_cover) = (row.number("ap", 0..=3), row.tick("ignores_cover"));
    let cover = i32::from(target.in_cover && !ignores_cover && (ap > 0 || target.save > 3));
    ways(|dice| {
        let face = dice.d(6);
        face > 1 && (face >= target.invulnerable || face - ap + cover >= target.save)
    })
}

fn one_attack(row: &mut Form, target: &Defender) -> Chances<Tally> {
    let (strength, toughness) = (row.number("strength", 2..=9), target.toughness);
    let steps_up = [2 * strength > toughness, strength >= toughness, strength > toughness, strength >= 2 * toughness];
    let [critical, anti] = ["critical", "anti"].map(|name| row.pick(name, &[2, 4, 5, 6, 6]));
    let skill = row.number("skill", 2..=7);
    let to_hit = test(row, "hit", skill, critical);
    let to_hit =
        if row.pick("torrent", &[false, false, false, true]) || skill == 7 { certain(Roll::Pass) } else { to_hit };
    let to_wound = test(row, "wound", 6 - count(&steps_up, |is_so| is_so), anti);
    let (is_saved, lethal, devastating) = (is_saved(row, target), row.tick("lethal"), row.tick("devastating"));
    let wound = then(&is_saved, |is_saved, _| [0, 1, 1, i32::from(!is_saved), 0]);
    let hit = then(&to_wound, |roll, dice| match roll {
        Roll::Fail => [0, 1, 0, 0, 0],
        Roll::Critical if devastating => [0, 1, 1, 0, 1],
        _ => dice.one_of(&wound),
    });
    let sustained = several(&row.roll("sustained", &["0", "0", "1", "D3-1"]), &hit);
    let scored = then(&to_hit, |roll, dice| match roll {
        Roll::Fail => [0; 5],
        Roll::Pass => dice.one_of(&hit),
        Roll::Critical => plus(&dice.one_of(if lethal { &wound } else { &hit }), dice.one_of(&sustained)),
    });
    then(&scored, |scored, _| plus(scored, [1, 0, 0, 0, 0]))
}

struct Weapon {
    name: String,
    tally: Chances<Tally>,
    /// The wounds that one blow takes, if the model has so many.
    damage: Chances<i32>,
}

fn weapon(row: &mut Form, place: i32, target: &Defender) -> Weapon {
    let name = row.set("name", format!("Gun {place}"));
    let (attacks, rapid_fire) =
        (row.roll("attacks", &["1", "1", "2", "D2", "D3-2"]), row.roll("rapid_fire", &["0", "0", "1", "D2-1"]));
    let (blast, half_range) = (i32::from(row.tick("blast")), i32::from(target.within_half_range));
    let for_one_model = ways(|dice| {
        0.max(dice.one_of(&attacks)) + half_range * dice.one_of(&rapid_fire) + blast * (target.unit.models / 5)
    });
    let attacks = sum_of(row.pick("models", &[0, 1, 1, 1, 1, 2]), &for_one_model);
    // The order of blows shows only where some of their damage is lost.
    let damages: &[_] = if target.unit.wounds > 4 { &["6", "D2+12", "20"] } else { &["1", "2", "3", "D3", "D6-2"] };
    let (rolled, melta) = (row.roll("damage", damages), row.number("melta", 0..=2));
    let damage = then(&rolled, |rolled, dice| {
        let rolled = 0.max(*rolled);
        let full = rolled - if target.halves_damage { rolled / 2 } else { 0 } + half_range * melta;
        let points = if full == 0 { 0 } else { 1.max(full - target.reduction) };
        points - dice.one_of(&successes(points, 6, target.feel_no_pain))
    });
    Weapon { name, tally: several(&attacks, &one_attack(row, target)), damage }
}

/// The weapons' failed saves in their order, and then their devastating wounds.
fn shoot(weapons: &[Weapon], unit: &Target) -> Chances<(i32, i32)> {
    let struck = remembered(|&(at, blows, state): &(usize, i32, _)| {
        unit.after(state, &certain(blows), &weapons[at].damage, false)
    });
    let mut states = certain(((0, 0), Vec::new()));
    for (at, weapon) in weapons.iter().enumerate() {
        let blows = then(&weapon.tally, |tally, _| (tally[3], tally[4]));
        states = then(&states, |(state, waiting), dice| {
            let (now, later) = dice.one_of(&blows);
            (dice.one_of(&struck(&(at, now, *state))), [&waiting[..], &[later]].concat())
        });
    }
    for at in 0..weapons.len() {
        states = then(&states, |(state, waiting), dice| {
            (dice.one_of(&struck(&(at, waiting[0], *state))), waiting[1..].to_vec())
        });
    }
    then(&states, |(state, _), _| *state)
}

pub fn warhammer_40k(form: &mut Form, expected: &mut Expected) {
    let target = Defender {
        unit: Target {
            models: form.pick("target_models", &[1, 2, 3, 4, 5]),
            wounds: form.pick("wounds", &[1, 2, 3, 3, 4, 17]),
        },
        toughness: form.number("toughness", 2..=8),
        save: form.number("save", 2..=7),
        invulnerable: form.pick("invulnerable", &[2, 4, 5, 7, 7]),
        feel_no_pain: form.pick("feel_no_pain", &[4, 6, 7, 7]),
        in_cover: form.tick("cover"),
        reduction: form.pick("damage_reduction", &[0, 0, 1, 2]),
        halves_damage: form.tick("halves_damage"),
        within_half_range: form.tick("half_range"),
    };
    let weapons = form.rows("weapons", 1..=3, |row, place| weapon(row, place, &target));
    let (unit, points) = (&target.unit, f64::from(form.pick("points", &[5, 50, 180])));
    let ends = shoot(&weapons, unit);
    expected
        .read("Models slain", &ends, |(dead, _)| *dead)
        .read("Wounds lost", &ends, |end| unit.lost(end))
        .read("Wiped out", &ends, |(dead, _)| *dead == unit.models)
        .read("Models slain per 100 points", &ends, |(dead, _)| f64::from(100 * dead) / points)
        .read("Wounds lost per 100 points", &ends, |end| f64::from(100 * unit.lost(end)) / points);
    for (name, counted) in [("Attacks", 0..1), ("Hits", 1..2), ("Hits that wound", 2..3), ("Not saved", 3..5)] {
        let each: Vec<Chances<i32>> =
            weapons.iter().map(|weapon| then(&weapon.tally, |tally, _| tally[counted.clone()].iter().sum())).collect();
        expected.odds(name, &ways(|dice| each.iter().map(|weapon| dice.one_of(weapon)).sum::<i32>()));
    }
    for weapon in &weapons {
        expected
            .read(&format!("{} alone", weapon.name), &shoot(std::slice::from_ref(weapon), unit), |end| unit.lost(end));
    }
}
