//! One roll of an expression.

use super::Roller;
use super::choice::Turn;
use super::held::{Held, Ran, compare, fault, number};
use super::pattern::fits;
use crate::throw::Thrown;
use dice::Number;
use lang::{Expr, Got, Kind, Loop, Mistake, Outcome, Owner, Pattern, Quantity, Setting, Side, Span};
use sheet::{Headers, Key};
use std::rc::Rc;

/// A throw shows at most this many lines.
const MOST_SHOWN: usize = 60;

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

    pub(super) fn natural(&mut self, expr: &'a Expr, what: Quantity) -> Ran<u64> {
        let number = self.number(expr)?;
        if number.is_negative() {
            fault(expr.span, Mistake::Negative(what, Got::Number(number)))
        } else if !number.is_whole() {
            fault(expr.span, Mistake::NotWhole(what, Got::Number(number)))
        } else {
            Ok(number.to_i64().map_or(u64::MAX, i64::unsigned_abs))
        }
    }

    pub(super) fn condition(&mut self, expr: &'a Expr) -> Ran<bool> {
        holds(self.single(expr)?, expr)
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
            Kind::Call(def, arguments) => self.call(*def, arguments, expr.id, value),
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
        fault(subject.span, Mistake::NoArm((&value).into(), Vec::new()))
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
            Kind::Label(text) => Held::One(Outcome::Label(self.mechanic.labels.get(text))),
            Kind::Name(name) => {
                return self.names.get(name).cloned().unwrap_or_else(|| fault(span, Mistake::StatisticOfChanging));
            }
            Kind::Input(input) => self.input(*input),
            Kind::Dice { .. } => return self.dice(expr, &[]),
            Kind::List(items) => {
                Held::Pool(items.iter().map(|item| self.items(item)).collect::<Ran<Vec<_>>>()?.concat())
            }
            Kind::Record(fields) => {
                let fields =
                    fields.iter().map(|(name, value)| Ok((name.clone(), self.run(value)?))).collect::<Ran<_>>()?;
                self.record(fields)
            }
            Kind::Field(record, name) => field(self.run(record)?, name, span)?,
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
            Kind::ColumnFor(table, pair) => {
                let table = self.question.settings[*table].table().expect("a table's setting is a table");
                let column =
                    lang::column_for(table, &[self.single(&pair[0])?, self.single(&pair[1])?], &self.mechanic.labels);
                Held::One(column.or_else(|mistake| fault(span, mistake))?)
            }
            Kind::Power(pair) => self.power(&pair[..], span)?.into(),
            Kind::Range(ends) => return self.run_of_numbers(&ends[..], span),
            Kind::OverRows(over) => return self.over_rows(over, &mut Self::items),
            Kind::RowAt(pair) => Held::One(self.row_at(pair, span)?),
            Kind::Choice(choice) => return self.best_option(expr, choice, None).and_then(|option| self.run(option)),
            // Only the read-back asks, to learn whether it is fixed.
            Kind::Given(_) => return fault(span, Mistake::NotConstant),
            Kind::Loop(rule) => self.run_loop(expr, rule)?.last,
            Kind::Statistic(statistic, inner) => Held::One(self.statistic(*statistic, inner, expr)?),
        })
    }

    fn input(&self, input: usize) -> Held {
        let (mechanic, settings) = (self.mechanic, self.question.settings);
        let only = mechanic.input_outcome(input, settings);
        only.map_or_else(|| Held::Pool(mechanic.input_outcomes(input, settings)), Held::One)
    }

    fn record(&self, mut fields: Vec<(Rc<str>, Held)>) -> Held {
        fields.sort_by_cached_key(|(name, _)| (self.fields.iter().position(|known| known == name), name.clone()));
        Held::Record(fields)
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
            Kind::Row(..) => table.row(self.header(&table.rows, keys[0], Side::Row)?).collect(),
            Kind::Shift(..) => {
                let column = self.header(&table.columns, keys[0], Side::Column)?;
                let steps = self.number(keys[1])?;
                let Some(steps) = steps.to_i64() else {
                    return fault(keys[1].span, Mistake::ShiftNotWhole(Got::Number(steps)));
                };
                vec![table.columns.shifted(column, steps)]
            }
            _ => {
                let row = self.header(&table.rows, keys[0], Side::Row)?;
                let column = match keys.get(1) {
                    Some(column) => self.header(&table.columns, column, Side::Column)?,
                    None if table.columns.texts.len() == 1 => 0,
                    None => return fault(expr.span, Mistake::ColumnNeeded),
                };
                vec![table.value(row, column)]
            }
        };
        let outcome = |key| match key {
            Key::Number(number) => Outcome::Number(number),
            Key::Label(text) => Outcome::Label(self.mechanic.labels.get(text)),
        };
        Ok(Held::Pool(found.into_iter().map(outcome).collect()))
    }

    fn header(&mut self, headers: &Headers, expr: &'a Expr, side: Side) -> Ran<usize> {
        let value = self.single(expr)?;
        self.pay(expr.span, headers.texts.len() / 2)?;
        let key = match &value {
            Outcome::Label(label) => Key::Label(&label.text),
            other => Key::Number(number(other, expr.span)?),
        };
        if let Some(place) = headers.find(&key) {
            return Ok(place);
        }
        let can_step = matches!(key, Key::Number(_)) && !headers.stepped;
        fault(expr.span, Mistake::NoHeader { side, got: (&value).into(), ends: headers.ends(), can_step })
    }

    pub(super) fn run_loop(&mut self, whole: &'a Expr, rule: &'a Loop) -> Ran<Looped> {
        let names: Vec<Rc<str>> = rule.fields.iter().map(|(name, _)| self.mechanic.names[*name].text.clone()).collect();
        let mut state = rule.fields.iter().map(|(_, start)| self.single(start)).collect::<Ran<Vec<_>>>()?;
        let limit = rule.limit.as_ref().map_or(Ok(u64::MAX), |limit| self.natural(limit, Quantity::Rounds))?;
        for round in 0.. {
            self.names
                .extend(rule.fields.iter().zip(&state).map(|((name, _), value)| (*name, Ok(Held::One(value.clone())))));
            let rounds_left = rule.limit.as_ref().map(|_| limit - round as u64);
            let turn = rule.aim.as_ref().map(|aim| Turn { whole, seen: &aim.seen, rounds_left });
            let play = |roller: &mut Self, part| match &turn {
                Some(turn) => roller.in_turn_of(turn, part),
                None => roller.single(part),
            };
            if holds(play(self, &rule.until)?, &rule.until)? || round as u64 == limit {
                let last = self.record(names.into_iter().zip(state.into_iter().map(Held::One)).collect());
                return Ok(Looped { last, rounds: round });
            }
            self.show(|| Thrown::Round(round + 1));
            let changes = match play(self, &rule.next)? {
                Outcome::Record(changes) => changes,
                other => return fault(rule.next.span, Mistake::NextNotARecord((&other).into())),
            };
            for (changed, value) in changes {
                let Some(field) = names.iter().position(|name| *name == changed) else {
                    return fault(rule.next.span, Mistake::NoField(Owner::Loop, changed, names));
                };
                state[field] = value;
            }
            self.show(|| Thrown::State(Outcome::Record(names.iter().cloned().zip(state.clone()).collect())));
        }
        unreachable!("the work runs out first")
    }
}

pub struct Looped {
    last: Held,
    pub rounds: usize,
}

fn holds(value: Outcome, condition: &Expr) -> Ran<bool> {
    match value {
        Outcome::Bool(holds) => Ok(holds),
        other => fault(condition.span, Mistake::NotACondition((&other).into())),
    }
}

fn field(record: Held, name: &Rc<str>, span: Span) -> Ran<Held> {
    let mut fields = match record {
        Held::Record(fields) => fields,
        other => match other.single(span)? {
            Outcome::Record(fields) => fields.into_iter().map(|(name, value)| (name, Held::One(value))).collect(),
            other => return fault(span, Mistake::NotARecord(name.clone(), (&other).into())),
        },
    };
    match fields.iter().position(|(own, _)| own == name) {
        Some(at) => Ok(match fields.swap_remove(at).1 {
            Held::One(Outcome::Rows(rows)) => Held::Pool(rows.to_vec()),
            value => value,
        }),
        None => {
            let known = fields.into_iter().map(|(own, _)| own).collect();
            fault(span, Mistake::NoField(Owner::Record, name.clone(), known))
        }
    }
}
