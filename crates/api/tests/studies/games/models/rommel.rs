//! The table here is made up for each seed. The printed one is pinned with the founding cases.

use super::*;

pub fn rommel(form: &mut Form, expected: &mut Expected) {
    let table: Vec<[i32; 6]> = (0..=14).map(|_| [(); 6].map(|()| form.any(0..=6))).collect();
    let line = |(factor, row): (usize, &[i32; 6])| format!("{factor},{}", row.map(|hits| hits.to_string()).join(","));
    let lines: Vec<_> = table.iter().enumerate().map(line).collect();
    form.set("crt", format!("Factor,1,2,3,4,5,6\n{}", lines.join("\n")));
    let (factor, cards) = (form.number("factor", 0..=14), form.number("modifier", -3..=3));
    let (sides, cap) = (form.number("sides", 2..=8), form.number("cap", 1..=4));
    let remainder = ways(|dice| (dice.d(sides)..=factor).step_by(sides as usize).take(cap as usize).count() as i32);
    for (name, is_shown, hits) in [
        ("Table", true, ways(|dice| table[factor as usize][dice.d(6) as usize - 1])),
        ("Remainder die", form.tick("with_remainder"), remainder),
        ("Bucket of sixes", form.tick("with_sixes"), successes(factor, 6, 6)),
        ("Bucket of thirds", form.tick("with_thirds"), successes(factor / 3, 6, 4)),
    ] {
        if is_shown {
            expected.read(name, &hits, |hits| 0.max(hits + cards));
        }
    }
}
