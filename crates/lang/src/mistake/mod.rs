//! What can go wrong while a mechanic is worked out or rolled.

mod checks;
mod got;
mod kinds;
mod on_a_form;

pub use got::Got;
pub use kinds::{Excess, Mistake, Owner, Quantity, Side};
