//! The odds of a mechanic's expressions: exact, quick or simulated. It knows nothing of studies or views, and names no game.
//!
//! ```
//! use hitcurve_eval::{Machine, Question};
//!
//! let mechanic = std::rc::Rc::new(lang::Mechanic::read("count(4d6, 5+)").unwrap());
//! let question = Question { expr: &mechanic.shows[0].value, settings: &[], counter: None };
//! let hits = Machine::new(mechanic.clone()).work_out(question).unwrap();
//! assert_eq!(hits.mean().unwrap().to_string(), "4/3");
//! ```

pub mod advice;
mod branches;
mod budget;
mod cached;
pub mod derivation;
pub mod distance;
mod exact;
pub mod flow;
mod job;
mod journal;
mod odds;
mod question;
mod simulate;
mod solved;
mod throw;

pub use budget::Budget;
pub use cached::{CachedMechanic, Features};
pub use exact::{AfterATurn, Machine, NoCourse};
pub use job::{Estimating, Job, Leeway};
pub use odds::{Cutoff, Endless, Odds, OpenEnds, Tally, Unbounded};
pub use question::{Found, Item, Question};
pub use simulate::{Held, Roller};
pub use solved::{Reason, Solved, Solver};
pub use throw::{Throw, Thrown};
