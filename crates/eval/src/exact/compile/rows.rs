//! The functions that go through rows. They are written out a row at a time, so that each row's fields are constants.

use super::compiler::{Compiler, Goal};
use crate::exact::graph::{Node, NodeKind};
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::stop::{Worked, fault};
use crate::exact::value::Value;
use dice::Limit;
use dice::limits::RESULTS;
use lang::{Expr, Kind, Mistake, OverRows, Schema, State};

impl Compiler<'_> {
    /// Rows in their order, or the results of any other fixed pool from the lowest.
    fn rows(&mut self, rows: &Expr) -> Worked<Vec<Node>> {
        let items = match &self.value(rows).kind {
            NodeKind::Const(value) => value.items()?,
            NodeKind::Fail(fault) => return Err((**fault).clone().into()),
            _ if self.is_rows_within(rows) => return fault(Mistake::RowsOfARolledRow),
            _ => return fault(Mistake::NotConstant),
        };
        if items.iter().map(|(_, count)| count).sum::<u64>() > RESULTS as u64 {
            return Err(Limit::Expansion.into());
        }
        let mut rows: Vec<&Value> = items.iter().flat_map(|(item, count)| (0..*count).map(move |_| item)).collect();
        let place = self.graph.vocabulary.field_key(Schema::PLACE);
        rows.sort_by_key(|row| row.fields().iter().find(|(key, _)| *key == place));
        Ok(rows.into_iter().map(|row| self.graph.constant(row.clone())).collect())
    }

    fn is_rows_within(&self, rows: &Expr) -> bool {
        let Kind::Field(_, name) = &rows.kind else { return false };
        let mechanic = self.mechanic;
        mechanic.input(name).and_then(|at| mechanic.inputs[at].schema()?.within()).is_some()
    }

    /// The pool that a field holds, if it is the rows within a fixed row.
    pub(super) fn rows_within(&mut self, row: &Node, field: u32) -> Option<Node> {
        let (_, Value::Rows(rows)) = row.constant()?.fields().iter().find(|(key, _)| *key == field)? else {
            return None;
        };
        let pool = self.graph.vocabulary.pool_of(rows);
        Some(self.graph.constant(pool))
    }

    pub(super) fn over_rows(&mut self, over: &OverRows, goal: Goal, site: Site) -> Node {
        self.block(|compiler| {
            let node = match &over.state {
                Some(state) if over.is_shuffled => Ok(compiler.deal(over, state, site)),
                Some(state) => compiler.in_turn(over, state),
                None => compiler.pool_of_rows(over, goal, site),
            };
            node.unwrap_or_else(|stop| compiler.graph.fail(stop, site))
        })
    }

    fn pool_of_rows(&mut self, over: &OverRows, goal: Goal, site: Site) -> Worked<Node> {
        let mut parts = Vec::new();
        for row in self.rows(&over.rows)? {
            self.names.insert(over.row, row);
            parts.push(self.compile(&over.value, goal));
        }
        Ok(self.graph.make(NodeKind::List, parts, site))
    }

    fn in_turn(&mut self, over: &OverRows, State { name, start }: &State) -> Worked<Node> {
        let mut state = self.single(start);
        for row in self.rows(&over.rows)? {
            self.names.insert(over.row, row);
            let turn = self.block(|compiler| {
                let var = compiler.new_var(if state.shape == Shape::Never { Shape::Single } else { state.shape });
                compiler.names.insert(*name, compiler.graph.var(var));
                let next = compiler.single(&over.value);
                compiler.graph.lambda(var, next)
            });
            state = self.graph.call(&turn, &state);
        }
        Ok(state)
    }

    fn deal(&mut self, over: &OverRows, State { name, start }: &State, site: Site) -> Node {
        let mut parts = vec![self.value(&over.rows), self.single(start)];
        let vars = [*name, over.row].map(|name| {
            let var = self.new_var(Shape::Single);
            self.names.insert(name, self.graph.var(var));
            var
        });
        let turn = self.single(&over.value);
        parts.push(self.graph.make(NodeKind::Lambda(vars.into()), vec![turn], Site::NOWHERE));
        self.graph.make(NodeKind::Deal, parts, site)
    }

    pub(super) fn row_at(&mut self, [rows, place]: &[Expr; 2], site: Site) -> Worked<Node> {
        let rows = self.rows(rows)?;
        let rows = self.graph.constant(Value::tuple(rows.iter().filter_map(Node::constant).cloned()));
        let place = self.number(place);
        Ok(self.graph.op(Op::RowAt, [rows, place], site))
    }
}
