//! The ways into an expression.

use crate::{Choice, Comparison, Die, Expr, Face, Kind, NameId, Offered, Options, Pattern, Step, Test};
use dice::Number;
use std::cmp::Ordering;

impl Comparison {
    /// Whether it holds of a left value that stands in this order to the right one.
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    /// Whether it makes sense only of values that have an order.
    pub fn needs_order(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }
}

impl Step {
    /// The name that it defines, if it is a `let`.
    pub fn name(&self) -> Option<NameId> {
        if let Self::Let(name, _) = self { Some(*name) } else { None }
    }

    /// The value, or the condition.
    pub fn expr(&self) -> &Expr {
        let (Self::Let(_, expr) | Self::Given(expr)) = self;
        expr
    }
}

impl Pattern {
    /// Every expression that its tests compare with.
    pub fn bounds(&self) -> impl Iterator<Item = &Expr> {
        let bounds = self.0.iter().flat_map(|test| match test {
            Test::Anything => [None, None],
            Test::Is(_, bound) => [Some(bound), None],
            Test::Between(low, high) => [Some(low), Some(high)],
        });
        bounds.flatten()
    }
}

impl Face {
    /// Its one or two expressions.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::One(face) => vec![face],
            Self::Run(first, second) | Self::Several(first, second) => vec![first, second],
        }
    }
}

impl Offered {
    /// Its one or two expressions.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Each(pool) => vec![pool],
            Self::UpTo { most, pool } => vec![most, pool],
        }
    }
}

impl Choice {
    /// The expressions directly inside it, in the order written.
    pub fn parts(&self) -> Vec<&Expr> {
        let offered = if let Options::Each { items, .. } = &self.options { items.parts() } else { Vec::new() };
        let options =
            self.conditions.iter().zip(self.values()).flat_map(|(condition, value)| condition.iter().chain([value]));
        offered.into_iter().chain(options).chain(self.aim.as_ref().map(|aim| &aim.score)).collect()
    }

    /// What its options lead to.
    pub fn values(&self) -> Vec<&Expr> {
        match &self.options {
            Options::Named(options) => options.iter().map(|(_, value)| value).collect(),
            Options::Each { value, .. } => vec![value],
        }
    }
}

impl Expr {
    /// These expressions and all that are inside them, from the last to the first.
    pub fn all_in(mut waiting: Vec<&Self>) -> impl Iterator<Item = &Self> {
        std::iter::from_fn(move || waiting.pop().inspect(|expr| expr.kind.visit_parts(&mut |part| waiting.push(part))))
    }

    /// The count and sides, if it is dice such as `3d6`.
    pub(crate) fn plain_dice(&self) -> Option<(&Number, &Number)> {
        let Kind::Dice { count: Some(count), die: Die::Sides(sides) } = &self.kind else { return None };
        count.literal().zip(sides.literal())
    }

    /// Its parts, if it is a choice.
    pub fn choice(&self) -> Option<&Choice> {
        if let Kind::Choice(choice) = &self.kind { Some(choice) } else { None }
    }

    /// The value and the condition of `x given c`.
    pub fn given(&self) -> Option<(&Self, &Self)> {
        if let Kind::Given(pair) = &self.kind { Some((&pair[0], &pair[1])) } else { None }
    }

    /// The number, if it is one written out.
    pub fn literal(&self) -> Option<&Number> {
        if let Kind::Number(number) = &self.kind { Some(number) } else { None }
    }
}

impl Kind {
    /// The expressions directly inside this one, in the order written.
    pub fn parts(&self) -> Vec<&Expr> {
        let mut parts = Vec::new();
        self.visit_parts(&mut |part| parts.push(part));
        parts
    }

    /// The same, with no list made of them.
    pub(crate) fn visit_parts<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match self {
            Self::Number(_) | Self::Bool(_) | Self::Label(_) | Self::Name(_) | Self::Input(_) => {}
            Self::Dice { count, die } => {
                count.as_deref().into_iter().for_each(&mut *visit);
                match die {
                    Die::Sides(sides) => visit(sides),
                    Die::Faces(faces) => faces.iter().flat_map(Face::parts).for_each(visit),
                    Die::Average | Die::TensAndUnits => {}
                }
            }
            Self::List(items) | Self::Call(_, items) | Self::Function(_, items) | Self::Cell(_, items) => {
                items.iter().for_each(visit);
            }
            Self::Record(fields) => fields.iter().for_each(|(_, value)| visit(value)),
            Self::Field(inner, _)
            | Self::Not(inner)
            | Self::Negate(inner)
            | Self::Row(_, inner)
            | Self::Statistic(_, inner) => visit(inner),
            Self::Block(steps, value) => {
                steps.iter().for_each(|step| visit(step.expr()));
                visit(value);
            }
            Self::If(parts) => parts.iter().for_each(visit),
            Self::Match(subject, arms) => {
                visit(subject);
                for (pattern, value) in arms {
                    pattern.bounds().for_each(&mut *visit);
                    visit(value);
                }
            }
            Self::And(pair)
            | Self::Or(pair)
            | Self::Arithmetic(_, pair)
            | Self::Compare(_, pair)
            | Self::Power(pair)
            | Self::Range(pair)
            | Self::Given(pair)
            | Self::RowAt(pair)
            | Self::ColumnFor(_, pair)
            | Self::Shift(_, pair) => pair.iter().for_each(visit),
            Self::OverRows(over) => {
                visit(&over.rows);
                over.state.iter().for_each(|state| visit(&state.start));
                visit(&over.value);
            }
            Self::Choice(choice) => choice.parts().into_iter().for_each(visit),
            Self::Sift { pool, pattern, depth, .. } => {
                visit(pool);
                pattern.bounds().for_each(&mut *visit);
                depth.as_deref().into_iter().for_each(visit);
            }
            Self::Each { pool, body, .. } => {
                visit(pool);
                visit(body);
            }
            Self::Loop(rule) => {
                rule.fields.iter().for_each(|(_, start)| visit(start));
                visit(&rule.until);
                rule.aim.iter().for_each(|aim| visit(&aim.score));
                visit(&rule.next);
                rule.limit.iter().for_each(visit);
            }
        }
    }

    /// The names that it defines for its own parts.
    pub fn defines(&self) -> Vec<NameId> {
        match self {
            Self::Block(steps, _) => steps.iter().filter_map(Step::name).collect(),
            Self::Each { item, .. } => vec![*item],
            Self::Loop(rule) => rule.fields.iter().map(|(name, _)| *name).collect(),
            Self::OverRows(over) => over.state.iter().map(|state| state.name).chain([over.row]).collect(),
            Self::Choice(choice) => {
                let item = if let Options::Each { item, .. } = choice.options { Some(item) } else { None };
                item.into_iter().chain(choice.aim.as_ref().map(|aim| aim.name)).collect()
            }
            _ => Vec::new(),
        }
    }
}
