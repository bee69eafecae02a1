//! Inputs that are rows: which of their fields apply, their lines, and their text.

use crate::form::labels;
use crate::open::OpenStudy;
use crate::results::MechanicAt;
use card::difference::RowLine;
use card::{FieldForm, RowsForm, RowsWithin};
use eval::Item;
use lang::{Expr, Field, InputKind, Kind, Manner, Outcome, Piece, Schema, Setting, Within};
use sheet::Grid;
use study::Key;

const LETTERS_IN_A_NUMBER: usize = 2;
const LETTERS_IN_A_NAME: usize = 9;
const LONGEST_IN_A_COLUMN: usize = 24;

fn reads_field(expr: &Expr, name: &str) -> bool {
    matches!(&expr.kind, Kind::Field(_, field) if **field == *name)
        || expr.kind.parts().iter().any(|part| reads_field(part, name))
}

fn is_in_a_line(rows: &Schema, field: &Field) -> bool {
    let figures = rows.lines.iter().flat_map(|line| &line.pieces).filter_map(Piece::figure);
    figures.chain(rows.lines.iter().flat_map(|line| &line.when)).any(|expr| reads_field(expr, &field.input.name))
}

impl OpenStudy<'_> {
    /// What the form needs for each input that is rows, beside its controls.
    pub fn rows_forms(&self) -> Vec<RowsForm> {
        let field = |field: &Field| {
            let mut input = field.input.clone();
            input.follow(&self.settings);
            let default = input.kind.typed(&input.default);
            let tick = if let Setting::Bool(is_on) = input.default { Some(is_on) } else { None };
            let letters = match &input.kind {
                InputKind::Choice(all) => all
                    .iter()
                    .map(|choice| input.kind.typed(choice).chars().count())
                    .max()
                    .unwrap_or(0)
                    .min(LONGEST_IN_A_COLUMN),
                InputKind::Text(_) if input.manner != Manner::Roll => LETTERS_IN_A_NAME,
                _ => LETTERS_IN_A_NUMBER,
            };
            FieldForm { letters, name: input.name, label: input.label, heading: field.heading.clone(), default, tick }
        };
        let form = |(at, rows): (usize, &Schema)| RowsForm {
            input: self.inputs.all[at].name.clone(),
            fields: rows.fields.iter().map(field).collect(),
            columns: rows.column_names(),
            lines: self.lines(at).into_iter().map(|line| line.text).collect(),
            within: rows.within().map(|Within { rows: outer, field }| RowsWithin {
                input: self.inputs.all[outer].name.clone(),
                field,
                owners: self.settings[at].rows().iter().map(|row| row[field].row()).collect(),
            }),
            choosers: self
                .mechanic()
                .inputs
                .iter()
                .filter(|own| own.among == Some(at))
                .map(|own| own.name.clone())
                .collect(),
            pointers: (0..rows.fields.len()).filter(|field| rows.fields[*field].input.pointer.is_some()).collect(),
            add: rows.add.clone().unwrap_or_else(|| "Add a row".into()),
        };
        self.mechanic().schemas().map(form).collect()
    }

    /// Why the setting with this key cannot be trusted, if it is rows whose columns have no header.
    pub fn lacks_a_header(&self, key: &Key) -> Option<String> {
        let rows = self.inputs.all[self.inputs.keyed(key)?].schema()?;
        rows.check_for_a_header(self.study.get(key)?).err()
    }

    pub(crate) fn schema(&self, rows: usize) -> &Schema {
        self.mechanic().inputs[rows].schema().expect("the input is rows")
    }

    /// The inputs that are the fields of these rows, row by row.
    pub(crate) fn cells_of(&self, rows: usize) -> impl Iterator<Item = usize> {
        let is_of_them = move |at: &usize| self.inputs.cells[*at].is_some_and(|cell| cell.rows == rows);
        (0..self.inputs.cells.len()).filter(is_of_them)
    }

    /// Each row in the rule's own spelling, and then whatever else in it is not the default.
    pub(crate) fn lines(&self, input: usize) -> Vec<RowLine> {
        let rows = self.schema(input);
        let job = self.job();
        let rule = MechanicAt { job: &job, settings: &self.settings };
        let cells: Vec<usize> = self.cells_of(input).collect();
        let records = rule.outcomes(input);
        let line = |(record, cells): (Outcome, &[usize])| {
            let first_field = self.spelt(cells[0], &self.settings[cells[0]]);
            if let Some(text) = self.faulty_line(rows, cells) {
                return RowLine { name: first_field, text };
            }
            let row = Item { name: rows.row, value: self.with_pointers_spelt(record, rows, cells) };
            let written = rule.line(&rows.lines, &row);
            let is_worth_saying = |(field, at): &(&Field, &usize)| {
                let is_unusual = rows.lines.is_empty() || self.settings[**at] != field.input.default;
                self.applies[**at] && is_unusual && field.input.among.is_none() && !is_in_a_line(rows, field)
            };
            let others = rows.fields.iter().zip(cells).filter(is_worth_saying);
            let others =
                others.map(|(field, at)| (&field.input, &self.settings[*at], self.spelt(*at, &self.settings[*at])));
            let name = match self.inputs.cells[cells[0]] {
                Some(cell) if rows.has_pointers() => self.inputs.row_name(input, cell.row).to_string(),
                _ if written.name.is_empty() => first_field,
                _ => written.name,
            };
            RowLine { name, text: labels::line(written.text, others) }
        };
        records.into_iter().zip(cells.chunks(rows.fields.len())).map(line).collect()
    }

    /// A row as its line reads it: a field that names another row has its words, as in `go to step 2`.
    fn with_pointers_spelt(&self, record: Outcome, rows: &Schema, cells: &[usize]) -> Outcome {
        let mut fields = record.fields().to_vec();
        // The row's place comes first.
        for ((_, value), (field, at)) in fields.iter_mut().skip(1).zip(rows.fields.iter().zip(cells)) {
            if field.input.pointer.is_some() {
                *value = Outcome::Label(self.mechanic().labels.get(&self.spelt(*at, &self.settings[*at])));
            }
        }
        Outcome::Record(fields)
    }

    /// A row that cannot be read goes by what was typed, since a starting value would pass for the user's.
    fn faulty_line(&self, rows: &Schema, cells: &[usize]) -> Option<String> {
        let typed =
            |at: usize| self.inputs.cells[at].and_then(|cell| self.faulty_cell(cell.rows, cell.row, cell.field));
        let said = |(place, (field, at)): (usize, (&Field, &usize))| {
            let text = typed(*at).or_else(|| (place == 0).then(|| self.spelt(*at, &self.settings[*at])))?;
            Some(format!("{}: {text}", field.input.label))
        };
        let is_faulty = cells.iter().any(|at| typed(*at).is_some());
        is_faulty.then(|| rows.fields.iter().zip(cells).enumerate().filter_map(said).collect::<Vec<_>>().join(" · "))
    }

    /// Rows as CSV. A field is left out where every row has its default.
    pub(crate) fn rows_as_typed(
        &self,
        input: usize,
        setting: &Setting,
        typed: impl Fn(usize, usize) -> Option<String>,
    ) -> String {
        let fields = &self.schema(input).fields;
        let mut grid = vec![fields.iter().map(|field| field.input.name.clone()).collect::<Vec<_>>()];
        for (row, values) in setting.rows().iter().enumerate() {
            let text = |(at, (field, value)): (usize, (&Field, &Setting))| {
                typed(row, at).unwrap_or_else(|| field.input.kind.typed(value))
            };
            grid.push(fields.iter().zip(&**values).enumerate().map(text).collect());
        }
        let is_default = |at: usize, text: &String| *text == fields[at].input.kind.typed(&fields[at].input.default);
        let columns = Grid { rows: grid }.transposed().rows.into_iter().enumerate();
        let kept = columns.filter(|(at, column)| *at == 0 || !column[1..].iter().all(|text| is_default(*at, text)));
        Grid { rows: kept.map(|(_, column)| column).collect() }.transposed().to_csv()
    }

    /// What was typed into a field of a row that cannot be read.
    pub(crate) fn faulty_cell(&self, rows: usize, row: usize, field: usize) -> Option<String> {
        let schema = self.schema(rows);
        let name = &self.inputs.all[rows].name;
        let key = Key::of_field(name, row, &schema.fields[field].input.name);
        self.input_faults.get(&key)?;
        self.study.get(&key).map(String::from).or_else(|| self.inputs.misspelt[self.inputs.keyed(&key)?].clone())
    }
}
