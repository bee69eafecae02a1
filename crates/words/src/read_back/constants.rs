//! What the read-back needs to have worked out for it.

use lang::{Expr, NameId, Outcome, Pattern};

/// Works out the parts of a mechanic that are the same on every roll. Each method gives `None` for a part that is not.
pub trait Constants<'a> {
    /// The value of an expression.
    type Value;

    /// An expression's value.
    fn settled(&mut self, expr: &'a Expr) -> Option<Self::Value>;

    /// The results in a value, unless it is a record.
    fn results(value: &Self::Value) -> Option<&[Outcome]>;

    /// An expression's value, with any pool added up.
    fn fixed(&mut self, expr: &'a Expr) -> Option<Outcome>;

    /// Gives a name its value, or marks it as standing for a roll.
    fn assume(&mut self, name: NameId, value: Option<Self::Value>);

    /// The branch that an `if` or a `match` takes.
    fn branch_taken(&mut self, expr: &'a Expr) -> Option<&'a Expr>;

    /// The header of the row or column that a key finds.
    fn header_taken(&mut self, table: usize, key: &'a Expr, is_column: bool) -> Option<&'a str>;

    /// The faces of a plain die that fit a pattern.
    fn faces_that_fit(&mut self, pattern: &'a Pattern, sides: i64) -> Option<Vec<i64>>;
}
