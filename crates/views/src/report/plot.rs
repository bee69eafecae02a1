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

/// Declares the `PLOT` of a module that has its `options!` and a `find`: its name, its title, and any of the flags of
/// [`Declaration`] that hold.
#[macro_export]
macro_rules! plot {
    ($name:literal, $title:literal $(, $flag:ident)*) => {
        #[doc = $title]
        pub const PLOT: Plot = Plot {
            declared: Declaration { $($flag: true,)* ..Declaration::new::<Options>($name, $title) },
            find: |builder| Ok(Box::new(find(builder, &builder.spec.options())?)),
        };
    };
}
