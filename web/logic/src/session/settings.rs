//! The settings that go when something else changes.

use card::Page;
use study::{Key, Study};

/// Options that lose their meaning when another changes.
const DEPENDENTS: [(&str, &[&str]); 8] = [
    ("by", &["from", "to", "values", "x_name", "x_from", "x_to", "shared"]),
    ("down", &["down_from", "down_to", "down_values"]),
    ("like", &["of", "measure", "outcome", "tally", "target", "names", "y_name", "y_from", "y_to"]),
    ("of", &["outcome", "names"]),
    ("outcome", &["y_name"]),
    ("tally", &["y_name"]),
    ("measure", &["y_name", "y_from", "y_to"]),
    ("against_rule", &["against", "against_by"]),
];

/// Changes one setting, and takes away those that depended on it.
pub fn set(study: &mut Study, key: &Key, value: Option<String>) {
    if *key == Key::EXAMPLE {
        study.reset_inputs();
    } else if let Key::View { view, option } = key {
        let dependents = DEPENDENTS.iter().find(|(changed, _)| changed == option).map_or(&[][..], |(_, all)| all);
        let is_removed = option == "plot" && value.is_none();
        study.settings.retain(|other, _| match other {
            Key::View { view: own, option } if own == view => !is_removed && !dependents.contains(&option.as_str()),
            _ => true,
        });
    }
    match value {
        Some(value) => study.settings.insert(key.clone(), value),
        None => study.settings.remove(key),
    };
}

/// An edit that takes an input away, or gives it a new starting value, overrules what the form had.
/// Says whether any setting went.
pub fn drop_overruled(study: &mut Study, page: &Page, last: Option<&Page>) -> bool {
    let count = study.settings.len();
    for control in page.controls() {
        let before = last.and_then(|last| last.controls().find(|old| old.key == control.key));
        if !control.follows && before.is_some_and(|old| old.usual != control.usual) {
            study.settings.remove(&control.key);
        }
    }
    for stray in &page.strays {
        study.settings.remove(stray);
    }
    study.settings.len() < count
}
