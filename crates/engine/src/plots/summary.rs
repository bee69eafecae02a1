//! Average, spread and percentiles.

use crate::asking::{Asking, Records};
use crate::question::Found;
use study::report::Finding;
use study::view::plots;

pub fn find(asking: &mut Asking, options: &plots::Summary) -> Found<Finding> {
    let picks = asking.picks(&options.of, Records::ByField)?;
    let entries = picks.iter().map(|pick| asking.entry(pick)).collect();
    Ok(Finding::Summary { entries, percentile: asking.percentile(&options.percentile, 50)? })
}
