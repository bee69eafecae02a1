//! The words for the functions that go through rows.

use super::phrase::Phrase;
use super::reader::Reader;
use lang::OverRows;

impl<'a> Reader<'_, 'a> {
    pub(super) fn over_rows(&mut self, over: &'a OverRows) -> Phrase {
        let Some(state) = &over.state else { return Phrase::pool(self.for_each_row(over)) };
        let start = self.operand(&state.start);
        let state = self.title_for(state.name);
        Phrase::step(format!("start {state} at {start}"))
            .then(format!("{}, and make that {state}", self.for_each_row(over)))
    }

    fn for_each_row(&mut self, over: &'a OverRows) -> String {
        let rows = self.pool(&over.rows);
        let row = self.title_for(over.row);
        let each = self.apart(|reader| reader.phrase(&over.value)).clause();
        let order = if over.is_shuffled { "in a random order" } else { "in turn" };
        format!("with {row} as each of {rows} {order}, {each}")
    }
}
