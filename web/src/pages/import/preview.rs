//! How a table was read, with the questions that it raises.

use super::cells::Cells;
use super::desk::Desk;
use super::question::Question;
use crate::address;
use crate::parts::button::Button;
use crate::parts::table::TableView;
use crate::reactive::{Shown, handler, memo};
use leptos::prelude::*;
use logic::import::{Event, Switch};
use study::Study;

#[component]
pub fn Preview(desk: Desk) -> impl IntoView {
    let import = desk.import;
    let notes = move || {
        let notes = import.read().charted().map(|charted| charted.notes.clone()).unwrap_or_default();
        notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()
    };
    let chart_it = move || {
        let study = import.read_untracked().source().map(Study::of_source);
        if let Some(study) = study {
            address::go_to_as_a_draft(&study);
        }
    };
    view! {
        <section class="card">
            <h2>"How it was read"</h2>
            <ul>{notes}</ul>
            <TableView table=memo(move || import.read().preview()) title="The table as it was read" />
            <Question desk switch=Switch::RollAcross label="The roll is across the top" />
            <Question desk switch=Switch::DashesAreOdds label="Column headers such as 1-2 are odds, not ranges" />
            <Question desk switch=Switch::KeepSummaries label="Keep the averages and totals as results" />
            <Question desk switch=Switch::KeepCase label="Capitals make a different result" />
            <Cells desk />
            <Question desk switch=Switch::InOrder label="Put the results in order" />
            <Shown when=move || import.read().order().is_some()><ResultOrder desk /></Shown>
            <Question desk switch=Switch::WithValues label="Give each result a value, on the next page" />
            <Shown
                when=move || import.read().question().is_none()
                fallback=|| view! { <p class="notice">"To chart this table, first answer the question above it."</p> }
            >
                <p><Button label="Chart this table" class="main" on_press=chart_it /></p>
            </Shown>
        </section>
    }
}

#[component]
fn ResultOrder(desk: Desk) -> impl IntoView {
    let row = move |(at, label): (usize, &String)| {
        view! {
            <li>
                {label.clone()}
                <button
                    type="button"
                    disabled={at == 0}
                    aria-label=format!("Move {label} up")
                    on:click=handler(move |_| desk.send(Event::Raise(at)))
                >
                    "↑"
                </button>
            </li>
        }
    };
    let rows = move || desk.import.read().order().iter().flatten().enumerate().map(row).collect_view();
    view! {
        <p class="faint">"From the mildest to the worst:"</p>
        <ol class="order">{rows}</ol>
    }
}
