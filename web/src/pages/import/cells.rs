//! The parts of a table's cells: whose they are, what the flags are called, and what the letters are worth.

use super::desk::Desk;
use super::question::Question;
use crate::parts::table::TableView;
use crate::reactive::{handler, memo};
use leptos::prelude::*;
use logic::import::{Event, Switch};
use sheet::split::Shape;

const SHAPES: [(Shape, &str); 3] = [
    (Shape::Whole, "One result"),
    (Shape::OneSide, "A number, perhaps with flags, such as 2*"),
    (Shape::TwoSides, "Losses for each side, such as 1/2R"),
];

#[component]
pub fn Cells(desk: Desk) -> impl IntoView {
    let split = memo(move || desk.import.read().split().cloned().unwrap_or_default());
    let option = move |(at, (shape, label)): (usize, (Shape, &'static str))| {
        let is_hidden = move || !split.read().shapes.contains(&shape);
        let is_chosen = move || split.read().shape == shape;
        view! { <option value=at.to_string() hidden=is_hidden disabled=is_hidden prop:selected=is_chosen>{label}</option> }
    };
    let choose = move |event| {
        if let Some((shape, _)) = event_target_value(&event).parse().ok().and_then(|at: usize| SHAPES.get(at)) {
            desk.send(Event::Shape(*shape));
        }
    };
    let faults = move || {
        let faults = desk.import.read().charted().map(|charted| charted.faults.clone()).unwrap_or_default();
        faults.into_iter().map(|fault| view! { <p class="notice fault">{fault}</p> }).collect_view()
    };
    // Only a change of the codes themselves draws the boxes anew, so typing keeps its focus.
    let codes = memo(move || {
        let mut codes = Vec::new();
        for side in &split.read().sides {
            let whose = side.party.as_ref().map(|party| format!("the {}'s ", party.to_lowercase())).unwrap_or_default();
            let worth = |text| format!("What {whose}“{text}” is worth");
            codes.extend(side.letters.iter().map(|letter| (false, letter.key.clone(), worth(&letter.text))));
            let name = |text| format!("Name for {whose}“{text}”");
            codes.extend(side.flags.iter().map(|flag| (true, flag.key.clone(), name(&flag.text))));
        }
        codes
    });
    let meaning = move |(at, (is_a_flag, key, label))| view! { <Meaning desk at is_a_flag key label /> };
    view! {
        <div class="field" hidden=move || split.read().shapes.len() < 2>
            <label for="cells">"Each cell holds"</label>
            <select id="cells" on:change=handler(choose)>{SHAPES.into_iter().enumerate().map(option).collect_view()}</select>
        </div>
        <TableView table=memo(move || desk.import.read().parts()) title="How the cells are split" />
        <Question desk switch=Switch::Swapped label="Swap the attacker and the defender" />
        {move || codes.get().into_iter().enumerate().map(meaning).collect_view()}
        <div role="status">{faults}</div>
    }
}

/// A box for a flag's name, or a letter's worth.
#[component]
fn Meaning(desk: Desk, at: usize, is_a_flag: bool, key: String, label: String) -> impl IntoView {
    let import = desk.import.read_untracked();
    let meanings = &import.answers.meanings;
    let typed = if is_a_flag { &meanings.names } else { &meanings.worths }.get(&key).cloned().unwrap_or_default();
    let mut flags = import.split().into_iter().flat_map(|split| &split.sides).flat_map(|side| &side.flags);
    let usual = flags.find(|flag| is_a_flag && flag.key == key).map(|flag| flag.meaning.clone());
    let say = if is_a_flag { Event::Name } else { Event::Worth };
    view! {
        <div class="field">
            <label for=format!("meaning-{at}")>{label}</label>
            <input
                id=format!("meaning-{at}")
                type="text"
                autocomplete="off"
                inputmode=(!is_a_flag).then_some("decimal")
                placeholder=usual
                prop:value=typed
                on:input=handler(move |event| desk.send(say(key.clone(), event_target_value(&event))))
            />
        </div>
    }
}
