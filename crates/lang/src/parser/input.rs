//! `param` and `table` statements.

use super::meaning::Meaning;
use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Fault, Field, Input, InputKind, Manner, Setting, Span, TableSide, WrittenTable};
use sheet::{Grid, Header, Key, Table};

/// What an input is called in the text, and on the form.
pub(super) struct InputName<'a> {
    pub word: &'a str,
    label: Option<String>,
}

/// A starting value as its input would read it.
pub(super) fn fitted(kind: &InputKind, default: &Setting, span: Span) -> Parsed<Setting> {
    match (kind.read(&kind.typed(default)), kind) {
        (Err(message), _) => Err(Fault::mistake(span, format!("The starting value does not fit. {message}"))),
        (Ok(read), InputKind::List(_)) if read != *default => {
            Err(Fault::mistake(span, "A list holds only numbers or only short texts, with no semicolons in them."))
        }
        (Ok(read), _) if std::mem::discriminant(&read) != std::mem::discriminant(default) => Ok(read),
        _ => Ok(default.clone()),
    }
}

impl<'a> Parser<'a> {
    pub(super) fn param_statement(&mut self) -> Parsed<()> {
        let name = self.input_name(None)?;
        let input = if self.tokens.take("like") { self.twin(&name)? } else { self.param(&name)? };
        self.add_input(name.word, input)
    }

    /// From the `=` up to any `help` or `when`.
    pub(super) fn param(&mut self, name: &InputName) -> Parsed<Input> {
        self.expect("=", "before the starting value")?;
        let labels_before = self.labels.written.len();
        let (default, span) = self.starting_value()?;
        self.reject_signed_target(name.word, span)?;
        if let Some(rows) = self.among_clause()? {
            self.labels.written.truncate(labels_before);
            let kind = InputKind::among(&self.mechanic.inputs[rows].default);
            let default = fitted(&kind, &default, span)?;
            return Ok(Input { among: Some(rows), ..self.new_input(name, kind, default, span) });
        }
        if let Some(side) = self.side_clause()? {
            let Some(kind) = side.kind_for(&default, self.written_table(side.table)) else {
                let message = "This needs a table with numbers for those headers.";
                return Err(Fault::mistake(self.tokens.since(span), message));
            };
            let default = fitted(&kind, &default, span)?;
            return Ok(Input { side: Some(side), ..self.new_input(name, kind, default, span) });
        }
        let columns_of = self.columns_clause();
        let mut kind = match (columns_of, &default) {
            (Some(table), _) => InputKind::columns(self.written_table(table)),
            (None, Setting::List(items)) => InputKind::List(Box::new(self.kind_for(items, span)?)),
            (None, single) => self.kind_for(std::slice::from_ref(single), span)?,
        };
        let manner = self.manner(&mut kind)?;
        let mut input = Input { manner, columns_of, ..self.new_input(name, kind, default, span) };
        input.default = match &input.default {
            Setting::Text(text) if manner == Manner::Roll => {
                input.read(text).map_err(|fault| Fault::mistake(span, fault))?
            }
            default => fitted(&input.kind, default, span)?,
        };
        if let InputKind::Choice(columns) = &input.kind {
            // The choices keep their own order, whichever is the first to be chosen.
            self.labels.written.truncate(labels_before);
            self.labels.written.extend(columns.iter().filter_map(|column| Some((column.text()?.clone(), span))));
        }
        Ok(input)
    }

    fn written_table(&self, input: usize) -> &Table {
        self.mechanic.inputs[input].default.table().expect("its clause named a table")
    }

    /// What follows `like`: another input, and perhaps a starting value of its own.
    fn twin(&mut self, name: &InputName) -> Parsed<Input> {
        let (word, span) = self.expect_word("the name of an input")?;
        let is_plain = |other: &usize| {
            let other = &self.mechanic.inputs[*other];
            other.columns_of.or(other.among).is_none()
                && !matches!(other.kind, InputKind::Table { .. } | InputKind::Rows(_))
        };
        let Some(like) = self.mechanic.input(word).filter(is_plain) else {
            let message = format!(
                "`like` needs a `param` from above that is not a table's column or a row, and `{word}` is not one."
            );
            return Err(Fault::mistake(span, message));
        };
        let other = self.mechanic.inputs[like].clone();
        let follows = !self.tokens.take("=");
        let (default, default_span) =
            if follows { (other.default.clone(), Span { start: span.end, ..span }) } else { self.starting_value()? };
        Ok(Input {
            name: name.word.into(),
            label: name.label.clone().unwrap_or(other.label),
            default: fitted(&other.kind, &default, default_span)?,
            default_span: Some(default_span),
            when: None,
            group: self.mechanic.groups.len().checked_sub(1),
            like: Some(like),
            follows,
            ..other
        })
    }

    /// `in t`, for a table `t`.
    fn columns_clause(&mut self) -> Option<usize> {
        let Token::Word(name) = self.tokens.ahead(1).token else { return None };
        let table = self.mechanic.input(name).filter(|input| self.mechanic.inputs[*input].default.table().is_some())?;
        self.take_clause("in").then(|| self.tokens.advance()).map(|_| table)
    }

    /// `in t.rows` or `in t.columns`.
    fn side_clause(&mut self) -> Parsed<Option<TableSide>> {
        let Some(table) = (self.tokens.spelling(2) == ".").then(|| self.columns_clause()).flatten() else {
            return Ok(None);
        };
        self.tokens.advance();
        let is_rows = self.tokens.take("rows");
        if !is_rows && !self.tokens.take("columns") {
            return Err(self.unexpected(Wanted::Spelling("rows", "or `columns`")));
        }
        Ok(Some(TableSide { table, is_rows }))
    }

    pub(super) fn table(&mut self) -> Parsed<()> {
        let name = self.input_name(None)?;
        let stepped = self.tokens.take("stepped");
        self.expect("=", "before the table")?;
        let Token::LongText(text) = *self.tokens.peek() else {
            return Err(self.unexpected(Wanted::Spelling("\"\"\"", "with the table's rows on the lines below")));
        };
        let span = self.tokens.advance();
        self.mechanic.outline.tables.push(WrittenTable { name: name.word.into(), span, csv: text.into() });
        let (grid, starts) = Grid::read_with_starts(text);
        let table = Table::new(grid, stepped).map_err(|fault| {
            let offset = span.start as usize + self.tokens.text_at(span).find(text).unwrap_or(0);
            let row = |start: &usize| {
                Span::new(offset + start, offset + start + text[*start..].lines().next().map_or(0, str::len))
            };
            Fault::mistake(starts.get(fault.row).map_or(span, row), fault.message)
        })?;
        let cell_labels = table.places().filter_map(|(row, column)| {
            if let Key::Label(label) = table.value(row, column) { Some(label) } else { None }
        });
        let headers = table.rows.meanings.iter().chain(&table.columns.meanings);
        let header_labels =
            headers.filter_map(|header| if let Header::Label(label) = header { Some(label.as_str()) } else { None });
        self.labels.written.extend(cell_labels.chain(header_labels).map(|label| (label.into(), span)));
        let input = self.new_input(&name, InputKind::Table { stepped }, Setting::Table(table.into()), span);
        self.add_input(name.word, input)
    }

    /// The name of a new input, or of a field that follows these `fields`.
    pub(super) fn input_name(&mut self, fields: Option<&[Field]>) -> Parsed<InputName<'a>> {
        let (word, span) = self.new_word()?;
        let is_taken = match fields {
            Some(fields) => fields.iter().any(|field| field.input.name == word),
            None => self.mechanic.input(word).is_some(),
        };
        if is_taken {
            let message = format!("There is already an input named `{word}`. Give this one another name.");
            return Err(Fault::mistake(span, message));
        }
        Ok(InputName { word, label: self.tokens.take_text() })
    }

    pub(super) fn new_input(&self, name: &InputName, kind: InputKind, default: Setting, default_span: Span) -> Input {
        Input {
            name: name.word.into(),
            label: name.label.clone().unwrap_or_else(|| name.word.replace('_', " ")),
            kind,
            manner: Manner::Plain,
            default,
            default_span: Some(default_span),
            help: None,
            called: Vec::new(),
            when: None,
            group: self.mechanic.groups.len().checked_sub(1),
            columns_of: None,
            side: None,
            among: None,
            pointer: None,
            like: None,
            follows: false,
        }
    }

    /// Takes a `help`, a `called` or a `when`, if one comes next.
    pub(super) fn take_input_clause(&mut self, input: &mut Input) -> Parsed<bool> {
        if self.take_clause("help") {
            input.help = Some(self.expect_text("the help text")?);
        } else if self.tokens.ahead(1).token == Token::Symbol("[") && self.take_clause("called") {
            input.called = self.names_of_values(&input.kind)?;
        } else if self.take_clause("when") {
            input.when = Some(self.constant("What follows `when`")?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn names_of_values(&mut self, kind: &InputKind) -> Parsed<Vec<String>> {
        let opening = self.tokens.here();
        self.tokens.advance();
        let names =
            self.items(opening, "]", |parser| parser.expect_text("what a what-if with this value is called"))?;
        let message = match kind {
            InputKind::Choice(all) if all.len() != names.len() => {
                format!("`called` needs a name for each of the {} choices.", all.len())
            }
            InputKind::Tick if names.len() != 2 => "`called` needs two names here: for no, and for yes.".into(),
            InputKind::Choice(_) | InputKind::Tick => return Ok(names),
            _ => "`called` names the values of a choice or a tick box.".into(),
        };
        Err(Fault::mistake(self.tokens.since(opening), message))
    }

    /// Reads the rest of an input's statement, and gives its name a meaning.
    pub(super) fn add_input(&mut self, word: &'a str, mut input: Input) -> Parsed<()> {
        while self.take_input_clause(&mut input)? {}
        let at = self.mechanic.inputs.len();
        self.scope.add(word, if input.default.table().is_some() { Meaning::Table(at) } else { Meaning::Input(at) });
        self.mechanic.inputs.push(input);
        Ok(())
    }
}
