//! A result derived step by step in fractions, so that a reader can check it by hand.

mod leaves;
mod repeats;
mod turns;

use super::Machine;
use super::graph::{Kind, Node, Reading};
use super::join::Join;
use super::op::Op;
use super::value::Value;
use crate::Question;
use dice::Number;
use lang::{Kind as Syntax, Statistic};
use std::collections::BTreeMap;
use study::Outcome;
use study::prose::{counted, listed};
use study::report::{DiceGrid, Line, Stage, Working};

const MOST_LINES: usize = 61;
const MOST_STAGES: usize = 12;
const MOST_CELLS: usize = 1_300;
const GRID_SIDE: usize = 20;

type Term = Vec<(Number, u32)>;
/// One value of each roll, with its chance.
type Fallen<'a> = Vec<&'a (Value, Number)>;

/// A roll whose chances have been derived.
#[derive(Clone)]
struct Derived {
    name: String,
    chances: Vec<(Value, Number)>,
    /// Its values are numbers of dice that hit.
    counts_dice: bool,
}

struct Deriver<'a> {
    machine: &'a mut Machine,
    working: Working,
    done: Vec<(Node, Derived)>,
}

fn line(label: String, terms: Vec<Term>, is_chance: bool) -> Line {
    let product =
        |term: &Term| term.iter().fold(Number::ONE, |product, (factor, power)| &product * &factor.pow(*power));
    Line { label, total: terms.iter().map(product).sum(), terms, is_chance }
}

fn term<const N: usize>(factors: [&Number; N]) -> Term {
    factors.into_iter().map(|factor| (factor.clone(), 1)).collect()
}

impl Machine {
    /// `None` where there is no short derivation.
    pub fn working(&mut self, question: Question, unit: Option<&str>) -> Option<Working> {
        let expr = match &question.expr.kind {
            Syntax::Statistic(Statistic::Chance | Statistic::Mean, inner) => inner,
            _ => question.expr,
        };
        let derive = |machine: &mut Self, node: &Node| {
            Ok(Deriver { machine, working: Working::default(), done: Vec::new() }.whole(node, unit))
        };
        self.keeps_order = true;
        let working = self.answer(Question { expr, ..question }, true, derive);
        self.keeps_order = false;
        working.ok()?
    }
}

impl Deriver<'_> {
    fn whole(mut self, node: &Node, unit: Option<&str>) -> Option<Working> {
        if node.kind == Kind::Loop(Reading::RoundsTo) {
            self.turns(node)?;
        } else {
            let result = if leaves::is_leaf(node) && !matches!(node.kind, Kind::Die | Kind::Faces(_)) {
                self.derive(node)?
            } else {
                self.mapped(node, Some(unit))?
            };
            self.totals(&result, unit)?;
        }
        Some(self.working).filter(|working| working.stages.len() <= MOST_STAGES)
    }

    fn stage(&mut self, heading: String, lines: Vec<Line>) -> Option<()> {
        (lines.len() <= MOST_LINES && self.working.stages.len() <= MOST_STAGES)
            .then(|| self.working.stages.push(Stage { heading, lines }))
    }

    fn exact(&mut self, node: &Node) -> Option<Vec<(Value, Number)>> {
        let dist = self.machine.roll(node).ok().filter(|dist| dist.len() <= MOST_CELLS)?;
        Some(dist.entries().iter().map(|(value, ways)| (value.clone(), Number::share(ways, dist.total()))).collect())
    }

    fn spelt(&self, value: &Value) -> Option<String> {
        self.machine.outcome(value).ok().map(|outcome| outcome.to_string())
    }

    fn derive(&mut self, node: &Node) -> Option<Derived> {
        if let Some((_, known)) = self.done.iter().find(|(known, _)| known == node) {
            return Some(known.clone());
        }
        let derived = match (&node.kind, &node.parts[..]) {
            (Kind::Die, [sides]) if !sides.rolls => Derived {
                name: format!("d{}", sides.constant()?.spelt()),
                chances: self.exact(node)?,
                counts_dice: false,
            },
            (Kind::Faces(_), _) => Derived { name: "the die".into(), chances: self.exact(node)?, counts_dice: false },
            (Kind::Repeat(Join::Add), [count, item]) => self.added(count.constant()?.dice_count().ok()?, item)?,
            (Kind::Repeat(Join::Max) | Kind::Apply(Op::Join(Join::Max)), _) if leaves::is_leaf(node) => {
                self.best(node)?
            }
            _ if leaves::is_leaf(node) => return None,
            _ => self.mapped(node, None)?,
        };
        self.checked(node, derived)
    }

    /// Steps that do not come to the evaluator's own answer are never shown.
    fn checked(&mut self, node: &Node, derived: Derived) -> Option<Derived> {
        self.done.push((node.clone(), derived.clone()));
        (self.exact(node)? == derived.chances).then_some(derived)
    }

    /// A value that follows from a few rolls: each way that they can fall is sorted under its outcome.
    /// `last` holds the unit where this is the result itself.
    fn mapped(&mut self, node: &Node, last: Option<Option<&str>>) -> Option<Derived> {
        let body = if node.kind == Kind::Retry { &node.parts[0] } else { node };
        let size = |machine: &mut Machine, rolls: &[Node]| {
            rolls.iter().try_fold(1usize, |size, roll| size.checked_mul(machine.roll(roll).ok()?.len()))
        };
        let fits =
            |rolls: &Vec<Node>| !rolls.is_empty() && size(self.machine, rolls).is_some_and(|size| size <= MOST_CELLS);
        let rolls = [false, true].into_iter().filter_map(|is_coarse| leaves::of(body, is_coarse)).find(fits)?;
        let parts = rolls.iter().map(|roll| self.derive(roll)).collect::<Option<Vec<_>>>()?;
        let mut cells: Vec<(Fallen, Option<Value>)> = Vec::new();
        for index in 0..parts.iter().map(|part| part.chances.len()).product() {
            let mut rest: usize = index;
            let mut fallen: Vec<_> =
                parts.iter().rev().map(|part| &part.chances[take_digit(&mut rest, part.chances.len())]).collect();
            fallen.reverse();
            let values: Vec<_> = rolls.iter().zip(&fallen).map(|(roll, (value, _))| (roll, value)).collect();
            cells.push((fallen.clone(), self.machine.fixed(body, &values).ok()?));
        }
        let has_grid = last.is_some()
            && parts.len() == 2
            && parts.iter().all(|part| !part.counts_dice && (3..=GRID_SIDE).contains(&part.chances.len()));
        if has_grid {
            self.working.grid =
                Some(self.grid(&parts, cells.iter().map(|(_, value)| value), rolls[1].span < rolls[0].span)?);
        }
        let product =
            |fallen: &[&(Value, Number)]| fallen.iter().fold(Number::ONE, |product, (_, chance)| &product * chance);
        let is_even = cells.iter().all(|(fallen, _)| product(fallen) == product(&cells[0].0));
        let mut ways: BTreeMap<Option<&Value>, Vec<&Fallen>> = BTreeMap::new();
        cells.iter().for_each(|(fallen, value)| ways.entry(value.as_ref()).or_default().push(fallen));
        let terms = |ways: &[&Fallen]| -> Vec<Term> {
            if !is_even && (parts.len() == 1 || cells.len() <= 30) {
                return ways
                    .iter()
                    .map(|fallen| fallen.iter().map(|(_, chance)| (chance.clone(), 1)).collect())
                    .collect();
            }
            let mut alike: BTreeMap<Number, i64> = BTreeMap::new();
            ways.iter().for_each(|fallen| *alike.entry(product(fallen)).or_default() += 1);
            alike.iter().map(|(chance, count)| term([&(*count).into(), chance])).collect()
        };
        let mut scale = None;
        if let Some(again) = ways.remove(&None) {
            let again = line("Rolled again".into(), terms(&again), true);
            let stands = line("The roll stands".into(), vec![term([&Number::ONE]), term([&-&again.total])], true);
            scale = Some(Number::ONE.divided_by(&stands.total)?);
            self.stage(
                "Some rolls are rolled again, so each other chance is divided by the chance that a roll stands".into(),
                vec![again, stands],
            )?;
        }
        let (mut lines, mut chances) = (Vec::new(), Vec::new());
        for (value, ways) in &ways {
            let mut label = counted(&self.machine.outcome((*value)?).ok()?, last.flatten());
            if let [part] = &parts[..] {
                let from =
                    listed(&ways.iter().map(|fallen| self.spelt(&fallen[0].0)).collect::<Option<Vec<_>>>()?, "or");
                label += &if ways.len() > 8 {
                    String::new()
                } else if part.counts_dice {
                    format!(", from a count of {from}")
                } else {
                    format!(", on {from}")
                };
            }
            let scaled = terms(ways)
                .into_iter()
                .map(|term| term.into_iter().chain(scale.clone().map(|scale| (scale, 1))).collect());
            lines.push(line(label, scaled.collect(), true));
            chances.push(((*value)?.clone(), lines.last()?.total.clone()));
        }
        let names = listed(&parts.iter().map(|part| part.name.clone()).collect::<Vec<_>>(), "and");
        let heading = if is_even {
            format!("Count the {} equally likely ways to roll {names}", cells.len())
        } else {
            format!("Add up the ways to each outcome, from {names}")
        };
        self.stage(heading, lines)?;
        self.checked(node, Derived { name: format!("step {}", self.working.stages.len()), chances, counts_dice: false })
    }

    /// The roll that is written first runs down the side.
    fn grid<'v>(
        &self,
        parts: &[Derived],
        values: impl Iterator<Item = &'v Option<Value>>,
        is_turned: bool,
    ) -> Option<DiceGrid> {
        let headers =
            |part: &Derived| part.chances.iter().map(|(value, _)| self.spelt(value)).collect::<Option<Vec<_>>>();
        let cells = values
            .map(|value| value.as_ref().map(|value| self.machine.outcome(value)).transpose().ok())
            .collect::<Option<Vec<_>>>()?;
        let ([down, across], width) =
            ([&parts[usize::from(is_turned)], &parts[usize::from(!is_turned)]], parts[1].chances.len());
        let cell = |row: usize, column: usize| {
            cells[if is_turned { column * width + row } else { row * width + column }].clone()
        };
        Some(DiceGrid {
            names: [format!("First roll ({})", down.name), format!("Second roll ({})", across.name)],
            headers: [headers(down)?, headers(across)?],
            rows: (0..down.chances.len())
                .map(|row| (0..across.chances.len()).map(|column| cell(row, column)).collect())
                .collect(),
        })
    }

    /// The chance of each outcome or more, and the average.
    fn totals(&mut self, result: &Derived, unit: Option<&str>) -> Option<()> {
        let outcomes =
            result.chances.iter().map(|(value, _)| self.machine.outcome(value).ok()).collect::<Option<Vec<_>>>()?;
        let chances: Vec<&Number> = result.chances.iter().map(|(_, chance)| chance).collect();
        let numbers = outcomes
            .iter()
            .map(|outcome| outcome.number().filter(|_| !matches!(outcome, Outcome::Bool(_))))
            .collect::<Option<Vec<_>>>();
        if Outcome::positions(outcomes.iter()).is_some() && (3..=13).contains(&outcomes.len()) {
            let more = if numbers.is_some() { "or more" } else { "or worse" };
            let lines = (1..outcomes.len()).map(|from| match from {
                1 => line(
                    format!("{} {more}: one minus {}", counted(&outcomes[1], unit), counted(&outcomes[0], unit)),
                    vec![term([&Number::ONE]), term([&-chances[0]])],
                    true,
                ),
                _ => line(
                    format!("{} {more}", counted(&outcomes[from], unit)),
                    chances[from..].iter().map(|chance| term([chance])).collect(),
                    true,
                ),
            });
            self.stage(format!("Each outcome {more}"), lines.collect())?;
        }
        let Some(numbers) = numbers else { return Some(()) };
        let terms = numbers
            .iter()
            .zip(chances)
            .filter(|(number, _)| !number.is_zero())
            .map(|(number, chance)| term([number, chance]));
        self.stage(
            "Multiply each outcome by its chance, and add".into(),
            vec![line("Average".into(), terms.collect(), false)],
        )
    }
}

fn take_digit(number: &mut usize, base: usize) -> usize {
    let digit = *number % base;
    *number /= base;
    digit
}
