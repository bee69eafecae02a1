//! The one piece of linear algebra that the tools need.

use nalgebra::{DMatrix, DVector};

/// Keeps an unknown that the equations hardly bear on near to 0.
const RIDGE: f64 = 1e-12;

/// The unknowns whose sums, by each of these rows, come nearest to its target.
pub fn least_squares(rows: &[Vec<f64>], targets: &[f64]) -> Option<Vec<f64>> {
    let unknowns = rows.first()?.len();
    let matrix = DMatrix::from_fn(rows.len(), unknowns, |row, column| rows[row][column]);
    let normal = matrix.tr_mul(&matrix) + DMatrix::identity(unknowns, unknowns) * RIDGE;
    let solved = normal.cholesky()?.solve(&matrix.tr_mul(&DVector::from_column_slice(targets)));
    solved.iter().all(|unknown| unknown.is_finite()).then(|| solved.iter().copied().collect())
}
