//! The parts of a mechanic that are the same on every roll, for the read-back to fill in.

use super::held::Held;
use super::run::fits;
use super::{Roller, fault};
use lang::{Expr, Kind, Mechanic, NameId, Pattern, Span};
use sheet::Key;
use study::Outcome;

impl<'a> Roller<'a> {
    pub(crate) fn subject(&self) -> (&'a Mechanic, &'a Expr) {
        (self.mechanic, self.question.expr)
    }

    /// A name that stands for a roll is given a fault, so whatever reads it is not fixed either.
    pub(crate) fn assume(&mut self, name: NameId, value: Option<Held>) {
        self.names.insert(name, value.map_or_else(|| fault(Span::default(), crate::NOT_CONSTANT), Ok));
    }

    /// A statistic counts as a roll here, since the roller may only sample it.
    pub(crate) fn settled(&mut self, expr: &'a Expr) -> Option<Held> {
        if expr.rolls || self.has_a_statistic(expr) { None } else { self.run(expr).ok() }
    }

    pub(crate) fn fixed(&mut self, expr: &'a Expr) -> Option<Outcome> {
        self.settled(expr)?.single(expr.span).ok()
    }

    pub(crate) fn branch_taken(&mut self, expr: &'a Expr) -> Option<&'a Expr> {
        let is_settled = match &expr.kind {
            Kind::If(parts) => self.fixed(&parts[0]).is_some(),
            Kind::Match(subject, arms) => [&**subject]
                .into_iter()
                .chain(arms.iter().flat_map(|(pattern, _)| pattern.bounds()))
                .all(|part| self.fixed(part).is_some()),
            _ => false,
        };
        is_settled.then(|| self.enter(expr, &mut |_, taken| Ok(taken)))??.ok()
    }

    pub(crate) fn header_taken(&mut self, table: usize, key: &'a Expr, is_column: bool) -> Option<&'a str> {
        let (table, key) = (self.question.settings[table].table()?, self.fixed(key)?);
        let headers = if is_column { &table.columns } else { &table.rows };
        let key = if let Outcome::Label(label) = &key { Key::Label(&label.text) } else { Key::Number(key.number()?) };
        Some(&headers.texts[headers.find(&key)?])
    }

    pub(crate) fn faces_that_fit(&mut self, pattern: &'a Pattern, sides: i64) -> Option<Vec<i64>> {
        let tests = pattern.bounds().all(|bound| self.fixed(bound).is_some()).then(|| self.tests(pattern))?.ok()?;
        Some((1..=sides).filter(|face| fits(&tests, &(*face).into(), Span::default()).unwrap_or(false)).collect())
    }

    fn has_a_statistic(&mut self, expr: &'a Expr) -> bool {
        match &expr.kind {
            _ if self.meter.items(1).is_err() => true,
            Kind::Statistic(..) => true,
            Kind::Call(def, _) if self.has_a_statistic(&self.mechanic.defs[*def].body) => true,
            kind => kind.parts().into_iter().any(|part| self.has_a_statistic(part)),
        }
    }
}
