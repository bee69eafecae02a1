//! Goes through a result, and keeps track of its names and conditions.

use super::phrase::{Aside, Phrase, joined};
use super::readings::is_passed_on;
use eval::{Held, Roller};
use lang::prose::{capital, listed};
use lang::{Comparison, Expr, Kind, Mechanic, NameId, Outcome, Pattern, Step, Test};
use rustc_hash::FxHashMap;

/// More parts than this would not be read.
pub const MOST_PARTS: usize = 400;

pub struct Reader<'c, 'a> {
    /// Works out the parts that are the same on every roll.
    pub constants: &'c mut Roller<'a>,
    pub mechanic: &'a Mechanic,
    pub names: FxHashMap<NameId, Phrase>,
    /// What has been said so far in the open part: the whole result, a branch, or a round.
    pub said: Vec<String>,
    titles: Vec<String>,
    pub parts: usize,
    /// A record here gives the changes of a loop's round.
    pub is_a_round: bool,
    /// The loop that is being read has a choice that serves its aim.
    pub has_a_choice_to_serve: bool,
}

/// The sentences for one of a mechanic's results.
pub fn sentences<'a>(mechanic: &'a Mechanic, expr: &'a Expr, constants: &mut Roller<'a>) -> Vec<String> {
    let mut reader = Reader {
        constants,
        mechanic,
        names: FxHashMap::default(),
        said: Vec::new(),
        titles: Vec::new(),
        parts: 0,
        is_a_round: false,
        has_a_choice_to_serve: false,
    };
    for step in mechanic.steps_for(expr) {
        reader.step(step, false);
    }
    let result = reader.single(expr);
    let last = match result.noun {
        Some(noun) if result.steps.is_empty() => format!("the result is {noun}"),
        _ => joined(&result.steps),
    };
    if reader.parts > MOST_PARTS {
        return vec!["This rule is too long to put into a few words. Read its source instead.".into()];
    }
    reader.said.iter().chain([&last]).map(|sentence| format!("{}.", capital(sentence))).collect()
}

pub fn spelt(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Label(label) => format!("“{}”", label.text),
        Outcome::Bool(on) => if *on { "yes" } else { "no" }.into(),
        other => other.to_string(),
    }
}

impl<'a> Reader<'_, 'a> {
    pub fn single(&mut self, expr: &'a Expr) -> Phrase {
        self.phrase(expr).totalled()
    }

    /// A short name for a value. One that takes steps is worked out first, under a letter.
    pub fn operand(&mut self, expr: &'a Expr) -> String {
        let phrase = self.single(expr);
        self.short(phrase)
    }

    /// Like [`Self::operand`], for a value that goes into arithmetic.
    pub fn term(&mut self, expr: &'a Expr) -> String {
        let phrase = self.single(expr);
        let needs_brackets = phrase.is_a_sum && phrase.noun.is_some();
        let noun = self.short(phrase);
        if needs_brackets { format!("({noun})") } else { noun }
    }

    pub fn short(&mut self, phrase: Phrase) -> String {
        phrase.noun.clone().unwrap_or_else(|| self.titled(phrase, None).noun.unwrap_or_default())
    }

    pub fn titled(&mut self, phrase: Phrase, name: Option<&str>) -> Phrase {
        let title = |copy: usize| match name {
            Some(name) if copy == 0 => format!("“{}”", name.replace('_', " ")),
            Some(name) => format!("“{} {}”", name.replace('_', " "), copy + 1),
            None => format!("“{}{}”", char::from(b'A' + (copy % 26) as u8), "′".repeat(copy / 26)),
        };
        let is_free = |title: &String| !self.titles.iter().any(|taken| taken.eq_ignore_ascii_case(title));
        let title = (0..).map(title).find(is_free).unwrap_or_default();
        self.titles.push(title.clone());
        let named = Phrase { is_pool: phrase.is_pool, sides: phrase.sides, ..Phrase::noun(&title) };
        self.said.push(format!("{}, and call that {title}", phrase.into_steps().join(", ")));
        named
    }

    pub fn apart(&mut self, say: impl FnOnce(&mut Self) -> Phrase) -> Aside {
        let outer = std::mem::take(&mut self.said);
        let phrase = say(self);
        Aside { before: std::mem::replace(&mut self.said, outer), phrase }
    }

    pub fn step(&mut self, step: &'a Step, is_read_once: bool) {
        match step {
            Step::Let(name, value) => {
                let fixed = self.constants.settled(value);
                let phrase = self.phrase(value);
                self.name(*name, fixed, phrase, is_read_once);
            }
            Step::Given(condition) if self.constants.fixed(condition).is_some() => {}
            Step::Given(condition) => {
                let claim = self.claim(condition);
                self.said.push(format!("roll those again until {claim}"));
            }
        }
    }

    pub fn name(&mut self, name: NameId, fixed: Option<Held>, phrase: Phrase, is_read_once: bool) {
        let is_a_title = phrase.steps.is_empty() && phrase.noun.as_ref().is_some_and(|noun| self.titles.contains(noun));
        let phrase = if fixed.is_some() || is_a_title || is_read_once {
            phrase
        } else {
            self.titled(phrase, Some(&self.mechanic.names[name].text))
        };
        self.constants.assume(name, fixed);
        self.names.insert(name, phrase);
    }

    /// A short name for some dice, which are not added up.
    pub fn pool(&mut self, expr: &'a Expr) -> String {
        let pool = self.phrase(expr);
        self.short(pool)
    }

    /// The title of a name that stands for each of several values in turn.
    pub fn title_for(&mut self, name: NameId) -> String {
        let title = format!("“{}”", self.mechanic.names[name].text.replace('_', " "));
        self.changing(name, title.clone());
        title
    }

    /// A name that changes from round to round, or from die to die.
    pub fn changing(&mut self, name: NameId, noun: String) {
        self.constants.assume(name, None);
        self.titles.push(noun.clone());
        self.names.insert(name, Phrase::noun(noun));
    }

    /// Goes through blocks, calls and the branches that the inputs settle, to the expression that gives the value.
    pub fn entered(&mut self, mut expr: &'a Expr) -> &'a Expr {
        while self.parts <= MOST_PARTS && self.constants.fixed(expr).is_none() {
            self.parts += 1;
            expr = match &expr.kind {
                Kind::Block(steps, value) => {
                    // The last name of a block needs no title if the block's value only passes it on.
                    for (at, step) in steps.iter().enumerate() {
                        let is_last = at + 1 == steps.len();
                        self.step(step, is_last && step.name().is_some_and(|name| is_passed_on(value, name)));
                    }
                    value
                }
                Kind::Call(def, arguments) => {
                    let def = &self.mechanic.defs[*def];
                    let pass = |argument| (self.constants.settled(argument), self.phrase(argument));
                    let passed: Vec<_> = arguments.iter().map(pass).collect();
                    for (name, (fixed, phrase)) in def.arguments.iter().zip(passed) {
                        self.name(*name, fixed, phrase, is_passed_on(&def.body, *name));
                    }
                    &def.body
                }
                _ => match self.constants.branch_taken(expr) {
                    Some(taken) => taken,
                    None => break,
                },
            };
        }
        expr
    }

    /// A condition as something that is so: "the total is 7 or more".
    pub fn claim(&mut self, expr: &'a Expr) -> String {
        let expr = self.entered(expr);
        match &expr.kind {
            _ if self.parts > MOST_PARTS => String::new(),
            Kind::Compare(sign, pair) => {
                let subject = self.operand(&pair[0]);
                let bound = self.operand(&pair[1]);
                format!("{subject} is {}", compared(*sign, &bound))
            }
            Kind::Not(inner) => format!("it is not so that {}", self.grouped(inner)),
            Kind::And(pair) | Kind::Or(pair) => {
                let is_like = |part: &Expr| std::mem::discriminant(&part.kind) == std::mem::discriminant(&expr.kind);
                let is_and = matches!(expr.kind, Kind::And(_));
                let mut claims = Vec::new();
                for part in pair.iter() {
                    match self.constants.fixed(part) {
                        Some(Outcome::Bool(holds)) if holds == is_and => {}
                        Some(_) if is_and => return "a condition that never holds is met".into(),
                        Some(_) => return "a condition that always holds is met".into(),
                        None => claims.push(if is_like(part) { self.claim(part) } else { self.grouped(part) }),
                    }
                }
                claims.join(if is_and { " and " } else { " or " })
            }
            _ => self.choice_to_stop(expr).unwrap_or_else(|| format!("{} is yes", self.operand(expr))),
        }
    }

    pub fn grouped(&mut self, expr: &'a Expr) -> String {
        let expr = self.entered(expr);
        let claim = self.claim(expr);
        if matches!(expr.kind, Kind::And(_) | Kind::Or(_) | Kind::Not(_)) { format!("({claim})") } else { claim }
    }

    pub fn pattern(&mut self, pattern: &'a Pattern) -> String {
        let tests = pattern.0.iter().map(|test| match test {
            Test::Anything => "anything else".into(),
            Test::Is(sign, bound) => compared(*sign, &self.operand(bound)),
            Test::Between(low, high) => format!("from {} to {}", self.operand(low), self.operand(high)),
        });
        listed(&tests.collect::<Vec<_>>(), "or")
    }
}

pub fn compared(sign: Comparison, bound: &str) -> String {
    match sign {
        Comparison::Equal => bound.into(),
        Comparison::Unequal => format!("not {bound}"),
        Comparison::Less => format!("less than {bound}"),
        Comparison::AtMost => format!("at most {bound}"),
        Comparison::Greater => format!("more than {bound}"),
        Comparison::AtLeast => format!("at least {bound}"),
    }
}
