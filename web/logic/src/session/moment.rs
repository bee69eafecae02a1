//! All that the user has made, as it was before a change.

use super::anchors::Anchors;
use super::state::State;
use super::translated::Foreign;
use study::Study;

/// What [`Event::Restore`](super::Event::Restore) puts back.
#[derive(Clone, Debug)]
pub struct Moment {
    pub(super) study: Study,
    pub(super) chosen: Option<usize>,
    pub(super) foreign: Foreign,
    pub(super) anchors: Anchors,
}

impl State {
    /// The present one.
    pub fn moment(&self) -> Moment {
        let Self { study, chosen, foreign, anchors, .. } = self;
        Moment { study: study.clone(), chosen: *chosen, foreign: foreign.clone(), anchors: anchors.clone() }
    }
}
