//! A node as a plain function of the rolls inside it.

use crate::Question;
use crate::exact::Machine;
use crate::exact::graph::{Kind, Node};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::{Value, Worked};
use study::Outcome;

const MOST_ROLLS: usize = 8;
const LARGEST_TOTAL: i64 = 600;

/// Whether a node is a roll in its own right, rather than something done with the rolls in its parts.
pub fn is_leaf(node: &Node) -> bool {
    match &node.kind {
        Kind::Apply(Op::Join(Join::Max)) => {
            node.free.is_empty() && node.parts.iter().filter(|part| part.rolls).count() > 1
        }
        Kind::Apply(_) | Kind::Case | Kind::Let | Kind::Lambda(_) | Kind::Reject | Kind::Retry => false,
        Kind::Read => {
            !matches!(node.parts[0].kind, Kind::Apply(_)) || node.parts[1..].iter().any(|reader| reader.rolls)
        }
        _ => true,
    }
}

/// The rolls in a node, in order. If `is_coarse`, the largest parts that stand alone count as rolls.
pub fn of(node: &Node, is_coarse: bool) -> Option<Vec<Node>> {
    fn gather(node: &Node, is_coarse: bool, is_top: bool, found: &mut Vec<Node>) -> Option<()> {
        let stands_alone = node.free.is_empty() && !node.rejects && !matches!(node.kind, Kind::Lambda(_));
        if !node.rolls {
            Some(())
        } else if is_leaf(node) || node.kind == Kind::Retry || (is_coarse && stands_alone && !is_top) {
            (stands_alone && found.len() < MOST_ROLLS).then(|| found.push(node.clone()))
        } else {
            node.parts.iter().try_for_each(|part| gather(part, is_coarse, false, found))
        }
    }
    let mut found = Vec::new();
    gather(node, is_coarse, true, &mut found).map(|()| found)
}

impl Machine {
    /// What a node comes to when its rolls, in order, fall as given. `None` if that roll is thrown out.
    pub(super) fn fixed(&mut self, node: &Node, mut fallen: &[(&Node, &Value)]) -> Worked<Option<Value>> {
        self.effort = 0;
        let node = self.with_rolls(node, &mut fallen);
        Ok(self.roll(&node)?.only().cloned())
    }

    fn with_rolls(&mut self, node: &Node, fallen: &mut &[(&Node, &Value)]) -> Node {
        match fallen.split_first() {
            Some(((roll, value), rest)) if *roll == node => {
                *fallen = rest;
                self.constant((*value).clone())
            }
            _ if !node.rolls => node.clone(),
            _ => {
                let parts = node.parts.iter().map(|part| self.with_rolls(part, fallen)).collect();
                self.make(node.kind.clone(), parts, node.span)
            }
        }
    }

    /// The result for each total from 0 up, where it follows from one total of plain dice alone.
    pub fn by_total(&mut self, question: Question) -> Option<Vec<(i64, Outcome)>> {
        let tabulate = |machine: &mut Self, node: &Node| {
            let is_a_total = |roll: &Node| {
                roll.kind == Kind::Die || (roll.kind == Kind::Repeat(Join::Add) && roll.parts[1].kind == Kind::Die)
            };
            let Some([roll]) =
                of(node, false).and_then(|rolls| <[Node; 1]>::try_from(rolls).ok()).filter(|[roll]| is_a_total(roll))
            else {
                return Ok(None);
            };
            let most = machine
                .roll(&roll)?
                .outcomes()
                .next_back()
                .and_then(|most| most.as_number()?.to_i64())
                .filter(|most| *most <= LARGEST_TOTAL);
            let mut result = |total: i64| {
                let value = machine.fixed(node, &[(&roll, &total.into())]).ok()??;
                Some((total, machine.outcome(&value).ok()?))
            };
            Ok(most.map(|most| (0..=most).filter_map(&mut result).collect()))
        };
        self.answer(question, true, tabulate).ok()?
    }
}
