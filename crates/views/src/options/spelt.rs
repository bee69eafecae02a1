//! A view as it is spelt.

use litemap::LiteMap;

/// A view's options as text. [`Spec::of`](super::Spec::of) gives them their types.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// Its name in the rule's text and in links.
    pub id: String,
    /// The options as they now are.
    pub options: LiteMap<String, String>,
    /// The options as the rule's text gives them.
    pub written: LiteMap<String, String>,
    /// The page does not offer it. It is there for the links that name it.
    pub is_spare: bool,
}

impl View {
    /// An option's text, unless it is blank.
    pub fn get(&self, option: &str) -> Option<&str> {
        self.options.get(option).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// The name of its plot, which may be left out.
    pub fn plot(&self) -> &str {
        self.get("plot").unwrap_or(if self.get("by").is_some() { "sweep" } else { "odds" })
    }

    /// A view that is closed is not worked out.
    pub fn is_open(&self) -> bool {
        self.get("open") != Some("false")
    }

    /// Whether the user has given an option another value than the rule's text does.
    pub fn is_changed(&self, option: &str) -> bool {
        self.options.get(option) != self.written.get(option)
    }
}
