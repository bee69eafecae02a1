//! Results, and what their `for` runs over.

use super::meaning::Meaning;
use super::{Parsed, Parser};
use crate::edit::quoted;
use crate::lexer::is_die;
use crate::{Counter, Fault, Items, NameId, Origin, Piece, Show};
use dice::Limit;
use dice::limits::RESULTS;

impl<'a> Parser<'a> {
    pub(super) fn show(&mut self, is_announced: bool) -> Parsed<()> {
        let start = self.tokens.here();
        let show = self.scoped(|parser| {
            let counter = if is_announced { parser.declare_counter() } else { None };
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

    /// The variables of this statement's `for`, which are written after their uses. Several are the fields of one record.
    fn declare_counter(&mut self) -> Option<NameId> {
        let ends = |steps: usize| {
            self.tokens.spelling(steps) == ";" || (self.tokens.ahead(steps).starts_line && self.begins_statement(steps))
        };
        let statement = self.tokens.steps_at_this_level().take_while(|steps| !ends(*steps));
        let from_the_for = statement.skip_while(|steps| !self.brings_a_variable("for", *steps));
        let leads = from_the_for.enumerate().filter(|(nth, steps)| *nth == 0 || self.brings_a_variable(",", *steps));
        let words: Vec<&'a str> = leads.map(|(_, steps)| self.tokens.spelling(steps + 1)).collect();
        if words.len() < 2 {
            return words.first().map(|only| self.declare(only, Origin::Counter));
        }
        let all = self.declare("", Origin::Counter);
        words.into_iter().for_each(|word| self.scope.add(word, Meaning::Field(all)));
        Some(all)
    }

    fn brings_a_variable(&self, lead: &str, steps: usize) -> bool {
        self.tokens.spelling(steps) == lead && self.tokens.spelling(steps + 2) == "in"
    }

    fn for_items(&mut self, counter: NameId) -> Parsed<Items> {
        if !self.mechanic.names[counter].text.is_empty() {
            return self.items_of_one(Some(counter));
        }
        let (mut words, mut each) = (Vec::new(), Vec::new());
        while each.is_empty() || self.tokens.take(",") {
            words.push((self.tokens.spelling(0), self.tokens.here()));
            // Each after the first may run over something of those before it.
            each.push((self.tokens.spelling(0).into(), self.items_of_one(each.is_empty().then_some(counter))?));
        }
        self.reject_repeats(&words)?;
        Ok(Items::Several(each))
    }

    /// `name in items`. Those cannot read a name that is `unset` as yet.
    fn items_of_one(&mut self, unset: Option<NameId>) -> Parsed<Items> {
        let (word, _) = self.new_word()?;
        self.expect("in", "after the name")?;
        let first = self.up_to_dots(|parser| parser.constant("What a `for` runs over"))?;
        let last = if self.tokens.take("..") { Some(self.constant("The end of a `for`")?) } else { None };
        let reads_it = |part: &&crate::Expr| unset.is_some_and(|name| self.mechanic.reads(part).names.contains(&name));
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
