//! Makes nodes, each in the simplest form that is known for it.

use super::{Graph, Node, NodeKind, Var, branch, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::stop::{Stop, Worked};
use crate::exact::value::Value;
use dice::Limit;
use dice::limits::{GRAPH_DEPTH, GRAPH_EFFORT};

impl Graph {
    pub fn make(&mut self, kind: NodeKind, parts: Vec<Node>, site: Site) -> Node {
        if matches!(kind, NodeKind::Lambda(_) | NodeKind::Reader(..)) {
            return self.intern(kind, parts, site);
        }
        self.effort += 1 + parts.len() / 4;
        if self.effort > GRAPH_EFFORT || parts.iter().any(|part| part.depth > GRAPH_DEPTH) {
            return self.fail(Limit::Expansion.into(), site);
        }
        if let Some(simpler) = self.simplify(&kind, &parts, site) {
            return simpler;
        }
        let worked = match &kind {
            // Rows give rise to thousands of these, and none is worth a node of its own.
            NodeKind::Apply(op) if parts.iter().all(|part| part.constant().is_some()) => self.apply(op, &parts, site),
            _ => {
                let node = self.intern(kind, parts, site);
                if node.rolls || !node.free.is_empty() {
                    return node;
                }
                (self.fold)(self, &node)
            }
        };
        match worked {
            Ok(value) => self.constant(value),
            Err(stop) => self.fail(stop, site),
        }
    }

    fn apply(&mut self, op: &Op, constants: &[Node], site: Site) -> Worked<Value> {
        self.meter.items(1 + constants.len())?;
        let values: Vec<Value> = constants.iter().filter_map(Node::constant).cloned().collect();
        self.vocabulary.apply(op, &values, site, &mut self.meter)
    }

    pub fn constant(&mut self, value: impl Into<Value>) -> Node {
        self.intern(NodeKind::Const(value.into()), Vec::new(), Site::NOWHERE)
    }

    pub fn fail(&mut self, stop: Stop, site: Site) -> Node {
        self.intern(NodeKind::Fail(stop.into_fault(site).into()), Vec::new(), Site::NOWHERE)
    }

    pub fn var(&mut self, var: Var) -> Node {
        self.intern(NodeKind::Var(var), Vec::new(), Site::NOWHERE)
    }

    pub fn lambda(&mut self, var: Var, body: Node) -> Node {
        self.intern(NodeKind::Lambda([var].into()), vec![body], Site::NOWHERE)
    }

    pub fn op<const N: usize>(&mut self, op: Op, parts: [Node; N], site: Site) -> Node {
        self.make(NodeKind::Apply(op), parts.into(), site)
    }

    /// A lambda that applies one operation to its variable.
    pub fn lambda_of(&mut self, op: Op, shape: Shape, site: Site) -> Node {
        let var = unused([], shape);
        let item = self.var(var);
        let body = self.op(op, [item], site);
        self.lambda(var, body)
    }

    fn simplify(&mut self, kind: &NodeKind, parts: &[Node], site: Site) -> Option<Node> {
        match (kind, parts) {
            (NodeKind::Apply(op), _) => self.simplify_op(op, parts, site),
            (NodeKind::Case, [selector, branches @ ..]) => Some(branches[branch(selector.constant()?)].clone()),
            (NodeKind::Let, [value, lambda]) => Some(self.bind(lambda.vars()[0], value, lambda.body())),
            (NodeKind::Retry, [body]) if !body.rejects => Some(body.clone()),
            (NodeKind::Repeat(Join::Add), [count, _]) if count.constant() == Some(&0.into()) => Some(count.clone()),
            (NodeKind::Repeat(_), [count, item]) if count.constant() == Some(&1.into()) => Some(item.clone()),
            // Rolling a die for each hit of each die is the same as doing so one first die at a time.
            (NodeKind::Repeat(join), [count, item])
                if join.adds() && count.kind == NodeKind::Repeat(Join::Add) && count.shape == Shape::Natural =>
            {
                let each = self.make(kind.clone(), vec![count.parts[1].clone(), item.clone()], site);
                Some(self.make(kind.clone(), vec![count.parts[0].clone(), each], count.site))
            }
            (NodeKind::Read, [pool, readers @ ..]) => self.simplify_read(pool, readers, site),
            (NodeKind::Explode, [die, fits, depth]) => Some(self.explode(die, fits, depth.constant()?, site)),
            (NodeKind::Written, [typed]) => Some(self.written_roll(typed.constant()?, site)),
            (NodeKind::Typed(notation), [typed]) => Some(self.typed_roll(notation, typed.constant()?, site)),
            _ => None,
        }
    }

    fn simplify_op(&mut self, op: &Op, parts: &[Node], site: Site) -> Option<Node> {
        let Some((first, rest)) = parts.split_first() else {
            return if let Op::Join(join) = op { Some(self.constant(join.empty())) } else { None };
        };
        match (op, &first.kind) {
            (Op::Join(_), _) if rest.is_empty() => Some(first.clone()),
            (Op::AsNumber | Op::AsTerm | Op::OrZero | Op::NotEmpty, _) if first.shape.is_number() => {
                Some(first.clone())
            }
            (Op::AsCondition, _) if first.shape == Shape::Bool => Some(first.clone()),
            (Op::Single, _) if first.shape.is_single() => Some(first.clone()),
            (Op::Single, NodeKind::Apply(Op::Record(_))) => {
                let fields = first.parts.iter().map(|field| self.op(Op::Single, [field.clone()], site)).collect();
                Some(self.make(first.kind.clone(), fields, first.site))
            }
            (
                Op::Single,
                NodeKind::Many
                | NodeKind::List
                | NodeKind::Flat
                | NodeKind::Window(_)
                | NodeKind::Draw
                | NodeKind::PairOff
                | NodeKind::Cancel,
            ) => {
                let reader = self.total_reader(first.shape, site);
                let total = self.make(NodeKind::Read, vec![first.clone(), reader], site);
                Some(self.op(Op::OrZero, [total], site))
            }
            (Op::Field(key), NodeKind::Apply(Op::Record(keys))) => {
                Some(first.parts[keys.binary_search(key).ok()?].clone())
            }
            (Op::Update(keys), NodeKind::Apply(Op::Record(changed)))
                if changed.iter().all(|key| keys.contains(key)) =>
            {
                let fields = keys
                    .iter()
                    .zip(rest)
                    .map(|(key, old)| changed.binary_search(key).map_or(old, |at| &first.parts[at]).clone());
                Some(self.make(NodeKind::Apply(Op::Record(keys.clone())), fields.collect(), first.site))
            }
            (Op::Single | Op::Field(_) | Op::Update(_), _) => {
                self.through(&NodeKind::Apply(op.clone()), first, rest, site)
            }
            _ => None,
        }
    }

    /// Moves a node of this kind inside its first part, to where that part's value is made.
    pub(super) fn through(&mut self, kind: &NodeKind, subject: &Node, rest: &[Node], site: Site) -> Option<Node> {
        let around = |graph: &mut Self, value: &Node| {
            graph.make(kind.clone(), [std::slice::from_ref(value), rest].concat(), site)
        };
        let mut parts = subject.parts.clone();
        match subject.kind {
            NodeKind::Fail(_) | NodeKind::Reject => return Some(subject.clone()),
            NodeKind::Case | NodeKind::Cut => {
                for branch in &mut parts[1..] {
                    *branch = around(self, branch);
                }
            }
            NodeKind::Retry => parts[0] = around(self, &parts[0]),
            NodeKind::Let => {
                let lambda = self.clear_of(&parts[1], rest);
                let body = around(self, lambda.body());
                parts[1] = self.lambda(lambda.vars()[0], body);
            }
            _ => return None,
        }
        Some(self.make(subject.kind.clone(), parts, subject.site))
    }
}
