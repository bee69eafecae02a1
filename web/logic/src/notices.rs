//! Faults and warnings as the page shows them, with the ways out that it offers.

use crate::session::{State, Status, View};
use lang::{Fault, Fix};
use study::{Key, Rule, Study};

const MOST_SHOWN: usize = 5;

/// A fault or a warning, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What is wrong.
    pub fault: Fault,
    /// The line of the rule's text where it is, counted from 1.
    pub line: Option<usize>,
    /// Whether a simulation may get round it.
    pub offers_an_estimate: bool,
}

impl Notice {
    fn new(fault: &Fault, study: &Study, state: &State) -> Self {
        let (text, mut fault, place) = match state.translation().map(|translation| translation.as_typed(fault)) {
            Some(fault) => (state.typed_text(), fault.clone(), fault.span),
            None => (study.text(), fault.clone(), study.place_in_text(fault.span)),
        };
        let before = text.get(..place.start as usize).filter(|_| fault.is_placed());
        let is_estimating = study.get(Key::ESTIMATE).is_some();
        // A study that does not open has nothing to simulate.
        let may_help = fault.allows_an_estimate() && !matches!(state.status, Status::Broken(_));
        fault.fix.take_if(|fix| study.source().get(fix.span.range()).is_none());
        Self {
            fault,
            line: before.map(|before| 1 + before.matches('\n').count()),
            offers_an_estimate: may_help && !is_estimating,
        }
    }
}

/// The rule's faults, but for warnings about the wording of a translation, which the user did not write.
pub fn worth_telling(state: &State) -> impl Iterator<Item = &Fault> {
    state.faults.iter().filter(|fault| !(fault.is_warning() && fault.is_placed() && state.translation().is_some()))
}

/// The first few faults of the text, and the first few of the settings, so that neither crowds the other out.
pub fn of_page(state: &State) -> Vec<Notice> {
    let mut notices = Vec::new();
    for placed in [true, false] {
        for fault in worth_telling(state).filter(|fault| fault.is_placed() == placed).take(MOST_SHOWN) {
            notices.push(Notice::new(fault, &state.shown_study(), state));
        }
    }
    notices
}

/// What kept a view from being worked out.
pub fn of_view(state: &State, view: &View) -> Option<Notice> {
    let mut notice = Notice::new(view.card.fault.as_ref()?, &state.study, state);
    // A view's fault is the original's, and a fix would be made in the what-if's text.
    notice.fault.fix.take_if(|_| state.chosen.is_some());
    Some(notice)
}

/// The one thing most worth saying, where there is room for only one.
pub fn foremost(state: &State) -> Option<Notice> {
    let of_the_view = match state.status {
        Status::Ready => state.views.first().and_then(|view| of_view(state, view)),
        Status::Broken(_) => None,
        _ => return None,
    };
    of_the_view.or_else(|| of_page(state).into_iter().next())
}

/// The rule's text with a fix made. `None` while newer text is worked out, since the fix's place may be out of date.
pub fn fixed(state: &State, fix: &Fix) -> Option<String> {
    let study = state.shown_study();
    let source = study.source();
    let before = source.get(..fix.span.start as usize)?;
    let after = source.get(fix.span.end as usize..)?;
    let fixed = Study { rule: Rule::Source([before, &fix.text, after].concat()), ..study.clone() };
    state.are_faults_fresh.then(|| fixed.text())
}

/// What to say of the results, where a fault has left them out of date or missing.
pub fn about_the_results(state: &State) -> Option<String> {
    const DIMMED: &str = "The dimmed results are the last good ones.";
    match state.status {
        Status::BadInput => {
            let input = state.page.as_ref()?.controls().find(|control| control.fault.is_some())?;
            let sequel = if state.views.is_empty() { "Mend it to see the results." } else { DIMMED };
            Some(format!("“{}” cannot be read. {sequel}", input.label))
        }
        Status::Broken(_) if !state.views.is_empty() => Some(DIMMED.into()),
        _ => None,
    }
}
