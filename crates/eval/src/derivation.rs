//! A result derived step by step, for a reader to check by hand.

use dice::Number;
use lang::Outcome;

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
    pub names: [Roll; 2],
    /// The outcomes of each.
    pub headers: [Vec<String>; 2],
    /// What each pair comes to.
    pub rows: Vec<Vec<Option<Outcome>>>,
}

/// One step of a derivation.
#[derive(Clone, Debug)]
pub struct Stage {
    /// What it finds.
    pub heading: Step,
    /// Its sums.
    pub lines: Vec<Line>,
}

/// A sum of products. Each factor has a power.
#[derive(Clone, Debug)]
pub struct Line {
    /// What the sum is of.
    pub label: Sum,
    /// The products.
    pub terms: Vec<Vec<(Number, u32)>>,
    /// What they come to.
    pub total: Number,
    /// The total is a chance.
    pub is_chance: bool,
}

/// A roll whose chances have been derived.
#[derive(Clone, Debug)]
pub enum Roll {
    /// So many dice, each with so many sides.
    Dice(u64, Number),
    /// A die with faces of its own.
    OwnDie,
    /// So many dice, each of which scores or does not.
    Scoring(u32),
    /// So many rolls, added up.
    Total(u64),
    /// The best of several rolls.
    Best,
    /// What the step of this number came to.
    Step(usize),
}

/// What one step of the working does.
#[derive(Clone, Debug)]
pub enum Step {
    /// Finds the chance that a roll is thrown out.
    RolledAgain,
    /// Counts so many equal ways for these rolls to fall.
    CountWays(usize, Vec<Roll>),
    /// Adds unequal ways for these rolls to fall.
    AddWays(Vec<Roll>),
    /// So many dice, each with this chance to score.
    Binomial(u32, Number),
    /// Adds the last of so many rolls.
    AddOneMore(u64),
    /// Counts the totals of plain dice.
    CountTotals(Roll),
    /// Finds the chance that every roll is low.
    AllStayLow,
    /// Turns that into the chance of each best.
    TakeAwayLower,
    /// Adds up the chances from each outcome on, beginning with this one.
    Cumulate(Outcome),
    /// Finds the average.
    Average,
    /// Finds the chance of reaching this total in a turn or two.
    Early(i64),
    /// Finds the chance that a turn scores.
    Delays,
    /// Finds the average turns, which the delays multiply by this.
    Turns(Number),
}

/// What one line of the working is the chance, or the average, of.
#[derive(Clone, Debug)]
pub enum Sum {
    /// A roll is thrown out.
    RolledAgain,
    /// A roll is kept.
    Stands,
    /// An outcome, in its unit.
    Outcome(Counted),
    /// An outcome, and the faces that give it.
    OnFaces(Counted, Vec<Outcome>),
    /// An outcome, and the counts of dice that give it.
    OnCounts(Counted, Vec<Outcome>),
    /// An outcome or any above it.
    OrMore(Counted),
    /// The same, as all but the one outcome below it.
    AllBut(Counted, Counted),
    /// The average.
    Average,
    /// So many of so many dice score.
    Scored(u32, u32),
    /// A total.
    Total(Number),
    /// One roll is no higher than this.
    AtMost(Outcome, Roll),
    /// No roll is higher than this.
    NoneAbove(Outcome),
    /// The best roll is this.
    Best(Outcome),
    /// A turn scores.
    TurnScores,
    /// The total is reached in one turn.
    FirstTurn,
    /// The total is reached in two.
    SecondTurn,
    /// The turns that it takes to score so much more.
    ToGo(i64),
}

/// An outcome, and the unit that it is in.
#[derive(Clone, Debug)]
pub struct Counted(pub Outcome, pub Option<String>);
