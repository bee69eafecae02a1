//! A view as it is spelt.

use std::collections::BTreeMap;

/// A view's options as text. [`Spec::of`](super::Spec::of) gives them their types.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// Its name in the rule's text and in links.
    pub id: String,
    /// The options as they now are.
    pub options: BTreeMap<String, String>,
    /// The options as the rule's text gives them.
    pub written: BTreeMap<String, String>,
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

impl View {
    /// The options of the first release. [`Self::option_names`] has them all.
    #[rustfmt::skip]
    pub const OPTIONS: [&str; 47] = [
        "plot", "of", "open", "hidden", "title", "caption", "inputs", "names", "size", "x_name", "y_name", "x_from", "x_to", "y_from", "y_to",
        "by", "from", "to", "values", "down", "down_from", "down_to", "down_values", "measure", "percentile", "outcome", "tally", "band",
        "target", "trend", "lines", "steps", "trials", "seed", "against", "against_rule", "against_by",
        "dice", "most_dice", "cap", "goal", "hits", "shared", "families", "die", "table", "line",
    ];

    /// The name of every option of any plot.
    pub fn option_names() -> impl Iterator<Item = &'static str> {
        Self::OPTIONS.into_iter().chain(["like", "choice"])
    }

    /// Whether any plot has an option of this name.
    pub fn is_an_option(name: &str) -> bool {
        Self::option_names().any(|option| option == name)
    }
}
