//! Lays a what-if's figures over the original's, where one chart can hold both.

use super::layer::Layer;
use super::parts::{Placed, Report};
use crate::open::{OpenWhatIf, OwnRule};
use crate::options::View;
use crate::results::{CutShort, Subject};
use card::{Control, Widget};

/// The options that say what a chart's axes are.
#[rustfmt::skip]
const AXES: [&str; 13] = [
    "by", "from", "to", "values", "down", "down_from", "down_to", "down_values",
    "measure", "percentile", "outcome", "tally", "band",
];

/// The view with its axes as the original's `controls` have them, so that a what-if cannot choose others.
pub fn pinned(view: &View, controls: &[Control]) -> View {
    let mut view = view.clone();
    for control in controls {
        let option = control.key.option().unwrap_or_default();
        if AXES.contains(&option) || (option == "of" && matches!(control.widget, Widget::One(_))) {
            view.written.remove(option);
            view.options.insert(option.into(), control.value.clone());
        }
    }
    view
}

/// A view as a what-if takes it. A rule of the user's own has only one result to show.
pub fn for_a_what_if(mut view: View, what_if: &OpenWhatIf) -> View {
    let Some(OwnRule { result, .. }) = &what_if.own_rule else { return view };
    // These name the page's own results and inputs.
    for option in ["of", "like", "lines", "mark"] {
        view.written.remove(option);
        view.options.remove(option);
    }
    view.options.insert("of".into(), result.key());
    view
}

/// Adds to `whole` the results that differ under a what-if.
pub fn lay_over(whole: &mut Report, own: Report, what_if: &OpenWhatIf) -> Placed {
    let mut layer = Layer { what_if, added: Vec::new() };
    let is_laid_over = match (&mut whole.finding, &own.finding) {
        (Ok(under), Ok(over)) => under.lay_over(&**over, &mut layer),
        _ => false,
    };
    if !is_laid_over {
        return Placed::Beside(own.into());
    }
    let renamed = |result: &String| {
        layer
            .added
            .contains(result)
            .then(|| what_if.subject(&Subject { name: result.clone(), ..Subject::default() }).name)
    };
    for CutShort { result, cutoff } in own.caveats.cutoffs {
        whole.caveats.cutoffs.extend(renamed(&result).map(|result| CutShort { result, cutoff }));
    }
    whole
        .caveats
        .estimates
        .extend(own.caveats.estimates.iter().filter_map(|(of, trials)| Some((renamed(of)?, *trials))));
    if layer.added.is_empty() { Placed::Alike } else { Placed::Over }
}
