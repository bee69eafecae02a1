//! Names in expressions: values, tables, `def`s and built-in functions.

use super::meaning::Meaning;
use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::function::Form;
use crate::{Comparison, Expr, Fault, Kind, Origin, Setting, Sift, Signature, Span, functions};

impl Parser<'_> {
    pub(super) fn named(&mut self, word: &str) -> Parsed<Kind> {
        let meaning = self.scope.find(word);
        let function = functions().find(|function| function.name == word);
        if meaning.is_none() && function.is_none() {
            return Err(self.unknown_name(word));
        }
        let span = self.tokens.advance();
        let is_called = self.tokens.is_at("(") && self.tokens.is_on_same_line();
        if self.tokens.is_on_same_line() && self.is_at_die() {
            let fixed = format!("({word}){}", self.tokens.text_at(self.tokens.here()));
            return Err(Fault::rewrite(span.to(self.tokens.here()), "A named number of dice goes in brackets.", fixed));
        }
        let is_indexed = self.tokens.is_at("[") && self.tokens.touches(0);
        match (meaning, function) {
            (Some(Meaning::Def(def)), _) => self.call(def, span, is_called),
            (Some(Meaning::Template(template)), _) => self.call_template(template, span, is_called),
            (Some(Meaning::Table(table)), _) if !is_called => self.cell(table, span),
            // A value cannot be called, so `count(…)` still works after `let count = …`.
            (_, Some(function)) if is_called => self.built_in(&function, span),
            (Some(Meaning::Name(name)), _) if is_indexed => self.row_at(Kind::Name(name), span),
            (Some(Meaning::Name(name)), _) if !is_called => Ok(Kind::Name(name)),
            (Some(Meaning::Field(row)), _) if !is_called => {
                Ok(Kind::Field(self.finish(Kind::Name(row), span)?.into(), word.into()))
            }
            (Some(Meaning::Input(input)), _) if is_indexed && self.mechanic.inputs[input].kind.is_rows() => {
                self.row_at(Kind::Input(input), span)
            }
            (Some(Meaning::Input(input)), _) if !is_called => Ok(Kind::Input(input)),
            (Some(Meaning::Table(_)), _) => {
                Err(Fault::mistake(span, format!("A table is read with square brackets, as in `{word}[d6]`.")))
            }
            (None, Some(function)) => Err(misuse(&function, span)),
            _ => Err(Fault::mistake(
                span,
                format!("`{word}` is a value, so it takes no brackets. To multiply, write `{word} * (…)`."),
            )),
        }
    }

    fn call(&mut self, def: usize, span: Span, is_called: bool) -> Parsed<Kind> {
        let mut arguments = Vec::new();
        if is_called {
            let opening = self.tokens.advance();
            arguments = self.items(opening, ")", Self::expression)?;
        }
        let name = &self.mechanic.defs[def].name;
        let wanted = &self.mechanic.defs[def].arguments;
        if wanted.len() == arguments.len() {
            return Ok(Kind::Call(def, arguments));
        }
        let names: Vec<_> = wanted.iter().map(|name| &*self.mechanic.names[*name].text).collect();
        let given = arguments.len();
        let message = match names.len() {
            0 => format!("`{name}` takes nothing in brackets."),
            count => format!("`{name}` takes {count} in its brackets, not {given}: `{name}({})`.", names.join(", ")),
        };
        Err(Fault::mistake(self.tokens.since(span), message))
    }

    fn cell(&mut self, table: usize, span: Span) -> Parsed<Kind> {
        let opening = self.tokens.here();
        let keys = if self.tokens.take("[") { self.items(opening, "]", Self::expression)? } else { Vec::new() };
        let input = &self.mechanic.inputs[table];
        let columns = if let Setting::Table(table) = &input.default { table.columns.texts.len() } else { 0 };
        if keys.len() == 2 || (keys.len(), columns) == (1, 1) {
            return Ok(Kind::Cell(table, keys));
        }
        let name = &input.name;
        let message = match columns {
            1 => format!("Say which row of the table to read: `{name}[row]`."),
            _ => format!("This table has {columns} columns, so give a row and a column: `{name}[row, column]`."),
        };
        Err(Fault::mistake(self.tokens.since(span), message))
    }

    fn built_in(&mut self, function: &Signature, span: Span) -> Parsed<Kind> {
        let opening = self.tokens.advance();
        let kind = match function.form {
            Form::Plain(name, fewest, most) => {
                self.mechanic.counts_rounds |= name == crate::Function::Rounds;
                return Ok(Kind::Function(name, self.arguments(function, span, opening, fewest..=most)?));
            }
            Form::ColumnFor => {
                let table = self.table_argument(function, span)?;
                let pair = self.arguments(function, span, opening, 2..=2)?.try_into().expect("there are two");
                return Ok(Kind::ColumnFor(table, pair));
            }
            Form::Prelude(definition) => {
                let arguments = self.items(opening, ")", Self::expression)?;
                let call = self.tokens.since(span);
                let def = self.adopt(definition, call)?;
                if arguments.len() != self.mechanic.defs[def].arguments.len() {
                    return Err(misuse(function, call));
                }
                return Ok(Kind::Call(def, arguments));
            }
            Form::Statistic(statistic) => Kind::Statistic(statistic, Box::new(self.measured()?)),
            Form::Rows(over) => self.over_rows(over, function, span)?,
            Form::Shuffled => return Err(misuse(function, span)),
            Form::Sift(how) => self.sift(how, function, span)?,
            Form::Each => self.each(function, span)?,
            Form::Row => Kind::Row(self.table_argument(function, span)?, Box::new(self.expression()?)),
            Form::Shift => {
                let table = self.table_argument(function, span)?;
                let column = self.expression()?;
                self.comma(function, span)?;
                Kind::Shift(table, Box::new([column, self.expression()?]))
            }
        };
        if self.tokens.take(",") && !self.tokens.is_at(")") {
            return Err(misuse(function, self.tokens.since(span)));
        }
        self.close(opening, ")")?;
        Ok(kind)
    }

    fn arguments(
        &mut self,
        function: &Signature,
        span: Span,
        opening: Span,
        counts: std::ops::RangeInclusive<usize>,
    ) -> Parsed<Vec<Expr>> {
        let arguments = self.items(opening, ")", Self::expression)?;
        if counts.contains(&arguments.len()) { Ok(arguments) } else { Err(misuse(function, self.tokens.since(span))) }
    }

    pub(super) fn comma(&mut self, function: &Signature, span: Span) -> Parsed<()> {
        match self.tokens.take(",") {
            true => Ok(()),
            false if self.tokens.is_at(")") => Err(misuse(function, span.to(self.tokens.here()))),
            false => Err(self.unexpected(Wanted::Described("a comma"))),
        }
    }

    fn table_argument(&mut self, function: &Signature, span: Span) -> Parsed<usize> {
        let Some(Meaning::Table(table)) = self.scope.find(self.tokens.spelling(0)) else {
            return Err(misuse(function, span.to(self.tokens.here())));
        };
        self.tokens.advance();
        self.comma(function, span)?;
        Ok(table)
    }

    fn sift(&mut self, how: Sift, function: &Signature, span: Span) -> Parsed<Kind> {
        let pool = self.expression()?;
        if let (Kind::Compare(sign, pair), true) = (&pool.kind, self.tokens.is_at(")")) {
            let bound = self.tokens.text_at(pair[1].span);
            let pattern = match sign {
                Comparison::AtLeast => format!("{bound}+"),
                Comparison::AtMost => format!("{bound}-"),
                Comparison::Equal => bound.to_string(),
                _ => self.tokens.source[pair[0].span.end as usize..pair[1].span.end as usize].trim().to_string(),
            };
            let fixed = format!("{}({}, {pattern})", function.name, self.tokens.text_at(pair[0].span));
            return Err(Fault::rewrite(span.to(self.tokens.here()), "That compares the total, not each die.", fixed));
        }
        self.comma(function, span)?;
        let pattern = self.pattern()?;
        let may_have_more = matches!(how, Sift::Explode | Sift::Reroll) && self.tokens.spelling(1) != ")";
        let depth = if may_have_more && self.tokens.take(",") { Some(Box::new(self.expression()?)) } else { None };
        Ok(Kind::Sift { how, pool: Box::new(pool), pattern, depth })
    }

    fn each(&mut self, function: &Signature, span: Span) -> Parsed<Kind> {
        let pool = Box::new(self.expression()?);
        self.comma(function, span)?;
        if self.tokens.spelling(1) != "=>" {
            return Err(misuse(function, span.to(self.tokens.here())));
        }
        let (word, _) = self.new_word()?;
        self.tokens.advance();
        self.scoped(|parser| {
            Ok(Kind::Each { pool, item: parser.declare(word, Origin::Changing), body: Box::new(parser.expression()?) })
        })
    }
}

pub(super) fn misuse(function: &Signature, span: Span) -> Fault {
    let message = format!("`{}` gives {}. It is written like `{}`.", function.name, function.gives, function.example);
    Fault::mistake(span, message)
}
