//! What the benchmark times, natively and in the worker.

use crate::{Card, Style};
use dice::Number;
use engine::Engine;
use study::Study;
use study::report::View;

/// Works a source out from nothing. Stage 0 stops at every distribution and its mean. Stage 1 also reduces
/// each fraction, and lists it for checking. Stage 2 makes the page's card instead, and has `pack` size it.
pub fn probe(source: &str, stage: u8, pack: impl Fn(Card) -> usize) -> String {
    let engine = Engine::default();
    let listed = engine.open(&Study::of_source(source)).and_then(|case| {
        let mut lines = Vec::new();
        for entry in case.results() {
            let odds = entry.odds?;
            let mean = std::hint::black_box(odds.mean());
            if stage == 1 {
                lines.extend(mean.map(|mean| format!("mean\t{mean}")));
                lines.extend(
                    odds.dist
                        .entries()
                        .iter()
                        .map(|(outcome, ways)| format!("{outcome}\t{}", Number::share(ways, odds.dist.total()))),
                );
            }
        }
        lines.extend(
            (stage == 2)
                .then(|| pack(Card::of(&case.report(&View::default(), &mut |_| {}), Style::default())).to_string()),
        );
        Ok(lines.join("\n"))
    });
    listed.unwrap_or_else(|fault| format!("error\t{}", fault.message))
}
