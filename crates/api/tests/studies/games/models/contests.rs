//! Both sides roll, and the higher score wins.

use super::*;

/// From 2, a big win for A, to -2. A tie counts as `tie`, and with none it is rolled again.
fn opposed([a, b]: &[Chances<i32>; 2], tie: Option<i32>, is_big: impl Fn(i32, i32) -> bool) -> Chances<i32> {
    let scores = given(&ways(|dice| (dice.one_of(a), dice.one_of(b))), |(a, b)| a != b || tie.is_some());
    then(
        &scores,
        |&(a, b), _| if a == b { tie.unwrap() } else { (a - b).signum() * (1 + i32::from(is_big(a.max(b), a.min(b)))) },
    )
}

fn tie(form: &mut Form, rules: &[(&str, Option<i32>)]) -> Option<i32> {
    let (rule, tie) = form.any_of(rules);
    form.set("ties", rule);
    tie
}

fn modifiers(form: &mut Form) -> [(&'static str, i32); 2] {
    ["a", "b"].map(|side| (side, form.number(&format!("modifier_{side}"), -3..=4)))
}

fn added_up(form: &mut Form, modifiers: [(&str, i32); 2]) -> Chances<&'static str> {
    let totals = modifiers.map(|(side, modifier)| {
        let (count, sides) =
            (form.number(&format!("dice_{side}"), 1..=2), form.number(&format!("sides_{side}"), 2..=8));
        ways(|dice| dice.pool(count, sides).iter().sum::<i32>() + modifier)
    });
    let tie = tie(form, &[("A draw", Some(0)), ("Rolled again", None), ("To A", Some(1)), ("To B", Some(-1))]);
    let (bands, margin) =
        (form.pick("bands", &["Double the loser", "By a margin", "Not used"]), form.number("margin", 1..=5));
    let wins = opposed(&totals, tie, |winner, loser| match bands {
        "Double the loser" => winner >= loser + loser,
        "By a margin" => winner >= loser + margin,
        _ => false,
    });
    then(&wins, |win, _| ["B wins big", "B wins", "Draw", "A wins", "A wins big"][(win + 2) as usize])
}

pub fn contest(form: &mut Form, expected: &mut Expected) {
    let modifiers = modifiers(form);
    expected.odds("Result", &added_up(form, modifiers));
}

pub fn opposed_roll(form: &mut Form, expected: &mut Expected) {
    let modifiers = modifiers(form);
    let [written, house] = form.both_rules(|form| added_up(form, modifiers));
    expected.odds("As written", &written).odds("House rule", &house);
}

pub fn multiplied_melee(form: &mut Form, expected: &mut Expected) {
    let [(_, on_a), (_, on_b)] = modifiers(form);
    // If both of Simon's values came to 0, ties would be rolled again for ever.
    let values = [(form.number("value_a", 1..=6), on_a), (form.number("value_b", 1.max(1 - on_b)..=6), on_b)];
    let sides = form.number("sides", 2..=10);
    let tie = tie(form, &[("A draw", Some(0)), ("Rolled again", None), ("To the defender", Some(-1))]);
    let simon = values.map(|(value, modifier)| ways(|dice| (value + modifier) * dice.d(sides)));
    let dewitt = values.map(|(value, modifier)| ways(|dice| value * (dice.d(sides) + modifier)));
    for (method, products) in [("Simon", simon), ("Dewitt", dewitt)] {
        let wins = opposed(&products, tie, |winner, loser| winner >= loser + loser);
        expected.read(method, &wins, |win| *win > 0).read(&format!("{method}, with routs"), &wins, |win| {
            ["A is routed", "A loses", "Draw", "A wins", "A routs B"][(win + 2) as usize]
        });
    }
}
