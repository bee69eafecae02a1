//! What the plots share. Each option that a plot reads becomes a control, so a view offers just those that bear on it.

mod aside;
mod axis;
mod controls;
mod ends;
mod held;
mod measure;
mod result;
mod results;
mod state;
mod strips;

pub use axis::{Course, PRESENT_INPUTS, Side, Swept};
pub use controls::{Prompt, between, choices};
pub use held::Held;
pub use measure::USUAL_PERCENTILE;
pub(crate) use measure::label_choices;
pub use state::{Progress, ReportBuilder, Watch};
pub use strips::Wanted;
