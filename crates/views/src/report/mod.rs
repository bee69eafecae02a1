//! From a view to its report, and from that to its card.

mod beside;
mod colours;
mod compose;
mod context;
mod finding;
mod layer;
mod looks;
pub(crate) mod overlay;
mod parts;
#[macro_use]
mod plot;
mod work_out;

pub use context::{Context, FigureOf};
pub use finding::Finding;
pub use layer::{Layer, have_like_odds};
pub use parts::{Placed, Report};
pub use plot::Plot;
