//! Rows that are kept in this browser under a name.

use super::paste::Pasting;
use crate::browser::{self, LocalStore};
use crate::parts::button::Button;
use crate::reactive::handler;
use crate::session::Session;
use crate::undo::Undo;
use card::RowsForm;
use leptos::prelude::*;
use logic::rows::{self, SavedList};
use logic::session::{Event, RowsEvent};
use logic::store::{LIST, Store};
use logic::undo::Change;

const IS_WAITING: &str = "Use the paste above, or discard it, before you save.";
const IS_FAULTY: &str = "Mend the rows before you save them.";
const REFUSED: &str = "This browser's store is full or blocked. Copy the text above to keep it.";

/// Saves the rows on the form, and offers the lists that fit them.
#[component]
pub fn SavedLists(form: Memo<RowsForm>, pasting: Pasting) -> impl IntoView {
    let session: Session = expect_context();
    let undo: Undo = expect_context();
    let key = move || form.read_untracked().input.clone();
    let lists = move || {
        undo.store_changes.track();
        rows::saved_lists(&LocalStore, &form.read_untracked())
    };
    let name = RwSignal::new(String::new());
    let message = RwSignal::new(None);
    let save = move |name: &str| {
        let list = session.peek(|state| rows::as_a_list(&LocalStore, state, &key(), name, browser::now() as u64));
        let is_kept = match list {
            _ if name.is_empty() => return Some("Give the list a name."),
            _ if pasting.is_waiting() => return Some(IS_WAITING),
            None => return Some(IS_FAULTY),
            Some((saved, None)) => LocalStore.put(&browser::new_key(LIST), &saved),
            Some((saved, Some(namesake))) => {
                undo.write_over(namesake, Some(&saved.write()), Change::loss(format!("Saved over “{name}”.")))
            }
        };
        undo.store_changes.notify();
        (!is_kept).then_some(REFUSED)
    };
    let line = move |list: SavedList| {
        let load = move || session.send(Event::Rows(key(), RowsEvent::Load(list.text.clone())));
        let loss = Change::loss(format!("Deleted “{}”.", list.name));
        let delete = move || {
            undo.write_over(list.key.clone(), None, loss.clone());
            undo.store_changes.notify();
        };
        view! {
            <p class="naming saved-list">
                <span>{list.name}</span>
                <Button label="Load" class="link" on_press=load />
                <Button label="Delete" class="link" on_press=delete />
            </p>
        }
    };
    view! {
        <div class="naming">
            <input
                type="text"
                aria-label="Name of the list"
                placeholder="Name of the list"
                maxlength="60"
                on:input=handler(move |event| name.set(event_target_value(&event)))
            />
            <Button label="Save the list" on_press=move || message.set(save(name.get_untracked().trim())) />
        </div>
        <div class="message" role="status">{move || message.get()}</div>
        {move || lists().into_iter().map(line).collect_view()}
    }
}
