//! The names of some series, above their chart or their panel. Lines that have room are named at their ends instead.

use super::pen::{BOLD_WIDTH, Pen, Point, Rect, TIGHT_LINE, lines_of, widest};
use super::{Chart, ChartKind, Role, Series};

const SWATCH: f64 = 26.0;
const MOST_LISTED: usize = 40;
/// What a legend calls the rule as it stands, beside its what-ifs.
const ORIGINAL: &str = "Original";

/// Names that flow like words, on as many lines as they take.
pub struct Legend<'a> {
    chart: &'a Chart,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    series: &'a Series,
    lines: Vec<String>,
    /// Its top left corner in the legend.
    corner: Point,
    /// It names a panel, in the colour of its series, and needs no swatch.
    is_a_heading: bool,
}

impl Entry<'_> {
    fn bottom(&self) -> f64 {
        self.corner.1 + 4.0 + TIGHT_LINE * self.lines.len() as f64
    }
}

/// The name of its what-if alone, unless the user has given it another.
fn by_its_what_if(series: &Series) -> &str {
    series.what_if.as_ref().filter(|what_if| series.name.contains(*what_if)).unwrap_or(&series.name)
}

impl Chart {
    /// What a series goes by on the chart. Where one result is all that is drawn, its what-ifs need only their own names.
    pub fn short_name<'a>(&self, series: &'a Series) -> &'a str {
        let results = self.results();
        let is_of_one_result = results.len() > 1 && results.iter().all(|other| other.result == series.result);
        match series.what_if {
            Some(_) if is_of_one_result => by_its_what_if(series),
            None if is_of_one_result && series.name == series.result => ORIGINAL,
            _ => &series.name,
        }
    }

    /// That of the whole chart, which leaves out what is named elsewhere.
    pub(super) fn legend(&self, width: f64) -> Legend<'_> {
        let mut legend = Legend { chart: self, entries: Vec::new() };
        if self.has_named_series() && self.room_for_line_names(width) == 0.0 {
            let has_panels = !self.panels_at(width).is_empty();
            for series in self.series.iter().filter(|own| !has_panels || own.role != Role::Result).take(MOST_LISTED) {
                legend.add(series, self.short_name(series), false, width);
            }
        }
        legend
    }

    pub(super) fn legend_of_a_panel<'a>(&'a self, panel: &[&'a Series], width: f64) -> Legend<'a> {
        let mut legend = Legend { chart: self, entries: Vec::new() };
        for (at, series) in panel.iter().enumerate() {
            legend.add(series, if at == 0 { self.short_name(series) } else { by_its_what_if(series) }, at == 0, width);
        }
        legend
    }
}

impl<'a> Legend<'a> {
    fn add(&mut self, series: &'a Series, name: &str, is_a_heading: bool, width: f64) {
        let average = series.average.as_ref().filter(|_| !self.chart.is_small);
        let text = average.map_or(name.into(), |mark| format!("{name}, average {}", mark.text));
        let lines = lines_of(&text, if is_a_heading { width / BOLD_WIDTH } else { width - SWATCH });
        let last = self.entries.last().filter(|last| !last.is_a_heading);
        let beside_the_last =
            last.map(|last| (last.corner.0 + SWATCH + widest(last.lines.iter()) + 14.0, last.corner.1));
        let corner = beside_the_last.filter(|(x, _)| x + SWATCH + widest(lines.iter()) <= width);
        self.entries.push(Entry { series, lines, corner: corner.unwrap_or((0.0, self.bottom())), is_a_heading });
    }

    pub fn bottom(&self) -> f64 {
        self.entries.iter().map(Entry::bottom).fold(0.0, f64::max)
    }

    /// With the gap under it.
    pub fn height(&self) -> f64 {
        if self.entries.is_empty() { 0.0 } else { self.bottom() + 6.0 }
    }

    pub fn draw(&self, pen: &mut Pen, (left, top): Point) {
        for Entry { series, lines, corner, is_a_heading } in &self.entries {
            let (x, y) = (left + corner.0, top + corner.1 + 9.0);
            if *is_a_heading {
                pen.lines(lines, (x, y), pen.plain().bold().coloured(pen.theme.series(series.colour)));
            } else {
                self.swatch(pen, series, (x, y));
                pen.lines(lines, (x + SWATCH, y), pen.plain());
            }
        }
    }

    fn swatch(&self, pen: &mut Pen, series: &Series, (x, y): Point) {
        let chart = self.chart;
        let block = Rect { left: x + 6.0, top: y - 6.0, right: x + 20.0, bottom: y + 6.0 };
        match (&chart.kind, series.role) {
            (_, Role::Simulated) => pen.marker((x + 13.0, y), series, pen.theme.ink(), 3.0),
            (ChartKind::Stack { .. }, _) => {
                let layer = chart.series.iter().position(|own| std::ptr::eq(own, series)).unwrap_or(0);
                pen.fill(block, chart.layer_colour(layer, pen.theme).into());
            }
            (ChartKind::Bars | ChartKind::Ranks, _) => pen.bar(block, series),
            (_, role) => {
                if !chart.is_sideways() {
                    chart.stroke(pen, series, &[(x, y), (x + 22.0, y)]);
                }
                if role == Role::Result {
                    pen.marker((x + 11.0, y), series, pen.theme.series(series.colour), 3.5);
                }
            }
        }
    }
}
