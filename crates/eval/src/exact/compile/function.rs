//! Built-in functions and `each`.

use super::compiler::{Bound, Compiler, Goal};
use crate::exact::graph::{Fold, Node, NodeKind, Window, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::value::Value;
use lang::notation::Asked;
use lang::simple::Work;
use lang::{Expr, Function, NameId};

/// The results in a fixed pool, if it has a few and no two are alike.
fn few_items(pool: &Value) -> Option<Vec<Value>> {
    const FEW: usize = 20;
    let items = pool.items().ok().filter(|items| (1..=FEW).contains(&items.len()))?;
    items.iter().map(|(item, count)| (*count == 1).then(|| item.clone())).collect()
}

impl Compiler<'_> {
    pub(super) fn function(&mut self, function: Function, arguments: &[Expr], site: Site) -> Node {
        let first = &arguments[0];
        let (kind, parts) = match function {
            Function::Sum => {
                let pool = self.value(first);
                let lambda = self.graph.lambda_of(Op::AsNumber, pool.shape.item(), Site::of(first));
                return self.graph.tally(pool, Join::Add, lambda, site);
            }
            Function::Size => {
                let pool = self.value(first);
                let one = self.graph.constant(1);
                let lambda = self.graph.lambda(unused([], Shape::Single), one);
                return self.graph.tally(pool, Join::Add, lambda, site);
            }
            Function::LargestSet => {
                let itself = self.graph.lambda_of(Op::Single, Shape::Single, site);
                let pool = self.value(first);
                let reader = self.graph.make(NodeKind::Reader(Fold::LargestSet, [].into()), vec![itself], site);
                (NodeKind::Read, vec![pool, reader])
            }
            Function::Highest => return self.window(Window::Highest, arguments, site),
            Function::Lowest => return self.window(Window::Lowest, arguments, site),
            Function::DropHighest => return self.window(Window::DropHighest, arguments, site),
            Function::DropLowest => return self.window(Window::DropLowest, arguments, site),
            Function::Min => return self.extreme(Join::Min, arguments, site),
            Function::Max => return self.extreme(Join::Max, arguments, site),
            Function::Repeat => (NodeKind::Many, vec![self.number(first), self.single(&arguments[1])]),
            Function::PairOff => (NodeKind::PairOff, vec![self.value(first), self.value(&arguments[1])]),
            Function::Draw => (NodeKind::Draw, vec![self.number(first), self.value(&arguments[1])]),
            Function::Cancel => (NodeKind::Cancel, vec![self.value(first), self.value(&arguments[1])]),
            Function::DieByDie => (NodeKind::DieByDie, vec![self.value(first), self.value(&arguments[1])]),
            Function::Roll => (NodeKind::Written, self.singles(arguments)),
            Function::Simple(simple) => match simple.work {
                Work::OfANumber(_) | Work::Rounding(_) => {
                    (NodeKind::Apply(Op::Simple(simple)), vec![self.number(first)])
                }
                Work::OfValues(..) | Work::OfACell(_) | Work::Nearly(..) => {
                    (NodeKind::Apply(Op::Simple(simple)), self.singles(arguments))
                }
            },
            Function::Rounds => return self.compile(first, Goal::Rounds),
            Function::RoundsTo => return self.rounds_to(first, &arguments[1], site),
            Function::Typed(notation, Asked::Hits) => (NodeKind::Typed(notation), vec![self.single(first)]),
            Function::Typed(notation, Asked::Kind) => {
                (NodeKind::Apply(Op::KindOfRoll(notation)), vec![self.single(first)])
            }
        };
        self.graph.make(kind, parts, site)
    }

    fn window(&mut self, window: Window, arguments: &[Expr], site: Site) -> Node {
        self.block(|compiler| {
            let parts = vec![compiler.value(&arguments[0]), compiler.once_or(arguments.get(1), 1)];
            compiler.graph.make(NodeKind::Window(window), parts, site)
        })
    }

    fn extreme(&mut self, join: Join, arguments: &[Expr], site: Site) -> Node {
        let [pool] = arguments else {
            let values = self.singles(arguments);
            return self.graph.make(NodeKind::Apply(Op::Join(join)), values, site);
        };
        let pool = self.value(pool);
        let itself = self.graph.lambda_of(Op::Single, pool.shape.item(), site);
        let best = self.graph.tally(pool, join, itself, site);
        self.graph.op(Op::NotEmpty, [best], site)
    }

    pub(super) fn each(&mut self, pool: &Expr, item: NameId, body: &Expr, site: Site) -> Node {
        self.block(|compiler| {
            let pool = compiler.value(pool);
            let var = compiler.new_var(pool.shape.item());
            compiler.names.insert(item, compiler.graph.var(var));
            let body = compiler.single(body);
            let lambda = compiler.graph.lambda(var, body);
            match pool.constant().and_then(few_items).filter(|_| compiler.reads_a_named_pool(&lambda)) {
                // Written out, its readings of that pool are fixed ones, so the pool need not be rolled whole.
                Some(items) => {
                    let items: Vec<Node> = items.into_iter().map(|item| compiler.graph.constant(item)).collect();
                    let parts = items.iter().map(|item| compiler.graph.call(&lambda, item)).collect();
                    compiler.graph.make(NodeKind::List, parts, site)
                }
                None => compiler.graph.make(NodeKind::Flat, vec![pool, lambda], site),
            }
        })
    }

    fn reads_a_named_pool(&self, node: &Node) -> bool {
        let is_read = |step: &Bound| matches!(step, Bound::Let(var, _) if !var.shape.is_single() && node.reads(var.id));
        self.blocks.iter().flatten().any(is_read)
    }
}
