//! What the page asks of its worker, and what comes back.

use lang::Diagnostic;
use lang::from_table::Letters;
use present::{Card, Page};
use serde::{Deserialize, Serialize};
use sheet::import::{Choices, Reading, Refusal};
use study::Study;

/// How much work a study may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Budget {
    Full,
    Embed,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Open { study: Study, budget: Budget, is_embed: bool },
    View { study: Study, budget: Budget, id: String },
    AsFile(Study),
    ReadTable(String, Choices, Letters),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The page, and an outline of each of its views.
    Opened(Box<Page>, Vec<Card>),
    Broken(Diagnostic),
    /// The only reply that another follows.
    Progress {
        done: usize,
        of: usize,
        so_far: Option<Box<Card>>,
    },
    Card(Box<Card>),
    File(String),
    /// The table as it was read, and a mechanic round it.
    Table(Result<(Reading, String), Refusal>),
    /// The worker is gone, for this reason.
    Failed(String),
}

/// A file's sheets by name, or why it cannot be read.
pub type Sheets = Result<Vec<(String, String)>, String>;

pub fn packed(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn unpacked<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
