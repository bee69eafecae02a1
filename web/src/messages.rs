//! What the page asks of its workers, and what comes back. It lives in `hitcurve-web-logic`.

pub use logic::messages::*;
