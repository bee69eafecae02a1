//! What a what-if does to a whole list: what moves, which matchups flip, and the new prices.

mod card;
mod verdict;

use crate::prices::{Prices, as_on_the_page};
use views::options::Pairs;
use views::pairs::{Scores, counterparts};
use views::plots::same::what_if;
use views::prelude::*;

plot!("flips", "What does it do to the whole list?", is_a_tool, needs_a_what_if, takes_an_own_rule);
options!(pairs: Pairs, priced: Opt<bool>);

/// A longer list has its new prices worked out only on request.
const MOST_KINDS_PRICED: usize = 16;

/// A table before a what-if, and under it.
#[derive(Clone)]
pub struct Flips {
    /// The what-if's.
    name: String,
    /// What its prices go by.
    new_prices: Subject,
    /// The two tables.
    pub scores: [Scores; 2],
    /// For the rows and for the columns, the places in those two tables of each kind that both have.
    common: [Vec<[usize; 2]>; 2],
    /// The fair prices likewise, where they were asked for, or why there are none.
    pub prices: Option<Result<[Prices; 2], String>>,
    taps: Vec<Change>,
}

fn in_common([before, after]: [&[String]; 2]) -> Vec<[usize; 2]> {
    counterparts(before, after).into_iter().enumerate().filter_map(|(place, other)| Some([place, other?])).collect()
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Flips> {
    let against = what_if(builder)?;
    let mut table = |builder: &mut ReportBuilder| {
        let pairing = builder.pairing(&builder.spec.options::<Options>().pairs)?;
        Ok(Scores { cells: pairing.table(builder, &|_| None)?, pairing })
    };
    let before: Found<Scores> = builder.for_the_original(against, &mut table);
    let scores = [before?, builder.for_the_what_if(against, &mut table)?];
    let common = [0, 1].map(|side| in_common(scores.each_ref().map(|scores| scores.names(side))));
    if common.iter().any(Vec::is_empty) {
        return refuse(
            "The what-if has no pair of kinds in common with the original. “What beats what?” has a table for each.",
        );
    }
    let places = common.each_ref().map(|kinds| kinds.iter().map(|[before, _]| *before).collect::<Vec<_>>());
    let taps = scores[0].pairing.taps(against.original, [&places[0], &places[1]]);
    let mut flips = Flips {
        name: against.what_if.name.clone(),
        new_prices: against.what_if.subject(&Prices::fair_subject()),
        scores,
        common,
        prices: None,
        taps,
    };

    let pairing = &flips.scores[0].pairing;
    let can_be_priced = pairing.is_a_contest() && pairing.lists.iter().all(|list| !list.prices.is_empty());
    let is_short = pairing.lists.iter().all(|list| list.names.len() <= MOST_KINDS_PRICED);
    if can_be_priced && builder.choice(&options.priced, Prompt::new("Work out the new prices"), is_short)? {
        builder.pause(1, 2, &|| Some(Box::new(flips.clone())));
        let price = |at: usize| {
            let pairing = flips.scores[at].pairing.clone();
            move |builder: &mut ReportBuilder| as_on_the_page(builder, pairing.clone(), against.original)
        };
        let before = builder.quietly(against.original, &mut price(0));
        let both = before.and_then(|before| Ok([before, builder.quietly(builder.calculator.opened, &mut price(1))?]));
        flips.prices = Some(both.map_err(|fault| fault.message));
    }
    Ok(flips)
}

/// One pair that both tables have.
#[derive(Clone, Copy)]
pub struct Moved<'a> {
    /// Its row and its column, among the kinds that are in common.
    pub cell: [usize; 2],
    /// Those of its row and of its column.
    pub names: [&'a String; 2],
    /// Before and after.
    pub figures: [&'a Number; 2],
    /// Where the winner has changed, whether that is now the row.
    pub flips_to_the_row: Option<bool>,
}

impl Flips {
    fn names(&self, side: usize) -> Vec<&String> {
        self.common[side].iter().map(|[_, after]| &self.scores[1].names(side)[*after]).collect()
    }

    /// Each pair that has both figures, row by row.
    pub fn cells(&self) -> Vec<Moved<'_>> {
        let moved = |cell: [usize; 2]| {
            let pairs = [0, 1].map(|when| [0, 1].map(|side| self.common[side][cell[side]][when]));
            let figures = [self.scores[0].at(pairs[0])?, self.scores[1].at(pairs[1])?];
            let leads = self.scores[0].lead(pairs[0]).zip(self.scores[1].lead(pairs[1]));
            let flips_to_the_row = leads.filter(|(before, after)| before * after < 0.0).map(|(_, after)| after > 0.0);
            Some(Moved {
                cell,
                names: [0, 1].map(|side| &self.scores[1].names(side)[pairs[1][side]]),
                figures,
                flips_to_the_row,
            })
        };
        let columns = self.common[1].len();
        (0..self.common[0].len() * columns).filter_map(|cell| moved([cell / columns, cell % columns])).collect()
    }

    /// The average of each row before and after, over the columns that both have.
    fn averages(&self) -> Vec<Option<[Number; 2]>> {
        let columns = [0, 1].map(|when| self.common[1].iter().map(|places| places[when]).collect::<Vec<_>>());
        let average = |places: &[usize; 2], when: usize| self.scores[when].average(0, places[when], &columns[when]);
        self.common[0].iter().map(|places| Some([average(places, 0)?, average(places, 1)?])).collect()
    }
}
