//! The figures of whichever rows a page has chosen. A rule of the user's own follows them, and so fights the page's list.

use super::row_figure::RowFigure;
use super::study::OpenStudy;
use crate::wording::lower;
use dice::Number;
use lang::{InputKind, Schema, Setting};
use study::Key;

/// What a field of prices may be named, and what the input that pays them is.
const PRICES: [&str; 4] = ["points", "cost", "price", "pts"];
const BUDGET: &str = "budget";
/// Stands for a field that holds how many of its kind the budget buys.
const BOUGHT: &str = "bought";

/// The place of the field that holds a row's price.
pub fn price_field(rows: &Schema) -> Option<usize> {
    let is_named = |name: &str| {
        rows.fields
            .iter()
            .position(|field| field.input.name == name && matches!(field.input.kind, InputKind::Number(_)))
    };
    PRICES.into_iter().find_map(is_named)
}

impl OpenStudy<'_> {
    /// The rows that an input chooses among. For a rule of the user's own, both are the page's.
    pub(crate) fn rows_of(&self, chooser: usize) -> usize {
        let own = self.inputs.all.len() - self.inputs.lent;
        self.inputs.all[chooser].among.unwrap_or_default() + if chooser < own { 0 } else { own }
    }

    /// Each, with its key and its label.
    pub(crate) fn row_figures(&self) -> Vec<(Key, String, RowFigure)> {
        let budget = self.inputs.named(BUDGET).filter(|at| matches!(self.settings[*at], Setting::Number(_)));
        let mut figures = Vec::new();
        for (chooser, input) in self.mechanic().inputs.iter().enumerate().filter(|(at, _)| self.applies[*at]) {
            let Some((rows, schema)) = input.among.and_then(|rows| Some((rows, self.inputs.all[rows].schema()?)))
            else {
                continue;
            };
            let mut add = |field: usize, name: &str, label: &str, budget| {
                let is_it =
                    |at: &usize| self.inputs.cells[*at].is_some_and(|cell| (cell.rows, cell.field) == (rows, field));
                let figure = RowFigure { chooser, cells: (0..self.inputs.all.len()).filter(is_it).collect(), budget };
                if figure.value(&self.settings, &[]).is_some() {
                    figures.push((Key::of_the_chosen(&input.name, name), format!("{}: {label}", input.label), figure));
                }
            };
            if let Some((price, budget)) = price_field(schema).zip(budget) {
                add(price, BOUGHT, "how many the points buy", Some(budget));
            }
            for (place, field) in schema.fields.iter().enumerate() {
                add(place, &field.input.name, &lower(&field.input.label), None);
            }
        }
        figures
    }

    /// Where the points buy 7.3 units, a rule of the user's own has 7 in 70% of fights and 8 in the rest. Gives each such
    /// way with its chance, as values for the numbers that follow.
    pub(crate) fn ways_to_buy(&self, changes: &[(usize, Setting)]) -> Vec<(Number, Vec<(usize, Setting)>)> {
        let changes: Vec<_> = changes.iter().map(|(at, value)| (*at, value)).collect();
        let buyers = || {
            self.inputs
                .followers
                .iter()
                .filter_map(|own| Some((own, own.figure.as_ref().filter(|figure| figure.budget.is_some())?)))
        };
        let mut ways = vec![(Number::ONE, Vec::new())];
        let mut done = Vec::new();
        for (_, figure) in buyers() {
            let Some(bought) = figure.value(&self.settings, &changes).filter(|bought| !bought.is_whole()) else {
                continue;
            };
            if done.contains(&figure.chooser) {
                continue;
            }
            done.push(figure.chooser);
            let part = &bought - &bought.floor();
            let either = [(&Number::ONE - &part, bought.floor()), (part, bought.ceil())];
            let with = |(chance, values): &(Number, Vec<_>), (share, count): &(Number, Number)| {
                let own = buyers().filter(|(_, own)| own.chooser == figure.chooser);
                let own = own.map(|(follower, _)| (follower.input, Setting::Number(follower.rate.at(count))));
                (chance * share, values.iter().cloned().chain(own).collect())
            };
            ways = ways.iter().flat_map(|way| either.iter().map(|count| with(way, count))).collect();
        }
        ways
    }
}
