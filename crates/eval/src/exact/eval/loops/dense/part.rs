//! The parts of a round that the solver asks about.

use crate::exact::graph::{Node, NodeKind};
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
    /// It gives a tuple of several.
    Columns,
    /// It picks a branch.
    Selector,
    /// It is the `until` of a game.
    Test,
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
