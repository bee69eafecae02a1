//! One roll of an expression.

use super::held::{Held, compare, number};
use super::{Ran, Roller, fault};
use dice::limits::NUMBER_BITS;
use dice::{Limit, Number};
use lang::{Arithmetic, Comparison, Diagnostic, Expr, Kind, Loop, Pattern, Setting, Span, Test};
use sheet::{Headers, Key};
use std::rc::Rc;
use study::{Outcome, Thrown};

/// A throw shows at most this many lines.
const MOST_SHOWN: usize = 60;

/// A pattern whose bounds have been rolled: it fits if all the tests of any one group pass.
pub type Tests = Vec<Vec<(Comparison, Outcome)>>;

impl<'a> Roller<'a> {
    pub(super) fn single(&mut self, expr: &'a Expr) -> Ran<Outcome> {
        self.run(expr)?.single(expr.span)
    }

    pub(super) fn items(&mut self, expr: &'a Expr) -> Ran<Vec<Outcome>> {
        let items = self.run(expr)?.items(expr.span)?;
        self.pay(expr.span, items.len())?;
        Ok(items)
    }

    pub(super) fn number(&mut self, expr: &'a Expr) -> Ran<Number> {
        number(&self.single(expr)?, expr.span)
    }

    pub(super) fn natural(&mut self, expr: &'a Expr) -> Ran<u64> {
        let number = self.number(expr)?;
        if !number.is_whole() || number.is_negative() {
            return fault(
                expr.span,
                format!("This must be a whole number from 0 up, but it came to {}.", number.typed()),
            );
        }
        Ok(number.to_i64().map_or(u64::MAX, i64::unsigned_abs))
    }

    pub(super) fn condition(&mut self, expr: &'a Expr) -> Ran<bool> {
        match self.single(expr)? {
            Outcome::Bool(holds) => Ok(holds),
            other => fault(expr.span, format!("This must be true or false, but it came to {other}.")),
        }
    }

    pub(super) fn show(&mut self, line: impl FnOnce() -> Thrown) {
        match &mut self.thrown {
            Some(thrown) if thrown.len() < MOST_SHOWN => thrown.push(line()),
            Some(thrown) if thrown.len() == MOST_SHOWN => thrown.push(Thrown::AndSoOn),
            _ => {}
        }
    }

    /// Goes into a block, call or the branch taken, and hands its value to `value`. `None` for anything else.
    pub(super) fn enter<T>(
        &mut self,
        expr: &'a Expr,
        value: &mut dyn FnMut(&mut Self, &'a Expr) -> Ran<T>,
    ) -> Option<Ran<T>> {
        Some(match &expr.kind {
            Kind::Block(steps, last) => self.block(steps.iter().collect(), |roller| value(roller, last)),
            Kind::Call(def, arguments) => self.call(*def, arguments, expr.span, value),
            Kind::If(parts) => {
                self.condition(&parts[0]).and_then(|holds| value(self, &parts[if holds { 1 } else { 2 }]))
            }
            Kind::Match(subject, arms) => self.arm(subject, arms).and_then(|arm| value(self, arm)),
            _ => return None,
        })
    }

    fn arm(&mut self, subject: &'a Expr, arms: &'a [(Pattern, Expr)]) -> Ran<&'a Expr> {
        let value = self.single(subject)?;
        let patterns = arms.iter().map(|(pattern, _)| self.tests(pattern)).collect::<Ran<Vec<_>>>()?;
        for (tests, (_, arm)) in patterns.iter().zip(arms) {
            if fits(tests, &value, subject.span)? {
                return Ok(arm);
            }
        }
        fault(subject.span, format!("This came to {value}, and no arm of the `match` fits that."))
    }

    pub(super) fn tests(&mut self, pattern: &'a Pattern) -> Ran<Tests> {
        let test = |test: &'a Test| match test {
            Test::Anything => Ok(Vec::new()),
            Test::Is(sign, bound) => Ok(vec![(*sign, self.single(bound)?)]),
            Test::Between(low, high) => {
                Ok(vec![(Comparison::AtLeast, self.single(low)?), (Comparison::AtMost, self.single(high)?)])
            }
        };
        pattern.0.iter().map(test).collect()
    }

    pub(super) fn run(&mut self, expr: &'a Expr) -> Ran<Held> {
        let span = expr.span;
        self.pay(span, 2)?;
        Ok(match &expr.kind {
            Kind::Block(..) | Kind::Call(..) | Kind::If(_) | Kind::Match(..) => {
                return self.enter(expr, &mut Self::run).expect("it can be entered");
            }
            Kind::Number(number) => number.clone().into(),
            Kind::Bool(on) => Held::One(Outcome::Bool(*on)),
            Kind::Label(text) => Held::One(Outcome::Label(self.labels.get(text))),
            Kind::Name(name) => {
                return self.names.get(name).cloned().unwrap_or_else(|| {
                    fault(span, "A statistic cannot follow a loop's field or the variable of `each`.")
                });
            }
            Kind::Input(input) => self.setting(&self.question.settings[*input]),
            Kind::Dice { .. } => return self.dice(expr, &[]),
            Kind::List(items) => {
                Held::Pool(items.iter().map(|item| self.items(item)).collect::<Ran<Vec<_>>>()?.concat())
            }
            Kind::Record(fields) => {
                let fields =
                    fields.iter().map(|(name, value)| Ok((name.clone(), self.run(value)?))).collect::<Ran<_>>()?;
                self.record(fields)
            }
            Kind::Field(record, name) => match self.run(record)? {
                Held::Record(fields) => fields.into_iter().find(|(field, _)| field == name).map(|(_, value)| value),
                other => other.single(span)?.field(name).cloned().map(Held::One),
            }
            .map_or_else(|| fault(span, format!("This has no field `{name}`.")), Ok)?,
            Kind::Not(inner) => Held::One(Outcome::Bool(!self.condition(inner)?)),
            Kind::Negate(inner) => (-&self.number(inner)?).into(),
            Kind::And(pair) => Held::One(Outcome::Bool(self.condition(&pair[0])? && self.condition(&pair[1])?)),
            Kind::Or(pair) => Held::One(Outcome::Bool(self.condition(&pair[0])? || self.condition(&pair[1])?)),
            Kind::Arithmetic(sign, pair) => self.arithmetic(*sign, pair, span)?.into(),
            Kind::Compare(sign, pair) => {
                Held::One(Outcome::Bool(compare(*sign, &self.single(&pair[0])?, &self.single(&pair[1])?, span)?))
            }
            Kind::Function(function, arguments) => return self.function(*function, arguments, span),
            Kind::Sift { how, pool, pattern, depth } => return self.sift(*how, pool, pattern, depth.as_deref(), &[]),
            Kind::Each { pool, item, body } => {
                let results = self.items(pool)?.into_iter().map(|result| {
                    self.names.insert(*item, Ok(Held::One(result)));
                    self.single(body)
                });
                Held::Pool(results.collect::<Ran<_>>()?)
            }
            Kind::Cell(..) | Kind::Row(..) | Kind::Shift(..) => return self.look_up(expr),
            Kind::Loop(rule) => self.run_loop(rule)?.0,
            Kind::Statistic(statistic, inner) => Held::One(self.statistic(*statistic, inner, span)?),
        })
    }

    fn setting(&self, setting: &Setting) -> Held {
        match setting {
            Setting::Number(number) => number.clone().into(),
            Setting::Bool(on) => Held::One(Outcome::Bool(*on)),
            Setting::Text(text) => Held::One(Outcome::Label(self.labels.get(text))),
            Setting::List(items) => {
                Held::Pool(items.iter().filter_map(|item| self.setting(item).single(Span::default()).ok()).collect())
            }
            Setting::Table(_) => unreachable!("a table is read only by its cells"),
        }
    }

    fn record(&self, mut fields: Vec<(Rc<str>, Held)>) -> Held {
        fields.sort_by_cached_key(|(name, _)| (self.fields.iter().position(|known| known == name), name.clone()));
        Held::Record(fields)
    }

    fn arithmetic(&mut self, sign: Arithmetic, pair: &'a [Expr; 2], span: Span) -> Ran<Number> {
        let (a, b) = (self.number(&pair[0])?, self.number(&pair[1])?);
        let bits = a.bits() + b.bits();
        if bits > NUMBER_BITS {
            return Err(Diagnostic::limit(span, Limit::NumberSize).into());
        }
        self.pay(span, (bits / 64).pow(2) as usize + if a.is_whole() && b.is_whole() { 0 } else { 10 })?;
        let result = match sign {
            Arithmetic::Add => Some(&a + &b),
            Arithmetic::Subtract => Some(&a - &b),
            Arithmetic::Multiply => Some(&a * &b),
            Arithmetic::Divide => a.divided_by(&b),
            Arithmetic::Div => a.divided_by(&b).map(|ratio| ratio.floor()),
            Arithmetic::Mod => a.divided_by(&b).map(|ratio| &a - &(&b * &ratio.floor())),
        };
        result.map_or_else(|| fault(span, "This divided by zero."), Ok)
    }

    fn look_up(&mut self, expr: &'a Expr) -> Ran<Held> {
        let (Kind::Cell(table, _) | Kind::Row(table, _) | Kind::Shift(table, _)) = &expr.kind else {
            unreachable!("only look-ups come here")
        };
        let Setting::Table(table) = &self.question.settings[*table] else {
            unreachable!("a table's setting is a table")
        };
        let keys = expr.kind.parts();
        let found: Vec<Key> = match &expr.kind {
            Kind::Row(..) => table.row(self.header(&table.rows, keys[0])?).collect(),
            Kind::Shift(..) => {
                let (column, steps) = (self.header(&table.columns, keys[0])?, self.number(keys[1])?.to_i64());
                vec![table.columns.shifted(
                    column,
                    steps.map_or_else(|| fault(keys[1].span, "A shift is a whole number of columns."), Ok)?,
                )]
            }
            _ => vec![table.value(
                self.header(&table.rows, keys[0])?,
                keys.get(1).map_or(Ok(0), |column| self.header(&table.columns, column))?,
            )],
        };
        let outcome = |key| match key {
            Key::Number(number) => Outcome::Number(number),
            Key::Label(text) => Outcome::Label(self.labels.get(text)),
        };
        Ok(Held::Pool(found.into_iter().map(outcome).collect()))
    }

    fn header(&mut self, headers: &Headers, key: &'a Expr) -> Ran<usize> {
        let value = self.single(key)?;
        self.pay(key.span, headers.texts.len() / 2)?;
        let place = headers.find(&if let Outcome::Label(label) = &value {
            Key::Label(&label.text)
        } else {
            Key::Number(number(&value, key.span)?)
        });
        place.map_or_else(|| fault(key.span, format!("The table has no header for {value}.")), Ok)
    }

    /// The last state, and the number of rounds.
    pub(super) fn run_loop(&mut self, rule: &'a Loop) -> Ran<(Held, usize)> {
        let name = |field: usize| &self.mechanic.names[rule.fields[field].0].text;
        let names: Vec<Rc<str>> = (0..rule.fields.len()).map(name).cloned().collect();
        let mut state = rule.fields.iter().map(|(_, start)| self.single(start)).collect::<Ran<Vec<_>>>()?;
        let limit = rule.limit.as_ref().map_or(Ok(u64::MAX), |limit| self.natural(limit))?;
        for round in 0.. {
            self.names
                .extend(rule.fields.iter().zip(&state).map(|((name, _), value)| (*name, Ok(Held::One(value.clone())))));
            if self.condition(&rule.until)? || round as u64 == limit {
                return Ok((self.record(names.into_iter().zip(state.into_iter().map(Held::One)).collect()), round));
            }
            self.show(|| Thrown::Round(round + 1));
            let Outcome::Record(changes) = self.single(&rule.next)? else {
                return fault(rule.next.span, "`next` must give a record.");
            };
            for (changed, value) in changes {
                let Some(field) = names.iter().position(|name| *name == changed) else {
                    return fault(rule.next.span, format!("This loop has no field `{changed}`."));
                };
                state[field] = value;
            }
            self.show(|| {
                Thrown::Named("Now".into(), Outcome::Record(names.iter().cloned().zip(state.clone()).collect()))
            });
        }
        unreachable!("the work runs out first")
    }
}

pub fn fits(tests: &Tests, value: &Outcome, span: Span) -> Ran<bool> {
    let is_label = |outcome: &Outcome| matches!(outcome, Outcome::Label(_));
    let passes = |(sign, bound): &(Comparison, Outcome)| {
        let is_off_the_scales = matches!(bound, Outcome::Label(label) if label.places.is_empty());
        if sign.needs_order() && is_label(value) != is_label(bound) && !is_off_the_scales {
            Ok(false)
        } else {
            compare(*sign, value, bound, span)
        }
    };
    tests
        .iter()
        .try_fold(false, |fit, group| Ok(fit | group.iter().try_fold(true, |all, test| Ran::Ok(all & passes(test)?))?))
}
