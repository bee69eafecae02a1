//! The one search for settings that meet a goal. Targets, *Balance it*, fair prices and *Find the settings* all use it.
//!
//! It tries its starts in order. Then it goes on from the best setting that still has anywhere to go, so a step that
//! misses by more is taken back.

/// What is searched.
pub trait Problem {
    /// A value for each thing that may change.
    type Setting: PartialEq;
    /// What a try gives, besides its miss.
    type Found;

    /// How far a setting misses the goal, which is 0 where that is met. `None` if it cannot be worked out.
    fn attempt(&mut self, setting: &Self::Setting) -> Option<(f64, Self::Found)>;

    /// The first, second and so on of the settings to try next after this one.
    fn onward(&mut self, _from: &Self::Setting, _nth: usize) -> Option<Self::Setting> {
        None
    }
}

/// One setting that was tried.
pub struct Tried<P: Problem> {
    /// The setting.
    pub setting: P::Setting,
    /// It is infinite where nothing was found.
    pub miss: f64,
    /// What came of it.
    pub found: Option<P::Found>,
    /// How many settings it has led on to, until it has no more.
    led_to: Option<usize>,
}

/// When a search stops, if it has not run out of settings by then.
#[derive(Clone, Copy)]
pub struct Search {
    /// A miss that is no more than this will do.
    pub near_enough: Option<f64>,
    /// After so many steps running that came no nearer.
    pub patience: usize,
    /// After so many steps in all.
    pub most_steps: usize,
}

impl Search {
    /// One that takes no steps, and stops at the first start that meets the goal.
    pub const FIRST_TO_MEET: Self = Self { near_enough: Some(0.0), patience: 0, most_steps: 0 };

    /// Every setting that it tries, in order.
    pub fn run<P: Problem>(self, problem: &mut P, starts: impl IntoIterator<Item = P::Setting>) -> Vec<Tried<P>> {
        let mut starts = starts.into_iter();
        let mut tried: Vec<Tried<P>> = Vec::new();
        let (mut nearest, mut in_vain, mut steps) = (f64::INFINITY, 0, 0);
        while self.near_enough.is_none_or(|enough| nearest > enough) {
            let setting = match starts.next() {
                Some(start) => start,
                None if in_vain < self.patience && steps < self.most_steps => {
                    (in_vain, steps) = (in_vain + 1, steps + 1);
                    let Some(step) = next_step(problem, &mut tried) else { break };
                    step
                }
                None => break,
            };
            let (miss, found) =
                problem.attempt(&setting).map_or((f64::INFINITY, None), |(miss, found)| (miss, Some(found)));
            if miss < nearest {
                (nearest, in_vain) = (miss, 0);
            }
            tried.push(Tried { setting, miss, found, led_to: Some(0) });
        }
        tried
    }
}

fn next_step<P: Problem>(problem: &mut P, tried: &mut [Tried<P>]) -> Option<P::Setting> {
    loop {
        let best = tried.iter_mut().filter(|own| own.led_to.is_some()).min_by(|a, b| a.miss.total_cmp(&b.miss))?;
        let step = problem.onward(&best.setting, best.led_to?);
        best.led_to = best.led_to.filter(|_| step.is_some()).map(|count| count + 1);
        if let Some(step) = step.filter(|step| tried.iter().all(|own| own.setting != *step)) {
            return Some(step);
        }
    }
}
