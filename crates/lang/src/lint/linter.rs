//! What the lints know of the names that they have passed.

use crate::{Expr, Fault, Function, InputKind, Kind, Mechanic, NameId, Origin, Sift, Span};
use dice::Number;
use rustc_hash::FxHashSet;

/// A fault stops the lints. A warning does not.
pub type Linted = Result<(), Fault>;

pub struct Linter<'a> {
    pub mechanic: &'a Mechanic,
    pub warnings: Vec<Fault>,
    /// For each name.
    pub lets: Vec<Option<Facts>>,
    /// Arguments that are the whole of what a `repeat` or `rounds_to` rolls.
    pub repeated_arguments: FxHashSet<NameId>,
    /// Arguments that are read die by die.
    pub pool_arguments: FxHashSet<NameId>,
    /// The tests that have been warned of for rolling their dice twice.
    pub rolled_twice_at: Vec<Span>,
}

/// What a `let` holds.
pub struct Facts {
    /// Several results. `None` where that depends on an argument.
    pub is_pool: Option<bool>,
    /// Dice that have been added up.
    pub is_total: bool,
    /// Dice whose faces are numbers.
    pub is_numbered_dice: bool,
    /// One number, such as a count of hits.
    pub is_a_single_number: bool,
    /// The dice that may have been meant, if it is one die multiplied.
    pub multiplied_dice: Option<String>,
}

impl Linter<'_> {
    pub fn warn(&mut self, span: Span, message: String, fix: Option<String>) {
        let fix = fix.map(|text| crate::Fix { span, text });
        self.warnings.push(Fault { fix, ..Fault::warning(span, message) });
    }

    /// Whether an expression can give several results. `None` if the text does not tell.
    pub fn is_pool(&self, expr: &Expr) -> Option<bool> {
        match &expr.kind {
            Kind::Dice { count, .. } => Some(count.as_ref().is_some_and(|count| count.literal() != Some(&Number::ONE))),
            Kind::Sift { how: Sift::Reroll, pool, .. } => self.is_pool(pool),
            Kind::Sift { how, .. } => Some(*how != Sift::Count),
            Kind::Function(Function::Highest | Function::Lowest, arguments) if arguments.len() == 1 => None,
            Kind::Function(function, _) => Some(function.gives_a_pool()),
            Kind::List(_) | Kind::Each { .. } | Kind::Row(..) | Kind::Range(_) => Some(true),
            Kind::Input(input) => {
                Some(matches!(self.mechanic.inputs[*input].kind, InputKind::List(_) | InputKind::Rows(_)))
            }
            Kind::Name(name) => match self.mechanic.names[*name].origin {
                Origin::Let { .. } => self.lets[*name].as_ref()?.is_pool,
                Origin::Argument => None,
                Origin::Changing | Origin::Counter => Some(false),
            },
            Kind::Field(..) | Kind::Choice(_) => None,
            Kind::OverRows(over) => Some(over.state.is_none()),
            _ => {
                let each = self.mechanic.values_of(expr).into_iter().map(|value| self.is_pool(value));
                each.reduce(|a, b| a.filter(|_| a == b)).unwrap_or(Some(false))
            }
        }
    }
}
