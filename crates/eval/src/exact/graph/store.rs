//! The nodes that have been made so far.

use super::infer::shape_of;
use super::{Node, NodeKind};
use crate::exact::site::Site;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use crate::exact::vocabulary::Vocabulary;
use dice::Meter;
use rustc_hash::FxHashMap;

/// Works out a node that neither rolls nor reads a variable.
pub type Folder = fn(&mut Graph, &Node) -> Worked<Value>;

pub struct Graph {
    pub vocabulary: Vocabulary,
    /// Making nodes and working them out draw on the one meter.
    pub meter: Meter,
    /// How many nodes the present question has asked for.
    pub effort: usize,
    /// A named pool may be replaced by what is read of it.
    pub reads_jointly: bool,
    pub has_read_jointly: bool,
    /// Names stay in the order written, so that the working can speak of a first and a second roll.
    pub keeps_order: bool,
    pub(super) fold: Folder,
    nodes: FxHashMap<(NodeKind, Vec<Node>, Site), Node>,
}

impl Graph {
    pub fn new(vocabulary: Vocabulary, fold: Folder) -> Self {
        Self {
            vocabulary,
            meter: Meter::default(),
            effort: 0,
            reads_jointly: true,
            has_read_jointly: false,
            keeps_order: false,
            fold,
            nodes: FxHashMap::default(),
        }
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The node just as it is given.
    pub fn intern(&mut self, kind: NodeKind, parts: Vec<Node>, site: Site) -> Node {
        let id = self.nodes.len();
        let new = |(kind, parts, site): &(NodeKind, Vec<Node>, Site)| {
            Node::new(id, kind.clone(), parts.clone(), *site, shape_of(kind, parts))
        };
        self.nodes.entry((kind, parts, site)).or_insert_with_key(new).clone()
    }
}
