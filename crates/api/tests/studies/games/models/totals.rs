//! Dice that are added up, and checked against a target or bands of results.

use super::*;

fn total(form: &mut Form, added: i32) -> Chances<i32> {
    let (count, sides, kept) = (form.number("dice", 1..=4), form.number("sides", 2..=6), form.number("kept", 1..=4));
    let keeps = form.pick("keeps", &["All", "The highest", "The lowest"]);
    ways(|dice| {
        let mut faces = dice.pool(count, sides);
        faces.sort_by_key(|face| if keeps == "The highest" { -face } else { *face });
        faces.iter().take(if keeps == "All" { count } else { kept } as usize).sum::<i32>() + added
    })
}

/// Expects the test of each total, under the first of its names for a target, and the second for bands.
fn judge(form: &mut Form, expected: &mut Expected, totals: &[([&str; 2], &Chances<i32>)]) {
    let is_a_target = form.pick("test", &["A target", "Bands of results"]) == "A target";
    let target = form.number("target", 0..=12);
    let is_high = form.pick("way", &["At least the target", "At most the target"]) == "At least the target";
    let mut tops = [3, 6, 9];
    if form.any(0..=1) == 1 {
        tops = [form.any(0..=2), form.any(4..=6), form.any(8..=11)];
        let [rout, back, hold] = tops;
        let bands = format!("{rout} or less,Rout\n{}-{back},Fall back\n{}-{hold},Hold", rout + 1, back + 1);
        form.set("bands", format!("Total,Result\n{bands}\n{}+,Advance", hold + 1));
    }
    for ([against_a_target, in_bands], totals) in totals {
        if is_a_target {
            expected.read(against_a_target, totals, |total| *total == target || (*total > target) == is_high);
        } else {
            let bands = ["Rout", "Fall back", "Hold", "Advance"];
            expected.read(in_bands, totals, |total| bands[count(&tops, |top| *total > top) as usize]);
        }
    }
}

pub fn add_and_test(form: &mut Form, expected: &mut Expected) {
    let modifier = form.number("modifier", -4..=4);
    let totals = total(form, modifier);
    judge(form, expected, &[(["The test is passed", "Result"], &totals)]);
    expected.odds("Total", &totals);
}

pub fn roll_and_add(form: &mut Form, expected: &mut Expected) {
    let modifier = form.number("modifier", -3..=3);
    let [written, house] = form.both_rules(|form| {
        let bonus = form.number("bonus", -2..=2);
        total(form, modifier + bonus)
    });
    judge(form, expected, &[(["As written"; 2], &written), (["House rule"; 2], &house)]);
    expected.odds("Total as written", &written).odds("Total with the house rule", &house);
}
