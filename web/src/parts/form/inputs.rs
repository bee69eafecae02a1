//! A mechanic's inputs, in their groups.

use super::field::{Fields, Group};
use crate::browser;
use crate::parts::button::Button;
use crate::parts::keyed::Keyed;
use crate::parts::undo::UndoButton;
use crate::reactive::Shown;
use crate::session::Session;
use crate::undo::Undo;
use card::FormGroup;
use leptos::either::Either;
use leptos::prelude::*;
use logic::form;
use logic::item_id::ItemId;
use logic::session::{Event, State};
use logic::undo::Way;

fn groups(state: &State) -> &[FormGroup] {
    state.page.as_ref().map_or(&[], |page| &page.form)
}

/// The rule's own inputs, and then those that every page has.
#[component]
pub fn Inputs() -> impl IntoView {
    let session: Session = expect_context();
    let undo: Undo = expect_context();
    view! {
        <Keyed each=move || session.with(|state| form::group_keys(groups(state))) let:key><InputGroup key /></Keyed>
        <div class="general">
            <Fields controls=session.watch(|state| form::general_controls(&state.study, state.has_quick_figures())) />
            <div class="buttons small">
                <Shown when=move || undo.can_go(Way::Back)><UndoButton /></Shown>
                <Shown when=move || session.with(|state| state.chosen.is_none() && form::has_changed_inputs(&state.study))>
                    <Button label="Reset the inputs" class="link" on_press=move || session.send(Event::ResetInputs) />
                </Shown>
            </div>
        </div>
    }
}

#[component]
fn InputGroup(key: ItemId) -> impl IntoView {
    let session: Session = expect_context();
    let heading = key.name.clone();
    let starts_open = session.peek(|state| form::starts_open(groups(state), &key, browser::is_wide()));
    let controls = session.watch(move |state| form::controls_of(groups(state), &key));
    if heading.is_empty() {
        Either::Left(view! { <Fields controls /> })
    } else {
        Either::Right(view! { <Group heading controls starts_open /> })
    }
}
