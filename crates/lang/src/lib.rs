//! The mechanic language: text to a checked [`Mechanic`]. Rolls nothing.
//!
//! ```
//! use hitcurve_lang::{FaultKind, Mechanic};
//!
//! let mechanic = Mechanic::read("param dice = 3 in 1..10; show \"Hits\" = count((dice)d6, 5+)").unwrap();
//! assert_eq!(mechanic.inputs[0].name, "dice");
//! assert_eq!(mechanic.shows[0].name, "Hits");
//!
//! let fault = Mechanic::read("4d6kh3").unwrap_err();
//! assert_eq!(fault.kind, FaultKind::Mistake);
//! assert_eq!(fault.fix.unwrap().text, "highest(4d6, 3)");
//! ```

pub mod crossfire;
pub mod edit;
mod expr;
mod fault;
pub mod from_table;
mod function;
mod input;
mod labels;
mod lexer;
mod lint;
mod mechanic;
mod mistake;
pub mod notation;
mod note;
mod numbers_as_inputs;
mod outcome;
mod outline;
mod parser;
mod parts;
mod printed;
pub mod prose;
mod reads;
pub mod roots;
mod rounding;
pub mod simple;
mod span;
mod spelling;
mod stages;
mod typed_roll;

pub use expr::{
    Aim, Arithmetic, Choice, Comparison, Die, Expr, ExprId, Face, Kind, Loop, NameId, Offered, Options, OverRows,
    Pattern, STEP, Score, State, Step, Test,
};
pub use fault::{Fault, FaultKind, Fix, FormFault};
pub use function::{Function, NO_LIMIT, Sift, Signature, Statistic, functions};
pub use input::{
    Column, ColumnNames, Ends, Field, Input, InputKind, Manner, Pointer, Range, Schema, Setting, Sheet, TableSide,
    Within, fill_down, row_names,
};
pub use mechanic::{
    Counter, Def, Example, Expectation, Group, Items, LIST_SEPARATOR, Mechanic, Name, Origin, Show, View, ViewOption,
};
pub use mistake::{Excess, Got, Mistake, Owner, Quantity, Side};
pub use note::{Note, Piece};
pub use numbers_as_inputs::with_numbers_as_inputs;
pub use outcome::{Direction, Label, Labels, Outcome, PlainOutcome, Scale};
pub use outline::{Outline, Preset, Title, WrittenTable};
pub use parser::{KEYWORDS, STATEMENTS};
pub use printed::{Printed, column_for};
pub use reads::Reads;
pub use span::Span;
pub use spelling::closest;
pub use typed_roll::{TypedDice, TypedRoll};
