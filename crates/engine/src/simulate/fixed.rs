//! The parts of a mechanic that are the same on every roll, for the read-back to fill in.

use super::Roller;
use super::held::{Held, fault};
use super::pattern::fits;
use lang::{Expr, Kind, Mistake, NameId, Outcome, Pattern, Span};
use sheet::Key;
use words::read_back::Constants;

impl<'a> Constants<'a> for Roller<'a> {
    type Value = Held;

    fn results(value: &Held) -> Option<&[Outcome]> {
        match value {
            Held::One(only) => Some(std::slice::from_ref(only)),
            Held::Pool(items) => Some(items),
            Held::Record(_) => None,
        }
    }

    /// A name that stands for a roll is given a fault, so whatever reads it is not fixed either.
    fn assume(&mut self, name: NameId, value: Option<Held>) {
        self.names.insert(name, value.map_or_else(|| fault(Span::default(), Mistake::NotConstant), Ok));
    }

    /// A statistic counts as a roll here, since the roller may only sample it.
    fn settled(&mut self, expr: &'a Expr) -> Option<Held> {
        if expr.rolls || self.has_a_statistic(expr) { None } else { self.run(expr).ok() }
    }

    fn fixed(&mut self, expr: &'a Expr) -> Option<Outcome> {
        self.settled(expr)?.single(expr.span).ok()
    }

    fn branch_taken(&mut self, expr: &'a Expr) -> Option<&'a Expr> {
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

    fn header_taken(&mut self, table: usize, key: &'a Expr, is_column: bool) -> Option<&'a str> {
        let table = self.question.settings[table].table()?;
        let key = self.fixed(key)?;
        let headers = if is_column { &table.columns } else { &table.rows };
        let key = if let Outcome::Label(label) = &key { Key::Label(&label.text) } else { Key::Number(key.number()?) };
        Some(&headers.texts[headers.find(&key)?])
    }

    fn faces_that_fit(&mut self, pattern: &'a Pattern, sides: i64) -> Option<Vec<i64>> {
        let tests = pattern.bounds().all(|bound| self.fixed(bound).is_some()).then(|| self.tests(pattern))?.ok()?;
        Some((1..=sides).filter(|face| fits(&tests, &(*face).into(), Span::default()).unwrap_or(false)).collect())
    }
}

impl<'a> Roller<'a> {
    pub(super) fn has_a_statistic(&mut self, expr: &'a Expr) -> bool {
        match &expr.kind {
            _ if self.meter.items(1).is_err() => true,
            Kind::Statistic(..) => true,
            Kind::Call(def, _) if self.has_a_statistic(&self.mechanic.defs[*def].body) => true,
            kind => kind.parts().into_iter().any(|part| self.has_a_statistic(part)),
        }
    }
}
