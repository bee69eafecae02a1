//! A fault that the form's settings cause is told in the form's terms, and names the inputs.

use super::study::OpenStudy;
use crate::form::labels;
use lang::{Fault, Setting};

const STILL_TRYING: &str = "This is heavy work, and may turn out to be too much.";

impl OpenStudy<'_> {
    /// A fault at the present inputs. One that the rule has as it is written is its author's, and keeps their words.
    pub(crate) fn for_the_form(&self, fault: Fault) -> Fault {
        if fault.on_a_form.is_none() {
            return self.for_a_sweep(fault);
        }
        // A draft does not wait for the remaining results.
        let results = if self.is_a_draft() { self.page.borrow().worked_so_far() } else { self.picks.len() };
        let failing = (0..results).filter(|index| self.worked_as_written(*index).odds.is_err());
        let shows: Vec<usize> = failing.map(|index| self.picks[index].show).collect();
        let is_read_itself = |at: &usize| shows.is_empty() || shows.iter().any(|show| self.show_reads(*show, *at));
        let is_read = |at: usize| self.inputs.with_followers(&[at]).iter().any(is_read_itself);
        let is_changed = |at: usize| self.settings[at] != *self.inputs.all[at].usual(&self.settings);
        let changed: Vec<usize> =
            (0..self.mechanic().inputs.len()).filter(|at| is_changed(*at) && is_read(*at)).collect();
        if changed.is_empty() { Fault { on_a_form: None, ..fault } } else { self.blaming(fault, changed) }
    }

    /// A fault at one point of a sweep, whose card names that point.
    pub(crate) fn for_a_sweep(&self, fault: Fault) -> Fault {
        self.blaming(fault, Vec::new())
    }

    /// Whether the work so far has run out of steps, and will be done again with more.
    pub fn is_a_draft(&self) -> bool {
        self.engine.effort.is_hurried && self.engine.has_run_out()
    }

    /// A title is the sign of a page that is meant for others.
    fn blaming(&self, mut fault: Fault, suspects: Vec<usize>) -> Fault {
        if self.engine.effort.is_hurried && fault.is_out_of_steps() {
            return Fault { message: STILL_TRYING.into(), ..fault };
        }
        let Some(plain) = fault.on_a_form.take().filter(|_| self.mechanic().title().is_some()) else { return fault };
        let has_the_label = |at: &usize| plain.label.as_ref().is_some_and(|label| holds(&self.settings[*at], label));
        let holders: Vec<usize> = (0..self.mechanic().inputs.len()).filter(has_the_label).collect();
        let blamed = if holders.is_empty() { suspects } else { holders };
        let label = |at: &usize| format!("“{}”", labels::label(self.mechanic(), &self.inputs.all[*at]));
        fault.message = plain.reason;
        if !blamed.is_empty() {
            fault.message +=
                &format!(" Check {}.", lang::prose::listed(&blamed.iter().map(label).collect::<Vec<_>>(), "and"));
        }
        fault
    }
}

fn holds(setting: &Setting, label: &str) -> bool {
    match setting {
        Setting::Text(text) => **text == *label,
        Setting::List(items) => items.iter().any(|item| holds(item, label)),
        Setting::Rows(rows) => rows.iter().flat_map(|row| &**row).any(|cell| holds(cell, label)),
        Setting::Table(table) => table.grid.rows.iter().flatten().any(|cell| cell == label),
        Setting::Number(_) | Setting::Bool(_) | Setting::Row { .. } => false,
    }
}
