//! Dice: `3d6`, `(n)d6`, `2d(s)`, `d%`, `d{1,1,2}`, `dAv`, `d66`.

use super::meaning::Meaning;
use super::{Parsed, Parser};
use crate::lexer::{is_average, is_die};
use crate::{Die, Expr, Face, Fault, Kind, Span};
use dice::Number;

impl Parser<'_> {
    pub(super) fn is_at_die(&self) -> bool {
        let word = self.tokens.spelling(0);
        let opens_die = matches!(word, "d" | "D") && matches!(self.tokens.spelling(1), "(" | "{");
        let is_no_call = || match self.scope.find(word) {
            None => true,
            Some(Meaning::Def(_) | Meaning::Template(_)) => false,
            Some(_) => self.tokens.touches(1),
        };
        is_die(word) || (opens_die && is_no_call())
    }

    /// Reads the die that comes next, of which `count` are rolled.
    pub(super) fn dice(&mut self, count: Option<Expr>, start: Span) -> Parsed<Expr> {
        let word = self.tokens.spelling(0);
        let word_span = self.tokens.advance();
        let opening = self.tokens.here();
        let die = if is_average(word) {
            Die::Average
        } else if &word[1..] == "66" {
            Die::TensAndUnits
        } else if word.len() > 1 {
            let sides = if &word[1..] == "%" { Some(Number::from(100)) } else { Number::parse_decimal(&word[1..]) };
            let sides = sides.ok_or_else(|| Fault::limit(word_span, dice::Limit::Sides))?;
            Die::Sides(Box::new(self.finish(Kind::Number(sides), word_span)?))
        } else if self.tokens.is_at("(") {
            Die::Sides(Box::new(self.block()?))
        } else {
            self.tokens.advance();
            let faces = self.items(opening, "}", Self::face)?;
            if faces.is_empty() {
                let message = "A die needs at least one face, as in `d{0, 0, 1}`.";
                return Err(Fault::mistake(self.tokens.since(word_span), message));
            }
            Die::Faces(faces)
        };
        let is_half = count.as_ref().and_then(Expr::literal).is_some_and(|count| !count.is_whole());
        let is_bracketed = self.tokens.is_at("(") && self.tokens.is_on_same_line();
        if is_half || (is_bracketed && self.tokens.text_at(self.tokens.ahead(1).span) == "6") {
            return Err(self.stray_notation(start));
        }
        if self.tokens.is_at("!") && self.tokens.touches(0) {
            let highest = if let Die::Sides(sides) = &die { sides.literal().map(Number::typed) } else { None };
            let dice = self.tokens.text_at(self.tokens.since(start));
            let fixed = format!("explode({dice}, {})", highest.unwrap_or("6".into()));
            return Err(Fault::rewrite(start.to(self.tokens.here()), "Exploding dice are spelt out here.", fixed));
        }
        self.finish(Kind::Dice { count: count.map(Box::new), die }, start)
    }

    fn face(&mut self) -> Parsed<Face> {
        let from = self.up_to_dots(|parser| parser.constant("A die's face"))?;
        super::pattern::reject_dash_range(&from)?;
        if self.tokens.take(":") {
            let count = self.constant("The number of a die's faces")?;
            return Ok(Face::Several(from, count));
        }
        Ok(if self.tokens.take("..") { Face::Run(from, self.constant("A die's face")?) } else { Face::One(from) })
    }
}
