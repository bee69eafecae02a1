//! Average, spread and percentiles.

mod card;

use crate::prelude::*;

plot!("summary" in ranks, "What is the average, and the spread?", shows_every_result, reads_the_present, takes_an_own_rule);
options!(of: Several, percentile: Amount);

struct Summary {
    entries: Vec<Entry>,
    /// The upper percentile to show. The lower one mirrors it.
    percentile: Number,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Summary> {
    let picks = builder.picks(&options.of, Records::ByField)?;
    let entries = picks.iter().map(|pick| builder.entry(pick)).collect();
    Ok(Summary { entries, percentile: builder.percentile(&options.percentile, 50)? })
}
