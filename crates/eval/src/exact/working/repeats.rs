//! The working for several rolls that are added up, or of which the best counts.

use super::deriver::{Derived, Deriver, MOST_LINES, Term, line, term};
use super::leaves::is_leaf;
use crate::derivation::{Roll, Step, Sum};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::Value;
use dice::Number;
use std::collections::BTreeMap;

const MOST_ADDED_ONE_BY_ONE: u64 = 4;

impl Deriver<'_, '_> {
    pub fn added(&mut self, count: u64, item: &Node) -> Option<Derived> {
        if count == 0 {
            return Some(Derived { name: Roll::Scoring(0), chances: vec![(0.into(), Number::ONE)], counts_dice: true });
        }
        let one = self.derive(item)?;
        let numbers = one.chances.iter().map(|(value, chance)| Some((value.as_number()?, chance.clone())));
        let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
        match &numbers[..] {
            [(none, misses), (single, hits)] if none.is_zero() && *single == Number::ONE => {
                self.binomial(u32::try_from(count).ok()?, hits, misses)
            }
            _ => self.total(count, item.kind == NodeKind::Die, &numbers),
        }
    }

    fn binomial(&mut self, count: u32, hits: &Number, misses: &Number) -> Option<Derived> {
        let mut ways = Number::ONE;
        let mut lines = Vec::new();
        for scored in (0..=count).take(MOST_LINES + 1) {
            let mut factors = vec![
                (ways.clone(), u32::from(ways != Number::ONE)),
                (hits.clone(), scored),
                (misses.clone(), count - scored),
            ];
            factors.retain(|(_, power)| *power > 0);
            lines.push(line(Sum::Scored(scored, count), vec![factors]));
            ways = &ways * &Number::fraction((count - scored).into(), i64::from(scored) + 1);
        }
        let chances = (0..).zip(&lines).map(|(scored, line)| (scored.into(), line.total.clone())).collect();
        self.stage(Step::Binomial(count, hits.clone()), lines)?;
        Some(Derived { name: Roll::Scoring(count), chances, counts_dice: true })
    }

    fn total(&mut self, count: u64, is_a_die: bool, one: &[(Number, Number)]) -> Option<Derived> {
        if !is_a_die && count > MOST_ADDED_ONE_BY_ONE {
            return None;
        }
        let mut so_far = one.to_vec();
        for rolls in 2..=count {
            let mut ways: BTreeMap<Number, Vec<Term>> = BTreeMap::new();
            for (before, reached) in &so_far {
                for (gain, chance) in one {
                    ways.entry(before + gain).or_default().push(term([reached, chance]));
                }
            }
            let lines: Vec<_> =
                ways.iter().map(|(total, terms)| line(Sum::Total(total.clone()), terms.clone())).collect();
            so_far = ways.into_keys().zip(lines.iter().map(|line| line.total.clone())).collect();
            if so_far.len() > MOST_LINES {
                return None;
            }
            if !is_a_die {
                self.stage(Step::AddOneMore(rolls), lines)?;
            }
        }
        let name = if is_a_die { Roll::Dice(count, (one.len() as i64).into()) } else { Roll::Total(count) };
        if is_a_die {
            let each = one[0].1.pow(count as u32);
            let counted = |(total, chance): &(Number, Number)| {
                Some(line(Sum::Total(total.clone()), vec![term([&chance.divided_by(&each)?, &each])]))
            };
            self.stage(Step::CountTotals(name.clone()), so_far.iter().map(counted).collect::<Option<_>>()?)?;
        }
        let chances = so_far.into_iter().map(|(total, chance)| (Value::Number(total), chance)).collect();
        Some(Derived { name, chances, counts_dice: false })
    }

    /// The best of several rolls is at most a value only if each of them is.
    pub fn best(&mut self, node: &Node) -> Option<Derived> {
        let mut rolls = Vec::new();
        contenders(node, 1, &mut rolls)?;
        let mut parts = Vec::new();
        for (roll, copies) in rolls.iter().filter(|(roll, _)| roll.rolls) {
            parts.push((self.derive(roll)?, *copies));
        }
        let values = self.exact(node)?;
        if let [(only, 1)] = &parts[..] {
            return Some(only.clone());
        }
        let mut each_is_low = Vec::new();
        let mut all_are_low = Vec::new();
        let mut best_is = Vec::new();
        let mut lower: Option<Number> = None;
        for (value, _) in &values {
            let outcome = self.outcome(value)?;
            let mut factors = Vec::new();
            for (part, copies) in &parts {
                let low = part.chances.iter().filter(|(own, _)| own <= value).map(|(_, chance)| term([chance]));
                let line = line(Sum::AtMost(outcome.clone(), part.name.clone()), low.collect());
                factors.push((line.total.clone(), *copies));
                if line.terms.len() > 1 && line.total != Number::ONE {
                    each_is_low.push(line);
                }
            }
            let none_above = line(Sum::NoneAbove(outcome.clone()), vec![factors]);
            let mut terms = vec![term([&none_above.total])];
            terms.extend(lower.map(|lower| term([&-&lower])));
            best_is.push(line(Sum::Best(outcome), terms));
            lower = Some(none_above.total.clone());
            all_are_low.push(none_above);
        }
        let chances = values.into_iter().zip(&best_is).map(|((value, _), line)| (value, line.total.clone())).collect();
        self.stage(Step::AllStayLow, [each_is_low, all_are_low].concat())?;
        self.stage(Step::TakeAwayLower, best_is)?;
        Some(Derived { name: Roll::Best, chances, counts_dice: parts.iter().all(|(part, _)| part.counts_dice) })
    }
}

/// Each different roll that competes to be the best, with how many there are of it.
fn contenders(node: &Node, copies: u32, found: &mut Vec<(Node, u32)>) -> Option<()> {
    match (&node.kind, &node.parts[..]) {
        (_, _) if copies == 0 => {}
        (NodeKind::Repeat(Join::Max), [count, item]) => contenders(
            item,
            copies.checked_mul(count.constant()?.dice_count().ok()? as u32).filter(|all| *all <= 40)?,
            found,
        )?,
        (NodeKind::Apply(Op::Join(Join::Max)), parts) if is_leaf(node) => {
            parts.iter().try_for_each(|part| contenders(part, copies, found))?
        }
        _ => match found.iter_mut().find(|(known, _)| known == node) {
            Some((_, known)) => *known += copies,
            None => found.push((node.clone(), copies)),
        },
    }
    Some(())
}
