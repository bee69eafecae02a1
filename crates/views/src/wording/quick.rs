//! The note that marks quick figures.

use card::Text;

/// A figure that is no chance, such as a large average, may have a wider bound than a chance has.
pub fn note(within: f64) -> Text {
    let places = (-within.log10()).floor().max(0.0) as usize;
    let others = match within > dice::limits::QUICK_BOUND {
        true => format!(", and each other figure to within {:.places$}", 0.1f64.powi(places as i32)),
        false => String::new(),
    };
    format!("Quick figures, worked out in decimals. Each chance is right to within one in a billion{others}.").into()
}
