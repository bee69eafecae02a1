//! A named pool carries only what is read of it.

use super::{Fold, Graph, Node, NodeKind, Var, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::value::Value;
use lang::Comparison;
use rustc_hash::{FxHashMap, FxHashSet};

impl Graph {
    /// `body`, with `var` standing for a roll of `pool` of which `given` holds, if that needs no whole pool.
    ///
    /// A name that a reading depends on is rolled first. Where that name is itself read from the pool, as in
    /// `count(p, max(p))`, it takes a roll of its own, and the pool is then rolled until it agrees.
    pub(super) fn without_the_pool(
        &mut self,
        var: Var,
        pool: &Node,
        body: &Node,
        given: Option<&Node>,
    ) -> Option<Node> {
        self.effort += 1;
        if pool.shape.is_single() || !self.reads_jointly || self.effort > dice::limits::GRAPH_EFFORT {
            return None;
        } else if let Some(read) = self.read_jointly(var, pool, body, given) {
            return Some(read);
        }
        let (mut first, name, rest) =
            self.hoisted(body, var, unused([pool, body].into_iter().chain(given), Shape::Never).id)?;
        let mut agrees = given.cloned();
        if first.reads(var.id) {
            let named = self.var(name);
            let no = self.constant(Value::Bool(false));
            let same = self.op(Op::Compare(Comparison::Equal), [first.clone(), named], first.site);
            agrees =
                Some(given.map_or(same.clone(), |given| {
                    self.make(NodeKind::Case, vec![given.clone(), same, no], first.site)
                }));
            first = self.read_jointly(var, pool, &first, given)?;
        }
        let inner = self.without_the_pool(var, pool, &rest, agrees.as_ref())?;
        let lambda = self.lambda(name, inner);
        (lambda.depth < dice::limits::GRAPH_DEPTH).then(|| self.intern(NodeKind::Let, vec![first, lambda], body.site))
    }

    /// Takes out a name that `node` always binds round a reading of `pool`: its value, its new variable, and what is left.
    fn hoisted(&mut self, node: &Node, pool: Var, id: u32) -> Option<(Node, Var, Node)> {
        let always_reached = match (&node.kind, &node.parts[..]) {
            _ if !node.reads(pool.id) || self.effort > dice::limits::GRAPH_EFFORT => 0,
            (NodeKind::Let, [value, lambda])
                if lambda.reads(pool.id) && (!value.reads(pool.id) || (!value.rolls && value.shape.is_number())) =>
            {
                let name = Var { id, ..lambda.vars()[0] };
                let named = self.var(name);
                return Some((value.clone(), name, self.substitute(lambda.body(), lambda.vars()[0].id, &named)));
            }
            (NodeKind::Apply(_), parts) => parts.len(),
            (NodeKind::Case | NodeKind::Let, _) => 1,
            _ => 0,
        };
        self.effort += 1;
        (0..always_reached).find_map(|at| {
            let (value, name, part) = self.hoisted(&node.parts[at], pool, id)?;
            let mut parts = node.parts.clone();
            parts[at] = part;
            Some((value, name, self.intern(node.kind.clone(), parts, node.site)))
        })
    }

    /// Binds a tuple of all that `body` reads of a pool, in place of the pool.
    fn read_jointly(&mut self, var: Var, pool: &Node, body: &Node, given: Option<&Node>) -> Option<Node> {
        let mut uses = Vec::new();
        let mut inner_vars = vec![var.id];
        let mut waiting = Vec::from_iter([body].into_iter().chain(given));
        let mut seen = FxHashSet::default();
        while let Some(node) = waiting.pop() {
            match (&node.kind, &node.parts[..]) {
                _ if !node.reads(var.id) || !seen.insert(node.id) => {}
                (NodeKind::Var(_), _) => return None,
                (NodeKind::Read, [named, reader]) if matches!(named.kind, NodeKind::Var(_)) && named.reads(var.id) => {
                    uses.push((node, reader.clone()))
                }
                (NodeKind::Apply(Op::Single), [named])
                    if matches!(named.kind, NodeKind::Var(_)) && pool.shape != Shape::Unknown =>
                {
                    uses.push((node, self.total_reader(pool.shape, node.site)));
                }
                _ => {
                    inner_vars.extend(node.vars().iter().map(|var| var.id));
                    waiting.extend(&node.parts);
                }
            }
        }
        // A hand holds dice that are not rolled yet, so it cannot be read twice.
        let is_fixed = |reader: &Node| {
            !reader.rolls
                && !matches!(reader.kind, NodeKind::Reader(Fold::Tally(Join::Hand), _))
                && !inner_vars.iter().any(|id| reader.reads(*id))
        };
        if !uses.iter().all(|(_, reader)| is_fixed(reader)) {
            return None;
        }
        self.has_read_jointly = true;
        let parts = [pool.clone()].into_iter().chain(uses.iter().map(|(_, reader)| reader.clone()));
        let mut tuple = self.make(NodeKind::Read, parts.collect(), pool.site);
        let var = Var { id: var.id, shape: tuple.shape };
        let mut swaps = FxHashMap::default();
        for (key, (node, _)) in (0..).zip(&uses) {
            let named = self.var(var);
            let read = if uses.len() == 1 { named } else { self.op(Op::Field(key), [named], node.site) };
            swaps.insert(
                node.id,
                if node.kind == NodeKind::Read { read } else { self.op(Op::OrZero, [read], node.site) },
            );
        }
        if let Some(given) = given {
            let holds = self.rewrite(given, var.id, None, &mut swaps);
            let named = self.var(var);
            let reject = self.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE);
            let attempt = self.make(NodeKind::Case, vec![holds, named, reject], pool.site);
            let attempt = self.bind(var, &tuple, &attempt);
            tuple = self.make(NodeKind::Retry, vec![attempt], pool.site);
        }
        let body = self.rewrite(body, var.id, None, &mut swaps);
        Some(self.bind(var, &tuple, &body))
    }
}
