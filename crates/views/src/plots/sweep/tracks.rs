//! The lines of a sweep.

use crate::prelude::*;
use crate::results::Point;

/// A figure as one input changes.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The input's values.
    pub axis: Axis,
    /// The figure.
    pub measure: Measure,
    /// A line for each result.
    pub tracks: Vec<Track>,
    /// The figure to be reached.
    pub target: Option<Number>,
    /// Its bands were to run from the least to the most.
    pub wants_ranges: bool,
}

/// One line of a sweep.
#[derive(Clone, Debug, Default)]
pub struct Track {
    /// The result.
    pub subject: Subject,
    /// A figure for each place on the axis.
    pub points: Vec<Measured>,
    /// A line that the user typed, not a result.
    pub is_reference: bool,
    /// The straight line that fits it best.
    pub trend: Option<Trend>,
    /// Each size of step, the commonest first.
    pub steps: Vec<Step>,
    /// Where it first reaches the target, if that is meant for it.
    pub reach: Option<Reach>,
}

/// A least-squares line.
#[derive(Clone, Debug)]
pub struct Trend {
    /// What it gains for each 1 of the input.
    pub slope: Number,
    /// Its value at 0.
    pub start: Number,
}

/// One size of step from a place to the next.
#[derive(Clone, Debug)]
pub struct Step {
    /// Below 0 for a fall.
    pub size: Number,
    /// The places that it leads to.
    pub places: Vec<usize>,
}

impl Sweep {
    pub(super) fn shares_its_axes_with(&self, other: &Self) -> bool {
        let percentile = |sweep: &Sweep| {
            let mut points = sweep.tracks.iter().flat_map(|track| &track.points).flatten();
            points.find_map(|point| point.band.as_ref()?.percentile.clone())
        };
        self.axis.texts == other.axis.texts && self.measure == other.measure && percentile(self) == percentile(other)
    }
}

/// What the search for one result found.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The first value that reaches the target, if any does.
    pub reached: Option<Reached>,
    /// The first value that was tried and the last, as they are typed.
    pub tried: [String; 2],
    /// Those are the ends of the input's own range, as far as they matter.
    pub is_whole_range: bool,
    /// Some value on the way has no figure.
    pub has_gaps: bool,
    /// The target and the figure are chances.
    pub is_a_chance: bool,
}

/// A value of an input at which a target is reached.
#[derive(Clone, Debug)]
pub struct Reached {
    /// As it is typed.
    pub value: String,
    /// The figure there.
    pub point: Point,
}
