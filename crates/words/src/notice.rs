//! Settings that have no effect.

use lang::{Fault, Span, closest};
use study::view::Notice;

/// A warning that says which setting is passed over, and why.
pub fn notice(notice: &Notice) -> Fault {
    let meant =
        |near: &Option<String>| near.as_ref().map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
    let message = match notice {
        Notice::NoSuchView { key, near } => {
            format!("The setting `{key}` does nothing: this page has no view of that name.{}", meant(near))
        }
        Notice::NoSuchOption { key, near } => {
            format!("The setting `{key}` does nothing: there is no such option.{}", meant(near))
        }
        Notice::DoesNotApply { key, plot } => {
            format!("The setting `{key}` does nothing: the plot `{plot}` has no such option.")
        }
        Notice::NotAChoice { key, typed, choices } => match closest(typed, choices.iter().copied()) {
            Some(near) => format!("The setting `{key}` cannot be “{typed}”. Did you mean “{near}”?"),
            None => format!("The setting `{key}` cannot be “{typed}”. The choices are: {}.", choices.join(", ")),
        },
    };
    Fault::warning(Span::default(), message)
}
