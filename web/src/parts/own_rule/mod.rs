//! "Try my own rule": the ways to bring one to a page, and to have its numbers follow the page's.

mod following;
mod panel;

pub use following::FollowThePage;
pub use panel::OwnRulePanel;
