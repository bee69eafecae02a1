//! One choice: its options, and the best of them where it stands on its own.

use super::Evaluator;
use super::quick::widest_span;
use crate::exact::decision::{Decision, Situation};
use crate::exact::graph::Node;
use crate::exact::stop::{Worked, fault};
use crate::exact::value::{Chooser, Fork, Rolled, Value};
use dice::{Dist, Number};
use lang::Mistake;
use std::rc::Rc;

impl Evaluator<'_> {
    /// Those of a choice that are legal. There is at least one.
    pub(super) fn options(&mut self, node: &Node, chooser: &Chooser) -> Worked<Vec<Value>> {
        let mut options = Vec::new();
        for (_, option) in self.value(&node.parts[0])?.fields() {
            if node.parts.get(3).map_or(Ok(true), |is_legal| self.value_for(is_legal, option)?.condition())? {
                options.push(option.clone());
            }
        }
        if let Some(habit) = self.memo.habit.as_ref().filter(|habit| habit.choices.contains(&chooser.id)) {
            habit.narrow(&mut options);
        }
        if options.is_empty() { fault(Mistake::NoOptions) } else { Ok(options) }
    }

    /// The best option or, in a game, the whole fork.
    pub(super) fn choose(&mut self, node: &Node, chooser: &Rc<Chooser>) -> Worked<Value> {
        let options = self.options(node, chooser)?;
        let mut fork = Fork { chooser: chooser.clone(), seen: self.value(&node.parts[2])?, options: Vec::new() };
        let mut error: f64 = 0.0;
        for option in options {
            let (rolled, slack) = self.measuring(|evaluator| evaluator.with(&node.parts[1], [&option], Self::roll))?;
            if slack > 0.0 {
                let is_endless = rolled.outcomes().any(|value| matches!(value, Value::Beyond(_)));
                error = error.max(if is_endless { f64::INFINITY } else { slack * widest_span(&rolled) });
            }
            fork.options.push((option, rolled));
        }
        if chooser.is_in_a_game {
            return Ok(Value::Undecided(self.memo.numbered(fork)));
        }
        let mut decision = Decision { worths: Vec::new(), best: 0, is_chance: true, leaves_out: Vec::new(), error };
        for (option, score) in &fork.options {
            decision.worths.push((option.clone(), self.known_mean_score(score)?));
            decision.is_chance &= is_yes_or_no(score);
        }
        let ours_first =
            |a: usize, b: usize| if chooser.is_ours { [a, b] } else { [b, a] }.map(|at| &decision.worths[at].1);
        let beats = |a: usize, b: usize| matches!(ours_first(a, b), [a, b] if a > b);
        let lead = |a: usize, b: usize| ours_first(a, b)[0] - ours_first(a, b)[1];
        let places = 0..decision.worths.len();
        let best = places.clone().fold(0, |best, other| if beats(other, best) { other } else { best });
        if error > 0.0 && places.into_iter().any(|other| other != best && lead(best, other).to_f64() <= 3.0 * error) {
            return self.exactly(|exact| exact.choose(node, chooser));
        }
        if let Some(decisions) = &mut self.memo.decisions {
            decisions.insert(Situation::at(&fork, None), Decision { best, ..decision });
        }
        Ok(fork.options.swap_remove(best).0)
    }

    /// Many options lead to one roll that is remembered, and so to one mean.
    pub(super) fn known_mean_score(&mut self, score: &Rolled) -> Worked<Number> {
        if let Some(known) = self.memo.mean(score) {
            return Ok(known);
        }
        let mean = self.mean_score(score)?;
        self.memo.keep_mean(score, &mean);
        Ok(mean)
    }

    pub(super) fn mean_score(&mut self, score: &Dist<Value>) -> Worked<Number> {
        match score.outcomes().find(|value| matches!(value, Value::Label(_) | Value::Record(_))) {
            Some(stray) => fault(Mistake::NothingToAimAt(stray.got())),
            None => score.only().and_then(Value::as_number).map_or_else(|| self.moment(score, 1), Ok),
        }
    }
}

pub fn is_yes_or_no(score: &Dist<Value>) -> bool {
    score.outcomes().all(|value| matches!(value, Value::Bool(_)))
}
