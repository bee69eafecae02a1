//! What a chart says of itself: what it leaves out, the figures at a spot, and its alt text.

use super::data::{Chart, Kind, Series};
use super::frame::Spot;
use super::ticks::Ticks;

impl Chart {
    /// What the picture repeats or leaves out.
    pub(crate) fn remarks(&self) -> Vec<String> {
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
        let across = (shown.len() < self.x.texts.len()).then(|| {
            format!(
                "The chart shows {} to {} only; the table has the rest.",
                self.x.texts[shown.start],
                self.x.texts[shown.end - 1]
            )
        });
        self.panel_note()
            .into_iter()
            .chain(across)
            .chain((!cut.is_empty()).then(|| {
                format!("Part of {} runs off the chart; the table has it all.", study::prose::listed(&cut, "and"))
            }))
            .collect()
    }

    /// The lines to show for a spot under the pointer.
    pub fn tip(&self, spot: &Spot) -> Vec<String> {
        let named = |name: &str, text: &str| if name.is_empty() { text.into() } else { format!("{name}: {text}") };
        let heading = named(&self.x.name, &self.x.texts[spot.place]);
        match (&self.kind, spot.row.map(|row| &self.series[row])) {
            (Kind::Heat { name, .. }, Some(row)) => vec![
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
