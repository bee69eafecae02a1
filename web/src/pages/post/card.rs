//! A card in a post. Each has a session of its own, so that a reader can change its inputs.

use crate::browser;
use crate::context::Lines;
use crate::parts::button::Button;
use crate::parts::form::field::Fields;
use crate::parts::lone_view::{Figures, Offers};
use crate::parts::notices::Alerts;
use crate::reactive::{Shown, effect, handler};
use crate::session::Session;
use card::article::Figure;
use leptos::context::Provider;
use leptos::prelude::*;
use logic::embed::{self, Part};
use logic::session::{Event, Showing, State, Status};
use study::{Key, Study};

/// The cards of the post on show.
#[derive(Clone, Copy)]
pub struct Cards {
    /// By the numbers of their blocks.
    sessions: RwSignal<Vec<(usize, Session)>>,
    /// Only one shows its inputs, since a page can have only one field of each name.
    explored: RwSignal<Option<usize>>,
}

impl Cards {
    /// It keeps `data-state` in step with them.
    pub fn new() -> Self {
        let cards = Self { sessions: RwSignal::default(), explored: RwSignal::new(None) };
        effect(move || browser::set_state(if cards.are_working() { "working" } else { "ready" }));
        cards
    }

    /// Whether any has yet to be worked out.
    pub fn are_working(self) -> bool {
        self.sessions.read().iter().any(|(_, session)| session.with(State::is_working))
    }

    /// The card of a block, if it has been worked out.
    pub fn figure(self, block: usize) -> Option<Figure> {
        let (_, session) = *self.sessions.read().iter().find(|(own, _)| *own == block)?;
        session.with(|state| {
            let card = &state.views.first().filter(|view| state.has_a_fresh_view() && view.card.fault.is_none())?.card;
            let link = browser::link_to(&embed::whole_page(state));
            let mut figure = Figure::new((**card).clone(), crate::fetching::origin_of(&state.study), Some(link));
            figure.is_a_table = embed::part(&state.study, card) != Part::Chart;
            Some(figure)
        })
    }
}

/// A session whose worker goes as soon as it has given the card, so that a long post holds little memory.
fn session_for(study: Study, block: usize, cards: Cards, is_own: bool) -> Session {
    let lines = Lines::new();
    let session = Session::new(Showing::Embed, lines, None);
    session.send(Event::Load(study));
    if is_own {
        session.send(Event::AllowHeavyWork);
    }
    cards.sessions.write().push((block, session));
    effect(move || {
        if !session.with(State::is_working) && cards.explored.get() != Some(block) {
            lines.release();
        }
    });
    on_cleanup(move || {
        lines.release();
        cards.sessions.try_update(|sessions| sessions.retain(|(own, _)| *own != block));
    });
    session
}

/// One view of a study.
#[component]
pub fn PostCard(
    /// It names its view as an embed's does.
    study: Study,
    /// The number of its block.
    block: usize,
    /// Those of its post.
    cards: Cards,
    /// It is in the user's own post, and is there to be arranged rather than explored.
    is_own: bool,
) -> impl IntoView {
    let session = session_for(study.clone(), block, cards, is_own);
    let as_posted = StoredValue::new(study);
    let card = session.card(|state| state.views.first());
    let origin = session.origin();
    let messages = session.watch(|state| match &state.status {
        Status::Stopped(reason) => vec![reason.clone()],
        _ => embed::alerts(state, false),
    });
    let is_explored = move || cards.explored.get() == Some(block);
    let controls = session.watch(embed::all_controls);
    let is_changed = move || session.with(|state| state.study != *as_posted.read_value());
    let flip = move || {
        let mut study = session.study();
        let shows_chart = embed::part(&study, &card.read_untracked()) == Part::Chart;
        embed::set_option(&mut study, Key::EMBED_PART, if shows_chart { "table" } else { "" }.into());
        session.send(Event::Load(study));
    };
    view! {
        <Provider value=session>
            <section class="card lone" class:outdated=move || !session.with(State::has_a_fresh_view)>
                <p class="game">{move || origin.read().game.clone()}</p>
                <h2>{move || Some(card.read().headline().to_string()).filter(|title| !title.is_empty()).unwrap_or("Working…".into())}</h2>
                <p class="question">{move || card.read().question().to_string()}</p>
                <Alerts messages />
                <Offers />
                <Figures card origin />
                <p class="buttons">
                    <Shown when=move || !is_own && card.read().chart.is_some() && card.read().table.is_some()>
                        <Button label="Chart or table" on_press=flip />
                    </Shown>
                    <button
                        type="button"
                        hidden=move || is_own || controls.read().is_empty()
                        aria-expanded=move || is_explored().to_string()
                        on:click=handler(move |_| cards.explored.set((!is_explored()).then_some(block)))
                    >
                        "Change the inputs"
                    </button>
                    <Shown when=is_changed>
                        <Button label="As it was posted" on_press=move || session.send(Event::Load(as_posted.get_value())) />
                    </Shown>
                    <a href=move || browser::link_to(&session.with(embed::whole_page))>"Open its page"</a>
                </p>
                <Shown when=is_explored><div class="fields"><Fields controls /></div></Shown>
            </section>
        </Provider>
    }
}
