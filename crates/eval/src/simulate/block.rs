//! Names, `given` and statistics.

use super::held::{Held, Ran, fault, number, sorted};
use super::luck::Luck;
use super::roller::{Frame, Roller, weighed};
use crate::odds::Odds;
use crate::throw::Thrown;
use dice::{Dist, Meter, Number};
use lang::{Expr, ExprId, Mistake, NameId, Outcome, Span, Statistic, Step};

/// A statistic is exact if its rolls can be listed in this many steps, and is otherwise sampled, unless every roll is being listed.
const STEPS_TO_LIST: u64 = 100_000_000;
const TRIALS_FOR_A_STATISTIC: u64 = 20_000;
const MOST_TRIES: usize = 100_000;
/// Stands for a roll of which the `given` of a statistic or a result does not hold. No rule can write a record with no fields.
const NOT_COUNTED: Outcome = Outcome::Record(Vec::new());

impl<'a> Roller<'a> {
    pub(super) fn block<T>(&mut self, steps: Vec<&'a Step>, value: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        self.settle(&steps)?;
        self.within(Frame::Block(steps), value)
    }

    pub(super) fn call<T>(
        &mut self,
        def: usize,
        arguments: &'a [Expr],
        call: ExprId,
        value: impl FnOnce(&mut Self, &'a Expr) -> Ran<T>,
    ) -> Ran<T> {
        let def = &self.mechanic.defs[def];
        self.pass(&def.arguments, arguments)?;
        self.within(Frame::Call(&def.arguments, arguments, call), |roller| value(roller, &def.body))
    }

    pub(super) fn within<T>(&mut self, frame: Frame<'a>, work: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        self.trail.push(frame);
        let result = work(self);
        self.trail.pop();
        result
    }

    fn pass(&mut self, names: &[NameId], arguments: &'a [Expr]) -> Ran<()> {
        let mut values = Vec::new();
        for argument in arguments {
            values.push(self.kept(argument)?);
        }
        self.names.extend(names.iter().copied().zip(values));
        Ok(())
    }

    /// A value for a name to stand for. Only a limit stops the roll at once.
    fn kept(&mut self, expr: &'a Expr) -> Ran<Ran<Held>> {
        match self.run(expr) {
            Err(fault) if fault.is_limit() => Err(fault),
            value => {
                self.has_faulted |= value.is_err();
                Ok(value)
            }
        }
    }

    /// Gives a block's names their values, such that its `given`s hold.
    fn settle(&mut self, steps: &[&'a Step]) -> Ran<()> {
        let Some(given) = steps.iter().find(|step| matches!(step, Step::Given(_))) else {
            return self.attempt(steps).map(drop);
        };
        let never = || fault(given.expr().span, Mistake::GivenNeverHeld);
        if matches!(self.luck, Luck::Seeded(_)) {
            for _ in 0..MOST_TRIES {
                if self.attempt(steps)? {
                    return Ok(());
                }
                self.show(|| Thrown::Again);
            }
            return never();
        }
        let names: Vec<NameId> = steps.iter().filter_map(|step| step.name()).collect();
        let settlements = match self.luck.known_settlements() {
            Some(known) => known,
            None => {
                let ways = self.every_way(|roller| {
                    Ok(roller.attempt(steps)?.then(|| names.iter().map(|name| roller.names[name].clone()).collect()))
                })?;
                let held: Number =
                    ways.iter().filter(|(values, _)| values.is_some()).map(|(_, chance)| chance.clone()).sum();
                ways.into_iter().filter_map(|(values, chance)| Some((values?, chance.divided_by(&held)?))).collect()
            }
        };
        if settlements.is_empty() {
            return never();
        }
        let taken = self.luck.choose(settlements.len() as u64, Some(settlements.clone()));
        self.names.extend(names.into_iter().zip(settlements[taken as usize].0.clone()));
        Ok(())
    }

    fn attempt(&mut self, steps: &[&'a Step]) -> Ran<bool> {
        for (done, step) in steps.iter().enumerate() {
            let frame = Frame::Block(steps[..done].to_vec());
            self.pay(step.expr().span, done / 8)?;
            match step {
                Step::Let(name, value) => {
                    let value = self.within(frame, |roller| roller.kept(value))?;
                    if let (Ok(Held::One(outcome)), true) = (&value, step.expr().rolls || step.expr().reads_a_roll) {
                        let name = self.mechanic.names[*name].text.to_string();
                        self.show(|| Thrown::Named(name, outcome.clone()));
                    }
                    self.names.insert(*name, value);
                }
                Step::Given(condition) if !self.within(frame, |roller| roller.condition(condition))? => {
                    return Ok(false);
                }
                Step::Given(_) => {}
            }
        }
        Ok(true)
    }

    pub(super) fn statistic(&mut self, statistic: Statistic, inner: &'a Expr, whole: &Expr) -> Ran<Outcome> {
        let span = whole.span;
        let calls = self.trail.iter().filter_map(|frame| match frame {
            Frame::Call(.., call) => Some((*call, 0)),
            Frame::Row(rows, at) => Some((*rows, *at)),
            Frame::Block(_) => None,
        });
        let key: Vec<_> = calls.chain([(whole.id, 0)]).collect();
        if let Some(known) = self.statistics.get(&key) {
            return known.clone();
        }
        let trail = std::mem::take(&mut self.trail);
        let names = self.names.clone();
        let thrown = self.thrown.take();
        self.names.retain(|name, _| self.mechanic.names[*name].origin == lang::Origin::Counter);
        // Most read no roll but their own, and the rolls that led here can be far more than can be listed.
        // A choice sees them all.
        let chooses = !self.mechanic.choices_in(inner).is_empty();
        let alone = (!chooses).then(|| {
            trail.iter().try_for_each(|frame| self.reopen_without_rolls(frame))?;
            self.odds_of(span, |roller| roller.if_counted(inner))
        });
        self.trail.clear();
        let dist = alone
            .filter(|dist| dist.as_ref().err().is_none_or(|fault| fault.is_limit()))
            .unwrap_or_else(|| self.odds_of(span, |roller| roller.replay(&trail, inner)));
        self.trail = trail;
        self.names = names;
        self.thrown = thrown;
        let dist = if inner.given().is_some() { dist.and_then(|dist| counted(dist, span)) } else { dist };
        let figure = dist.and_then(|dist| figure(statistic, &Odds::new(dist), inner.span));
        if !figure.as_ref().is_err_and(|fault| fault.is_limit()) {
            self.statistics.insert(key, figure.clone());
        }
        figure
    }

    /// Listed if it can be, and otherwise sampled.
    fn odds_of(&mut self, span: Span, afresh: impl Fn(&mut Self) -> Ran<Outcome>) -> Ran<Dist<Outcome>> {
        self.pay(span, (STEPS_TO_LIST / 600) as usize)?;
        let meter = std::mem::replace(&mut self.meter, Meter::new(STEPS_TO_LIST));
        let listed = self.every_way(&afresh).map(weighed);
        self.meter = meter;
        match listed {
            Err(fault) if fault.is_limit() && matches!(self.luck, Luck::Seeded(_)) => {
                self.sample(TRIALS_FOR_A_STATISTIC, 0, afresh)
            }
            listed => listed,
        }
    }

    /// Rolls the open blocks anew, then `inner`. A block that fails matters only if its names are read.
    fn replay(&mut self, trail: &[Frame<'a>], inner: &'a Expr) -> Ran<Outcome> {
        let outer = self.trail.len();
        let outcome = trail.iter().try_for_each(|frame| self.reopen(frame)).and_then(|()| self.if_counted(inner));
        self.trail.truncate(outer);
        outcome
    }

    fn if_counted(&mut self, expr: &'a Expr) -> Ran<Outcome> {
        match expr.given() {
            Some((value, condition)) if self.condition(condition)? => self.single(value),
            Some(_) => Ok(NOT_COUNTED),
            None => self.single(expr),
        }
    }

    /// One roll of the question, which its `given` may leave out.
    fn try_the_result(&mut self) -> Ran<Outcome> {
        let expr = self.question.expr;
        self.block(self.mechanic.steps_for(expr), |roller| roller.if_counted(expr))
    }

    /// One random roll of the question.
    pub(super) fn result(&mut self) -> Ran<Outcome> {
        for _ in 0..MOST_TRIES {
            match self.try_the_result()? {
                outcome if outcome == NOT_COUNTED => self.show(|| Thrown::Again),
                outcome => return Ok(outcome),
            }
        }
        fault(self.question.expr.span, Mistake::GivenNeverHeld)
    }

    pub(super) fn every_result(&mut self) -> Ran<Dist<Outcome>> {
        counted(weighed(self.every_way(Self::try_the_result)?), self.question.expr.span)
    }

    fn reopen(&mut self, frame: &Frame<'a>) -> Ran<()> {
        match frame {
            Frame::Row(..) => {}
            Frame::Call(names, arguments, _) => self.pass(names, arguments)?,
            Frame::Block(steps) => match self.settle(steps) {
                Err(fault) if fault.limit_met().is_none() => {
                    let names = steps.iter().filter_map(|step| step.name());
                    self.names.extend(names.map(|name| (name, Err(fault.clone()))));
                    self.has_faulted = true;
                }
                settled => settled?,
            },
        }
        self.trail.push(frame.clone());
        Ok(())
    }

    /// A name for which dice would be rolled stands for a fault instead.
    fn reopen_without_rolls(&mut self, frame: &Frame<'a>) -> Ran<()> {
        let named: Vec<(NameId, &Expr)> = match frame {
            Frame::Row(..) => Vec::new(),
            Frame::Call(names, arguments, _) => names.iter().copied().zip(*arguments).collect(),
            Frame::Block(steps) => steps.iter().filter_map(|step| Some((step.name()?, step.expr()))).collect(),
        };
        let has_faulted = self.has_faulted;
        for (name, expr) in named {
            let value = if expr.rolls { fault(expr.span, Mistake::NotConstant) } else { self.kept(expr)? };
            self.names.insert(name, value);
        }
        self.has_faulted = has_faulted;
        self.trail.push(frame.clone());
        Ok(())
    }
}

fn counted(all: Dist<Outcome>, span: Span) -> Ran<Dist<Outcome>> {
    let entries = all.entries().iter().filter(|(outcome, _)| *outcome != NOT_COUNTED).cloned().collect();
    Dist::new(entries, all.total().clone()).renormalised().map_or_else(|| fault(span, Mistake::NoSuchRolls), Ok)
}

fn figure(statistic: Statistic, odds: &Odds, span: Span) -> Ran<Outcome> {
    let in_order = || sorted(odds.dist.outcomes().cloned().collect(), span);
    let mean = |power| -> Ran<Number> {
        let terms =
            odds.dist.entries().iter().map(|(outcome, ways)| {
                Ok(&number(outcome, span)?.pow(power) * &Number::share(ways, odds.dist.total()))
            });
        terms.sum()
    };
    match statistic {
        Statistic::Chance if !odds.is_yes_or_no() => fault(span, Mistake::NotACondition((&in_order()?[0]).into())),
        Statistic::Mean | Statistic::Chance => mean(1).map(Outcome::Number),
        Statistic::Variance => Ok(Outcome::Number(&mean(2)? - &mean(1)?.pow(2))),
        Statistic::Least => Ok(in_order()?.pop().expect("a roll has an outcome")),
        Statistic::Most => Ok(in_order()?.swap_remove(0)),
    }
}
