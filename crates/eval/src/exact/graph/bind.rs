//! Names. Each is bound as late as it can be.

use super::{Graph, Node, NodeKind, Var, unused};
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use rustc_hash::FxHashMap;

impl Graph {
    /// `body`, with `var` standing for one roll of `value`.
    pub fn bind(&mut self, var: Var, value: &Node, body: &Node) -> Node {
        if !body.reads(var.id) {
            return body.clone();
        }
        let is_plain_pool = !value.rolls && !value.shape.is_single();
        if matches!(value.kind, NodeKind::Const(_) | NodeKind::Var(_) | NodeKind::Fail(_))
            || matches!(body.kind, NodeKind::Var(_))
            || is_plain_pool
        {
            return self.substitute(body, var.id, value);
        }
        self.effort += 1;
        if self.effort <= dice::limits::GRAPH_EFFORT
            && let Some(narrower) =
                self.narrow(var, value, body).or_else(|| self.without_the_pool(var, value, body, None))
        {
            return narrower;
        }
        let lambda = self.lambda(var, body.clone());
        self.intern(NodeKind::Let, vec![value.clone(), lambda], Site::NOWHERE)
    }

    /// A lambda's value for one roll of `value`.
    pub fn call(&mut self, lambda: &Node, value: &Node) -> Node {
        self.make(NodeKind::Let, vec![value.clone(), lambda.clone()], Site::NOWHERE)
    }

    /// Binds the name inside the one part that reads it, or inside each branch.
    fn narrow(&mut self, var: Var, value: &Node, body: &Node) -> Option<Node> {
        let readers: Vec<usize> = (0..body.parts.len()).filter(|at| body.parts[*at].reads(var.id)).collect();
        let mut parts = body.parts.clone();
        match (&body.kind, &readers[..]) {
            (NodeKind::Let, [1]) if !self.keeps_order => {
                let lambda = self.clear_of(&parts[1], &[value.clone(), body.clone()]);
                let inner = self.bind(var, value, lambda.body());
                parts[1] = self.lambda(lambda.vars()[0], inner);
                // Made afresh, the two names would change places for ever.
                return Some(if parts[1].depth > dice::limits::GRAPH_DEPTH {
                    self.fail(dice::Limit::Expansion.into(), value.site)
                } else {
                    self.intern(NodeKind::Let, parts, body.site)
                });
            }
            (NodeKind::Case, [(1..), ..])
            | (
                NodeKind::Apply(_)
                | NodeKind::Die
                | NodeKind::List
                | NodeKind::Draw
                | NodeKind::PairOff
                | NodeKind::Cancel
                | NodeKind::DieByDie
                | NodeKind::Typed(_)
                | NodeKind::Written,
                [_],
            )
            | (
                NodeKind::Case
                | NodeKind::Let
                | NodeKind::Repeat(_)
                | NodeKind::Many
                | NodeKind::Flat
                | NodeKind::Window(_)
                | NodeKind::Read
                | NodeKind::Loop(_)
                | NodeKind::Game(..),
                [0],
            )
            | (NodeKind::Loop(_), [3]) => {
                for at in readers.iter().copied() {
                    parts[at] = self.bind(var, value, &body.parts[at]);
                }
            }
            _ => return None,
        }
        // These move inside a name that their first part binds, which would undo this step.
        let moves_inside =
            matches!(body.kind, NodeKind::Read | NodeKind::Apply(Op::Single | Op::Field(_) | Op::Update(_)));
        if moves_inside && parts[0].kind == NodeKind::Let && !body.parts[0].parts.is_empty() {
            return None;
        }
        Some(self.make(body.kind.clone(), parts, body.site))
    }

    pub fn substitute(&mut self, body: &Node, id: u32, value: &Node) -> Node {
        self.rewrite(body, id, Some(value), &mut FxHashMap::default())
    }

    /// Remakes all that reads a variable, with `value` for the variable and the nodes in `done` swapped.
    pub(super) fn rewrite(
        &mut self,
        node: &Node,
        id: u32,
        value: Option<&Node>,
        done: &mut FxHashMap<usize, Node>,
    ) -> Node {
        if !node.reads(id) {
            return node.clone();
        } else if let Some(known) = done.get(&node.id).or(value.filter(|_| node.parts.is_empty())) {
            return known.clone();
        }
        let clear = self.clear_of(node, value.map_or(&[], std::slice::from_ref));
        let mut parts = clear.parts.clone();
        for part in &mut parts {
            *part = self.rewrite(part, id, value, done);
        }
        let new = self.make(clear.kind.clone(), parts, node.site);
        done.insert(node.id, new.clone());
        new
    }

    /// The same lambda, with other variables in place of any that `others` read.
    pub(super) fn clear_of(&mut self, lambda: &Node, others: &[Node]) -> Node {
        let clashes = |var: &Var| others.iter().any(|other| other.reads(var.id));
        if !lambda.vars().iter().any(clashes) {
            return lambda.clone();
        }
        let mut vars = lambda.vars().to_vec();
        let mut body = lambda.body().clone();
        let first =
            vars.iter().map(|var| var.id + 1).fold(unused(others.iter().chain([&body]), Shape::Never).id, u32::max);
        for (id, var) in (first..).zip(vars.iter_mut().filter(|var| clashes(var))) {
            let old = std::mem::replace(&mut var.id, id);
            let new = self.var(*var);
            body = self.substitute(&body, old, &new);
        }
        self.intern(NodeKind::Lambda(vars.into()), vec![body], Site::NOWHERE)
    }
}
