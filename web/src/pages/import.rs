//! A results table from a paste or a file, with a preview of how it was read.

use crate::browser;
use crate::context::Lines;
use crate::parts::button::Button;
use crate::parts::notices::Failure;
use crate::parts::table::TableView;
use crate::parts::tick::Tick;
use leptos::prelude::*;
use logic::import::{Event, Found, Import, Switch};
use messages::Worker;
use sheet::import::{DICE, Repair, in_words};
use study::Study;

/// What the tab remembers the table by.
const TABLE: &str = "table";
const EXAMPLE: &str = "Roll\t1:1\t2:1\t3:1\n1-2\tAR\tNE\tDR\n3-4\tNE\tDR\tDR\n5-6\tDR\tDR\tDE";

/// An [`Import`] in a signal, joined to the reader.
#[derive(Clone, Copy)]
struct Desk {
    import: RwSignal<Import>,
    lines: Lines,
}

impl Desk {
    fn send(self, event: Event) {
        // A reply may come after the page has gone.
        let Some(request) = self.import.try_update(|import| import.hear(event)) else { return };
        browser::remember(TABLE, &self.import.read_untracked().memory());
        browser::set_state(self.import.read_untracked().data_state());
        let line = self.lines.to(Worker::Reader);
        match request {
            Some(request) => line.ask(request, move |reply| self.send(Event::Heard(reply))),
            None => line.abandon(),
        }
    }

    fn open(self, file: Option<web_sys::File>) {
        if let Some(file) = file {
            browser::set_state("working");
            browser::read_file(&file, move |bytes| self.send(Event::Open(bytes)));
        }
    }
}

/// The page for bringing a table.
#[component]
pub fn ImportPage() -> impl IntoView {
    browser::set_title("Paste a results table");
    let import = RwSignal::new(Import::default());
    let desk = Desk { import, lines: expect_context() };
    desk.send(Event::Recall(browser::recall(TABLE).unwrap_or_default()));
    let drop = move |event: web_sys::DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            desk.open(Some(file));
        }
    };
    let failure = Memo::new(move |_| match &*import.read() {
        Import { found: Found::Failed(reason), is_working: false, .. } => Some(reason.clone()),
        _ => None,
    });
    view! {
        <div class="import" on:dragover=|event| event.prevent_default() on:drop=drop>
            <h1>"Paste a results table"</h1>
            <p class="lead">
                "Copy the table from a spreadsheet or a web page, with its headers. "
                "Or drop a CSV, TSV, text, xlsx or ods file here."
            </p>
            <div class="field">
                <label for="pasted">"Your table"</label>
                <textarea
                    id="pasted"
                    rows="8"
                    wrap="off"
                    spellcheck="false"
                    placeholder=EXAMPLE
                    prop:value=move || import.read().text.clone()
                    on:input=move |event| desk.send(Event::Paste(event_target_value(&event)))
                />
            </div>
            <div class="field">
                <label for="file">"Or choose a file"</label>
                <input id="file" type="file" on:change=move |event| desk.open(browser::chosen_file(&event)) />
            </div>
            <div role="status"><SheetChoice desk /><RefusalNotice desk /></div>
            <Failure reason=failure on_retry=move || desk.send(Event::Retry) />
            <Show when=move || import.read().reading().is_some()><Preview desk /></Show>
            <Show when=move || import.read().is_working>
                <div class="work">"Working…"<progress aria-label="Progress" /></div>
            </Show>
        </div>
    }
}

#[component]
fn SheetChoice(desk: Desk) -> impl IntoView {
    let button = move |(name, text): (String, String)| {
        view! { <Button label=name on_press=move || desk.send(Event::Paste(text.clone())) /> }
    };
    view! {
        <Show when=move || { desk.import.read().sheets.len() > 1 }>
            <p class="notice chips">
                "Which sheet holds the table? "
                {move || desk.import.read().sheets.iter().cloned().map(button).collect_view()}
            </p>
        </Show>
    }
}

#[component]
fn RefusalNotice(desk: Desk) -> impl IntoView {
    let offer = move |repair| {
        let label = match repair {
            Repair::ShortRows => "Fill short rows with blank cells",
            Repair::DatesAndTimes => "Turn them back",
        };
        view! { <Button label on_press=move || desk.send(Event::Repair(repair)) /> }
    };
    move || {
        let Found::Refused(refusal) = &desk.import.read().found else { return None };
        let faults = refusal.faults.iter().map(|fault| view! { <p>{fault.clone()}</p> }).collect_view();
        Some(view! { <div class="notice fault">{faults}{refusal.repair.map(offer)}</div> })
    }
}

#[component]
fn Preview(desk: Desk) -> impl IntoView {
    let import = desk.import;
    let notes = move || {
        let notes = import.read().reading().map(|reading| reading.notes.clone()).unwrap_or_default();
        notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()
    };
    let chart_it = move || {
        if let Found::Table(_, source) = &import.read_untracked().found {
            browser::go_to(&Study::of_source(source));
        }
    };
    view! {
        <section class="card">
            <h2>"How it was read"</h2>
            <ul>{notes}</ul>
            <TableView table=Memo::new(move |_| import.read().preview()) title="The table as it was read" />
            <DiceChoice desk />
            <Question desk switch=Switch::RollAcross label="The roll is across the top" />
            <Question desk switch=Switch::DashesAreOdds label="Column headers such as 1-2 are odds, not ranges" />
            <Question desk switch=Switch::KeepSummaries label="Keep the averages and totals as results" />
            <Question desk switch=Switch::KeepCase label="Capitals make a different result" />
            <Question desk switch=Switch::InOrder label="Put the results in order" />
            <Show when=move || import.read().letters.order.is_some()><ResultOrder desk /></Show>
            <Question desk switch=Switch::WithValues label="Give each result a value, on the next page" />
            <p><Button label="Chart this table" class="main" on_press=chart_it /></p>
        </section>
    }
}

#[component]
fn DiceChoice(desk: Desk) -> impl IntoView {
    let option = move |name: &'static str| {
        let is_read = Memo::new(move |_| desk.import.read().reading().is_some_and(|reading| reading.dice == name));
        view! { <option value=name prop:selected=move || is_read.get()>{in_words(name)}</option> }
    };
    view! {
        <div class="field">
            <label for="dice">"Dice rolled"</label>
            <select id="dice" on:change=move |event| desk.send(Event::Dice(event_target_value(&event)))>
                {DICE.iter().map(|(name, ..)| option(name)).collect_view()}
            </select>
        </div>
    }
}

/// A box that is there only where its question arises.
#[component]
fn Question(desk: Desk, switch: Switch, label: &'static str) -> impl IntoView {
    let is_on = Memo::new(move |_| desk.import.read().switch(switch) == Some(true));
    view! {
        <Show when=move || desk.import.read().switch(switch).is_some()>
            <Tick label is_on on_change=move |is_on| desk.send(Event::Switch(switch, is_on)) />
        </Show>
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
                    on:click=move |_| desk.send(Event::Raise(at))
                >
                    "↑"
                </button>
            </li>
        }
    };
    let rows = move || desk.import.read().letters.order.iter().flatten().enumerate().map(row).collect_view();
    view! {
        <p class="faint">"From the mildest to the worst:"</p>
        <ol class="order">{rows}</ol>
    }
}
