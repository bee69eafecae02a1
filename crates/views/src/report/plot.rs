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
/// [`Declaration`] that hold. With `in PART` after its name, the site loads it on demand, with that [part](parts).
#[macro_export]
macro_rules! plot {
    (@ $name:literal, $title:literal, [$($flag:ident)*], $find:expr) => {
        #[doc = $title]
        pub const PLOT: Plot = Plot {
            declared: Declaration { $($flag: true,)* ..Declaration::new::<Options>($name, $title) },
            find: $find,
        };
    };
    ($name:literal, $title:literal $(, $flag:ident)*) => {
        plot!(@ $name, $title, [$($flag)*], |builder| Ok(Box::new(find(builder, &builder.spec.options())?)));
    };
    ($name:literal in $part:ident, $title:literal $(, $flag:ident)*) => {
        plot!(@ $name, $title, [$($flag)*], |builder| {
            parts::in_part!($part, |builder: &mut ReportBuilder| -> Found<Box<dyn Finding>> {
                Ok(Box::new(find(builder, &builder.spec.options())?))
            })(builder)
        });
    };
}
