//! A node as a plain function of the rolls inside it.

use crate::exact::eval::Evaluator;
use crate::exact::graph::{Graph, Node, NodeKind};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use lang::Outcome;

const MOST_ROLLS: usize = 8;
const LARGEST_TOTAL: i64 = 600;

/// Whether a node is a roll in its own right, rather than something done with the rolls in its parts.
pub fn is_leaf(node: &Node) -> bool {
    match &node.kind {
        NodeKind::Apply(Op::Join(Join::Max)) => {
            node.free.is_empty() && node.parts.iter().filter(|part| part.rolls).count() > 1
        }
        NodeKind::Apply(_)
        | NodeKind::Case
        | NodeKind::Let
        | NodeKind::Lambda(_)
        | NodeKind::Reject
        | NodeKind::Retry => false,
        NodeKind::Read => {
            !matches!(node.parts[0].kind, NodeKind::Apply(_)) || node.parts[1..].iter().any(|reader| reader.rolls)
        }
        _ => true,
    }
}

/// The rolls in a node, in order. If `is_coarse`, the largest parts that stand alone count as rolls.
pub fn rolls_in(node: &Node, is_coarse: bool) -> Option<Vec<Node>> {
    fn gather(node: &Node, is_coarse: bool, is_top: bool, found: &mut Vec<Node>) -> Option<()> {
        let stands_alone = node.free.is_empty() && !node.rejects && !matches!(node.kind, NodeKind::Lambda(_));
        if !node.rolls {
            Some(())
        } else if is_leaf(node) || node.kind == NodeKind::Retry || (is_coarse && stands_alone && !is_top) {
            (stands_alone && found.len() < MOST_ROLLS).then(|| found.push(node.clone()))
        } else {
            node.parts.iter().try_for_each(|part| gather(part, is_coarse, false, found))
        }
    }
    let mut found = Vec::new();
    gather(node, is_coarse, true, &mut found).map(|()| found)
}

/// What a node comes to when its rolls, in order, fall as given. `None` if that roll is thrown out.
pub fn value_when(evaluator: &mut Evaluator, node: &Node, mut fallen: &[(&Node, &Value)]) -> Worked<Option<Value>> {
    evaluator.graph.effort = 0;
    let node = with_rolls(evaluator.graph, node, &mut fallen);
    Ok(evaluator.roll(&node)?.only().cloned())
}

fn with_rolls(graph: &mut Graph, node: &Node, fallen: &mut &[(&Node, &Value)]) -> Node {
    match fallen.split_first() {
        Some(((roll, value), rest)) if *roll == node => {
            *fallen = rest;
            graph.constant((*value).clone())
        }
        _ if !node.rolls => node.clone(),
        _ => {
            let parts = node.parts.iter().map(|part| with_rolls(graph, part, fallen)).collect();
            graph.make(node.kind.clone(), parts, node.site)
        }
    }
}

/// A node's value for each total from 0 up, where its only roll is a total of plain dice.
pub fn by_total(evaluator: &mut Evaluator, node: &Node) -> Option<Vec<(i64, Outcome)>> {
    let [roll] = &rolls_in(node, false)?[..] else { return None };
    let die = if roll.kind == NodeKind::Repeat(Join::Add) { &roll.parts[1] } else { roll };
    if die.kind != NodeKind::Die {
        return None;
    }
    let most = evaluator.roll(roll).ok()?.outcomes().next_back()?.as_number()?.to_i64()?;
    let row = |total: i64| {
        let value = value_when(evaluator, node, &[(roll, &total.into())]).ok()??;
        Some((total, evaluator.graph.vocabulary.outcome(&value).ok()?))
    };
    (most <= LARGEST_TOTAL).then(|| (0..=most).filter_map(row).collect())
}
