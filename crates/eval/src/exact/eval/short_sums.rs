//! A short cut for the plain arithmetic that most of a rule is, such as `max(0, left - hits)`.

use super::Evaluator;
use crate::exact::graph::{Node, NodeKind};
use crate::exact::op::Op;
use crate::exact::small::{Small, of_one, of_three, of_two};

impl Evaluator<'_> {
    /// The value of a node that [is a short sum](crate::exact::graph::NodeData::is_a_short_sum).
    pub(super) fn short_sum(&mut self, node: &Node) -> Option<Small> {
        match (&node.kind, &node.parts[..]) {
            (NodeKind::Const(value), _) => Small::of(value),
            (NodeKind::Var(var), _) => Small::of(self.bound(var.id)),
            (NodeKind::Apply(Op::Field(key)), [record]) => {
                let NodeKind::Var(var) = record.kind else { return None };
                Small::of(&self.bound(var.id).fields().iter().find(|(field, _)| field == key)?.1)
            }
            (NodeKind::Apply(op @ Op::Simple(_)), [a, b, c]) => {
                of_three(op, [self.short_sum(a)?, self.short_sum(b)?, self.short_sum(c)?])
            }
            (NodeKind::Apply(op), [first, rest @ ..]) => {
                let mut value = self.short_sum(first)?;
                for part in rest {
                    value = of_two(op, value, self.short_sum(part)?)?;
                }
                if rest.is_empty() { of_one(op, value) } else { Some(value) }
            }
            (NodeKind::Case, [selector, branches @ ..]) => {
                let picked = self.short_sum(selector)?;
                self.short_sum(&branches[if picked.is_yes_or_no { 1 - picked.number } else { picked.number } as usize])
            }
            (NodeKind::Let, [value, lambda]) => {
                let value = self.short_sum(value)?;
                self.scope.push((lambda.vars()[0].id, value.into()));
                let result = self.short_sum(lambda.body());
                self.scope.pop();
                result
            }
            _ => None,
        }
    }
}
