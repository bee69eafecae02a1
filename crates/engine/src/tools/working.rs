//! A result derived step by step.

use crate::asking::{Asking, Records};
use crate::question::Found;
use study::report::Finding;
use study::view::plots;
use words::Prompt;

pub fn find(asking: &mut Asking, options: &plots::Working) -> Found<Finding> {
    let pick = asking.pick(&options.of, Prompt::Result, Records::Whole, &|_| true)?;
    asking.odds(&pick)?;
    let scene = asking.inquiry.scene(None);
    let working =
        scene.job.with_machine(|machine| machine.working(scene.question(&pick), pick.subject.unit.as_deref()));
    Ok(Finding::Working(pick.subject, working))
}
