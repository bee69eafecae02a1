//! Calls of `def`s. One that has been written out with the same arguments is not written out again.

use super::calls::{Body, Call};
use super::compiler::{Compiler, Goal};
use crate::exact::graph::Node;
use dice::limits::GRAPH_EFFORT;

impl Compiler<'_> {
    /// The body of a `def`, with these names for its arguments.
    pub(super) fn call(&mut self, index: usize, arguments: Vec<Node>, goal: Goal) -> Node {
        let mechanic = self.mechanic;
        let def = &mechanic.defs[index];
        self.names.extend(def.arguments.iter().copied().zip(arguments.clone()));
        if !matches!(goal, Goal::Value) {
            return self.compile(&def.body, goal);
        }
        let outer = def.outer_names.iter().map(|name| self.names.get(name).cloned());
        let key = Call { def: index, values: arguments.into_iter().map(Some).chain(outer).collect() };
        if let Some(body) = self.calls.bodies.get(&key).or_else(|| self.calls.cut_short.get(&key)) {
            self.graph.has_read_jointly |= body.has_read_jointly;
            return body.node.clone();
        }
        let statistics = self.statistics;
        let body = self.block(|compiler| compiler.value(&def.body));
        // A statistic depends on the blocks round it, and a limit on what was done before.
        if self.statistics == statistics && self.graph.effort <= GRAPH_EFFORT {
            let made = Body { node: body.clone(), has_read_jointly: self.graph.has_read_jointly };
            match self.graph.meter.has_refused() {
                true => self.calls.cut_short.insert(key, made),
                false => self.calls.bodies.insert(key, made),
            };
        }
        body
    }
}
