//! The parts of a mechanic that are the same on every roll, for the read-back to fill in. Each method
//! gives `None` for a part that is not.

use super::Roller;
use super::held::{Held, fault};
use super::pattern::fits;
use lang::{Expr, Kind, Mistake, NameId, Outcome, Pattern, Span};
use sheet::Key;

impl<'a> Roller<'a> {
    /// Gives a name its value. One that stands for a roll has none, so whatever reads it is not fixed either.
    pub fn assume(&mut self, name: NameId, value: Option<Held>) {
        self.names.insert(name, value.map_or_else(|| fault(Span::default(), Mistake::NotConstant), Ok));
    }

    /// An expression's value. A statistic counts as a roll here, since the roller may only sample it.
    pub fn settled(&mut self, expr: &'a Expr) -> Option<Held> {
        if expr.rolls || self.has_a_statistic(expr) { None } else { self.run(expr).ok() }
    }

    /// The same, with any pool added up.
    pub fn fixed(&mut self, expr: &'a Expr) -> Option<Outcome> {
        self.settled(expr)?.single(expr.span).ok()
    }

    /// The branch that an `if` or a `match` takes.
    pub fn branch_taken(&mut self, expr: &'a Expr) -> Option<&'a Expr> {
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

    /// The header of the row or column that a key finds.
    pub fn header_taken(&mut self, table: usize, key: &'a Expr, is_column: bool) -> Option<&'a str> {
        let table = self.question.settings[table].table()?;
        let key = self.fixed(key)?;
        let headers = if is_column { &table.columns } else { &table.rows };
        let key = if let Outcome::Label(label) = &key { Key::Label(&label.text) } else { Key::Number(key.number()?) };
        Some(&headers.texts[headers.find(&key)?])
    }

    /// The faces of a plain die that fit a pattern.
    pub fn faces_that_fit(&mut self, pattern: &'a Pattern, sides: i64) -> Option<Vec<i64>> {
        let tests = pattern.bounds().all(|bound| self.fixed(bound).is_some()).then(|| self.tests(pattern))?.ok()?;
        Some((1..=sides).filter(|face| fits(&tests, &(*face).into(), Span::default()).unwrap_or(false)).collect())
    }

    pub(super) fn has_a_statistic(&mut self, expr: &'a Expr) -> bool {
        match &expr.kind {
            _ if self.meter.items(1).is_err() => true,
            Kind::Statistic(..) => true,
            Kind::Call(def, _) if self.has_a_statistic(&self.mechanic.defs[*def].body) => true,
            kind => kind.parts().into_iter().any(|part| self.has_a_statistic(part)),
        }
    }
}
