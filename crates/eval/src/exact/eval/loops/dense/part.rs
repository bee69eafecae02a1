//! The parts of a round that the solver asks about.

use crate::exact::graph::{Node, NodeKind, Var};
use crate::exact::join::Join;
use crate::exact::op::Op;
use lang::Arithmetic;
use rustc_hash::FxHashSet;

pub struct Part {
    /// Of its columns, and for a landing then of the face.
    pub lambda: Node,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It gives the value of one column.
    Column,
    /// The same, and that is what is left of its one column after the face: `max(0, left - hits)`.
    Countdown,
    /// It gives a tuple of several.
    Columns,
    /// It picks a branch.
    Selector,
    /// It is the `until` of a game.
    Test,
}

/// Whether a landing is a [countdown](Role::Countdown) by this face.
pub fn counts_down(landing: &Node, face: Var) -> bool {
    let var = |node: &Node| {
        let inner = if node.kind == NodeKind::Apply(Op::AsNumber) { &node.parts[0] } else { node };
        if let NodeKind::Var(var) = inner.kind { Some(var) } else { None }
    };
    let is_the_rest = |node: &Node| match (&node.kind, &node.parts[..]) {
        (NodeKind::Apply(Op::Arithmetic(Arithmetic::Subtract)), [left, hits]) => {
            var(left).is_some_and(|left| left != face) && var(hits) == Some(face)
        }
        _ => false,
    };
    landing.kind == NodeKind::Apply(Op::Join(Join::Max))
        && landing.parts.len() == 2
        && landing.parts.iter().any(is_the_rest)
        && landing.parts.iter().any(|part| part.constant() == Some(&0.into()))
}

impl Part {
    /// The largest pieces of it that read one column and nothing else, and do not roll. Their values are all that it
    /// learns of that column.
    pub fn readings(&self, column: usize) -> Vec<Node> {
        let id = self.lambda.vars()[column].id;
        let (mut found, mut waiting, mut seen) = (Vec::new(), vec![self.lambda.body()], FxHashSet::default());
        while let Some(node) = waiting.pop() {
            match node.kind {
                _ if !node.reads(id) || !seen.insert(node.id) => {}
                NodeKind::Var(_) => return vec![node.clone()],
                NodeKind::Apply(_) | NodeKind::Case | NodeKind::Let if !node.rolls && node.free.len() == 1 => {
                    found.push(node.clone());
                }
                _ => waiting.extend(&node.parts),
            }
        }
        found
    }
}
