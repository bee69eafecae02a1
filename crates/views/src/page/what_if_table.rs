//! Several what-ifs as one small table: the foremost figures that any of them moves.

use super::shift::Shift;
use crate::open::{OpenStudy, Tallied};
use crate::results::{Gap, Subject};
use crate::wording::{is_of_chances, noticing, tallied};
use card::{Run, WhatIfRow, WhatIfTable};
use dice::Number;
use eval::{Odds, Tally};
use lang::prose::after;

const MOST_COLUMNS: usize = 3;

impl Tallied {
    /// Each what-if may have a mechanic of its own, and so its own labels.
    pub(super) fn chance_in(&self, odds: &Odds) -> Number {
        let own = odds.dist.outcomes().find(|own| own.plain() == self.outcome.plain());
        odds.chance(self.tally, own.unwrap_or(&self.outcome)).unwrap_or(Number::ZERO)
    }

    pub(super) fn name(&self) -> String {
        let is_alone = self.outcome.tops_its_scale() && self.tally == Tally::AtLeast;
        tallied(&self.outcome, if is_alone { Tally::Exactly } else { self.tally })
    }
}

/// One figure of a result: its average, or else the chance of some outcomes.
struct Column<'a> {
    head: String,
    subject: &'a Subject,
    original: &'a Odds,
    chance_of: Option<Tallied>,
    is_chance: bool,
}

impl<'a> Column<'a> {
    fn of(subject: &'a Subject, gap: &'a Gap, outcomes: &[Tallied]) -> Option<Self> {
        let original = &*gap.odds[0];
        if gap.odds.iter().all(|odds| odds.mean().is_some()) {
            let is_chance = is_of_chances(gap, subject);
            let unit = subject
                .unit
                .as_deref()
                .filter(|unit| !unit.to_lowercase().split(' ').all(|word| subject.name.to_lowercase().contains(word)));
            let head =
                if is_chance { subject.name.clone() } else { format!("{}, average{}", subject.name, after(" ", unit)) };
            return Some(Self { head, subject, original, chance_of: None, is_chance });
        }
        let each = original.dist.outcomes().map(|outcome| Tallied { tally: Tally::Exactly, outcome: outcome.clone() });
        let most_moved = || each.max_by_key(|own| (&own.chance_in(&gap.odds[1]) - &own.chance_in(original)).abs());
        let wanted = outcomes.first().cloned().or_else(most_moved)?;
        let head = if outcomes.is_empty() { format!("{}: {}", subject.name, wanted.name()) } else { wanted.name() };
        Some(Self { head, subject, original, chance_of: Some(wanted), is_chance: true })
    }

    /// The odds of its result after these shifts.
    fn odds_after(&self, shifts: &'a [Shift]) -> Option<&'a Odds> {
        let is_its_own = |subject: &Subject| subject.name == self.subject.name;
        for shift in shifts {
            match shift {
                Shift::Moved { subject, gap, .. } if is_its_own(subject) => return Some(&gap.odds[1]),
                Shift::Gone(subject) | Shift::Failed(subject, _) if is_its_own(subject) => return None,
                _ => {}
            }
        }
        Some(self.original)
    }
}

impl OpenStudy<'_> {
    /// `None` unless two what-ifs or more have figures.
    pub fn what_if_table(&self) -> Option<WhatIfTable> {
        let mut what_ifs = self.what_ifs();
        what_ifs.retain(|what_if| !what_if.stored.is_an_own_rule());
        let sound = what_ifs.iter().filter(|what_if| !what_if.is_blank() && what_ifs.len() > 1);
        let shifted: Vec<_> =
            sound.filter_map(|what_if| Some((what_if, self.shifts_to(what_if.sound().ok()?)))).collect();
        let mut columns: Vec<Column> = Vec::new();
        // The foremost of each what-if comes before the second of any.
        for shift in
            (0..2 * MOST_COLUMNS).flat_map(|rank| shifted.iter().filter_map(move |(_, shifts)| shifts.get(rank)))
        {
            let Shift::Moved { subject, gap, outcomes } = shift else { continue };
            let is_new =
                |new: &Column| columns.iter().all(|old| old.head != new.head && old.subject.name != subject.name);
            columns.extend(Column::of(subject, gap, outcomes).filter(is_new));
        }
        columns.truncate(MOST_COLUMNS);
        let figure = |column: &Column, shifts: &[Shift]| -> Option<Run> {
            let odds = column.odds_after(shifts)?;
            let figure = column.chance_of.as_ref().map(|wanted| wanted.chance_in(odds)).or_else(|| odds.mean())?;
            Some(self.style().at_precision(odds.precision).headline(&figure, column.is_chance))
        };
        let figures = |shifts: &[Shift]| columns.iter().map(|column| figure(column, shifts).into()).collect();
        let pair = self.chosen_pair();
        let verdict = pair.as_ref().map(|pair| format!("For {pair}.")).unwrap_or_default();
        let mut rows = vec![WhatIfRow { number: None, name: "Original".into(), verdict, figures: figures(&[]) }];
        for (what_if, shifts) in &shifted {
            let verdict = match shifts.first() {
                None if pair.is_some() => "No change for this pair.",
                None => "No change.",
                Some(Shift::Moved { subject, gap, .. })
                    if gap.odds.iter().all(|odds| odds.precision.trials().is_none()) =>
                {
                    noticing(gap, subject).trim()
                }
                Some(_) => "",
            };
            rows.push(WhatIfRow {
                number: Some(what_if.stored.number),
                name: what_if.name.clone(),
                verdict: verdict.into(),
                figures: figures(shifts),
            });
        }
        (shifted.len() > 1 && !columns.is_empty())
            .then(|| WhatIfTable { head: columns.iter().map(|column| column.head.clone()).collect(), rows })
    }
}
