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

mod choice;
mod columns;
pub mod crossfire;
mod details;

pub mod edit;
mod expr;
mod fault;
pub mod from_table;
mod function;
mod input;
mod labels;
mod lexer;
mod mechanic;
pub mod notation;
pub mod outline;
mod parser;
mod primitive;
mod rounding;
mod rows;
mod span;
mod spelling;
mod typed_roll;

pub use choice::{Aim, Choice, Options};
pub use columns::{Column, ColumnNames, Sheet};
pub use details::{Details, Manner, TableSide, Traits};

pub use expr::{Arithmetic, Comparison, Die, Expr, ExprId, Face, Kind, Loop, NameId, Pattern, Step, Test};
pub use fault::{Fault, FaultKind, Fix, FormFault};
pub use function::{FUNCTIONS, Function, Sift, Signature, Statistic, functions};
pub use input::{Input, InputKind, Range, Setting};
pub use mechanic::{
    Def, Direction, Group, Items, LIST_SEPARATOR, Mechanic, Name, Note, Origin, Piece, Reads, Show, View,
};
pub use parser::{KEYWORDS, STATEMENTS};
pub use primitive::Primitive;
pub use rows::{Field, Rows};
pub use span::Span;
pub use spelling::closest;
pub use typed_roll::TypedRoll;
