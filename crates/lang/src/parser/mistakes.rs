//! Text that cannot be read: what was probably meant, and how this language spells it.

use super::wanted::Wanted;
use super::{Parsed, Parser, STATEMENTS};
use crate::function::notations;
use crate::lexer::{Token, is_die};
use crate::notation::Notation;
use crate::{Fault, Span, closest, functions};

/// Other tools' names for our functions.
const SYNONYMS: [(&str, &str); 7] = [
    ("average", "mean"),
    ("avg", "mean"),
    ("probability", "chance"),
    ("prob", "chance"),
    ("best", "highest"),
    ("worst", "lowest"),
    ("len", "size"),
];

impl Parser<'_> {
    /// The error for a token that is not what was `wanted`.
    pub(super) fn unexpected(&self, wanted: Wanted) -> Fault {
        let span = self.tokens.here();
        let ends_a_condition = wanted.is_any_of(&["then", "next", ")"]) || wanted == Wanted::EndOfLine;
        let respelt = |reason, text| Fault::rewrite(span, reason, text);
        match self.tokens.spelling(0) {
            _ if wanted.is_any_of(&["="])
                && let Some(fault) = self.tokens.loose_words() =>
            {
                fault
            }
            "=" | ":" | "->" if wanted.is_any_of(&["=>"]) => respelt("An arrow follows the pattern.", "=>"),
            "=" if self.tokens.spelling(1) == "<" && self.tokens.touches(1) => {
                Fault::rewrite(span.to(self.tokens.ahead(1).span), "“At most” has its signs the other way round.", "<=")
            }
            "=" if wanted.is_any_of(&[":"]) => respelt("A colon follows the name here.", ":"),
            "=" if ends_a_condition => respelt("One `=` gives a name; two compare.", "=="),
            "=>" if ends_a_condition || matches!(wanted, Wanted::Described(_)) => {
                respelt("“At least” has its signs the other way round.", ">=")
            }
            "&&" | "&" => self.as_a_word("This is a word here.", "and"),
            "||" | "|" => self.as_a_word("This is a word here.", "or"),
            "!" if wanted == Wanted::Value => self.as_a_word("This is a word here.", "not"),
            "<>" => respelt("“Is not” is spelt another way here.", "!="),
            "%" if (self.tokens.ends_pattern(1) || self.tokens.spelling(1) == "in")
                && let [.., before] = &self.tokens.lexemes[..self.tokens.at]
                && let Token::Number(_) = before.token =>
            {
                let joined = format!("{}%", self.tokens.text_at(before.span));
                Fault::rewrite(before.span.to(span), "A percent sign stands right after its number.", joined)
            }
            "%" => self.as_a_word("The remainder is a word here.", "mod"),
            word if word.starts_with(['x', 'X'])
                && self.tokens.is_on_same_line()
                && let Some(fault) = self.times() =>
            {
                fault
            }
            "+" | "-" if self.tokens.ends_pattern(1) && self.tokens.ahead(1).token != Token::End => Fault::mistake(
                span,
                "Something must follow this sign. `5+` is for `count` and `match`; to compare, write `>= 5`.",
            ),
            "+" | "-" if self.tokens.ahead(1).token == Token::End => {
                Fault::mistake(span, "Something must follow this sign.")
            }
            ")" | "]" | "}" if wanted == Wanted::EndOfLine => {
                Fault::mistake(span, "This bracket closes nothing.").with_fix("")
            }
            _ if *self.tokens.peek() == Token::End || self.is_at_new_statement() => Fault::mistake(
                self.tokens.lexemes[self.tokens.at.saturating_sub(1)].span,
                format!("This stops too soon. It needs {wanted} next."),
            ),
            _ => {
                let found: String = self.tokens.text_at(span).chars().take_while(|c| *c != '\n').take(30).collect();
                Fault::mistake(span, format!("This should be {wanted}, not `{found}`."))
            }
        }
    }

    /// Offers a word for the sign here, with the spaces that a word needs.
    fn as_a_word(&self, reason: &str, word: &str) -> Fault {
        let before = if self.tokens.touches(0) && word != "not" { " " } else { "" };
        let after = if self.tokens.touches(1) { " " } else { "" };
        Fault::mistake(self.tokens.here(), format!("{reason} Write `{word}`."))
            .with_fix(format!("{before}{word}{after}"))
    }

    /// An `x` between two values. Before a die it says how many are rolled, but only where a pool is wanted is that sure.
    fn times(&self) -> Option<Fault> {
        let count = self.tokens.lexemes.get(self.tokens.at.checked_sub(1)?)?;
        let rest = &self.tokens.spelling(0)[1..];
        let end = self.tokens.ahead(usize::from(rest.is_empty())).span;
        let die = if rest.is_empty() { self.tokens.spelling(1) } else { rest };
        let text = self.tokens.text_at(count.span);
        let dice = match count.token {
            _ if !is_die(die) => None,
            Token::Number(_) => Some(format!("{text}{die}")),
            Token::Word(word) => Some(format!("({word}){die}")),
            Token::Symbol(")") => Some(format!("){die}")),
            _ => None,
        };
        match dice {
            Some(_) if !self.is_in_a_pool() => {
                let reason = format!(
                    "To multiply, write `* {die}`. To roll that many dice, put the number just before the die, as in `6{die}` or `(dice){die}`."
                );
                Some(Fault::mistake(self.tokens.here(), reason))
            }
            Some(dice) => {
                let reason = "A number of dice stands just before the die, as in `6d6` or `(dice)d6`.";
                let fault = Fault::mistake(count.span.to(end), reason);
                // A call, such as `max(1, n)`, would need brackets of its own.
                Some(if text == ")" && self.closes_a_call() { fault } else { fault.with_fix(dice) })
            }
            None if rest.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(Fault::rewrite(self.tokens.here(), "Multiplying is a star.", format!("*{rest}")))
            }
            None => None,
        }
    }

    /// Whether the innermost open bracket is that of a function which takes its dice one by one.
    fn is_in_a_pool(&self) -> bool {
        const OF_POOLS: [&str; 8] = ["count", "keep", "highest", "lowest", "reroll", "explode", "each", "pair_off"];
        matches!(self.before_a_bracket(-1), Some(Token::Word(name)) if OF_POOLS.contains(name))
    }

    /// Whether the bracket before this token closes one that follows a name.
    fn closes_a_call(&self) -> bool {
        matches!(self.before_a_bracket(0), Some(Token::Word(word)) if !super::KEYWORDS.contains(word))
    }

    /// Goes back until the closing brackets outnumber the opening ones by `wanted`, and gives the token before that.
    fn before_a_bracket(&self, wanted: i32) -> Option<&Token<'_>> {
        let mut depth = 0;
        let opening = self.tokens.lexemes[..self.tokens.at].iter().rposition(|lexeme| {
            depth += i32::from(lexeme.token == Token::Symbol(")")) - i32::from(lexeme.token == Token::Symbol("("));
            depth == wanted
        })?;
        Some(&self.tokens.lexemes[opening.checked_sub(1)?].token)
    }

    pub(super) fn unknown_name(&self, word: &str) -> Fault {
        let span = self.tokens.here();
        if self.defining == Some(word) {
            let message = format!("`{word}` cannot use itself. To repeat something until it is done, use `loop`.");
            return Fault::mistake(span, message);
        } else if let Some(fault) = self.missing_module(word).filter(|_| self.tokens.spelling(1) == "(") {
            return fault;
        } else if let Err(error) = self.reject_foreign_dice(None) {
            return error;
        } else if let Some(at) = word.rfind(['d', 'D']).filter(|at| *at > 0 && is_die(&word[*at..])) {
            let fixed = format!("({}){}", &word[..at], &word[at..]);
            return Fault::rewrite(span, "A named number of dice goes in brackets.", fixed);
        } else if let Some(sides) = word.strip_prefix('d').filter(|sides| self.scope.find(sides).is_some()) {
            return Fault::rewrite(span, "A named number of sides goes in brackets.", format!("d({sides})"));
        }
        let synonym = SYNONYMS.iter().find(|(theirs, _)| *theirs == word && self.tokens.spelling(1) == "(");
        let starters = STATEMENTS.into_iter().chain(["let", "def", "given"]).filter(|_| !self.tokens.is_on_same_line());
        let known = self.scope.all().map(|(word, _)| word).chain(functions().map(|function| function.name));
        let known = known.chain(starters).chain(["if", "match", "true", "false"]);
        match synonym.map(|(_, ours)| *ours).or_else(|| closest(word, known)).filter(|near| *near != word) {
            Some(near) => {
                Fault::mistake(span, format!("Nothing is named `{word}`. Did you mean `{near}`?")).with_fix(near)
            }
            None => Fault::mistake(
                span,
                format!(
                    "Nothing above is named `{word}`. Name it first with `let` or `param`, or put it in quotes for a label."
                ),
            ),
        }
    }

    /// AnyDice's `output`, and a name set without `let`.
    pub(super) fn reject_foreign_statement(&self) -> Parsed<()> {
        let word = self.tokens.spelling(0);
        let span = self.tokens.here();
        if word == "output" && self.scope.find(word).is_none() {
            let message = "`output` is not needed: a roll on a line of its own is a result. To name it, write `show \"Name\" = 3d6`.";
            Err(Fault::mistake(Span { end: self.tokens.ahead(1).span.start.max(span.end), ..span }, message)
                .with_fix(""))
        } else if matches!(self.tokens.peek(), Token::Word(_)) && self.tokens.spelling(1) == "=" && !is_die(word) {
            Err(Fault::rewrite(span, "A name is set with `let`.", format!("let {word}")))
        } else if word == "set" && self.scope.find(word).is_none() {
            Err(Fault::mistake(span, "`set` takes its value in quotes, as in `set page.numbers = \"fraction\"`."))
        } else if word == "show" && self.scope.find(word).is_none() {
            Err(Fault::mistake(span, "A result has its name in quotes, as in `show \"Hits\" = 3d6`."))
        } else {
            Ok(())
        }
    }

    /// Online tabletops' dice, such as `4d6kh3`, after a count written at `count`.
    pub(super) fn reject_foreign_dice(&self, count: Option<Span>) -> Parsed<()> {
        let word = self.tokens.spelling(0);
        let Some(rest) = word.strip_prefix(['d', 'D']).filter(|_| count.is_none() || self.tokens.touches(0)) else {
            return Ok(());
        };
        let span = count.unwrap_or(self.tokens.here()).to(self.tokens.here());
        let count_text = count.map_or("", |count| self.tokens.text_at(count));
        let suffix = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let sides = &rest[..rest.len() - suffix.len()];
        if sides.is_empty() {
            let fixed = match rest {
                _ if count.is_none() || rest == "iv" => return Ok(()),
                "" => format!("{count_text}d6"),
                "F" | "f" => format!("{count_text}d{{-1, 0, 1}}"),
                name => format!("{count_text}d({name})"),
            };
            return Err(Fault::rewrite(span, "This die needs its sides.", fixed));
        }
        let letters = suffix.trim_end_matches(|c: char| c.is_ascii_digit());
        let (function, usual) = match letters.to_lowercase().as_str() {
            "kh" | "k" | "h" => ("highest", "1"),
            "kl" | "l" => ("lowest", "1"),
            "dh" => ("drop_highest", "1"),
            "dl" | "d" => ("drop_lowest", "1"),
            "r" | "ro" => ("reroll", "1"),
            "e" | "x" => ("explode", sides),
            _ => return Ok(()),
        };
        let number = Some(&suffix[letters.len()..]).filter(|number| !number.is_empty()).unwrap_or(usual);
        if letters.eq_ignore_ascii_case("x") && number != sides {
            return Err(Fault::rewrite(span, "A star multiplies.", format!("{count_text}d{sides} * {number}")));
        }
        Err(Fault::rewrite(span, "That is spelt out here.", format!("{function}({count_text}d{sides}, {number})")))
    }

    /// The mistake of writing a game's notation outside its function. The roll began at `start`.
    pub(super) fn stray_notation(&self, start: Span) -> Fault {
        const MOST_TOKENS: usize = 12;
        let so_far = self.tokens.since(start);
        let on_this_line = (0..MOST_TOKENS).map(|steps| self.tokens.ahead(steps)).take_while(|next| !next.starts_line);
        let spans: Vec<Span> = [so_far].into_iter().chain(on_this_line.map(|next| start.to(next.span))).collect();
        let mut message = "Dice come in whole numbers, with nothing after them.".to_string();
        for notation in notations() {
            let Notation { game, name, example, .. } = notation;
            if let Some(span) = spans.iter().rfind(|span| notation.read(self.tokens.text_at(**span)).is_ok()) {
                let call = format!("{name}(\"{}\")", self.tokens.text_at(*span));
                return Fault::rewrite(*span, format!("That is {game}'s notation."), call);
            }
            message += &format!(" {game}'s notation goes in `{name}(\"{example}\")`.");
        }
        Fault::mistake(so_far, message)
    }

    pub(super) fn reject_repeats(&self, words: &[(&str, Span)]) -> Parsed<()> {
        let mut seen = rustc_hash::FxHashSet::default();
        let repeated = words.iter().find(|(word, _)| !seen.insert(word));
        repeated.map_or(Ok(()), |(word, span)| Err(Fault::mistake(*span, format!("`{word}` is here twice."))))
    }
}
