//! What the user chose (a study), and how it is stored.
//!
//! ```
//! use hitcurve_study::{Study, link};
//!
//! let study = Study::built_in("rommel").with("factor", "15");
//! assert_eq!(link::write(&study), "#/v1-8a42c/rommel?factor=15");
//! assert_eq!(link::read("#/rommel?factor=15").unwrap().study, study);
//! ```

mod following;
mod key;
pub mod link;
mod merge;
mod own_rule;
pub mod post;
pub mod saved;
mod text;
mod what_if;

pub use following::Following;
pub use key::{Key, RowField};
pub use what_if::{TableCell, WhatIf, cells_of};

use litemap::LiteMap;
use serde::{Deserialize, Serialize};

/// All that the user chose. A link is one of these spelt out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// The mechanic.
    pub rule: Rule,
    /// What differs from the rule's own text, as typed.
    pub settings: LiteMap<Key, String>,
}

/// Where a study's mechanic comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// A built-in page, by its id.
    BuiltIn(String),
    /// The user's own text.
    Source(String),
}

impl Default for Study {
    fn default() -> Self {
        Self::of_source("")
    }
}

impl Study {
    /// A mechanic of the user's own, with nothing set.
    pub fn of_source(source: impl Into<String>) -> Self {
        Self { rule: Rule::Source(source.into()), settings: LiteMap::new() }
    }

    /// A built-in page, with nothing set.
    pub fn built_in(id: &str) -> Self {
        Self { rule: Rule::BuiltIn(id.into()), settings: LiteMap::new() }
    }

    /// The same study with one more setting.
    pub fn with(mut self, key: impl Into<Key>, value: impl Into<String>) -> Self {
        self.settings.insert(key.into(), value.into());
        self
    }

    /// The setting with this key.
    pub fn get(&self, key: impl Into<Key>) -> Option<&str> {
        self.settings.get(&key.into()).map(String::as_str)
    }

    /// Whether the user added this view, rather than the rule's text.
    pub fn adds_view(&self, id: &str) -> bool {
        self.get(Key::of_view(id, "plot")).is_some()
    }

    /// Whether its text can be read yet. The site fetches that of a built-in when it is wanted.
    pub fn is_at_hand(&self) -> bool {
        !self.source().is_empty() || matches!(self.rule, Rule::Source(_))
    }

    /// The built-in text that it has, or that its own is an edit of.
    pub fn original(&self) -> Option<rulesets::Original> {
        match &self.rule {
            Rule::BuiltIn(id) => rulesets::find(id)?.originals(|edition| edition.file == id).next(),
            Rule::Source(source) => rulesets::edited_as(source),
        }
    }

    /// Empty for a built-in that is not [at hand](Self::is_at_hand).
    pub fn source(&self) -> &str {
        match &self.rule {
            Rule::BuiltIn(id) => rulesets::source(id).unwrap_or_default(),
            Rule::Source(source) => source,
        }
    }

    /// Gives every input its starting value again.
    pub fn reset_inputs(&mut self) {
        self.settings.retain(|key, _| key.input().is_none());
    }

    /// The same study as the full page shows it.
    pub fn without_embed(mut self) -> Self {
        self.settings.retain(|key, _| !matches!(key, Key::Embed(_)));
        self
    }
}
