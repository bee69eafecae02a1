//! The English that a report holds: faults, labels, the working and the read-back. The engine says what it found in
//! these types, and has no sentence of its own. Nothing is worked out or rounded here.
//!

pub mod advice;
pub mod agreement;

pub mod inputs;
mod labelled;

pub mod names;
mod notice;

pub mod playable;
mod prompt;
pub mod read_back;
mod refusal;
pub mod tally;
pub mod variants;
pub mod working;

pub use labelled::{Labelled, PLOTS, plots};

pub use notice::notice;
pub use prompt::Prompt;
pub use refusal::Refusal;
