//! Errors and warnings: a place in the text, a plain sentence and perhaps the corrected text.

use dice::Limit;
use serde::{Deserialize, Serialize};

/// A stretch of the source, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Text to put in place of a stretch of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fix {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diagnostic {
    pub span: Span,
    pub message: String,
    pub fix: Option<Fix>,
    pub is_warning: bool,
    /// The mechanic is sound, but too big to work out exactly.
    pub is_limit: bool,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), fix: None, is_warning: false, is_limit: false }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(span, message) }
    }

    pub fn limit(span: Span, limit: Limit) -> Self {
        Self { is_limit: true, ..Self::error(span, limit.to_string()) }
    }

    /// Offers `text` in place of what the diagnostic points at.
    pub fn with_fix(self, text: impl Into<String>) -> Self {
        Self { fix: Some(Fix { span: self.span, text: text.into() }), ..self }
    }

    /// An error whose message ends with the corrected text.
    pub fn rewrite(span: Span, reason: &str, text: impl Into<String>) -> Self {
        let text = text.into();
        Self::error(span, format!("{reason} Write `{text}`.")).with_fix(text)
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 60;
    let word = word.to_lowercase();
    let slips = word.chars().count().div_ceil(4);
    let candidates = candidates.into_iter().filter(|other| word.len().max(other.len()) <= LONGEST_WORD);
    let distances = candidates.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    let near = distances.filter(|(distance, _)| *distance <= slips && *distance < word.chars().count());
    near.min_by_key(|(distance, _)| *distance).map(|(_, other)| other)
}
