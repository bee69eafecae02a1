//! A `given` that does not do what it seems to.

use super::linter::Linter;
use crate::{Expr, Kind, Mechanic, NameId, Origin, Step};
use rustc_hash::FxHashSet;

impl Linter<'_> {
    pub(super) fn shares_no_roll(&mut self, [value, condition]: &[Expr; 2]) {
        if !(value.reads_a_roll && condition.reads_a_roll) && (value.rolls || condition.rolls) {
            let message = "These two share no roll, so the `given` changes nothing. Name the roll with `let` first.";
            self.warn(value.span.to(condition.span), message.into(), None);
        }
    }

    /// A block's `given` cannot roll again what was named outside the block, which is easily overlooked.
    pub(super) fn point_out_outer_rolls(&mut self, steps: &[Step]) {
        for (at, step) in steps.iter().enumerate() {
            let Step::Given(condition) = step else { continue };
            let mut read = RollsRead::default();
            read.gather(self.mechanic, condition);
            for earlier in steps[..at].iter().rev() {
                if matches!(earlier, Step::Let(name, _) if read.names.contains(name)) {
                    read.gather(self.mechanic, earlier.expr());
                }
            }
            let is_an_outer_roll = |name: &&NameId| {
                self.mechanic.names[**name].origin == Origin::Let { is_roll: true }
                    && !read.defined.contains(name)
                    && steps.iter().all(|step| step.name() != Some(**name))
            };
            let Some(outer) = read.names.iter().filter(is_an_outer_roll).min() else { continue };
            let message = format!(
                "This `given` depends on `{}`, which is rolled outside its brackets and so is not rolled again. To keep \
                 only the rolls in which it holds, put it after the result, as in `show \"Name\" = x given {}`.",
                self.mechanic.names[*outer].text,
                self.mechanic.text(condition.span)
            );
            self.warn(condition.span, message, None);
        }
    }
}

/// The names whose rolls an expression follows, through `def`s too. A statistic follows none.
#[derive(Default)]
struct RollsRead {
    names: FxHashSet<NameId>,
    /// The names that it defines itself.
    defined: FxHashSet<NameId>,
    defs: FxHashSet<usize>,
}

impl RollsRead {
    fn gather(&mut self, mechanic: &Mechanic, expr: &Expr) {
        let mut waiting = vec![expr];
        while let Some(expr) = waiting.pop() {
            match &expr.kind {
                Kind::Statistic(..) => continue,
                Kind::Name(name) => _ = self.names.insert(*name),
                Kind::Call(def, _) if self.defs.insert(*def) => waiting.push(&mechanic.defs[*def].body),
                _ => {}
            }
            self.defined.extend(expr.kind.defines());
            waiting.extend(expr.kind.parts());
        }
    }
}
