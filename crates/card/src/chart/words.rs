//! What a chart says of itself: what it leaves out, the figures at a spot, and its alt text.

use super::data::{Chart, ChartKind, Dot, Series};
use super::frame::Spot;
use super::ticks::Ticks;

impl Chart {
    /// What the picture repeats or leaves out.
    pub fn remarks(&self) -> Vec<String> {
        let [low, high] = Ticks::for_figures(self, 5).ends;
        let is_outside =
            |dot: &Dot| dot.band.iter().flatten().chain([&dot.y]).any(|y| *y < low - 1e-9 || *y > high + 1e-9);
        let is_cut = |series: &&Series| self.has_ranges() && self.dots_of(series).any(|(_, dot)| is_outside(dot));
        let cut: Vec<_> =
            self.series.iter().filter(is_cut).map(|series| format!("“{}”", self.short_name(series))).collect();
        let repeated = self.repeated_line().map(|line| format!("The grey line repeats “{}”.", self.short_name(line)));
        let mut remarks = Vec::from_iter(repeated);
        if self.is_a_crowded_map() && self.dots().any(Dot::is_all_but_certain) {
            remarks.push("Chances that round to 0% or to 100% are left blank.".into());
        }
        let shown = &self.x.texts[self.shown()];
        if shown.len() < self.x.texts.len() {
            let [first, last] = [&shown[0], &shown[shown.len() - 1]].map(|end| match end.strip_prefix('-') {
                Some(size) if !self.x.places.is_empty() => format!("−{size}"),
                _ => end.clone(),
            });
            remarks.push(format!("The chart shows {first} to {last} only."));
        }
        if !cut.is_empty() {
            remarks.push(format!("Part of {} runs off the chart.", lang::prose::listed(&cut, "and")));
        }
        remarks
    }

    /// The lines to show for a spot under the pointer.
    pub fn tip(&self, spot: &Spot) -> Vec<String> {
        let named = |name: &str, text: &str| if name.is_empty() { text.into() } else { format!("{name}: {text}") };
        let heading = named(&self.x.name, &self.x.texts[spot.place]);
        if let (ChartKind::Heat { name, .. }, Some(row)) = (&self.kind, spot.row) {
            let figure = self.series[row].at(spot.place).map_or("none", |dot| &dot.text);
            return vec![heading, named(name, &self.series[row].name), named(&self.y.name, figure)];
        }
        let figures = self.series.iter().filter_map(|series| Some(named(&series.name, &series.at(spot.place)?.text)));
        [heading].into_iter().chain(figures.take(14)).collect()
    }

    /// For those who cannot see it.
    pub fn description(&self) -> String {
        let series = self.series.iter().take(6).filter_map(|series| {
            let known = || self.dots_of(series).map(|(place, dot)| (&self.x.texts[place], dot));
            let ((first_at, first), (last_at, last)) = (known().next()?, known().next_back()?);
            let (peak_at, peak) = known().max_by(|(_, a), (_, b)| Dot::order(a, b))?;
            let is_between = peak.y > first.y.max(last.y);
            let peak = if is_between { format!(", highest at {peak_at} with {}", peak.label) } else { String::new() };
            let last = if first_at == last_at { String::new() } else { format!(" to {} at {last_at}", last.label) };
            Some(format!(" {}: {} at {first_at}{last}{peak}.", series.name, first.label))
        });
        let by = if self.x.name.is_empty() { String::new() } else { format!(", against {}", self.x.name) };
        let series: String = series.collect();
        format!("Chart: {}. It shows {}{by}.{series}", self.title.trim_end_matches('.'), self.y.name)
    }
}
