//! Small pages that nobody sees. A browser compiles each function when it is first called, which takes several times as
//! long as most pages do, so the first worker opens these while it has nothing else to do.

use crate::engine::{page_of, with_study};
use logic::messages::Reply;
use study::Study;

/// What most pages need comes first, and a request can cut in between any two.
const ACTS: [&str; 4] =
    [include_str!("form.dice"), include_str!("rows.dice"), include_str!("loop.dice"), include_str!("fight.dice")];

/// Opens the page at this place, if there is one.
pub fn rehearse(act: usize) -> Option<Reply> {
    let study = Study::of_source(*ACTS.get(act)?);
    Some(with_study(&api::engine().quick().estimating(), &study, &mut |opened| page_of(opened, false, None)))
}
