//! A plot for each result, where one plot would be a tangle.

use super::{Chart, ChartKind, Role, Series};

const BANDS_IN_ONE_PLOT: usize = 2;
const RESULTS_IN_ONE_ROW_OF_BARS: usize = 2;
/// The room of a bar whose value just fits, and of one whose value has room to spare.
pub const BAR_WITH_A_VALUE: [f64; 2] = [12.0, 15.0];
/// Of bars that are narrower still, hardly any has its value, even in a panel.
const BAR_WITH_SOME_VALUES: f64 = 8.0;

impl Chart {
    /// With more results than this, they share one plot.
    pub const MOST_PANELS: usize = 12;

    fn may_have_panels(&self) -> bool {
        let is_simulated = self.series.iter().any(|series| series.role == Role::Simulated);
        matches!(self.kind, ChartKind::Bars | ChartKind::Lines)
            && !self.is_sideways()
            && !self.is_small
            && !is_simulated
    }

    /// The series of each panel: a result, and then its what-ifs. It is empty where they share one plot.
    /// A lone result with many bands has a panel for each.
    pub(super) fn panels(&self) -> Vec<Vec<&Series>> {
        if !self.may_have_panels() {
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

    /// The same at some width. Bars that would be too narrow for their values side by side go one above another.
    pub(super) fn panels_at(&self, width: f64) -> Vec<Vec<&Series>> {
        let (panels, results) = (self.panels(), self.results());
        let lanes = panels.iter().map(Vec::len).max().unwrap_or(results.len());
        let is_crowded = lanes > 1 && self.may_have_panels() && width < self.bars_across(lanes) * BAR_WITH_A_VALUE[0];
        if !is_crowded || width < self.bars_across(1) * BAR_WITH_SOME_VALUES || results.len() > Self::MOST_PANELS {
            return panels;
        }
        let in_order = if panels.is_empty() { results } else { panels.concat() };
        in_order.into_iter().map(|series| vec![series]).collect()
    }

    /// How many bars a plot must have room for. Margins, and gaps between outcomes, count too.
    pub(super) fn bars_across(&self, lanes: usize) -> f64 {
        let ([first, last], pitch) = self.ends_and_pitch();
        if self.kind == ChartKind::Bars { (last - first) / pitch * lanes as f64 } else { 0.0 }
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
