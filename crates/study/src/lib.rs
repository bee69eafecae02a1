//! What the user chose (a study), and how it is stored.
//!
//! ```
//! use hitcurve_study::{Study, link};
//!
//! let study = Study::built_in("rommel").with("factor", "15");
//! assert_eq!(link::write(&study), "#/v1-8a42c/rommel?factor=15");
//! assert_eq!(link::read("#/rommel?factor=15").unwrap().study, study);
//! ```

pub mod link;
mod merge;

pub mod post;

pub mod saved;
mod text;

mod variant;

pub use variant::{Variant, cells_by_key, input_of};

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All that the user chose. A link is one of these spelt out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// The mechanic.
    pub rule: Rule,
    /// What differs from the rule's own text, as typed: an input by its name, a view's option as
    /// `view.option`, and the page's and embed's own as `page.…` and `embed.…`.
    pub settings: BTreeMap<String, String>,
}

/// Where a study's mechanic comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// A built-in page, by its id.
    BuiltIn(String),
    /// The user's own text.
    Source(String),
}

impl Study {
    /// The format that chances are written in.
    pub const NUMBERS: &str = "page.numbers";
    /// Set where the user has asked for a simulation in place of what is too much work.
    pub const ESTIMATE: &str = "page.estimate";
    /// The key of the setting that asks for exact figures where an engine would give quick ones.
    pub const EXACT: &str = "page.exact";
    /// The key of the `example` that gives the inputs their starting values.
    pub const EXAMPLE: &str = "page.example";
    /// The id of the view that an embed shows.
    pub const EMBED_VIEW: &str = "embed.view";
    /// Whether an embed shows the chart or the table.
    pub const EMBED_PART: &str = "embed.part";
    /// The inputs that an embed's reader may move.
    pub const EMBED_INPUTS: &str = "embed.inputs";
    /// An embed's colours.
    pub const EMBED_THEME: &str = "embed.theme";

    /// A mechanic of the user's own, with nothing set.
    pub fn of_source(source: impl Into<String>) -> Self {
        Self { rule: Rule::Source(source.into()), settings: BTreeMap::new() }
    }

    /// A built-in page, with nothing set.
    pub fn built_in(id: &str) -> Self {
        Self { rule: Rule::BuiltIn(id.into()), settings: BTreeMap::new() }
    }

    /// The same study with one more setting.
    pub fn with(mut self, key: &str, value: impl Into<String>) -> Self {
        self.settings.insert(key.into(), value.into());
        self
    }

    /// The setting with this key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.settings.get(key).map(String::as_str)
    }

    /// Empty for a built-in that does not exist, which no link can name.
    pub fn source(&self) -> &str {
        match &self.rule {
            Rule::BuiltIn(id) => rulesets::source(id).unwrap_or_default(),
            Rule::Source(source) => source,
        }
    }

    /// The same study as the full page shows it.
    pub fn without_embed(mut self) -> Self {
        self.settings.retain(|key, _| !key.starts_with("embed."));
        self
    }
}
