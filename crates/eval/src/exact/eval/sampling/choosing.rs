//! A choice that stands on its own, where weighing every option exactly is too much work.

use super::drawing::{Drawn, LIGHT_STEPS, LIGHT_STEPS_WITH_A_CHOICE};
use crate::exact::eval::Evaluator;
use crate::exact::graph::{Node, NodeKind};
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use crate::exact::value::{Chooser, Value};
use dice::Dist;
use lang::Quantity;

/// An option whose own chances are too much work has as many trials as are light work, and at least these.
const FEWEST_TRIALS: u64 = 5;
/// Each trial may weigh dozens of options, so one has about one part in this many of the steps that are left.
const SHARE_OF_AN_OPTION: u64 = 400;

/// The `up_to` that gives a choice its options, if all of them are legal.
fn picking(choice: &Node) -> Option<&Node> {
    let [options, _, _] = &choice.parts[..] else { return None };
    (options.kind == NodeKind::Apply(Op::UpTo)).then_some(options)
}

impl Evaluator<'_> {
    pub(super) fn draw_choice(&mut self, node: &Node, chooser: &Chooser) -> Drawn {
        let chosen = self.table(node, &|evaluator, node| {
            // Picking a die at a time is so near to the best that the steps are better spent on trials.
            let allowed = if picking(node).is_some() { LIGHT_STEPS } else { LIGHT_STEPS_WITH_A_CHOICE };
            if let Some(best) = evaluator.if_within(node, allowed)? {
                return Ok(Some(best));
            }
            evaluator.memo.sampler.rough_choices.insert(chooser.id);
            let option = match picking(node) {
                Some(up_to) => evaluator.picked_one_by_one(node, chooser, up_to)?,
                None => {
                    let options = evaluator.options(node, chooser)?;
                    options[evaluator.ranked(node, chooser, &options)?[0]].clone()
                }
            };
            Ok(Some(Dist::certain(option).into()))
        })?;
        Ok(chosen.map(|chosen| chosen.draw(&mut self.memo.sampler.luck).clone()))
    }

    /// Dice are taken in the order of what each would be worth alone, for as long as they do no harm.
    fn picked_one_by_one(&mut self, choice: &Node, chooser: &Chooser, up_to: &Node) -> Worked<Value> {
        let mut left = self.value(&up_to.parts[0])?.natural(Quantity::Picked)?;
        let dice = self.value(&up_to.parts[1])?.items()?;
        let alone: Vec<_> = dice.iter().map(|(die, _)| Value::pool(vec![(die.clone(), 1)])).collect();
        let mut picked = Value::pool(Vec::new());
        let mut worth = self.worth(choice, chooser, &picked)?;
        for (die, count) in self.ranked(choice, chooser, &alone)?.into_iter().map(|at| &dice[at]) {
            for _ in 0..left.min(*count) {
                let more = Value::pool([&picked.items()?[..], &[(die.clone(), 1)]].concat());
                let its_worth = self.worth(choice, chooser, &more)?;
                if its_worth < worth {
                    break;
                }
                (picked, worth, left) = (more, its_worth, left - 1);
            }
        }
        Ok(picked)
    }

    /// The places of some options, from the best to the worst.
    fn ranked(&mut self, choice: &Node, chooser: &Chooser, options: &[Value]) -> Worked<Vec<usize>> {
        let mut ranked: Vec<(f64, usize)> = Vec::new();
        for (at, option) in options.iter().enumerate() {
            let worth = self.worth(choice, chooser, option)?;
            ranked.insert(ranked.partition_point(|(other, _)| *other >= worth), (worth, at));
        }
        Ok(ranked.into_iter().map(|(_, at)| at).collect())
    }

    /// An option's mean score, turned so that the one who chooses wants it high.
    fn worth(&mut self, choice: &Node, chooser: &Chooser, option: &Value) -> Worked<f64> {
        let mean = self.with(&choice.parts[1], [option], |evaluator, score| {
            let allowed =
                (evaluator.graph.meter.left() / SHARE_OF_AN_OPTION).clamp(4 * LIGHT_STEPS, LIGHT_STEPS_WITH_A_CHOICE);
            if let Some(scores) = evaluator.if_within(score, allowed)? {
                return evaluator.known_mean_score(&scores);
            }
            let draw = |evaluator: &mut Self| evaluator.deeper(&|evaluator| evaluator.draw(score));
            let seen = evaluator.trials(FEWEST_TRIALS..=u64::MAX, LIGHT_STEPS, &draw)?;
            evaluator.mean_score(&Dist::uniform(seen))
        })?;
        Ok(if chooser.is_ours { mean.to_f64() } else { -mean.to_f64() })
    }
}
