//! What a chart says of itself: what it leaves out, the figures at a spot, and its alt text.

use super::data::{Chart, ChartKind, Role, Series};
use super::frame::Spot;
use super::ticks::Ticks;

impl Chart {
    /// What the picture repeats or leaves out.
    pub fn remarks(&self) -> Vec<String> {
        let (shown, [low, high]) = (self.shown(), Ticks::for_figures(self, 5).ends);
        let is_outside = |series: &&Series| {
            shown
                .clone()
                .filter_map(|place| series.at(place))
                .flat_map(|dot| dot.band.into_iter().flatten().chain([dot.y]))
                .any(|y| y < low - 1e-9 || y > high + 1e-9)
        };
        let cut: Vec<_> = self
            .series
            .iter()
            .filter(|_| self.has_ranges())
            .filter(is_outside)
            .map(|series| format!("“{}”", series.name))
            .collect();
        let across = (shown.len() < self.x.texts.len())
            .then(|| format!("The chart shows {} to {} only.", self.x.texts[shown.start], self.x.texts[shown.end - 1]));
        self.panel_note()
            .into_iter()
            .chain(across)
            .chain(
                (!cut.is_empty()).then(|| format!("Part of {} runs off the chart.", lang::prose::listed(&cut, "and"))),
            )
            .collect()
    }

    /// The lines to show for a spot under the pointer.
    pub fn tip(&self, spot: &Spot) -> Vec<String> {
        let named = |name: &str, text: &str| if name.is_empty() { text.into() } else { format!("{name}: {text}") };
        let heading = named(&self.x.name, &self.x.texts[spot.place]);
        match (&self.kind, spot.row.map(|row| &self.series[row])) {
            (ChartKind::Heat { name, .. }, Some(row)) => vec![
                heading,
                named(name, &row.name),
                named(&self.y.name, row.at(spot.place).map_or("none", |dot| &dot.text)),
            ],
            _ => [heading]
                .into_iter()
                .chain(
                    self.series
                        .iter()
                        .filter_map(|series| Some(named(&series.name, &series.at(spot.place)?.text)))
                        .take(14),
                )
                .collect(),
        }
    }

    /// What it shows, in a sentence, for a view that has none of its own.
    pub fn gist(&self) -> Option<String> {
        const MOST_TOLD: usize = 6;
        let at = |place: usize| format!("{} {}", self.x.name, self.x.texts[place]).trim().to_string();
        if let ChartKind::Heat { .. } | ChartKind::Ranks = self.kind {
            let cells = self
                .series
                .iter()
                .flat_map(|row| self.shown().filter_map(move |place| Some((row, place, row.at(place)?))));
            let ends =
                [cells.clone().max_by(|a, b| a.2.y.total_cmp(&b.2.y))?, cells.min_by(|a, b| a.2.y.total_cmp(&b.2.y))?];
            let [highest, lowest] = ends.map(|(row, place, dot)| match &self.kind {
                ChartKind::Heat { name, .. } => format!("{} ({}, {name} {})", dot.label, at(place), row.name),
                _ => format!("{} ({})", dot.label, at(place)),
            });
            return Some(format!("The highest is {highest}, and the lowest {lowest}."));
        }
        let told: Vec<&Series> = self.series.iter().filter(|series| series.role == Role::Result).collect();
        let said = |place: usize| {
            let figure = |series: &&Series| {
                let label = &series.at(place)?.label;
                Some(if told.len() == 1 { label.clone() } else { format!("{} {label}", series.name) })
            };
            let figures: Vec<String> = told.iter().filter_map(figure).collect();
            let more = if figures.len() > MOST_TOLD { ", and others" } else { "" };
            (!figures.is_empty())
                .then(|| format!("{}: {}{more}.", at(place), figures[..figures.len().min(MOST_TOLD)].join(", ")))
        };
        let mut ends = self.shown().filter_map(said);
        self.x
            .marked
            .and_then(said)
            .or_else(|| Some([ends.next(), ends.next_back()].into_iter().flatten().collect::<Vec<_>>().join(" ")))
    }

    /// For those who cannot see it.
    pub fn description(&self) -> String {
        let series = self.series.iter().take(6).filter_map(|series| {
            let known = || self.shown().filter_map(|place| Some((&self.x.texts[place], series.at(place)?)));
            let ((first_at, first), (last_at, last)) = (known().next()?, known().next_back()?);
            let (peak_at, peak) = known().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?;
            let peak = if peak.y > first.y.max(last.y) {
                format!(", highest at {peak_at} with {}", peak.label)
            } else {
                String::new()
            };
            let last = if first_at == last_at { String::new() } else { format!(" to {} at {last_at}", last.label) };
            Some(format!(" {}: {} at {first_at}{last}{peak}.", series.name, first.label))
        });
        let by = if self.x.name.is_empty() { String::new() } else { format!(", against {}", self.x.name) };
        format!(
            "Chart: {}. It shows {}{by}.{}",
            self.title.trim_end_matches('.'),
            self.y.name,
            series.collect::<String>()
        )
    }
}
