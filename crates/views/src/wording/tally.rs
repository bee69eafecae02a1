//! Outcomes that are counted together. A scale is called better or worse only if its mechanic says which way it runs.

use eval::Tally;
use lang::{Direction, Outcome};

/// What follows an outcome like this one: `or more`, `or worse`. Nothing for [`Tally::Exactly`].
pub fn beyond(outcome: &Outcome, tally: Tally) -> Option<&'static str> {
    let [above, below] = match outcome.scale().and_then(|scale| scale.direction) {
        _ if outcome.number().is_some() => ["or more", "or less"],
        Some(Direction::Worse) => ["or worse", "or milder"],
        Some(Direction::Better) => ["or better", "or worse"],
        _ => ["or any listed after it", "or any listed before it"],
    };
    match tally {
        Tally::Exactly => None,
        Tally::AtLeast => Some(above),
        Tally::AtMost => Some(below),
    }
}

/// `2 or more`, `Pin or worse`, or on a scale with no direction, the outcomes themselves.
pub fn tallied(outcome: &Outcome, tally: Tally) -> String {
    spelt(outcome, tally, "Any")
}

/// The same, after other words, from which a label of several is set off.
pub fn tallied_in_a_phrase(outcome: &Outcome, tally: Tally) -> String {
    let spelt = spelt(outcome, tally, "any");
    if tally == Tally::Exactly && spelt.contains(' ') { format!("“{spelt}”") } else { spelt }
}

fn spelt(outcome: &Outcome, tally: Tally, any: &str) -> String {
    let Some(beyond) = beyond(outcome, tally) else { return outcome.to_string() };
    let own = outcome.to_string();
    let Some(scale) = outcome.scale().filter(|scale| scale.direction.is_none()) else {
        return format!("{own} {beyond}");
    };
    let place = scale.labels.iter().position(|label| **label == *own).unwrap_or_default();
    let (below, above) = scale.labels.split_at(place + usize::from(tally == Tally::AtMost));
    match if tally == Tally::AtLeast { (above, below) } else { (below, above) } {
        ([first, second], _) => format!("{first} or {second}"),
        ([_, _, ..], [other]) => format!("{any} but “{other}”"),
        ([first, .., last], _) => format!("{any} from “{first}” to “{last}”"),
        _ => own,
    }
}

/// A tally's name among the choices, where the outcomes are labels like this one.
pub fn choice(label: &Outcome, tally: Tally) -> String {
    beyond(label, tally).map_or("Exactly".into(), |beyond| format!("That {beyond}"))
}
