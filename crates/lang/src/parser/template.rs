//! A `def` whose body is kept as tokens, to be read at each call.

use super::cursor::Cursor;
use super::meaning::Reach;
use crate::{Fault, Span};

#[derive(Clone)]
pub struct Template<'a> {
    pub name: &'a str,
    pub parameters: Vec<Parameter<'a>>,
    /// At the start of its body.
    pub body: Cursor<'a>,
    pub reach: Reach,
    pub is_the_librarys: bool,
}

#[derive(Clone)]
pub struct Parameter<'a> {
    pub word: &'a str,
    pub span: Span,
    /// If it is a `def`, the names of its own arguments.
    pub takes: Option<Vec<&'a str>>,
}

impl Template<'_> {
    pub fn takes_a_def(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.takes.is_some())
    }

    pub fn miscalled(&self, call: Span) -> Fault {
        let spelt = |Parameter { word, takes, .. }: &Parameter| match takes.as_deref() {
            None | Some([]) => word.to_string(),
            Some([only]) => format!("{only} => {word}"),
            Some(names) => format!("({}) => {word}", names.join(", ")),
        };
        let parameters: Vec<String> = self.parameters.iter().map(spelt).collect();
        Fault::mistake(
            call,
            match self.name {
                name if parameters.is_empty() => format!("`{name}` takes nothing in brackets."),
                name => format!("`{name}` is written like `{name}({})`.", parameters.join(", ")),
            },
        )
    }
}
