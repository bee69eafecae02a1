//! Inputs that choose among a table's headers, and so change with that table.

use super::{Input, InputKind, Range, Setting, TableSide};
use crate::Ends;
use dice::Number;
use sheet::{Header, Table};

impl InputKind {
    /// A choice among a table's column headers: of numbers if all are numbers, else of texts.
    pub fn columns(table: &Table) -> Self {
        let texts = &table.columns.texts;
        let numbers: Option<_> = texts.iter().map(|text| Number::parse_decimal(text).map(Setting::Number)).collect();
        Self::Choice(numbers.unwrap_or_else(|| texts.iter().map(|text| Setting::Text(text.as_str().into())).collect()))
    }
}

impl TableSide {
    /// A choice of its headers for a text, and for a number their range. `None` if no header is a number.
    pub(crate) fn kind_for(self, default: &Setting, table: &Table) -> Option<InputKind> {
        let headers = if self.is_rows { &table.rows } else { &table.columns };
        if default.text().is_some() {
            return Some(InputKind::Choice(
                headers.texts.iter().map(|text| Setting::Text(text.as_str().into())).collect(),
            ));
        }
        let values = || headers.meanings.iter().filter_map(Header::value);
        let ends = Some(Ends { least: values().min()?.clone(), most: values().max()?.clone() });
        let is_whole = values().all(Number::is_whole);
        Some(InputKind::Number(Range { ends, step: 1.into(), is_whole, is_percent: false }))
    }
}

impl Input {
    /// Takes the choices or the range that its table or its rows now have, and a starting value among them.
    pub fn follow(&mut self, settings: &[Setting]) {
        if let Some(rows) = self.among {
            return self.follow_rows(&settings[rows]);
        }
        let table = |at: usize| settings[at].table();
        let of_a_side = || self.side.and_then(|side| side.kind_for(&self.default, table(side.table)?));
        let Some(kind) = self.columns_of.and_then(table).map(InputKind::columns).or_else(of_a_side) else { return };
        self.default = match (&kind, &self.default) {
            (InputKind::Number(Range { ends: Some(Ends { least, most }), .. }), Setting::Number(number)) => {
                Setting::Number(number.clamp(least, most).clone())
            }
            (InputKind::Choice(options), old) => kind.read(&kind.typed(old)).unwrap_or_else(|_| options[0].clone()),
            (_, old) => old.clone(),
        };
        self.kind = kind;
    }
}
