//! Every result of a mechanic as one input changes, for those who want figures rather than a view.

use crate::builder::{Held, Progress, ReportBuilder, Side, Swept};
use crate::open::OpenStudy;
use crate::options::{Input, View};
use crate::results::{Calculator, Entry, OfOneSort, by_sort};
use dice::Number;
use eval::Found;
use lang::Fault;

options!(by: Input);

/// The results at one value of an input.
pub struct ResultsAt {
    /// As it is typed.
    pub value: String,
    /// The same, if the input is a range of numbers.
    pub number: Option<Number>,
    /// All that the rule gives there.
    pub results: Vec<Entry>,
}

/// Why a sweep has no points.
#[derive(Clone, Debug)]
pub enum Refused {
    /// The input or the values that were asked for cannot be swept.
    Option(Fault),
    /// The rule has a fault, or passes a limit.
    Rule(Fault),
}

impl OpenStudy<'_> {
    /// Each value of the input that a `sweep` view runs through, with all the results that the rule gives there.
    pub fn results_over(&self, sweep: &View) -> Result<Vec<ResultsAt>, Refused> {
        self.over(sweep, |builder, swept| {
            let calculator = builder.calculator;
            let mut held = Held::default();
            let mut points = Vec::new();
            for (place, value) in swept.values.iter().enumerate() {
                let point = calculator.point_with_names(&[(swept.input, value)]);
                let mut entries = Vec::new();
                for pick in point.picks.clone()?.iter() {
                    let odds = builder.odds_at(calculator, pick, &point);
                    held.add(odds.iter())?;
                    entries.push(Entry { subject: pick.subject.clone(), odds });
                }
                let number = swept.axis.numbers.get(place).cloned();
                points.push(ResultsAt { value: swept.axis.texts[place].clone(), number, results: entries });
            }
            Ok(points)
        })
    }

    /// Like [`Self::results_by_sort`], for all the results that the rule gives at any point of a `sweep` view.
    pub fn results_by_sort_over(&self, sweep: &View) -> Result<Vec<OfOneSort>, Refused> {
        self.over(sweep, |builder, swept| {
            builder.points(Some(swept));
            Ok(by_sort(builder.calculator, &builder.results))
        })
    }

    fn over<T>(&self, view: &View, work: impl FnOnce(&mut ReportBuilder, &Swept) -> Found<T>) -> Result<T, Refused> {
        let spec = self.spec(view);
        let calculator = Calculator::new(self);
        let mut unwatched = |_: Progress| {};
        let mut builder = ReportBuilder::new(&calculator, &spec, None, &mut unwatched);
        let swept = builder.swept(&spec.options::<Options>().by, Side::Only, &self.picks);
        work(&mut builder, &swept.map_err(Refused::Option)?).map_err(Refused::Rule)
    }
}
