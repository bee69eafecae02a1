//! `rows` statements, and `row`, which names a kind of row.

use super::input::{InputName, fitted};
use super::meaning::Meaning;
use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::lexer::Token;
use crate::{Fault, Field, Input, InputKind, Origin, Pointer, Schema};
use dice::limits::FIELDS;
use std::rc::Rc;

impl Parser<'_> {
    pub(super) fn is_at_rows(&self, word: &str) -> bool {
        let opening = if matches!(self.tokens.ahead(2).token, Token::Text(_)) { 3 } else { 2 };
        self.tokens.is_at_a_word_and_a_name(word) && ["{", "like", "within"].contains(&self.tokens.spelling(opening))
    }

    pub(super) fn kind_of_row(&mut self) -> Parsed<()> {
        self.tokens.advance();
        let (word, _) = self.new_word()?;
        let schema = self.fields()?;
        self.kinds_of_row.push((word, schema));
        Ok(())
    }

    /// Those of other rows, or some that are written here, or both.
    fn fields(&mut self) -> Parsed<Rc<Schema>> {
        match self.tokens.take("like").then(|| self.other_rows()).transpose()? {
            Some(other) if !self.tokens.is_at("{") => Ok(other),
            other => self.scoped(|parser| parser.schema(other.as_deref())).map(Rc::new),
        }
    }

    pub(super) fn rows(&mut self) -> Parsed<()> {
        self.tokens.advance();
        let name = self.input_name(None)?;
        let start = self.tokens.here();
        let outer = self.tokens.take("within").then(|| self.named_rows()).transpose()?;
        let span = self.tokens.since(start);
        let mut schema = self.fields()?;
        if let Some(outer) = outer {
            self.put_within(Rc::make_mut(&mut schema), name.word, outer, span)?;
        }
        self.expect("=", "before the rows")?;
        let Token::LongText(text) = *self.tokens.peek() else {
            return Err(self.unexpected(Wanted::Spelling("\"\"\"", "with a header and the rows on the lines below")));
        };
        let span = self.tokens.advance();
        let kind = InputKind::Rows(schema);
        let default = kind.read(text).map_err(|message| Fault::mistake(span, message))?;
        self.add_input(name.word, self.new_input(&name, kind, default, span))
    }

    fn other_rows(&mut self) -> Parsed<Rc<Schema>> {
        let missing = self.missing_module(self.tokens.spelling(0));
        let (name, span) = self.expect_word("the name of other rows")?;
        let kind = self.kinds_of_row.iter().rfind(|(own, _)| *own == name);
        match (self.mechanic.input(name).map(|input| &self.mechanic.inputs[input].kind), kind) {
            (Some(InputKind::Rows(schema)), _) | (_, Some((_, schema))) => Ok(schema.clone()),
            _ => Err(missing.unwrap_or_else(|| {
                Fault::mistake(span, format!("`like` needs `rows` or a `row` from above, and `{name}` is not that."))
            })),
        }
    }

    fn schema(&mut self, base: Option<&Schema>) -> Parsed<Schema> {
        let opening = self.tokens.advance();
        let mut rows = base.cloned().unwrap_or_else(|| {
            let row = self.declare("", Origin::Counter);
            Schema { fields: Vec::new(), row, lines: Vec::new(), add: None, ignored: Vec::new() }
        });
        for field in &rows.fields {
            self.scope.add(field.input.name.clone(), Meaning::Field(rows.row));
        }
        let mut heading = None;

        while !self.tokens.is_at("}") && *self.tokens.peek() != Token::End {
            let start = self.tokens.here();
            if self.tokens.take("param") {
                rows.fields.push(Field { heading: heading.clone(), ..self.field(&rows)? });
            } else if self.tokens.take("group") {
                heading = Some(self.expect_text("the heading")?);
            } else if self.tokens.take("add") {
                rows.add = Some(self.expect_text("the button's label")?);
            } else if self.tokens.take("ignore") {
                rows.ignored.extend(self.column_names()?);
            } else if self.tokens.take("line") {
                let span = self.tokens.here();
                self.expect_text("the line")?;
                rows.lines.push(self.note(span)?);
            } else if !self.tokens.take(";") {
                let message = "Rows are described by `param`, `group`, `line`, `add` and `ignore`, up to a `}`.";
                return Err(Fault::mistake(start, message));
            }
        }
        self.close(opening, "}")?;
        if rows.fields.is_empty() {
            let message = "A row needs a field, such as `param count = 1 in 0..20`.";
            return Err(Fault::mistake(self.tokens.since(opening), message));
        }
        Ok(rows)
    }

    /// `"Range"` or `["BS", "WS"]`.
    fn column_names(&mut self) -> Parsed<Vec<String>> {
        let name = |parser: &mut Self| parser.expect_text("the header of a column");
        let opening = self.tokens.here();
        if self.tokens.take("[") { self.items(opening, "]", name) } else { Ok(vec![name(self)?]) }
    }

    /// `like other = start`, for a field with the values of one above it.
    fn like_a_field(&mut self, name: &InputName, rows: &Schema) -> Parsed<Input> {
        let start = self.tokens.advance();
        let other = rows.fields.iter().find(|field| field.input.name == self.tokens.spelling(0));
        let Some(Field { input: other, .. }) = other.filter(|_| self.tokens.spelling(1) == "=") else {
            let message =
                "A field can be `like` only a field above it, and needs a starting value, as in `like count = 1`.";
            return Err(Fault::mistake(start, message));
        };
        self.tokens.advance();
        self.tokens.advance();
        let (default, span) = self.starting_value()?;
        let own = self.new_input(name, other.kind.clone(), fitted(&other.kind, &default, span)?, span);
        Ok(Input { manner: other.manner, pointer: other.pointer.clone(), ..own })
    }

    /// The field that follows those which `rows` has.
    fn field(&mut self, rows: &Schema) -> Parsed<Field> {
        let start = self.tokens.here();
        let name = self.input_name(Some(&rows.fields))?;
        let input = if self.tokens.is_at("like") { self.like_a_field(&name, rows)? } else { self.param(&name)? };
        let mut field = Field { input, heading: None, other_names: Vec::new() };
        if matches!(field.input.kind, InputKind::Choice(_)) && self.tokens.take("or") {
            let is_to_an_earlier_row = self.tokens.take("earlier");
            self.expect("row", "after the `or` of a field's choices")?;
            let words = self.expect_text("the words that go before the row's number")?.into();
            field.input.pointer = Some(Pointer { words, is_to_an_earlier_row });
        }
        loop {
            if self.take_clause("also") {
                field.other_names = self.column_names()?;
            } else if !self.take_input_clause(&mut field.input)? {
                break;
            }
        }
        self.scope.add(name.word, Meaning::Field(rows.row));
        let message = if name.word == Schema::PLACE {
            "Every row has a `place` already, which counts from 1. Give this field another name.".into()
        } else if matches!(field.input.kind, InputKind::List(_)) {
            "A field holds one value, and not a list.".into()
        } else if field.input.among.is_some() {
            "A field cannot choose a row. For rows that each belong to one, write `rows weapons within units`.".into()
        } else if rows.fields.len() >= FIELDS {
            format!("This passes the limit of {FIELDS} fields in a row.")
        } else {
            return Ok(field);
        };
        Err(Fault::mistake(self.tokens.since(start), message))
    }
}
