//! The plots that propose a change to a rule, or go through it by hand. They stand on top of the rest, no page opens
//! on one, and a build can leave them out.

pub mod make_table;
pub mod matching;
pub mod roll;
pub mod smooth;
pub mod working;
