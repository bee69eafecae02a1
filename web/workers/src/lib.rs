//! What each of the page's workers does with a request. There is no browser in it.
//!
//! ```
//! use logic::session::{self, Event, Order, Showing, State};
//!
//! let roll = study::Study::of_source("3d6");
//! let (mut state, mut orders) = session::next(State::new(Showing::FirstView), Event::Load(roll));
//! while let Some(order) = orders.pop() {
//!     if let Order::Ask(ticket, request) = order {
//!         let reply = workers::engine::answer(request, &|| 0.0, &mut |_| {});
//!         let (later, more) = session::next(state, Event::Heard(ticket, reply));
//!         state = later;
//!         orders.extend(more);
//!     }
//! }
//! assert_eq!(state.data_state(), "ready");
//! assert!(state.views[0].card.chart.is_some());
//! ```

pub mod dialects;
pub mod engine;
pub mod reader;
pub mod still;
pub mod tools;
