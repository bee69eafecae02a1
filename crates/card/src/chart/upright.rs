//! The layout of charts with numbers across and figures up the side: one plot, or a panel for each result.

use super::pen::{LINE, Pen, Rect, TIGHT_LINE, lines_of, widest};
use super::plot::Plot;
use super::ticks::Ticks;
use super::{Chart, ChartKind, Spot};

const UNDER_A_PLOT: f64 = 23.0;
const BETWEEN_PANELS: f64 = 14.0;
/// The figures up the side take about this much.
const BESIDE_A_PLOT: f64 = 44.0;

impl Chart {
    /// How many there are across, and down.
    fn panel_layout(&self, width: f64) -> (usize, usize) {
        let panels = if self.has_panels() { self.results().len() } else { 1 };
        let across = if panels == 3 && width > 560.0 || panels > 4 && width > 700.0 { 3 } else { panels.min(2) };
        (across, panels.div_ceil(across))
    }

    fn panel_names(&self, width: f64) -> Vec<Vec<String>> {
        let room = (width - BESIDE_A_PLOT) / self.panel_layout(width).0 as f64 / 1.06;
        self.results()
            .into_iter()
            .filter(|_| self.has_panels())
            .map(|series| lines_of(self.short_name(series), room))
            .collect()
    }

    /// What stands above each plot: its name, or its flags.
    fn headroom(&self, width: f64) -> f64 {
        let lines = self.panel_names(width).iter().map(Vec::len).max().unwrap_or(self.flags().len());
        TIGHT_LINE * lines as f64 + if self.kind == ChartKind::Bars { 16.0 } else { 10.0 }
    }

    /// The name of the figures' axis, and of the other. A small chart leaves out the first.
    fn axis_names(&self, width: f64) -> [Vec<String>; 2] {
        [lines_of(if self.is_small { "" } else { &self.y.name }, width), lines_of(&self.x.name, width - BESIDE_A_PLOT)]
    }

    pub(super) fn upright_height(&self, width: f64) -> f64 {
        let (across, down) = self.panel_layout(width);
        let plot = match across {
            _ if self.is_small => 86.0,
            1 => (width * 0.3).clamp(180.0, 340.0),
            _ => (width / across as f64 * 0.38).clamp(125.0, 240.0),
        };
        let names: usize = self.axis_names(width).iter().map(Vec::len).sum();
        down as f64 * (plot + self.headroom(width)) + LINE * names as f64
    }

    pub(super) fn draw_upright(&self, pen: &mut Pen, mut area: Rect) -> Vec<Spot> {
        let (across, down) = self.panel_layout(area.width());
        let (names, headroom) = (self.panel_names(area.width()), self.headroom(area.width()));
        let margin = self.room_for_line_names(area.width());
        let [y_name, x_name] = self.axis_names(area.width());
        pen.lines(&y_name, (area.left, area.top + 7.0), pen.small());
        area.top += LINE * y_name.len() as f64;
        area.bottom -= LINE * x_name.len() as f64;
        area.right -= margin;
        let ticks = Ticks::for_figures(self, (area.height() / down as f64 / 48.0).clamp(2.0, 8.0) as usize + 1);
        area.left += widest(ticks.marks.iter().map(|mark| &mark.text)).min(area.width() / 2.0) + 8.0;
        pen.lines(&x_name, (area.middle().0, area.bottom + 9.0), pen.small().centred());

        let (ends, pitch) = self.ends_and_pitch();
        let results = self.results();
        let (width, height) = ((area.width() + BETWEEN_PANELS) / across as f64, area.height() / down as f64);
        let mut spots = Vec::new();
        for panel in 0..names.len().max(1) {
            let left = area.left + width * (panel % across) as f64;
            let top = area.top + height * (panel / across) as f64;
            let right = left + width - BETWEEN_PANELS - if margin > 0.0 { 0.0 } else { 10.0 };
            let inside = Rect { left, top: top + headroom, right, bottom: top + height - UNDER_A_PLOT };
            let plot = Plot { chart: self, area: inside, ticks: &ticks, ends, pitch };
            plot.axes(pen, panel % across == 0);
            match self.kind {
                ChartKind::Stack { .. } => plot.stacks(pen),
                ChartKind::Bars => plot.columns(pen, &results, top + 8.0),
                _ if self.has_panels() => {
                    pen.lines(
                        &names[panel],
                        (left, top + 10.0),
                        pen.plain().bold().coloured(pen.theme.series(results[panel].colour)),
                    );
                    plot.lines(pen, &results[panel..=panel], Some(results[0]).filter(|_| panel > 0));
                }
                _ => plot.lines(pen, &results, None),
            }
            if margin > 0.0 {
                plot.name_lines(pen, margin);
            }
            if self.kind != ChartKind::Bars {
                plot.averages_and_flags(pen, top + 8.0);
            }
            spots.extend(plot.spots());
        }
        spots
    }

    /// The numbers at the left and right edges of a plot, and the least gap between two places.
    fn ends_and_pitch(&self) -> ([f64; 2], f64) {
        let places = &self.x.places[self.shown()];
        let [first, last] = [places[0], places[places.len() - 1]];
        let pitch = places.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min).unwrap_or(1.0).max(1e-9);
        let margin =
            if self.kind == ChartKind::Lines && places.len() > 1 { (last - first) * 0.015 } else { pitch * 0.6 };
        ([first - margin, last + margin], pitch)
    }

    /// What the grey line in each panel is.
    pub(super) fn panel_note(&self) -> Option<String> {
        let first = self.series.first().filter(|_| self.has_panels())?;
        Some(format!("The grey line repeats “{}”.", self.short_name(first)))
    }
}
