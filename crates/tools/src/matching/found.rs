//! What a search found.

use eval::distance::Distance;
use views::prelude::*;

/// What a search for a simpler rule found.
#[derive(Clone, Debug)]
pub struct Matches {
    /// The result to be matched.
    pub subject: Subject,
    /// The input over which it is matched.
    pub axis: Axis,
    /// The result's mean at each place on the axis.
    pub means: Vec<Number>,
    /// Whole distributions were compared, rather than their means.
    pub is_by_shape: bool,
    /// The candidates give the hits of one turn, and the result is the turns that it takes to score this many.
    pub hits: Option<i64>,
    /// The number of rules that were tried.
    pub tried: usize,
    /// Closest first.
    pub candidates: Vec<Candidate>,
}

/// One rule that a search found.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// One expression over the mechanic's inputs.
    pub source: String,
    /// One rule for all, or one for each place on the axis.
    pub words: Vec<String>,
    /// The rule in a few words.
    pub heading: String,
    /// What it takes to play.
    pub effort: Effort,
    /// How far it is from the result, on average over the axis.
    pub distance: Distance,
    /// Its mean at each place on the axis.
    pub means: Vec<Number>,
    /// The whole mechanic with this rule added.
    pub added: String,
}

/// What a rule takes to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The most that are ever rolled at once.
    pub dice: u32,
    /// Sums, divisions and caps to do in the head.
    pub steps: u32,
    /// One figure for all of that, by which rules are ranked. Lower is easier.
    pub score: u32,
}
