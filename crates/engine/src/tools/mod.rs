//! The plots that propose a change to a rule. They stand on top of the rest, and a build can leave them out.

pub mod make_table;
pub mod matching;
pub mod smooth;
