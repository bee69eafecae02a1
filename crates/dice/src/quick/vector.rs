//! The inner steps of every quick sum.

/// Adds `scale` times each of `terms` to the sum at its place.
#[cfg(not(target_arch = "wasm32"))]
pub fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

/// The site is built for size, so the compiler would not use vector instructions by itself.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    use core::arch::wasm32::{f64x2, f64x2_add, f64x2_extract_lane, f64x2_mul, f64x2_splat};
    let scales = f64x2_splat(scale);
    let add_pair = |sums: &mut [f64; 2], terms: &[f64; 2]| {
        let pair = f64x2_add(f64x2(sums[0], sums[1]), f64x2_mul(scales, f64x2(terms[0], terms[1])));
        *sums = [f64x2_extract_lane::<0>(pair), f64x2_extract_lane::<1>(pair)];
    };
    let (sums, last_sum) = sums[..terms.len()].as_chunks_mut();
    let (terms, last_term) = terms.as_chunks();
    for (sums, terms) in sums.iter_mut().zip(terms) {
        add_pair(sums, terms);
    }
    if let ([sum], [term]) = (last_sum, last_term) {
        *sum += scale * term;
    }
}

/// The sum of some pairs, each times the chance at its place.
#[cfg(not(target_arch = "wasm32"))]
pub fn weigh_pairs(pairs: &[[f64; 2]], chances: &[f64]) -> [f64; 2] {
    pairs.iter().zip(chances).fold([0.0; 2], |sum, (pair, chance)| [0, 1].map(|at| sum[at] + chance * pair[at]))
}

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn weigh_pairs(pairs: &[[f64; 2]], chances: &[f64]) -> [f64; 2] {
    use core::arch::wasm32::{f64x2, f64x2_add, f64x2_extract_lane, f64x2_mul, f64x2_splat};
    let mut sum = f64x2_splat(0.0);
    for (pair, chance) in pairs.iter().zip(chances) {
        sum = f64x2_add(sum, f64x2_mul(f64x2_splat(*chance), f64x2(pair[0], pair[1])));
    }
    [f64x2_extract_lane::<0>(sum), f64x2_extract_lane::<1>(sum)]
}
