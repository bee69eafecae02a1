//! How near each input can bring a what-if to the original, short of undoing it.

use eval::distance::{self, are_alike};
use lang::Setting;
use views::prelude::*;
use views::results::neighbours;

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
        let mut tried: Vec<Tried> = [0, 1].into_iter().flat_map(|side| self.walk(input, side, [&aim, &now])).collect();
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
    fn walk(&self, input: usize, side: usize, [aim, now]: [&Odds; 2]) -> Vec<Tried> {
        let opened = self.changed.opened;
        let next = |value: &Setting| neighbours(&opened.inputs.all[input].kind, value)[side].take();
        let mut nearest = distance::between(aim, now).high;
        let mut in_vain = 0;
        let mut tried = Vec::new();
        for value in std::iter::successors(next(&opened.settings[input]), next).take(MOST_STEPS) {
            in_vain += 1;
            if let Ok(odds) = self.changed.odds_at(self.after, &self.changed.point(&[(input, &value)])) {
                let distance = distance::between(aim, &odds).high;
                if distance < nearest {
                    (nearest, in_vain) = (distance.clone(), 0);
                }
                tried.push(Tried { value, odds, distance });
            }
            if in_vain == PATIENCE {
                break;
            }
        }
        tried
    }
}
