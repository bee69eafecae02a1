//! Generated pages, by the routes that users take: through the caches, the cards and the command line.

mod expected;
mod files;
mod histories;
mod page;
mod sweeps;

use engine::Case;
use present::{Card, Style};

/// A fixed run of seeds. `HITCURVE_SEEDS` makes it longer.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("HITCURVE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

fn card(case: &Case, id: &str) -> Card {
    let mut view = case.views().into_iter().find(|view| view.id == id).unwrap();
    view.options.remove("open");
    Card::examined(&case.examine(&view, &mut |_| {}), Style::of(&case.study))
}
