//! What the parser looked for, where it met something else.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted<'a> {
    /// A word or a sign, and any words that say what it is for.
    Spelling(&'a str, &'a str),
    Value,
    EndOfLine,
    /// Anything else, in words.
    Described(&'a str),
}

impl Wanted<'_> {
    pub fn is_any_of(self, spellings: &[&str]) -> bool {
        matches!(self, Self::Spelling(own, _) if spellings.contains(&own))
    }
}

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spelling(spelling, "") => write!(f, "`{spelling}`"),
            Self::Spelling(spelling, purpose) => write!(f, "`{spelling}` {purpose}"),
            Self::Value => f.write_str("a number, a roll or a name"),
            Self::EndOfLine => f.write_str("the end of the line"),
            Self::Described(words) => f.write_str(words),
        }
    }
}
