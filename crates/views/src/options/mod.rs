//! A view's options. A [`View`] is spelt in strings, as the rule's text and links have it. A [`Spec`] gives them
//! their types, and nothing else looks at those strings.

#[macro_use]
mod choices;
mod declaration;
mod groups;
pub(crate) mod notice;
mod option;
#[macro_use]
mod reader;
mod spec;
mod spelt;

pub use choices::{Band, Figure, Word};
pub use declaration::Declaration;
pub use groups::{Input, Looks, Measuring, Other, Pairs, Several};
pub use option::{Amount, NONE, Opt, Parse, Results, Unreadable, Width};
pub use reader::{Read, Reader};
pub use spec::Spec;
pub use spelt::View;
