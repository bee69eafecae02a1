//! The working for a value that follows from a few rolls: each way that they can fall is sorted under its outcome.

use super::deriver::{Derived, Deriver, MOST_CELLS, Term, line, term};
use super::leaves::{rolls_in, value_when};
use crate::derivation::{Counted, DiceGrid, Roll, Step, Sum};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::value::Value;
use dice::Number;
use std::collections::BTreeMap;

const GRID_SIDE: usize = 20;
/// Past this many ways, those with the same chance are counted, not listed.
const MOST_WAYS_LISTED: usize = 30;

/// One way for the rolls to fall.
struct Way<'a> {
    /// The value of each roll, with its chance.
    fallen: Vec<&'a (Value, Number)>,
    /// `None` if the rolls are thrown out.
    value: Option<Value>,
}

impl Way<'_> {
    fn chance(&self) -> Number {
        self.fallen.iter().fold(Number::ONE, |product, (_, chance)| &product * chance)
    }
}

impl Deriver<'_, '_> {
    /// `last` holds the unit where this is the result itself.
    pub fn mapped(&mut self, node: &Node, last: Option<Option<&str>>) -> Option<Derived> {
        let body = if node.kind == NodeKind::Retry { &node.parts[0] } else { node };
        let mut choices = [false, true].into_iter().filter_map(|is_coarse| rolls_in(body, is_coarse));
        let rolls = choices.find(|rolls| self.are_few_enough(rolls))?;
        let parts: Vec<_> = rolls.iter().map(|roll| self.derive(roll)).collect::<Option<_>>()?;
        let ways = self.every_way(body, &rolls, &parts)?;
        let fits_a_grid = |part: &Derived| !part.counts_dice && (3..=GRID_SIDE).contains(&part.chances.len());
        if last.is_some() && parts.len() == 2 && parts.iter().all(fits_a_grid) {
            let is_turned = rolls[1].site.span < rolls[0].site.span;
            self.working.grid = Some(self.grid(&parts, &ways, is_turned)?);
        }

        let is_even = ways.iter().all(|way| way.chance() == ways[0].chance());
        let lists_each = !is_even && (parts.len() == 1 || ways.len() <= MOST_WAYS_LISTED);
        let mut by_value: BTreeMap<Option<&Value>, Vec<&Way>> = BTreeMap::new();
        for way in &ways {
            by_value.entry(way.value.as_ref()).or_default().push(way);
        }
        let scale = match by_value.remove(&None) {
            Some(thrown_out) => Some(self.rolled_again(terms(&thrown_out, lists_each))?),
            None => None,
        };
        let mut lines = Vec::new();
        let mut chances = Vec::new();
        for (value, ways) in by_value {
            let mut terms = terms(&ways, lists_each);
            for term in &mut terms {
                term.extend(scale.clone().map(|scale| (scale, 1)));
            }
            let outcome = Counted(self.outcome(value?)?, last.flatten().map(String::from));
            let line = line(self.label(outcome, &parts, &ways)?, terms);
            chances.push((value?.clone(), line.total.clone()));
            lines.push(line);
        }
        let names = parts.iter().map(|part| part.name.clone()).collect();
        self.stage(if is_even { Step::CountWays(ways.len(), names) } else { Step::AddWays(names) }, lines)?;
        self.checked(node, Derived { name: Roll::Step(self.working.stages.len()), chances, counts_dice: false })
    }

    fn are_few_enough(&mut self, rolls: &[Node]) -> bool {
        let ways = rolls.iter().try_fold(1usize, |ways, roll| ways.checked_mul(self.evaluator.roll(roll).ok()?.len()));
        !rolls.is_empty() && ways.is_some_and(|ways| ways <= MOST_CELLS)
    }

    /// The last roll changes fastest.
    fn every_way<'p>(&mut self, body: &Node, rolls: &[Node], parts: &'p [Derived]) -> Option<Vec<Way<'p>>> {
        let mut ways = Vec::new();
        for index in 0..parts.iter().map(|part| part.chances.len()).product::<usize>() {
            let mut rest = index;
            let mut fallen = Vec::new();
            for part in parts.iter().rev() {
                fallen.insert(0, &part.chances[rest % part.chances.len()]);
                rest /= part.chances.len();
            }
            let values: Vec<_> = rolls.iter().zip(&fallen).map(|(roll, (value, _))| (roll, value)).collect();
            let value = value_when(self.evaluator, body, &values).ok()?;
            ways.push(Way { fallen, value });
        }
        Some(ways)
    }

    /// Gives what every other chance is then multiplied by.
    fn rolled_again(&mut self, terms: Vec<Term>) -> Option<Number> {
        let again = line(Sum::RolledAgain, terms);
        let stands = line(Sum::Stands, vec![term([&Number::ONE]), term([&-&again.total])]);
        let scale = Number::ONE.divided_by(&stands.total)?;
        self.stage(Step::RolledAgain, vec![again, stands])?;
        Some(scale)
    }

    /// With only one roll, a line can say which of its values give the outcome.
    fn label(&self, outcome: Counted, parts: &[Derived], ways: &[&Way]) -> Option<Sum> {
        let [part] = parts else { return Some(Sum::Outcome(outcome)) };
        let from = ways.iter().map(|way| self.outcome(&way.fallen[0].0)).collect::<Option<_>>()?;
        Some(if part.counts_dice { Sum::OnCounts(outcome, from) } else { Sum::OnFaces(outcome, from) })
    }

    /// The roll that is written first runs down the side.
    fn grid(&self, parts: &[Derived], ways: &[Way], is_turned: bool) -> Option<DiceGrid> {
        let [down, across] = if is_turned { [&parts[1], &parts[0]] } else { [&parts[0], &parts[1]] };
        let headers = |part: &Derived| {
            part.chances.iter().map(|(value, _)| Some(self.outcome(value)?.to_string())).collect::<Option<Vec<_>>>()
        };
        let width = parts[1].chances.len();
        let mut rows = vec![Vec::new(); down.chances.len()];
        for (at, way) in ways.iter().enumerate() {
            let cell = match &way.value {
                Some(value) => Some(self.outcome(value)?),
                None => None,
            };
            rows[if is_turned { at % width } else { at / width }].push(cell);
        }
        Some(DiceGrid {
            names: [down.name.clone(), across.name.clone()],
            headers: [headers(down)?, headers(across)?],
            rows,
        })
    }
}

fn terms(ways: &[&Way], lists_each: bool) -> Vec<Term> {
    if lists_each {
        return ways.iter().map(|way| way.fallen.iter().map(|(_, chance)| (chance.clone(), 1)).collect()).collect();
    }
    let mut alike: BTreeMap<Number, i64> = BTreeMap::new();
    for way in ways {
        *alike.entry(way.chance()).or_default() += 1;
    }
    alike.iter().map(|(chance, count)| term([&(*count).into(), chance])).collect()
}
