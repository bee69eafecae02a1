//! Handfuls of dice against a target.

use super::*;

/// `per_score` names the input that says how many successes score one.
fn bucket(form: &mut Form, dice: i32, sides: i32, need: i32, per_score: &str) -> Chances<i32> {
    let (rerolls, explodes) = (form.pick("rerolls", REROLLS), form.tick("explodes"));
    let (critical, per_score) = (form.number("critical", 1..=3), form.number(per_score, 1..=3));
    let roll_one = |&(in_hand, scored): &(i32, i32)| {
        ways(|dice| {
            let face = dice.rerolling(sides, rerolls, |face| face >= need);
            let worth = if face == sides { critical } else { 1 };
            (in_hand - i32::from(!explodes || face < sides), scored + worth * i32::from(face >= need))
        })
    };
    then(&play(certain((dice, 0)), |(in_hand, _)| *in_hand == 0, roll_one).ends, |(_, scored), _| scored / per_score)
}

pub fn dice_pool(form: &mut Form, expected: &mut Expected) {
    let (dice, sides) = (form.number("dice", 1..=4), form.pick("sides", &[4, 6, 8, 10, 12, 20]));
    let need = form.number("need", 2..=20.min(sides + 1));
    expected.odds("Hits", &bucket(form, dice, sides, need, "per_hit"));
}

pub fn bucket_of_dice(form: &mut Form, expected: &mut Expected) {
    let figures = form.number("figures", 1..=3);
    let [written, house] = form.both_rules(|form| {
        let dice = (f64::from(figures) * form.pick("dice", &[0.25, 0.75, 1.0, 1.5])) as i32;
        let sides = form.number("sides", 2..=8);
        let need = form.number("need", 1..=sides + 1);
        bucket(form, dice, sides, need, "per_casualty")
    });
    expected.odds("As written", &written).odds("House rule", &house);
}

pub fn fantasy_warlord(form: &mut Form, expected: &mut Expected) {
    let (figures, percent) = (form.number("figures", 1..=8), form.pick("percent", &[0, 1, 15, 25, 40, 67, 99, 100]));
    let full_hundreds_and_the_rest = ways(|dice| (dice.d(100)..=figures * percent).step_by(100).count() as i32);
    expected
        .odds("One roll for the unit", &full_hundreds_and_the_rest)
        .odds("A roll for each figure", &sum_of(figures, &ways(|dice| i32::from(dice.d(100) <= percent))));
}

pub fn how_lucky(form: &mut Form, expected: &mut Expected) {
    // Each roll's name, what it might have done for you, and what it did.
    let rolls = form.rows("rolls", 1..=3, |row, place| {
        let name = format!("{place}. {}", row.pick("name", &["Volley", "Charge"]));
        let (dice, sides) = (row.number("dice", 1..=5), row.number("sides", 4..=10));
        let hits = successes(dice, sides, row.number("target", 2..=6));
        let sign = if row.tick("theirs") { -1 } else { 1 };
        (name, then(&hits, |hits, _| sign * hits), sign * row.number("scored", 0..=dice.max(2)))
    });
    let in_all = ways(|dice| rolls.iter().map(|(_, hits, _)| dice.one_of(hits)).sum::<i32>());
    expected.odds("Hits in all", &in_all);
    if rolls.iter().all(|(_, hits, scored)| hits.contains_key(scored)) {
        let all = ("All the rolls".into(), in_all, rolls.iter().map(|(_, _, scored)| scored).sum());
        for (name, hits, scored) in rolls.into_iter().chain([all]) {
            expected.fixed(&name, average(&hits, |hits| *hits <= scored));
        }
    }
}
