//! What is left after each turn, and under that the chance that it is over.

use super::Turns;
use crate::page::paragraph;
use crate::plots::sweep::Track;
use crate::prelude::*;

const OVER: &str = "Chance that it is over";
/// So many still have their values on a phone.
const MOST_BARS: usize = 20;

impl Finding for Turns {
    fn card(&self, context: &Context) -> Card {
        let mut over = self.over.card(context);
        if let Some(chart) = &mut over.chart {
            (chart.title, chart.y.name) = (format!("{OVER}, by each turn"), OVER.into());
            chart.y.ends = [Some(0.0), Some(1.0)];
            if chart.series.len() * chart.x.places.len() <= MOST_BARS {
                chart.kind = ChartKind::Bars;
            }
        }
        let pace = |(at, track): (usize, &Track)| self.pace(at, track, context.style(&track.subject));
        let ending = self.ending.iter().map(|parts| paragraph(parts, context.style, Style::headline));
        let sentences = self.over.tracks.iter().enumerate().map(pace).chain(ending).collect();
        let title = super::PLOT.declared.title.into();
        if self.left.tracks.is_empty() {
            over.notes.extend(self.notes());
            return Card { title, sentences, finding: None, ..over };
        }
        let mut card = Card { title, sentences, finding: None, ..self.left.card(context) };
        // The heading speaks of the other chart, and a lone line has no legend.
        if let (Some(chart), [only]) = (&mut card.chart, &self.left.tracks[..]) {
            chart.y.name = format!("{}: {}", only.subject.name, lower(&chart.y.name));
        }
        if let Some(table) = &mut card.table {
            // Several chances go by the names of results, which the figures have too.
            if table.groups.is_empty() && self.over.tracks.len() > 1 {
                table.group("Average");
            }
            for Track { subject, points, .. } in &self.over.tracks {
                let chances = points.iter().map(|point| Some(context.written(point, &self.over.measure, subject)?.0));
                table.column(&subject.name, chances);
            }
            if !table.groups.is_empty() {
                table.group("Chance by then");
            }
        }
        card.notes.extend(self.notes().chain(["Once it is over, each figure stays as it ended.".into()]));
        card.sections.push(Section { heading: "Is it over by then?".into(), chart: over.chart, ..Section::default() });
        card
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>() else { return false };
        let has_room = layer.has_names_for(new.left.tracks.len().max(new.loops));
        let is_laid_over = has_room && self.left.lay_over(&new.left, layer) && self.over.lay_over(&new.over, layer);
        if self.loops == 1 && self.over.tracks.iter().skip(1).any(|track| track.subject.what_if.is_none()) {
            self.over.tracks[0].subject.name = "Original".into();
        }
        self.has_laps |= is_laid_over && new.has_laps;
        is_laid_over
    }
}

impl Turns {
    fn notes(&self) -> impl Iterator<Item = Text> {
        let left_out = |name| format!("“{name}” has a value only at the end, so it is left out.").into();
        let laps = self.has_laps.then(|| "A turn ends each time that the rule goes back to an earlier step.".into());
        self.left_out.iter().map(left_out).chain(laps)
    }

    /// How soon a loop is over, in a sentence.
    fn pace(&self, at: usize, track: &Track, style: Style) -> Text {
        let chances: Vec<&Number> = track.points.iter().flatten().map(|point| &point.value).collect();
        let first_at = |share: Number| chances.iter().position(|chance| **chance >= share);
        let by = |turn: usize| say![style.headline(chances[turn], true), format!(" by turn {turn}")];
        let lead = match &track.subject.what_if {
            Some(under) if self.loops == 1 => format!("With “{}”, ", under.what_if),
            None if self.loops == 1 && at == 0 => String::new(),
            _ => format!("For “{}”, ", track.subject.name),
        };
        let opening = |words: &str| if lead.is_empty() { capital(words) } else { format!("{lead}{words}") };
        let last = chances.len() - 1;
        let half = first_at(Number::fraction(1, 2)).unwrap_or(last);
        let most = first_at(Number::fraction(9, 10)).unwrap_or(last);
        let by_half = || say![opening("the chance that it is over is "), by(half)];
        match chances[half] {
            chance if *chance == Number::ONE && half == 0 => opening("it is over before the first turn.").into(),
            chance if *chance == Number::ONE => opening(&format!("it is always over by turn {half}.")).into(),
            chance if chance.is_zero() => opening(&format!("it is never over by turn {half}.")).into(),
            _ if most == half => say![by_half(), "."],
            _ if *chances[most] == Number::ONE => say![by_half(), format!(", and it always is by turn {most}.")],
            _ => say![by_half(), ", and ", by(most), "."],
        }
    }
}
