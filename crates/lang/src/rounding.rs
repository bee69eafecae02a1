//! Figures that the rule itself has rounded.

use crate::simple::Work;
use crate::{Expr, Function, Kind, Mechanic};
use rustc_hash::FxHashSet;

impl Mechanic {
    /// Whether a root, a logarithm or a power that may be a fraction has a part in an expression.
    pub fn may_take_a_root(&self, expr: &Expr) -> bool {
        self.all_met_by(expr).any(|expr| match &expr.kind {
            Kind::Function(Function::Simple(simple), _) => matches!(simple.work, Work::Nearly(..)),
            Kind::Power(pair) => !pair[1].literal().is_some_and(dice::Number::is_whole),
            _ => false,
        })
    }

    /// Whether `round`, `floor` or `ceil` has a part in an expression, other than inside a statistic.
    pub fn rounds_a_figure(&self, expr: &Expr) -> bool {
        let mut waiting = vec![expr];
        let mut defs = FxHashSet::default();
        while let Some(expr) = waiting.pop() {
            match &expr.kind {
                Kind::Statistic(..) => continue,
                Kind::Function(Function::Simple(simple), _) if matches!(simple.work, Work::Rounding(_)) => {
                    return true;
                }
                Kind::Call(def, _) if defs.insert(*def) => waiting.push(&self.defs[*def].body),
                _ => {}
            }
            waiting.extend(expr.kind.parts());
        }
        false
    }
}
