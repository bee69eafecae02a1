//! Calls of a program's own functions.
//!
//! Where a number or a sequence is expected and dice are given, AnyDice runs the function for each roll. That is what a
//! `def` does with its arguments, so such a call becomes one. Any other call is written out where it stands.

use super::arguments::{Argument, Known};
use super::context::{Callee, Done, Occasion, Purpose, Variables};
use super::script::apart_from;
use super::syntax::{Expects, Function};
use super::term::{Name, Term};
use super::translator::{STEPS_EACH, Translator, placed};
use super::value::{MIXED, Nature, Sure, Value};
use lang::{Fault, Span};
use std::collections::BTreeSet;

/// The most values of one roll for which a function is written out separately.
const MOST_CASES: i128 = 120;
const CARRIED_OVER: &str = "AnyDice carries this variable over from one roll of the function's dice to the next, so its answer is not certain.";

/// What a function may meet, through all that it calls.
struct Reach<'p> {
    /// The caller's variables that it may read.
    seen: Variables<'p>,
    is_recursive: bool,
}

impl<'p> Translator<'p> {
    pub fn call(
        &mut self,
        function: &'p Function<'p>,
        values: Vec<Value>,
        variables: &Variables<'p>,
        span: Span,
    ) -> Done<Value> {
        self.spend(STEPS_EACH * (variables.len() + self.functions.len()), span)?;
        let argument =
            |(value, (_, expects)): (Value, &(_, Expects))| Argument::new(value, *expects, self.settings.is_descending);
        let arguments =
            placed(values.into_iter().zip(&function.parameters).map(argument).collect::<Sure<Vec<_>>>(), span)?;
        self.depth += 1;
        let value = if arguments.iter().any(|argument| argument.is_rolled) {
            self.call_for_each_roll(function, &arguments, variables)
        } else {
            self.call_in_place(function, arguments, variables.clone(), span)
        };
        self.depth -= 1;
        value
    }

    fn call_in_place(
        &mut self,
        function: &'p Function<'p>,
        arguments: Vec<Argument>,
        mut variables: Variables<'p>,
        span: Span,
    ) -> Done<Value> {
        // Of two parameters with one name, the first counts.
        for ((name, _), argument) in function.parameters.iter().zip(arguments).rev() {
            if let Known::Whole(value) = argument.known {
                variables.insert(name, self.named(name, value, Purpose::Branch, span)?.into());
            }
        }
        self.run(&function.body, &mut variables, Purpose::Result)
    }

    /// Tries the most general `def` first. A body with a loop or a sequence may need to know its numbers.
    fn call_for_each_roll(
        &mut self,
        function: &'p Function<'p>,
        arguments: &[Argument],
        variables: &Variables<'p>,
    ) -> Done<Value> {
        let is_only_roll =
            |place| arguments.iter().enumerate().all(|(at, argument)| argument.is_rolled == (at == place));
        for (place, (name, _)) in function.parameters.iter().enumerate() {
            if !is_only_roll(place) && function.uses.assigns.contains(name) {
                let message = format!("`{name}` is changed inside its function. {CARRIED_OVER}");
                return Err(Fault::mistake(function.span, message));
            }
        }
        let Reach { seen, is_recursive } = self.reach(function, variables);
        let is_surely_rolled = arguments.iter().any(|argument| argument.is_rolled && !argument.is_mixed);
        let (nature, purpose) =
            if is_surely_rolled { (Nature::Die, Purpose::Total) } else { (Nature::Mixed, Purpose::Result) };
        let mut attempt = |takes_constants: bool, cases: Vec<usize>| {
            let arguments: Vec<Argument> =
                arguments.iter().map(|argument| argument.generalised(takes_constants)).collect();
            let known = arguments.iter().map(|argument| argument.known.clone()).collect();
            let depth = self.depth;
            let occasion = Occasion {
                function: &function.name,
                arguments: known,
                cases,
                variables: seen.clone(),
                depth,
                purpose,
                settings: self.settings,
            };
            Ok(self
                .callee(function, occasion)?
                .map_or(Value::Empty, |callee| nature.of(applied(function, &callee, &arguments))))
        };
        // A number that counts the calls down has to be known, for the calls to end.
        if !is_recursive && let Ok(value) = attempt(true, Vec::new()) {
            return Ok(value);
        }
        let particular = attempt(false, Vec::new());
        if particular.is_ok() {
            return particular;
        }
        let counts: Vec<(usize, i128)> = (arguments.iter().enumerate())
            .filter_map(|(place, argument)| Some((place, argument.generalised(false).known.case_count()?)))
            .collect();
        let all = Some(counts.clone()).filter(|all| all.len() > 1);
        for cases in counts.iter().map(|one| vec![*one]).chain(all) {
            let count = cases.iter().fold(1, |product, (_, count)| count.saturating_mul(product));
            if count <= MOST_CASES
                && let Ok(value) = attempt(false, cases.iter().map(|(place, _)| *place).collect())
            {
                return Ok(value);
            }
        }
        particular
    }

    fn reach(&self, function: &'p Function<'p>, variables: &Variables<'p>) -> Reach<'p> {
        let is_outside = |function: &Function, name: &str| function.parameters.iter().all(|(own, _)| *own != name);
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        let mut seen = Variables::new();
        while let Some(next) = waiting.pop() {
            for name in next.uses.reads.iter().filter(|name| is_outside(next, name) && is_outside(function, name)) {
                seen.extend(variables.get(name).map(|value| (*name, value.clone())));
            }
            let called = next.uses.calls.iter().filter(|name| reached.insert(*name));
            waiting.extend(called.filter_map(|name| self.functions.get(name.as_str())));
        }
        for name in function.uses.assigns.iter().filter(|name| is_outside(function, name)) {
            seen.insert(name, Value::Unsure(CARRIED_OVER).into());
        }
        Reach { seen, is_recursive: reached.contains(&function.name) }
    }

    fn callee(&mut self, function: &'p Function<'p>, occasion: Occasion<'p>) -> Done<Option<Callee>> {
        let whole = occasion
            .arguments
            .iter()
            .filter_map(|known| if let Known::Whole(value) = known { Some(value) } else { None });
        let imported: Vec<&Value> = occasion.variables.values().map(|value| &**value).chain(whole).collect();
        let size = imported.iter().flat_map(|value| value.terms()).map(|term| STEPS_EACH + term.text.len()).sum();
        self.spend(size, function.span)?;
        if let Some(known) = self.callees.get(&occasion) {
            return known.clone();
        }
        self.script.enter(imported.iter().flat_map(|value| value.reads()));
        let names: Vec<Name> = function.parameters.iter().map(|(name, _)| self.script.local(name)).collect();
        let mut variables = occasion.variables.clone();
        for (((variable, _), known), name) in function.parameters.iter().zip(&occasion.arguments).zip(&names).rev() {
            variables.insert(variable, known.inside(name, self.settings.is_descending).into());
        }
        let body = self.in_cases(function, &occasion.cases, variables, occasion.purpose);
        let lets = self.script.leave();
        let passed = names.into_iter().zip(&occasion.arguments).filter(|(_, known)| !matches!(known, Known::Whole(_)));
        let parameters: Vec<Name> = passed.map(|(name, _)| name).collect();
        let callee = body.and_then(|body| self.define(function, &parameters, &lets, &body));
        self.callees.insert(occasion, callee.clone());
        callee
    }

    /// The body's result, as a `match` on each of the parameters at these places.
    fn in_cases(
        &mut self,
        function: &'p Function<'p>,
        places: &[usize],
        mut variables: Variables<'p>,
        purpose: Purpose,
    ) -> Done<Value> {
        let Some((place, others)) = places.split_first() else {
            let result = self.run(&function.body, &mut variables, purpose)?;
            let (_, value) = result.presence();
            return if value.is_some_and(Value::is_a_sequence) {
                placed(Err(MIXED), function.span)
            } else {
                Ok(result)
            };
        };
        let (variable, expects) = function.parameters[*place];
        let subject = placed(variables[variable].total(), function.span)?;
        let mut stands = Vec::new();
        let mut results = Vec::new();
        for number in subject.bounds.low..=subject.bounds.high {
            let case = if expects == Expects::Sequence {
                Value::Sequence(vec![number.into()])
            } else {
                Value::Number(number.into())
            };
            variables.insert(variable, case.into());
            let result = self.in_cases(function, others, variables.clone(), purpose)?;
            let (condition, value) = result.presence();
            stands.push(condition);
            results.push(placed(value.map_or(Ok(0.into()), Value::total), function.span)?);
        }
        let stands = by_value(&subject, &stands).condition();
        self.checked(Ok(Value::Mixed(by_value(&subject, &results)).only_if(stands)), function.span)
    }

    fn define(
        &mut self,
        function: &Function,
        parameters: &[Name],
        lets: &[(Name, Term)],
        body: &Value,
    ) -> Done<Option<Callee>> {
        let (stands, Some(result)) = body.presence() else { return Ok(None) };
        let result = placed(result.total(), function.span)?;
        let words = function.name.split(' ').skip_while(|word| *word == "?").take_while(|word| *word != "?");
        let stem = words.collect::<Vec<_>>().join("_");
        let mut define = |name: &str, body: &Term| {
            self.script.define(name, parameters, &Term::block(lets, None, body), function.span)
        };
        let result = define(&stem, &Term { bounds: result.bounds.loosened(), ..result });
        let stands = stands.constant().is_none().then(|| define(&format!("{stem}_stands"), &stands));
        self.spend(STEPS_EACH * self.script.name_count(), function.span)?;
        Ok(Some(Callee { result, stands }))
    }
}

/// One of these terms for each value of the subject, from its least.
fn by_value(subject: &Term, terms: &[Term]) -> Term {
    let mut patterns = Vec::new();
    let mut values = Vec::new();
    let mut next = subject.bounds.low;
    for run in terms.chunk_by(Term::eq) {
        let last = next + run.len() as i128 - 1;
        patterns.push(if last == next { next.to_string() } else { format!("{next}..{last}") });
        values.push(run[0].clone());
        next = last + 1;
    }
    if values.len() == 1 { values.remove(0) } else { Term::matching(subject, &patterns, &values) }
}

/// AnyDice leaves out the rolls that give the empty die, which is to roll those again.
fn applied(function: &Function, callee: &Callee, arguments: &[Argument]) -> Term {
    let mut passed: Vec<Term> = arguments.iter().filter_map(|argument| argument.passed.clone()).collect();
    let plain = callee.result.call(&passed);
    let Some(stands) = &callee.stands else { return plain };
    let mut in_sight = vec![plain, stands.call(&passed)];
    let mut lets = Vec::new();
    let parameters = function.parameters.iter().zip(arguments).filter(|(_, argument)| argument.passed.is_some());
    for (((variable, _), argument), term) in parameters.zip(&mut passed) {
        if argument.is_rolled {
            let name = apart_from(variable, &in_sight.iter().collect::<Vec<_>>());
            let named = Term::named(&name, term.kind, term.bounds);
            in_sight.push(named.clone());
            lets.push((name, std::mem::replace(term, named)));
        }
    }
    Term::block(&lets, Some(&stands.call(&passed)), &callee.result.call(&passed))
}
