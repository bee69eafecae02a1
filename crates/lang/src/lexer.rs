//! Text to tokens. Reads the dashes, quotes and spaces of phones and blogs as they were meant.

use crate::{Fault, Span};
use dice::Number;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Number(Number),
    Word(&'a str),
    Text(String),
    /// Between triple quotes.
    LongText(&'a str),
    Symbol(&'static str),
    End,
}

#[derive(Clone, Debug)]
pub(crate) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub span: Span,
    pub starts_line: bool,
}

#[rustfmt::skip]
const SYMBOLS: [&str; 34] = [
    "==", "!=", "<=", ">=", "=>", "..", "&&", "||", "<>", "->", "(", ")", "[", "]", "{", "}", ",", ";", ":", ".",
    "+", "-", "*", "/", "<", ">", "=", "!", "%", "^", "?", "&", "|", "@",
];

#[rustfmt::skip]
const LOOKALIKES: [(char, &str); 12] = [
    ('−', "-"), ('–', "-"), ('—', "-"), ('‑', "-"), ('×', "*"), ('·', "*"), ('÷', "/"), ('≥', ">="), ('≤', "<="), ('≠', "!="), ('…', ".."), ('⇒', "=>"),
];

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The tokens of one stretch of the source, ending with [`Token::End`], and the fault in the first text that is no token.
pub(crate) fn tokens(source: &str, within: Span) -> (Vec<Lexeme<'_>>, Option<Fault>) {
    let mut fault = None;
    let mut at = within.start as usize;
    let end = within.end as usize;
    let mut lexemes: Vec<Lexeme> = Vec::new();
    let mut starts_line = true;
    while let Some(first) = source[at..end].chars().next() {
        let rest = &source[at..end];
        if first == '#' {
            at += rest.find(['\n', '\r']).unwrap_or(rest.len());
        } else if rest.starts_with("//") || rest.starts_with("/*") {
            fault.get_or_insert_with(|| foreign_comment(rest, Span::new(at, at + 2), starts_line));
            at += rest.find(['\n', '\r']).unwrap_or(rest.len());
        } else if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') {
            starts_line |= matches!(first, '\n' | '\r' | '\u{2028}');
            at += first.len_utf8();
        } else {
            let length = match token(rest, first) {
                Ok((token, length)) => {
                    lexemes.push(Lexeme { token, span: Span::new(at, at + length), starts_line });
                    length
                }
                Err((message, length)) => {
                    fault.get_or_insert_with(|| Fault::mistake(Span::new(at, at + length), message));
                    length
                }
            };
            at += length;
            starts_line = false;
        }
    }
    let last = lexemes.last().map_or(end, |last| last.span.end as usize);
    lexemes.push(Lexeme { token: Token::End, span: Span::new(last, last), starts_line: true });
    (lexemes, fault)
}

/// After a value, `//` may be Python's division, so it is mended only where words follow it.
fn foreign_comment(rest: &str, span: Span, starts_line: bool) -> Fault {
    let reason = "A comment starts with `#`, and runs to the end of its line.";
    let words = rest[2..].lines().next().unwrap_or_default().split_whitespace();
    let is_prose = words.take(2).filter(|word| word.chars().all(char::is_alphabetic)).count() == 2;
    match rest.starts_with("//") {
        true if starts_line || is_prose => Fault::mistake(span, reason).with_fix("#"),
        true => Fault::mistake(span, format!("{reason} To divide and round down, write `div`.")),
        false => Fault::mistake(span, reason),
    }
}

/// A token and its length, or a message and the length of what it is about.
type Read<'a> = Result<(Token<'a>, usize), (String, usize)>;

fn token(rest: &str, first: char) -> Read<'_> {
    if first.is_ascii_digit() || (first == '.' && digits(&rest[1..]) > 0) {
        number(rest)
    } else if rest.starts_with("d%") || rest.starts_with("D%") {
        Ok((Token::Word(&rest[..2]), 2))
    } else if first.is_alphabetic() || first == '_' {
        let length = rest.find(|c: char| !(c.is_alphanumeric() || c == '_')).unwrap_or(rest.len());
        Ok((Token::Word(&rest[..length]), length))
    } else if let Some(opening) = triple_quote(rest) {
        let closing = rest[opening..]
            .match_indices(DOUBLE_QUOTES)
            .find_map(|(at, _)| Some((opening + at, triple_quote(&rest[opening + at..])?)));
        let (end, closing) = closing
            .ok_or(("This table is never closed. Put `\"\"\"` on a line below its last row.".to_string(), opening))?;
        Ok((Token::LongText(&rest[opening..end]), end + closing))
    } else if DOUBLE_QUOTES.contains(&first) || SINGLE_QUOTES.contains(&first) {
        text(rest, first)
    } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
        Ok((Token::Symbol(symbol), symbol.len()))
    } else if let Some((_, symbol)) = LOOKALIKES.iter().find(|(lookalike, _)| *lookalike == first) {
        Ok((Token::Symbol(symbol), first.len_utf8()))
    } else if first == '½' {
        let message = "Write a half as `0.5`. A half die belongs to a game's notation, which goes in quotes.";
        Err((message.into(), first.len_utf8()))
    } else {
        // Outside ASCII it may be one that cannot be seen.
        let code = format!("The character U+{:04X}", u32::from(first));
        let named = match first {
            _ if first.is_ascii_graphic() => format!("“{first}”"),
            _ if first.is_control() => code,
            _ => format!("{code}, “{first}”,"),
        };
        Err((format!("{named} means nothing here. Put text in quotes, or start a comment with `#`."), first.len_utf8()))
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn number(rest: &str) -> Read<'_> {
    let mut length = digits(rest);
    if let Some(decimals) = rest[length..].strip_prefix('.').map(digits).filter(|decimals| *decimals > 0) {
        length += 1 + decimals;
    }
    length += usize::from(rest[length..].starts_with('%'));
    let too_long = || ("This number passes the limit of 2,000 written digits.".to_string(), length);
    Number::parse(&rest[..length]).map(|number| (Token::Number(number), length)).ok_or_else(too_long)
}

fn triple_quote(text: &str) -> Option<usize> {
    let quotes: Vec<char> = text.chars().take(3).take_while(|c| DOUBLE_QUOTES.contains(c)).collect();
    (quotes.len() == 3).then(|| quotes.iter().map(|quote| quote.len_utf8()).sum())
}

fn closes(c: char, opening: char) -> bool {
    if DOUBLE_QUOTES.contains(&opening) { DOUBLE_QUOTES.contains(&c) } else { SINGLE_QUOTES.contains(&c) }
}

fn can_be_escaped(c: char, opening: char) -> bool {
    c == '\\' || closes(c, opening)
}

fn text(rest: &str, opening: char) -> Read<'_> {
    let mut text = String::new();
    // Inside straight quotes, a pair of curly ones is part of the text.
    let mut in_curly = false;
    let mut chars = rest.char_indices().skip(1).take_while(|(_, c)| !matches!(c, '\n' | '\r'));
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => match chars.next() {
                Some((_, escaped)) if can_be_escaped(escaped, opening) => text.push(escaped),
                other => text.extend([Some('\\'), other.map(|(_, c)| c)].into_iter().flatten()),
            },
            '“' | '”' if opening == '"' && in_curly == (c == '”') => {
                in_curly = !in_curly;
                text.push(c);
            }
            _ if closes(c, opening) => return Ok((Token::Text(text), at + c.len_utf8())),
            '\u{a0}' => text.push(' '),
            _ => text.push(c),
        }
    }
    let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
    Err(("This text is never closed. Put a `\"` at its end, on the same line.".into(), length))
}

/// Some of a text that `opening` began, without the backslashes of its escapes.
pub(crate) fn unescaped(written: &str, opening: char) -> String {
    let mut chars = written.chars().peekable();
    let mut text = String::new();
    while let Some(c) = chars.next() {
        text.push(chars.next_if(|next| c == '\\' && can_be_escaped(*next, opening)).unwrap_or(c));
    }
    text
}

/// Whether a word is a whole die by itself.
pub(crate) fn is_die(word: &str) -> bool {
    let sides = word.strip_prefix(['d', 'D']).unwrap_or("");
    sides == "%" || (!sides.is_empty() && sides.bytes().all(|byte| byte.is_ascii_digit())) || is_average(word)
}

/// Whether a word is the average die, `dAv`.
pub(crate) fn is_average(word: &str) -> bool {
    word.eq_ignore_ascii_case("dav") || word.eq_ignore_ascii_case("avd")
}
