//! What the plots share. Each option that a plot reads becomes a control, so a view offers just those that bear on it.

mod axis;
mod controls;
mod ends;
mod held;
mod measure;
mod result;
mod results;
mod state;

pub use axis::{Course, Side, Swept};
pub use controls::between;
#[cfg(feature = "tools")]
pub use controls::choices;
pub use held::Held;
pub use result::Records;
pub use state::{Asking, Progress, Watch};
