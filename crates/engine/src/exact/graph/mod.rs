//! A mechanic as a graph, with its `def`s written out and its inputs folded in.
//!
//! Equal nodes are one node. Each use of a node is a roll of its own: only variables tie rolls together.

mod bind;
mod expand;
mod make;
mod named_pool;
mod read;
mod shape;

pub use make::branch;
pub use shape::Shape;

use super::join::Join;
use super::op::Op;
use super::value::Value;
use dice::Dist;
use lang::{Diagnostic, Span};
use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

/// Each kind is followed by its parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Const(Value),
    Var(Var),
    /// A fault, if it is reached.
    Fail(Rc<Diagnostic>),
    /// Throws this roll out. It stands only where it is the value of a `Retry`.
    Reject,
    /// Sides.
    Die,
    Faces(Rc<Dist<Value>>),
    Apply(Op),
    /// A condition and two branches, or a branch's place and any number of them.
    Case,
    /// Body. The only kind that binds variables.
    Lambda(Rc<[Var]>),
    /// Value, lambda.
    Let,
    /// Body, rolled until it is not rejected.
    Retry,
    /// Whether a die reaches its last explosion, then the value.
    Cut,
    /// Count, item: that many rolls, joined.
    Repeat(Join),
    /// Count, item: that many rolls in a pool.
    Many,
    List,
    /// Pool, lambda: a pool for each result, all in one.
    Flat,
    /// Pool, how many.
    Window(Window),
    /// Count, deck.
    Draw,
    PairOff,
    /// Die, lambda that says what fits, depth. It stands only until its depth is known.
    Explode,
    /// Notation. It stands only until that is known.
    Crossfire,
    /// Lambda for each result, then how many for each window.
    Reader(Fold, Rc<[Window]>),
    /// Pool, readers. Several readers give a tuple.
    Read,
    /// First state, `until` and `next` as lambdas of the fields, and perhaps a limit.
    Loop(Reading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Var {
    pub id: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window {
    Highest,
    Lowest,
    DropHighest,
    DropLowest,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Tally(Join),
    LargestSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    LastState,
    Rounds,
    RoundsTo,
}

#[derive(Clone, Debug)]
pub struct Node(Rc<NodeData>);

#[derive(Debug)]
pub struct NodeData {
    pub id: usize,
    pub kind: Kind,
    pub parts: Vec<Node>,
    pub span: Span,
    pub shape: Shape,
    /// The variables that it reads, in rising order.
    pub free: Vec<u32>,
    pub rolls: bool,
    /// Some of its rolls may be thrown out.
    pub rejects: bool,
    depth: usize,
    probes: OnceCell<Vec<Node>>,
}

impl Node {
    fn new(id: usize, kind: Kind, parts: Vec<Self>, span: Span) -> Self {
        let mut free: Vec<u32> = parts.iter().flat_map(|part| &part.free).copied().collect();
        match &kind {
            Kind::Var(var) => free.push(var.id),
            Kind::Lambda(vars) => free.retain(|id| vars.iter().all(|var| var.id != *id)),
            _ => {}
        }
        free.sort_unstable();
        free.dedup();
        let rolls_itself =
            matches!(kind, Kind::Reject | Kind::Die | Kind::Faces(_) | Kind::Draw | Kind::Crossfire | Kind::Loop(_));
        Self(Rc::new(NodeData {
            id,
            shape: Shape::of(&kind, &parts),
            rolls: rolls_itself || parts.iter().any(|part| part.rolls),
            rejects: kind == Kind::Reject || (kind != Kind::Retry && parts.iter().any(|part| part.rejects)),
            depth: 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0),
            probes: OnceCell::new(),
            kind,
            parts,
            span,
            free,
        }))
    }

    pub fn constant(&self) -> Option<&Value> {
        if let Kind::Const(value) = &self.kind { Some(value) } else { None }
    }

    pub fn reads(&self, id: u32) -> bool {
        self.free.binary_search(&id).is_ok()
    }

    /// A lambda's variables.
    pub fn vars(&self) -> &[Var] {
        if let Kind::Lambda(vars) = &self.kind { vars } else { &[] }
    }

    /// A lambda's body.
    pub fn body(&self) -> &Self {
        &self.parts[0]
    }

    /// Plain values that settle all that this node takes from outside. `(min(a, 3))d6` has three
    /// cases, however many values `a` has.
    pub fn probes(&self) -> &[Self] {
        self.probes.get_or_init(|| {
            let mut probes = Vec::new();
            self.parts.iter().for_each(|part| part.gather_probes(self.vars(), &mut probes));
            let bare: Vec<u32> = probes.iter().filter(|probe| probe.parts.is_empty()).map(|var| var.free[0]).collect();
            probes.retain(|probe| probe.parts.is_empty() || !probe.free.iter().all(|id| bare.contains(id)));
            probes.sort_by_key(|probe| probe.id);
            probes.dedup();
            probes
        })
    }

    fn gather_probes(&self, bound: &[Var], found: &mut Vec<Self>) {
        let is_bound = |id: &u32| bound.iter().any(|var| var.id == *id);
        if self.free.iter().all(is_bound) {
            return;
        }
        let is_plain = !self.rolls && matches!(self.kind, Kind::Var(_) | Kind::Apply(_) | Kind::Case | Kind::Read);
        if is_plain && !self.free.iter().any(is_bound) {
            found.push(self.clone());
        } else {
            for probe in self.probes() {
                // Tests of a bound variable against a free one come down to their own probes.
                probe.gather_probes(bound, found);
            }
        }
    }
}

impl Deref for Node {
    type Target = NodeData;
    fn deref(&self) -> &NodeData {
        &self.0
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// A variable that none of these nodes reads.
pub fn unused<'a>(nodes: impl IntoIterator<Item = &'a Node>, shape: Shape) -> Var {
    Var { id: nodes.into_iter().filter_map(|node| node.free.last()).max().map_or(0, |id| id + 1), shape }
}
