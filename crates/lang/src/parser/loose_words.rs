//! Several words where a statement wants one name: `param hit on = 4`, or `param shots Shots fired = 6`.

use super::cursor::Cursor;
use crate::edit::quoted;
use crate::lexer::Token;
use crate::{Fault, Fix, Span};

impl Cursor<'_> {
    /// The fault of a name that more words follow. The first of those is next.
    pub(super) fn loose_words(&self) -> Option<Fault> {
        let first = self.at.checked_sub(1)?;
        let statement = self.spelt_at(first.checked_sub(1)?);
        let is_hyphenated = self.is_at("-") && self.touches(0) && self.touches(1);
        let goes_on = matches!(self.ahead(usize::from(is_hyphenated)).token, Token::Word(_));
        if !["param", "table", "let", "def"].contains(&statement) || !goes_on {
            return None;
        }
        let ends_it = |at: &usize| {
            matches!(self.lexemes[*at].token, Token::Text(_))
                || ["=", "like", "stepped"].contains(&self.spelt_at(*at))
                || (statement == "def" && self.spelt_at(*at) == "(")
        };
        let on_this_line = |at: &usize| !self.lexemes[*at].starts_line && self.spelt_at(*at) != ";";
        let end = (self.at..self.lexemes.len()).take_while(on_this_line).find(ends_it).filter(|end| *end > self.at)?;
        let phrase: Vec<&str> = (first..end).map(|at| self.spelt_at(at)).collect();
        let is_a_phrase = (first..end).all(|at| matches!(self.lexemes[at].token, Token::Word(_) | Token::Symbol("-")));
        let is_used_at = |at: &usize| (*at..).zip(&phrase).all(|(at, word)| self.spelt_at(at) == *word);
        let mut later = end..self.lexemes.len();
        let uses: Vec<usize> = later.clone().filter(|at| is_a_phrase && is_used_at(at)).collect();

        let has_room_for_a_label = ["param", "table"].contains(&statement)
            && !is_hyphenated
            && !matches!(self.lexemes[end].token, Token::Text(_));
        let is_like_a_label = !is_a_phrase
            || (phrase[1].starts_with(char::is_uppercase) && !phrase[0].starts_with(char::is_uppercase))
            || phrase[1..].iter().any(|word| word.eq_ignore_ascii_case(phrase[0]))
            || later.any(|at| self.spelt_at(at) == phrase[0]);
        if has_room_for_a_label && is_like_a_label && uses.is_empty() {
            let label = self.here().to(self.lexemes[end - 1].span);
            return Some(Fault::rewrite(label, "An input's label goes in quotes.", quoted(self.text_at(label))));
        }
        is_a_phrase.then(|| self.as_one_word(&phrase, first, &uses))
    }

    /// The fix joins the words where they are defined, and wherever they are used.
    fn as_one_word(&self, phrase: &[&str], first: usize, uses: &[usize]) -> Fault {
        let name = phrase.iter().copied().filter(|word| *word != "-").collect::<Vec<_>>().join("_");
        let span_from = |at: usize| self.lexemes[at].span.to(self.lexemes[at + phrase.len() - 1].span);
        let mut fix = Fix { span: span_from(first), text: name.clone() };
        for used in uses.iter().map(|at| span_from(*at)) {
            if used.start >= fix.span.end {
                fix.text += self.text_at(Span { start: fix.span.end, end: used.start });
                fix.text += &name;
                fix.span.end = used.end;
            }
        }
        Fault { fix: Some(fix), ..Fault::mistake(span_from(first), format!("A name is one word. Write `{name}`.")) }
    }
}
