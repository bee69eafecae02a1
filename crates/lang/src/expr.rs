//! Expressions, with every name resolved.

use crate::{Function, Sift, Span, Statistic};
use dice::Number;
use std::rc::Rc;

/// A place in [`Mechanic::names`](crate::Mechanic::names).
pub type NameId = usize;

/// Tells an expression from every other in its mechanic. Ids rise in the order in which expressions end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ExprId(pub(crate) u32);

/// An expression, with what is known of it before anything is rolled.
#[derive(Clone, Debug)]
pub struct Expr {
    /// Its identity, and the only thing that a cache may know it by.
    pub id: ExprId,
    /// What it is, with its parts.
    pub kind: Kind,
    /// Where a message about it should point. Two expressions may share a span.
    pub span: Span,
    /// Dice are written in it, or in a `def` that it calls.
    pub rolls: bool,
    /// It reads a name that may stand for a roll.
    pub reads_a_roll: bool,
    pub(crate) extent: Extent,
}

/// How big an expression is, as written and with its `def`s written out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub depth: usize,
    pub full_depth: usize,
    pub full_size: usize,
}

/// The forms of expression.
#[derive(Clone, Debug)]
pub enum Kind {
    /// `7`, `0.5` or `40%`.
    Number(Number),
    /// `true` or `false`.
    Bool(bool),
    /// `"Pin"`.
    Label(Rc<str>),
    /// A name that the mechanic defines.
    Name(NameId),
    /// An input, by its place in [`Mechanic::inputs`](crate::Mechanic::inputs).
    Input(usize),
    /// `3d6`.
    Dice {
        /// `None` for a lone die, as in `d6`.
        count: Option<Box<Expr>>,
        /// What each die is.
        die: Die,
    },
    /// `[a, b]`.
    List(Vec<Expr>),
    /// `{hits: a, jams: b}`.
    Record(Vec<(Rc<str>, Expr)>),
    /// `record.field`.
    Field(Box<Expr>, Rc<str>),
    /// `( let a = …; value )`.
    Block(Vec<Step>, Box<Expr>),
    /// The condition, then the two branches.
    If(Box<[Expr; 3]>),
    /// `match value { pattern => arm, … }`.
    Match(Box<Expr>, Vec<(Pattern, Expr)>),
    /// `not a`.
    Not(Box<Expr>),
    /// `-a`.
    Negate(Box<Expr>),
    /// `a and b`.
    And(Box<[Expr; 2]>),
    /// `a or b`.
    Or(Box<[Expr; 2]>),
    /// `a + b` and its like.
    Arithmetic(Arithmetic, Box<[Expr; 2]>),
    /// `a ^ n`.
    Power(Box<[Expr; 2]>),
    /// `1..6`, as a pool.
    Range(Box<[Expr; 2]>),
    /// `value given condition`. It stands only as a whole result, or as the argument of a statistic.
    Given(Box<[Expr; 2]>),
    /// `a < b` and its like.
    Compare(Comparison, Box<[Expr; 2]>),
    /// A `def`, by its place in [`Mechanic::defs`](crate::Mechanic::defs).
    Call(usize, Vec<Expr>),
    /// A built-in function, with its arguments.
    Function(Function, Vec<Expr>),
    /// A built-in function that takes a pattern.
    Sift {
        /// Which one.
        how: Sift,
        /// The dice.
        pool: Box<Expr>,
        /// The results that it acts on.
        pattern: Pattern,
        /// If it is written: the depth of an explosion, or the most dice that are rerolled.
        depth: Option<Box<Expr>>,
    },
    /// `each(pool, item => body)`.
    Each {
        /// The results to go through.
        pool: Box<Expr>,
        /// The name for each.
        item: NameId,
        /// Its new value.
        body: Box<Expr>,
    },
    /// A table, by its place among the inputs, with a row and perhaps a column.
    Cell(usize, Vec<Expr>),
    /// `row(table, row)`.
    Row(usize, Box<Expr>),
    /// `shift(table, column, steps)`.
    Shift(usize, Box<[Expr; 2]>),
    /// `column_for(table, odds, rounding)`.
    ColumnFor(usize, Box<[Expr; 2]>),
    /// `rows[2]`.
    RowAt(Box<[Expr; 2]>),
    /// `pool(rows, r => …)` or `in_turn(rows, start, (state, r) => …)`. A `total` is the sum of a pool.
    OverRows(Box<OverRows>),
    /// `choose …` or `oppose …`.
    Choice(Box<Choice>),
    /// `loop … until … next …`.
    Loop(Box<Loop>),
    /// `mean(a)` and its like.
    Statistic(Statistic, Box<Expr>),
}

/// The kinds of die.
#[derive(Clone, Debug)]
pub enum Die {
    /// `d6` or `d(sides)`.
    Sides(Box<Expr>),
    /// `d{1, 1, 2..5}`.
    Faces(Vec<Face>),
    /// `dAv`: 2, 3, 3, 4, 4, 5.
    Average,
    /// `d66`.
    TensAndUnits,
}

/// Some faces of a die.
#[derive(Clone, Debug)]
pub enum Face {
    /// `2`.
    One(Expr),
    /// `2..5`.
    Run(Expr, Expr),
    /// `"Hit": 3`, a face and how many there are of it.
    Several(Expr, Expr),
}

/// A line of a block, or of the top level.
#[derive(Clone, Debug)]
pub enum Step {
    /// `let name = value`.
    Let(NameId, Expr),
    /// `given condition`.
    Given(Expr),
}

/// The field that says which step a loop has come to, where each round is one step of a rule.
pub const STEP: &str = "step";

/// A state that changes round by round.
#[derive(Clone, Debug)]
pub struct Loop {
    /// The state's fields, with their starting values.
    pub fields: Vec<(NameId, Expr)>,
    /// The condition, which is tested before each round.
    pub until: Expr,
    /// What it is played for.
    pub aim: Option<Aim>,
    /// A record of the fields that change.
    pub next: Expr,
    /// The most rounds that are run.
    pub limit: Option<Expr>,
}

/// What a loop is played for.
#[derive(Clone, Debug)]
pub struct Aim {
    /// It reads the fields of the last state.
    pub score: Expr,
    /// The loop's fields, and the names from outside that its rounds read.
    pub seen: Vec<NameId>,
}

/// A value for each of some rows.
#[derive(Clone, Debug)]
pub struct OverRows {
    /// The rows, or any other fixed pool.
    pub rows: Expr,
    /// They come in a random order, and may then be a pool that is rolled.
    pub is_shuffled: bool,
    /// The name for each.
    pub row: NameId,
    /// What a row adds to the pool or, with a state, what it makes of that.
    pub value: Expr,
    /// What `in_turn` hands from row to row.
    pub state: Option<State>,
}

/// A value that each row changes in turn.
#[derive(Clone, Debug)]
pub struct State {
    /// Its name.
    pub name: NameId,
    /// What it is before the first row.
    pub start: Expr,
}

/// A `choose` or an `oppose`.
#[derive(Clone, Debug)]
pub struct Choice {
    /// It is a `choose`, and so wants the highest score.
    pub is_ours: bool,
    /// What there is to choose from.
    pub options: Options,
    /// For each of its [values](Self::values), any `when` that makes that option legal.
    pub conditions: Vec<Option<Expr>>,
    /// Its own `aim`.
    pub aim: Option<Score>,
    /// The names from outside that it reads, and the arguments of the `def` that it is in.
    pub seen: Vec<NameId>,
}

/// `aim name => score`.
#[derive(Clone, Debug)]
pub struct Score {
    /// The name for an option's value.
    pub name: NameId,
    /// The score that is made of it.
    pub score: Expr,
}

/// The options of a choice.
#[derive(Clone, Debug)]
pub enum Options {
    /// `{ "Keep" => x, "Again" => d6 }`.
    Named(Vec<(Rc<str>, Expr)>),
    /// `n in items => value`.
    Each {
        /// The name for each item.
        item: NameId,
        /// The items.
        items: Box<Offered>,
        /// What an item leads to.
        value: Expr,
    },
}

/// What a choice runs over.
#[derive(Clone, Debug)]
pub enum Offered {
    /// Each result in a pool or a list.
    Each(Expr),
    /// `up_to(most, pool)`: every way to pick so many dice, or fewer.
    UpTo {
        /// How many.
        most: Expr,
        /// The dice to pick from.
        pool: Expr,
    },
}

/// A value fits if it passes any one of the tests.
#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Test>);

/// One part of a pattern.
#[derive(Clone, Debug)]
pub enum Test {
    /// `_`.
    Anything,
    /// `6`, `5+`, `3-` or `> x`.
    Is(Comparison, Expr),
    /// `1..3`, with both ends included.
    Between(Expr, Expr),
}

/// The operators on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    /// `+`.
    Add,
    /// `-`.
    Subtract,
    /// `*`.
    Multiply,
    /// `/`, which keeps fractions.
    Divide,
    /// `div`, which rounds down.
    Div,
    /// `mod`.
    Mod,
}

/// The ways to compare two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    /// `==`.
    Equal,
    /// `!=`.
    Unequal,
    /// `<`.
    Less,
    /// `<=`.
    AtMost,
    /// `>`.
    Greater,
    /// `>=`.
    AtLeast,
}
