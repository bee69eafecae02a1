//! The rules that a search found.

use super::found::{Candidate, Effort, Matches};
use dice::limits::with_commas;
use views::prelude::*;
use views::wording::distance;

const CLOSEST: &str = "The closest rule";

impl Finding for Matches {
    fn card(&self, context: &Context) -> Card {
        let style = context.style(&self.subject);
        let subject = &self.subject;
        let axis = &self.axis;
        let closest = &self.candidates[0];
        let is_good = |candidate: &&Candidate| candidate.distance.high <= &closest.distance.high * &2.into();
        let simplest =
            self.candidates.iter().filter(is_good).min_by_key(|candidate| candidate.effort.score).unwrap_or(closest);
        let run = |mean: &Number| style.figure(mean, subject.is_chance);
        let series = |name: &str, colour, means: &[Number]| {
            Series::new(name, colour, means.iter().map(|mean| Some(dot_of(mean, &run(mean)))).collect())
        };
        let chart = |name: &str, candidate: &Candidate| {
            let both = vec![series(&subject.name, 0, &self.means), series(name, 1, &candidate.means)];
            chart_over(axis, measure_scale(&Measure::Mean, [subject].into_iter()), both)
        };
        let each_turn = self.hits.map(|hits| format!("Each turn, until the hits come to {hits}:"));
        let sections = self.candidates.iter().zip(1..).map(|(candidate, place)| {
            let words = candidate.words.iter().zip(&axis.texts).map(|(words, text)| {
                if candidate.words.len() == 1 { words.clone() } else { format!("{text}: {words}") }
            });
            let badge = match (std::ptr::eq(candidate, closest), std::ptr::eq(candidate, simplest)) {
                (true, _) => " (the closest)",
                (_, true) => " (the simplest that comes near)",
                _ => "",
            };
            let measure = if self.is_by_shape { "Distance: " } else { "Mean gap between the averages: " };
            let figures = say![measure, distance(&candidate.distance, subject, style), ". ", effort(candidate.effort)];
            let change = Change::Source(candidate.added.clone());
            let heading = format!("{place}. {}{badge}", candidate.heading);
            Section {
                lines: each_turn.iter().cloned().chain(words).map(Text::from).chain([figures]).collect(),
                source: Some(candidate.source.clone()),
                chart: Some(Chart { title: heading.clone(), is_small: true, ..chart("This rule", candidate) }),
                action: Some(Action { label: "Add this rule to the page".into(), change }),
                heading,
                is_a_detail: false,
            }
        });
        let leads = if closest.words.len() > 1 { Leads::Everywhere } else { Leads::Nowhere };
        let rows = if axis.label.is_empty() { Table::down("Result", &axis.texts) } else { table_over(axis) };
        let mut table = Table { leads, ..rows };
        table.column(&subject.name, self.means.iter().map(run));
        table.column("Closest", closest.means.iter().map(run));
        if closest.words.len() > 1 {
            table.column("The closest rule", &closest.words);
        }
        let summary = match closest.distance.high.is_zero() && !style.is_estimate {
            true if self.is_by_shape => say!["The closest is an exact match."],
            true => say!["The closest has exactly the same averages."],
            false => say!["The closest is ", distance(&closest.distance, subject, style), " away, on average."],
        };
        let tried = match self.tried {
            1 => "One kind of roll was tried. ".into(),
            tried => format!("{} kinds of roll were tried. ", with_commas(&tried.to_string())),
        };
        let is_one_rule = closest.words.len() == 1 && self.hits.is_none();
        Card {
            title: format!("Rules that match “{}”", subject.name),
            sentences: vec![say![tried, summary]],
            sections: sections.collect(),
            notes: Vec::from_iter(is_one_rule.then(|| say![Run::name(CLOSEST), ": ", &closest.words[0]])),
            ..Card::drawn(chart(CLOSEST, closest), table)
        }
    }
}

fn effort(Effort { dice, steps, .. }: Effort) -> String {
    let dice = if dice == 1 { "one die".into() } else { format!("up to {dice} dice") };
    let sums = match steps {
        0 => "no sums".into(),
        1 => "one step of arithmetic".into(),
        _ => format!("{steps} steps of arithmetic"),
    };
    format!("At the table: {dice} and {sums}.")
}
