//! Tokens to a [`Mechanic`], in one pass: a name means the nearest definition before it, so each is
//! resolved as it is read.
//!
//! ```text
//! mechanic   = statement*                       one a line, or parted by ";"
//! statement  = param | table | rows | example | scale | def | step | show | set | expression | page
//! rows       = "rows" name [ text ] ( "{" (param | "group" text | "line" text | "add" text | "ignore" texts)* "}"
//!              | "like" name ) "=" csv
//! example    = "example" text "{" (name ":" option),* "}"
//! scale      = "scale" text { "<" text } [ "getting" ("worse" | "better") ]
//! set        = "set" (name [ "." name ] | text) "=" (text | "[" text,* "]")
//! step       = "let" name "=" expression | "given" expression
//! def        = "def" name [ "(" name,* ")" ] "=" expression
//! show       = "show" text "=" expression
//!              { "given" expression | "for" name "in" items | "when" expression | "unit" text | "kind" expression }
//! page       = ("title" | "about" | "credit") text | ("answer" | "note") text [ "when" expression ]
//!            | "group" text [ "closed" ] | "view" name [ text ] "{" (name ":" option),* "}" [ "when" expression ]
//! expression = ".." > or > and > not > comparison > sum > product > "-" > "^" > postfix
//! postfix    = primary { "." name }
//! primary    = number | text | "true" | "false" | dice | name | call | name "[" expression,+ "]"
//!            | "[" expression,* "]" | record | "(" step* expression ")" | if | match | loop | choice
//! choice     = ("choose" | "oppose") ( "{" (text "=>" expression),+ "}" | name "in" expression "=>" expression )
//!              [ "aim" name "=>" expression ]
//! dice       = [ number | "(" … ")" ] ( "d6" | "d%" | "dAv" | "d(" expression ")" | "d{" face,+ "}" )
//! pattern    = test { "or" test }
//! test       = "_" | comparison-sign sum | sum [ "+" | "-" | ".." sum ]
//! ```

mod call;
mod choice;
mod cursor;
mod dice;
mod given;
mod input;
mod lint;
mod loose_words;
mod meaning;
mod mistakes;
mod omissions;
mod operator;
mod page;
mod pattern;
mod prelude;
mod primary;
mod primitive;
mod rows;
mod scope;
mod slips;
mod statement;
mod totals;

use crate::labels::Labels;
use crate::lexer::{Lexeme, tokens};
use crate::{Details, Fault, Mechanic, NameId, Span};
use ::dice::Limit;
use ::dice::limits::SOURCE_BYTES;
use meaning::Scope;
use std::collections::BTreeSet;

/// The words that can never be names. All other words of the language count only in their places.
pub const KEYWORDS: [&str; 16] = [
    "let", "def", "given", "if", "then", "else", "match", "loop", "until", "and", "or", "not", "div", "mod", "true",
    "false",
];

/// The words that begin a statement when a name or a text follows.
pub const STATEMENTS: [&str; 11] =
    ["param", "table", "scale", "show", "title", "about", "credit", "answer", "note", "group", "view"];

type Parsed<T> = Result<T, Fault>;

struct Parser<'a> {
    source: &'a str,
    lexemes: Vec<Lexeme<'a>>,
    at: usize,
    /// How many expressions are open around the current one.
    depth: usize,
    scope: Scope<'a>,
    /// The `def` whose body is being read.
    defining: Option<&'a str>,
    /// Arguments that are the whole of what a `repeat` or `rounds_to` rolls.
    repeated_arguments: BTreeSet<NameId>,
    /// Arguments that are read die by die.
    pool_arguments: BTreeSet<NameId>,
    /// The `let`s that hold one number, such as a count of hits.
    single_numbers: BTreeSet<NameId>,
    /// The `let`s that hold one die, multiplied, each with the dice that may have been meant.
    multiplied_dice: std::collections::BTreeMap<NameId, String>,
    /// The tests that have been warned of for rolling their dice twice.
    rolled_twice_at: Vec<Span>,
    /// How many expressions have been made.
    expressions: u32,
    is_in_prelude: bool,
    /// Where a value began that is followed by a `..` of its statement's own, as in `for n in 1..5`.
    before_dots: Option<usize>,
    /// Inside a `rows` statement: the name of the row, and the place among the inputs of its first field.
    row: Option<(NameId, usize)>,
    /// What follows `also` in the field that was read last.
    other_names: Vec<String>,
    labels: Labels,
    mechanic: Mechanic,
    details: Details,
}

impl Mechanic {
    /// Reads a mechanic's text, and stops at its first fault.
    pub fn read(source: &str) -> Result<Self, Fault> {
        Ok(parse(source)?.0)
    }

    /// The same, with all else that the text says.
    pub fn read_with_details(source: &str) -> Result<(Self, Details), Fault> {
        parse(source)
    }
}

fn parse(source: &str) -> Parsed<(Mechanic, Details)> {
    if source.len() > SOURCE_BYTES {
        return Err(Fault::limit(Span::default(), Limit::SourceSize));
    }
    let mut parser = Parser {
        source,
        lexemes: tokens(source, Span::new(0, source.len()))?,
        at: 0,
        depth: 0,
        scope: Scope::default(),
        defining: None,
        repeated_arguments: BTreeSet::new(),
        pool_arguments: BTreeSet::new(),
        single_numbers: BTreeSet::new(),
        multiplied_dice: Default::default(),
        rolled_twice_at: Vec::new(),
        expressions: 0,
        is_in_prelude: false,
        before_dots: None,
        row: None,
        other_names: Vec::new(),
        labels: Labels::default(),
        mechanic: Mechanic { source: source.to_string(), ..Mechanic::default() },
        details: Details::default(),
    };
    parser.statements()?;
    parser.ask_for_a_result();
    parser.labels.finish(&mut parser.mechanic)?;
    Ok((parser.mechanic, parser.details))
}
