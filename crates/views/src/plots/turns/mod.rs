//! A loop, turn by turn: what is left, and the chance that it is over.

mod card;
mod watched;

use crate::options::Band;
use crate::plots::sweep::{Sweep, Track};
use crate::prelude::*;
use crate::results::{Part, measured};
use eval::Tally;
use watched::Watcher;

plot!("turns" in courses, "What happens turn by turn?", takes_an_own_rule);
options!(of: Results, to: Amount, band: Opt<Band>, percentile: Amount);

const MOST_TURNS: i64 = 200;
/// Unless it is told otherwise, the chart runs until a loop is over so often in a hundred, or for this many turns.
const PERCENT_OVER: i64 = 99;
const USUAL_MOST_TURNS: usize = 60;

/// A loop after each of its turns.
pub struct Turns {
    /// The average of each result, as if the loop had ended there.
    pub left: Sweep,
    /// The chance that it has ended, for each loop that those results run.
    pub over: Sweep,
    /// How many of those are the original's. Any others were laid over them.
    pub loops: usize,
    /// The names of the results that can be read only once it is over.
    pub left_out: Vec<String>,
    /// A turn is all the steps until the rule goes back.
    pub has_laps: bool,
    /// The page's answer, where that is for one pair of many. A tap on a table leads here, away from it.
    pub ending: Option<Vec<Part>>,
}

fn chance_of_yes(odds: &Odds) -> Number {
    odds.chance(Tally::Exactly, &Outcome::Bool(true)).unwrap_or(Number::ZERO)
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Turns> {
    let calculator = builder.calculator;
    calculator.job.with_machine(|machine| turns(builder, options, Watcher { calculator, machine }))
}

fn turns(builder: &mut ReportBuilder, options: &Options, mut watcher: Watcher) -> Found<Turns> {
    let opened = builder.calculator.opened;
    let picks = watcher.picks(builder, &options.of)?;
    for pick in &picks.runs {
        builder.odds(pick)?;
    }
    let nearly_all = Number::fraction(PERCENT_OVER, 100);
    let is_enough = |all: &[Odds]| all.len() > USUAL_MOST_TURNS || chance_of_yes(&all[all.len() - 1]) >= nearly_all;
    let mut usual = 1;
    for pick in &picks.runs {
        usual = usual.max(watcher.is_over(pick, &is_enough)?.len() as i64 - 1);
    }
    let last = builder.whole(&options.to, Prompt::new("Last turn"), Some(usual), [1, MOST_TURNS])?.unwrap_or(usual);
    let spread = builder.band(&options.band, Band::Percentiles, &options.percentile, &Measure::Mean)?;
    let is_the_last = |all: &[Odds]| all.len() as i64 > last;
    let mut track = |subject: Subject, all: Vec<Odds>, measure: &Measure, spread: &Spread| {
        all.iter().for_each(|odds| builder.caveats.note_precision(&subject.name, odds.precision));
        Track { subject, points: all.iter().map(|odds| measured(odds, measure, spread)).collect(), ..Track::default() }
    };
    let (left, left_out): (Vec<_>, Vec<_>) =
        watcher.what_is_left(&picks, &is_the_last)?.into_iter().partition(|(_, all)| !all.is_empty());
    let left = left.into_iter().map(|(subject, all)| track(subject, all, &Measure::Mean, &spread)).collect();
    let yes = Measure::Chance(Tally::Exactly, vec![Outcome::Bool(true)]);
    let mut over: Vec<Track> = Vec::new();
    for pick in &picks.runs {
        let subject = Subject { name: pick.subject.name.clone(), ..Subject::default() };
        let own = track(subject, watcher.is_over(pick, &is_the_last)?, &yes, &Spread::None);
        over.extend(over.iter().all(|known| !are_the_same(known, &own)).then_some(own));
    }
    if let [only] = &mut over[..] {
        only.subject.name = "Over".into();
    }
    let numbers: Vec<Number> = (0..=last).map(Number::from).collect();
    let axis =
        Axis { label: "Turn".into(), texts: numbers.iter().map(Number::typed).collect(), numbers, ..Axis::default() };
    Ok(Turns {
        loops: over.len(),
        left: Sweep {
            axis: axis.clone(),
            measure: Measure::Mean,
            tracks: left,
            target: None,
            wants_ranges: matches!(spread, Spread::Range(_)),
        },
        over: Sweep { axis, measure: yes, tracks: over, target: None, wants_ranges: false },
        left_out: left_out.into_iter().map(|(subject, _)| subject.name).collect(),
        has_laps: watcher.machine.has_followed_laps(),
        ending: opened.chosen_pair().and_then(|_| opened.answer()?.ok()),
    })
}

/// Quick figures of one loop differ a little from one result to another.
fn are_the_same(a: &Track, b: &Track) -> bool {
    let mut pairs = a.points.iter().flatten().zip(b.points.iter().flatten());
    pairs.all(|(a, b)| (&a.value - &b.value).abs().to_f64() < dice::limits::QUICK_BOUND)
}
