use super::*;

fn effect(hits: i32, [to_suppress, to_kill]: [i32; 2]) -> &'static str {
    let effects = [(to_kill, "Kill"), (to_suppress, "Suppress"), (1, "Pin"), (0, "No effect")];
    effects.into_iter().find(|(needed, _)| hits >= *needed).unwrap().1
}

/// A roll in the players' notation, and its hits.
type Roll = (String, Chances<i32>);

fn plain(dice: i32) -> Roll {
    (format!("{dice}d6"), successes(dice, 6, 5))
}

fn and_a_half(dice: i32) -> Roll {
    (format!("{dice}.5d6"), then(&plain(dice).1, |hits, dice| hits + i32::from(dice.d(6) == 6)))
}

fn on_sixes(dice: i32) -> Roll {
    (format!("{dice}d6(6)"), successes(dice, 6, 6))
}

fn with_penalty(dice: i32, penalty: i32) -> Roll {
    (format!("{dice}d6+{penalty}P"), then(&plain(dice + penalty).1, |hits, _| 0.max(hits - penalty)))
}

fn any_roll(form: &mut Form) -> Roll {
    let dice = form.any(1..=4);
    match form.any(0..=4) {
        0 => plain(dice),
        1 => and_a_half(dice),
        2 => on_sixes(dice),
        3 => with_penalty(dice, form.any(1..=2)),
        _ => {
            let [(first, hits), (second, other_hits)] = [plain(dice), any_roll(form)];
            (format!("{first}+{second}"), then(&hits, |hits, dice| dice.one_of(&other_hits).max(*hits)))
        }
    }
}

pub fn crossfire(form: &mut Form, expected: &mut Expected) {
    let target = form.pick("target", &["In the open", "In cover", "In a bunker"]);
    let [need, bunker_need] = ["need", "bunker_need"].map(|name| form.number(name, 2..=6));
    let need = if target == "In a bunker" { bunker_need } else { need };
    let dice_lost = form.number("cover", 0..=3) * i32::from(target != "In the open");
    let stands = [("rifles", "rifle_dice"), ("guns", "gun_dice")].map(|(stands, dice)| {
        vec![successes(form.number(dice, 1..=5) - dice_lost, 6, need); form.number(stands, 0..=2) as usize]
    });
    let needed = [form.number("to_suppress", 1..=3), form.number("to_kill", 1..=5)];
    let second_kills = form.tick("two_suppress");
    let fire = ways(|dice| stands.iter().flatten().map(|stand| dice.one_of(stand)).collect::<Vec<_>>());
    let best = |hits: &Vec<i32>| hits.iter().copied().max().unwrap_or(0);
    expected.read("Hits from the best stand", &fire, best).read("The fire group", &fire, |hits| {
        let suppresses = count(hits, |hits| effect(hits, needed) == "Suppress");
        if second_kills && suppresses >= 2 { "Kill" } else { effect(best(hits), needed) }
    });

    let typed: BTreeMap<_, _> = (0..3).map(|_| any_roll(form)).collect();
    form.set("rolls", typed.keys().cloned().collect::<Vec<_>>().join("\n"));
    let cuts = [and_a_half(2), plain(2), with_penalty(3, 1), on_sixes(3), with_penalty(3, 2)];
    let cuts = cuts.map(|(roll, hits)| (format!("Cut to {roll}"), hits));
    for (name, hits) in typed.into_iter().chain(cuts).chain([("3d6 as it is".into(), plain(3).1)]) {
        expected.read(&name, &hits, |hits| effect(*hits, [2, 3]));
    }
}
