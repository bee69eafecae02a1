//! Results that a `for` makes from a list on the form. Once the user has typed that list, they are what was asked about.

use super::study::OpenStudy;
use crate::results::{Entry, Pick};
use lang::{Items, Kind, Setting};

impl OpenStudy<'_> {
    /// The results for what the user has typed into a list.
    pub fn typed_results(&self) -> Vec<Entry> {
        let typed = self.typed_picks();
        let is_typed = |pick: &Pick| typed.iter().any(|own| own.result == pick.result);
        self.picks.iter().enumerate().filter(|(_, pick)| is_typed(pick)).map(|(index, _)| self.result(index)).collect()
    }

    pub(crate) fn typed_picks(&self) -> Vec<&Pick> {
        self.picks.chunk_by(|a, b| a.show == b.show).flat_map(|picks| self.typed_among(picks)).collect()
    }

    /// Where most of the list that the rule starts with is still there, in order, the user typed only the rest.
    fn typed_among<'p>(&self, picks: &'p [Pick]) -> Vec<&'p Pick> {
        let Some(usual) = self.items_typed_over(picks[0].show) else { return Vec::new() };
        let mut left = &usual[..];
        let is_added = |pick: &&Pick| {
            let item = pick.counter.as_ref().map(|item| item.value.to_string());
            left.iter().position(|own| Some(own) == item.as_ref()).map(|at| left = &left[at + 1..]).is_none()
        };
        let added: Vec<&Pick> = picks.iter().filter(is_added).collect();
        if 2 * (picks.len() - added.len()) > usual.len() { added } else { picks.iter().collect() }
    }

    /// The items that a result's list starts with, if it is an input that has been changed.
    fn items_typed_over(&self, show: usize) -> Option<Vec<String>> {
        let Items::List(list) = &self.mechanic().shows[show].counter.as_ref()?.items else { return None };
        let Kind::Input(at) = list.kind else { return None };
        let input = &self.inputs.all[at];
        let Setting::List(usual) = &input.default else { return None };
        (self.settings[at] != input.default).then(|| usual.iter().map(|item| input.kind.typed(item)).collect())
    }
}
