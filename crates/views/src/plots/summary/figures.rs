//! Average, spread and percentiles.

use crate::builder::{Records, ReportBuilder};
use crate::options::{Amount, Several};
use crate::results::Entry;
use dice::Number;
use eval::Found;

options!(of: Several, percentile: Amount);

pub struct Summary {
    pub entries: Vec<Entry>,
    /// The upper percentile to show. The lower one mirrors it.
    pub percentile: Number,
}

pub fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Summary> {
    let picks = builder.picks(&options.of, Records::ByField)?;
    let entries = picks.iter().map(|pick| builder.entry(pick)).collect();
    Ok(Summary { entries, percentile: builder.percentile(&options.percentile, 50)? })
}
