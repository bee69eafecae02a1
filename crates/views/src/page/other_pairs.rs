//! A pair to speak of, where a what-if on a list leaves the chosen pair as it was.

use crate::open::pairs::choosers;
use crate::open::{OpenStudy, OpenWhatIf};
use dice::limits::HURRIED_STEPS;
use lang::InputKind;

/// The page's answer waits for this search, so it is a short one.
const MOST_TRIES: usize = 12;
const MOST_STEPS: u64 = HURRIED_STEPS / 4;

/// The page and its what-if, with one side changed to the first row that makes them differ.
pub fn first_that_moves<'e>(page: &OpenStudy<'e>, what_if: &OpenWhatIf) -> Option<[OpenStudy<'e>; 2]> {
    let mut spent = 2 * page.steps_spent();
    for (chooser, row) in others(page, what_if).into_iter().take(MOST_TRIES) {
        if spent > MOST_STEPS {
            break;
        }
        let before = page.engine.open(&page.study.clone().with(chooser, row)).ok()?;
        // The what-if may have no such row.
        let Some(after) = before.under(&what_if.stored).ok().filter(|after| after.input_faults.is_empty()) else {
            continue;
        };
        if !before.shifts_to(&after).is_empty() {
            return Some([before, after]);
        }
        spent += before.steps_spent() + after.steps_spent();
    }
    None
}

/// Each chooser with each row that is not in the pair. The rows that the what-if changes come first.
fn others<'a>(page: &'a OpenStudy, what_if: &OpenWhatIf) -> Vec<(&'a str, String)> {
    let pair = choosers(page, page.picks[0].show);
    let mut all = Vec::new();
    for input in pair.iter().map(|at| &page.inputs.all[*at]) {
        let (InputKind::Choice(rows), Some(list)) = (&input.kind, input.among) else { continue };
        for (place, row) in rows.iter().enumerate() {
            let mut changed = what_if.changes.iter().filter_map(|change| change.key.field());
            let is_changed = changed.any(|field| field.input == page.inputs.all[list].name && field.row == place);
            if pair.iter().all(|at| page.settings[*at] != *row) {
                all.push((is_changed, (input.name.as_str(), input.kind.typed(row))));
            }
        }
    }
    all.sort_by_key(|(is_changed, _)| !is_changed);
    all.into_iter().map(|(_, choice)| choice).collect()
}
