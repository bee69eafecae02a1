//! Which results a view shows: those that it names, or else the usual ones.

use super::Asking;
use crate::inquiry::Inquiry;
use crate::pick::{Pick, distinct, named};
use crate::question::{Found, refuse};
use lang::LIST_SEPARATOR;
use study::view::plots::Results;
use study::{Choice, Widget};
use words::{Prompt, Refusal};

/// What a view makes of a result that is a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    Whole,
    ByField,
    /// By field, unless the record itself is named in a link.
    EitherWay,
}

/// The results, and the fields of results, that a view can choose from.
fn on_offer(inquiry: &Inquiry, results: &[Pick], records: Records) -> Vec<Pick> {
    let mut offered = Vec::new();
    for pick in results {
        let parts = if records == Records::Whole { vec![pick.clone()] } else { inquiry.split(pick) };
        if records == Records::EitherWay && parts[0].field.is_some() {
            offered.push(pick.clone());
        }
        offered.extend(parts);
    }
    distinct(offered)
}

fn choices(picks: &[Pick]) -> Vec<Choice> {
    picks.iter().map(|pick| Choice::new(pick.key(), &pick.subject.name)).collect()
}

impl Asking<'_, '_> {
    /// The results that `of` names, or all of them.
    fn chosen(&self, of: &Results) -> Vec<Pick> {
        match of.get().filter(|names| !names.is_empty()) {
            Some(names) => {
                names.iter().flat_map(|name| named(self.inquiry.case.mechanic(), &self.results, name)).collect()
            }
            None => self.results.clone(),
        }
    }

    /// What [`Self::picks`] is likely to give. A sweep is chosen by these, and may then bring more to choose from.
    pub fn likely(&self, of: &Results) -> Vec<Pick> {
        distinct(self.chosen(of).iter().flat_map(|pick| self.inquiry.split(pick)))
    }

    /// The same for [`Self::pick`].
    pub fn likely_one(&self, of: &Results) -> Vec<Pick> {
        self.chosen(of).into_iter().take(1).collect()
    }

    /// The results of a view that shows several.
    pub fn picks(&mut self, of: &Results, records: Records) -> Found<Vec<Pick>> {
        let inquiry = self.inquiry;
        let splits = records == Records::ByField || (records == Records::EitherWay && !of.is_changed);
        let picks = if splits { self.likely(of) } else { distinct(self.chosen(of)) };
        let choices = choices(&on_offer(inquiry, &self.results, records));
        self.offer(of, Prompt::Results, Widget::Several(choices.clone()), "");
        self.show_as(picks.iter().map(Pick::key).collect::<Vec<_>>().join(LIST_SEPARATOR));

        let mechanic = inquiry.case.mechanic();
        let names = of.get().map_or(&[][..], Vec::as_slice);
        // A result that its `when` leaves out is no slip, while there are others to show.
        let is_unknown = |name: &&String| {
            let is_written = mechanic.shows.iter().any(|show| name.starts_with(&show.name));
            !is_written && named(mechanic, &self.results, name).is_empty()
        };
        match names.iter().find(is_unknown).or(names.first().filter(|_| picks.is_empty())) {
            Some(stray) => self.not_among(stray, &choices),
            None if picks.is_empty() => refuse(Refusal::NoResult),
            None => picks.into_iter().map(|pick| self.as_swept(pick)).collect(),
        }
    }

    /// The result of a view that shows one. Where none is named, it is the first that `suits`.
    pub fn pick(
        &mut self,
        of: &Results,
        prompt: Prompt,
        records: Records,
        suits: impl Fn(&Pick) -> bool,
    ) -> Found<Pick> {
        let results = self.results.clone();
        let pick = self.pick_from(self.inquiry, &results, of, prompt, records, suits)?;
        self.as_swept(pick)
    }

    /// The same, among the results of any case.
    pub fn pick_from(
        &mut self,
        inquiry: &Inquiry,
        results: &[Pick],
        of: &Results,
        prompt: Prompt,
        records: Records,
        suits: impl Fn(&Pick) -> bool,
    ) -> Found<Pick> {
        let offered = on_offer(inquiry, results, records);
        let Some(usual) = offered.iter().find(|pick| suits(pick)).or(offered.first()) else {
            return refuse(Refusal::NoResult);
        };
        let choices = choices(&offered);
        let typed = self.offer(of, prompt, Widget::One(choices.clone()), &usual.key());
        let Some(names) = of.get() else { return Ok(usual.clone()) };
        let Some(named) = names.iter().flat_map(|name| named(inquiry.case.mechanic(), results, name)).next() else {
            return self.not_among(&typed, &choices);
        };
        let pick = if records == Records::ByField { inquiry.split(&named).swap_remove(0) } else { named };
        self.show_as(pick.key());
        Ok(pick)
    }

    fn as_swept(&self, pick: Pick) -> Found<Pick> {
        if self.swept_inputs.is_empty() { Ok(pick) } else { self.inquiry.renamed(pick, &self.swept_inputs) }
    }
}
