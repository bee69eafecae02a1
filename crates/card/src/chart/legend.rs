//! The names of a chart's series, above it. Lines that have room are named at their ends instead.

use super::pen::{Pen, Rect, TIGHT_LINE, lines_of, widest};
use super::{Chart, ChartKind, Role, Series};

const SWATCH: f64 = 26.0;
const MOST_LISTED: usize = 40;
/// What a legend calls the rule as it stands, beside its what-ifs.
const ORIGINAL: &str = "Original";

/// A series in the legend, with its top left corner there.
struct Listed {
    index: usize,
    lines: Vec<String>,
    x: f64,
    y: f64,
}

impl Listed {
    fn bottom(&self) -> f64 {
        self.y + 6.0 + TIGHT_LINE * self.lines.len() as f64
    }
}

impl Chart {
    /// What a series goes by on the chart. Where one result is all that is drawn, its what-ifs need only their own names.
    pub fn short_name<'a>(&self, series: &'a Series) -> &'a str {
        let results = self.results();
        let is_of_one_result = results.len() > 1 && results.iter().all(|other| other.result == series.result);
        match &series.what_if {
            Some(what_if) if is_of_one_result && series.name.contains(what_if) => what_if,
            None if is_of_one_result && series.name == series.result => ORIGINAL,
            _ => &series.name,
        }
    }

    fn legend(&self, width: f64) -> Vec<Listed> {
        if !self.has_named_series() || self.room_for_line_names(width) > 0.0 {
            return Vec::new();
        }
        let is_listed = |(_, series): &(usize, &Series)| !(self.has_panels() && series.role == Role::Result);
        let mut entries: Vec<Listed> = Vec::new();
        let [mut x, mut y] = [0.0, 0.0];
        for (index, series) in self.series.iter().enumerate().filter(is_listed).take(MOST_LISTED) {
            let average =
                series.average.as_ref().filter(|_| !self.is_small).map(|mark| format!(", average {}", mark.text));
            let lines =
                lines_of(&format!("{}{}", self.short_name(series), average.unwrap_or_default()), width - SWATCH);
            let needed = SWATCH + widest(lines.iter());
            if x > 0.0 && x + needed > width {
                (x, y) = (0.0, entries.iter().map(Listed::bottom).fold(y, f64::max));
            }
            entries.push(Listed { index, lines, x, y });
            x += needed + 14.0;
        }
        entries
    }

    pub(super) fn legend_height(&self, width: f64) -> f64 {
        self.legend(width).iter().map(|entry| entry.bottom() + 4.0).fold(0.0, f64::max)
    }

    pub(super) fn draw_legend(&self, pen: &mut Pen, area: Rect) {
        for Listed { index, lines, x, y } in self.legend(area.width()) {
            self.swatch(pen, index, (area.left + x, area.top + y + 9.0));
            pen.lines(&lines, (area.left + x + SWATCH, area.top + y + 9.0), pen.plain());
        }
    }

    fn swatch(&self, pen: &mut Pen, index: usize, (x, y): (f64, f64)) {
        let series = &self.series[index];
        let block = Rect { left: x + 6.0, top: y - 6.0, right: x + 20.0, bottom: y + 6.0 };
        match (&self.kind, series.role) {
            (_, Role::Simulated) => pen.marker((x + 13.0, y), series, pen.theme.ink(), 3.0),
            (ChartKind::Stack { .. }, _) => pen.fill(block, self.layer_colour(index, pen.theme).into()),
            (ChartKind::Bars, _) => pen.bar(block, series),
            (_, role) => {
                if !self.is_sideways() {
                    self.stroke(pen, series, &[(x, y), (x + 22.0, y)]);
                }
                if role == Role::Result {
                    pen.marker((x + 11.0, y), series, pen.theme.series(series.colour), 3.5);
                }
            }
        }
    }
}
