//! Reads a sentence a word at a time.

use crate::lexeme::Lexeme;
use lang::{Fault, Span};

pub type Parsed<T> = Result<T, Fault>;

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const FACES: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u32),
    /// `5+`
    AtLeast(u32),
    /// `6s`
    Faces(u32),
    /// `3d6`, with no count for `d6`.
    Dice(Option<u32>, u32),
    /// In small letters. A sign is a word too.
    Word(String),
    End,
}

/// What a die or a total has to reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    AtLeast(u32),
    AtMost(u32),
}

pub struct Cursor<'t> {
    text: &'t str,
    tokens: Vec<Lexeme<Token>>,
    pub at: usize,
}

fn token(word: &str) -> Token {
    let word = word.to_lowercase().replace(['\'', '’'], "").replace("re-", "re");
    let place_in = |list: &[&str]| list.iter().position(|known| *known == word).map(|place| place as u32 + 1);
    let dice = || {
        let (count, sides) = word.strip_suffix('s').unwrap_or(&word).split_once('d')?;
        Some(Token::Dice(if count.is_empty() { None } else { Some(count.parse().ok()?) }, sides.parse().ok()?))
    };
    (word.parse().ok().or(place_in(&NUMBERS)).map(Token::Number))
        .or_else(|| word.strip_suffix('+')?.parse().ok().map(Token::AtLeast))
        .or_else(|| word.strip_suffix('s').and_then(|face| face.parse().ok()).or(place_in(&FACES)).map(Token::Faces))
        .or_else(dice)
        .unwrap_or_else(|| Token::Word(if matches!(&*word, "−" | "–") { "-".into() } else { word.clone() }))
}

/// The length of the word or sign at the start of a text.
fn length(rest: &str, first: char) -> usize {
    let run = |text: &str| text.find(|c: char| !c.is_alphanumeric() && !"'’".contains(c)).unwrap_or(text.len());
    let length = run(rest);
    let (word, after) = rest.split_at(length);
    if length == 0 {
        first.len_utf8()
    } else if word.eq_ignore_ascii_case("re") && after.starts_with('-') {
        length + 1 + run(&after[1..])
    } else {
        let is_a_target = word.bytes().all(|byte| byte.is_ascii_digit())
            && after.strip_prefix('+').is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit()));
        length + usize::from(is_a_target)
    }
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Vec::new();
        let mut at = 0;
        let end = text.trim_end().trim_end_matches(['.', '?']).len();
        while let Some(first) = text[at..end].chars().next() {
            let length = length(&text[at..end], first);
            if !first.is_whitespace() && first != '\u{feff}' {
                tokens.push(Lexeme { token: token(&text[at..at + length]), span: Span::new(at, at + length) });
            }
            at += length;
        }
        tokens.push(Lexeme { token: Token::End, span: tokens.last().map_or(Span::default(), |last| last.span) });
        Self { text, tokens, at: 0 }
    }

    pub fn peek(&self) -> Token {
        self.tokens[self.at].token.clone()
    }

    pub fn here(&self) -> Span {
        self.tokens[self.at].span
    }

    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        self.tokens
            .iter()
            .any(|Lexeme { token, .. }| matches!(token, Token::Word(word) if words.contains(&word.as_str())))
    }

    /// Moves past the first of these phrases that comes next. Says whether one did.
    pub fn takes(&mut self, phrases: &[&str]) -> bool {
        let is_next = |phrase: &&&str| {
            let is_there = |(ahead, word)| matches!(self.tokens.get(self.at + ahead), Some(Lexeme { token: Token::Word(next), .. }) if next == word);
            phrase.split(' ').enumerate().all(is_there)
        };
        let found = phrases.iter().find(is_next);
        self.at += found.map_or(0, |phrase| phrase.split(' ').count());
        found.is_some()
    }

    /// What `read` finds next. Where it finds nothing, the cursor stays.
    pub fn tries<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Moves past the next token, if `read` makes something of it.
    pub fn next<T>(&mut self, read: impl FnOnce(Token) -> Option<T>) -> Option<T> {
        let found = read(self.peek());
        self.at += usize::from(found.is_some());
        found
    }

    pub fn number(&mut self) -> Option<u32> {
        self.next(|token| if let Token::Number(number) = token { Some(number) } else { None })
    }

    pub fn face(&mut self) -> Option<u32> {
        self.next(|token| if let Token::Faces(face) = token { Some(face) } else { None })
    }

    /// `3d6`, `d6` or `3 d6`, as a count and a number of sides.
    pub fn dice(&mut self) -> Option<(u32, u32)> {
        self.tries(|cursor| {
            let before = cursor.number();
            cursor.next(|token| match token {
                Token::Dice(count, sides) if count.and(before).is_none() => {
                    Some((count.or(before).unwrap_or(1), sides))
                }
                _ => None,
            })
        })
    }

    /// A target that says which way it goes: `5+`, `at least 5` or `5 or less`.
    pub fn target(&mut self) -> Option<Target> {
        self.tries(|cursor| {
            if cursor.takes(&["at least"]) {
                return cursor.number().map(Target::AtLeast);
            } else if cursor.takes(&["at most"]) {
                return cursor.number().map(Target::AtMost);
            } else if let Token::AtLeast(least) = cursor.peek() {
                cursor.at += 1;
                return Some(Target::AtLeast(least));
            }
            let number = cursor.number()?;
            if cursor.takes(&["+", "or more", "or higher", "or over", "or above", "and up"]) {
                return Some(Target::AtLeast(number));
            }
            cursor.takes(&["or less", "or lower", "or under", "or below"]).then_some(Target::AtMost(number))
        })
    }

    /// `+ 2` or `minus 1`, or else 0.
    pub fn modifier(&mut self) -> i64 {
        let signed = |cursor: &mut Self| {
            let sign = if cursor.takes(&["+", "plus"]) { 1 } else { cursor.takes(&["-", "minus"]).then_some(-1)? };
            Some(sign * i64::from(cursor.number()?))
        };
        self.tries(signed).unwrap_or(0)
    }

    /// Points at the next word, and says what could have stood there.
    pub fn puzzled(&self, hint: &str) -> Fault {
        let word: String = self.text[self.here().range()].chars().take(40).collect();
        match self.peek() {
            Token::End => Fault::mistake(self.here(), format!("More is needed after “{word}”. {hint}")),
            _ => Fault::mistake(self.here(), format!("“{word}” is not understood here. {hint}")),
        }
    }
}

/// Dice in our language.
pub fn spelt(count: u32, sides: u32) -> String {
    let count = if count == 1 { String::new() } else { count.to_string() };
    format!("{count}d{sides}")
}

/// ` + 2`, ` - 1` or nothing.
pub fn added(modifier: i64) -> String {
    match modifier {
        0 => String::new(),
        1.. => format!(" + {modifier}"),
        _ => format!(" - {}", -modifier),
    }
}
