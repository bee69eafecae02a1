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

/// How many lists [`add_several_scaled`] takes.
pub const BATCH: usize = 4;

/// Like [`add_scaled`] for each of some lists, but each sum is read and written only once.
#[cfg(not(target_arch = "wasm32"))]
pub fn add_several_scaled(sums: &mut [f64], scales: &[f64; BATCH], [a, b, c, d]: &[Vec<f64>; BATCH]) {
    for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
        *sum += (scales[0] * a + scales[1] * b) + (scales[2] * c + scales[3] * d);
    }
}

#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn add_several_scaled(sums: &mut [f64], scales: &[f64; BATCH], [a, b, c, d]: &[Vec<f64>; BATCH]) {
    use core::arch::wasm32::{f64x2, f64x2_add, f64x2_extract_lane, f64x2_mul, f64x2_splat};
    let (pairs, last) = sums.as_chunks_mut::<2>();
    let count = pairs.len();
    if let [sum] = last {
        let at = 2 * count;
        *sum += (scales[0] * a[at] + scales[1] * b[at]) + (scales[2] * c[at] + scales[3] * d[at]);
    }
    let [a, b, c, d] =
        [&a.as_chunks().0[..count], &b.as_chunks().0[..count], &c.as_chunks().0[..count], &d.as_chunks().0[..count]];
    let wide = [f64x2_splat(scales[0]), f64x2_splat(scales[1]), f64x2_splat(scales[2]), f64x2_splat(scales[3])];
    let scaled = |list: usize, [first, second]: [f64; 2]| f64x2_mul(wide[list], f64x2(first, second));
    for at in 0..count {
        let [first, second] = pairs[at];
        let terms =
            f64x2_add(f64x2_add(scaled(0, a[at]), scaled(1, b[at])), f64x2_add(scaled(2, c[at]), scaled(3, d[at])));
        let pair = f64x2_add(terms, f64x2(first, second));
        pairs[at] = [f64x2_extract_lane::<0>(pair), f64x2_extract_lane::<1>(pair)];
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
