//! What can go wrong: a mistake, a warning, or a limit that names itself.

use crate::Span;
use dice::Limit;
use dice::limits::{DICE, with_commas};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// Text to put in place of a stretch of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fix {
    /// What is replaced.
    pub span: Span,
    /// What replaces it.
    pub text: String,
}

/// What sort of fault it is. Code decides by this, never by the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FaultKind {
    /// The mechanic, or what was asked of it, is wrong.
    Mistake,
    /// It can be worked out, but is probably not what was meant.
    Warning,
    /// It is sound, but too big.
    Limit(Limit),
}

/// Something that went wrong: its kind, its place, a plain sentence and perhaps the corrected text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// Where to point.
    pub span: Span,
    /// What to tell the user.
    pub message: String,
    /// The corrected text, if there is a likely one.
    pub fix: Option<Fix>,
    /// The same for someone who sees only the form, if a setting can cause it.
    pub on_a_form: Option<Box<FormFault>>,
}

/// A fault in words that need no knowledge of the language.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FormFault {
    /// What is wrong.
    pub reason: String,
    /// The label that is at fault, if one is.
    pub label: Option<String>,
}

impl Fault {
    /// A fault of any kind, with no fix.
    pub fn new(kind: FaultKind, span: Span, message: impl Display) -> Self {
        Self { kind, span, message: message.to_string(), fix: None, on_a_form: None }
    }

    /// Something that cannot be worked out as it is written.
    pub fn mistake(span: Span, message: impl Display) -> Self {
        Self::new(FaultKind::Mistake, span, message)
    }

    /// Something that is probably not meant.
    pub fn warning(span: Span, message: impl Display) -> Self {
        Self::new(FaultKind::Warning, span, message)
    }

    /// A limit that was met, in its own words.
    pub fn limit(span: Span, limit: Limit) -> Self {
        let reason = match limit {
            Limit::Dice => {
                Some(format!("That would be more than {} dice in one roll.", with_commas(&DICE.to_string())))
            }
            // Its own words serve a player too.
            Limit::Steps => None,
            _ if limit == Limit::Expansion || limit.allows_an_estimate() => {
                Some("There is too much here to work out. Try smaller numbers.".into())
            }
            _ => None,
        };
        let on_a_form = reason.map(|reason| FormFault { reason, label: None }.into());
        Self { on_a_form, ..Self::new(FaultKind::Limit(limit), span, limit) }
    }

    /// A mistake whose message ends with the corrected text.
    pub fn rewrite(span: Span, reason: impl Display, text: impl Into<String>) -> Self {
        let text = text.into();
        Self::mistake(span, format!("{reason} Write `{text}`.")).with_fix(text)
    }

    /// Offers `text` in place of what the fault points at.
    pub fn with_fix(self, text: impl Into<String>) -> Self {
        Self { fix: Some(Fix { span: self.span, text: text.into() }), ..self }
    }

    /// The same fault, for a reader who does not have the text that it points into.
    pub fn unplaced(self) -> Self {
        Self { span: Span::default(), fix: None, ..self }
    }

    /// Whether the mechanic can be worked out all the same.
    pub fn is_warning(&self) -> bool {
        self.kind == FaultKind::Warning
    }

    /// Whether the mechanic is sound, but too big.
    pub fn is_limit(&self) -> bool {
        self.limit_met().is_some()
    }

    /// Whether it is the limit on work.
    pub fn is_out_of_steps(&self) -> bool {
        self.limit_met() == Some(Limit::Steps)
    }

    /// Whether a simulation may get round it.
    pub fn allows_an_estimate(&self) -> bool {
        self.limit_met().is_some_and(Limit::allows_an_estimate)
    }

    /// Whether it points at a part of the rule's text. One about a setting does not.
    pub fn is_placed(&self) -> bool {
        self.span != Span::default()
    }

    /// The limit that was met, if that is what it is.
    pub fn limit_met(&self) -> Option<Limit> {
        match self.kind {
            FaultKind::Limit(limit) => Some(limit),
            FaultKind::Mistake | FaultKind::Warning => None,
        }
    }
}

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::limit(Span::default(), limit)
    }
}
