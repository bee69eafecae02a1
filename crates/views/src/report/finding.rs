//! What the figures of every plot can do.

use super::context::Context;
use super::layer::Layer;
use crate::results::{Entry, Subject};
use card::Card;
use std::any::Any;

/// The figures of one view. Each plot has a type of its own.
pub trait Finding: Any {
    /// Its sentences, chart and table. The card's id, controls, caveats and looks are added later.
    fn card(&self, context: &Context) -> Card;

    /// The results, if it shows whole ones. A picture with no sentences tells them in brief.
    fn results(&self) -> Vec<&Entry> {
        Vec::new()
    }

    /// The one result, if its chart has no legend to name that.
    fn only_result(&self) -> Option<&Subject> {
        None
    }

    /// Takes in those of a what-if's figures that differ, and says whether one chart can hold both. If not, the what-if
    /// gets a chart of its own.
    fn lay_over(&mut self, _what_if: &dyn Finding, _layer: &mut Layer) -> bool {
        false
    }
}

impl dyn Finding {
    /// The same figures as their plot's own type.
    pub fn of_plot<T: Finding>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}
