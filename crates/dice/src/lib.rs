//! Exact distributions: sums, pools and chains of states. Knows no syntax.
//!
//! ```
//! use hitcurve_dice::{Dist, Limit, Meter, Number, Weight};
//!
//! let d6 = Dist::new((1..=6).map(|face| (face, Weight::ONE)).collect(), Weight::from(6));
//! let two_dice = d6.combine(&d6, &mut Meter::default(), |a, b| Ok::<i64, Limit>(a + b)).unwrap();
//! assert_eq!(two_dice.chance(|total| *total == 7), Number::fraction(1, 6));
//! ```

pub mod cancel;
pub mod chain;
pub mod deck;
mod dist;
mod forecast;
pub mod game;
pub mod keep;
pub mod limits;
mod number;
mod order;
mod polynomial;
pub mod pool;
mod precision;
pub mod quick;
mod shares;
pub mod sorted;
pub mod sum;
mod weight;

pub use dist::{Dist, Weights};
pub use forecast::Forecast;
pub use limits::{Limit, Meter};
pub use number::Number;
pub use precision::{Precision, Trials};
pub use shares::Shares;
pub use weight::Weight;
