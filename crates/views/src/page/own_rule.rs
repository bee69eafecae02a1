//! The answer of a rule of the user's own: its figure, and the page's beside that.

use crate::open::{OpenStudy, OwnRule};
use crate::results::{Calculator, Gap};
use crate::wording::{is_of_chances, noticing};
use card::{Text, quoted};
use eval::{Found, distance};

pub fn answer(page: &OpenStudy, own: &OpenStudy, rule: &OwnRule) -> Found<Text> {
    let odds = [Calculator::new(page).odds(&rule.against)?, Calculator::new(own).odds(&rule.result)?];
    let style = page.style().at_precision(odds[0].precision.looser(odds[1].precision));
    // The answer for a list opens with its pair, and a result's name would read as a third unit.
    let other: Text =
        if page.chosen_pair().is_none() { quoted(&rule.against.subject.name) } else { "the page's rule".into() };
    let subject = &rule.subject;
    if distance::are_alike(&odds[0], &odds[1]) {
        return Ok(say!["At these inputs every outcome has the same chance as for ", other, "."]);
    }
    let gap = Gap { distance: distance::between(&odds[0], &odds[1]), odds };
    let [theirs, ours] = &gap.odds;
    let said = match theirs.mean().zip(ours.mean()) {
        Some((theirs, ours)) if is_of_chances(&gap, subject) => {
            say![style.headline(&ours, true), ", against ", style.headline(&theirs, true), " for ", other]
        }
        Some((their_mean, mean)) => {
            let range = |odds: &eval::Odds| match odds.least().zip(odds.most()).filter(|_| !style.is_estimate) {
                Some((least, most)) if least != most => {
                    say![", from ", style.outcome(least, false), " to ", style.outcome(most, false)]
                }
                _ => Text::default(),
            };
            let against = &rule.against.subject;
            let their_unit = if against.unit == subject.unit { String::new() } else { against.unit_after(&their_mean) };
            let own = say![style.headline(&mean, false), subject.unit_after(&mean), " on average", range(ours)];
            say![own, ". For ", other, " it is ", style.headline(&their_mean, false), their_unit, range(theirs)]
        }
        None => {
            let (outcome, [theirs, ours]) = gap.furthest_apart().expect("a result has an outcome");
            say![
                format!("“{outcome}” "),
                style.headline(&ours, true),
                ", against ",
                style.headline(&theirs, true),
                " for ",
                other
            ]
        }
    };
    Ok(say![
        said,
        ".",
        if style.is_estimate { " This is an estimate, by simulation." } else { noticing(&gap, subject) }
    ])
}
