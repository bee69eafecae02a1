//! Generated pages, by the routes that users take: through the caches, the cards and the command line.

mod expected;
mod files;
mod histories;
mod page;
mod sweeps;

use card::Card;
use views::open::OpenStudy;

/// A fixed run of seeds. `HITCURVE_SEEDS` makes it longer.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("HITCURVE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

fn card(opened: &OpenStudy, id: &str) -> Card {
    let view = opened.views().into_iter().find(|view| view.id == id).unwrap();
    api::card(opened, &view)
}
