//! The calls of `def`s that have been written out.

use crate::exact::graph::Node;
use lang::{NameId, Setting};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A `def`, and the values of its arguments and of the top-level names that it reads.
type Call = (usize, Vec<Option<Node>>);

pub struct Body {
    pub node: Node,
    pub has_read_jointly: bool,
}

/// The graphs of the calls made so far at one setting of the inputs.
#[derive(Default)]
pub struct Calls {
    /// The settings, and the graph's two ways of binding names.
    made_under: (Vec<Setting>, [bool; 2]),

    pub bodies: FxHashMap<Call, Body>,
    /// Those made after the steps ran out. They serve only the present question, since the next may have more.
    pub cut_short: FxHashMap<Call, Body>,
    pub outer_names: FxHashMap<usize, Rc<[NameId]>>,
}

impl Calls {
    /// Forgets all that was made under other settings.
    pub fn move_to(&mut self, settings: &[Setting], ways: [bool; 2]) {
        self.cut_short.clear();
        if self.made_under.0 != settings || self.made_under.1 != ways {
            self.made_under = (settings.to_vec(), ways);
            self.bodies.clear();
        }
    }
}
