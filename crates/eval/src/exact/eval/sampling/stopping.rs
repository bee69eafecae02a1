//! When to break a loop off, learnt from trials that fight on to the end, after Francis Longstaff and Eduardo Schwartz.
//!
//! From the last round back, what going on gains is fitted to the figures of the state, by least squares. The trials are
//! ranked by that fit, and as many of the worst stop as gains the most.

/// A column that keeps less than this share of its length, once the earlier ones are taken out of it, says nothing new.
const NOTHING_NEW: f64 = 1e-9;

/// One trial of a loop.
#[derive(Default)]
pub struct Path {
    pub chances_to_stop: Vec<Chance>,
    /// The score at its end.
    pub end: f64,
}

/// A chance to stop.
pub struct Chance {
    pub round: usize,
    pub score: f64,
    /// The score, and every number that the loop can see.
    pub figures: Vec<f64>,
}

/// A rule for each round.
pub struct Policy(Vec<Rule>);

/// Stop if the weighted sum of the figures is at most the threshold.
struct Rule {
    weights: Vec<f64>,
    threshold: f64,
}

impl Policy {
    pub fn learnt(mut paths: Vec<Path>) -> Self {
        let rounds = paths.iter().filter_map(|path| Some(path.chances_to_stop.last()?.round + 1)).max();
        let mut rules: Vec<_> = (0..rounds.unwrap_or(0)).rev().map(|round| Rule::learnt(&mut paths, round)).collect();
        rules.reverse();
        Self(rules)
    }

    pub fn stops(&self, chance: &Chance) -> bool {
        self.0.get(chance.round).is_some_and(|rule| dot(&rule.weights, &chance.figures) <= rule.threshold)
    }
}

impl Rule {
    /// Also ends the paths that it stops.
    fn learnt(paths: &mut [Path], round: usize) -> Self {
        let mut here = Vec::new();
        for Path { chances_to_stop, end } in paths {
            here.extend(chances_to_stop.pop_if(|chance| chance.round == round).map(|chance| (chance, end)));
        }
        let gains: Vec<f64> = here.iter().map(|(chance, end)| **end - chance.score).collect();
        let weights = least_squares(&here.iter().map(|(chance, _)| &chance.figures[..]).collect::<Vec<_>>(), &gains);
        let fits: Vec<f64> = here.iter().map(|(chance, _)| dot(&weights, &chance.figures)).collect();
        let mut ranked: Vec<_> = fits.iter().copied().zip(gains).collect();
        ranked.sort_unstable_by(|(a, _), (b, _)| a.total_cmp(b));
        let (mut threshold, mut gain, mut least) = (f64::NEG_INFINITY, 0.0, 0.0);
        for alike in ranked.chunk_by(|(a, _), (b, _)| a == b) {
            gain += alike.iter().map(|(_, gain)| gain).sum::<f64>();
            if gain < least {
                (threshold, least) = (alike[0].0, gain);
            }
        }
        for ((chance, end), _) in here.into_iter().zip(fits).filter(|(_, fit)| *fit <= threshold) {
            *end = chance.score;
        }
        Self { weights, threshold }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The weights whose sum over each row is nearest to its target, but for a constant. It is by Gram and Schmidt's method.
fn least_squares(rows: &[&[f64]], targets: &[f64]) -> Vec<f64> {
    let width = rows.iter().map(|row| row.len()).min().unwrap_or(0);
    let add = |to: &mut [f64], times: f64, own: &[f64]| to.iter_mut().zip(own).for_each(|(to, own)| *to += times * own);
    // Columns at right angles, each with the weights that make it.
    let mut basis = vec![(vec![1.0; rows.len()], vec![0.0; width])];
    let mut weights = vec![0.0; width];
    for at in 0..width {
        let (mut column, mut recipe) = (rows.iter().map(|row| row[at]).collect::<Vec<_>>(), vec![0.0; width]);
        recipe[at] = 1.0;
        let length = dot(&column, &column);
        for (earlier, its_recipe) in &basis {
            let share = dot(&column, earlier) / dot(earlier, earlier);
            add(&mut column, -share, earlier);
            add(&mut recipe, -share, its_recipe);
        }
        if dot(&column, &column) > NOTHING_NEW * length {
            add(&mut weights, dot(targets, &column) / dot(&column, &column), &recipe);
            basis.push((column, recipe));
        }
    }
    weights
}
