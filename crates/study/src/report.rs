//! What the engine found for a page and for each of its views. Every number is exact unless it says otherwise.

pub use crate::view::View;

use crate::{Control, Cutoff, Odds, Outcome, Tally, Throw};
use dice::Number;
use lang::Diagnostic;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What a result is called, and what it counts.
#[derive(Clone, Debug, Default)]
pub struct Subject {
    pub name: String,
    pub unit: Option<String>,
    pub kind: Option<String>,
    /// Its value is itself a chance.
    pub is_chance: bool,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub subject: Subject,
    pub odds: Result<Rc<Odds>, Diagnostic>,
}

/// A piece of a paragraph that the mechanic wrote.
#[derive(Clone, Debug)]
pub enum Part {
    Text(String),
    Figure { value: Outcome, is_chance: bool },
}

#[derive(Clone, Debug)]
pub struct Report {
    pub view: View,
    /// The options that bear on this view, as they were understood.
    pub controls: Vec<Control>,
    /// `None` while the view is closed.
    pub finding: Option<Result<Finding, Diagnostic>>,
    pub caveats: Caveats,
    /// The inputs that its figures are for, in words.
    pub inputs: String,
}

/// Where a view's figures are not the whole truth, by the name of the result.
#[derive(Clone, Debug, Default)]
pub struct Caveats {
    pub cutoffs: Vec<(String, Cutoff)>,
    /// With the fewest trials that any of its figures had.
    pub estimates: BTreeMap<String, u64>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// Each result may come with a simulation of it.
    Odds {
        entries: Vec<(Entry, Option<Odds>)>,
        tally: Tally,
    },
    Summary {
        entries: Vec<Entry>,
        percentile: Number,
    },
    /// Two fields of a record.
    Joint {
        subject: Subject,
        odds: Rc<Odds>,
        fields: [Rc<str>; 2],
    },
    Sweep(Sweep),
    /// Outcomes stacked for each value of an input, or for each result.
    Stack {
        subject: Subject,
        axis: Axis,
        odds: Vec<Result<Rc<Odds>, Diagnostic>>,
    },
    Grid {
        subject: Subject,
        measure: Measure,
        across: Axis,
        down: Axis,
        rows: Vec<Vec<Measured>>,
    },
    Rank {
        measure: Measure,
        items: Vec<(Subject, Measured)>,
    },
    Words(Vec<(Entry, Vec<String>)>),
    Working(Subject, Option<Working>),
    Throw {
        subject: Subject,
        throw: Throw,
        seed: u64,
    },
    Comparison(Comparison),
    Matches(Matches),
    Made(Made),
    Smoothed(Smoothed),
}

/// The values that an input runs through.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub label: String,
    pub texts: Vec<String>,
    /// Empty unless the values are numbers.
    pub numbers: Vec<Number>,
    pub is_percent: bool,
    /// The place of the input's present value.
    pub marked: Option<usize>,
}

/// One figure for a whole result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Mean,
    /// The standard deviation, rounded down to [`Measure::SPREAD_PLACES`].
    Spread,
    Least,
    Most,
    Percentile(Number),
    /// With several outcomes, the mean of their chances.
    Chance(Tally, Vec<Outcome>),
}

impl Measure {
    pub const SPREAD_PLACES: u32 = 9;
}

/// A figure, or why there is none.
pub type Measured = Result<Point, Diagnostic>;

#[derive(Clone, Debug)]
pub struct Point {
    pub value: Number,
    /// The label that the value is the place of.
    pub label: Option<String>,
    pub band: Option<Band>,
}

#[derive(Clone, Debug)]
pub struct Band {
    pub low: Number,
    pub high: Number,
    /// The percentile that stands at the top; the one at the bottom mirrors it. `None` for least to most.
    pub percentile: Option<Number>,
}

#[derive(Clone, Debug)]
pub struct Sweep {
    pub axis: Axis,
    pub measure: Measure,
    pub tracks: Vec<Track>,
    /// The figure to be reached.
    pub target: Option<Number>,
    /// The whole sweep has been worked out.
    pub is_complete: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Track {
    pub subject: Subject,
    pub points: Vec<Measured>,
    /// A line that the user typed, not a result.
    pub is_reference: bool,
    /// The least-squares slope and intercept.
    pub trend: Option<(Number, Number)>,
    /// Each size of step, the commonest first, with the places that it leads to.
    pub steps: Vec<(Number, Vec<usize>)>,
    /// The first place at which the target is reached.
    pub reaches: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Working {
    pub grid: Option<DiceGrid>,
    pub stages: Vec<Stage>,
}

/// What two rolls come to together. `None` where they are rolled again.
#[derive(Clone, Debug)]
pub struct DiceGrid {
    pub names: [String; 2],
    pub headers: [Vec<String>; 2],
    pub rows: Vec<Vec<Option<Outcome>>>,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub heading: String,
    pub lines: Vec<Line>,
}

/// A sum of products. Each factor has a power.
#[derive(Clone, Debug)]
pub struct Line {
    pub label: String,
    pub terms: Vec<Vec<(Number, u32)>>,
    pub total: Number,
    pub is_chance: bool,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub subjects: [Subject; 2],
    pub axis: Option<Axis>,
    pub gaps: Vec<Result<Gap, Diagnostic>>,
    /// The mean over the gaps that could be worked out.
    pub distance: Distance,
}

#[derive(Clone, Debug)]
pub struct Gap {
    pub odds: [Rc<Odds>; 2],
    pub distance: Distance,
}

/// The two bounds differ only where a count is endless.
#[derive(Clone, Debug)]
pub struct Distance {
    pub low: Number,
    pub high: Number,
    pub unit: DistanceUnit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DistanceUnit {
    Own,
    StepsOnAScale,
    ShareOfChance,
}

#[derive(Clone, Debug)]
pub struct Matches {
    pub subject: Subject,
    pub axis: Axis,
    pub means: Vec<Number>,
    pub is_by_shape: bool,
    /// The candidates give the hits of one turn, and the result is the turns that it takes to score this many.
    pub hits: Option<i64>,
    pub tried: usize,
    /// Closest first.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    /// One expression over the mechanic's inputs.
    pub source: String,
    /// One rule for all, or one for each place on the axis.
    pub words: Vec<String>,
    pub heading: String,
    pub effort: Effort,
    pub distance: Distance,
    pub means: Vec<Number>,
    /// The whole mechanic with this rule added.
    pub added: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The most that are ever rolled at once.
    pub dice: u32,
    /// Sums, divisions and caps to do in the head.
    pub steps: u32,
    pub score: u32,
}

/// A table that stands in for a result.
#[derive(Clone, Debug)]
pub struct Made {
    pub subject: Subject,
    pub die: String,
    pub corner: String,
    pub columns: Vec<String>,
    pub rows: Vec<MadeRow>,
    pub marked: Option<usize>,
    pub distance: Distance,
    /// The whole mechanic with this table added.
    pub added: Option<String>,
}

#[derive(Clone, Debug)]
pub struct MadeRow {
    pub header: String,
    pub cells: Vec<Outcome>,
    /// The row's own odds, and their distance from the result's.
    pub fit: Option<(Odds, Distance)>,
}

#[derive(Clone, Debug)]
pub struct Smoothed {
    pub input: String,
    pub line: String,
    pub before: Vec<Vec<String>>,
    pub after: Vec<Vec<String>>,
    pub axis: Axis,
    /// For each place on the axis: the mean before, the mean after, and the line under the cap.
    pub means: Vec<[Number; 3]>,
    pub change: u64,
    /// No smaller change would do.
    pub is_smallest: bool,
    /// The table is no longer the one that the rule's text has.
    pub is_edited: bool,
}
