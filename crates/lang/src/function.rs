//! The built-in functions: their names, how they are called and what they give.

use crate::crossfire;
use crate::notation::{Asked, Notation};
use crate::simple::{self, SIMPLE};
use std::sync::LazyLock;

/// The built-in functions that take plain values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    /// `sum`.
    Sum,
    /// `size`.
    Size,
    /// `largest_set`.
    LargestSet,
    /// `highest`.
    Highest,
    /// `lowest`.
    Lowest,
    /// `drop_highest`.
    DropHighest,
    /// `drop_lowest`.
    DropLowest,
    /// `min`.
    Min,
    /// `max`.
    Max,
    /// `repeat`.
    Repeat,
    /// `pair_off`.
    PairOff,
    /// `draw`.
    Draw,
    /// `cancel`.
    Cancel,
    /// `die_by_die`.
    DieByDie,
    /// `roll`.
    Roll,
    /// `rounds`.
    Rounds,
    /// `rounds_to`.
    RoundsTo,
    /// One that takes a roll which is typed in a [notation](crate::notation).
    Typed(&'static Notation, Asked),
    /// One that is declared whole in one place.
    Simple(&'static simple::Simple),
}

/// The label that `most` gives for a count which has no most, and `least` likewise.
pub const NO_LIMIT: &str = "no limit";

/// The functions that give one fixed figure for a whole roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statistic {
    /// `mean`.
    Mean,
    /// `variance`.
    Variance,
    /// `least`.
    Least,
    /// `most`.
    Most,
    /// `chance`.
    Chance,
}

/// The functions that take a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sift {
    /// `count`.
    Count,
    /// `keep`.
    Keep,
    /// `reroll`.
    Reroll,
    /// `explode`.
    Explode,
}

/// How a built-in's arguments are read.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    /// The fewest and the most arguments.
    Plain(Function, usize, usize),
    Rows(Over),
    /// It stands only inside `in_turn`.
    Shuffled,
    Statistic(Statistic),
    Sift(Sift),
    Each,
    Row,
    Shift,
    ColumnFor,
    /// It is defined by this text, from the prelude.
    Prelude(&'static str),
}

/// The ways to go through some rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Over {
    Pool,
    Total,
    InTurn,
}

/// A function as the editor and the messages describe it.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// As it is typed.
    pub name: &'static str,
    /// A call of it.
    pub example: &'static str,
    /// What it gives, in a few words.
    pub gives: &'static str,
    pub(crate) form: Form,
}

const fn entry(name: &'static str, form: Form, example: &'static str, gives: &'static str) -> Signature {
    Signature { name, example, gives, form }
}

use Form::Plain;
use Function::*;

/// The functions that the evaluator, the simulator and the read-back each have code for.
#[rustfmt::skip]
const FUNCTIONS: &[Signature] = &[
    entry("count", Form::Sift(Sift::Count), "count(3d6, 5+)", "how many dice fit"),
    entry("keep", Form::Sift(Sift::Keep), "keep(3d6, 4+)", "the dice that fit"),
    entry("reroll", Form::Sift(Sift::Reroll), "reroll(3d6, 1)", "the dice, after those that fit are rolled once more"),
    entry("explode", Form::Sift(Sift::Explode), "explode(3d6, 6)", "the dice, with one more for each that fits"),
    entry("sum", Plain(Sum, 1, 1), "sum(3d6)", "the total"),
    entry("size", Plain(Size, 1, 1), "size(keep(3d6, 4+))", "how many dice there are"),
    entry("largest_set", Plain(LargestSet, 1, 1), "largest_set(5d6)", "the most dice that are alike"),
    entry("highest", Plain(Highest, 1, 2), "highest(4d6, 3)", "the highest dice"),
    entry("lowest", Plain(Lowest, 1, 2), "lowest(4d6, 3)", "the lowest dice"),
    entry("drop_highest", Plain(DropHighest, 1, 2), "drop_highest(4d6, 1)", "all but the highest dice"),
    entry("drop_lowest", Plain(DropLowest, 1, 2), "drop_lowest(4d6, 1)", "all but the lowest dice"),
    entry("min", Plain(Min, 1, usize::MAX), "min(d6, d8)", "the lowest of the values"),
    entry("max", Plain(Max, 1, usize::MAX), "max(d6, d8)", "the highest of the values"),
    entry("repeat", Plain(Repeat, 2, 2), "repeat(3, d6 + 1)", "that many new rolls"),
    entry("each", Form::Each, "each(3d6, r => r + 1)", "a new value for each die"),
    entry("pair_off", Plain(PairOff, 2, 2), "pair_off(3d6, 2d6)", "the differences, highest against highest"),
    entry("draw", Plain(Draw, 2, 2), "draw(2, [1, 1, 2, 3])", "results drawn and not put back"),
    entry("cancel", Plain(Cancel, 2, 2), "cancel(4d6, 3d6)", "the first dice, less one for each equal among the second"),
    entry("die_by_die", Plain(DieByDie, 2, 2), "die_by_die(3d6, 2d6)", "1, 0 or -1, by the highest dice that differ"),
    entry("roll", Plain(Roll, 1, 1), "roll(\"2d3+1\")", "a new roll of dice that are typed as a text"),
    entry("pool", Form::Rows(Over::Pool), "pool(1..3, n => (n)d6)", "one pool, from a value for each row"),
    entry("total", Form::Rows(Over::Total), "total(1..3, n => n * d6)", "the sum of a value for each row"),
    entry("in_turn", Form::Rows(Over::InTurn), "in_turn(1..3, 0, (best, n) => max(best, n * d6))", "a state, after each row has changed it"),
    entry("shuffled", Form::Shuffled, "in_turn(shuffled([1, 2, 3]), 0, (last, card) => card)", "the cards of a deck in a random order, for `in_turn`"),
    entry("mean", Form::Statistic(Statistic::Mean), "mean(2d6)", "the average"),
    entry("variance", Form::Statistic(Statistic::Variance), "variance(2d6)", "the variance"),
    entry("least", Form::Statistic(Statistic::Least), "least(2d6)", "the least that can come up"),
    entry("most", Form::Statistic(Statistic::Most), "most(2d6)", "the most that can come up"),
    entry("chance", Form::Statistic(Statistic::Chance), "chance(2d6 >= 7)", "the chance that something is so"),
    entry("rounds", Plain(Rounds, 1, 1), "rounds(loop {h: 0} until h >= 3 next {h: h + d2})", "how many rounds a loop runs"),
    entry("rounds_to", Plain(RoundsTo, 2, 2), "rounds_to(15, d6)", "how many rolls it takes to reach a total"),
    entry("row", Form::Row, "row(my_table, d6)", "the cells of a table's row"),
    entry("shift", Form::Shift, "shift(my_table, odds, 1)", "the column some steps to the right"),
    entry("column_for", Form::ColumnFor, "column_for(my_table, 7 / 3, \"down\")", "the column that some odds are rounded to"),
    entry("crossfire", Plain(Typed(&crossfire::NOTATION, Asked::Hits), 1, 1), "crossfire(\"3d6+1P\")", "hits, from Crossfire's notation"),
    entry("crossfire_kind", Plain(Typed(&crossfire::NOTATION, Asked::Kind), 1, 1), "crossfire_kind(\"3d6+1P\")", "what kind of Crossfire roll it is"),
];

/// The notations that a roll can be typed in.
pub(crate) fn notations() -> impl Iterator<Item = &'static Notation> {
    FUNCTIONS.iter().filter_map(|signature| match signature.form {
        Plain(Typed(notation, Asked::Hits), ..) => Some(notation),
        _ => None,
    })
}

/// Every function that a mechanic can call without defining it.
pub fn functions() -> impl Iterator<Item = Signature> {
    let simple = SIMPLE.iter().map(|simple| {
        let [fewest, most] = simple.arguments();
        let form = Plain(Function::Simple(simple), fewest, most);
        entry(simple.name, form, simple.example, simple.gives)
    });
    static PRELUDE: LazyLock<Vec<Signature>> =
        LazyLock::new(|| rulesets::PRELUDE.lines().filter_map(prelude_entry).collect());
    FUNCTIONS.iter().copied().chain(simple).chain(PRELUDE.iter().copied())
}

/// `def name(…) = …  # example | what it gives`.
fn prelude_entry(line: &'static str) -> Option<Signature> {
    let (definition, remark) = line.strip_prefix("def ")?.split_once(" # ")?;
    let (name, _) = definition.split_once('(')?;
    let (example, gives) = remark.split_once(" | ")?;
    Some(entry(name, Form::Prelude(definition), example, gives))
}

impl Function {
    /// Whether it rolls or draws, even where its arguments do not.
    pub fn rolls(self) -> bool {
        matches!(self, Draw | Roll | Typed(_, Asked::Hits))
    }

    /// Whether it gives several results, rather than one value.
    pub fn gives_a_pool(self) -> bool {
        matches!(self, Highest | Lowest | DropHighest | DropLowest | Repeat | PairOff | Draw | Cancel)
    }
}
