//! The working for several rolls that are added up, or of which the best counts.

use super::{Derived, Deriver, MOST_LINES, Term, line, term};
use crate::exact::graph::{Kind, Node};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::Value;
use dice::Number;
use std::collections::BTreeMap;

const MOST_ADDED_ONE_BY_ONE: u64 = 4;

impl Deriver<'_> {
    pub(super) fn added(&mut self, count: u64, item: &Node) -> Option<Derived> {
        if count == 0 {
            return Some(Derived { name: "no dice".into(), chances: vec![(0.into(), Number::ONE)], counts_dice: true });
        }
        let one = self.derive(item)?;
        let numbers = one
            .chances
            .iter()
            .map(|(value, chance)| Some((value.as_number()?, chance.clone())))
            .collect::<Option<Vec<_>>>()?;
        match &numbers[..] {
            [(none, misses), (single, hits)] if none.is_zero() && *single == Number::ONE => {
                self.binomial(u32::try_from(count).ok()?, hits, misses)
            }
            _ => self.total(count, item.kind == Kind::Die, &one.name, &numbers),
        }
    }

    fn binomial(&mut self, count: u32, hits: &Number, misses: &Number) -> Option<Derived> {
        let (mut ways, mut lines) = (Number::ONE, Vec::new());
        for scored in (0..=count).take(MOST_LINES + 1) {
            let factors = [
                (ways.clone(), u32::from(ways != Number::ONE)),
                (hits.clone(), scored),
                (misses.clone(), count - scored),
            ];
            lines.push(line(
                format!("{scored} of {count}"),
                vec![factors.into_iter().filter(|(_, power)| *power > 0).collect()],
                true,
            ));
            ways = &ways * &Number::fraction((count - scored).into(), i64::from(scored) + 1);
        }
        let chances = (0..).zip(&lines).map(|(scored, line)| (scored.into(), line.total.clone())).collect();
        self.stage(format!("{count} dice, each scoring {hits} of the time: the ways to pick those that score, times the chance that they do and the rest do not"), lines)?;
        Some(Derived { name: format!("the {count} dice"), chances, counts_dice: true })
    }

    fn total(&mut self, count: u64, is_a_die: bool, name: &str, one: &[(Number, Number)]) -> Option<Derived> {
        let mut so_far = one.to_vec();
        for rolls in 2..=count {
            let mut ways: BTreeMap<Number, Vec<Term>> = BTreeMap::new();
            for ((before, reached), (gain, chance)) in
                so_far.iter().flat_map(|before| one.iter().map(move |gain| (before, gain)))
            {
                ways.entry(before + gain).or_default().push(term([reached, chance]));
            }
            let lines: Vec<_> = ways
                .iter()
                .map(|(total, terms)| line(format!("A total of {}", total.typed()), terms.clone(), true))
                .collect();
            so_far = ways.into_keys().zip(lines.iter().map(|line| line.total.clone())).collect();
            if so_far.len() > MOST_LINES || (!is_a_die && count > MOST_ADDED_ONE_BY_ONE) {
                return None;
            } else if !is_a_die {
                self.stage(format!("{rolls} rolls added up: the total so far, and one more roll"), lines)?;
            }
        }
        let name = if is_a_die { format!("{count}{name}") } else { format!("the total of {count} rolls") };
        if is_a_die {
            let each = one[0].1.pow(count as u32);
            let counted = |(total, chance): &(Number, Number)| {
                Some(line(format!("A total of {total}"), vec![term([&chance.divided_by(&each)?, &each])], true))
            };
            self.stage(
                format!("Count the ways to roll each total on {name}"),
                so_far.iter().map(counted).collect::<Option<_>>()?,
            )?;
        }
        Some(Derived {
            name,
            chances: so_far.into_iter().map(|(total, chance)| (Value::Number(total), chance)).collect(),
            counts_dice: false,
        })
    }

    /// The best of several rolls is at most a value only if each of them is.
    pub(super) fn best(&mut self, node: &Node) -> Option<Derived> {
        let mut rolls = Vec::new();
        contenders(node, 1, &mut rolls)?;
        let mut parts = Vec::new();
        for (roll, copies) in rolls.iter().filter(|(roll, _)| roll.rolls) {
            parts.push((self.derive(roll)?, *copies));
        }
        let values: Vec<Value> = self.exact(node)?.into_iter().map(|(value, _)| value).collect();
        let at_most = |part: &Derived, value: &Value| {
            part.chances.iter().filter(|(own, _)| own <= value).map(|(_, chance)| term([chance])).collect::<Vec<_>>()
        };
        if let [(only, 1)] = &parts[..] {
            return Some(only.clone());
        }
        let (mut each, mut all) = (Vec::new(), Vec::new());
        for value in &values {
            let spelt = self.spelt(value)?;
            let own: Vec<_> = parts
                .iter()
                .map(|(part, _)| line(format!("At most {spelt} from {}", part.name), at_most(part, value), true))
                .collect();
            let factors = own.iter().zip(&parts).map(|(line, (_, copies))| (line.total.clone(), *copies));
            all.push(line(format!("None is above {spelt}"), vec![factors.collect()], true));
            each.extend(own.into_iter().filter(|line| line.terms.len() > 1 && line.total != Number::ONE));
        }
        let exactly = (0..values.len()).map(|at| {
            let terms =
                [term([&all[at].total])].into_iter().chain(at.checked_sub(1).map(|below| term([&-&all[below].total])));
            Some(line(format!("The best is {}", self.spelt(&values[at])?), terms.collect(), true))
        });
        let exactly = exactly.collect::<Option<Vec<_>>>()?;
        let chances = values.into_iter().zip(exactly.iter().map(|line| line.total.clone())).collect();
        self.stage(
            "Only the best roll counts, so multiply the chances that each roll stays low".into(),
            [each, all].concat(),
        )?;
        self.stage("Take away the chance that the best is lower still".into(), exactly)?;
        Some(Derived {
            name: "the best roll".into(),
            chances,
            counts_dice: parts.iter().all(|(part, _)| part.counts_dice),
        })
    }
}

/// Each different roll that competes to be the best, with how many there are of it.
fn contenders(node: &Node, copies: u32, found: &mut Vec<(Node, u32)>) -> Option<()> {
    match (&node.kind, &node.parts[..]) {
        (_, _) if copies == 0 => {}
        (Kind::Repeat(Join::Max), [count, item]) => contenders(
            item,
            copies.checked_mul(count.constant()?.dice_count().ok()? as u32).filter(|all| *all <= 40)?,
            found,
        )?,
        (Kind::Apply(Op::Join(Join::Max)), parts) if super::leaves::is_leaf(node) => {
            parts.iter().try_for_each(|part| contenders(part, copies, found))?
        }
        _ => match found.iter_mut().find(|(known, _)| known == node) {
            Some((_, known)) => *known += copies,
            None => found.push((node.clone(), copies)),
        },
    }
    Some(())
}
