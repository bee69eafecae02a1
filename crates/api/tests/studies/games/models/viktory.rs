use super::*;

/// Hits, and how many of them are selective.
type Fire = Chances<(i32, i32)>;

fn published(count: i32) -> Fire {
    (0..count).fold(certain((0, 0)), |so_far, _| {
        then(&so_far, |(hits, selective), dice| {
            let face = dice.d(6);
            (hits + i32::from(face <= 3), selective + i32::from(face == 1))
        })
    })
}

fn variant(count: i32, per_hit: i32) -> Fire {
    let pips_and_sixes = (0..count).fold(certain((0, 0)), |so_far, _| {
        then(&so_far, |(pips, sixes), dice| {
            let face = dice.d(6);
            (pips + face, sixes + i32::from(face == 6))
        })
    });
    then(&pips_and_sixes, |(pips, sixes), _| (pips / per_hit, (pips / per_hit).min(*sixes)))
}

fn hits(fire: &Fire) -> Chances<i32> {
    then(fire, |(hits, _), _| *hits)
}

pub fn viktory_ii(form: &mut Form, expected: &mut Expected) {
    let (dice, per_hit) = (form.number("dice", 1..=4), form.number("per_hit", 2..=10));
    let split: Vec<_> = (0..form.any(1..=3)).map(|_| form.any(1..=3)).collect();
    form.set("split", split.iter().map(i32::to_string).collect::<Vec<_>>().join("\n"));
    let attacks: Vec<_> = split.iter().map(|dice| hits(&variant(*dice, per_hit))).collect();
    expected
        .odds("Massed", &hits(&variant(split.iter().sum(), per_hit)))
        .odds("Split", &ways(|dice| attacks.iter().map(|attack| dice.one_of(attack)).sum::<i32>()));

    let forces = ["attackers", "defenders"].map(|name| form.number(name, 1..=4));
    let rules: [(_, _, &dyn Fn(i32) -> Fire); 2] =
        [("As published", "as published", &published), ("Variant", "in the variant", &|dice| variant(dice, per_hit))];
    for (name, by_rule, fire) in rules {
        let (shot, both_kinds) = (fire(dice), format!("Both kinds of hit, {}", name.to_lowercase()));
        expected.odds(name, &hits(&shot));
        expected.read(&both_kinds, &shot, |(hits, selective)| format!("hits {hits}, selective {selective}"));
        let [all, selective] = [average(&shot, |shot| shot.0), average(&shot, |shot| shot.1)];
        if all > 0.0 {
            expected.fixed(&format!("Share {by_rule}"), selective / all);
        }

        let round = |&[a, d]: &[i32; 2]| {
            let [scored, taken] = [a, d].map(|units| hits(&fire(units)));
            ways(|dice| [0.max(a - dice.one_of(&taken)), 0.max(d - dice.one_of(&scored))])
        };
        let is_over = |left: &[i32; 2]| left.contains(&0) || round(left).keys().all(|next| next == left);
        let ends = play(certain(forces), is_over, round).ends;
        expected.read(&format!("Losses {by_rule}"), &ends, |[a, d]| forces[0] - a + forces[1] - d);
        expected.read(&format!("Battle {by_rule}"), &ends, |left| match left {
            [0, 0] => "Both wiped out",
            [_, 0] => "Attacker wins",
            [0, _] => "Defender wins",
            _ => "Stand-off",
        });
    }
}
