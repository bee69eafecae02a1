//! The chance of each outcome, perhaps with a simulation laid over it.

use crate::asking::{Asking, Records};
use crate::question::Found;
use dice::limits::TRIALS;
use lang::Outcome;
use std::rc::Rc;
use study::Tally;
use study::report::Finding;
use study::view::plots;
use words::Prompt;

pub fn find(asking: &mut Asking, options: &plots::Odds) -> Found<Finding> {
    let picks = asking.picks(&options.of, Records::EitherWay)?;
    let entries: Vec<_> = picks.iter().map(|pick| asking.entry(pick)).collect();
    let all = || entries.iter().filter_map(|entry| entry.odds.as_ref().ok());
    let is_ordered = Outcome::positions(all().flat_map(|odds| odds.dist.outcomes())).is_some();
    let mut tally = Tally::Exactly;
    if is_ordered && !all().all(|odds| odds.is_yes_or_no()) {
        tally = asking.tally(&options.tally, all().flat_map(|odds| odds.dist.outcomes()).next(), Tally::Exactly)?;
    }
    let mut simulations = vec![None; picks.len()];
    let trials = asking.whole(&options.trials, Prompt::Trials, None, [0, TRIALS as i64])?;
    if let Some(trials) = trials.filter(|trials| *trials > 0) {
        let seed = asking.seed(&options.seed)?;
        let scene = asking.inquiry.scene(None);
        for (pick, simulation) in picks.iter().zip(&mut simulations) {
            let whole = scene.job.simulated(scene.question(pick), trials.unsigned_abs(), seed)?;
            *simulation = Some(Rc::unwrap_or_clone(pick.narrowed(whole)?));
        }
    }
    Ok(Finding::Odds { entries: entries.into_iter().zip(simulations).collect(), tally })
}
