//! Warnings of settings that have no effect.

use lang::{Fault, Span, closest};
use study::Key;

/// A damaged link can give thousands, and this many say enough.
pub const MOST_SHOWN: usize = 10;

/// For a setting that is passed over. `near` is the one that was probably meant.
pub fn does_nothing(key: &Key, reason: &str, near: Option<Key>) -> Fault {
    let meant = near.map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
    Fault::warning(Span::default(), format!("The setting `{key}` does nothing: {reason}.{meant}"))
}

pub fn no_such_option(key: &Key, near: Option<Key>) -> Fault {
    does_nothing(key, "there is no such option", near)
}

pub fn not_a_choice(key: &Key, typed: &str, choices: &[&str]) -> Fault {
    let hint = match closest(typed, choices.iter().copied()) {
        Some(near) => format!("Did you mean “{near}”?"),
        None => format!("The choices are: {}.", choices.join(", ")),
    };
    Fault::warning(Span::default(), format!("The setting `{key}` cannot be “{typed}”. {hint}"))
}
