//! Two results at the present inputs.

use super::sides::{Sides, chances_of, leads_of, places_of_the_largest, with_the_rest};
use crate::plots::odds::{Chances, Simulated};
use crate::prelude::*;
use crate::results::Gap;
use crate::wording::points;
use eval::Tally;

impl Sides<'_> {
    /// The chart of both, and the gap.
    pub fn at_one_setting(&self, gap: &Gap, context: &Context) -> (Card, Section) {
        parts::in_part!(one_setting, |sides: &Sides, gap: &Gap, context: &Context| -> (Card, Section) {
            match sides.measure == Measure::Mean && !sides.are_rolled_amounts() {
                true => (sides.two_figures(gap), Section::default()),
                false => sides.each_outcome(gap, context),
            }
        })(self, gap, context)
    }

    /// For results that have only one figure each.
    fn two_figures(&self, gap: &Gap) -> Card {
        let (subjects, is_chance) = (&self.comparison.subjects, self.subject.is_chance);
        let figures = gap.odds.each_ref().map(|odds| odds.mean().unwrap_or(Number::ZERO));
        let run = |figure: &Number| self.style.figure(figure, is_chance);
        let y = measure_scale(&self.measure, [&self.subject].into_iter());
        let mut table = Table::down("Result", [&subjects[0].name, &subjects[1].name, "Gap"]);
        let lead = self.style.for_gaps().figure(&(&figures[1] - &figures[0]), is_chance);
        table.column(&y.name, figures.iter().map(run).chain([lead]));
        let dots = figures.iter().map(|figure| Some(dot_of(figure, &run(figure)))).collect();
        let series = vec![Series::new(&y.name, 0, dots)];
        Card::drawn(Chart::new(ChartKind::Bars, along_results(subjects.iter()), y, series), table)
    }

    fn each_outcome(&self, gap: &Gap, context: &Context) -> (Card, Section) {
        let result = |side: usize| {
            let entry = Entry { subject: self.comparison.subjects[side].clone(), odds: Ok(gap.odds[side].clone()) };
            Simulated { entry, simulation: None }
        };
        let both = Chances { results: vec![result(0), result(1)], tally: Tally::Exactly, pointer: None };
        let (mut card, outcomes) = both.listed(context);
        let pairs = chances_of(gap, &outcomes);
        let leads = leads_of(&pairs);
        let runs = self.runs_of_leads(&leads, true);
        card.table.iter_mut().for_each(|table| table.column("Gap", runs.iter().cloned()));
        let chart = card.chart.as_ref().map(|both| self.chart_of_leads(both, &leads, &runs, true));
        // Of named outcomes, the verdict has said this.
        let widest = places_of_the_largest(&leads).first().copied().filter(|_| self.measure == Measure::Mean);
        let widest = widest.and_then(|place| Some((&outcomes[place], leads[place].as_ref()?)));
        // An outcome that is not listed might differ more.
        let unlisted = with_the_rest(&pairs).pop().map_or(1.0, |[first, second]| first.max(second));
        let widest = widest.filter(|(_, lead)| lead.abs().to_f64() > unlisted).map(|(outcome, lead)| {
            let opening = format!("It is widest for {}, which is ", counted(outcome, self.subject.unit.as_deref()));
            let ahead = self.name(usize::from(!lead.is_negative()));
            say![opening, points(&lead.abs(), self.style), " likelier for ", ahead, "."]
        });
        let lines = [self.what_is_drawn()].into_iter().chain(widest).collect();
        (card, Section { lines, chart, ..Section::default() })
    }
}
