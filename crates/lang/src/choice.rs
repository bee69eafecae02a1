//! Choices and aims, as parts. They are held as [primitives](crate::Primitive).

use crate::{Expr, Kind, Loop, Mechanic, NameId, Primitive};

/// A `choose` or an `oppose`.
#[derive(Clone, Debug)]
pub struct Choice<'a> {
    /// It is a `choose`, and so wants the highest score.
    pub is_ours: bool,
    /// What there is to choose from.
    pub options: Options<'a>,
    /// The name for an option's value, and the score that is made of that.
    pub aim: Option<(NameId, &'a Expr)>,
    /// The names from outside that it reads, and the arguments of the `def` that it is in.
    pub seen: Vec<NameId>,
}

/// The options of a choice.
#[derive(Clone, Debug)]
pub enum Options<'a> {
    /// `{ "Keep" => x, "Again" => d6 }`.
    Named(Vec<(&'a str, &'a Expr)>),
    /// `n in items => value`.
    Each {
        /// The name for each item.
        item: NameId,
        /// A pool, a list or a use of [`Primitive::UpTo`].
        items: &'a Expr,
        /// What an item leads to.
        value: &'a Expr,
    },
}

/// What a loop is played for.
#[derive(Clone, Debug)]
pub struct Aim<'a> {
    /// It reads the fields of the last state.
    pub score: &'a Expr,
    /// The loop's fields, and the names from outside that its rounds read.
    pub seen: Vec<NameId>,
}

fn name(expr: &Expr) -> Option<NameId> {
    if let Kind::Name(name) = expr.kind { Some(name) } else { None }
}

fn names(list: &Expr) -> Vec<NameId> {
    list.kind.parts().into_iter().filter_map(name).collect()
}

impl Expr {
    /// Its parts, if it is a choice.
    pub fn choice(&self) -> Option<Choice<'_>> {
        let (side @ (Primitive::Choose | Primitive::Oppose), [options, seen, aim @ ..]) = self.primitive()? else {
            return None;
        };
        let options = match &options.kind {
            Kind::Each { pool, item, body } => Options::Each { item: *item, items: pool, value: body },
            list => Options::Named(list.parts().chunks(2).filter_map(named_option).collect()),
        };
        let aim = aim.first().and_then(name).zip(aim.last());
        Some(Choice { is_ours: side == Primitive::Choose, options, aim, seen: names(seen) })
    }
}

fn named_option<'a>(pair: &[&'a Expr]) -> Option<(&'a str, &'a Expr)> {
    if let Kind::Label(label) = &pair[0].kind { Some((label, pair[1])) } else { None }
}

impl<'a> Choice<'a> {
    /// What its options lead to.
    pub fn values(&self) -> Vec<&'a Expr> {
        match &self.options {
            Options::Named(options) => options.iter().map(|(_, value)| *value).collect(),
            Options::Each { value, .. } => vec![value],
        }
    }
}

impl Loop {
    /// Its `aim`, if it has one.
    pub fn aim(&self) -> Option<Aim<'_>> {
        let (Primitive::Aimed, [_, score, seen]) = self.next.primitive()? else { return None };
        Some(Aim { score, seen: names(seen) })
    }

    /// What is written after `next`.
    pub fn changes(&self) -> &Expr {
        if let Some((Primitive::Aimed, parts)) = self.next.primitive() { &parts[0] } else { &self.next }
    }
}

impl Mechanic {
    /// Every choice that an expression may meet, through `def`s and top-level steps too, in the order in which they end.
    pub fn choices_in<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        let is_a_choice = |expr: &Expr| matches!(expr.stands_for, Some(Primitive::Choose | Primitive::Oppose));
        if !self.defs.iter().any(|def| is_a_choice(&def.body)) {
            return Vec::new();
        }
        let mut waiting = vec![expr];
        waiting.extend(self.steps_for(expr).into_iter().map(|step| step.expr()));
        waiting.extend(self.reads(expr).defs.into_iter().map(|def| &self.defs[def].body));
        let mut found = Vec::new();
        while let Some(expr) = waiting.pop() {
            found.extend(expr.choice().map(|_| expr));
            waiting.extend(expr.kind.parts());
        }
        found.sort_by_key(|choice| choice.id);
        found
    }

    /// Whether its value is always that of a choice or a loop which has an `aim`.
    pub fn has_an_aim(&self, expr: &Expr) -> bool {
        match (&expr.kind, expr.choice(), self.values_of(expr)) {
            (Kind::Loop(rule), ..) => rule.aim().is_some(),
            (_, Some(choice), _) => choice.aim.is_some(),
            (.., values) => !values.is_empty() && values.into_iter().all(|value| self.has_an_aim(value)),
        }
    }
}
