//! An expression in our language, as text. Numbers that are written out are folded, and nothing else is worked out.

use super::bounds::Bounds;
use std::collections::BTreeSet;

/// An `if` that is longer than this goes on several lines.
const SHORT_LINE: usize = 70;

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    If,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Minus,
    Power,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TermKind {
    Number,
    YesOrNo,
    /// One die written out, so that a count can go before it.
    Die,
    Pool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    pub text: String,
    /// It is not defined at the top level, so a `def` must be passed it.
    pub is_local: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub text: String,
    pub level: Level,
    pub kind: TermKind,
    pub bounds: Bounds,
    pub reads: BTreeSet<Name>,
}

impl From<i128> for Term {
    fn from(number: i128) -> Self {
        let level = if number < 0 { Level::Minus } else { Level::Whole };
        Self::new(number.to_string(), level, TermKind::Number, Bounds::reaching(number, number), &[])
    }
}

impl Term {
    /// `parts` are the terms that `text` was written from.
    pub fn new(text: String, level: Level, kind: TermKind, bounds: Bounds, parts: &[&Self]) -> Self {
        Self { text, level, kind, bounds, reads: parts.iter().flat_map(|part| part.reads.clone()).collect() }
    }

    pub fn named(name: &Name, kind: TermKind, bounds: Bounds) -> Self {
        let kind = if kind == TermKind::Die { TermKind::Number } else { kind };
        Self { text: name.text.clone(), level: Level::Whole, kind, bounds, reads: [name.clone()].into() }
    }

    pub fn call(function: &str, arguments: &[&Self], kind: TermKind, bounds: Bounds) -> Self {
        let texts: Vec<&str> = arguments.iter().map(|argument| argument.text.as_str()).collect();
        Self::new(format!("{function}({})", texts.join(", ")), Level::Whole, kind, bounds, arguments)
    }

    /// `[a, b]`. A pool among the items gives all of its results.
    pub fn pool(items: &[Self]) -> Self {
        let texts: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
        let add = |sum: Bounds, item: &Self| sum.joined(item.bounds, i128::saturating_add);
        let bounds = items.iter().fold(Bounds::within(0, 0), add);
        let parts: Vec<&Self> = items.iter().collect();
        Self::new(format!("[{}]", texts.join(", ")), Level::Whole, TermKind::Pool, bounds, &parts)
    }

    pub fn constant(&self) -> Option<i128> {
        self.text.parse().ok()
    }

    /// Whether it is a number or a name, and no more.
    pub fn is_bare(&self) -> bool {
        self.constant().is_some() || self.reads.iter().any(|name| name.text == self.text)
    }

    pub fn reads_a_local(&self) -> bool {
        self.reads.iter().any(|name| name.is_local)
    }

    /// Its text, in brackets if it is looser than `level`.
    pub fn at(&self, level: Level) -> String {
        if self.level < level { format!("({})", indented(&self.text)) } else { self.text.clone() }
    }

    /// As one number, for a place where a pool would be taken apart.
    pub fn single(&self) -> Self {
        match self.kind {
            TermKind::Pool => Self::call("sum", &[self], TermKind::Number, self.bounds),
            _ => self.numeric(),
        }
    }

    /// With 1 and 0 for yes and no.
    pub fn numeric(&self) -> Self {
        if self.kind == TermKind::YesOrNo { Self::either(self, &1.into(), &0.into()) } else { self.clone() }
    }

    /// As a condition, which anything but 0 meets. A constant stays a number.
    pub fn condition(&self) -> Self {
        if self.kind == TermKind::YesOrNo { self.clone() } else { self.compared("!=", &0.into()) }
    }

    pub fn compared(&self, sign: &str, other: &Self) -> Self {
        if let (Some(left), Some(right)) = (self.constant(), other.constant()) {
            return i128::from(holds(sign, left.cmp(&right))).into();
        }
        let text = format!("{} {sign} {}", self.at(Level::Sum), other.at(Level::Sum));
        Self::new(text, Level::Comparison, TermKind::YesOrNo, Bounds::YES_OR_NO, &[self, other])
    }

    /// The text of the comparison that holds when this does not, if this is one with no other inside it.
    fn opposite(&self) -> Option<String> {
        let pairs = [(" < ", " >= "), (" > ", " <= "), (" == ", " != ")];
        let both_ways = pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        let found: Vec<_> =
            both_ways.flat_map(|(sign, opposite)| self.text.matches(sign).map(move |_| (sign, opposite))).collect();
        let ([(sign, opposite)], Level::Comparison) = (found.as_slice(), self.level) else { return None };
        Some(self.text.replace(sign, opposite))
    }

    pub fn not(&self) -> Self {
        if self.kind != TermKind::YesOrNo {
            return self.compared("==", &0.into());
        }
        if let Some(text) = self.opposite() {
            return Self { text, ..self.clone() };
        }
        Self::new(format!("not {}", self.at(Level::Whole)), Level::Not, TermKind::YesOrNo, Bounds::YES_OR_NO, &[self])
    }

    pub fn and(&self, other: &Self) -> Self {
        self.connected("and", Level::And, 0, other)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.connected("or", Level::Or, 1, other)
    }

    /// `settles` is the value of one side that settles the whole.
    fn connected(&self, word: &str, level: Level, settles: i128, other: &Self) -> Self {
        let left = self.condition();
        let right = other.condition();
        match (left.constant(), right.constant()) {
            (Some(known), _) | (_, Some(known)) if known == settles => settles.into(),
            (Some(_), _) => right,
            (_, Some(_)) => left,
            _ => {
                let text = format!("{} {word} {}", left.at(level), right.at(level));
                Self::new(text, level, TermKind::YesOrNo, Bounds::YES_OR_NO, &[self, other])
            }
        }
    }

    pub fn negated(&self) -> Self {
        if let Some(number) = self.constant() {
            return number.saturating_neg().into();
        }
        Self::new(format!("-{}", self.at(Level::Whole)), Level::Minus, TermKind::Number, self.bounds.negated(), &[self])
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.joined("+", Level::Sum, other, i128::saturating_add)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.joined("-", Level::Sum, other, i128::saturating_sub)
    }

    pub fn times(&self, other: &Self) -> Self {
        self.joined("*", Level::Product, other, i128::saturating_mul)
    }

    pub fn joined(&self, sign: &str, level: Level, other: &Self, operation: fn(i128, i128) -> i128) -> Self {
        if let (Some(left), Some(right)) = (self.constant(), other.constant()) {
            return operation(left, right).into();
        }
        let tighter = if level == Level::Sum { Level::Product } else { Level::Minus };
        let text = format!("{} {sign} {}", self.at(level), other.at(tighter));
        Self::new(text, level, TermKind::Number, self.bounds.joined(other.bounds, operation), &[self, other])
    }

    pub fn total(terms: &[Self]) -> Self {
        match terms {
            [] => 0.into(),
            [first, rest @ ..] if rest.len() < 8 || terms.iter().all(|term| term.constant().is_some()) => {
                rest.iter().fold(first.clone(), |sum, term| sum.plus(term))
            }
            // A long run of `+` would pass the limit on nesting.
            _ => Self::pool(&terms.iter().map(Self::numeric).collect::<Vec<_>>()).single(),
        }
    }

    pub fn greater(&self, other: &Self) -> Self {
        self.chosen_by("max", other, i128::max)
    }

    pub fn lesser(&self, other: &Self) -> Self {
        self.chosen_by("min", other, i128::min)
    }

    fn chosen_by(&self, function: &str, other: &Self, choose: fn(i128, i128) -> i128) -> Self {
        if let (Some(left), Some(right)) = (self.constant(), other.constant()) {
            return choose(left, right).into();
        }
        Self::call(
            function,
            &[&self.numeric(), &other.numeric()],
            TermKind::Number,
            self.bounds.joined(other.bounds, choose),
        )
    }

    pub fn absolute(&self) -> Self {
        if let Some(number) = self.constant() {
            return number.saturating_abs().into();
        }
        Self::call("abs", &[self], TermKind::Number, Bounds::within(self.bounds.low.max(0), self.bounds.size()))
    }

    pub fn sign(&self) -> Self {
        Self::call("sign", &[self], TermKind::Number, Bounds::within(-1, 1))
    }

    /// `if condition then yes else no`.
    pub fn either(condition: &Self, yes: &Self, no: &Self) -> Self {
        let condition = condition.condition();
        if let Some(known) = condition.constant() {
            return if known == 0 { no.clone() } else { yes.clone() };
        } else if yes == no {
            return yes.clone();
        }
        let (kind, arms) = alike(&[yes.clone(), no.clone()]);
        let first = format!("if {} then {}", condition.at(Level::Or), arms[0].at(Level::Or));
        let gap = if first.len() + arms[1].text.len() > SHORT_LINE { '\n' } else { ' ' };
        let text = format!("{first}{gap}else {}", arms[1].text);
        Self::new(text, Level::If, kind, yes.bounds.or(no.bounds), &[&condition, yes, no])
    }

    /// `match subject { pattern => value, … }`, with at least one arm.
    pub fn matching(subject: &Self, patterns: &[String], values: &[Self]) -> Self {
        let (kind, values) = alike(values);
        let arms: Vec<String> =
            patterns.iter().zip(&values).map(|(pattern, value)| format!("{pattern} => {}", value.text)).collect();
        let mut inside = format!(" {} ", arms.join(", "));
        if inside.len() > SHORT_LINE && arms.len() > 1 {
            inside = indented(&format!("\n{}", arms.join(",\n"))) + "\n";
        }
        let bounds = values.iter().fold(values[0].bounds, |all, value| all.or(value.bounds));
        let parts: Vec<&Self> = values.iter().chain([subject]).collect();
        Self::new(format!("match {} {{{inside}}}", subject.at(Level::Or)), Level::If, kind, bounds, &parts)
    }

    /// `( let … given … value )`, without the names that nothing reads.
    pub fn block(lets: &[(Name, Self)], given: Option<&Self>, value: &Self) -> Self {
        let mut reads = value.reads.clone();
        let mut lines = vec![value.text.clone()];
        if let Some(given) = given {
            reads.extend(given.reads.clone());
            lines.push(format!("given {}", given.text));
        }
        for (name, named) in lets.iter().rev() {
            if reads.remove(name) {
                reads.extend(named.reads.clone());
                lines.push(format!("let {} = {}", name.text, indented(&named.text)));
            }
        }
        if lines.len() == 1 {
            return value.clone();
        }
        // At the start of a line, a minus sign would carry on the line above.
        if lines[0].starts_with('-') {
            lines[0] = format!("({})", lines[0]);
        }
        lines.reverse();
        let mut text = format!("({})", lines.join("; "));
        if text.len() > SHORT_LINE {
            text = indented(&format!("(\n{}", lines.join("\n"))) + "\n)";
        }
        let kind = if value.kind == TermKind::Die { TermKind::Number } else { value.kind };
        Self { text, level: Level::Whole, kind, bounds: value.bounds.loosened(), reads }
    }
}

/// Whether a comparison holds of two things that stand in this order.
pub fn holds(sign: &str, order: std::cmp::Ordering) -> bool {
    match sign {
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        ">=" => order.is_ge(),
        "==" => order.is_eq(),
        _ => order.is_ne(),
    }
}

pub fn indented(text: &str) -> String {
    text.replace('\n', "\n  ")
}

/// The branches of one choice, which are all yes-or-no or all numbers, and the kind of the whole.
fn alike(branches: &[Term]) -> (TermKind, Vec<Term>) {
    if branches.iter().all(|branch| branch.kind == TermKind::YesOrNo) {
        return (TermKind::YesOrNo, branches.to_vec());
    }
    let has_a_pool = branches.iter().any(|branch| branch.kind == TermKind::Pool);
    (if has_a_pool { TermKind::Pool } else { TermKind::Number }, branches.iter().map(Term::numeric).collect())
}

/// Their values, if all are numbers written out.
pub fn constants(terms: &[Term]) -> Option<Vec<i128>> {
    terms.iter().map(Term::constant).collect()
}
