//! Which solver the planner took for a loop, and why.

use lang::Span;

/// How one loop was worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The loop.
    pub span: Span,
    /// The way that was taken.
    pub solver: Solver,
    /// How many states it went through.
    pub states: usize,
}

/// The ways to work a loop out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    /// All of its states go through each round together, in floats.
    Dense,
    /// Every move from every state is listed.
    Chain(Reason),
    /// The same, with every option of every choice.
    Board(Reason),
}

/// Why the dense solver was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Exact fractions were asked for, or the rule needs them here.
    Exact,
    /// The loop has a `limit`, and the chance of reaching that is told exactly.
    HasALimit,
    /// It has so few states that exact fractions may be short.
    Small,
    /// One roll reads the whole state, so states have no work in common.
    OneRoll,
    /// Its choices do more than end it.
    ChoicesAmongDice,
    /// It was tried and gave up: a round has too many parts, or states come round again, or there is a mistake.
    Intricate,
}
