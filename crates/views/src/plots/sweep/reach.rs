//! Where a figure first reaches a target, over the whole range of an input and not only the part that is drawn.

use crate::results::Point;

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
