//! Reads pools without rolling them whole: a tally of a pool is the tallies of its dice, joined.

use super::{Fold, Graph, Node, NodeKind, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;

impl Graph {
    pub fn reader(&mut self, join: Join, lambda: Node) -> Node {
        self.intern(NodeKind::Reader(Fold::Tally(join), [].into()), vec![lambda], Site::NOWHERE)
    }

    pub fn tally(&mut self, pool: Node, join: Join, lambda: Node, site: Site) -> Node {
        let reader = self.reader(join, lambda);
        self.make(NodeKind::Read, vec![pool, reader], site)
    }

    /// Reads a pool of this shape as one value, but for an empty one.
    pub(super) fn total_reader(&mut self, pool: Shape, site: Site) -> Node {
        let lambda = self.lambda_of(Op::AsTerm, pool.item(), site);
        self.reader(if pool.item().is_number() { Join::Add } else { Join::Total }, lambda)
    }

    pub(super) fn simplify_read(&mut self, pool: &Node, readers: &[Node], site: Site) -> Option<Node> {
        if let NodeKind::Window(window) = pool.kind {
            let mut parts = vec![pool.parts[0].clone()];
            for reader in readers {
                let windows = [window].into_iter().chain(reader.windows().iter().copied()).collect();
                let own = [&reader.parts[..1], &pool.parts[1..], &reader.parts[1..]].concat();
                parts.push(self.intern(NodeKind::Reader(reader.fold().clone(), windows), own, Site::NOWHERE));
            }
            return Some(self.make(NodeKind::Read, parts, site));
        } else if let Some(moved) = self.through(&NodeKind::Read, pool, readers, site) {
            return Some(moved);
        }
        let joins: Vec<&Join> = readers.iter().map(Node::plain_join).collect::<Option<_>>()?;
        let ([reader], [join]) = (readers, &joins[..]) else {
            let var = unused(readers, pool.shape.item());
            let item = self.var(var);
            let fields = readers.iter().map(|reader| self.call(&reader.parts[0], &item)).collect();
            let tuple = self.make(NodeKind::Apply(Op::Record((0..readers.len() as u32).collect())), fields, site);
            let lambda = self.lambda(var, tuple);
            return Some(self.tally(pool.clone(), Join::Each(joins.into_iter().cloned().collect()), lambda, site));
        };
        let read = |graph: &mut Self, part: &Node| graph.make(NodeKind::Read, vec![part.clone(), reader.clone()], site);
        Some(match &pool.kind {
            _ if pool.shape.is_single() => self.call(&reader.parts[0], pool),
            NodeKind::Many => {
                let item = read(self, &pool.parts[1]);
                self.make(NodeKind::Repeat((*join).clone()), vec![pool.parts[0].clone(), item], pool.site)
            }
            NodeKind::List => {
                let items = pool.parts.iter().map(|item| read(self, item)).collect();
                self.make(NodeKind::Apply(Op::Join((*join).clone())), items, site)
            }
            NodeKind::Flat => {
                let each = self.clear_of(&pool.parts[1], readers);
                let body = read(self, each.body());
                let lambda = self.lambda(each.vars()[0], body);
                self.tally(pool.parts[0].clone(), (*join).clone(), lambda, site)
            }
            _ => return None,
        })
    }
}
