//! Text in another notation. The study holds its translation, so links, saves and what-ifs need know nothing of it,
//! while the box goes on showing what was typed.

use super::event::{Order, Ticket};
use super::state::{Edited, Showing, State};
use super::translated::Foreign;
use super::work;
use crate::messages::{Request, Worker};
use dialects::{Meaning, Reading, Translation};
use lang::{Fault, Span};
use study::Rule;

impl State {
    fn present_foreign(&self) -> Option<&Foreign> {
        Some(&self.foreign).filter(|foreign| self.chosen.is_none() && foreign.source() == self.study.source())
    }

    /// The translation that the results are of, if the user typed in another notation.
    pub fn translation(&self) -> Option<&Translation> {
        self.present_foreign()?.taken.as_ref()
    }

    /// The same, or the last one while newer text is read, so that the page does not jump at each key.
    pub fn latest_translation(&self) -> Option<&Translation> {
        self.translation().or(self.foreign.taken.as_ref().filter(|_| !self.are_faults_fresh && self.chosen.is_none()))
    }

    /// Each meaning that the text may have, where there is a doubt.
    pub fn meanings(&self) -> &[Meaning] {
        self.present_foreign().map_or(&[], |foreign| &foreign.meanings)
    }

    /// Text in our own language stays in the study, so the answer for all its meanings comes from a rule apart.
    pub(super) fn meanings_side_by_side(&self) -> Option<String> {
        self.foreign.side_by_side.clone().filter(|_| self.foreign.typed == self.study.source())
    }

    /// The text in the editor.
    pub fn typed_text(&self) -> String {
        self.translation().map_or_else(|| self.shown_study().text(), |_| self.foreign.typed.clone())
    }

    /// A fault with its place in [`Self::typed_text`].
    pub fn as_typed(&self, fault: &Fault) -> Fault {
        match self.translation() {
            Some(translation) => translation.as_typed(fault),
            None => Fault { span: self.shown_study().place_in_text(fault.span), ..fault.clone() },
        }
    }
}

/// To put the translation itself in the box is to go on in our language.
pub fn on_edit(state: &mut State, text: &str) {
    if state.foreign.source() == text {
        state.foreign = Foreign::default();
    }
}

fn ask(state: &State) -> Order {
    Order::Ask(Ticket { worker: Worker::Dialects, round: state.round }, Request::Translate(state.study.text()))
}

/// Our language cannot read the text.
pub fn on_broken(state: &mut State, fault: Fault) -> Vec<Order> {
    if state.translation().is_none() && dialects::may_be_foreign(state.study.source()) {
        state.foreign.held = Some(fault);
        return vec![ask(state)];
    }
    work::broken(state, fault);
    Vec::new()
}

/// Our language has read the text. The results do not wait for any other meaning.
pub fn on_opened(state: &mut State) -> Option<Order> {
    state.foreign.held = None;
    let is_new = matches!(state.study.rule, Rule::Source(_)) && state.foreign.source() != state.study.source();
    if is_new {
        state.foreign = Foreign::default();
    }
    (is_new && state.showing != Showing::Embed && dialects::may_have_another_meaning(state.study.source()))
        .then(|| ask(state))
}

/// The dialects could not be loaded, so our own fault is shown, with the reason why nothing else was tried.
pub fn on_failure(state: &mut State, reason: String) -> Vec<Order> {
    if let Some(fault) = std::mem::take(&mut state.foreign).held {
        work::broken(state, fault);
        state.faults.push(Fault::warning(Span::default(), reason));
    }
    Vec::new()
}

/// The dialects have answered.
pub fn on_read(state: &mut State, reading: Reading) -> Vec<Order> {
    let held = state.foreign.held.take();
    let Reading { taken, meanings, side_by_side, .. } = reading;
    state.foreign = Foreign { typed: state.study.source().into(), meanings, side_by_side, ..Foreign::default() };
    match (taken, held) {
        (Some(Ok(translation)), _) => {
            state.study.with_texts_following(|study| study.set_text(translation.source.clone()));
            state.foreign.taken = Some(translation);
            // A link that was followed is left as it is until something is changed.
            let record = state.edited.as_ref().map(|_| Order::Record(state.study.clone(), Edited::Source));
            return record.into_iter().chain(work::begin(state)).collect();
        }
        (Some(Err(fault)), _) | (None, Some(fault)) => work::broken(state, fault),
        (None, None) if state.foreign.side_by_side.is_some() => return work::begin(state),
        (None, None) => {}
    }
    Vec::new()
}
