//! The running totals of a game that a result does not read. Each would multiply the states of best play.

use super::Accumulators;
use crate::exact::eval::Evaluator;
use crate::exact::eval::space::START;
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::op::Op;
use crate::exact::stop::Worked;
use rustc_hash::FxHashSet;

/// The keys of the fields that a node reads of its first part, unless it may read that whole.
fn fields_read(node: &Node) -> Option<Vec<u32>> {
    let lambda = match (&node.kind, &node.parts[..]) {
        (NodeKind::Apply(Op::Field(key)), _) => return Some(vec![*key]),
        (NodeKind::Let, [_, lambda]) => lambda,
        _ => return None,
    };
    let (mut keys, mut waiting, mut seen) = (Vec::new(), vec![lambda.body()], FxHashSet::default());
    while let Some(node) = waiting.pop() {
        match &node.kind {
            _ if !node.reads(lambda.vars()[0].id) || !seen.insert(node.id) => {}
            NodeKind::Apply(Op::Field(key)) if matches!(node.parts[0].kind, NodeKind::Var(_)) => keys.push(*key),
            NodeKind::Var(_) => return None,
            _ => waiting.extend(&node.parts),
        }
    }
    Some(keys)
}

/// The places of the accumulators that a loop need not count.
pub(super) fn unread(node: &Node) -> &[usize] {
    if let NodeKind::Game(_, places) = &node.kind { places } else { &[] }
}

impl Evaluator<'_> {
    /// A node that reads some fields of a game's last state, with a game that counts no others, if that saves any.
    pub(in crate::exact::eval) fn without_unread_totals(&mut self, node: &Node) -> Worked<Option<Node>> {
        let is_a_last_state = |game: &&Node| matches!(game.kind, NodeKind::Game(Reading::LastState, _));
        let Some(game) = node.parts.first().filter(is_a_last_state) else { return Ok(None) };
        let Some(keys) = fields_read(node) else { return Ok(None) };
        let start = self.exactly(|exact| exact.roll(&game.parts[START]))?;
        let Some(state) = start.outcomes().next() else { return Ok(None) };
        let accumulators = Accumulators::of(game, &start, self.memo.needs_every_state);
        let unread: Vec<usize> = accumulators.places().filter(|at| !keys.contains(&state.fields()[*at].0)).collect();
        if unread.is_empty() {
            return Ok(None);
        }
        let mut parts = node.parts.clone();
        parts[0] = self.graph.intern(NodeKind::Game(Reading::LastState, unread.into()), game.parts.clone(), game.site);
        Ok(Some(self.graph.intern(node.kind.clone(), parts, node.site)))
    }
}
