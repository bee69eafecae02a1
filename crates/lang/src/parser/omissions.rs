//! Statements with their quotes or signs left out or put in wrongly, and the text that mends each.

use super::wanted::Wanted;
use super::{Parsed, Parser};
use crate::edit::quoted;
use crate::lexer::Token;
use crate::{Expr, Fault, Span};
use std::rc::Rc;

/// The words that begin an optional part of a statement.
const CLAUSES: [&str; 6] = ["for", "when", "unit", "kind", "help", "closed"];

impl Parser<'_> {
    /// How many tokens from here are on this line and in this statement, up to one that is spelt like any of `ends`.
    fn steps_up_to(&self, ends: &[&str]) -> usize {
        let is_within = |steps: &usize| {
            let spelling = self.tokens.spelling(*steps);
            !self.tokens.ahead(*steps).starts_line && spelling != ";" && !ends.contains(&spelling)
        };
        (0..).take_while(is_within).count()
    }

    /// The next tokens, if they are words with no quotes among them.
    fn bare_words(&self, count: usize) -> Option<Span> {
        let has_quotes =
            (0..count).any(|steps| matches!(self.tokens.ahead(steps).token, Token::Text(_) | Token::LongText(_)));
        (count > 0 && !has_quotes).then(|| self.tokens.here().to(self.tokens.ahead(count - 1).span))
    }

    fn in_quotes(&self, span: Span) -> Fault {
        Fault::rewrite(span, "Text goes in quotes.", quoted(self.tokens.text_at(span)))
    }

    /// `unit hits`, or `title My rule`.
    pub(super) fn missing_quotes(&self, wanted: &str) -> Fault {
        let ends: &[&str] = match self.tokens.text_at(self.tokens.lexemes[self.tokens.at.saturating_sub(1)].span) {
            "title" | "about" | "credit" | "answer" | "note" | "help" => &[],
            "scale" | "<" => &["<", ">", ",", "getting"],
            _ => &CLAUSES,
        };
        match self.bare_words(self.steps_up_to(ends)) {
            Some(span) => self.in_quotes(span),
            None => self.unexpected(Wanted::Described(&format!("{wanted} in quotes"))),
        }
    }

    /// `show "Hits" count(…)`, `show "Hits": …` or `show Hits scored = …`.
    pub(super) fn reject_loose_name(&self) -> Parsed<()> {
        let name = self.tokens.here();
        if matches!(self.tokens.peek(), Token::Text(_)) && !self.tokens.ahead(1).starts_line {
            let reason = "An `=` follows a result's name.";
            let fixed = format!("{} =", self.tokens.text_at(name));
            let begins_a_value = match self.tokens.ahead(1).token {
                Token::Word(word) => !CLAUSES.contains(&word) && !["and", "or"].contains(&word),
                Token::Symbol(sign) => ["(", "[", "{"].contains(&sign),
                _ => true,
            };
            if [":", "=>", "->", ","].contains(&self.tokens.spelling(1)) {
                return Err(Fault::rewrite(name.to(self.tokens.ahead(1).span), reason, fixed));
            } else if begins_a_value {
                return Err(Fault::rewrite(name, reason, fixed));
            }
        }
        let count = self.steps_up_to(&["="]);
        let is_unknown = |word: &str| self.scope.find(word).is_none() && !super::KEYWORDS.contains(&word);
        let is_a_phrase = count > 1
            && self.tokens.spelling(count) == "="
            && !self.is_at_die()
            && (0..count).all(
                |steps| matches!(self.tokens.ahead(steps).token, Token::Word(word) if steps > 0 || is_unknown(word)),
            );
        match self.bare_words(count).filter(|_| is_a_phrase) {
            Some(span) => Err(self.in_quotes(span)),
            None => Ok(()),
        }
    }

    /// `6d6 5+`, with the dice read and the target next.
    pub(super) fn reject_loose_target(&self, dice: &Expr) -> Parsed<()> {
        let (Some((_, sides)), Token::Number(target)) = (dice.plain_dice(), self.tokens.peek()) else {
            return Ok(());
        };
        if !self.tokens.is_on_same_line() || self.tokens.spelling(1) != "+" {
            return Ok(());
        }
        let span = dice.span.to(self.tokens.ahead(1).span);
        let text = self.tokens.text_at(dice.span);
        Err(if target <= sides {
            Fault::rewrite(span, "Say what to do with the target.", format!("count({text}, {}+)", target.typed()))
        } else {
            Fault::rewrite(span, "A total is compared with its target.", format!("{text} >= {}", target.typed()))
        })
    }

    /// A scale whose first labels, from `start`, are followed by `>` or a comma.
    pub(super) fn reject_other_order(&self, start: Span, first: &[Rc<str>]) -> Parsed<()> {
        let sign = self.tokens.spelling(0);
        if sign != ">" && sign != "," {
            return Ok(());
        }
        let mut labels: Vec<String> = first.iter().map(|label| quoted(label)).collect();
        let mut steps = 0;
        while let (true, Token::Text(label)) =
            (self.tokens.spelling(steps) == sign, &self.tokens.ahead(steps + 1).token)
        {
            labels.push(quoted(label));
            steps += 2;
        }
        let reason = "A scale runs from lowest to highest, with `<` between its labels.";
        if steps == 0 || (sign == ">" && first.len() > 1) {
            return Err(Fault::mistake(self.tokens.here(), reason));
        } else if sign == ">" {
            labels.reverse();
        }
        Err(Fault::rewrite(start.to(self.tokens.ahead(steps - 1).span), reason, labels.join(" < ")))
    }

    /// `param need = 4+`, with the sign next. The fix moves the sign to wherever `need` is a whole pattern.
    /// There is none where another use might need the sign too.
    pub(super) fn reject_signed_target(&self, name: &str, value: Span) -> Parsed<()> {
        let sign = self.tokens.spelling(0);
        if !self.tokens.touches(0) || (sign != "+" && sign != "-") {
            return Ok(());
        }
        let mut span = value.to(self.tokens.here());
        let mut fixed = self.tokens.text_at(value).to_string();
        // For each open bracket, whether it is that of a function which takes a pattern.
        let mut brackets = Vec::new();
        // A use that is neither rewritten nor compared with might count one face, where it meant that face or more.
        let mut is_sure = true;
        for steps in 1..self.tokens.lexemes.len() - self.tokens.at {
            let [before, word, after] = [steps - 1, steps, steps + 1].map(|steps| self.tokens.spelling(steps));
            match word {
                "(" | "[" | "{" => brackets.push(["count", "keep", "reroll", "explode"].contains(&before)),
                ")" | "]" | "}" => drop(brackets.pop()),
                _ => {}
            }
            let is_a_pattern = (brackets.last() == Some(&true) && before == "," && [")", ","].contains(&after))
                || (after == "=>" && (["{", ","].contains(&before) || self.tokens.ahead(steps).starts_line));
            if word == name && is_a_pattern {
                let end = self.tokens.ahead(steps).span.end;
                fixed += &format!("{}{sign}", self.tokens.text_at(Span { start: span.end, end }));
                span.end = end;
            } else if word == name {
                let is_signed = after == sign && self.tokens.ends_pattern(steps + 2);
                is_sure &= is_signed || [">=", "<=", ">", "<"].contains(&before);
            }
        }
        let message =
            format!("An input is a plain number. The sign goes where it is used, as in `count(3d6, {name}{sign})`.");
        let fix = crate::Fix { span, text: fixed };
        let mut fault = Fault::mistake(value.to(self.tokens.here()), message);
        fault.fix = is_sure.then_some(fix);
        Err(fault)
    }
}
