//! An input that is rows.

mod form;
mod lists;
mod pointers;
mod text;

pub use form::{
    all_controls, beyond_the_columns, but_for_the_what_if, cells, columns, controls, fault, headings, inner, is_in_row,
    of_a_what_if, within,
};
pub use lists::{SavedList, as_a_list, of_a_list, page_for, saved_lists};
pub use pointers::{repoint, repointed};
pub use text::{Cells, filled, put, text, under_names};
