//! Statements. A loop is written out. An `if` that turns on a roll becomes an `if` in each value that it affects.

use super::context::{Done, Purpose, Variables};
use super::syntax::{Action, Expr, Setting, Statement, flattened};
use super::term::Term;
use super::translator::{STEPS_EACH, Translator, placed};
use super::value::{Dice, Value};
use super::{inputs, sequences};
use lang::{Fault, Span};
use std::rc::Rc;

/// Inside a function, dice that are spelt more briefly than this are written wherever they are used.
const BRIEF: usize = 40;
const SOMETIMES_UNSET: &str = "This variable is given a value only after some rolls.";
const NO_ONE_VALUE: &str =
    "This `if` gives sequences of different lengths, or a sequence only sometimes, as a roll falls.";

#[derive(Clone)]
enum Step<'p> {
    Do(&'p Statement<'p>),
    /// A loop moves on to its next item.
    Turn(&'p str, Term),
}

/// The next step is the last.
fn with<'p>(mut steps: Vec<Step<'p>>, first: &'p [Statement<'p>]) -> Vec<Step<'p>> {
    steps.extend(first.iter().rev().map(Step::Do));
    steps
}

impl<'p> Translator<'p> {
    /// Gives the result, which is the empty die if there is none.
    pub fn run(&mut self, body: &'p [Statement<'p>], variables: &mut Variables<'p>, purpose: Purpose) -> Done<Value> {
        self.take(with(Vec::new(), body), variables, purpose)
    }

    fn take(&mut self, mut steps: Vec<Step<'p>>, variables: &mut Variables<'p>, purpose: Purpose) -> Done<Value> {
        while let Some(step) = steps.pop() {
            let Statement { action, span } = match step {
                Step::Do(statement) => statement,
                Step::Turn(name, item) => {
                    variables.insert(name, Value::Number(item).into());
                    continue;
                }
            };
            self.spend(STEPS_EACH, *span)?;
            match action {
                Action::Assign(name, expr) => self.assign(name, expr, variables, purpose, *span)?,
                Action::Result(expr) => {
                    let value = self.value(expr, variables)?;
                    let is_summed = purpose == Purpose::Total && value.is_a_sequence();
                    return if is_summed { Ok(Value::Number(placed(value.total(), *span)?)) } else { Ok(value) };
                }
                Action::If(test, then, otherwise) => {
                    let condition = self.condition(test, variables)?;
                    if let Some(known) = condition.constant() {
                        steps = with(steps, if known == 0 { otherwise } else { then });
                    } else if let Some(joined) = self.joined(&condition, [then, otherwise], variables, purpose, *span) {
                        *variables = joined;
                    } else if matches!(purpose, Purpose::Program | Purpose::Branch) {
                        let message = "What is output cannot depend on a number that is worked out.";
                        return Err(Fault::mistake(test.span, message));
                    } else {
                        let ways = [with(steps.clone(), then), with(steps, otherwise)];
                        return self.forked(&condition, ways, variables, purpose, test.span);
                    }
                }
                Action::Loop(name, over, body) => {
                    let items = self.items_of_a_loop(over, variables)?;
                    self.spend(items.len().saturating_mul(STEPS_EACH + body.len()), *span)?;
                    if purpose == Purpose::Program && self.show_for_each(name, &items, body, variables) {
                        continue;
                    }
                    for item in items.into_iter().rev() {
                        steps = with(steps, body);
                        steps.push(Step::Turn(name, item));
                    }
                }
                Action::Output(expr, title) => self.output(expr, *title, variables, *span)?,
                Action::Define(function) => {
                    self.functions.insert(&function.name, function);
                    self.callees.clear();
                }
                Action::Set(name, setting) => self.set(name, setting, variables, *span)?,
            }
        }
        Ok(Value::Empty)
    }

    fn assign(
        &mut self,
        name: &'p str,
        expr: &'p Expr<'p>,
        variables: &mut Variables<'p>,
        purpose: Purpose,
        span: Span,
    ) -> Done<()> {
        let input = self.inputs.get(name).filter(|_| purpose == Purpose::Program).zip(inputs::written_out(expr));
        let value = match input {
            Some((range, start)) => Value::Number(self.script.input(name, start, *range, span)),
            None => {
                let value = self.value(expr, variables)?;
                self.named(name, value, purpose, span)?
            }
        };
        if let (Purpose::Program, Ok(term)) = (purpose, value.total()) {
            self.script.let_locals_hide(&term);
        }
        variables.insert(name, value.into());
        Ok(())
    }

    /// The same value under the variable's name, unless it reads better written out.
    pub fn named(&mut self, name: &str, value: Value, purpose: Purpose, span: Span) -> Done<Value> {
        let needs_a_name =
            |term: &Term, is_always_named| !term.is_bare() && (is_always_named || term.text.len() > BRIEF);
        let mut define = |term: Term| match needs_a_name(&term, purpose == Purpose::Program) {
            true => self.script.define(name, &[], &term, span).call(&[]),
            false => term,
        };
        let named = match value {
            Value::Dice(dice) => Value::Dice(Dice { term: define(dice.term), ..dice }),
            Value::Mixed(term) => Value::Mixed(define(term)),
            Value::Number(term) if needs_a_name(&term, purpose != Purpose::Branch) => {
                Value::Number(self.script.bind(name, &term, span))
            }
            Value::Sequence(mut items) => {
                for item in items.iter_mut().filter(|item| needs_a_name(item, false)) {
                    *item = self.script.bind(name, item, span);
                    self.spend(STEPS_EACH * self.script.name_count(), span)?;
                }
                Value::Sequence(items)
            }
            other => other,
        };
        // Finding a free name may mean passing all the others.
        self.spend(STEPS_EACH * self.script.name_count() / 4, span)?;
        Ok(named)
    }

    fn condition(&mut self, test: &'p Expr<'p>, variables: &Variables<'p>) -> Done<Term> {
        match self.value(test, variables)? {
            Value::Number(term) => Ok(term.condition()),
            Value::Dice(_) | Value::Sequence(_) | Value::Sorted(_) => {
                Err(Fault::mistake(test.span, "AnyDice's `if` takes a number, and not dice or a sequence."))
            }
            other => placed(Err(other.doubt()), test.span),
        }
    }

    fn items_of_a_loop(&mut self, over: &'p Expr<'p>, variables: &Variables<'p>) -> Done<Vec<Term>> {
        let sequence = self.value(over, variables)?;
        let items = if sequence.is_a_sequence() {
            sequences::items(&sequence)
        } else {
            Err("AnyDice loops only over a sequence.")
        };
        placed(items, over.span)
    }

    /// The variables after an `if` whose branches only assign, where each has one value that stands for both.
    fn joined(
        &mut self,
        condition: &Term,
        branches: [&'p [Statement<'p>]; 2],
        variables: &Variables<'p>,
        purpose: Purpose,
        span: Span,
    ) -> Option<Variables<'p>> {
        let actions = branches.map(flattened).concat();
        self.spend(STEPS_EACH * (actions.len() + variables.len()), span).ok()?;
        if actions.iter().any(|action| action.assigns().is_none() && !matches!(action, Action::If(..))) {
            return None;
        }
        let mut after = [variables.clone(), variables.clone()];
        for (branch, variables) in branches.into_iter().zip(&mut after) {
            self.nested(span, |translator| translator.run(branch, variables, Purpose::Branch)).ok()?;
        }
        let mut names: Vec<&str> = actions.iter().filter_map(|action| action.assigns()).collect();
        names.sort_unstable();
        names.dedup();
        let mut joined = variables.clone();
        for name in names {
            let value = match (after[0].get(name), after[1].get(name)) {
                (Some(yes), Some(no)) => self.checked(Ok(Value::either(condition, yes, no)?), span).ok()?,
                _ => Value::Unsure(SOMETIMES_UNSET),
            };
            joined.insert(name, Rc::new(self.named(name, value, purpose, span).ok()?));
        }
        Some(joined)
    }

    /// Follows each way to the function's end.
    fn forked(
        &mut self,
        condition: &Term,
        [then, otherwise]: [Vec<Step<'p>>; 2],
        variables: &mut Variables<'p>,
        purpose: Purpose,
        span: Span,
    ) -> Done<Value> {
        self.spend(STEPS_EACH * (then.len() + variables.len()), span)?;
        let yes = self.nested(span, |translator| translator.take(then, &mut variables.clone(), purpose))?;
        let no = self.nested(span, |translator| translator.take(otherwise, variables, purpose))?;
        self.checked(Value::either(condition, &yes, &no).ok_or(NO_ONE_VALUE), span)
    }

    fn set(&mut self, name: &str, setting: &'p Setting<'p>, variables: &Variables<'p>, span: Span) -> Done<()> {
        let number = match setting {
            Setting::Number(expr) => Some(self.constant(expr, variables)?).filter(|number| *number > 0),
            Setting::Text(_) => None,
        };
        match (name, setting, number) {
            ("position order", Setting::Text("highest first"), _) => self.settings.is_descending = true,
            ("position order", Setting::Text("lowest first"), _) => self.settings.is_descending = false,
            ("explode depth", _, Some(depth)) => self.settings.explode_depth = depth,
            ("maximum function depth", _, Some(depth)) => self.settings.call_depth = depth,
            _ => {
                let message = "AnyDice sets \"explode depth\" or \"maximum function depth\" to a number above 0, \
                    and \"position order\" to \"highest first\" or \"lowest first\".";
                return Err(Fault::mistake(span, message));
            }
        }
        Ok(())
    }
}
