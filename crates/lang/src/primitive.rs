//! Built-in functions for which the released [`Function`](crate::Function) has no room.
//!
//! A use of one is a [`Kind::Call`] of a `def` that only stands in for it. [`Expr::primitive`] tells it from other calls.

use crate::function::{Form, Over, entry};
use crate::{Expr, Kind, Signature};

/// A function that the engine works out itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    /// `part(cell, 1)`.
    Part,
    /// `amount(part)`.
    Amount,
    /// `marked(part, flag)`.
    Marked,
    /// `worth(result, values)`.
    Worth,
    /// `column_for(table, odds, rounding)`. The table is a [`Kind::Input`].
    ColumnFor,
    /// `a ^ n`.
    Power,
    /// `1..6`, as a pool.
    Run,
    /// A face and how many there are of it. It stands only as a [`Face::from`](crate::Face::from).
    Weighted,
    /// `x given c`. It stands only as a whole result, or as the argument of a statistic.
    Given,
    /// `cancel(a, b)`.
    Cancel,
    /// `die_by_die(a, b)`.
    DieByDie,
    /// `roll(text)`.
    Roll,
    /// `rows[2, field]`: the rows, and the place.
    RowAt,
    /// `pool(rows, r => x)`: the rows, `r` as a [`Kind::Name`], and `x`. `total` is the sum of one.
    Pool,
    /// `in_turn(rows, start, (state, r) => x)`: the rows, `r`, `x`, `start` and `state`.
    InTurn,
    /// `choose …`. [`Expr::choice`] takes it apart.
    Choose,
    /// `oppose …`, likewise.
    Oppose,
    /// `up_to(n, pool)`. It stands only as what a choice runs over.
    UpTo,
    /// The `next` of a loop that has an `aim`. [`Loop::aim`](crate::Loop::aim) takes it apart.
    Aimed,
}

use Primitive::*;

#[rustfmt::skip]
pub(crate) const PRIMITIVES: [Signature; 11] = [
    entry("cancel", Form::Primitive(Cancel, 2), "cancel(4d6, 3d6)", "the first dice, less one for each equal among the second"),
    entry("die_by_die", Form::Primitive(DieByDie, 2), "die_by_die(3d6, 2d6)", "1, 0 or -1, by the highest dice that differ"),
    entry("roll", Form::Primitive(Roll, 1), "roll(\"2d3+1\")", "a new roll of dice that are typed as a text"),
    entry("pool", Form::Rows(Over::Pool), "pool(1..3, n => (n)d6)", "one pool, from a value for each row"),
    entry("total", Form::Rows(Over::Total), "total(1..3, n => n * d6)", "the sum of a value for each row"),
    entry("in_turn", Form::Rows(Over::InTurn), "in_turn(1..3, 0, (best, n) => max(best, n * d6))", "a state, after each row has changed it"),
    entry("part", Form::Primitive(Part, 2), "part(\"1/2R\", 2)", "the first or the second side's part of a cell"),
    entry("amount", Form::Primitive(Amount, 1), "amount(\"2R\")", "the number in a cell or in a part of one"),
    entry("marked", Form::Primitive(Marked, 2), "marked(\"2R\", \"R\")", "whether a cell or a part of one has a flag"),
    entry("worth", Form::Primitive(Worth, 2), "worth(\"E\", \"E = 4, EX = 1\")", "the number that a letter stands for, if one is given"),
    entry("column_for", Form::Primitive(ColumnFor, 3), "column_for(my_table, 7 / 3, \"down\")", "the column that some odds are rounded to"),
];

impl Primitive {
    /// Whether it gives several results, rather than one value.
    pub fn gives_a_pool(self) -> bool {
        matches!(self, Run | Cancel | Pool)
    }
}

impl Expr {
    /// The primitive that it calls, and the arguments.
    pub fn primitive(&self) -> Option<(Primitive, &[Expr])> {
        match &self.kind {
            Kind::Call(_, arguments) => Some((self.stands_for?, arguments)),
            _ => None,
        }
    }

    /// The value and the condition of `x given c`.
    pub fn given(&self) -> Option<(&Self, &Self)> {
        if let Some((Given, [value, condition])) = self.primitive() { Some((value, condition)) } else { None }
    }
}
