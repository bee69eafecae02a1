//! What a card offers to do to the study.

use serde::{Deserialize, Serialize};
use study::Key;

/// A button that changes the study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// What it says.
    pub label: String,
    /// What it does.
    pub change: Change,
}

/// A change to a study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Some settings are changed.
    Set {
        /// `None` takes one away.
        settings: Vec<(Key, Option<String>)>,
        /// The id of a view that the user is then taken to.
        leads_to: Option<String>,
    },
    /// The rule's text is replaced.
    Source(String),
}

impl Change {
    /// That of one setting.
    pub fn of(key: Key, value: Option<String>) -> Self {
        Self::Set { settings: vec![(key, value)], leads_to: None }
    }
}
