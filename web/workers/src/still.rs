//! The charts of the pages that the build writes, for a visitor to see before the wasm arrives.

use card::chart::Chart;
use study::Study;

/// The id and the chart of each view that a built-in page opens with, if it has one.
pub fn charts(ruleset: &str) -> Vec<(String, Chart)> {
    let engine = api::engine().quick();
    let Ok(opened) = engine.open(&Study::built_in(ruleset)) else { return Vec::new() };
    api::open_cards(&opened).filter_map(|card| Some((card.id, card.chart?))).collect()
}
