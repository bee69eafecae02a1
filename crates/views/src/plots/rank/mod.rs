//! Results in order of a figure.

mod card;

use crate::prelude::*;
use std::cmp::Reverse;

plot!("rank" in ranks, "How do the results rank?", shows_every_result, reads_the_present, takes_an_own_rule);
options!(of: Several, measure: Measuring);

/// Results in order of a figure.
pub struct Ranking {
    /// The figure.
    pub measure: Measure,
    /// The highest first, each with its what-ifs after it.
    pub items: Vec<Ranked>,
}

/// One result of a ranking.
pub struct Ranked {
    /// The result.
    pub subject: Subject,
    /// Its figure.
    pub figure: Measured,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Ranking> {
    let picks = builder.picks(&options.of, Records::ByField)?;
    let measure = builder.measure(&options.measure, &picks)?;
    let present = builder.calculator.present();
    let mut items = Vec::new();
    for pick in picks {
        let figure = builder.figure_at(&pick, &present, &measure, &Spread::None);
        items.push(Ranked { subject: pick.subject, figure });
    }
    items.sort_by_key(|item| Reverse(item.figure.as_ref().ok().map(|point| point.value.clone())));
    Ok(Ranking { measure, items })
}
