//! Figures, axes and phrases, as several cards write them.

mod axes;
mod courses;
mod digits;
mod distance;
mod ending;
pub mod findings;
mod gaps;
mod phrases;
pub mod quick;
mod series;
mod settings;
mod style;
pub mod tally;

pub use axes::{
    along, along_outcomes, along_results, chances, chart_over, measure_name, measure_scale, table_over, unit,
};
pub use digits::decimal;
pub use distance::{Closeness, closeness, distance, distance_cell, is_of_chances, noticing, points, spread};
pub use ending::Ending;
pub use gaps::{failed, gaps, unless_all_failed};
pub use phrases::{ALL_PERCENTILES, input, is_a_clause, lower, name_the_band, ordinal, places_named};
pub use settings::{another_value, as_a_count, input_among, input_at, runs_into_a_number};
pub use style::{Style, dot_of};
pub use tally::{beyond, tallied};
