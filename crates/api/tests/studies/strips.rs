//! A view with many points: each has a budget of its own, and any engine may work it out.

use super::*;
use std::cell::Cell;
use views::errand::{Crew, Errand, Figures};

/// No two points share any work. The mean is 7/2 for each die.
const DICE: &str = "param dice = 1 in 1..99\nshow \"Sum\" = sum(highest((dice + 40)d6, dice + 39)) * 0 + (dice)d6
view curve { plot: sweep, by: dice, from: 1, to: 32 }";

/// Gives each errand to a new engine, the last first.
#[derive(Default)]
struct Strangers(Cell<usize>);

impl Crew for Strangers {
    fn run(&self, errands: &[Errand]) -> Vec<Option<Figures>> {
        self.0.set(self.0.get() + errands.len());
        let mut found: Vec<_> = errands.iter().rev().map(|errand| Some(errand.run(&api::engine()))).collect();
        found.reverse();
        found
    }
}

fn means(engine: &Engine) -> Vec<Option<Number>> {
    let opened = engine.open(&Study::of_source(DICE)).unwrap();
    let view = opened.views().into_iter().find(|view| view.id == "curve").unwrap();
    let finding: Box<dyn std::any::Any> = api::report(&opened, &view).finding.unwrap();
    finding
        .downcast::<Sweep>()
        .unwrap()
        .tracks
        .remove(0)
        .points
        .into_iter()
        .map(|point| Some(point.ok()?.value))
        .collect()
}

#[test]
fn points_that_pass_one_budget_together_are_each_worked_out_by_anyone() {
    let expected: Vec<_> = (1..=32).map(|dice| Some(number(&format!("{}/2", 7 * dice)))).collect();
    let is_enough = |steps: &u64| means(&api::engine().with_budget(*steps)) == expected;
    let steps = (20..33).map(|bits| 1 << bits).find(is_enough).unwrap() / 4;
    assert!(means(&api::engine().with_budget(steps)).contains(&None));

    let strangers = Rc::new(Strangers::default());
    for engine in [Engine::new(api::declarations()), api::engine(), api::engine().with_crew(strangers.clone())] {
        assert_eq!(means(&engine.with_budget_for_each_point(steps)), expected);
    }
    assert!(strangers.0.get() > 1);
}
