//! A reroll of only so many of the dice that fit, written out in plainer nodes.

use super::{Graph, Node, NodeKind, Var, Window, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use lang::{Arithmetic, Mistake};

/// Dice of one kind.
struct Handful {
    count: Node,
    die: Node,
}

impl Graph {
    /// `most` does not roll.
    pub fn limited_reroll(&mut self, pool: &Node, fits: &Node, most: &Node, site: Site) -> Node {
        let mut handfuls = Vec::new();
        if self.take_apart(pool, &mut handfuls) {
            let first = unused([pool, fits, most], Shape::Natural).id;
            return self.rerolled(&handfuls, fits, most, first, site);
        }
        let mut parts = pool.parts.clone();
        match pool.kind {
            NodeKind::Case => {
                for branch in &mut parts[1..] {
                    *branch = self.limited_reroll(branch, fits, most, site);
                }
            }
            NodeKind::Let => {
                let lambda = self.clear_of(&parts[1], &[fits.clone(), most.clone()]);
                let body = self.limited_reroll(lambda.body(), fits, most, site);
                parts[1] = self.lambda(lambda.vars()[0], body);
            }
            NodeKind::Fail(_) => return pool.clone(),
            _ => return self.fail(Mistake::DiceNotPlain.into(), site),
        }
        self.make(pool.kind.clone(), parts, pool.site)
    }

    fn take_apart(&mut self, pool: &Node, handfuls: &mut Vec<Handful>) -> bool {
        match &pool.kind {
            NodeKind::List => return pool.parts.iter().all(|part| self.take_apart(part, handfuls)),
            NodeKind::Many => handfuls.push(Handful { count: pool.parts[0].clone(), die: pool.parts[1].clone() }),
            NodeKind::Const(value) => {
                for (face, count) in value.items().iter().flat_map(|items| items.iter()) {
                    handfuls.push(Handful { count: self.constant(*count as i64), die: self.constant(face.clone()) });
                }
            }
            NodeKind::Die | NodeKind::Faces(_) | NodeKind::Apply(_) | NodeKind::Repeat(_) | NodeKind::Read
                if pool.shape.is_single() =>
            {
                handfuls.push(Handful { count: self.constant(1), die: pool.clone() })
            }
            _ => return false,
        }
        true
    }

    /// How many of each kind fit is rolled first. Those that do and those that do not are then dice of their own.
    fn rerolled(&mut self, handfuls: &[Handful], fits: &Node, most: &Node, first: u32, site: Site) -> Node {
        let mut bound: Vec<(Var, Node)> = Vec::new();
        let mut name = |graph: &mut Self, value: Node| {
            let var = Var { id: first + bound.len() as u32, shape: value.shape };
            bound.push((var, value));
            graph.var(var)
        };
        let mut pools = Vec::new();
        let mut fitting = Vec::new();
        for Handful { count, die } in handfuls {
            let count = name(self, count.clone());
            let test = self.call(fits, die);
            let one_or_none = self.op(Op::AsNumber, [test], site);
            let fit = self.make(NodeKind::Repeat(Join::Add), vec![count.clone(), one_or_none], site);
            let fit = name(self, fit);
            let others = self.op(Op::Arithmetic(Arithmetic::Subtract), [count, fit.clone()], site);
            let other = self.only_where(die, fits, false, site);
            pools.push(self.make(NodeKind::Many, vec![others, other], site));
            fitting.push((fit, self.only_where(die, fits, true, site)));
        }
        let counts = if let [(fit, die)] = &fitting[..] {
            let all = self.make(NodeKind::Many, vec![fit.clone(), die.clone()], site);
            pools.push(self.make(NodeKind::Window(Window::DropLowest), vec![all, most.clone()], site));
            vec![self.op(Op::Join(Join::Min), [fit.clone(), most.clone()], site)]
        } else {
            let paired = self.paired_with_kinds(fitting, site);
            let parted = self.op(Op::SetAside(handfuls.len() as u32), [paired, most.clone()], site);
            let parted = name(self, parted);
            pools.push(self.op(Op::Field(0), [parted.clone()], site));
            (1..=handfuls.len() as u32).map(|kind| self.op(Op::Field(kind), [parted.clone()], site)).collect()
        };
        for (count, handful) in counts.into_iter().zip(handfuls) {
            pools.push(self.make(NodeKind::Many, vec![count, handful.die.clone()], site));
        }
        let whole = self.make(NodeKind::List, pools, site);
        bound.into_iter().rev().fold(whole, |body, (var, value)| self.bind(var, &value, &body))
    }

    fn paired_with_kinds(&mut self, fitting: Vec<(Node, Node)>, site: Site) -> Node {
        let mut pools = Vec::new();
        for (kind, (count, die)) in (0..).zip(fitting) {
            let kind = self.constant(kind);
            let pair = self.op(Op::Record([0, 1].into()), [die, kind], site);
            pools.push(self.make(NodeKind::Many, vec![count, pair], site));
        }
        self.make(NodeKind::List, pools, site)
    }

    /// A die that is rolled until it fits, or until it does not.
    fn only_where(&mut self, die: &Node, fits: &Node, has_to_fit: bool, site: Site) -> Node {
        let reject = self.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE);
        let lambda =
            self.if_fits(die, fits, |_, result| if has_to_fit { [result, reject] } else { [reject, result] }, site);
        let attempt = self.call(&lambda, die);
        self.make(NodeKind::Retry, vec![attempt], site)
    }
}
