//! The study on show, and what the workers have found for it.
//!
//! [`next`] moves a [`State`] on by an [`Event`], and gives the [`Order`]s for the page to carry out.

mod anchors;
mod errands;
mod event;
mod foreign;
mod headers;
mod holding;
mod moment;
mod references;
mod replies;
mod rows;
mod settings;
mod state;
mod step;
mod translated;
mod undoing;
mod what_ifs;
mod work;

pub use errands::MOST_HELPERS;
pub use event::{Event, Order, RowsEvent, Ticket, WhatIfEvent};
pub use moment::Moment;
pub use state::{Edited, Showing, Standing, State, Status, View};
pub use step::next;
