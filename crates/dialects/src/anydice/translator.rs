//! Goes through a program as AnyDice would run it, but with terms in place of distributions.

use super::bounds::Bounds;
use super::context::{Callees, Done, Settings};
use super::script::Script;
use super::syntax::Function;
use super::value::{Sure, Value};
use dice::Limit;
use dice::limits::SOURCE_BYTES;
use lang::{Fault, Span};
use std::collections::BTreeMap;

/// A step is about the handling of one byte of the translation.
pub const STEPS: usize = 30_000_000;
/// What any one operation or item costs, beside its text.
pub const STEPS_EACH: usize = 60;
/// Calls, branches and brackets inside one another. It spares the stack.
const DEEPEST: usize = 400;
const TOO_MUCH: &str = "Written out, this program's loops and calls pass the limit on the work of a translation.";

pub struct Translator<'p> {
    pub script: Script,
    pub settings: Settings,
    pub functions: BTreeMap<&'p str, &'p Function<'p>>,
    pub callees: Callees<'p>,
    /// The variables that become inputs on the form, with their ranges.
    pub inputs: &'p BTreeMap<&'p str, Bounds>,
    /// How many of the program's own functions have been entered.
    pub depth: i128,
    /// A call that went too deep, if one did.
    pub cut_off: Option<Span>,
    /// Of each result so far.
    pub titles: Vec<String>,
    pub steps: usize,
    nesting: usize,
}

/// Points a refusal at the user's text.
pub fn placed<T>(sure: Sure<T>, span: Span) -> Done<T> {
    sure.map_err(|reason| Fault::mistake(span, reason))
}

impl<'p> Translator<'p> {
    pub fn new(inputs: &'p BTreeMap<&'p str, Bounds>) -> Self {
        Self {
            script: Script::default(),
            settings: Settings { explode_depth: 2, call_depth: 10, is_descending: true },
            functions: BTreeMap::new(),
            callees: Callees::default(),
            inputs,
            depth: 0,
            cut_off: None,
            titles: Vec::new(),
            steps: 0,
            nesting: 0,
        }
    }

    pub fn spend(&mut self, steps: usize, span: Span) -> Done<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > STEPS { Err(Fault::mistake(span, TOO_MUCH)) } else { Ok(()) }
    }

    pub fn nested<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        if self.nesting >= DEEPEST {
            return Err(Fault::mistake(span, "This program's calls and conditions go too deep to be written out."));
        }
        self.nesting += 1;
        let done = work(self);
        self.nesting -= 1;
        done
    }

    /// Charges for a value, and refuses one that is past a limit.
    pub fn checked(&mut self, value: Sure<Value>, span: Span) -> Done<Value> {
        let value = placed(value, span)?;
        for term in value.terms() {
            self.spend(STEPS_EACH * (1 + term.reads.len()) + term.text.len(), span)?;
            if term.text.len() > SOURCE_BYTES {
                return Err(Fault::limit(span, Limit::SourceSize));
            } else if !term.bounds.fit_anydice() {
                return Err(Fault::mistake(span, "This may be too large for AnyDice, whose numbers then wrap round."));
            }
        }
        Ok(value)
    }
}
