//! `choose`, `oppose` and `aim`. They are words of the language only where the user has no such name.

use super::meaning::Meaning;
use super::{Parsed, Parser};
use crate::{Aim, Choice, Expr, Fault, Kind, Loop, NameId, Offered, Options, Origin, Reads, Score, Span, Step};
use rustc_hash::FxHashSet;

const UNSEEN_ROLL: &str = "A player must see what there is to choose from, so name this roll with `let` first.";

impl Parser<'_> {
    pub(super) fn is_at_a_choice(&self) -> bool {
        (self.tokens.is_at("choose") || self.tokens.is_at("oppose"))
            && self.scope.find(self.tokens.spelling(0)).is_none()
    }

    pub(super) fn choice(&mut self) -> Parsed<Kind> {
        let word = self.tokens.spelling(0);
        let start = self.tokens.advance();
        let mut conditions = Vec::new();
        let options = match self.tokens.spelling(1) {
            _ if self.tokens.is_at("{") => self.named_options(&mut conditions)?,
            "in" => self.options_for_each(&mut conditions)?,
            _ => {
                let message = format!(
                    "`{word}` needs its options, as in `{word} {{ \"Keep\" => 4, \"Again\" => d6 }}` or `{word} n in 1..3 => (n)d6`."
                );
                return Err(Fault::mistake(start, message));
            }
        };
        let mut aim = None;
        if self.tokens.is_at("aim") && self.tokens.spelling(2) == "=>" {
            self.tokens.advance();
            let (word, _) = self.new_word()?;
            self.tokens.advance();
            let score = |parser: &mut Self| {
                Ok(Score { name: parser.declare(word, Origin::Argument), score: parser.expression()? })
            };
            aim = Some(self.scoped(score)?);
        }
        let mut choice = Choice { is_ours: word == "choose", options, conditions, aim, seen: Vec::new() };
        let is_an_argument = |name: &NameId| self.mechanic.names[*name].origin == Origin::Argument;
        choice.seen = self.seen((0..self.mechanic.names.len()).filter(is_an_argument).collect(), &choice.parts());
        self.mechanic.has_a_choice = true;
        Ok(Kind::Choice(choice.into()))
    }

    /// The `when` of an option, if it has one.
    fn legality(&mut self) -> Parsed<Option<Expr>> {
        match self.tokens.take("when").then(|| self.expression()).transpose()? {
            Some(condition) if condition.rolls => Err(Fault::mistake(condition.span, UNSEEN_ROLL)),
            condition => Ok(condition),
        }
    }

    fn named_options(&mut self, conditions: &mut Vec<Option<Expr>>) -> Parsed<Options> {
        let opening = self.tokens.advance();
        let mut names = FxHashSet::default();
        let options = self.items(opening, "}", |parser| {
            let start = parser.tokens.here();
            let name = parser.expect_text("the name of an option")?;
            if !names.insert(name.clone()) {
                return Err(Fault::mistake(start, format!("Two options are called “{name}”. Give each its own name.")));
            }

            conditions.push(parser.legality()?);
            parser.expect("=>", "after the option's name")?;
            Ok((name.into(), parser.expression()?))
        })?;
        if options.is_empty() {
            return Err(Fault::mistake(self.tokens.since(opening), "A choice needs an option, as in `\"Keep\" => 4`."));
        }
        Ok(Options::Named(options))
    }

    fn options_for_each(&mut self, conditions: &mut Vec<Option<Expr>>) -> Parsed<Options> {
        let (word, _) = self.new_word()?;
        self.tokens.advance();
        let start = self.tokens.here();
        let is_up_to =
            self.tokens.is_at("up_to") && self.tokens.spelling(1) == "(" && self.scope.find("up_to").is_none();
        let items = Box::new(if is_up_to { self.up_to()? } else { Offered::Each(self.expression()?) });
        if items.parts().iter().any(|part| part.rolls) {
            return Err(Fault::mistake(self.tokens.since(start), UNSEEN_ROLL));
        }
        self.scoped(|parser| {
            let item = parser.declare(word, Origin::Argument);
            conditions.push(parser.legality()?);
            parser.expect("=>", "and what each option leads to")?;
            Ok(Options::Each { item, items, value: parser.expression()? })
        })
    }

    fn up_to(&mut self) -> Parsed<Offered> {
        self.tokens.advance();
        let opening = self.tokens.advance();
        let most = self.expression()?;
        self.expect(",", "and the dice to pick from")?;
        let pool = self.expression()?;
        self.close(opening, ")")?;
        Ok(Offered::UpTo { most, pool })
    }

    /// The aim of a loop whose fields are still in scope, from the `score` that is written for it.
    pub(super) fn aim_of(&self, Loop { fields, until, next, .. }: &Loop, score: Option<Expr>) -> Parsed<Option<Aim>> {
        let Some(score) = score else {
            let Some(choice) = [until, next].into_iter().find_map(|part| self.choice_that_gives(part)) else {
                return Ok(None);
            };
            let message =
                "This choice has nothing to aim at. Before `next`, say what the loop is played for, as in `aim total`.";
            return Err(Fault::mistake(choice, message));
        };
        self.choices_come_last(until)?;
        let seen = self.seen(fields.iter().map(|(name, _)| *name).collect(), &[until, next, &score]);
        Ok(Some(Aim { score, seen }))
    }

    /// A choice with no aim of its own whose value may be that of `expr`, or may settle it as a condition.
    fn choice_that_gives(&self, expr: &Expr) -> Option<Span> {
        let parts = match &expr.kind {
            _ if !expr.rolls => return None,
            _ if expr.choice().is_some_and(|choice| choice.aim.is_none()) => return Some(expr.span),
            Kind::And(_) | Kind::Or(_) | Kind::Not(_) => expr.kind.parts(),
            _ => self.mechanic.values_of(expr),
        };
        parts.into_iter().find_map(|part| self.choice_that_gives(part))
    }

    /// Anywhere else in an `until`, a choice would not serve the aim, and would always say yes.
    fn choices_come_last(&self, condition: &Expr) -> Parsed<()> {
        let (early, last) = match (&condition.kind, condition.choice()) {
            (Kind::And(pair) | Kind::Or(pair), _) => (Some(&pair[0]), vec![&pair[1]]),
            (Kind::Not(inner), _) => (Some(&**inner), Vec::new()),
            (Kind::If(parts), _) => (Some(&parts[0]), vec![&parts[1], &parts[2]]),
            (_, Some(choice)) => (None, choice.values()),
            _ => (None, self.mechanic.values_of(condition)),
        };
        if let Some(choice) = early.and_then(|early| self.choice_that_gives(early)) {
            let message = "To serve the loop's aim, a choice in `until` comes last, and its options are `true` to stop and `false` to go on.";
            return Err(Fault::mistake(choice, message));
        }
        last.into_iter().try_for_each(|part| self.choices_come_last(part))
    }

    /// Of those `names`, and of the names that `parts` read, those that are in reach here.
    pub(super) fn seen(&self, names: Vec<NameId>, parts: &[&Expr]) -> Vec<NameId> {
        let mut read = Reads::default();
        read.names.extend(names);
        for part in parts {
            read.gather(&self.mechanic, part);
        }
        read.names.retain(|name| {
            let is_at_the_top = |step: &Step| matches!(step, Step::Let(own, _) if own == name);
            matches!(self.scope.find(&self.mechanic.names[*name].text), Some(Meaning::Name(own)) if own == *name)
                || self.mechanic.steps.iter().any(is_at_the_top)
                || self.passed_on.contains(name)
        });
        let mut names: Vec<NameId> = read.names.into_iter().collect();
        names.sort_unstable();
        names
    }
}
