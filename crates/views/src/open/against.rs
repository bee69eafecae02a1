//! Which of the original's inputs and results those of a what-if stand for.

use super::study::OpenStudy;
use super::what_ifs::OpenWhatIf;
use crate::results::Pick;

/// A what-if, and the case that it is a what-if of.
#[derive(Clone, Copy)]
pub struct Against<'a> {
    /// The original.
    pub original: &'a OpenStudy<'a>,
    /// The what-if.
    pub varied: &'a OpenWhatIf<'a>,
}

impl Against<'_> {
    /// Whether the what-if changes one of its inputs: by name, or along with all of its rows.
    pub(crate) fn changes(&self, varied: &OpenStudy, input: usize) -> bool {
        let changes = &self.varied.variant.changes;
        let name = |input: usize| &varied.inputs.all[input].name;
        let differs = || {
            self.original.namesake(varied, input).map(|own| &self.original.settings[own])
                != Some(&varied.settings[input])
        };
        changes.contains_key(name(input))
            || self.varied.variant.touches(name(input))
            || (changes.contains_key(name(varied.inputs.owner(input))) && differs())
    }

    /// The original's result that one of the what-if's stands for.
    pub(crate) fn counterpart(&self, pick: &Pick, varied: &OpenStudy) -> Option<Pick> {
        let whole = &self.original.picks[self.original.original_of(pick, varied)?];
        Some(pick.field.as_ref().map_or(whole.clone(), |field| whole.with_field(field)))
    }
}

impl<'e> OpenStudy<'e> {
    /// The original's input that one of a what-if's stands for. Where their rows differ, a row goes by its title.
    pub(crate) fn namesake(&self, varied: &OpenStudy, input: usize) -> Option<usize> {
        let own = &varied.inputs.all[input];
        let has_other_rows = varied.inputs.cells[input].is_some_and(|cell| {
            let rows = &varied.inputs.all[cell.rows].name;
            self.study.get(rows) != varied.study.get(rows)
        });
        match has_other_rows {
            true => (0..self.inputs.all.len())
                .find(|other| self.inputs.field_and_row(*other) == varied.inputs.field_and_row(input)),
            false => self.inputs.named(&own.name),
        }
    }
}
