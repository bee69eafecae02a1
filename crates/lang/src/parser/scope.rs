//! Defining names, and making expressions from resolved parts.

use super::meaning::Meaning;
use super::{KEYWORDS, Parsed, Parser};
use crate::expr::Extent;
use crate::lexer::is_die;
use crate::{Expr, ExprId, Fault, Kind, Name, NameId, Origin, Span};
use dice::Limit;
use dice::limits::{EXPANDED_NESTING, EXPANDED_PARTS, NESTING};

impl<'a> Parser<'a> {
    /// Reads a name that is about to be defined.
    pub(super) fn new_word(&mut self) -> Parsed<(&'a str, Span)> {
        let (word, span) = self.expect_word("a name")?;
        if is_die(word) {
            let sides = word.trim_start_matches(|c: char| !c.is_ascii_digit());
            Err(Fault::mistake(span, format!("`{word}` is a die, so it cannot be a name. Try `die{sides}`.")))
        } else if KEYWORDS.contains(&word) || word == "_" {
            let hint = if word == "mod" { " Try `modifier`." } else { "" };
            Err(Fault::mistake(span, format!("`{word}` is a word of the language, so it cannot be a name.{hint}")))
        } else {
            Ok((word, span))
        }
    }

    pub(super) fn declare(&mut self, word: &'a str, origin: Origin) -> NameId {
        self.mechanic.names.push(Name { text: word.into(), origin });
        let id = self.mechanic.names.len() - 1;
        self.scope.add(word, Meaning::Name(id));
        id
    }

    /// Names declared by `read` are forgotten after it.
    pub(super) fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let reach = self.scope.reach;
        let result = read(self);
        self.scope.reach = reach;
        result
    }

    /// Guards the parser's own stack.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= NESTING {
            return Err(Fault::limit(self.tokens.here(), Limit::Nesting));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// An expression that began at `start` and ends with the last token taken.
    pub(super) fn finish(&mut self, kind: Kind, start: Span) -> Parsed<Expr> {
        let span = self.shown_at.unwrap_or(self.tokens.since(start));
        let written = kind.parts();
        let body = if let Kind::Call(def, _) = &kind { Some(&self.mechanic.defs[*def].body) } else { None };
        let all = || written.iter().copied().chain(body);
        let extent = Extent {
            depth: 1 + written.iter().map(|part| part.extent.depth).max().unwrap_or(0),
            full_depth: 1 + all().map(|part| part.extent.full_depth).max().unwrap_or(0),
            full_size: all().fold(1, |size: usize, part| size.saturating_add(part.extent.full_size)),
        };
        if extent.depth > NESTING {
            return Err(Fault::limit(span, Limit::Nesting));
        } else if extent.full_depth > EXPANDED_NESTING || extent.full_size > EXPANDED_PARTS {
            return Err(Fault::limit(span, Limit::Expansion));
        }
        let (rolls, reads_a_roll) = match &kind {
            Kind::Statistic(..) => (false, false),
            Kind::Name(name) => {
                (false, !matches!(self.mechanic.names[*name].origin, Origin::Counter | Origin::Let { is_roll: false }))
            }
            _ => {
                let is_dice = match &kind {
                    Kind::Function(function, _) => function.rolls(),
                    Kind::OverRows(over) => over.is_shuffled,
                    // A choice counts as a roll, since only the evaluator can settle it.
                    other => matches!(other, Kind::Dice { .. } | Kind::Choice(_)),
                };
                (is_dice || all().any(|part| part.rolls), all().any(|part| part.reads_a_roll))
            }
        };
        self.expressions += 1;
        Ok(Expr { id: ExprId(self.expressions), kind, span, rolls, reads_a_roll, extent })
    }

    /// An expression that is written between its two parts.
    pub(super) fn joined_by(&mut self, kind: fn(Box<[Expr; 2]>) -> Kind, pair: [Expr; 2]) -> Parsed<Expr> {
        let start = pair[0].span;
        self.finish(kind(pair.into()), start)
    }
}
