//! A results table from a paste or a file, with a preview of how it was read.

use crate::app::Shell;
use crate::parts::table::table;
use crate::{address, browser, line};
use lang::from_table::Letters;
use leptos::prelude::*;
use messages::{Reply, Request};
use sheet::import::{Choices, DICE, Reading, Refusal, Repair};
use study::Study;

const MOST_LETTERS: usize = 40;

#[derive(Clone, Copy)]
struct Import {
    text: RwSignal<String>,
    sheets: RwSignal<Vec<(String, String)>>,
    choices: RwSignal<Choices>,
    letters: RwSignal<Letters>,
    read: RwSignal<Option<Result<(Reading, String), Refusal>>>,
}

impl Import {
    fn start(self, text: String) {
        self.choices.set(Choices::default());
        self.letters.set(Letters::default());
        self.text.set(text);
    }

    fn open(self, files: Option<web_sys::FileList>) {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        browser::set_state("working");
        line::read_sheets(&file, move |sheets| match sheets {
            _ if self.text.is_disposed() => {}
            Ok(sheets) => {
                self.start(if let [(_, only)] = &sheets[..] { only.clone() } else { String::new() });
                self.sheets.set(sheets);
            }
            Err(reason) => self.read.set(Some(Err(reason.into()))),
        });
    }

    fn reading<T: Clone + Default + PartialEq + Send + Sync + 'static>(self, part: fn(&Reading) -> T) -> Memo<T> {
        Memo::new(move |_| {
            self.read
                .read()
                .as_ref()
                .and_then(|read| read.as_ref().ok())
                .map(|(reading, _)| part(reading))
                .unwrap_or_default()
        })
    }
}

#[inline(never)]
pub fn page() -> AnyView {
    let line = Shell::get().line;
    let import = Import {
        text: RwSignal::default(),
        sheets: RwSignal::default(),
        choices: RwSignal::default(),
        letters: RwSignal::default(),
        read: RwSignal::default(),
    };
    Effect::new(move || {
        let (text, choices, letters) = (import.text.get(), import.choices.get(), import.letters.get());
        if text.trim().is_empty() {
            line.read_value().stop();
            return import.read.set(None);
        }
        browser::set_state("working");
        line.read_value().ask(&Request::ReadTable(text, choices, letters), move |reply| match reply {
            Reply::Table(Ok((_, source))) if source.len() > dice::limits::SOURCE_BYTES => {
                import
                    .read
                    .set(Some(Err(format!("This table is too big for a rule. {}", dice::Limit::SourceSize).into())));
            }
            Reply::Table(read) => import.read.set(Some(read)),
            Reply::Failed(reason) => import.read.set(Some(Err(reason.into()))),
            _ => {}
        });
    });
    Effect::new(move || {
        browser::set_state(if matches!(*import.read.read(), Some(Err(_))) { "error" } else { "ready" })
    });
    let sheets = move || {
        let button = |(name, text): (String, String)| view! { <button type="button" on:click=move |_| import.start(text.clone())>{name}</button> };
        (import.sheets.read().len() > 1).then(|| view! { <p class="notice chips">"Which sheet holds the table? "{import.sheets.get().into_iter().map(button).collect_view()}</p> })
    };
    let refusal = move || {
        let Refusal { faults, repair } = import.read.get()?.err()?;
        let offer = repair.map(|repair| {
            let label = if repair == Repair::ShortRows { "Fill short rows with blank cells" } else { "Turn them back" };
            view! { <button type="button" on:click=move |_| import.choices.write().repairs.push(repair)>{label}</button> }
        });
        Some(
            view! { <div class="notice fault">{faults.into_iter().map(|fault| view! { <p>{fault}</p> }).collect_view()}{offer}</div> },
        )
    };
    let drop = move |event: web_sys::DragEvent| {
        if let Some(files) = event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0) {
            event.prevent_default();
            import.open(Some(files));
        }
    };
    let is_read = Memo::new(move |_| matches!(*import.read.read(), Some(Ok(_))));
    view! {
        <div class="import" on:dragover=|event| event.prevent_default() on:drop=drop>
            <h1>"Paste a results table"</h1>
            <p class="lead">"Copy the table from a spreadsheet or a web page, with its headers. Or drop a CSV, TSV, text, xlsx or ods file here."</p>
            <div class="field">
                <label for="pasted">"Your table"</label>
                <textarea id="pasted" rows="8" wrap="off" spellcheck="false" placeholder="Roll\t1:1\t2:1\t3:1\n1-2\tAR\tNE\tDR\n3-4\tNE\tDR\tDR\n5-6\tDR\tDR\tDE"
                    prop:value=import.text on:input=move |event| import.start(event_target_value(&event)) />
            </div>
            <div class="field">
                <label for="file">"Or choose a file"</label>
                <input id="file" type="file" on:change=move |event| import.open(event_target::<web_sys::HtmlInputElement>(&event).files()) />
            </div>
            <div role="status">{sheets}{refusal}</div>
            {move || is_read.get().then(|| untrack(|| preview(import)))}
        </div>
    }
    .into_any()
}

fn tick(label: &'static str, is_offered: Signal<bool>, is_on: Signal<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    view! { <label class="tick" hidden=move || !is_offered.get()><input type="checkbox" prop:checked=is_on on:change=move |event| set(event_target_checked(&event)) />{label}</label> }.into_any()
}

fn preview(import: Import) -> AnyView {
    let (rows, notes, dice) = (
        import.reading(|reading| reading.grid.rows.clone()),
        import.reading(|reading| reading.notes.clone()),
        import.reading(|reading| reading.dice.clone()),
    );
    let shown = Signal::derive(move || {
        let (head, body) = rows.get().split_first().map(|(head, body)| {
            (head.clone(), body.iter().map(|row| row.iter().map(Into::into).collect()).collect())
        })?;
        Some(present::Table { head, rows: body, ..Default::default() })
    });
    let (flag, choices) = (move |part| Signal::from(import.reading(part)), import.choices);
    let (labels, letters) = (import.reading(|reading| reading.labels.clone()), import.letters);
    let has_letters = Signal::derive(move || (2..=MOST_LETTERS).contains(&labels.read().len()));
    let order = move || {
        let row = |(at, label): (usize, String)| {
            let raise =
                move |_| letters.write().order.iter_mut().for_each(|order| order.swap(at, at.saturating_sub(1)));
            view! { <li>{label.clone()}<button type="button" disabled=at == 0 aria-label=format!("Move {label} up") on:click=raise>"↑"</button></li> }
        };
        letters.get().order.map(|order| view! { <p class="faint">"From the mildest to the worst:"</p><ol class="order">{order.into_iter().enumerate().map(row).collect_view()}</ol> })
    };
    let use_it = move |_| {
        import
            .read
            .get_untracked()
            .into_iter()
            .flatten()
            .for_each(|(_, source)| address::go_to(&Study::of_source(source)))
    };
    view! {
        <section class="card">
            <h2>"How it was read"</h2>
            <ul>{move || notes.get().into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}</ul>
            {table(shown, Signal::derive(|| "The table as it was read".to_string()), false)}
            <div class="field">
                <label for="dice">"Dice rolled"</label>
                <select id="dice" on:change=move |event| choices.write().dice = Some(event_target_value(&event))>
                    {DICE.map(|(name, ..)| view! { <option value=name prop:selected=move || dice.get() == name>{sheet::import::in_words(name)}</option> })}
                </select>
            </div>
            {tick("The roll is across the top", true.into(), flag(|reading| reading.is_roll_across), move |on| choices.write().is_roll_across = Some(on))}
            {tick("Column headers such as 1-2 are odds, not ranges", flag(|reading| reading.dashes_are_odds.is_some()), flag(|reading| reading.dashes_are_odds == Some(true)), move |on| choices.write().dashes_are_odds = Some(on))}
            {tick("Keep the averages and totals as results", flag(|reading| reading.has_summaries), Signal::derive(move || choices.read().keeps_summaries), move |on| choices.write().keeps_summaries = on)}
            {tick("Capitals make a different result", flag(|reading| reading.has_mixed_case), Signal::derive(move || choices.read().keeps_case), move |on| {
                letters.write().order = None;
                choices.write().keeps_case = on;
            })}
            {tick("Put the results in order", has_letters, Signal::derive(move || letters.read().order.is_some()), move |on| letters.write().order = on.then(|| labels.get_untracked()))}
            {order}
            {tick("Give each result a value, on the next page", has_letters, Signal::derive(move || letters.read().have_values), move |on| letters.write().have_values = on)}
            <p><button type="button" class="main" on:click=use_it>"Chart this table"</button></p>
        </section>
    }
    .into_any()
}
