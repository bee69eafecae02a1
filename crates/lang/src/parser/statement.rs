//! Statements: `let`, `given`, `def`, `scale` and results.

use super::meaning::Meaning;
use super::wanted::Wanted;
use super::{KEYWORDS, Parsed, Parser, STATEMENTS};
use crate::edit::quoted;
use crate::lexer::{Token, is_die};
use crate::{Counter, Def, Direction, Fault, Items, Origin, Piece, Scale, Show, Step};
use dice::Limit;
use dice::limits::RESULTS;

/// Working out what a fault may have meant can take a look at the whole text.
const MOST_FAULTS: usize = 100;

impl<'a> Parser<'a> {
    /// Reads all that it can, and gives the first fault.
    pub(super) fn statements(&mut self) -> Option<Fault> {
        let mut faults = Vec::new();
        while *self.tokens.peek() != Token::End && faults.len() < MOST_FAULTS {
            let start = self.tokens.at;
            if let Err(fault) = self.line() {
                faults.push(fault);
                self.recover(start);
            }
        }
        faults.into_iter().next()
    }

    fn line(&mut self) -> Parsed<()> {
        if self.tokens.take(";") {
            return Ok(());
        }
        self.statement()?;
        if self.tokens.is_on_same_line() && !self.tokens.is_at(";") {
            Err(self.unexpected(Wanted::EndOfLine))
        } else {
            Ok(())
        }
    }

    /// Goes on to the next word that begins a statement, after one that began at `start` and has a fault.
    fn recover(&mut self, start: usize) {
        self.defining = None;
        loop {
            let tokens = &self.tokens;
            let is_a_new_one = tokens.at > start
                && (!tokens.is_on_same_line() || tokens.lexemes[tokens.at - 1].token == Token::Symbol(";"));
            let has_its_word = self.begins_statement(0) || ["let", "set", "rows"].contains(&tokens.spelling(0));
            if (is_a_new_one && has_its_word) || *tokens.peek() == Token::End {
                return;
            }
            self.tokens.advance();
        }
    }

    /// Whether the token some steps ahead begins a statement that no bracket can hold.
    fn begins_statement(&self, steps: usize) -> bool {
        let next = self.tokens.ahead(steps + 1);
        let names_something = matches!(next.token, Token::Text(_))
            || matches!(next.token, Token::Word(word) if !KEYWORDS.contains(&word));
        let word = self.tokens.spelling(steps);
        let is_no_name = || {
            ["show", "param", "table"].contains(&word)
                && self.scope.find(word).is_none()
                && ![":", ",", ")", "=>"].contains(&self.tokens.spelling(steps + 1))
        };
        word == "def" || (STATEMENTS.contains(&word) && (names_something || is_no_name()) && !next.starts_line)
    }

    pub(super) fn is_at_new_statement(&self) -> bool {
        !self.tokens.is_on_same_line() && self.begins_statement(0)
    }

    fn statement(&mut self) -> Parsed<()> {
        if let Some(step) = self.step()? {
            self.mechanic.steps.push(step);
            return Ok(());
        }
        if let Some(preset) = self.tokens.take_preset() {
            self.mechanic.outline.presets.push(preset);
            return Ok(());
        }
        if self.is_at_rows() {
            return self.rows();
        } else if self.tokens.is_at("example")
            && matches!(self.tokens.ahead(1).token, Token::Text(_))
            && self.tokens.spelling(2) == "{"
        {
            return self.example();
        }
        if !self.begins_statement(0) || self.tokens.spelling(1) == "=" {
            self.reject_foreign_statement()?;
            return self.show(false);
        }
        let word = self.tokens.spelling(0);
        self.tokens.advance();
        match word {
            "def" => self.def(false),
            "show" => self.show(true),
            "scale" => self.scale(),
            "param" => self.param_statement(),
            "table" => self.table(),
            _ => self.page_statement(word),
        }
    }

    /// A `let` or a `given`, if one comes next.
    pub(super) fn step(&mut self) -> Parsed<Option<Step>> {
        if self.tokens.take("let") {
            let (word, _) = self.new_word()?;
            self.expect("=", "after the name")?;
            let value = self.expression()?;
            let name = self.declare(word, Origin::Let { is_roll: value.rolls || value.reads_a_roll });
            return Ok(Some(Step::Let(name, value)));
        }
        if !self.tokens.take("given") {
            return Ok(None);
        }
        let condition = self.expression()?;
        if !condition.reads_a_roll {
            let message = "This `given` reads no named roll, so it has nothing to roll again. Name the roll with `let` first, as in `let a = d6; given a > 1`.";
            return Err(Fault::mistake(condition.span, message));
        }
        Ok(Some(Step::Given(condition)))
    }

    pub(super) fn def(&mut self, is_built_in: bool) -> Parsed<()> {
        let (word, _) = self.new_word()?;
        self.defining = Some(word);
        let def = self.scoped(|parser| {
            let opening = parser.tokens.here();
            let words = if parser.tokens.take("(") { parser.items(opening, ")", Self::new_word)? } else { Vec::new() };
            parser.reject_repeats(&words)?;
            let arguments = words.iter().map(|(word, _)| parser.declare(word, Origin::Argument)).collect();
            parser.expect("=", "before the definition")?;
            Ok(Def { name: word.into(), arguments, body: parser.expression()?, is_built_in })
        })?;
        self.defining = None;
        self.scope.add(word, Meaning::Def(self.mechanic.defs.len()));
        self.mechanic.defs.push(def);
        Ok(())
    }

    fn scale(&mut self) -> Parsed<()> {
        let start = self.tokens.here();
        let mut scale = Vec::new();
        while scale.is_empty() || self.tokens.take("<") {
            let span = self.tokens.here();
            let label: std::rc::Rc<str> = self.expect_text("a label")?.into();
            self.labels.written.push((label.clone(), span));
            scale.push(label);
        }
        self.reject_other_order(start, &scale)?;
        self.labels.scale_spans.push(self.tokens.since(start));
        let direction = match self.take_clause("getting") {
            false => None,
            true if self.tokens.take("worse") => Some(Direction::Worse),
            true if self.tokens.take("better") => Some(Direction::Better),
            true => return Err(self.unexpected(Wanted::Spelling("worse", "or `better`"))),
        };
        self.mechanic.scales.push(Scale { labels: scale, direction }.into());
        Ok(())
    }

    fn show(&mut self, is_announced: bool) -> Parsed<()> {
        let start = self.tokens.here();
        let show = self.scoped(|parser| {
            let counter = if is_announced {
                parser.coming_counter().map(|word| parser.declare(word, Origin::Counter))
            } else {
                None
            };
            let name = if is_announced { parser.show_name()? } else { None };
            let value = parser.expression()?;
            parser.reject_loose_target(&value)?;
            let value = parser.narrowed(value)?;
            let written = parser.tokens.text_at(value.span).split_whitespace().collect::<Vec<_>>().join(" ");
            let pieces = match &name {
                Some(name) => parser.name_pieces(name, value.span)?,
                None => vec![Piece::Text(written.clone())],
            };
            let (is_named, name) = (name.is_some(), name.unwrap_or(written));
            let mut show = Show { is_named, name, pieces, value, counter: None, when: None, unit: None, kind: None };
            loop {
                show.value = parser.narrowed(show.value)?;
                if let Some(counter) = counter.filter(|_| show.counter.is_none() && parser.tokens.take("for")) {
                    show.counter = Some(Counter { name: counter, items: parser.for_items(counter)? });
                } else if parser.take_clause("when") {
                    show.when = Some(parser.constant("What follows `when`")?);
                } else if parser.take_clause("unit") {
                    show.unit = Some(parser.expect_text("a unit, such as hits")?);
                } else if parser.take_clause("kind") {
                    show.kind = Some(parser.constant("A result's kind")?);
                } else {
                    return Ok(show);
                }
            }
        })?;
        if self.mechanic.shows.len() == RESULTS {
            return Err(Fault::limit(self.tokens.since(start), Limit::Results));
        }
        self.mechanic.shows.push(show);
        Ok(())
    }

    fn show_name(&mut self) -> Parsed<Option<String>> {
        self.reject_loose_name()?;
        let is_compared = is_die(self.tokens.spelling(0))
            || (self.scope.find(self.tokens.spelling(0)).is_some()
                && self.tokens.ahead(3).starts_line
                && !is_die(self.tokens.spelling(2)));
        if self.tokens.spelling(1) != "=" || is_compared {
            return Ok(None);
        }
        let Some(name) = self.tokens.take_text() else {
            let fixed = quoted(self.tokens.text_at(self.tokens.here()));
            return Err(Fault::rewrite(self.tokens.here(), "A result's name goes in quotes.", fixed));
        };
        self.tokens.advance();
        Ok(Some(name))
    }

    /// The variable of this statement's `for`, which is written after its uses.
    fn coming_counter(&self) -> Option<&'a str> {
        let ends = |steps: usize| {
            self.tokens.spelling(steps) == ";" || (self.tokens.ahead(steps).starts_line && self.begins_statement(steps))
        };
        let mut statement = self.tokens.steps_at_this_level().take_while(|steps| !ends(*steps));
        let is_a_for = |steps: &usize| self.tokens.spelling(*steps) == "for" && self.tokens.spelling(steps + 2) == "in";
        statement.find(is_a_for).map(|steps| self.tokens.spelling(steps + 1))
    }

    fn for_items(&mut self, counter: crate::NameId) -> Parsed<Items> {
        let (word, _) = self.new_word()?;
        self.expect("in", "after the name")?;
        let first = self.up_to_dots(|parser| parser.constant("What a `for` runs over"))?;
        let last = if self.tokens.take("..") { Some(self.constant("The end of a `for`")?) } else { None };
        let reads_it = |part: &&crate::Expr| self.mechanic.reads(part).names.contains(&counter);
        if let Some(circular) = [&first].into_iter().chain(&last).find(reads_it) {
            let message = format!("This reads `{word}`, which the `for` itself sets. Give the `for` another name.");
            return Err(Fault::mistake(circular.span, message));
        }
        Ok(match last {
            Some(last) => Items::Range(first, last),
            None => Items::List(first),
        })
    }
}
