//! Choices, made as the evaluator finds best.

use super::Roller;
use super::held::{Held, Ran, fault};
use crate::exact::{Machine, Situation, Value, Vocabulary};
use crate::question::Question;
use crate::throw::Thrown;
use lang::{Choice, Expr, Kind, Mistake, NameId, Options, Outcome};
use std::rc::Rc;

/// A loop with an aim, as it now stands.
pub struct Turn<'a> {
    pub whole: &'a Expr,
    pub seen: &'a [NameId],
    pub rounds_left: Option<u64>,
}

impl<'a> Roller<'a> {
    /// The value of a loop's `until` or `next`, whose choices serve its aim.
    pub(super) fn in_turn_of(&mut self, turn: &Turn<'a>, expr: &'a Expr) -> Ran<Outcome> {
        if let Some(choice) = expr.choice().filter(|choice| choice.aim.is_none()) {
            let option = self.best_option(expr, choice, Some(turn))?;
            return self.in_turn_of(turn, option);
        }
        if let Kind::And(pair) | Kind::Or(pair) = &expr.kind {
            let first = self.condition(&pair[0])?;
            let is_settled = first == matches!(expr.kind, Kind::Or(_));
            return if is_settled { Ok(Outcome::Bool(first)) } else { self.in_turn_of(turn, &pair[1]) };
        }
        self.enter(expr, &mut |roller, value| roller.in_turn_of(turn, value)).unwrap_or_else(|| self.single(expr))
    }

    /// What the best option leads to. Any name for the option has been given its value.
    pub(super) fn best_option(&mut self, expr: &'a Expr, choice: &'a Choice, turn: Option<&Turn<'a>>) -> Ran<&'a Expr> {
        self.pay(expr.span, 40)?;
        let mut coach = self.coach.take().unwrap_or_else(|| {
            let mut coach = Machine::new(Rc::new(self.mechanic.clone()));
            coach.is_quick = true;
            coach.note_every_decision();
            coach.into()
        });
        let best = self.ask(&mut coach, expr, choice, turn);
        self.coach = Some(coach);
        let (name, said, value) = match (&choice.options, best?) {
            (Options::Each { item, value, .. }, option) => {
                self.names.insert(*item, Ok(option.clone()));
                (&*self.mechanic.names[*item].text, option.items(expr.span)?, value)
            }
            (Options::Named(options), Held::One(Outcome::Number(place))) => {
                let (name, value) = &options[place.to_i64().unwrap_or(0) as usize];
                ("", vec![Outcome::Label(self.mechanic.labels.get(name))], value)
            }
            _ => unreachable!("named options are known by their places"),
        };
        self.show(|| Thrown::Chosen { is_ours: choice.is_ours, name: name.into(), taken: said });
        Ok(value)
    }

    fn ask(&mut self, coach: &mut Machine, expr: &'a Expr, choice: &Choice, turn: Option<&Turn<'a>>) -> Ran<Held> {
        let names = [turn.map_or(&[][..], |turn| turn.seen), &choice.seen].concat();
        let seen = Value::tuple(names.iter().map(|name| match self.names.get(name) {
            Some(Ok(held)) => to_value(held, coach.vocabulary()),
            _ => Value::Nothing,
        }));
        let situation = Situation { choice: expr.id, names, seen, rounds_left: turn.and_then(|turn| turn.rounds_left) };
        if !coach.decisions().contains_key(&situation) {
            let part = turn.map_or(expr, |turn| turn.whole);
            // A statistic is of every roll of a name, so it cannot be worked out from the present one.
            let needs_every_roll = self.has_a_statistic(part);
            let known = self.names.iter().map(|(name, held)| {
                (*name, held.as_ref().map_or(Value::Nothing, |held| to_value(held, coach.vocabulary())))
            });
            let known: Vec<_> = known.collect();
            std::mem::swap(&mut self.meter, &mut coach.meter);
            let decided = match needs_every_roll {
                true => coach.work_out(self.question).map(drop),
                false => coach.decide(Question { expr: part, ..self.question }, &known),
            };
            std::mem::swap(&mut self.meter, &mut coach.meter);
            decided?;
        }
        match coach.decisions().get(&situation).map(|decision| decision.worths[decision.best].0.clone()) {
            Some(option) => to_held(&option, coach.vocabulary(), expr),
            None => fault(expr.span, Mistake::NoBestPlay),
        }
    }
}

fn to_value(held: &Held, vocabulary: &mut Vocabulary) -> Value {
    match held {
        Held::One(outcome) => vocabulary.outcome_value(outcome),
        Held::Pool(items) => Value::pool(items.iter().map(|item| (vocabulary.outcome_value(item), 1)).collect()),
        Held::Record(fields) => {
            let field = |(name, held): &(Rc<str>, Held)| (vocabulary.field_key(name), to_value(held, vocabulary));
            let mut fields: Vec<_> = fields.iter().map(field).collect();
            fields.sort();
            Value::Record(fields.into())
        }
    }
}

fn to_held(option: &Value, vocabulary: &Vocabulary, choice: &Expr) -> Ran<Held> {
    match (option, vocabulary.results(option)) {
        (Value::Pool(_), Some(results)) => Ok(Held::Pool(results)),
        (_, Some(mut results)) => Ok(Held::One(results.remove(0))),
        (_, None) => fault(choice.span, Mistake::NoBestPlay),
    }
}
