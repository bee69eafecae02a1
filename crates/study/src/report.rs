//! What the engine found for a page and for each of its views. Every number is exact unless it says otherwise.

pub use crate::view::View;

use crate::{Control, Cutoff, Odds, Tally, Throw};
use dice::Number;
use lang::{Fault, Outcome};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What a result is called, and what it counts.
#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// Its name, with any figures worked in.
    pub name: String,
    /// What it counts.
    pub unit: Option<String>,
    /// What sort of result it is, which gives its colour in a ranking.
    pub kind: Option<String>,
    /// Its value is itself a chance.
    pub is_chance: bool,
}

/// One result of a page.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Which result.
    pub subject: Subject,
    /// Its odds, or why there are none.
    pub odds: Result<Rc<Odds>, Fault>,
}

/// A piece of a paragraph that the mechanic wrote.
#[derive(Clone, Debug)]
pub enum Part {
    /// Plain text.
    Text(String),
    /// What stood between braces.
    Figure {
        /// The figure.
        value: Outcome,
        /// It is written as a chance.
        is_chance: bool,
        /// The rule's text has rounded it, so its fraction is not that of any true figure.
        is_rounded: bool,
    },
}

/// What one view found. It depends on its study alone.
#[derive(Clone, Debug)]
pub struct Report {
    /// The view as it now is, with its settings.
    pub view: View,
    /// The options that bear on this view, as they were understood.
    pub controls: Vec<Control>,
    /// `None` while the view is closed.
    pub finding: Option<Result<Finding, Fault>>,
    /// Its cut-offs and estimates.
    pub caveats: Caveats,
    /// The inputs that its figures are for, in words.
    pub inputs: String,
}

/// Where a view's figures are not the whole truth, by the name of the result.
#[derive(Clone, Debug, Default)]
pub struct Caveats {
    /// Each place where a result is stopped short.
    pub cutoffs: Vec<(String, Cutoff)>,
    /// With the fewest trials that any of its figures had.
    pub estimates: BTreeMap<String, u64>,
}

/// The figures of a view. There is a variant for each plot.
#[derive(Clone, Debug)]
pub enum Finding {
    /// Each result may come with a simulation of it.
    Odds {
        /// The results, each with its simulation.
        entries: Vec<(Entry, Option<Odds>)>,
        /// How the chances are added up.
        tally: Tally,
    },
    /// Averages, spreads and percentiles.
    Summary {
        /// The results.
        entries: Vec<Entry>,
        /// The upper percentile to show. The lower one mirrors it.
        percentile: Number,
    },
    /// Two fields of a record.
    Joint {
        /// The result.
        subject: Subject,
        /// Its odds.
        odds: Rc<Odds>,
        /// The names of the two fields.
        fields: [Rc<str>; 2],
    },
    /// A figure as one input changes.
    Sweep(Sweep),
    /// Outcomes stacked for each value of an input, or for each result.
    Stack {
        /// What is stacked.
        subject: Subject,
        /// A place for each bar.
        axis: Axis,
        /// The odds for each bar.
        odds: Vec<Result<Rc<Odds>, Fault>>,
    },
    /// A figure as two inputs change.
    Grid {
        /// The result.
        subject: Subject,
        /// The figure.
        measure: Measure,
        /// The input of the columns.
        across: Axis,
        /// The input of the rows.
        down: Axis,
        /// A row for each place on `down`.
        rows: Vec<Vec<Measured>>,
    },
    /// Results in order of a figure.
    Rank {
        /// The figure.
        measure: Measure,
        /// Each result with its figure.
        items: Vec<(Subject, Measured)>,
    },
    /// Each result, with its rule in plain words.
    Words(Vec<(Entry, Vec<String>)>),
    /// How a result is derived, where that can be shown.
    Working(Subject, Option<Working>),
    /// One throw of the dice.
    Throw {
        /// The result.
        subject: Subject,
        /// The dice, and what they came to.
        throw: Throw,
        /// The same seed gives the same throw.
        seed: u64,
    },
    /// The distance between two results.
    Comparison(Comparison),
    /// Playable rules near a result.
    Matches(Matches),
    /// A table that stands in for a result.
    Made(Made),
    /// A table changed to follow a line.
    Smoothed(Smoothed),
}

/// The values that an input runs through.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    /// The input's name on the form.
    pub label: String,
    /// Each value, as it is typed.
    pub texts: Vec<String>,
    /// Empty unless the values are numbers.
    pub numbers: Vec<Number>,
    /// The numbers are shown in hundredths.
    pub is_percent: bool,
    /// The place of the input's present value.
    pub marked: Option<usize>,
}

/// One figure for a whole result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The average.
    Mean,
    /// The standard deviation, rounded down to [`Measure::SPREAD_PLACES`].
    Spread,
    /// The least that can come up.
    Least,
    /// The most that can come up.
    Most,
    /// The outcome that this share of the rolls is at or below.
    Percentile(Number),
    /// With several outcomes, the mean of their chances.
    Chance(Tally, Vec<Outcome>),
}

impl Measure {
    /// The decimal places that a spread is kept to.
    pub const SPREAD_PLACES: u32 = 9;

    /// Whether this figure of that result is a chance.
    pub fn is_a_chance(&self, subject: &Subject) -> bool {
        matches!(self, Self::Chance(..)) || (subject.is_chance && *self != Self::Spread)
    }
}

/// A figure, or why there is none.
pub type Measured = Result<Point, Fault>;

/// One figure of a sweep, a grid or a ranking.
#[derive(Clone, Debug)]
pub struct Point {
    /// The figure.
    pub value: Number,
    /// The label that the value is the place of.
    pub label: Option<String>,
    /// The outcomes round it.
    pub band: Option<Band>,
}

/// A range of outcomes round an average.
#[derive(Clone, Debug)]
pub struct Band {
    /// The bottom.
    pub low: Number,
    /// The top.
    pub high: Number,
    /// The percentile that stands at the top; the one at the bottom mirrors it. `None` for least to most.
    pub percentile: Option<Number>,
}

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
    /// The whole sweep has been worked out.
    pub is_complete: bool,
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
    /// The least-squares slope and intercept.
    pub trend: Option<(Number, Number)>,
    /// Each size of step, the commonest first, with the places that it leads to.
    pub steps: Vec<(Number, Vec<usize>)>,
    /// The first of these places at which the target is reached. The input may have lower values that reach it too.
    pub reaches: Option<usize>,
}

/// How a result is derived.
#[derive(Clone, Debug, Default)]
pub struct Working {
    /// The dice laid out, where there are just two rolls.
    pub grid: Option<DiceGrid>,
    /// The steps, in order.
    pub stages: Vec<Stage>,
}

/// What two rolls come to together. `None` where they are rolled again.
#[derive(Clone, Debug)]
pub struct DiceGrid {
    /// The two rolls.
    pub names: [String; 2],
    /// The outcomes of each.
    pub headers: [Vec<String>; 2],
    /// What each pair comes to.
    pub rows: Vec<Vec<Option<Outcome>>>,
}

/// One step of a derivation.
#[derive(Clone, Debug)]
pub struct Stage {
    /// What it finds.
    pub heading: String,
    /// Its sums.
    pub lines: Vec<Line>,
}

/// A sum of products. Each factor has a power.
#[derive(Clone, Debug)]
pub struct Line {
    /// What the sum is of.
    pub label: String,
    /// The products.
    pub terms: Vec<Vec<(Number, u32)>>,
    /// What they come to.
    pub total: Number,
    /// The total is a chance.
    pub is_chance: bool,
}

/// How far apart two results are.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The two results.
    pub subjects: [Subject; 2],
    /// The input that changes, if any does.
    pub axis: Option<Axis>,
    /// One for each place on the axis, or else just one.
    pub gaps: Vec<Result<Gap, Fault>>,
    /// The mean over the gaps that could be worked out.
    pub distance: Distance,
}

/// Two results at one setting of the inputs.
#[derive(Clone, Debug)]
pub struct Gap {
    /// Their odds.
    pub odds: [Rc<Odds>; 2],
    /// How far apart they are.
    pub distance: Distance,
}

/// The two bounds differ only where a count is endless.
#[derive(Clone, Debug)]
pub struct Distance {
    /// It is at least this.
    pub low: Number,
    /// It is at most this.
    pub high: Number,
    /// What it is measured in.
    pub unit: DistanceUnit,
}

/// What a distance is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DistanceUnit {
    /// The results' own unit, such as hits.
    Own,
    /// Places on the scale of their labels.
    StepsOnAScale,
    /// The share of the chance that would have to move, where outcomes have no order.
    ShareOfChance,
}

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

/// A table that stands in for a result.
#[derive(Clone, Debug)]
pub struct Made {
    /// The result.
    pub subject: Subject,
    /// The dice to roll on it.
    pub die: String,
    /// Its top left cell.
    pub corner: String,
    /// Its column headers.
    pub columns: Vec<String>,
    /// Its rows.
    pub rows: Vec<MadeRow>,
    /// The row of the present input.
    pub marked: Option<usize>,
    /// How far it is from the result, on average over the rows.
    pub distance: Distance,
    /// The whole mechanic with this table added.
    pub added: Option<String>,
}

/// One row of a made table.
#[derive(Clone, Debug)]
pub struct MadeRow {
    /// Its header.
    pub header: String,
    /// An outcome for each column.
    pub cells: Vec<Outcome>,
    /// The row's own odds, and their distance from the result's.
    pub fit: Option<(Odds, Distance)>,
}

/// A table changed so that its mean follows a line.
#[derive(Clone, Debug)]
pub struct Smoothed {
    /// The table's name among the inputs.
    pub input: String,
    /// The line, as it was typed.
    pub line: String,
    /// The table as it was, with its headers.
    pub before: Vec<Vec<String>>,
    /// The table as it would be.
    pub after: Vec<Vec<String>>,
    /// The input that chooses its line of cells.
    pub axis: Axis,
    /// For each place on the axis: the mean before, the mean after, and the line under the cap.
    pub means: Vec<[Number; 3]>,
    /// The sum of the changes to its cells.
    pub change: u64,
    /// No smaller change would do.
    pub is_smallest: bool,
    /// The table is no longer the one that the rule's text has.
    pub is_edited: bool,
}
