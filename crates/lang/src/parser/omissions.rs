//! Statements with their quotes or signs left out or put in wrongly, and the text that mends each.

use super::{Parsed, Parser};
use crate::edit::quoted;
use crate::lexer::Token;
use crate::{Fault, Span};
use std::rc::Rc;

/// The words that begin an optional part of a statement.
const CLAUSES: [&str; 6] = ["for", "when", "unit", "kind", "help", "closed"];

impl Parser<'_> {
    /// How many tokens from here are on this line and in this statement, up to one that is spelt like any of `ends`.
    fn steps_up_to(&self, ends: &[&str]) -> usize {
        let is_within = |steps: &usize| {
            let spelling = self.spelling(*steps);
            !self.ahead(*steps).starts_line && spelling != ";" && !ends.contains(&spelling)
        };
        (0..).take_while(is_within).count()
    }

    /// The next tokens, if they are words with no quotes among them.
    fn bare_words(&self, count: usize) -> Option<Span> {
        let has_quotes = (0..count).any(|steps| matches!(self.ahead(steps).token, Token::Text(_) | Token::LongText(_)));
        (count > 0 && !has_quotes).then(|| self.here().to(self.ahead(count - 1).span))
    }

    fn in_quotes(&self, span: Span) -> Fault {
        Fault::rewrite(span, "Text goes in quotes.", quoted(self.text_at(span)))
    }

    /// `unit hits`, or `title My rule`.
    pub(super) fn missing_quotes(&self, wanted: &str) -> Fault {
        let ends: &[&str] = match self.text_at(self.lexemes[self.at.saturating_sub(1)].span) {
            "title" | "about" | "credit" | "answer" | "note" | "help" => &[],
            "scale" | "<" => &["<", ">", ",", "getting"],
            _ => &CLAUSES,
        };
        match self.bare_words(self.steps_up_to(ends)) {
            Some(span) => self.in_quotes(span),
            None => self.unexpected(&format!("{wanted} in quotes")),
        }
    }

    /// `show "Hits" count(…)`, `show "Hits": …` or `show Hits scored = …`.
    pub(super) fn reject_loose_name(&self) -> Parsed<()> {
        let name = self.here();
        if matches!(self.peek(), Token::Text(_)) && !self.ahead(1).starts_line {
            let reason = "An `=` follows a result's name.";
            let fixed = format!("{} =", self.text_at(name));
            let begins_a_value = match self.ahead(1).token {
                Token::Word(word) => !CLAUSES.contains(&word) && !["and", "or"].contains(&word),
                Token::Symbol(sign) => ["(", "[", "{"].contains(&sign),
                _ => true,
            };
            if [":", "=>", "->", ","].contains(&self.spelling(1)) {
                return Err(Fault::rewrite(name.to(self.ahead(1).span), reason, fixed));
            } else if begins_a_value {
                return Err(Fault::rewrite(name, reason, fixed));
            }
        }
        let count = self.steps_up_to(&["="]);
        let is_unknown = |word: &str| self.scope.find(word).is_none() && !super::KEYWORDS.contains(&word);
        let is_a_phrase = count > 1
            && self.spelling(count) == "="
            && !self.is_at_die()
            && (0..count)
                .all(|steps| matches!(self.ahead(steps).token, Token::Word(word) if steps > 0 || is_unknown(word)));
        match self.bare_words(count).filter(|_| is_a_phrase) {
            Some(span) => Err(self.in_quotes(span)),
            None => Ok(()),
        }
    }

    /// A scale whose first labels, from `start`, are followed by `>` or a comma.
    pub(super) fn reject_other_order(&self, start: Span, first: &[Rc<str>]) -> Parsed<()> {
        let sign = self.spelling(0);
        if sign != ">" && sign != "," {
            return Ok(());
        }
        let mut labels: Vec<String> = first.iter().map(|label| quoted(label)).collect();
        let mut steps = 0;
        while let (true, Token::Text(label)) = (self.spelling(steps) == sign, &self.ahead(steps + 1).token) {
            labels.push(quoted(label));
            steps += 2;
        }
        let reason = "A scale runs from lowest to highest, with `<` between its labels.";
        if steps == 0 || (sign == ">" && first.len() > 1) {
            return Err(Fault::mistake(self.here(), reason));
        } else if sign == ">" {
            labels.reverse();
        }
        Err(Fault::rewrite(start.to(self.ahead(steps - 1).span), reason, labels.join(" < ")))
    }

    /// `param need = 4+`, with the sign next. The fix moves the sign to wherever `need` is a whole pattern.
    /// There is none where another use might need the sign too.
    pub(super) fn reject_signed_target(&self, name: &str, value: Span) -> Parsed<()> {
        let sign = self.spelling(0);
        if !self.touches(0) || (sign != "+" && sign != "-") {
            return Ok(());
        }
        let mut span = value.to(self.here());
        let mut fixed = self.text_at(value).to_string();
        // For each open bracket, whether it is that of a function which takes a pattern.
        let mut brackets = Vec::new();
        // A use that is neither rewritten nor compared with might count one face, where it meant that face or more.
        let mut is_sure = true;
        for steps in 1..self.lexemes.len() - self.at {
            let [before, word, after] = [steps - 1, steps, steps + 1].map(|steps| self.spelling(steps));
            match word {
                "(" | "[" | "{" => brackets.push(["count", "keep", "reroll", "explode"].contains(&before)),
                ")" | "]" | "}" => drop(brackets.pop()),
                _ => {}
            }
            let is_a_pattern = (brackets.last() == Some(&true) && before == "," && [")", ","].contains(&after))
                || (after == "=>" && (["{", ","].contains(&before) || self.ahead(steps).starts_line));
            if word == name && is_a_pattern {
                let end = self.ahead(steps).span.end;
                fixed += &format!("{}{sign}", self.text_at(Span { start: span.end, end }));
                span.end = end;
            } else if word == name {
                let is_signed = after == sign && self.ends_pattern(steps + 2);
                is_sure &= is_signed || [">=", "<=", ">", "<"].contains(&before);
            }
        }
        let message =
            format!("An input is a plain number. The sign goes where it is used, as in `count(3d6, {name}{sign})`.");
        let fix = crate::Fix { span, text: fixed };
        let mut fault = Fault::mistake(value.to(self.here()), message);
        fault.fix = is_sure.then_some(fix);
        Err(fault)
    }
}
