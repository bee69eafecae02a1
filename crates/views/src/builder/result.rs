//! The result of a view that shows one.

use super::controls::Prompt;
use super::state::ReportBuilder;
use crate::options::Results;
use crate::results::{Calculator, Pick, Records, choices_of, named, on_offer, refuse};
use card::{USUAL, Widget};
use eval::Found;

pub const NO_RESULT: &str = "This rule has no result yet. Add a line such as `show \"Hits\" = count(3d6, 5+)`.";

/// The names in `of`, unless they are changes to a view's several results.
fn names(of: &Results) -> Option<&Vec<String>> {
    of.get().filter(|names| names.iter().all(|name| name != USUAL))
}

impl ReportBuilder<'_, '_> {
    /// What [`Self::pick`] is likely to give. A sweep is chosen by it, and may then bring more to choose from.
    pub fn likely_one(&self, of: &Results) -> Vec<Pick> {
        match names(of).filter(|names| !names.is_empty()) {
            Some(names) => self.named(names).into_iter().take(1).collect(),
            None => Vec::from_iter(self.calculator.opened.foremost(&self.results).cloned()),
        }
    }

    pub(super) fn named(&self, names: &[String]) -> Vec<Pick> {
        names.iter().flat_map(|name| named(self.calculator.opened.mechanic(), &self.results, name)).collect()
    }

    /// The result that `of` names, or else the foremost that `suits`. Only those that suit are offered, if any do.
    pub fn pick(
        &mut self,
        of: &Results,
        prompt: Prompt,
        records: Records,
        suits: &dyn Fn(&Pick) -> bool,
    ) -> Found<Pick> {
        let results = self.results.clone();
        let pick = self.pick_from(self.calculator, &results, of, prompt, records, suits)?;
        self.as_swept(pick)
    }

    /// The same, among the results of any study.
    pub fn pick_from(
        &mut self,
        calculator: &Calculator,
        results: &[Pick],
        of: &Results,
        prompt: Prompt,
        records: Records,
        suits: &dyn Fn(&Pick) -> bool,
    ) -> Found<Pick> {
        let all = on_offer(calculator, results, records);
        let named =
            names(of).into_iter().flatten().flat_map(|name| named(calculator.opened.mechanic(), results, name)).next();
        let named =
            named.map(|pick| if records == Records::ByField { calculator.split(&pick).swap_remove(0) } else { pick });
        let suitable: Vec<&Pick> = all.iter().filter(|pick| suits(pick)).collect();
        let typed_in = calculator.opened.typed_picks();
        let follows_the_sweep = |pick: &Pick| {
            let reads = |input: &usize| self.calculator.opened.show_reads(pick.show, *input);
            self.swept_inputs.is_empty()
                || !std::ptr::addr_eq(calculator, self.calculator)
                || self.swept_inputs.iter().any(reads)
        };
        let is_typed_in =
            |pick: &&&Pick| typed_in.iter().any(|own| own.result == pick.result) && follows_the_sweep(pick);
        let foremost = || calculator.opened.foremost(suitable.iter().copied());
        let Some(usual) = suitable.iter().find(is_typed_in).copied().or_else(foremost).or(all.first()) else {
            return refuse(NO_RESULT);
        };
        let is_named = |pick: &Pick| named.as_ref().is_some_and(|named| named.key() == pick.key());
        let offered: Vec<Pick> =
            all.iter().filter(|pick| suitable.is_empty() || is_named(pick) || suits(pick)).cloned().collect();
        let typed = self.offer(of, prompt, Widget::One(choices_of(&offered)), &usual.key());
        let pick = match named {
            Some(named) => named,
            None if names(of).is_some() => return self.not_among(&typed, &choices_of(&offered)),
            None => usual.clone(),
        };
        self.show_as(pick.key());
        Ok(pick)
    }

    pub(super) fn as_swept(&self, pick: Pick) -> Found<Pick> {
        if self.swept_inputs.is_empty() { Ok(pick) } else { self.calculator.renamed(pick, &self.swept_inputs) }
    }
}
