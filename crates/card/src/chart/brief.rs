//! A chart where there is little room: at the top of a phone's screen, or on a tile.

use super::{Chart, ChartKind, Colour, Role, Series};

/// The rows of a chart on its side that fit above a form.
const MOST_ROWS: usize = 6;
const MOST_IN_A_THUMBNAIL: usize = 4;
/// A thumbnail's own units.
const SIZE: [f64; 2] = [120.0, 36.0];

impl Chart {
    /// Whether [`Self::at_a_glance`] has all of its figures.
    pub fn fits_a_glance(&self) -> bool {
        match self.kind {
            ChartKind::Heat { .. } => true,
            ChartKind::Flow(_) => false,
            _ => !self.is_sideways() || self.shown().len() <= MOST_ROWS,
        }
    }

    /// The same chart as one small plot, where only the first result keeps a band that would need a panel. Where the what-if of this
    /// name and number changes some results, it has only the first of them, before and after.
    pub fn at_a_glance(&self, what_if: Option<(&str, usize)>) -> Self {
        let (what_if, number) = what_if.unzip();
        let mut chart = Self { is_small: true, ..self.clone() };
        let pair = self.series.iter().find_map(|before| {
            let is_after = |after: &&Series| after.result == before.result && after.what_if.as_deref() == what_if;
            Some([before, self.series.iter().find(is_after)?]).filter(|_| what_if.is_some() && before.what_if.is_none())
        });
        if let Some(([before, after], number)) = pair.zip(number) {
            chart.series = vec![before.clone(), Series { colour: Colour::WhatIf(number), ..after.clone() }];
        } else if self.has_panels() {
            chart.series.retain(|series| series.what_if.is_none());
            chart
                .series
                .iter_mut()
                .skip(1)
                .flat_map(|series| &mut series.points)
                .flatten()
                .for_each(|dot| dot.band = None);
        }
        if matches!(self.kind, ChartKind::Flow(_)) {
            chart.kind = ChartKind::Bars;
        }
        if !self.fits_a_glance() {
            chart.x.texts.truncate(MOST_ROWS);
            chart.x.places.truncate(MOST_ROWS);
        }
        chart
    }

    /// Its shape alone, as SVG with no text in it. A series has the class `series0`, `series1` and so on.
    pub fn thumbnail(&self) -> String {
        let [width, height] = SIZE;
        let shown = self.shown();
        let results = self.series.iter().filter(|series| series.role == Role::Result);
        let results: Vec<&Series> =
            results.take(if self.kind == ChartKind::Ranks { usize::MAX } else { MOST_IN_A_THUMBNAIL }).collect();
        let top = self.dots().map(|dot| dot.y).fold(f64::MIN_POSITIVE, f64::max);
        let slot = width / shown.len() as f64;
        let lanes = if self.kind == ChartKind::Ranks { 1 } else { results.len() };
        let mut shapes = String::new();
        for (index, series) in results.iter().enumerate() {
            let index = index % MOST_IN_A_THUMBNAIL;
            let points = self.dots_of(series).map(|(place, dot)| {
                ((place - shown.start) as f64 * slot, height - (height - 2.0) * dot.y.max(0.0) / top)
            });
            if self.kind == ChartKind::Lines && !self.is_sideways() {
                let points: Vec<String> = points.map(|(x, y)| format!("{:.1},{y:.1}", x + slot / 2.0)).collect();
                shapes += &format!("<polyline class=\"series{index}\" points=\"{}\"/>", points.join(" "));
                continue;
            }
            let bar = slot * 0.8 / lanes as f64;
            for (x, y) in points {
                let [x, tall] = [x + bar * (index % lanes) as f64, height - y];
                shapes +=
                    &format!("<path class=\"series{index}\" d=\"M{x:.1} {y:.1}h{bar:.1}v{tall:.1}h-{bar:.1}z\"/>");
            }
        }
        format!("<svg viewBox=\"0 0 {width} {height}\" preserveAspectRatio=\"none\">{shapes}</svg>")
    }
}
