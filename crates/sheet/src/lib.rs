//! Results tables: their headers, their cells and how a value finds its row or column.
//!
//! ```
//! use hitcurve_sheet::import::{self, Choices};
//!
//! let pasted = "Roll\t1:1\t2:1\n1-3\tAR\tEX\n4-6\tEX\tDR";
//! let reading = import::read(pasted, &Choices::default()).unwrap();
//! assert_eq!(reading.dice, "d6");
//! assert_eq!(reading.grid.rows[2], ["4-6", "EX", "DR"]);
//! ```

#[cfg(feature = "files")]
pub mod files;
mod grid;
mod header;
pub mod import;
mod table;
mod text;

pub use grid::Grid;
pub use header::{Bound, Header, Key};
pub use table::{Cell, Fault, Headers, Table};
pub use text::{plain, readable};
