//! The faces of a roll that have any weight.

use std::ops::Range;

/// Faces and their chances, in the order in which the rule gave them.
#[derive(Debug)]
pub struct Likely {
    pub faces: Vec<u32>,
    pub chances: Vec<f64>,
    /// Each face's number is one more than the last.
    pub is_a_run: bool,
    /// The chance of the first 0, 1, 2… faces, and the same of the last.
    tails: [Vec<f64>; 2],
}

impl Likely {
    pub fn new(faces: Vec<u32>, chances: Vec<f64>) -> Self {
        let mut tails = [(); 2].map(|()| vec![0.0; chances.len() + 1]);
        for (at, chance) in chances.iter().enumerate() {
            tails[0][at + 1] = tails[0][at] + chance;
            tails[1][at + 1] = tails[1][at] + chances[chances.len() - 1 - at];
        }
        Self { is_a_run: faces.is_sorted_by(|face, next| face + 1 == *next), faces, chances, tails }
    }

    /// The places of all faces but a tail at each end whose chance is under `least`, and the chance of those tails.
    #[inline(always)]
    pub fn middle(&self, least: f64) -> (Range<usize>, f64) {
        let low = self.tails[0][1..].partition_point(|tail| *tail < least);
        let high = self.tails[1][1..].partition_point(|tail| *tail < least).min(self.faces.len() - low);
        (low..self.faces.len() - high, self.tails[0][low] + self.tails[1][high])
    }
}
