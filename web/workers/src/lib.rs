//! What each of the page's workers does with a request. There is no browser in it.
//!
//! ```
//! use logic::session::{self, Event, Order, Showing, State};
//!
//! let roll = study::Study::of_source("3d6");
//! let mut state = State::new(Showing::FirstView);
//! let mut orders = session::next(&mut state, Event::Load(roll));
//! while let Some(order) = orders.pop() {
//!     if let Order::Ask(ticket, request) = order {
//!         let reply = workers::engine::answer(request, &|| 0.0, &mut |_| {});
//!         orders.extend(session::next(&mut state, Event::Heard(ticket, reply)));
//!     }
//! }
//! assert_eq!(state.data_state(), "ready");
//! assert!(state.views[0].card.chart.is_some());
//! ```

pub mod dialects;
pub mod engine;
mod errands;
pub mod reader;
pub mod rehearsal;
pub mod still;
pub mod tools;
