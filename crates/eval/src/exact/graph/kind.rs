//! The kinds of node.

use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::small::{self, Small};
use crate::exact::value::{Chooser, Value};
use dice::Dist;
use lang::Fault;
use lang::notation::Notation;
use std::rc::Rc;

/// Each kind is followed by its parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    Const(Value),
    Var(Var),
    /// A fault, if it is reached.
    Fail(Rc<Fault>),
    /// Throws this roll out. It stands only where it is the value of a `Retry`.
    Reject,
    /// Sides.
    Die,
    Faces(Rc<Dist<Value>>),
    Apply(Op),
    /// A condition and two branches, or a branch's place and any number of them.
    Case,
    /// Body. The only kind that binds variables.
    Lambda(Rc<[Var]>),
    /// Value, lambda.
    Let,
    /// Body, rolled until it is not rejected.
    Retry,
    /// Whether a die reaches its last explosion, then the value.
    Cut,
    /// Count, item: that many rolls, joined.
    Repeat(Join),
    /// Count, item: that many rolls in a pool.
    Many,
    List,
    /// Pool, lambda: a pool for each result, all in one.
    Flat,
    /// Pool, how many.
    Window(Window),
    /// Count, deck.
    Draw,
    /// Deck, first state, a lambda of a state and a card: the state after every card, in a random order.
    Deal,
    PairOff,
    /// A pool, and the pool that cancels its equals.
    Cancel,
    /// Two pools.
    DieByDie,
    /// Dice that are typed as a text. It stands only until the text is known.
    Written,
    /// Die, lambda that says what fits, depth. It stands only until its depth is known.
    Explode,
    /// A roll of 1 or 0: how many times running it gives 1. It has no limit, so the evaluator says how far it goes.
    Streak,
    /// How many more dice one die brings: a depth that is as far as the evaluator goes.
    Generations,
    /// A text in this notation. It stands only until the text is known.
    Typed(&'static Notation),
    /// Lambda for each result, then how many for each window.
    Reader(Fold, Rc<[Window]>),
    /// Pool, readers. Several readers give a tuple.
    Read,
    /// First state, `until` and `next` as lambdas of the fields, and perhaps a limit.
    Loop(Reading),
    /// A loop with choices that serve its aim: first state, `until`, `next`, a lambda for the score, and perhaps a limit.
    ///
    /// It lists the places of any accumulators that nothing reads, which may be left at 0.
    Game(Reading, Rc<[usize]>),
    /// A tuple of options, a lambda of one option, a tuple of what is seen, and perhaps a lambda for whether one is legal.
    ///
    /// On its own, the lambda gives a score, and the choice is the best option. In a game, it gives what an option leads
    /// to, and the choice is left [undecided](Value::Undecided). Either way it counts as a roll, so that it is worked
    /// out only where it is reached, and no name is ever bound inside it.
    Choose(Rc<Chooser>),
}

impl NodeKind {
    /// Whether a short sum can have a node of this kind.
    pub(super) fn is_plain_arithmetic(&self) -> bool {
        match self {
            Self::Const(value) => Small::of(value).is_some(),
            Self::Apply(op) => matches!(op, Op::Field(_)) || small::can_do(op),
            kind => matches!(kind, Self::Var(_) | Self::Case | Self::Let | Self::Lambda(_)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Var {
    pub id: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window {
    Highest,
    Lowest,
    DropHighest,
    DropLowest,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Tally(Join),
    LargestSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    LastState,
    Rounds,
    RoundsTo,
}

/// Which branch of a `Case` its selector picks.
pub fn branch(selector: &Value) -> usize {
    match selector {
        Value::Number(place) => place.to_i64().unwrap_or(0) as usize,
        condition => usize::from(*condition != Value::Bool(true)),
    }
}
