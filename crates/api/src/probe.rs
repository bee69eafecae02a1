//! What the benchmark times, natively and in a browser. The site leaves it out.

use crate::engine;
use card::Card;
use dice::Number;
use lang::Fault;
use study::Study;
use views::options::View;

/// Works a source or a link out from nothing. Stage 0 stops at every distribution and its mean. Stage 1 also reduces
/// each fraction, and lists it for checking. Stage 2 makes the page's card instead, and has `pack` size it.
/// Stage 3 is stage 0 with the figures that a page would have, and lists the means.
pub fn probe(source: &str, stage: u8, pack: impl Fn(Card) -> usize) -> String {
    match lines(source, stage, pack) {
        Ok(lines) => lines.join("\n"),
        Err(fault) => format!("error\t{}", fault.message),
    }
}

fn lines(source: &str, stage: u8, pack: impl Fn(Card) -> usize) -> Result<Vec<String>, Fault> {
    let engine = if stage == 3 { engine().quick().estimating() } else { engine() };
    rulesets::hold_all();
    let link = study::link::read(source).ok().filter(|_| source.starts_with("#/"));
    let opened = engine.open(&link.map_or_else(|| Study::of_source(source), |link| link.study))?;
    let mut lines = Vec::new();
    for entry in opened.results() {
        let odds = entry.odds?;
        let mean = std::hint::black_box(odds.mean());
        if stage == 3 {
            lines.extend(mean.map(|mean| mean.to_f64().to_string()));
        } else if stage == 1 {
            lines.extend(mean.map(|mean| format!("mean\t{mean}")));
            for (outcome, ways) in odds.dist.entries() {
                lines.push(format!("{outcome}\t{}", Number::share(ways, odds.dist.total())));
            }
        }
    }
    if stage == 2 {
        let card = opened.report(&View::default(), views::PLOTS, &mut |_| {}).card(opened.style());
        lines.push(pack(card).to_string());
    }
    Ok(lines)
}
