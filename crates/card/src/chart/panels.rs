//! A plot for each result, where one plot would be a tangle.

use super::{Chart, ChartKind, Role, Series};

const BANDS_IN_ONE_PLOT: usize = 2;
const RESULTS_IN_ONE_ROW_OF_BARS: usize = 2;

impl Chart {
    /// With more results than this, they share one plot.
    pub const MOST_PANELS: usize = 12;

    /// The series of each panel: a result, and then its what-ifs. It is empty where they share one plot.
    /// A lone result with many bands has a panel for each.
    pub(super) fn panels(&self) -> Vec<Vec<&Series>> {
        let is_simulated = self.series.iter().any(|series| series.role == Role::Simulated);
        if !matches!(self.kind, ChartKind::Bars | ChartKind::Lines)
            || self.is_sideways()
            || self.is_small
            || is_simulated
        {
            return Vec::new();
        }
        let results = self.results();
        let mut panels: Vec<Vec<&Series>> = Vec::new();
        for series in &results {
            match panels.iter().position(|panel| series.what_if.is_some() && panel[0].result == series.result) {
                Some(at) => panels[at].push(series),
                None if panels.len() == Self::MOST_PANELS => return Vec::new(),
                None => panels.push(vec![series]),
            }
        }
        let has_too_many_bands = |all: &[&Series]| all.iter().filter(|own| own.has_band()).count() > BANDS_IN_ONE_PLOT;
        if panels.len() == 1 && results.len() <= Self::MOST_PANELS && has_too_many_bands(&results) {
            return results.into_iter().map(|series| vec![series]).collect();
        }
        let is_a_tangle = has_too_many_bands(&results)
            || (panels.len() > 1 && results.len() > panels.len())
            || (self.kind == ChartKind::Bars && panels.len() > RESULTS_IN_ONE_ROW_OF_BARS);
        if is_a_tangle { panels } else { Vec::new() }
    }

    /// Whether each result has a plot of its own.
    pub fn has_panels(&self) -> bool {
        !self.panels().is_empty()
    }

    /// The line that later panels repeat in grey, where each has only one of its own.
    pub(super) fn repeated_line(&self) -> Option<&Series> {
        let panels = self.panels();
        Some(panels.first()?[0]).filter(|_| self.kind == ChartKind::Lines && panels.iter().all(|own| own.len() == 1))
    }
}
