//! A worker that has seen a history of edits shows what a fresh one does: figures, faults and limits alike.

use crate::page::Page;
use crate::{card, seeds};
use card::Card;
use rand::Rng;
use rand::seq::SliceRandom;
use study::Study;
use views::Engine;

const EDITS: usize = 8;

pub const VIEWS: [(&str, &str); 6] = [
    ("line.plot", "sweep"),
    ("bars.plot", "stack"),
    ("map.plot", "grid"),
    ("gap.plot", "compare"),
    ("order.plot", "rank"),
    ("made.plot", "table"),
];

pub const OPTIONS: [(&str, &str); 13] = [
    ("line.by", "t"),
    ("line.by", "n"),
    ("line.to", "2"),
    ("line.to", "3"),
    ("line.measure", "spread"),
    ("line.lines", "k / 2"),
    ("bars.by", "m"),
    ("map.down", "on"),
    ("gap.by", "none"),
    ("gap.against_rule", "#/new?src=param n = 1 in 1..4; (n)d4"),
    ("odds.precision.trials()", "150"),
    ("page.estimate", "true"),
    ("page.numbers", "count"),
];

/// The small ones run out part of the way through a page or a sweep.
const BUDGETS: [u64; 6] = [20_000, 60_000, 150_000, 400_000, 2_000_000, 50_000_000];

/// The page and its cards, or why it does not open.
type Shown = Result<(card::Page, Vec<Card>), lang::Fault>;

/// One request after another on one engine, in an order of its own.
fn warm(engine: &Engine, study: &Study, page: &mut Page) -> Shown {
    let mut views: Vec<_> = engine.open(study)?.views().into_iter().enumerate().collect();
    views.shuffle(&mut page.random);
    let mut cards = Vec::new();
    for (place, view) in views {
        cards.push((place, card(&engine.open(study)?, &view.id)));
    }
    cards.sort_by_key(|(place, _)| *place);
    Ok((engine.open(study)?.page(), cards.into_iter().map(|(_, card)| card).collect()))
}

/// A new engine for each request, as when a reader opens one embed.
fn fresh(budget: u64, study: &Study) -> Shown {
    let mut cards = Vec::new();
    for view in api::engine().with_budget(budget).open(study)?.views() {
        cards.push(card(&api::engine().with_budget(budget).open(study)?, &view.id));
    }
    Ok((api::engine().with_budget(budget).open(study)?.page(), cards))
}

#[test]
fn a_warm_worker_equals_a_fresh_one_at_length() {
    let mut cut_short = 0;
    let mut whole = 0;
    let mut unopened = 0;
    for seed in seeds(100) {
        let mut page = Page::new(seed);
        let budget = page.any(&BUDGETS);
        let engine = api::engine().with_budget(budget);
        let mut options = VIEWS.to_vec();
        for edit in 0..EDITS {
            match page.random.random_range(0..6) {
                0 => page.add_show(),
                1 | 2 => options.push(page.any(&OPTIONS)),
                _ => page.move_inputs(),
            }
            let study = options.iter().fold(page.study(&page.values), |study, (key, value)| study.with(*key, *value));
            let about = format!("seed {seed}, edit {edit}, {budget} steps:\n{}{:?}", page.source(), study.settings);
            match (warm(&engine, &study, &mut page), fresh(budget, &study)) {
                (Ok((warm_page, warm_cards)), Ok((fresh_page, fresh_cards))) => {
                    assert_eq!(warm_page, fresh_page, "{about}");
                    assert_eq!(warm_cards.len(), fresh_cards.len(), "{about}");
                    for (warm, fresh) in warm_cards.iter().zip(&fresh_cards) {
                        assert_eq!(warm, fresh, "{about}");
                        let is_limited = fresh.fault.as_ref().is_some_and(|fault| fault.is_limit());
                        cut_short += usize::from(is_limited && fresh.table.is_some());
                        whole += usize::from(!is_limited && fresh.table.is_some());
                    }
                }
                (warm, fresh) => {
                    assert_eq!(warm.err(), fresh.err(), "{about}");
                    unopened += 1;
                }
            }
        }
    }
    let studies = seeds(100).end as usize * EDITS;
    let counts = format!("{studies} studies: {unopened} did not open, {whole} cards were whole, {cut_short} cut short");
    println!("{counts}");
    assert!(unopened * 20 <= studies && whole > 3 * studies && cut_short * 4 > studies, "{counts}");
}
