//! A study to what its page shows: the form, the answer, and a card for each view. Only here is a result rounded.
//!
//! ```
//! use hitcurve_views::{Engine, PLOTS};
//!
//! let engine = Engine::new(PLOTS.iter().map(|plot| plot.declared));
//! let opened = engine.open(&study::Study::of_source("show \"Hit\" = d6 >= 5")).unwrap();
//! let card = opened.report(&opened.views()[0], PLOTS, &mut |_| {}).card(opened.style());
//! assert_eq!(card.table.unwrap().rows[0][1].run.with_fraction(), "33.33% (1/3)");
//! ```

#[macro_use]
extern crate card;

// First, so that every plot has their macros.
#[macro_use]
pub mod options;
#[macro_use]
pub mod report;
pub mod builder;
mod engine;
pub mod errand;
mod form;
pub mod open;
pub mod page;
pub mod pairs;
pub mod plots;
pub mod prelude;
pub mod results;
pub mod search;
pub mod wording;

pub use engine::Engine;
pub use plots::PLOTS;
