//! Picks the method for each roll, and checks what it gives.

use super::leaves::is_leaf;
use crate::derivation::{Counted, Line, Roll, Stage, Step, Sum, Working};
use crate::exact::eval::Evaluator;
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::Value;
use dice::Number;
use lang::Outcome;

pub const MOST_LINES: usize = 61;
pub const MOST_CELLS: usize = 1_300;
const MOST_STAGES: usize = 12;

/// A product. Each factor has a power.
pub type Term = Vec<(Number, u32)>;

/// A roll whose chances have been derived.
#[derive(Clone)]
pub struct Derived {
    pub name: Roll,
    pub chances: Vec<(Value, Number)>,
    /// Its values are numbers of dice that hit.
    pub counts_dice: bool,
}

pub struct Deriver<'a, 'g> {
    pub evaluator: &'a mut Evaluator<'g>,
    pub working: Working,
    done: Vec<(Node, Derived)>,
}

pub fn term<const N: usize>(factors: [&Number; N]) -> Term {
    factors.into_iter().map(|factor| (factor.clone(), 1)).collect()
}

pub fn total(terms: &[Term]) -> Number {
    let product =
        |term: &Term| term.iter().fold(Number::ONE, |product, (factor, power)| &product * &factor.pow(*power));
    terms.iter().map(product).sum()
}

/// A sum that comes to a chance.
pub fn line(of: Sum, terms: Vec<Term>) -> Line {
    Line { label: of, total: total(&terms), terms, is_chance: true }
}

/// `None` where there is no short derivation.
pub fn derive(evaluator: &mut Evaluator, node: &Node, unit: Option<&str>) -> Option<Working> {
    let mut deriver = Deriver { evaluator, working: Working::default(), done: Vec::new() };
    if node.kind == NodeKind::Loop(Reading::RoundsTo) {
        deriver.turns(node)?;
    } else {
        let result = if is_leaf(node) && !matches!(node.kind, NodeKind::Die | NodeKind::Faces(_)) {
            deriver.derive(node)?
        } else {
            deriver.mapped(node, Some(unit))?
        };
        deriver.totals(&result, unit)?;
    }
    Some(deriver.working).filter(|working| working.stages.len() <= MOST_STAGES)
}

impl Deriver<'_, '_> {
    pub fn stage(&mut self, step: Step, lines: Vec<Line>) -> Option<()> {
        if lines.len() > MOST_LINES || self.working.stages.len() > MOST_STAGES {
            return None;
        }
        self.working.stages.push(Stage { heading: step, lines });
        Some(())
    }

    pub fn exact(&mut self, node: &Node) -> Option<Vec<(Value, Number)>> {
        let dist = self.evaluator.roll(node).ok().filter(|dist| dist.len() <= MOST_CELLS)?;
        Some(dist.entries().iter().map(|(value, ways)| (value.clone(), Number::share(ways, dist.total()))).collect())
    }

    pub fn outcome(&self, value: &Value) -> Option<Outcome> {
        self.evaluator.graph.vocabulary.outcome(value).ok()
    }

    pub fn derive(&mut self, node: &Node) -> Option<Derived> {
        if let Some((_, known)) = self.done.iter().find(|(known, _)| known == node) {
            return Some(known.clone());
        }
        let derived = match (&node.kind, &node.parts[..]) {
            (NodeKind::Die, [sides]) if !sides.rolls => {
                let name = Roll::Dice(1, sides.constant()?.as_number()?);
                Derived { name, chances: self.exact(node)?, counts_dice: false }
            }
            (NodeKind::Faces(_), _) => Derived { name: Roll::OwnDie, chances: self.exact(node)?, counts_dice: false },
            (NodeKind::Repeat(Join::Add), [count, item]) => self.added(count.constant()?.dice_count().ok()?, item)?,
            (NodeKind::Repeat(Join::Max) | NodeKind::Apply(Op::Join(Join::Max)), _) if is_leaf(node) => {
                self.best(node)?
            }
            _ if is_leaf(node) => return None,
            _ => self.mapped(node, None)?,
        };
        self.checked(node, derived)
    }

    /// Steps that do not come to the evaluator's own answer are never shown.
    pub fn checked(&mut self, node: &Node, derived: Derived) -> Option<Derived> {
        self.done.push((node.clone(), derived.clone()));
        (self.exact(node)? == derived.chances).then_some(derived)
    }

    /// The chance of each outcome or more, and the average.
    fn totals(&mut self, result: &Derived, unit: Option<&str>) -> Option<()> {
        let outcomes: Vec<_> = result.chances.iter().map(|(value, _)| self.outcome(value)).collect::<Option<_>>()?;
        let chances: Vec<&Number> = result.chances.iter().map(|(_, chance)| chance).collect();
        if Outcome::positions(outcomes.iter()).is_some() && (3..=13).contains(&outcomes.len()) {
            let counted = |at: usize| Counted(outcomes[at].clone(), unit.map(String::from));
            let all_but_one = vec![term([&Number::ONE]), term([&-chances[0]])];
            let mut lines = vec![line(Sum::AllBut(counted(1), counted(0)), all_but_one)];
            for from in 2..outcomes.len() {
                let terms = chances[from..].iter().map(|chance| term([chance]));
                lines.push(line(Sum::OrMore(counted(from)), terms.collect()));
            }
            self.stage(Step::Cumulate(outcomes[0].clone()), lines)?;
        }
        let mut terms = Vec::new();
        for (outcome, chance) in outcomes.iter().zip(chances) {
            let Outcome::Number(number) = outcome else { return Some(()) };
            if !number.is_zero() {
                terms.push(term([number, chance]));
            }
        }
        self.stage(Step::Average, vec![Line { is_chance: false, ..line(Sum::Average, terms) }])
    }
}
