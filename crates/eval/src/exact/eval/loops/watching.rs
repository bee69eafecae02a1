//! A loop that is watched is not solved. It gives where it stands after some turns, and all that reads it goes on from there.

use super::course::Course;
use super::watch::{Sight, Watch};
use crate::exact::eval::Evaluator;
use crate::exact::eval::memo::{Courses, GameKey, Played};
use crate::exact::eval::space::{START, limit_of};
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::stop::{Worked, fault};
use crate::exact::value::{Rolled, Value};
use crate::solved::Reason;
use dice::Dist;
use lang::{Mistake, Quantity, STEP};

impl Evaluator<'_> {
    /// What was rolled under another watch no longer holds.
    pub fn set_watch(&mut self, watch: Option<Watch>) {
        self.memo.watch = watch;
        self.memo.forget_the_rolls();
    }

    pub fn take_courses(&mut self) -> Courses {
        std::mem::take(&mut self.memo.courses)
    }

    pub(super) fn watched(&mut self, node: &Node, reading: Reading, watch: Watch) -> Worked<Rolled> {
        if watch.sight == Sight::ForTheResult && reading != Reading::LastState {
            return fault(Mistake::EndlessUse);
        }
        let key = (self.own_keys(node), self.is_quick);
        let at = match self.memo.courses.iter().position(|(own, _)| *own == key) {
            Some(known) => known,
            None => {
                self.loops_open += 1;
                let course = self.exactly(|exact| exact.course(node, reading));
                self.loops_open -= 1;
                self.memo.courses.push((key, course?));
                self.memo.courses.len() - 1
            }
        };
        let course = &mut self.memo.courses[at].1;
        let after = course.after(watch.turns, self.is_quick, &mut self.graph.meter)?.clone();
        self.graph.meter.items(8 * after.dist.len())?;
        self.slack += after.slack;
        let is_cut_off = course.limit.is_some_and(|limit| watch.turns as u64 >= limit);
        Ok(match watch.sight {
            Sight::ForTheResult | Sight::State => after.dist.map(|state| course.states[*state as usize].clone()),
            Sight::IsOver => after.dist.map(|state| Value::Bool(is_cut_off || course.is_over(*state))),
            Sight::Course => Dist::certain((at as i64).into()),
        }
        .into())
    }

    fn course(&mut self, node: &Node, reading: Reading) -> Worked<Course> {
        let start = self.roll(&node.parts[START])?;
        let limit = limit_of(node).map(|limit| self.roll(limit)).transpose()?;
        let limit = match limit.as_deref().map(Dist::only) {
            Some(None) => return fault(Mistake::NotConstant),
            fixed => fixed.flatten().map(|limit| limit.natural(Quantity::Rounds)).transpose()?,
        };
        let (Played { chain, states, .. }, limit) = match node.kind {
            // Best play counts the rounds itself.
            NodeKind::Game(..) => {
                let key = GameKey { parts: self.keys(node), limit, is_start_rounded: false };
                (self.played(node, &start, &key, Reason::Exact)?, None)
            }
            _ => (self.listed(node, reading, &mut Default::default(), &start, limit)?, limit),
        };
        let step = self.graph.vocabulary.field_key(STEP);
        let step = states[0].fields().iter().position(|(key, _)| *key == step);
        Ok(Course::new(chain, states, limit, step))
    }
}
