//! Statistics, which are worked out at once and become constants.

use super::compiler::{Bound, Compiler, QuickFigure, close};
use crate::exact::eval::Evaluator;
use crate::exact::graph::{Node, NodeKind, unused};
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::stop::{Worked, fault};
use crate::exact::value::Value;
use lang::{Expr, Mistake, Statistic};

impl Compiler<'_> {
    pub(super) fn statistic(&mut self, statistic: Statistic, inner: &Expr, site: Site) -> Node {
        self.statistics += 1;
        match self.figure(statistic, inner, site) {
            Ok(figure) => self.graph.constant(figure),
            Err(stop) => self.graph.fail(stop, site),
        }
    }

    fn figure(&mut self, statistic: Statistic, inner: &Expr, site: Site) -> Worked<Value> {
        let is_quick = self.quick_statistic == Some(inner.id) || self.estimates;
        let measured = if statistic == Statistic::Chance { Self::condition } else { Self::single };
        let Some((value, condition)) = inner.given() else {
            let value = measured(self, inner);
            let whole = self.with_its_names(value)?;
            return self.work_out(statistic, &whole, is_quick);
        };
        // The rolls that do not count are thrown out last, since a block's own `given` would roll them again.
        let [yes, no] = [true, false].map(|holds| self.graph.constant(Value::Bool(holds)));
        let value = measured(self, value);
        let [kept, passed_over] =
            [[yes, value], [no.clone(), no]].map(|pair| self.graph.op(Op::Record([0, 1].into()), pair, site));
        let condition = self.condition(condition);
        let pair = self.graph.make(NodeKind::Case, vec![condition, kept, passed_over], site);
        let pair = self.with_its_names(pair)?;
        let counts = self.graph.op(Op::Field(0), [pair.clone()], site);
        if self.work_out(Statistic::Most, &counts, is_quick)? != Value::Bool(true) {
            return fault(Mistake::NoSuchRolls);
        }
        let var = unused([], Shape::Single);
        let named = self.graph.var(var);
        let mut parts = [0, 1].map(|field| self.graph.op(Op::Field(field), [named.clone()], site)).to_vec();
        parts.push(self.graph.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE));
        let attempt = self.graph.make(NodeKind::Case, parts, site);
        let attempt = self.graph.bind(var, &pair, &attempt);
        let whole = self.graph.make(NodeKind::Retry, vec![attempt], site);
        self.work_out(statistic, &whole, is_quick)
    }

    /// A value, under every open block that it reads a name of.
    fn with_its_names(&mut self, mut whole: Node) -> Worked<Node> {
        for steps in self.blocks.iter().rev() {
            if steps.iter().any(|step| matches!(step, Bound::Let(var, _) if whole.reads(var.id))) {
                whole = close(self.graph, steps, whole);
            }
        }
        if whole.free.is_empty() { Ok(whole) } else { fault(Mistake::StatisticOfChanging) }
    }

    fn work_out(&mut self, statistic: Statistic, whole: &Node, is_quick: bool) -> Worked<Value> {
        let mut evaluator = Evaluator::new(self.graph, self.memo);
        (evaluator.is_quick, evaluator.estimates) = (is_quick, self.estimates);
        let figure = evaluator.statistic(statistic, whole);
        if is_quick {
            self.quick_figure =
                figure.as_ref().ok().map(|figure| QuickFigure { figure: figure.clone(), error: evaluator.slack });
        }
        self.has_an_open_statistic |= whole.is_open;
        self.cutoffs.add_all(&evaluator.cutoffs);
        figure
    }
}
