//! Reads pools without rolling them whole: a tally of a pool is the tallies of its dice, joined.

use super::{Fold, Kind, Node, Shape, unused};
use crate::exact::Machine;
use crate::exact::join::Join;
use crate::exact::op::Op;
use lang::Span;

impl Machine {
    pub(in crate::exact) fn reader(&mut self, join: Join, lambda: Node) -> Node {
        self.intern(Kind::Reader(Fold::Tally(join), [].into()), vec![lambda], Span::default())
    }

    pub(in crate::exact) fn tally(&mut self, pool: Node, join: Join, lambda: Node, span: Span) -> Node {
        let reader = self.reader(join, lambda);
        self.make(Kind::Read, vec![pool, reader], span)
    }

    /// Reads a pool of this shape as one value, but for an empty one.
    pub(super) fn total_reader(&mut self, pool: Shape, span: Span) -> Node {
        let lambda = self.lambda_of(Op::AsTerm, pool.item(), span);
        self.reader(if pool.item().is_number() { Join::Add } else { Join::Total }, lambda)
    }

    pub(super) fn simplify_read(&mut self, pool: &Node, readers: &[Node], span: Span) -> Option<Node> {
        if let Kind::Window(window) = pool.kind {
            let mut parts = vec![pool.parts[0].clone()];
            for reader in readers {
                let (fold, windows) = reader.fold();
                let kind = Kind::Reader(fold.clone(), [window].into_iter().chain(windows.iter().copied()).collect());
                parts.push(self.intern(
                    kind,
                    [&reader.parts[..1], &pool.parts[1..], &reader.parts[1..]].concat(),
                    Span::default(),
                ));
            }
            return Some(self.make(Kind::Read, parts, span));
        } else if let Some(moved) = self.through(&Kind::Read, pool, readers, span) {
            return Some(moved);
        }
        let joins: Vec<&Join> = readers.iter().map(Node::plain_join).collect::<Option<_>>()?;
        let ([reader], [join]) = (readers, &joins[..]) else {
            let var = unused(readers, pool.shape.item());
            let item = self.var(var);
            let fields = readers.iter().map(|reader| self.call(&reader.parts[0], &item)).collect();
            let tuple = self.make(Kind::Apply(Op::Record((0..readers.len() as u32).collect())), fields, span);
            let lambda = self.lambda(var, tuple);
            return Some(self.tally(pool.clone(), Join::Each(joins.into_iter().cloned().collect()), lambda, span));
        };
        let read = |machine: &mut Self, part: &Node| machine.make(Kind::Read, vec![part.clone(), reader.clone()], span);
        Some(match &pool.kind {
            _ if pool.shape.is_single() => self.call(&reader.parts[0], pool),
            Kind::Many => {
                let item = read(self, &pool.parts[1]);
                self.make(Kind::Repeat((*join).clone()), vec![pool.parts[0].clone(), item], pool.span)
            }
            Kind::List => {
                let items = pool.parts.iter().map(|item| read(self, item)).collect();
                self.make(Kind::Apply(Op::Join((*join).clone())), items, span)
            }
            Kind::Flat => {
                let each = self.clear_of(&pool.parts[1], readers);
                let body = read(self, each.body());
                let lambda = self.lambda(each.vars()[0], body);
                self.tally(pool.parts[0].clone(), (*join).clone(), lambda, span)
            }
            _ => return None,
        })
    }
}

impl Node {
    /// A reader's fold and windows.
    pub fn fold(&self) -> (&Fold, &[super::Window]) {
        let Kind::Reader(fold, windows) = &self.kind else { unreachable!("only readers follow a pool") };
        (fold, windows)
    }

    /// A reader's join, if it takes every result whatever their order.
    pub fn plain_join(&self) -> Option<&Join> {
        if let (Fold::Tally(join), []) = self.fold() { Some(join) } else { None }
    }
}
