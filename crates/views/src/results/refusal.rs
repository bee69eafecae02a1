//! Why a view has no figure, where the fault is not in the rule.

use eval::Found;
use lang::{Fault, Span};

/// A fault in what a view was asked for. It has no place in the source.
pub fn refuse<T>(reason: impl Into<String>) -> Found<T> {
    Err(Fault::mistake(Span::default(), reason.into()))
}
