//! A study that has been opened: its inputs set, its results named and its views listed.

mod against;
mod blame;
mod chosen_rows;
pub mod doubts;
mod file;
mod headline;
mod inputs;
mod last_inputs;
mod layout;
mod own_rule;
mod page_job;
mod pairing;
pub(crate) mod pairs;
mod row_figure;
mod study;
mod typed_lists;
mod what_ifs;

pub use against::Against;
pub(crate) use chosen_rows::price_field;
pub(crate) use last_inputs::LastInputs;
pub(crate) use layout::comes_and_goes;
pub use page_job::{Headline, Tallied};
pub use pairing::OwnRule;
pub use study::OpenStudy;
pub use what_ifs::OpenWhatIf;
