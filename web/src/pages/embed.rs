//! One view alone, inside someone else's page. It touches neither history nor storage.

use crate::browser;
use crate::context::{Colours, Lines};
use crate::parts::form::field::Fields;
use crate::parts::lone_view::{Figures, Offers};
use crate::parts::notices::Alerts;
use crate::parts::work::Work;
use crate::reactive::{Shown, effect, memo};
use crate::session::Session;
use crate::undo::Undo;
use card::chart::Theme;
use leptos::prelude::*;
use logic::embed;
use logic::session::{Event, Showing, State};
use study::link;

/// The view that the address names.
#[component]
pub fn EmbedPage() -> impl IntoView {
    provide_context(Undo::new());
    let session = Session::new(Showing::Embed, Lines::new(), None);
    provide_context(session);
    provide_context(colours(session));

    let damage = RwSignal::new(None);
    let is_altered = RwSignal::new(false);
    let follow = move || {
        let opened = link::open(&browser::fragment());
        damage.set(opened.as_ref().err().map(ToString::to_string));
        is_altered.set(opened.as_ref().is_ok_and(|opened| opened.is_altered));
        session.send(opened.map_or(Event::Close, |opened| Event::Load(opened.study)));
    };
    follow();
    window_event_listener_untyped("hashchange", move |_| crate::address::when_it_can_be_read(true, follow));

    let card = session.card(|state| state.views.first());
    let origin = session.origin();
    let title = memo(move || {
        Some(card.read().headline().to_string()).filter(|title| !title.is_empty()).unwrap_or("Hitcurve".into())
    });
    effect(move || {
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
            <p class="game">{move || origin.read().game.clone()}</p>
            <h1>{move || title.get()}</h1>
            <p class="question">{move || card.read().question().to_string()}</p>
            <Alerts messages />
            <Offers />
            <Figures card origin is_embedded=true />
            <div class="fields"><Fields controls=session.watch(embed::controls) /></div>
            <a class="open" href=whole_page target="_blank" rel="noopener">"Open in Hitcurve"</a>
            <Shown when=is_sound><Work /></Shown>
        </main>
    }
}

/// The link's colours, or else the reader's. The style sheet learns of them by `data-theme`.
fn colours(session: Session) -> Colours {
    let preferred = browser::preferred_theme();
    let theme = session.watch(move |state| embed::theme(&state.study).unwrap_or_else(|| preferred.get()));
    effect(move || {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", if theme.get() == Theme::Dark { "dark" } else { "light" });
        }
    });
    Colours(theme)
}
