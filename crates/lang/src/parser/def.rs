//! `def`s, and their calls.
//!
//! Most are read once. One that takes a `def` as an argument, or is the library's, is a *template*: it is read anew at each
//! call, into a plain `def` of that call's own. So nothing after the parser knows of templates.

use super::cursor::Cursor;
use super::meaning::{Meaning, Reach};
use super::template::{Parameter, Template};
use super::{Parsed, Parser};
use crate::{Def, Expr, Fault, Kind, Origin, Span};
use dice::Limit;
use dice::limits::EXPANDED_PARTS;
use std::mem::replace;

/// The words that begin the statements of a module.
const LIBRARY_STATEMENTS: [&str; 5] = ["def", "param", "group", "row", "use"];

impl<'a> Parser<'a> {
    /// What follows the word `def`. The library's are not read until they are called.
    pub(super) fn def(&mut self) -> Parsed<()> {
        let template = self.head()?;
        let meaning = if template.is_the_librarys {
            let is_next = |steps: &usize| {
                self.tokens.ahead(*steps).starts_line && LIBRARY_STATEMENTS.contains(&self.tokens.spelling(*steps))
            };
            let length = self.tokens.steps_at_this_level().find(is_next);
            self.tokens.at = length.map_or(self.tokens.lexemes.len() - 1, |length| self.tokens.at + length);
            Meaning::Template(self.templates.len())
        } else if template.takes_a_def() {
            self.try_out(&template)?;
            Meaning::Template(self.templates.len())
        } else {
            Meaning::Def(self.body(&template, Vec::new())?)
        };
        self.scope.add(template.name, meaning);
        self.templates.extend(matches!(meaning, Meaning::Template(_)).then_some(template));
        Ok(())
    }

    fn head(&mut self) -> Parsed<Template<'a>> {
        let (name, _) = self.new_word()?;
        let parameters = self.in_brackets(|parser| {
            let is_a_def = parser.tokens.take("def");
            let (word, span) = parser.new_word()?;
            let takes = is_a_def.then(|| parser.in_brackets(|parser| Ok(parser.new_word()?.0))).transpose()?;
            Ok(Parameter { word, span, takes })
        })?;
        self.reject_repeats(&parameters.iter().map(|parameter| (parameter.word, parameter.span)).collect::<Vec<_>>())?;
        self.expect("=", "before the definition")?;
        let (body, reach) = (self.tokens.clone(), self.scope.reach);
        Ok(Template { name, parameters, body, reach, is_the_librarys: self.shown_at.is_some() })
    }

    /// Nothing, if no bracket comes next.
    fn in_brackets<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let opening = self.tokens.here();
        if self.tokens.take("(") { self.items(opening, ")", item) } else { Ok(Vec::new()) }
    }

    /// Reads the body that comes next, with these `def`s for the arguments that are such. Gives its place among the `def`s.
    fn body(&mut self, template: &Template<'a>, passed: Vec<usize>) -> Parsed<usize> {
        let outer = self.defining.replace(template.name);
        let mut passed = passed.into_iter();
        let def = self.scoped(|parser| {
            let mut arguments = Vec::new();
            for Parameter { word, takes, .. } in &template.parameters {
                match takes.as_ref().and_then(|_| passed.next()) {
                    Some(def) => parser.scope.add(*word, Meaning::Def(def)),
                    None => arguments.push(parser.declare(word, Origin::Argument)),
                }
            }
            Ok((arguments, parser.expression()?))
        });
        self.defining = outer;
        def.map(|(arguments, body)| self.add_def(template.name, arguments, body))
    }

    fn add_def(&mut self, name: &str, arguments: Vec<crate::NameId>, body: Expr) -> usize {
        let mut outer_names = self.mechanic.outer_names(&body);
        outer_names.retain(|name| !arguments.contains(name));
        let is_built_in = self.shown_at.is_some();
        self.mechanic.defs.push(Def { name: name.into(), arguments, body, outer_names, is_built_in });
        self.mechanic.defs.len() - 1
    }

    /// Reads a template's body for its faults and its end, with a stand-in for each `def` that it takes.
    fn try_out(&mut self, template: &Template<'a>) -> Parsed<()> {
        let known = self.mechanic.defs.len();
        let mut stand_ins = Vec::new();
        for Parameter { word, span, takes } in &template.parameters {
            let Some(takes) = takes else { continue };
            stand_ins.push(self.scoped(|parser| {
                let arguments = takes.iter().map(|word| parser.declare(word, Origin::Argument)).collect();
                let anything = Kind::Name(parser.declare(word, Origin::Argument));
                let body = parser.finish(anything, *span)?;
                Ok(parser.add_def(word, arguments, body))
            })?);
        }
        let read = self.body(template, stand_ins);
        self.mechanic.defs.truncate(known);
        read.map(drop)
    }

    /// A call of a template, whose name was at `span`.
    pub(super) fn call_template(&mut self, place: usize, span: Span, is_called: bool) -> Parsed<Kind> {
        let template = self.templates[place].clone();
        let (mut values, mut passed) = (Vec::new(), Vec::new());
        let mut parameters = template.parameters.iter();
        if is_called {
            self.in_brackets(|parser| {
                match parameters.next() {
                    Some(Parameter { word, takes: Some(takes), .. }) => {
                        let names = parser.lambda_names(takes.len()).ok_or_else(|| template.miscalled(span))?;
                        passed.push(parser.passed_def(word, &names)?);
                    }
                    _ => values.push(parser.expression()?),
                }
                Ok(())
            })?;
        }
        let call = self.tokens.since(span);
        if values.len() + passed.len() != template.parameters.len() {
            return Err(template.miscalled(call));
        } else if self.shown_at.is_none() {
            self.instances.clear();
        }
        let known = self.instances.iter().find(|(own, _)| *own == place && passed.is_empty()).map(|(_, def)| *def);
        let def = known.map_or_else(|| self.instance(&template, passed, call), Ok)?;
        self.instances.push((place, def));
        Ok(Kind::Call(def, values))
    }

    /// Takes `name =>` or `(a, b) =>`, for so many names. For none there is nothing to take.
    fn lambda_names(&mut self, count: usize) -> Option<Vec<&'a str>> {
        let word = |parser: &mut Self| Ok(parser.new_word()?.0);
        let names = match count {
            0 => return Some(Vec::new()),
            _ if self.tokens.is_at("(") => self.in_brackets(word).ok()?,
            _ => vec![word(self).ok()?],
        };
        (names.len() == count && self.tokens.take("=>")).then_some(names)
    }

    fn passed_def(&mut self, name: &str, words: &[&'a str]) -> Parsed<usize> {
        self.scoped(|parser| {
            let arguments = words.iter().map(|word| parser.declare(word, Origin::Argument)).collect();
            let body = parser.expression()?;
            Ok(parser.add_def(name, arguments, body))
        })
    }

    fn instance(&mut self, template: &Template<'a>, passed: Vec<usize>, call: Span) -> Parsed<usize> {
        if self.expressions as usize > 2 * EXPANDED_PARTS {
            return Err(Fault::limit(call, Limit::Expansion));
        }
        let outer = self.passed_on.len();
        let read = self.seen(Vec::new(), &passed.iter().map(|def| &self.mechanic.defs[*def].body).collect::<Vec<_>>());
        self.passed_on.extend(read);
        let shown_at = self.shown_at.or(template.is_the_librarys.then_some(call));
        let def =
            self.elsewhere(template.body.clone(), template.reach, shown_at, |parser| parser.body(template, passed));
        self.passed_on.truncate(outer);
        def
    }

    /// Reads other tokens, with other names in reach, and then comes back. The library's have a place to be `shown_at`.
    pub(super) fn elsewhere<T>(
        &mut self,
        tokens: Cursor<'a>,
        reach: Reach,
        shown_at: Option<Span>,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outer = (replace(&mut self.tokens, tokens), replace(&mut self.scope.reach, reach), self.before_dots.take());
        let was_shown_at = replace(&mut self.shown_at, shown_at);
        let labels = shown_at.map(|_| std::mem::take(&mut self.labels));
        let result = read(self);
        (self.tokens, self.scope.reach, self.before_dots) = outer;
        self.shown_at = was_shown_at;
        let (Some(span), Some(labels)) = (shown_at, labels) else { return result };
        let its_own = replace(&mut self.labels, labels).written;
        self.labels.written.extend(its_own.into_iter().map(|(label, _)| (label, Span::default())));
        result.map_err(|fault| Fault { span, fix: None, ..fault })
    }

    /// Reads one of the prelude's definitions for a call of it, and gives its place among the `def`s.
    pub(super) fn adopt(&mut self, definition: &'static str, call: Span) -> Parsed<usize> {
        self.elsewhere(Cursor::of(definition), Reach::default(), self.shown_at.or(Some(call)), |parser| {
            let template = parser.head()?;
            parser.body(&template, Vec::new())
        })
    }
}
