//! One throw of a result's dice.

use crate::asking::{Asking, Records};
use crate::pick::Pick;
use crate::question::Found;
use study::report::Finding;
use study::view::plots;
use words::Prompt;

pub fn find(asking: &mut Asking, options: &plots::Roll) -> Found<Finding> {
    let inquiry = asking.inquiry;
    let varies = |pick: &Pick| inquiry.odds(pick).ok().is_none_or(|odds| odds.certain().is_none());
    let pick = asking.pick(&options.of, Prompt::Result, Records::Whole, &varies)?;
    let seed = asking.seed(&options.seed)?;
    let throw = inquiry.job.with_roller(inquiry.scene(None).question(&pick), 20, |roller| roller.throw_once(seed))?;
    Ok(Finding::Throw { subject: pick.subject, throw, seed })
}
