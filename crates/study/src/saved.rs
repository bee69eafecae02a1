//! A study as it is kept in the browser: four lines, which are a version, a time, a name and a link.

use crate::{Study, link};

const VERSION: &str = "1";

/// One of My mechanics, or a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// What the user calls it.
    pub name: String,
    /// Milliseconds since 1970.
    pub time: u64,
    /// The study's link, from its `#`.
    pub link: String,
}

impl Saved {
    /// A record of this study.
    pub fn new(name: &str, time: u64, study: &Study) -> Self {
        Self { name: name.into(), time, link: link::write(study) }
    }

    /// The four lines.
    pub fn write(&self) -> String {
        format!("{VERSION}\n{}\n{}\n{}", self.time, self.name.replace(['\n', '\r'], " "), self.link)
    }

    /// `None` for a damaged record, or one from a newer version.
    pub fn read(text: &str) -> Option<Self> {
        let [VERSION, time, name, link] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        Some(Self { name: name.into(), time: time.parse().ok()?, link: link.into() })
    }
}
