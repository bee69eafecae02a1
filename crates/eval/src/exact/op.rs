//! Operations on values. None of them rolls.

use super::join::Join;
use lang::notation::Notation;
use lang::simple::Simple;
use lang::{Arithmetic, Comparison};
use sheet::Table;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Arithmetic(Arithmetic),
    Compare(Comparison),
    Not,
    Simple(&'static Simple),
    Join(Join),
    Record(Rc<[u32]>),
    Field(u32),
    /// A record of changes, then the old value of each of these fields.
    Update(Rc<[u32]>),
    Single,
    AsNumber,
    AsCondition,
    /// A result as a term of [`Join::Total`].
    AsTerm,
    AsPool,
    OrZero,
    NotEmpty,
    /// One round's share of `rounds_to`.
    Gain,
    /// A value, then the bounds of the checks.
    Fits(Rc<[Check]>),
    /// Like `Fits`, but gives the place of the first pattern that fits.
    Arm(Rc<[Rc<[Check]>]>),
    Cell(TableRef),
    Row(TableRef),
    Shift(TableRef),
    ColumnFor(TableRef),
    Power,
    /// A tuple of rows, and a place among them from 1.
    RowAt,
    /// The whole numbers from one to another, as a pool.
    Run,
    /// Of a pool of results that are each paired with a kind of die: all but the lowest so many, and then how many of
    /// each of these kinds those were.
    SetAside(u32),
    /// A tuple of the different results in some pools, in order.
    Options,
    /// How many, and a pool: a tuple of every way to pick so many of it, or fewer.
    UpTo,
    /// What sort of roll a text is, in this notation.
    KindOfRoll(&'static Notation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    Anything,
    Is(Comparison),
    Between,
}

#[derive(Clone, Debug)]
pub struct TableRef(pub Rc<Table>);

impl PartialEq for TableRef {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for TableRef {}

impl Hash for TableRef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}
