//! One step of an input, and whether that moves a result.

use super::calculator::Calculator;
use super::pick::Pick;
use crate::open::OpenStudy;
use eval::distance::are_alike;
use lang::{InputKind, Setting};

/// The value below and the value above. Those of a choice are its neighbours in its list.
pub fn neighbours(kind: &InputKind, now: &Setting) -> [Option<Setting>; 2] {
    match (kind, now) {
        (InputKind::Number(range), Setting::Number(now)) => {
            [now - &range.step, now + &range.step].map(|number| range.check(number).ok().map(Setting::Number))
        }
        (InputKind::Tick, Setting::Bool(on)) => {
            [false, true].map(|other| (other != *on).then_some(Setting::Bool(other)))
        }
        (InputKind::Choice(options), _) => {
            let at = options.iter().position(|option| option == now);
            [-1, 1].map(|step| options.get(at?.checked_add_signed(step)?).cloned())
        }
        _ => [None, None],
    }
}

impl OpenStudy<'_> {
    /// The same, for an input as it is now.
    pub fn steps(&self, input: usize) -> [Option<Setting>; 2] {
        neighbours(&self.inputs.all[input].kind, &self.settings[input])
    }
}

impl Calculator<'_, '_> {
    /// Whether a result has other odds with an input at this value. `None` where either cannot be worked out.
    pub fn is_moved_by(&self, pick: &Pick, input: usize, value: &Setting) -> Option<bool> {
        let there = self.odds_at(pick, &self.point(&[(input, value)])).ok()?;
        Some(!are_alike(&*self.odds(pick).ok()?, &there))
    }
}
