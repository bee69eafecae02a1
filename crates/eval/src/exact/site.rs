//! Where a node of the graph comes from.

use lang::{Expr, ExprId, Span};
use std::hash::{Hash, Hasher};

/// The expression that a node was made for. Sites are told apart by its identity, and the span is only to point with.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    id: Option<ExprId>,
    pub span: Span,
}

impl Site {
    /// For a node that the user did not write. Its faults are placed by the nearest node round it.
    pub const NOWHERE: Self = Self { id: None, span: Span { start: 0, end: 0 } };

    pub fn of(expr: &Expr) -> Self {
        Self { id: Some(expr.id), span: expr.span }
    }
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Site {}

impl Hash for Site {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
