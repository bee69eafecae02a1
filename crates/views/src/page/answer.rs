//! The sentences at the top and the foot of a page: those that the mechanic wrote, or else a result in brief.

use crate::results::{Entry, Part};
use crate::wording::{Style, tallied};
use card::{Run, Text};
use dice::Number;
use eval::{Odds, Tally};
use lang::Outcome;
use std::rc::Rc;

/// A scale with more outcomes than this is not gone through one by one.
const MOST_STEPS_TOLD: usize = 5;

/// How a paragraph writes a figure, which may be a chance.
pub type Written = fn(Style, &Number, bool) -> Run;

pub fn paragraph(parts: &[Part], style: Style, written: Written) -> Text {
    let mut runs: Vec<Run> = Vec::new();
    let mut parts = parts.iter().peekable();
    while let Some(part) = parts.next() {
        let style = if let Part::Figure { precision, .. } = part { style.at_precision(*precision) } else { style };
        match part {
            Part::Text(text) => runs.push(text.into()),
            Part::Figure { value: Outcome::Number(number), is_chance, is_rounded: true, .. } => {
                runs.push(Run { exact: None, ..written(style.as_a_share(), number, *is_chance) });
            }
            Part::Figure { value: Outcome::Number(chance), is_chance: true, .. } => {
                match parts.next_if(|next| matches!(next, Part::Text(text) if text.starts_with(" of "))) {
                    Some(Part::Text(whole)) => runs.extend(share_of(chance, whole, style, written)),
                    _ => runs.push(written(style, chance, true)),
                }
            }
            Part::Figure { value: Outcome::Number(number), .. } => runs.push(written(style, number, false)),
            Part::Figure { value, .. } => runs.push(style.outcome(value, false)),
        }
    }
    Text(runs)
}

/// A chance and the text after it, which says what it is a share of: `5 times in 36`, `1 of every 4 attacks`.
fn share_of(chance: &Number, whole: &str, style: Style, written: Written) -> [Run; 2] {
    let run = written(style, chance, true);
    let Some([some, all]) = style.as_a_ratio(chance) else { return [run, whole.into()] };
    let noun = whole[" of ".len()..].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let (text, rest) = match whole.strip_prefix(" of the time") {
        Some(rest) if !rest.starts_with(char::is_alphabetic) => {
            (format!("{some} {} in {all}", if some == "1" { "time" } else { "times" }), rest)
        }
        _ if noun.ends_with('s') && !["its", "his", "this"].contains(&noun) => {
            (format!("{some} of every {all}"), &whole[" of".len()..])
        }
        _ => return [written(style.as_a_share(), chance, true), whole.into()],
    };
    [Run { text, ..run }, rest.into()]
}

/// `Pin or worse 70%, Kill 4%`, for a short scale that has a direction.
fn step_by_step(odds: &Odds, style: Style) -> Option<Text> {
    odds.least()?.scale().filter(|scale| scale.direction.is_some() && scale.labels.len() <= MOST_STEPS_TOLD)?;
    let step = |outcome: &Outcome| {
        let name = tallied(outcome, if outcome.tops_its_scale() { Tally::Exactly } else { Tally::AtLeast });
        Some(say![format!("{name} "), style.said(&odds.chance(Tally::AtLeast, outcome)?, true)])
    };
    Some(Text::join(odds.dist.outcomes().skip(1).map(step).collect::<Option<Vec<_>>>()?, ", "))
}

/// One sentence on a result, if it could be worked out.
pub fn in_brief(Entry { subject, odds }: &Entry, style: Style) -> Option<Text> {
    let odds = odds.as_ref().ok()?;
    let style = style.at_precision(odds.precision);
    let ranged = |odds: &Odds, subject| {
        let [least, most] = [odds.least(), odds.most()].map(|end| end.map(|end| style.outcome(end, false)));
        let range = match (least, most) {
            _ if style.is_estimate => Text::default(),
            (Some(least), Some(most)) => say![", from ", least, " to ", most],
            (Some(least), None) => say![", from ", least, " with no limit"],
            (None, Some(most)) => say![", up to ", most, " with no lower limit"],
            (None, None) => say![", with no limit either way"],
        };
        Some(say![style.counted(&odds.mean()?, subject), " on average", range])
    };
    let of_a_field = |name: &Rc<str>| {
        let mean = style.said(&odds.field(name)?.mean()?, subject.is_chance);
        Some(say![format!("{} ", name.replace('_', " ")), mean])
    };
    let fields: Option<Vec<_>> = odds.fields().iter().map(of_a_field).collect();
    let said = match (odds.certain().filter(|_| !style.is_estimate), fields) {
        _ if odds.is_yes_or_no() => say!["a chance of ", style.said(&odds.mean()?, true)],
        (Some(Outcome::Number(number)), _) => style.counted(number, subject),
        (certain, Some(fields)) if !fields.is_empty() => {
            say![if certain.is_some() { "" } else { "on average, " }, Text::join(fields, ", ")]
        }
        (Some(outcome), _) => say![format!("always {outcome}")],
        _ if odds.is_numeric() => ranged(odds, subject)?,
        _ => step_by_step(odds, style).filter(|_| odds.dist.len() > 1).or_else(|| likeliest(odds, style))?,
    };
    let end = if style.is_estimate { " (an estimate, by simulation)." } else { "." };
    Some(say![Run::name(&subject.name), ": ", said, end])
}

fn likeliest(odds: &Odds, style: Style) -> Option<Text> {
    let most = odds.dist.entries().iter().map(|(_, ways)| ways).max()?;
    let outcomes = odds.dist.entries().iter().filter(|(_, ways)| ways == most);
    let names: Vec<_> = outcomes.map(|(outcome, _)| format!("“{outcome}”")).collect();
    let chance = style.said(&Number::share(most, odds.dist.total()), true);
    Some(match names.len() {
        1 => say![format!("the likeliest is {}, at ", names[0]), chance],
        2..=4 => say![format!("the likeliest are {}, at ", lang::prose::listed(&names, "and")), chance, " each"],
        many => say![format!("{many} outcomes are the likeliest, at "), chance, " each"],
    })
}
