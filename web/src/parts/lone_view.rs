//! One view away from its page, as an embed or a post shows it.

use super::button::Button;
use super::chart::ChartView;
use super::notices::Failure;
use super::sections::Sections;
use super::table::TableView;
use super::text::Paragraphs;
use crate::reactive::{Shown, memo};
use crate::session::Session;
use card::{Card, Origin};
use leptos::prelude::*;
use logic::embed::{self, Part, Problem};
use logic::session::Event;
use std::sync::Arc;

/// What the reader can do about figures that are missing.
#[component]
pub fn Offers() -> impl IntoView {
    let session: Session = expect_context();
    let failure = session.watch(|state| state.views.first()?.failure().map(String::from));
    view! {
        <Shown when=move || session.with(embed::problem) == Some(Problem::HeavyWork)>
            <p class="notice">
                "This chart takes some work, which may slow your device for a few seconds. "
                <Button label="Work it out" on_press=move || session.send(Event::AllowHeavyWork) />
            </p>
        </Shown>
        <Failure reason=failure on_retry=move || session.send(Event::RetryViews) />
    }
}

/// Its sentences, its chart or table, and its small print.
#[component]
pub fn Figures(card: Memo<Arc<Card>>, origin: Memo<Origin>, #[prop(optional)] is_embedded: bool) -> impl IntoView {
    let part = expect_context::<Session>().watch(move |state| embed::part(&state.study, &card.read()));
    let chart = memo(move || card.read().chart.clone().filter(|_| part.get() == Part::Chart));
    // Behind a chart, the table is there for screen readers.
    let table = memo(move || card.read().table.clone().filter(|_| part.get() != Part::Words));
    // What-ifs that cannot be laid over a chart stand under it.
    let has_sections = move || match part.get() {
        _ if !is_embedded => true,
        Part::Chart => card.read().charts().count() > 1,
        part => part == Part::Words,
    };
    view! {
        <div class="sentences" aria-live="polite">
            <Paragraphs texts=memo(move || card.read().answer()) />
        </div>
        <ChartView chart />
        <div class="figures" class:unseen=move || part.get() != Part::Table>
            <TableView table title=memo(move || card.read().title.clone()) is_embedded />
        </div>
        <Shown when=has_sections><Sections card /></Shown>
        <div class="notes">
            <Paragraphs texts=memo(move || card.read().notes_in_sight(part.get() == Part::Table)) />
            <p>{move || [origin.read().changes.join(" "), card.read().inputs.clone()].join(" ")}</p>
        </div>
    }
}
