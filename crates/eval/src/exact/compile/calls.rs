//! The calls of `def`s that have been written out.

use crate::exact::graph::{Graph, Node};
use lang::Setting;
use rustc_hash::FxHashMap;

#[derive(PartialEq, Eq, Hash)]
pub struct Call {
    pub def: usize,
    /// Those of its arguments, and of the names that it reads.
    pub values: Vec<Option<Node>>,
}

pub struct Body {
    pub node: Node,
    pub has_read_jointly: bool,
}

/// The graphs of the calls made so far at one setting of the inputs.
#[derive(Default)]
pub struct Calls {
    settings: Vec<Setting>,
    keeps_order: bool,
    reads_jointly: bool,
    /// Rows are dear to write out, and each of them may read the whole list.
    pub inputs: FxHashMap<usize, Node>,
    pub bodies: FxHashMap<Call, Body>,
    /// Those made after the steps ran out. They serve only the present question, since the next may have more.
    pub cut_short: FxHashMap<Call, Body>,
}

impl Calls {
    /// Forgets all that was made under other settings, or while the graph bound names in another way.
    pub fn move_to(&mut self, settings: &[Setting], graph: &Graph) {
        self.cut_short.clear();
        if self.settings != settings
            || self.keeps_order != graph.keeps_order
            || self.reads_jointly != graph.reads_jointly
        {
            self.settings = settings.to_vec();
            (self.keeps_order, self.reads_jointly) = (graph.keeps_order, graph.reads_jointly);
            self.inputs.clear();
            self.bodies.clear();
        }
    }
}
