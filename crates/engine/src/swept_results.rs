//! Every result of a mechanic as one input changes, for those who want figures rather than a view.

use crate::asking::{Asking, Held, Side, Swept};
use crate::case::Case;
use crate::inquiry::Inquiry;
use crate::kinds::by_kind;
use crate::question::{Found, refuse};
use lang::Fault;
use study::report::Entry;
use study::view::{Plot, Spec, View};
use words::Refusal;

/// Why a sweep has no points.
#[derive(Clone, Debug)]
pub enum Refused {
    /// The input or the values that were asked for cannot be swept.
    Option(Fault),
    /// The rule has a fault, or passes a limit.
    Rule(Fault),
}

impl Case<'_> {
    /// Each value of the input that a `sweep` view runs through, with all the results that the rule gives there.
    pub fn results_over(&self, sweep: &View) -> Result<Vec<(String, Vec<Entry>)>, Refused> {
        self.over(sweep, |asking, swept| {
            let inquiry = asking.inquiry;
            let mut held = Held::default();
            let mut points = Vec::new();
            for (text, value) in swept.axis.texts.iter().zip(&swept.values) {
                let place = inquiry.place_with_names(&[(swept.input, value)]);
                let mut entries = Vec::new();
                for pick in place.picks.clone()?.iter() {
                    let odds = asking.odds_at(inquiry, pick, &place);
                    held.add(odds.iter())?;
                    entries.push(Entry { subject: pick.subject.clone(), odds: odds });
                }
                points.push((text.clone(), entries));
            }
            Ok(points)
        })
    }

    /// Like [`Self::results_by_kind`], for all the results that the rule gives at any point of a `sweep` view.
    pub fn results_by_kind_over(&self, sweep: &View) -> Result<Vec<(Vec<String>, bool)>, Refused> {
        self.over(sweep, |asking, swept| {
            asking.places(Some(swept));
            Ok(by_kind(asking.inquiry, &asking.results))
        })
    }

    fn over<T>(&self, view: &View, work: impl FnOnce(&mut Asking, &Swept) -> Found<T>) -> Result<T, Refused> {
        let spec = Spec::of(view);
        let inquiry = Inquiry::new(self);
        let mut unwatched = |_: crate::asking::Progress| {};
        let mut asking = Asking::new(&inquiry, view, &spec, &mut unwatched);
        let swept = match &spec.plot {
            Ok(Plot::Sweep(sweep)) => asking.swept(&sweep.by, Side::Only, &self.picks),
            _ => refuse(Refusal::NeedsAnInput),
        };
        work(&mut asking, &swept.map_err(Refused::Option)?).map_err(Refused::Rule)
    }
}
