//! What a tap on a cell does: it puts that pair on the form, and opens its fight.

use super::cells::Pairing;
use crate::prelude::*;
use study::Key;

/// The views that can show one pair, the best first.
const CLOSE_UPS: [&str; 2] = ["turns", "odds"];

impl Pairing {
    /// For each of these rows, one for each of these columns. There are none where the page has no view to open.
    pub fn taps(&self, opened: &OpenStudy, [rows, columns]: [&[usize]; 2]) -> Vec<Change> {
        let views = opened.views();
        let close_up = CLOSE_UPS.iter().find_map(|plot| views.iter().find(|view| view.plot() == *plot));
        let Some(view) = close_up.filter(|_| opened.inputs.lent == 0) else { return Vec::new() };
        let tap = |pair: [usize; 2]| {
            let chosen = self.choosing(pair).into_iter().map(|(at, row)| {
                let input = &opened.inputs.all[at];
                (Key::from(&input.name), Some(input.kind.typed(&row)))
            });
            let item = self.item_of(&opened.picks, pair).map(|pick| (Key::of_view(&view.id, "of"), Some(pick.key())));
            let settings = chosen.chain(item).chain([(Key::of_view(&view.id, "open"), Some("true".into()))]).collect();
            Change::Set { settings, leads_to: Some(view.id.clone()) }
        };
        rows.iter().flat_map(|row| columns.iter().map(|column| tap([*row, *column]))).collect()
    }
}
