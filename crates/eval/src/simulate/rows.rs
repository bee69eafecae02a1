//! The functions that go through rows.

use super::Roller;
use super::held::{Held, Ran, fault};
use super::roller::Frame;
use crate::throw::Thrown;
use lang::{Expr, Mistake, Outcome, OverRows, Schema, Span};

impl<'a> Roller<'a> {
    fn rows(&mut self, rows: &'a Expr) -> Ran<Vec<Outcome>> {
        let mut rows = self.items(rows)?;
        let place = |row: &Outcome| {
            row.fields().iter().find(|(name, _)| &**name == Schema::PLACE).map(|(_, place)| place.clone())
        };
        rows.sort_by(|a, b| place(a).cmp(&place(b)).then_with(|| a.cmp(b)));
        Ok(rows)
    }

    /// So many of a deck's cards, in the order in which they come.
    pub(super) fn drawn(&mut self, count: u64, mut deck: Vec<Outcome>, span: Span) -> Vec<Outcome> {
        let drawn: Vec<_> = (0..count).map(|_| deck.swap_remove(self.luck.pick(deck.len() as u64) as usize)).collect();
        let text = self.mechanic.text(span).to_string();
        self.show(|| Thrown::Dice(text, drawn.clone()));
        drawn
    }

    /// `items` gives the results that one row adds to a pool.
    pub(super) fn over_rows(
        &mut self,
        over: &'a OverRows,
        items: &mut dyn FnMut(&mut Self, &'a Expr) -> Ran<Vec<Outcome>>,
    ) -> Ran<Held> {
        let mut state =
            over.state.as_ref().map(|state| Ran::Ok((state.name, self.single(&state.start)?))).transpose()?;
        let mut pool = Vec::new();
        let mut rows = self.rows(&over.rows)?;
        if over.is_shuffled {
            rows = self.drawn(rows.len() as u64, rows, over.rows.span);
        }
        for (at, row) in rows.into_iter().enumerate() {
            self.names.insert(over.row, Ok(Held::One(row)));
            let turn = Frame::Row(over.value.id, at);
            match &mut state {
                None => pool.extend(self.within(turn, |roller| items(roller, &over.value))?),
                Some((name, so_far)) => {
                    self.names.insert(*name, Ok(Held::One(so_far.clone())));
                    *so_far = self.within(turn, |roller| roller.single(&over.value))?;
                }
            }
        }
        Ok(state.map_or(Held::Pool(pool), |(_, last)| Held::One(last)))
    }

    pub(super) fn row_at(&mut self, [rows, place]: &'a [Expr; 2], span: Span) -> Ran<Outcome> {
        let place = self.single(place)?;
        let row = (1..).zip(self.rows(rows)?).find(|(own, _)| Outcome::from(*own) == place);
        row.map_or_else(|| fault(span, Mistake::NoSuchRow((&place).into())), |(_, row)| Ok(row))
    }
}
