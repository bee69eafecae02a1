//! The box that rows are pasted into, and the preview in which their columns are matched to fields.

use super::binding::Binding;
use crate::browser;
use crate::context::Shell;
use crate::parts::button::Button;
use crate::parts::keyed::{Keyed, places};
use crate::parts::tick::Tick;
use crate::reactive::{Shown, effect, handler, memo};
use crate::session::Session;
use crate::undo::Undo;
use card::RowsForm;
use lang::Column;
use leptos::prelude::*;
use logic::paste::Paste;
use logic::session::{Event, RowsEvent, State};
use logic::undo::Change;
use study::Key;

const LEFT_OUT: &str = "none";

/// What is in the box of one input. Until it is used it stays here as typed, and the rows are left as they were.
#[derive(Clone, Copy)]
pub struct Pasting {
    binding: Binding,
    session: Session,
    undo: Undo,
    form: Memo<RowsForm>,
    /// What the tab remembers a waiting paste by.
    memory: StoredValue<Option<String>>,
    paste: RwSignal<Option<Held>>,
}

#[derive(Clone)]
struct Held {
    paste: Paste,
    /// The text that it gave the rows, once it has been used.
    used: Option<String>,
}

/// What the tab remembers a waiting paste for these rows by. An embed touches no storage.
pub fn memory(session: Session, form: &RowsForm) -> Option<String> {
    use_context().map(|_: Shell| format!("paste.{}.{}", session.peek(State::title), form.input))
}

impl Pasting {
    /// It takes up any paste that was waiting when the page was left or reloaded.
    pub fn new(binding: Binding, form: Memo<RowsForm>) -> Self {
        let (session, undo): (Session, Undo) = (expect_context(), expect_context());
        let memory = StoredValue::new(memory(session, &form.read_untracked()));
        let pasting = Self { binding, session, undo, form, memory, paste: RwSignal::new(None) };
        pasting.recall();
        effect(move || {
            undo.store_changes.track();
            pasting.recall();
        });
        pasting
    }

    fn waiting_text(self) -> String {
        if let Some(Held { paste, used: None }) = &*self.paste.read_untracked() {
            paste.text.clone()
        } else {
            String::new()
        }
    }

    fn recall(self) {
        let kept = self.memory.get_value().and_then(|memory| browser::recall(&memory));
        if let Some(text) = kept.filter(|text| *text != self.waiting_text()) {
            self.paste.set(
                (!text.is_empty()).then(|| Held { paste: Paste::read(&self.form.read_untracked(), &text), used: None }),
            );
        }
    }

    fn set(self, paste: Option<Held>) {
        self.paste.set(paste);
        if let Some(memory) = self.memory.get_value() {
            browser::remember(&memory, &self.waiting_text());
        }
    }

    fn input(self) -> String {
        self.form.read_untracked().input.clone()
    }

    /// Whether there is a paste that has not been used.
    pub fn is_waiting(self) -> bool {
        matches!(*self.paste.read(), Some(Held { used: None, .. }))
    }

    /// The paste, unless the rows have been changed since it was used.
    fn present(self) -> Option<Paste> {
        let Held { paste, used } = self.paste.get()?;
        let key = self.input();
        let is_as_used = |used: String| {
            let study = self.session.with(|state| state.shown_study());
            let own = study.settings.iter().filter(|(other, _)| other.is_of(&key));
            own.map(|(_, text)| text).eq([&used])
        };
        used.is_none_or(is_as_used).then_some(paste)
    }

    /// The text in the box.
    fn text(self) -> String {
        self.present().map_or_else(|| self.binding.control.read().value.clone(), |paste| paste.text)
    }

    fn type_in(self, text: &str) {
        let paste = Paste::read(&self.form.read_untracked(), text);
        let is_typing = untrack(|| !self.is_waiting() && paste.is_typed_into(&self.text()));
        if paste.is_clear { self.put_to_use(paste, is_typing) } else { self.set(Some(Held { paste, used: None })) }
    }

    fn put_to_use(self, paste: Paste, is_typing: bool) {
        let Ok(text) = paste.rows(&self.form.read_untracked()) else { return };
        self.set(Some(Held { paste, used: Some(text.clone()) }));
        self.session.send(match is_typing {
            true => Event::Set(Key::Input(self.input()), Some(text)),
            false => Event::Rows(self.input(), RowsEvent::Load(text)),
        });
    }

    fn change(self, change: impl FnOnce(&mut Paste)) {
        if let Some(Held { mut paste, .. }) = self.paste.get_untracked() {
            change(&mut paste);
            self.set(Some(Held { paste, used: None }));
        }
    }

    /// Undo goes by the tab's memory, since this box may have been made afresh by then.
    fn discard(self) {
        let (text, undo) = (self.waiting_text(), self.undo);
        self.set(None);
        let Some(memory) = self.memory.get_value() else { return };
        undo.note(Change::loss("The paste was discarded."), text, move |text| {
            let now = browser::recall(&memory)?;
            browser::remember(&memory, text);
            undo.store_changes.notify();
            Some(now)
        });
    }
}

/// The rows as text, and how any paste was read.
#[component]
pub fn PasteBox(pasting: Pasting) -> impl IntoView {
    let binding = pasting.binding;
    let paste = memo(move || pasting.present());
    let text = memo(move || pasting.text());
    let explained = memo(move || paste.get().filter(|paste| !paste.is_plain).unwrap_or_default());
    view! {
        <div class="unwrapped">
            <label class="help" for=binding.input_id()>
                "The rows as text. Paste over it from a spreadsheet or a datasheet."
            </label>
            <textarea
                id=binding.input_id()
                rows="5"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby=binding.about_id()
                aria-invalid=move || binding.invalid()
                prop:value=move || text.get()
                on:input=handler(move |event| pasting.type_in(&event_target_value(&event)))
            />
        </div>
        <Shown when=move || paste.read().as_ref().is_some_and(|paste| !paste.is_plain)>
            <Preview pasting paste=explained />
        </Shown>
    }
}

#[component]
fn Preview(pasting: Pasting, paste: Memo<Paste>) -> impl IntoView {
    let form = pasting.form;
    let problem = memo(move || paste.read().rows(&form.read()).err());
    let remarks = move || paste.read().remarks(&form.read()).join(" ");
    view! {
        <section class="pasted" aria-label="How the paste was read">
            <strong>{move || if pasting.is_waiting() { "Not used yet. The figures are for the rows above." } else { "How it was read" }}</strong>
            <Keyed each=move || places(paste.read().columns.len()) let:key><ColumnChoice pasting paste at=key.number /></Keyed>
            <Keyed each=move || places(paste.read().lines.len()) let:key><Line pasting paste at=key.number /></Keyed>
            <p class="help">{remarks}</p>
            <div class="message" role="status">{move || problem.get()}</div>
            <Shown when=move || pasting.is_waiting()>
                <p class="buttons small">
                    <button type="button" class="main" disabled=move || problem.read().is_some() on:click=handler(move |_| pasting.put_to_use(paste.get_untracked(), false))>
                        "Use these rows"
                    </button>
                    <Button label="Discard" on_press=move || pasting.discard() />
                </p>
            </Shown>
        </section>
    }
}

/// One column, by its header and its first cells, and the field that it is for.
#[component]
fn ColumnChoice(pasting: Pasting, paste: Memo<Paste>, at: usize) -> impl IntoView {
    let chosen = move || match paste.read().columns.get(at).map(|own| own.purpose) {
        Some(Column::Field(field)) => field.to_string(),
        Some(Column::Ignored) => LEFT_OUT.into(),
        _ => String::new(),
    };
    let choose = move |event| {
        let column = match event_target_value(&event).as_str() {
            "" => Column::Unknown,
            value => value.parse().map_or(Column::Ignored, Column::Field),
        };
        pasting.change(|paste| paste.choose(at, column));
    };
    let others = [(String::new(), "Choose…".to_string()), (LEFT_OUT.into(), "Leave it out".into())];
    let fields =
        pasting.form.get_untracked().fields.into_iter().enumerate().map(|(at, field)| (at.to_string(), field.label));
    let option = move |(value, label): (String, String)| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || chosen() == own>{label}</option> }
    };
    view! {
        <label class="column">
            <span>{move || paste.read().sample(at)}</span>
            <select on:change=handler(choose)>{others.into_iter().chain(fields).map(option).collect_view()}</select>
        </label>
    }
}

/// One line, and whether it is to be a row.
#[component]
fn Line(pasting: Pasting, paste: Memo<Paste>, at: usize) -> impl IntoView {
    let on_change = move |is_on: bool| pasting.change(|paste| paste.lines[at].is_a_row = is_on);
    let is_on = Signal::derive(move || paste.read().lines.get(at).is_some_and(|line| line.is_a_row));
    view! { <Tick label=Signal::derive(move || paste.read().line(at)) is_on on_change /> }
}
