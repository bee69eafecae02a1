//! Controls with their labels, faults and help.

use super::binding::Binding;
use super::choice::{ButtonRow, OneOf, OtherRule, SeveralOf};
use super::fold::Fold;
use super::grid::TableGrid;
use super::number::Stepper;
use super::rows::RowList;
use super::text::{TextArea, TextInput};
use crate::parts::keyed::Keyed;
use crate::parts::on_demand::{Piece, on_demand, piece};
use crate::parts::tick::Tick;
use crate::parts::what_ifs::Changes;
use crate::session::Session;
use card::{Control, Widget};
use leptos::either::EitherOf10;
use leptos::prelude::*;
use logic::item_id::ItemId;
use study::Key;
use wasm_split_helpers::wasm_split;

/// A field for each control. It keeps its elements for as long as its key and its kind of widget stay.
#[component]
pub fn Fields(controls: Memo<Vec<Control>>) -> impl IntoView {
    let id = |control: &Control| ItemId { name: control.key.to_string(), number: control.widget.kind() };
    let keys = move || controls.read().iter().map(id).collect();
    let follow = move |key: Key| {
        // A field outlives its control by a moment, and shows the last one until it goes.
        Memo::new(move |last: Option<&Control>| {
            controls.read().iter().find(|control| control.key == key).or(last).expect("it was listed").clone()
        })
    };
    view! { <Keyed each=keys let:key><Field control=follow(key.name.into()) /></Keyed> }
}

/// The same, under a heading that folds them away.
#[component]
pub fn Group(
    #[prop(into)] heading: String,
    controls: Memo<Vec<Control>>,
    #[prop(optional)] starts_open: bool,
) -> impl IntoView {
    view! { <Fold heading controls starts_open fields /> }
}

fn fields(controls: Memo<Vec<Control>>) -> AnyView {
    view! { <Fields controls /> }.into_any()
}

#[component]
fn Field(control: Memo<Control>) -> impl IntoView {
    let binding = Binding::new(control);
    let widget = control.get_untracked().widget;
    let is_rows = expect_context::<Session>()
        .peek(|state| matches!(&control.read_untracked().key, Key::Input(input) if state.rows_of(input).is_some()));
    let is_wide = matches!(widget, Widget::Several(_) | Widget::List | Widget::Table(_) | Widget::Rule);
    let inside = match widget {
        Widget::Number { .. } => EitherOf10::A(view! { <Label binding /><Stepper binding /> }),
        Widget::Tick => EitherOf10::B(view! { <YesOrNo binding /> }),
        Widget::One(_) if logic::form::buttons(&control.read_untracked()) > 1 => {
            EitherOf10::I(view! { <Legend binding><ButtonRow binding /></Legend> })
        }
        Widget::One(_) => EitherOf10::C(view! { <Label binding /><OneOf binding /> }),
        Widget::Several(_) => EitherOf10::D(view! { <Legend binding><SeveralOf binding /></Legend> }),
        Widget::Text => EitherOf10::E(view! { <Label binding /><TextInput binding mode="text" /> }),
        Widget::List => EitherOf10::F(view! { <Label binding /><TextArea binding /> }),
        Widget::Table(_) if is_rows => {
            EitherOf10::J(view! { <Legend binding>{on_demand(move || row_list(binding))}</Legend> }.into_any())
        }
        Widget::Table(_) => EitherOf10::G(view! { <Legend binding>{on_demand(move || table_grid(binding))}</Legend> }),
        Widget::Rule => EitherOf10::H(view! { <Label binding />{on_demand(move || other_rule(binding))} }),
    };
    view! {
        <div class=if is_wide { "field wide" } else { "field" }>
            {inside}
            <div id=binding.about_id()>
                <Changes input=control.read_untracked().key.clone() />
                <div class="message" role="status">{move || control.read().fault.clone()}</div>
                <div class="help">{move || control.read().help.clone()}</div>
            </div>
        </div>
    }
}

#[component]
fn Label(binding: Binding) -> impl IntoView {
    view! { <label for=binding.input_id()>{move || binding.label()}</label> }
}

/// The label of a control that has several elements.
#[component]
fn Legend(binding: Binding, children: Children) -> impl IntoView {
    view! {
        <fieldset aria-describedby=binding.about_id()>
            <legend>{move || binding.label()}</legend>
            {children()}
        </fieldset>
    }
}

#[component]
fn YesOrNo(binding: Binding) -> impl IntoView {
    view! {
        <Tick
            label=Signal::derive(move || binding.label())
            is_on=Signal::derive(move || binding.control.read().value == "true")
            on_change=move |is_on: bool| binding.type_in(&is_on.to_string())
        />
    }
}

#[wasm_split(cells, fallible)]
fn table_grid(binding: Binding) -> Piece {
    piece(move || view! { <TableGrid binding /> })
}

#[wasm_split(editing, fallible)]
fn other_rule(binding: Binding) -> Piece {
    piece(move || view! { <OtherRule binding /> })
}

#[wasm_split(rows, fallible)]
fn row_list(binding: Binding) -> Piece {
    piece(move || view! { <RowList binding fields /> })
}
