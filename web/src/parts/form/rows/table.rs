//! Rows as a table.

use super::lines::{folds, inner_rows};
use super::list::List;
use crate::parts::form::binding::Binding;
use crate::parts::form::choice::OneOf;
use crate::parts::form::text::TextInput;
use crate::parts::keyed::Keyed;
use crate::parts::what_ifs::Changes;
use crate::reactive::{Shown, handler, memo};
use card::{Control, FieldForm, Widget};
use leptos::prelude::*;
use logic::item_id::ItemId;
use logic::rows;
use study::Key;

/// More columns than this have room only if their headings stand on end.
const MOST_LEVEL_HEADINGS: usize = 14;

#[component]
pub fn RowTable(list: List) -> impl IntoView {
    let fields = memo(move || rows::columns(&list.form.read()));
    move || {
        let head = |field: &FieldForm| view! { <th scope="col" style=format!("--letters: {}", field.letters)><span>{field.label.clone()}</span></th> };
        let heads = fields.read().iter().map(head).collect_view();
        view! {
            <div class="scroller">
                <table class="rows" class:crowded={fields.read().len() > MOST_LEVEL_HEADINGS}>
                    <thead><tr>{heads}<td /></tr></thead>
                    <Keyed each=move || list.keys() let:key><Row list row=key.number /></Keyed>
                </table>
            </div>
        }
    }
}

#[component]
fn Row(list: List, row: usize) -> impl IntoView {
    let keys: Vec<Key> = rows::columns(&list.form.read_untracked())
        .iter()
        .map(|field| Key::of_field(&list.input(), row, &field.name))
        .collect();
    let span = (keys.len() + 1).to_string();
    let page = list.session.page();
    let controls =
        memo(move || page.with(|_| list.session.peek(|state| rows::all_controls(state, &list.input(), row))));
    let cells = keys.iter().cloned().map(|key| view! { <Cell controls key /> }).collect_view();
    let columns = StoredValue::new(keys.clone());
    let changes = keys.into_iter().map(|input| view! { <Changes input /> }).collect_view();
    let fault = list.session.watch(move |state| rows::fault(state, &list.input(), row));
    let is_open = move || list.open.get() == Some(row);
    let name = move || format!("More for {}", list.form.read().lines.get(row).map_or("", String::as_str));
    let help = move || {
        let line = |control: &Control| Some(format!("{}: {}", control.label, control.help.as_ref()?));
        let controls = controls.read();
        let in_columns = controls.iter().filter(|control| columns.read_value().contains(&control.key));
        in_columns.filter_map(line).map(|line| view! { <div class="help">{line}</div> }).collect_view()
    };
    let beyond = list.session.watch(move |state| rows::beyond_the_columns(state, &list.input(), row));
    view! {
        <tbody>
            <tr>
                {cells}
                <td>
                    <button type="button" class="row-menu" aria-label=name aria-expanded=move || is_open().to_string() on:click=handler(move |_| list.toggle(row))>
                        "⋯"
                    </button>
                </td>
            </tr>
            <tr class="under">
                <td colspan=span>
                    <div class="message" role="status">{move || fault.get()}</div>
                    {changes}
                    <button type="button" class="link beyond" hidden=move || beyond.read().is_empty() on:click=handler(move |_| list.toggle(row))>
                        {move || beyond.get()}
                    </button>
                    <Shown when=is_open><div class="opened">{folds(list, row)}{list.buttons(row)}{inner_rows(list, row)}{help}</div></Shown>
                </td>
            </tr>
        </tbody>
    }
}

/// It is empty while its field does not apply to its row.
#[component]
fn Cell(controls: Memo<Vec<Control>>, key: Key) -> impl IntoView {
    let key = StoredValue::new(key);
    let own = move || controls.read().iter().find(|control| control.key == *key.read_value()).cloned();
    let kinds = move || {
        own().map(|control| ItemId { name: String::new(), number: control.widget.kind() }).into_iter().collect()
    };
    let follow =
        move || Memo::new(move |last: Option<&Control>| own().or_else(|| last.cloned()).expect("it was listed"));
    view! { <td><Keyed each=kinds let:_kind><Entry binding=Binding::new(follow()) /></Keyed></td> }
}

#[component]
fn Entry(binding: Binding) -> impl IntoView {
    let control = binding.control;
    let entry = match control.read_untracked().widget {
        Widget::Tick => {
            let change = move |event| binding.type_in(&event_target_checked(&event).to_string());
            view! { <input type="checkbox" id=binding.input_id() prop:checked=move || control.read().value == "true" on:change=handler(change) /> }.into_any()
        }
        Widget::One(_) => view! { <OneOf binding /> }.into_any(),
        _ => view! { <TextInput binding mode="text" /> }.into_any(),
    };
    view! {
        <div class:changed=move || binding.is_changed_by_the_what_if() title=move || control.read().help.clone()>
            <label class="unseen" for=binding.input_id()>{move || binding.label()}</label>
            {entry}
            <span id=binding.about_id() hidden>{move || control.read().fault.clone().or(control.read().help.clone())}</span>
        </div>
    }
}
