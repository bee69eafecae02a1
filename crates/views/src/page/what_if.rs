//! A what-if's answer: before, after, by how much, and whether a player would notice.

use super::answer::{in_brief, paragraph};
use super::shift::Shift;
use super::{other_pairs, own_rule};
use crate::open::{OpenStudy, OpenWhatIf, OwnRule, Tallied};
use crate::results::{Gap, Subject};
use crate::wording::{Style, is_of_chances, noticing, spread};
use card::difference::Difference;
use card::{Changed, Followable, Text, WhatIfAnswer};
use dice::Number;
use parts::in_part;

const MOST_RESULTS: usize = 4;

impl OpenStudy<'_> {
    /// The answer of each what-if.
    pub fn what_if_answers(&self) -> Vec<WhatIfAnswer> {
        let changed = |change: &Difference| Changed { key: change.key.clone(), words: change.to_string() };
        let of = |what_if: &OpenWhatIf| WhatIfAnswer {
            number: what_if.stored.number,
            name: what_if.name.clone(),
            changes: what_if.changes.iter().map(changed).collect(),
            answer: answer(self, what_if),
            followable: if what_if.stored.is_an_own_rule() {
                in_part!(own_rules, |page: &OpenStudy| -> Vec<Followable> { page.followable() })(self)
            } else {
                Vec::new()
            },
        };
        self.what_ifs().iter().map(of).collect()
    }
}

fn answer(original: &OpenStudy, what_if: &OpenWhatIf) -> Vec<Text> {
    let opened = match what_if.sound() {
        Ok(_) if what_if.is_blank() => return vec!["Change any input, cell or line of the rule.".into()],
        Ok(opened) => opened,
        Err(reason) => return vec![reason.into()],
    };
    if let Some(rule) = &what_if.own_rule {
        let said = in_part!(own_rules, |page: &OpenStudy, own: &OpenStudy, rule: &OwnRule| -> Text {
            own_rule::answer(page, own, rule).unwrap_or_else(|fault| fault.message.into())
        })(original, opened, rule);
        return vec![say![for_its_pair(original), said]];
    }
    let sentences = what_moves(original, opened);
    if !sentences.is_empty() {
        return sentences;
    }
    let Some(pair) = original.chosen_pair() else {
        return vec!["No change at these inputs: every outcome has the same chance as before.".into()];
    };
    let other =
        in_part!(matchups, for<'a> |page: &OpenStudy<'a>, what_if: &OpenWhatIf| -> Option<[OpenStudy<'a>; 2]> {
            other_pairs::first_that_moves(page, what_if)
        })(original, what_if);
    match other {
        Some([before, after]) => what_moves(&before, &after),
        None => vec![format!("No change for {pair}: every outcome has the same chance as before.").into()],
    }
}

fn for_its_pair(page: &OpenStudy) -> String {
    page.chosen_pair().map(|pair| format!("For {pair} — ")).unwrap_or_default()
}

/// There are no sentences where nothing does.
fn what_moves(original: &OpenStudy, opened: &OpenStudy) -> Vec<Text> {
    let (style, opening) = (Style::of(&original.study), for_its_pair(original));
    let shifts = original.shifts_to(opened);
    if shifts.is_empty() {
        return Vec::new();
    }
    let sentence = |shift: &Shift| match shift {
        Shift::Moved { subject, gap, outcomes } => {
            let precision = gap.odds[0].precision.looser(gap.odds[1].precision);
            Some(moved(subject, gap, outcomes, style.at_precision(precision)))
        }
        Shift::New(entry) => Some(say!["New — ", in_brief(entry, style)?]),
        Shift::Gone(subject) => Some(say![format!("“{}” is no longer a result.", subject.name)]),
        Shift::Failed(subject, fault) => Some(say![format!("No figure for “{}”. {}", subject.name, fault.message)]),
    };
    let own_answer = original.answer_beyond_the_shifts(opened);
    let own_answer = own_answer.map(|parts| say!["With the change — ", paragraph(&parts, style, Style::headline)]);
    let mut sentences: Vec<Text> =
        shifts.iter().filter_map(sentence).take(if opening.is_empty() { MOST_RESULTS } else { 1 }).collect();
    if let Some(first) = sentences.first_mut().filter(|_| !opening.is_empty()) {
        first.0.insert(0, opening.into());
    }
    sentences.into_iter().chain(own_answer).collect()
}

fn moved(subject: &Subject, gap: &Gap, outcomes: &[Tallied], style: Style) -> Text {
    let [old, new] = &gap.odds;
    let said = match old.mean().zip(new.mean()) {
        Some((before, after)) if is_of_chances(gap, subject) => chances([&before, &after], style),
        Some((before, after)) => averages([&before, &after], subject, gap, style),
        None => as_in_the_answer(gap, outcomes, style).unwrap_or_else(|| most_moved(gap, style)),
    };
    // The outcomes that the answer speaks of need no introduction.
    let is_named = old.mean().is_none() && outcomes.iter().any(|own| own.outcome.to_string().contains(' '));
    let name = if is_named { String::new() } else { format!("{}: ", subject.name) };
    let verdict = if style.is_estimate { " This is an estimate, by simulation." } else { noticing(gap, subject) };
    say![name, said, ".", verdict]
}

/// Two figures in brief, unless that would hide the gap between them.
fn before_and_after(figures: [&Number; 2], is_chance: bool, style: Style) -> Text {
    let [mut before, mut after] = figures.map(|figure| style.headline(figure, is_chance));
    if before.text == after.text {
        [before, after] = figures.map(|figure| style.said(figure, is_chance));
    }
    say![before, " → ", after]
}

fn way([before, after]: [&Number; 2]) -> &'static str {
    if after > before { ", up " } else { ", down " }
}

fn chances(figures: [&Number; 2], style: Style) -> Text {
    before_and_after(figures, true, style)
}

fn averages([before, after]: [&Number; 2], subject: &Subject, gap: &Gap, style: Style) -> Text {
    let unit = subject.unit_after(after);
    let on_average = if gap.odds.iter().all(|odds| odds.certain().is_some()) { "" } else { " on average" };
    if before == after {
        let spreads = spread(&gap.odds[0]).zip(spread(&gap.odds[1])).filter(|(old, new)| old != new);
        let rough = |spread: &Number| style.as_a_share().headline(spread, false).text;
        let how = match spreads {
            Some((old, new)) => format!("the spread goes from {} to {}", rough(&old), rough(&new)),
            None => "the chances move".into(),
        };
        return say![style.headline(before, false), format!("{unit}{on_average} either way, but {how}")];
    }
    let size = (after - before).abs();
    // A share of a figure says nothing where outcomes can be below zero.
    let counts_from_zero =
        gap.odds.iter().all(|odds| odds.least().and_then(|least| least.number()) >= Some(Number::ZERO));
    let by = match size.divided_by(before).filter(|_| counts_from_zero) {
        Some(share) => style.as_a_share().headline(&share, true),
        None => style.headline(&size, false),
    };
    say![before_and_after([before, after], false, style), unit, on_average, way([before, after]), by]
}

/// Those of the answer's chances that move, if any does.
fn as_in_the_answer(gap: &Gap, outcomes: &[Tallied], style: Style) -> Option<Text> {
    let said = |wanted: &Tallied| {
        let [before, after] = gap.odds.each_ref().map(|odds| wanted.chance_in(odds));
        (before != after).then(|| say![wanted.name(), " ", chances([&before, &after], style)])
    };
    let all: Vec<Text> = outcomes.iter().filter_map(said).collect();
    (!all.is_empty()).then(|| Text::join(all, "; "))
}

/// The outcome whose chance moves furthest.
fn most_moved(gap: &Gap, style: Style) -> Text {
    gap.furthest_apart()
        .map_or_else(Text::default, |(name, figures)| say![format!("“{name}” "), chances(figures.each_ref(), style)])
}
