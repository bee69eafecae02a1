//! How many results someone must see to say which of two rules gave them.
//!
//! The best guess from n results is wrong with chance ½ Σ min(p, q), over every run of n. That is ½ Bⁿ E[exp(−|S| / 2)], where
//! B = Σ √(pq) is Bhattacharyya's coefficient, and S sums n draws of ln(p / q) with weights √(pq) / B. Only S is approximated, as normal.

/// One guess in 20.
const WRONG: f64 = 0.05;
/// The search stops here.
pub const MOST: u32 = 1_000_000;

/// From each outcome's two chances. `None` if it would take more than [`MOST`].
pub fn to_tell_apart(chances: &[[f64; 2]]) -> Option<u32> {
    let [mut overlap, mut sum, mut sum_of_squares] = [0.0; 3];
    for [p, q] in chances.iter().filter(|[p, q]| p * q > 0.0) {
        let (weight, evidence) = ((p * q).sqrt(), (p / q).ln());
        overlap += weight;
        sum += weight * evidence;
        sum_of_squares += weight * evidence * evidence;
    }
    // One try needs no approximation, and is where that would be at its worst.
    if chances.iter().map(|[p, q]| p.min(*q)).sum::<f64>() / 2.0 <= WRONG {
        return Some(1);
    }
    let mean = sum / overlap;
    let variance = (sum_of_squares / overlap - mean * mean).max(0.0);
    let is_enough = |tries: u32| {
        let n = f64::from(tries);
        let tie = normal_mean(|z| (-(n * mean + z * (n * variance).sqrt()).abs() / 2.0).exp());
        (n * overlap.ln()).exp() * tie / 2.0 <= WRONG
    };
    let (mut too_few, mut enough) = (1, is_enough(MOST).then_some(MOST)?);
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(middle) { enough = middle } else { too_few = middle }
    }
    Some(enough)
}

/// The mean of a function of a standard normal variable, in steps of 0.05 up to 5 each way.
fn normal_mean(function: impl Fn(f64) -> f64) -> f64 {
    let places = (-100..=100).map(|step| f64::from(step) * 0.05);
    places.map(|z| function(z) * (-z * z / 2.0).exp()).sum::<f64>() * 0.05 / std::f64::consts::TAU.sqrt()
}
