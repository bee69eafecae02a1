//! A page's views. A [`View`] is spelt in strings, as the rule's text and links have it. [`Spec::of`] parses one, and
//! nothing else looks at those strings.
//!
//! ```
//! use hitcurve_study::view::{Band, Plot, Spec, View};
//!
//! let options = [("plot", "sweep"), ("band", "none")].map(|(key, value)| (key.into(), value.into()));
//! let spec = Spec::of(&View { id: "curve".into(), options: options.into(), ..View::default() });
//! let Ok(Plot::Sweep(sweep)) = spec.plot else { panic!("it is a sweep") };
//! assert_eq!(sweep.band.get(), Some(&Band::None));
//! ```

mod choices;
mod groups;
mod notice;
mod option;
pub mod plots;
mod reader;
mod spec;
mod spelt;

pub use choices::{Band, Die, Figure, Goal, Shared, Word};
pub use groups::{EXCEPT, Input, Looks, Measuring, Other, Several, USUAL};
pub use notice::Notice;
pub use option::{DiceAllowed, Lines, NONE, Opt, Parse, Unreadable, Width};
pub use plots::{Plot, PlotKind};
pub use spec::Spec;
pub use spelt::View;
