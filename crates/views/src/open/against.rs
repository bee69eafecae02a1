//! Which of the original's inputs and results those of a what-if stand for.

use super::study::OpenStudy;
use super::what_ifs::OpenWhatIf;
use crate::results::Pick;

/// A what-if, and the study that it is a what-if of.
#[derive(Clone, Copy)]
pub struct Against<'a> {
    /// The original.
    pub original: &'a OpenStudy<'a>,
    /// The what-if.
    pub what_if: &'a OpenWhatIf<'a>,
}

impl Against<'_> {
    /// Whether the what-if changes one of its inputs: by name, or along with all of its rows. A rule of its own changes all but the page's.
    pub(crate) fn changes(&self, other: &OpenStudy, input: usize) -> bool {
        if self.what_if.own_rule.is_some() {
            return input < other.inputs.all.len() - other.inputs.lent;
        }
        let stored = &self.what_if.stored;
        let name = |input: usize| &other.inputs.all[input].name;
        let differs = || {
            self.original.namesake(other, input).map(|own| &self.original.settings[own]) != Some(&other.settings[input])
        };
        stored.get(name(input)).is_some()
            || stored.touches(name(input))
            || (stored.get(name(other.inputs.owner(input))).is_some() && differs())
    }

    /// The original's result that one of the what-if's stands for.
    pub(crate) fn counterpart(&self, pick: &Pick, other: &OpenStudy) -> Option<Pick> {
        let whole = &self.original.picks[self.original.original_of(pick, other)?];
        Some(pick.field.as_ref().map_or(whole.clone(), |field| whole.with_field(field)))
    }
}

impl<'e> OpenStudy<'e> {
    /// The original's input that one of a what-if's stands for. Where their rows differ, a row goes by its title.
    pub fn namesake(&self, other: &OpenStudy, input: usize) -> Option<usize> {
        if other.inputs.lent > 0 {
            return (input + other.inputs.lent).checked_sub(other.inputs.all.len());
        }
        let own = &other.inputs.all[input];
        let has_other_rows = other.inputs.cells[input].is_some_and(|cell| {
            let rows = &other.inputs.all[cell.rows].name;
            self.study.get(rows) != other.study.get(rows)
        });
        match has_other_rows {
            true => (0..self.inputs.all.len())
                .find(|at| self.inputs.field_and_row(*at) == other.inputs.field_and_row(input)),
            false => self.inputs.named(&own.name),
        }
    }
}
