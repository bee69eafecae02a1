//! A fault as it is shown.

use crate::{Fault, FaultKind, Fix, Span};
use dice::Limit;
use serde::{Deserialize, Serialize};

/// A [`Fault`] as reports and cards hold it. It is for showing: it no longer says which limit was met.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diagnostic {
    /// Where to point.
    pub span: Span,
    /// What to tell the user.
    pub message: String,
    /// The corrected text, if there is a likely one.
    pub fix: Option<Fix>,
    /// The mechanic can be worked out all the same.
    pub is_warning: bool,
    /// The mechanic is sound, but too big to work out exactly.
    pub is_limit: bool,
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        Self {
            is_warning: fault.kind == FaultKind::Warning,
            is_limit: fault.limit_met().is_some(),
            span: fault.span,
            message: fault.message,
            fix: fault.fix,
        }
    }
}

impl Diagnostic {
    /// See [`Fault::mistake`].
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Fault::mistake(span, message.into()).into()
    }

    /// See [`Fault::warning`].
    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Fault::warning(span, message.into()).into()
    }

    /// See [`Fault::limit`].
    pub fn limit(span: Span, limit: Limit) -> Self {
        Fault::limit(span, limit).into()
    }

    /// See [`Fault::rewrite`].
    pub fn rewrite(span: Span, reason: &str, text: impl Into<String>) -> Self {
        Fault::rewrite(span, reason, text).into()
    }

    /// Offers `text` in place of what the diagnostic points at.
    pub fn with_fix(self, text: impl Into<String>) -> Self {
        Self { fix: Some(Fix { span: self.span, text: text.into() }), ..self }
    }
}
