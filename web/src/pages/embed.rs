//! One view alone, inside someone else's page. It touches neither history nor storage.

use crate::browser;
use crate::context::{Colours, Lines};
use crate::parts::button::Button;
use crate::parts::chart::ChartView;
use crate::parts::form::field::Fields;
use crate::parts::notices::{Alerts, Failure};
use crate::parts::sections::Sections;
use crate::parts::table::TableView;
use crate::parts::text::Paragraphs;
use crate::parts::work::Work;
use crate::session::Session;
use leptos::prelude::*;
use logic::embed::{self, Part, Problem};
use logic::session::{Event, Showing, State};
use present::Card;
use present::chart::Theme;
use std::sync::Arc;
use study::link;

/// The view that the address names.
#[component]
pub fn EmbedPage() -> impl IntoView {
    let session = Session::new(Showing::Embed, Lines::new(), None);
    provide_context(session);
    provide_context(colours(session));

    let damage = RwSignal::new(None);
    let is_altered = RwSignal::new(false);
    let follow = move || {
        let opened = link::read(&browser::fragment());
        damage.set(opened.as_ref().err().map(ToString::to_string));
        is_altered.set(opened.as_ref().is_ok_and(|opened| opened.is_altered));
        session.send(opened.map_or(Event::Close, |opened| Event::Load(opened.study)));
    };
    follow();
    window_event_listener_untyped("hashchange", move |_| follow());

    let card = session.card(|state| state.views.first());
    let title = Memo::new(move |_| match card.read().title.as_str() {
        "" => "Hitcurve".to_string(),
        title => title.to_string(),
    });
    Effect::new(move || {
        browser::set_title(&title.read());
        browser::set_state(session.with(State::data_state));
        browser::fit_embed();
    });
    let messages = session.watch(move |state| match damage.get() {
        Some(damage) => vec![damage],
        None => embed::alerts(state, is_altered.get()),
    });
    let is_sound = move || damage.read().is_none();
    // A link that was cut goes on as it is, since one that was written anew would pass its check.
    let whole_page = move || match is_sound() && !is_altered.get() {
        true => browser::link_to(&session.with(embed::whole_page)),
        false => browser::site_address("") + &browser::fragment(),
    };

    view! {
        <main class="embed" class:outdated=move || !session.with(State::has_a_fresh_view)>
            <h1>{move || title.get()}</h1>
            <Alerts messages />
            <Offers />
            <Figures card title />
            <div class="fields"><Fields controls=session.watch(embed::controls) /></div>
            <a class="open" href=whole_page target="_blank" rel="noopener">"Open in Hitcurve"</a>
            <Show when=is_sound><Work /></Show>
        </main>
    }
}

/// The link's colours, or else the reader's. The style sheet learns of them by `data-theme`.
fn colours(session: Session) -> Colours {
    let preferred = browser::preferred_theme();
    let theme = session.watch(move |state| embed::theme(&state.study).unwrap_or_else(|| preferred.get()));
    Effect::new(move || {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", if theme.get() == Theme::Dark { "dark" } else { "light" });
        }
    });
    Colours(theme)
}

/// What the reader can do about figures that are missing.
#[component]
fn Offers() -> impl IntoView {
    let session: Session = expect_context();
    let failure = session.watch(|state| state.views.first()?.failure().map(String::from));
    view! {
        <Show when=move || session.with(embed::problem) == Some(Problem::HeavyWork)>
            <p class="notice">
                "This chart takes some work, which may slow your device for a few seconds. "
                <Button label="Work it out" on_press=move || session.send(Event::AllowHeavyWork) />
            </p>
        </Show>
        <Failure reason=failure on_retry=move || session.send(Event::RetryViews) />
    }
}

#[component]
fn Figures(card: Memo<Arc<Card>>, title: Memo<String>) -> impl IntoView {
    let part = expect_context::<Session>().watch(move |state| embed::part(&state.study, &card.read()));
    let chart = Memo::new(move |_| card.read().chart.clone().filter(|_| part.get() == Part::Chart));
    // Behind a chart, the table is there for screen readers.
    let table = Memo::new(move |_| card.read().table.clone().filter(|_| part.get() != Part::Words));
    // What-ifs that cannot be laid over a chart stand under it.
    let has_sections = move || match part.get() {
        Part::Chart => card.read().charts().count() > 1,
        part => part == Part::Words,
    };
    view! {
        <div class="sentences" aria-live="polite">
            <Paragraphs texts=Memo::new(move |_| card.read().sentences.clone()) />
        </div>
        <ChartView chart />
        <div class="figures" class:unseen=move || part.get() != Part::Table>
            <TableView table title is_embedded=true />
        </div>
        <Show when=has_sections><Sections card /></Show>
        <div class="notes">
            <Paragraphs texts=Memo::new(move |_| card.read().notes.clone()) />
            <p>{move || card.read().inputs.clone()}</p>
        </div>
    }
}
