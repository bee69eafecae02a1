//! The note that marks quick figures.

use card::Text;
use dice::Precision;

/// `None` for figures that need none.
pub fn note(precision: Precision) -> Option<Text> {
    let roots =
        "Roots and logarithms are rounded to 12 figures, and outcomes to 6 decimals, so these figures are not exact.";
    Some(match precision {
        Precision::Exact | Precision::Simulated(_) => return None,
        Precision::OF_ROOTS => roots.into(),
        Precision::Rounded(within) => format!("{} {roots}", of_a_bound(within)).into(),
        Precision::Within(within) => of_a_bound(within).into(),
    })
}

/// A figure that is no chance, such as a large average, may have a wider bound than a chance has.
fn of_a_bound(within: f64) -> String {
    let places = (-within.log10()).floor().max(0.0) as usize;
    let others = match within > dice::limits::QUICK_BOUND {
        true => format!(", and each other figure to within {:.places$}", 0.1f64.powi(places as i32)),
        false => String::new(),
    };
    format!("Quick figures, worked out in decimals. Each chance is right to within one in a billion{others}.")
}
