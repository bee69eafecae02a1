//! How a rule's choices are best made, in a form that can be told to a player.

mod play;
mod policy;
mod rules;
mod tabulate;

pub use play::{BestPlay, Player};
pub use policy::{Circumstance, Policy, Rule, Sight, Thing};
