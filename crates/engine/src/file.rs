//! A study as one `.dice` file.

use crate::case::Case;
use lang::edit;

impl Case<'_> {
    /// The study as one `.dice` file, with its inputs and views written in.
    pub fn as_file(&self) -> String {
        let mut text = edit::with_defaults(self.mechanic(), &self.settings);
        let views = self.all_views();
        if views.iter().all(|view| view.options == view.written) {
            return text;
        }
        for view in views {
            let is_declared = self.mechanic().views.iter().any(|declared| declared.id == view.id);
            let mut unwritten = view.options.clone();
            unwritten.retain(|option, _| !is_declared || view.is_changed(option));
            if !unwritten.is_empty() {
                text = edit::appended(&text, &edit::view(&view.id, &unwritten));
            }
        }
        text
    }
}
