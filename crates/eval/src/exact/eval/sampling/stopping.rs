//! When to break a loop off, learnt from trials that fight on to the end. The method is James Tilley's bundling.
//!
//! From the last round back, the trials are bundled by their score so far. A bundle stops if its trials lose by going on.

/// The score at each round of one trial where it may stop, and the score at its end.
#[derive(Default)]
pub struct Path {
    pub chances_to_stop: Vec<(usize, f64)>,
    pub end: f64,
}

/// For each round, the highest score in each bundle, and whether that bundle stops.
pub struct Policy(Vec<Vec<(f64, bool)>>);

impl Policy {
    pub fn learnt(mut paths: Vec<Path>) -> Self {
        let last = paths.iter().filter_map(|path| Some(path.chances_to_stop.last()?.0)).max();
        let mut rounds = vec![Vec::new(); last.map_or(0, |last| last + 1)];
        for (round, bundles) in rounds.iter_mut().enumerate().rev() {
            let mut here = Vec::new();
            for Path { chances_to_stop, end } in &mut paths {
                here.extend(chances_to_stop.pop_if(|(own, _)| *own == round).map(|(_, score)| (score, end)));
            }
            here.sort_unstable_by(|(a, _), (b, _)| a.total_cmp(b));
            let size = here.len().isqrt().max(1);
            for bundle in here.chunks_mut(size) {
                let stops = bundle.iter().map(|(score, end)| **end - score).sum::<f64>() < 0.0;
                bundles.push((bundle[bundle.len() - 1].0, stops));
                bundle.iter_mut().filter(|_| stops).for_each(|(score, end)| **end = *score);
            }
        }
        Self(rounds)
    }

    pub fn stops(&self, round: usize, score: f64) -> bool {
        let bundles = self.0.get(round).map_or(&[][..], Vec::as_slice);
        bundles.iter().find(|(highest, _)| score <= *highest).or(bundles.last()).is_some_and(|(_, stops)| *stops)
    }
}
