//! The results of a view that shows several: those that it names, or else the usual ones. It offers only what fits them.

use super::controls::Prompt;
use super::result::NO_RESULT;
use super::state::ReportBuilder;
use crate::options::{Opt, Parse, Several};
use crate::results::{Pick, Records, Sort, choices_of, distinct, on_offer, refuse};
use card::{Choice, EXCEPT, USUAL, Widget};
use eval::Found;
use lang::LIST_SEPARATOR;

fn has(picks: &[Pick], pick: &Pick) -> bool {
    picks.iter().any(|own| own.result == pick.result && own.field == pick.field)
}

fn keys(picks: &[Pick]) -> String {
    picks.iter().map(Pick::key).collect::<Vec<_>>().join(LIST_SEPARATOR)
}

impl ReportBuilder<'_, '_> {
    fn by_field(&self, picks: &[Pick]) -> Vec<Pick> {
        distinct(picks.iter().flat_map(|pick| self.calculator.split(pick)))
    }

    /// The results that a view has until some are ticked or unticked. Records are whole.
    fn usual(&self, of: &Several) -> Vec<Pick> {
        let written = of.names.written.as_deref().and_then(|names| Vec::<String>::parse(names).ok());
        if let Some(names) = written.filter(|names| !names.is_empty()) {
            return self.named(&names);
        }
        let like = of.like.get().and_then(|name| self.named(std::slice::from_ref(name)).into_iter().next());
        let is_added = self.calculator.opened.study.adds_view(&self.spec.view.id);
        match like.or_else(|| is_added.then(|| self.calculator.opened.foremost(&self.results).cloned()).flatten()) {
            Some(first) => self.main_results(&self.calculator.split(&first)[0]),
            None => self.results.clone(),
        }
    }

    /// Those of one sort that stand together from `first` on, and any others that the page opens with a view of.
    fn main_results(&self, first: &Pick) -> Vec<Pick> {
        let kind = Sort::of(self.calculator, first);
        let fits = |pick: &Pick| {
            let own = Sort::of(self.calculator, pick);
            own.fits(&kind) && own.is_a_fixed_figure == kind.is_a_fixed_figure
        };
        let all = self.by_field(&self.results);
        let from_the_first = all.iter().skip_while(|pick| pick.key() != first.key());
        let together: Vec<Pick> =
            from_the_first.take_while(|pick| fits(pick) && pick.subject.unit == first.subject.unit).cloned().collect();
        let opened = self.calculator.opened.opening_results();
        let is_main = |pick: &Pick| has(&together, pick) || opened.contains(&pick.show);
        all.iter().filter(|pick| fits(pick) && is_main(pick)).cloned().collect()
    }

    /// The results that `of` names, with records whole unless it changes the usual ones.
    fn chosen(&self, of: &Several) -> Vec<Pick> {
        match of.names.get().filter(|names| !names.is_empty()) {
            Some(names) => self.changed(&self.by_field(&self.usual(of)), names),
            None => self.usual(of),
        }
    }

    /// The results that these names give, be they the whole list or changes to the usual one.
    fn changed(&self, usual: &[Pick], names: &[String]) -> Vec<Pick> {
        if names.iter().all(|name| name != USUAL) {
            return self.named(names);
        }
        let left_out: Vec<String> = names.iter().filter_map(|name| Some(name.strip_prefix(EXCEPT)?.into())).collect();
        let left_out = self.named(&left_out);
        let mut picks = [usual.to_vec(), self.named(names)].concat();
        picks.retain(|pick| !has(&left_out, pick));
        picks
    }

    /// What [`Self::picks`] is likely to give. A sweep is chosen by these, and may then bring more to choose from.
    pub fn likely(&self, of: &Several) -> Vec<Pick> {
        self.by_field(&self.chosen(of))
    }

    /// The results of a view that sets them side by side.
    pub fn picks(&mut self, of: &Several, records: Records) -> Found<Vec<Pick>> {
        let splits = records == Records::ByField || !of.names.is_changed;
        let picks = if splits { self.likely(of) } else { distinct(self.chosen(of)) };
        let usual = self.by_field(&self.usual(of));
        let all = on_offer(self.calculator, &self.results, records);
        let mut kinds: Vec<Sort> = picks.iter().chain(&usual).map(|pick| Sort::of(self.calculator, pick)).collect();
        kinds.dedup();
        let fits = |pick: &&Pick| {
            // A record goes with its fields.
            let parts = [vec![(*pick).clone()], self.calculator.split(pick)].concat();
            parts.iter().any(|part| kinds.iter().any(|kind| kind.fits(&Sort::of(self.calculator, part))))
        };
        let offered: Vec<Pick> = all.iter().filter(|pick| kinds.is_empty() || fits(pick)).cloned().collect();
        if offered.len() < all.len() || of.like.typed.is_some() {
            self.offer_sorts(&of.like, usual.first());
        }
        self.offer_results(&of.names, &offered, &usual, picks)
    }

    /// The results of a view that takes each by itself, so that any can go together.
    pub fn picks_of_any_sort(&mut self, names: &Opt<Vec<String>>) -> Found<Vec<Pick>> {
        let all = distinct(self.results.clone());
        self.picks_among(names, &all, &all)
    }

    /// Any of those that are `offered`. Unless the rule's text names some, the `usual` ones are these.
    pub fn picks_among(&mut self, names: &Opt<Vec<String>>, offered: &[Pick], usual: &[Pick]) -> Found<Vec<Pick>> {
        let written = names.written.as_deref().and_then(|names| Vec::<String>::parse(names).ok());
        let written = written.map_or(usual.into(), |names| self.named(&names));
        let picks = match names.get().filter(|names| !names.is_empty()) {
            Some(names) => self.changed(&written, names),
            None => usual.into(),
        };
        self.offer_results(names, offered, &written, distinct(picks))
    }

    fn offer_sorts(&mut self, like: &Opt<String>, shown: Option<&Pick>) {
        let mut sorts: Vec<(Sort, Vec<Pick>)> = Vec::new();
        for pick in self.by_field(&self.results) {
            let kind = Sort::of(self.calculator, &pick);
            match sorts.iter_mut().find(|(known, _)| known.fits(&kind)) {
                Some((_, picks)) => picks.push(pick),
                None => sorts.push((kind, vec![pick])),
            }
        }
        let shown = shown.map(|pick| Sort::of(self.calculator, pick));
        let present = sorts.iter().find(|(kind, _)| shown.as_ref().is_some_and(|shown| shown.fits(kind)));
        let present = present.map(|(_, picks)| picks[0].key()).unwrap_or_default();
        let choice = |(_, picks): &(Sort, Vec<Pick>)| {
            let others = if picks.len() == 1 { String::new() } else { format!(" (and {} more)", picks.len() - 1) };
            Choice::new(picks[0].key(), format!("{}{others}", picks[0].subject.name))
        };
        // Once it is set, no choice is the usual one: each of them then stands for the main results of its sort.
        let usual = if like.typed.is_some() { "" } else { &present };
        self.offer(like, Prompt::new("Sort of result"), Widget::One(sorts.iter().map(choice).collect()), usual);
    }

    fn offer_results(
        &mut self,
        of: &Opt<Vec<String>>,
        offered: &[Pick],
        usual: &[Pick],
        picks: Vec<Pick>,
    ) -> Found<Vec<Pick>> {
        self.offer(of, Prompt::new("Results"), Widget::Several(choices_of(offered)), "");
        if let Some(control) = self.controls.last_mut() {
            control.value = keys(&picks);
            control.usual = keys(usual);
        }
        let mechanic = self.calculator.opened.mechanic();
        let names = of.get().map_or(&[][..], Vec::as_slice);
        // A result that its `when` leaves out is no slip, while there are others to show. Nor is one that was unticked.
        let is_unknown = |name: &&String| {
            let is_written = mechanic.shows.iter().any(|show| name.starts_with(&show.name));
            let is_a_change = *name == USUAL || name.starts_with(EXCEPT);
            !is_written && !is_a_change && self.named(std::slice::from_ref(*name)).is_empty()
        };
        match names.iter().find(is_unknown).or(names.first().filter(|name| picks.is_empty() && *name != USUAL)) {
            Some(stray) => self.not_among(stray, &choices_of(offered)),
            None if picks.is_empty() && !offered.is_empty() => self.reject("Tick one at least."),
            None if picks.is_empty() => refuse(NO_RESULT),
            None => picks.into_iter().map(|pick| self.as_swept(pick)).collect(),
        }
    }
}
