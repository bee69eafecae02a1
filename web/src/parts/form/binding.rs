//! What joins a control to its elements.

use crate::browser;
use crate::session::Session;
use card::Control;
use leptos::prelude::*;
use logic::form;
use web_sys::Element;

/// Puts a control's value in its element. It is boxed so that every kind of field shares one copy of the effect.
type Show = Box<dyn Fn(&Element, &Control)>;

/// One control, and the session that it changes.
#[derive(Clone, Copy)]
pub struct Binding {
    /// The control as the worker last gave it.
    pub control: Memo<Control>,
    session: Session,
}

impl Binding {
    /// Binds a control to the session in the context.
    pub fn new(control: Memo<Control>) -> Self {
        Self { control, session: expect_context() }
    }

    /// The id of the element that takes its value.
    pub fn input_id(self) -> String {
        format!("input-{}", self.control.read_untracked().key)
    }

    /// The id of the element that holds its fault and its help.
    pub fn about_id(self) -> String {
        format!("about-{}", self.control.read_untracked().key)
    }

    /// Its label.
    pub fn label(self) -> String {
        self.control.read().label.clone()
    }

    /// What `aria-invalid` says.
    pub fn invalid(self) -> String {
        self.control.read().fault.is_some().to_string()
    }

    /// Whether the what-if on the form gives it another value.
    pub fn is_changed_by_the_what_if(self) -> bool {
        let control = self.control.read();
        control.value != control.usual
            && self.session.peek(|state| state.what_if().is_some_and(|what_if| what_if.get(&control.key).is_some()))
    }

    /// Gives the control this text.
    pub fn type_in(self, text: &str) {
        let event = form::typed(&self.control.read_untracked(), text);
        self.session.send(event);
    }

    /// Shows each value that the worker gives, but never under the fingers of someone who is typing one.
    /// A link that is followed overrules even them.
    pub fn follow(self, element: Box<dyn Fn() -> Option<Element>>, show: Show) {
        let forms = self.session.watch(|state| state.forms);
        Effect::new(move |shown_visit: Option<Option<u64>>| {
            forms.track();
            let control = self.control.get();
            let element = element()?;
            let visit = self.session.peek(|state| state.visits);
            if !browser::has_focus(&element) || shown_visit.flatten() != Some(visit) {
                show(&element, &control);
            }
            Some(visit)
        });
    }
}
