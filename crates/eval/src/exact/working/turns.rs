//! The working for the turns that it takes to reach a total.

use super::deriver::{Deriver, MOST_LINES, Term, line, term, total};
use super::leaves::is_leaf;
use crate::derivation::{Line, Step, Sum};
use crate::exact::graph::{Node, NodeKind};
use dice::Number;

/// Each score of one turn, with its chance.
type Gains<'a> = [(i64, &'a Number)];

/// The goal and the roll that `rounds_to` was given, found again in its loop.
fn goal_and_gain(node: &Node) -> Option<(i64, &Node)> {
    let until = node.parts[1].body();
    let goal = until.parts.get(1)?.constant()?.as_number()?.ceil().to_i64()?;
    let new_total = node.parts[2].body().parts.first()?;
    let gain = new_total.parts.get(1)?.parts.first()?;
    ((1..=MOST_LINES as i64).contains(&goal) && gain.free.is_empty()).then_some((goal, gain))
}

fn at_least(gains: &Gains, needed: i64) -> Vec<Term> {
    gains.iter().filter(|(gain, _)| *gain >= needed).map(|(_, chance)| term([chance])).collect()
}

impl Deriver<'_, '_> {
    pub fn turns(&mut self, node: &Node) -> Option<()> {
        let (goal, gain) = goal_and_gain(node)?;
        let one =
            if is_leaf(gain) && gain.kind != NodeKind::Die { self.derive(gain)? } else { self.mapped(gain, None)? };
        let gains = one.chances.iter().map(|(value, chance)| Some((value.as_number()?.to_i64()?, chance)));
        let gains: Vec<_> = gains.collect::<Option<_>>()?;
        self.early(&gains, goal)?;

        let scores = line(Sum::TurnScores, at_least(&gains, 1));
        let wait = Number::ONE.divided_by(&scores.total)?;
        if wait != Number::ONE {
            self.stage(Step::Delays, vec![scores])?;
        }
        let mut lines = Vec::new();
        let mut means = vec![Number::ZERO];
        for left in 1..=goal {
            let mut terms = vec![term([&wait])];
            for (gain, chance) in gains.iter().filter(|(gain, _)| (1..left).contains(gain)) {
                let mean = &means[(left - gain) as usize];
                terms.push(if wait == Number::ONE { term([chance, mean]) } else { term([&wait, chance, mean]) });
            }
            means.push(total(&terms));
            lines.push(Line { is_chance: false, ..line(Sum::ToGo(left), terms) });
        }
        if means.last() != self.evaluator.odds(node).ok()?.mean().as_ref() {
            return None;
        }
        self.stage(Step::Turns(wait), lines)
    }

    /// The chances of being done in one turn, and in two.
    fn early(&mut self, gains: &Gains, goal: i64) -> Option<()> {
        let mut second = Vec::new();
        for (gain, chance) in gains.iter().filter(|(gain, _)| *gain < goal) {
            let the_rest = total(&at_least(gains, goal - gain));
            if !the_rest.is_zero() {
                second.push(term([chance, &the_rest]));
            }
        }
        let mut lines = vec![line(Sum::FirstTurn, at_least(gains, goal)), line(Sum::SecondTurn, second)];
        lines.retain(|line| !line.terms.is_empty());
        if lines.is_empty() { Some(()) } else { self.stage(Step::Early(goal), lines) }
    }
}
