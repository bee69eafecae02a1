//! Results in order of a figure.

use crate::asking::{Asking, Records};
use crate::measured::Spread;
use crate::question::Found;
use std::cmp::Reverse;
use study::report::Finding;
use study::view::plots;

pub fn find(asking: &mut Asking, options: &plots::Rank) -> Found<Finding> {
    let picks = asking.picks(&options.of, Records::ByField)?;
    let measure = asking.measure(&options.measure, &picks)?;
    let present = asking.inquiry.present();
    let mut items = Vec::new();
    for pick in picks {
        let figure = asking.figure_at(&pick, &present, &measure, &Spread::None);
        items.push((pick.subject, figure));
    }
    items.sort_by_key(|(_, point)| Reverse(point.as_ref().ok().map(|point| point.value.clone())));
    Ok(Finding::Rank { measure, items })
}
