//! A finished post, and its opening as the home page shows it.

use crate::context::Lines;
use crate::parts::chart::ChartView;
use crate::reactive::memo;
use card::Card;
use leptos::prelude::*;
use logic::messages::{Budget, Reply, Request};
use study::post::{Block, Post};
use study::{Key, Study};

const TITLE: &str = "Can one die replace Rommel's combat table?";
const OPENING: &str = "Every combat in Rommel means a look at a table. A remainder die needs none: score a hit for every full 6 points, \
    and roll one die for what is left over. Its average stays close to the table's. Its least and most hits do not.";
const MIDDLE: &str =
    "At a usual factor of 14, the table can give a poor roll or a great one. The remainder die has only two results.";
const ENDING: &str = "So it is quicker, and about as deadly, but it takes much of the luck out of a fight.";
const FIRST_VIEW: &str = "curve";

fn study() -> Study {
    Study::built_in("rommel").with("factor", "14").with("with_sixes", "false").with("with_thirds", "false")
}

/// The post's link.
pub fn address() -> String {
    let card = |view: &str| Block::Card(study().with(Key::EMBED_VIEW, view));
    let text = |text: &str| Block::Text(text.into());
    Post {
        title: TITLE.into(),
        blocks: vec![text(OPENING), card(FIRST_VIEW), text(MIDDLE), card("odds"), text(ENDING)],
    }
    .link()
}

/// Its title, its first paragraph and its first chart.
#[component]
pub fn ExamplePost(
    /// The chart waits for this, so that it does not hold up the top of the page.
    is_idle: Memo<bool>,
) -> impl IntoView {
    let lines: Lines = expect_context();
    let card = RwSignal::new(Card::default());
    Effect::new(move |has_asked: Option<bool>| {
        let asks = has_asked != Some(true) && is_idle.get();
        if asks {
            let request = Request::View { study: study(), budget: Budget::Embed, id: FIRST_VIEW.into(), figures: None };
            lines.aside().ask(request, move |reply| {
                if let Reply::Card(found) = reply {
                    card.try_set(*found);
                }
            });
        }
        asks || has_asked == Some(true)
    });
    view! {
        <article class="card example">
            <p class="game">"A post made with Hitcurve"</p>
            <h2>{TITLE}</h2>
            <p>{OPENING}</p>
            <h3 hidden=move || card.read().chart.is_none()>{move || card.read().headline().to_string()}</h3>
            <ChartView chart=memo(move || card.read().chart.clone()) />
            <a class="onward" href=address()>"Read the whole post"</a>
        </article>
    }
}
