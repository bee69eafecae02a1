//! The mechanic language: text to a checked [`Mechanic`]. Rolls nothing.

pub mod crossfire;
mod diagnostic;
pub mod edit;
mod expr;
pub mod from_table;
mod function;
mod input;
mod labels;
mod lexer;
mod mechanic;
mod parser;

pub use diagnostic::{Diagnostic, Fix, Span, closest};
pub use expr::{Arithmetic, Comparison, Die, Expr, Face, Kind, Loop, NameId, Pattern, Sift, Step, Test};
pub use function::{FUNCTIONS, Function, Signature, Statistic};
pub use input::{Input, InputKind, Range, Setting};
pub use mechanic::{Def, Group, Items, LIST_SEPARATOR, Mechanic, Name, Note, Origin, Piece, Reads, Show, View};
pub use parser::{KEYWORDS, STATEMENTS};
