//! The charts of the pages that the build writes, for a visitor to see before the wasm arrives.

use card::Card;
use card::chart::Chart;
use study::Study;

/// The id of each view that a built-in page opens with, if it has a chart. With it go that chart, and then those of its sections.
pub fn charts(ruleset: &str) -> Vec<(String, Vec<Chart>)> {
    let engine = api::engine().quick();
    let Ok(opened) = engine.open(&Study::built_in(ruleset)) else { return Vec::new() };
    let charts = |card: Card| {
        let of_sections = card.sections.into_iter().filter_map(|section| section.chart);
        Some((card.id, [card.chart?].into_iter().chain(of_sections).collect()))
    };
    api::open_cards(&opened).filter_map(charts).collect()
}
