//! Makes nodes, each in the simplest form that is known for it.

use super::{Kind, Node, Shape, Var, unused};
use crate::exact::Machine;
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::{Stop, Value};
use dice::Limit;
use dice::limits::{GRAPH_DEPTH, GRAPH_EFFORT};
use lang::Span;

impl Machine {
    pub(in crate::exact) fn make(&mut self, kind: Kind, parts: Vec<Node>, span: Span) -> Node {
        if matches!(kind, Kind::Lambda(_) | Kind::Reader(..)) {
            return self.intern(kind, parts, span);
        }
        self.effort += 1 + parts.len() / 4;
        if self.effort > GRAPH_EFFORT || parts.iter().any(|part| part.depth > GRAPH_DEPTH) {
            return self.fail(Limit::Expansion.into(), span);
        }
        if let Some(simpler) = self.simplify(&kind, &parts, span) {
            return simpler;
        }
        let node = self.intern(kind, parts, span);
        if node.rolls || !node.free.is_empty() {
            return node;
        }
        match self.value(&node) {
            Ok(value) => self.constant(value),
            Err(stop) => self.fail(stop, span),
        }
    }

    /// The node just as it is given.
    pub(in crate::exact) fn intern(&mut self, kind: Kind, parts: Vec<Node>, span: Span) -> Node {
        let id = self.nodes.len();
        self.nodes
            .entry((kind, parts, span))
            .or_insert_with_key(|(kind, parts, span)| Node::new(id, kind.clone(), parts.clone(), *span))
            .clone()
    }

    pub(in crate::exact) fn constant(&mut self, value: impl Into<Value>) -> Node {
        self.intern(Kind::Const(value.into()), Vec::new(), Span::default())
    }

    pub(in crate::exact) fn fail(&mut self, stop: Stop, span: Span) -> Node {
        self.intern(Kind::Fail(stop.diagnostic(span).into()), Vec::new(), Span::default())
    }

    pub(in crate::exact) fn var(&mut self, var: Var) -> Node {
        self.intern(Kind::Var(var), Vec::new(), Span::default())
    }

    pub(in crate::exact) fn lambda(&mut self, var: Var, body: Node) -> Node {
        self.intern(Kind::Lambda([var].into()), vec![body], Span::default())
    }

    pub(in crate::exact) fn op<const N: usize>(&mut self, op: Op, parts: [Node; N], span: Span) -> Node {
        self.make(Kind::Apply(op), parts.into(), span)
    }

    /// A lambda that applies one operation to its variable.
    pub(in crate::exact) fn lambda_of(&mut self, op: Op, shape: Shape, span: Span) -> Node {
        let var = unused([], shape);
        let item = self.var(var);
        let body = self.op(op, [item], span);
        self.lambda(var, body)
    }

    fn simplify(&mut self, kind: &Kind, parts: &[Node], span: Span) -> Option<Node> {
        match (kind, parts) {
            (Kind::Apply(op), _) => self.simplify_op(op, parts, span),
            (Kind::Case, [selector, branches @ ..]) => Some(branches[branch(selector.constant()?)].clone()),
            (Kind::Let, [value, lambda]) => Some(self.bind(lambda.vars()[0], value, lambda.body())),
            (Kind::Retry, [body]) if !body.rejects => Some(body.clone()),
            (Kind::Repeat(_), [count, item]) if count.constant() == Some(&1.into()) => Some(item.clone()),
            // Rolling a die for each hit of each die is the same as doing so one first die at a time.
            (Kind::Repeat(join), [count, item])
                if join.adds() && count.kind == Kind::Repeat(Join::Add) && count.shape == Shape::Natural =>
            {
                let each = self.make(kind.clone(), vec![count.parts[1].clone(), item.clone()], span);
                Some(self.make(kind.clone(), vec![count.parts[0].clone(), each], count.span))
            }
            (Kind::Read, [pool, readers @ ..]) => self.simplify_read(pool, readers, span),
            (Kind::Explode, [die, fits, depth]) => Some(self.explode(die, fits, depth.constant()?, span)),
            (Kind::Crossfire, [notation]) => Some(self.crossfire(notation.constant()?, span)),
            _ => None,
        }
    }

    fn simplify_op(&mut self, op: &Op, parts: &[Node], span: Span) -> Option<Node> {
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
            (Op::Single, Kind::Apply(Op::Record(_))) => {
                let fields = first.parts.iter().map(|field| self.op(Op::Single, [field.clone()], span)).collect();
                Some(self.make(first.kind.clone(), fields, first.span))
            }
            (Op::Single, Kind::Many | Kind::List | Kind::Flat | Kind::Window(_) | Kind::Draw | Kind::PairOff) => {
                let reader = self.total_reader(first.shape, span);
                let total = self.make(Kind::Read, vec![first.clone(), reader], span);
                Some(self.op(Op::OrZero, [total], span))
            }
            (Op::Field(key), Kind::Apply(Op::Record(keys))) => Some(first.parts[keys.binary_search(key).ok()?].clone()),
            (Op::Update(keys), Kind::Apply(Op::Record(changed))) if changed.iter().all(|key| keys.contains(key)) => {
                let fields = keys
                    .iter()
                    .zip(rest)
                    .map(|(key, old)| changed.binary_search(key).map_or(old, |at| &first.parts[at]).clone());
                Some(self.make(Kind::Apply(Op::Record(keys.clone())), fields.collect(), first.span))
            }
            (Op::Single | Op::Field(_) | Op::Update(_), _) => self.through(&Kind::Apply(op.clone()), first, rest, span),
            _ => None,
        }
    }

    /// Moves a node of this kind inside its first part, to where that part's value is made.
    pub(super) fn through(&mut self, kind: &Kind, subject: &Node, rest: &[Node], span: Span) -> Option<Node> {
        let around = |machine: &mut Self, value: &Node| {
            machine.make(kind.clone(), [std::slice::from_ref(value), rest].concat(), span)
        };
        let mut parts = subject.parts.clone();
        match subject.kind {
            Kind::Fail(_) | Kind::Reject => return Some(subject.clone()),
            Kind::Case | Kind::Cut => parts[1..].iter_mut().for_each(|branch| *branch = around(self, branch)),
            Kind::Retry => parts[0] = around(self, &parts[0]),
            Kind::Let => {
                let lambda = self.clear_of(&parts[1], rest);
                let body = around(self, lambda.body());
                parts[1] = self.lambda(lambda.vars()[0], body);
            }
            _ => return None,
        }
        Some(self.make(subject.kind.clone(), parts, subject.span))
    }
}

/// Which branch of a `Case` its selector picks.
pub fn branch(selector: &Value) -> usize {
    match selector {
        Value::Number(place) => place.to_i64().unwrap_or(0) as usize,
        condition => usize::from(*condition != Value::Bool(true)),
    }
}
