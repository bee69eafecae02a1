//! A study to a report: evaluate, simulate, sweep, compare, match and explain. No browser, no files, and no English
//! of its own.
//!
//! ```
//! use hitcurve_engine::Engine;
//! use study::Study;
//!
//! let study = Study::of_source("param dice = 3 in 1..10; count((dice)d6, 5+)").with("dice", "4");
//! let engine = Engine::default();
//! let hits = engine.open(&study).unwrap().results().remove(0).odds.unwrap();
//! assert_eq!(hits.mean().unwrap().to_string(), "4/3");
//! ```

pub mod advice;
mod asking;
mod balancing;
mod bench;
mod blame;
mod case;
mod distance;
mod doubts;
mod effect;
mod engine;
pub mod exact;
mod examination;
mod examine;
mod file;
mod form;
mod headline;
mod inputs;
mod inquiry;
mod job;
mod journal;
mod kinds;
mod layout;
mod line;
mod measured;
mod notices;
mod overlay;
mod page;
mod pick;
mod plots;

mod question;
mod reach;

mod rows;
mod scene;
mod shift;
pub mod simulate;
mod steps;
mod swept_results;
#[cfg(feature = "tools")]
mod tools;
mod typed_lists;
mod variants;

pub use asking::{Progress, Watch};
pub use case::Case;
pub use effect::Effect;
pub use engine::Engine;
pub use examination::{Examination, Placed, VariantView};
pub use question::Question;
pub use reach::{Reach, Reached};
pub use shift::Shift;
pub use swept_results::Refused;
pub use variants::Varied;
pub use words::PLOTS;
