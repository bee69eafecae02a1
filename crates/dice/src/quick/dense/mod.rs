//! Loops whose rounds have too many moves to list, such as battles.
//!
//! A round is a series of [`Stage`]s, and all the states go through each stage together. A roll reads only some columns
//! of a state, so it is worked out once for all that agree in those. Two independent rolls fall on a dense sheet, a line
//! of it at a time. The values in the columns are the [`Rule`]'s affair: here they are only numbers that tell them apart.

mod follow;
mod likely;
mod lookup;
mod moves;
mod pour;
mod rows;
mod rule;
mod sheets;
mod stage;
mod survey;
mod trace;
mod worths;

pub use follow::{Ending, follow};
pub use lookup::Lookup;
pub use moves::Move;
pub use rows::{Id, Numbering, Rows};
pub use rule::{Halt, Outcomes, Rule, Stand};
pub use stage::{Fixed, Phase, Stage, Stops};
pub use survey::{Patience, Survey};
pub use worths::{Choice, best_stops};
