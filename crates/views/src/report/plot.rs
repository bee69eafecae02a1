//! A kind of view.

use super::finding::Finding;
use crate::builder::ReportBuilder;
use crate::options::Declaration;
use eval::Found;

/// All that there is to a plot.
#[derive(Clone, Copy)]
pub struct Plot {
    /// Its names and its options.
    pub declared: Declaration,
    /// Works out its figures.
    pub find: fn(&mut ReportBuilder) -> Found<Box<dyn Finding>>,
}
