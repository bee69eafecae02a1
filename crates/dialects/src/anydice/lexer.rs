//! An AnyDice program to tokens.

use crate::lexeme::Lexeme;
use lang::{Fault, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'t> {
    Number(i64),
    /// In capitals.
    Variable(&'t str),
    /// In small letters: a keyword, or part of a function's name.
    Word(&'t str),
    Text(&'t str),
    /// `d` is one too.
    Symbol(&'static str),
    End,
}

#[rustfmt::skip]
const SYMBOLS: [&str; 26] = [
    "..", "<=", ">=", "!=", "<", ">", "=", "!", "+", "-", "*", "/", "^", "&", "|", "@", "#", ":", ",", "?",
    "(", ")", "[", "]", "{", "}",
];

/// What forums and word processors make of these signs.
const LOOKALIKES: [(char, &str); 5] = [('×', "*"), ('÷', "/"), ('−', "-"), ('–', "-"), ('…', "..")];
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// Every token with its place, ending with [`Token::End`].
pub fn tokens(text: &str) -> Result<Vec<Lexeme<Token<'_>>>, Fault> {
    let mut tokens: Vec<Lexeme<Token>> = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let fault = |message| Fault::mistake(Span::new(at, at + first.len_utf8()), message);
        if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') {
            at += first.len_utf8();
        } else if first == '\\' {
            at += 2 + rest[1..].find('\\').ok_or_else(|| fault("This comment is never closed. End it with `\\`."))?;
        } else {
            let (token, length) = token(rest, first).map_err(fault)?;
            tokens.push(Lexeme { token, span: Span::new(at, at + length) });
            at += length;
        }
    }
    mend_capital_dice(&mut tokens, text);
    tokens.push(Lexeme { token: Token::End, span: tokens.last().map_or(Span::default(), |last| last.span) });
    Ok(tokens)
}

/// A `D` that has a number after it wherever it stands is never given a value, so it can only be the `d` of `2D6`.
fn mend_capital_dice(tokens: &mut [Lexeme<Token>], text: &str) {
    let mut capitals: Vec<_> = tokens.iter_mut().filter(|lexeme| lexeme.token == Token::Variable("D")).collect();
    if capitals.iter().all(|capital| text[capital.span.end as usize..].starts_with(|c: char| c.is_ascii_digit())) {
        for capital in &mut capitals {
            capital.token = Token::Symbol("d");
        }
    }
}

fn token(rest: &str, first: char) -> Result<(Token<'_>, usize), &'static str> {
    let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
    if first.is_ascii_digit() {
        let digits = run(|c| c.is_ascii_digit());
        Ok((Token::Number(digits.parse().or(Err("This number is too large for AnyDice."))?), digits.len()))
    } else if rest.starts_with("Output") {
        // A phone starts a line with a capital.
        Ok((Token::Word("output"), "output".len()))
    } else if first.is_ascii_uppercase() || first == '_' {
        let name = run(|c| c.is_ascii_uppercase() || c == '_');
        Ok((Token::Variable(name), name.len()))
    } else if first.is_ascii_lowercase() {
        let word = run(|c| c.is_ascii_lowercase() || c == '_');
        Ok((if word == "d" { Token::Symbol("d") } else { Token::Word(word) }, word.len()))
    } else if first == '"' || CURLY_QUOTES.contains(&first) {
        let inside = &rest[first.len_utf8()..];
        let closes = |c: char| c == '"' || (first != '"' && CURLY_QUOTES.contains(&c));
        let (end, closing) =
            inside.match_indices(closes).next().ok_or("This text is never closed. End it with `\"`.")?;
        Ok((Token::Text(&inside[..end]), first.len_utf8() + end + closing.len()))
    } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
        Ok((Token::Symbol(symbol), symbol.len()))
    } else if let Some((_, symbol)) = LOOKALIKES.iter().find(|(lookalike, _)| *lookalike == first) {
        Ok((Token::Symbol(symbol), first.len_utf8()))
    } else if first == '.' {
        Err("AnyDice has whole numbers only.")
    } else {
        Err("This sign means nothing in AnyDice.")
    }
}
