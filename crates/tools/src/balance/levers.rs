//! How near each input can bring a what-if to the original, short of undoing it.

use eval::distance::{self, are_alike};
use lang::Setting;
use views::prelude::*;
use views::results::neighbours;
use views::search::{Problem, Search};

/// An input is followed each way until so many steps running have brought it no nearer.
const PATIENCE: usize = 4;
/// A sweep has room for this many steps each way.
const MOST_STEPS: usize = 50;

/// What one input can do.
pub enum Lever {
    /// At this value it brings the what-if this near.
    Nearest(Setting, Number),
    /// It moves nothing, or works only by taking the change away.
    Idle,
    /// It has no steps to try, or they could not be worked out.
    Untried,
}

/// One value of an input, with the what-if's odds there and their distance from the original's.
struct Tried {
    value: Setting,
    odds: Rc<Odds>,
    distance: Number,
}

/// The two results, with a budget of their own.
pub struct Trial<'a, 'e> {
    original: Calculator<'a, 'e>,
    changed: Calculator<'a, 'e>,
    before: &'a Pick,
    after: &'a Pick,
}

impl<'a, 'e> Trial<'a, 'e> {
    pub fn new([original, changed]: [&'a OpenStudy<'e>; 2], [before, after]: [&'a Pick; 2]) -> Self {
        let changed = Calculator::new(changed);
        Self { original: changed.beside(original), changed, before, after }
    }

    pub fn lever(&self, input: usize) -> Lever {
        let opened = self.changed.opened;
        let namesake = self.original.opened.namesake(opened, input);
        let Some(namesake) = namesake.filter(|_| opened.applies[input] && opened.show_reads(self.after.show, input))
        else {
            return Lever::Idle;
        };
        let (Ok(aim), Ok(now)) = (self.original.odds(self.before), self.changed.odds(self.after)) else {
            return Lever::Untried;
        };
        let mut tried: Vec<Tried> = [0, 1].into_iter().flat_map(|side| self.walk(input, side, &aim)).collect();
        let has_steps = !tried.is_empty();
        tried.retain(|tried| !are_alike(&tried.odds, &now));
        tried.sort_by(|a, b| a.distance.cmp(&b.distance));
        let Some(Tried { value, odds, distance }) = tried.first() else {
            return if has_steps { Lever::Idle } else { Lever::Untried };
        };
        // Where the original gives just the same at that value, the change has been switched off and not made up for.
        let there = self.original.odds_at(self.before, &self.original.point(&[(namesake, value)]));
        let is_part_of_the_change = || {
            tried
                .iter()
                .all(|Tried { value, .. }| self.original.is_moved_by(self.before, namesake, value) == Some(false))
        };
        match there.is_ok_and(|there| are_alike(&there, odds)) || is_part_of_the_change() {
            true => Lever::Idle,
            false => Lever::Nearest(value.clone(), distance.clone()),
        }
    }

    /// Each value one way.
    fn walk(&self, input: usize, side: usize, aim: &Odds) -> Vec<Tried> {
        let search = Search { near_enough: None, patience: PATIENCE, most_steps: MOST_STEPS };
        let all =
            search.run(&mut Walk { trial: self, input, side, aim }, [self.changed.opened.settings[input].clone()]);
        all.into_iter().skip(1).filter_map(|own| own.found).collect()
    }
}

/// One input, down or up from where it is.
struct Walk<'w, 'a, 'e> {
    trial: &'w Trial<'a, 'e>,
    input: usize,
    side: usize,
    aim: &'w Odds,
}

impl Problem for Walk<'_, '_, '_> {
    type Setting = Setting;
    type Found = Tried;

    fn attempt(&mut self, value: &Setting) -> Option<(f64, Tried)> {
        let Trial { changed, after, .. } = self.trial;
        let is_present = *value == changed.opened.settings[self.input];
        let point = if is_present { changed.present() } else { changed.point(&[(self.input, value)]) };
        let odds = changed.odds_at(after, &point).ok()?;
        let distance = distance::between(self.aim, &odds).high;
        Some((distance.to_f64(), Tried { value: value.clone(), odds, distance }))
    }

    fn onward(&mut self, from: &Setting, nth: usize) -> Option<Setting> {
        neighbours(&self.trial.changed.opened.inputs.all[self.input].kind, from)[self.side].take().filter(|_| nth == 0)
    }
}
