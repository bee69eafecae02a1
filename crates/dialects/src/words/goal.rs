//! "How likely are at least 5 hits?"

use super::cursor::Cursor;
use super::steps::Stage;
use lang::Span;

/// Words that ask for a chance.
pub const ASKING: [&str; 9] = [
    "what is the chance of",
    "whats the chance of",
    "what are the chances of",
    "what are the odds of",
    "how likely is",
    "how likely are",
    "chance of",
    "chances of",
    "odds of",
];
const BOUNDS: [(&str, &str); 3] = [("at least", ">="), ("at most", "<="), ("exactly", "==")];

/// How many dice have to get through.
#[derive(Clone)]
pub struct Goal {
    /// The step that they have come through.
    pub stage: Stage,
    pub span: Span,
    bound: (&'static str, &'static str),
    count: u32,
}

impl Goal {
    /// "4 or more hits" is no goal, since players also say that of a target.
    pub fn read(cursor: &mut Cursor) -> Option<Self> {
        let start = cursor.here();
        cursor.takes(&ASKING);
        cursor.takes(&["getting", "scoring"]);
        let bound = BOUNDS.into_iter().find(|(words, _)| cursor.takes(&[words]))?;
        let count = cursor.number()?;
        let stage = match cursor.takes(&["unsaved wounds", "unsaved wound"]) {
            true => Stage::Save,
            false => Stage::read(cursor).filter(|stage| !stage.is_a_save())?,
        };
        Some(Self { stage, span: cursor.since(start), bound, count })
    }

    /// The result for the count that has this name in the rule, and this title.
    pub fn result(&self, name: &str, title: &str) -> String {
        let (Self { count, bound: (words, sign), .. }, noun) = (self, title.to_lowercase());
        let noun = if *count == 1 { noun.trim_end_matches('s') } else { &noun };
        format!("show \"{} {count} {noun}\" = {name} {sign} {count}", lang::prose::capital(words))
    }
}
