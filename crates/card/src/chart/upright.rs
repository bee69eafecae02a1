//! The layout of charts with numbers across and figures up the side: one plot, or a panel for each result.

use super::legend::Legend;
use super::panels::BAR_WITH_A_VALUE;
use super::pen::{LINE, Pen, Rect, TIGHT_LINE, lines_of, widest};
use super::plot::Plot;
use super::ticks::Ticks;
use super::{Chart, ChartKind, Role, Series, Spot};

const UNDER_A_PLOT: f64 = 23.0;
const BETWEEN_PANELS: f64 = 24.0;
const BETWEEN_ROWS: f64 = 10.0;
/// The figures up the side take about this much.
const BESIDE_A_PLOT: f64 = 44.0;
/// A narrower panel would break up the names of its what-ifs.
const PANEL_WITH_WHAT_IFS: f64 = 240.0;

/// Where the plots go, at some width.
struct Layout<'a> {
    /// The results of each plot.
    plots: Vec<Vec<&'a Series>>,
    /// One for each plot, if they are panels.
    legends: Vec<Legend<'a>>,
    across: usize,
    /// The most results that any plot has.
    lanes: usize,
    /// Bars that carry their values give up the figures at their side, where they need the room.
    has_a_scale: bool,
    /// The name of the figures' axis, and of the other. A small chart leaves out the first.
    axis_names: [Vec<String>; 2],
}

impl Layout<'_> {
    fn down(&self) -> usize {
        self.plots.len().div_ceil(self.across)
    }

    fn legend_height(&self) -> f64 {
        self.legends.iter().map(Legend::bottom).fold(0.0, f64::max)
    }
}

impl Chart {
    fn upright_layout(&self, width: f64) -> Layout<'_> {
        let panels = self.panels_at(width);
        let lanes = panels.iter().map(Vec::len).max().unwrap_or_else(|| self.results().len());
        let bars = self.bars_across(lanes);
        let [tight, roomy] = BAR_WITH_A_VALUE.map(|room| room * bars);
        let narrowest = roomy.max(if lanes > 1 { PANEL_WITH_WHAT_IFS } else { 1.0 });
        let wanted = if panels.len() == 3 && width > 560.0 || panels.len() > 4 && width > 700.0 { 3 } else { 2 };
        let across = wanted.min(panels.len()).min(((width - BESIDE_A_PLOT) / narrowest) as usize).max(1);
        let needs_the_room = (tight..roomy + BESIDE_A_PLOT).contains(&width) && bars > 0.0;
        let has_a_scale = !needs_the_room || self.is_small || !self.y.is_percent || self.y.ends != [None, None];
        let room = (width - if has_a_scale { BESIDE_A_PLOT } else { 0.0 }) / across as f64;
        let y_name = match has_a_scale {
            _ if self.is_small => String::new(),
            true => self.y.name.clone(),
            false => format!("{}, in %", self.y.name),
        };
        Layout {
            legends: panels.iter().map(|panel| self.legend_of_a_panel(panel, room)).collect(),
            plots: if panels.is_empty() { vec![self.results()] } else { panels },
            across,
            lanes,
            has_a_scale,
            axis_names: [lines_of(&y_name, width), lines_of(&self.x.name, width - BESIDE_A_PLOT)],
        }
    }

    /// What stands above each plot: any legend of its own, its flags, and the values of its tallest bars.
    fn headroom(&self, layout: &Layout) -> f64 {
        let above_the_figures = match self.kind {
            ChartKind::Bars if layout.plots[0].len() > 1 && !self.is_small => 26.0,
            ChartKind::Bars => 16.0,
            _ => 10.0,
        };
        layout.legend_height() + TIGHT_LINE * self.flags().len() as f64 + above_the_figures
    }

    pub(super) fn upright_height(&self, width: f64) -> f64 {
        let layout = self.upright_layout(width);
        let plot = match layout.plots.len() {
            _ if self.is_small => 86.0,
            1 => (width * 0.3).clamp(180.0, 340.0),
            _ if layout.down() == 1 => (width * 0.22).clamp(125.0, 240.0),
            _ if self.kind == ChartKind::Bars => (width * 0.14).clamp(110.0, 180.0),
            _ => (width / layout.across.max(2) as f64 * 0.38).clamp(125.0, 240.0),
        };
        let names: usize = layout.axis_names.iter().map(Vec::len).sum();
        layout.down() as f64 * (plot + self.headroom(&layout) + BETWEEN_ROWS) - BETWEEN_ROWS + LINE * names as f64
    }

    pub(super) fn draw_upright(&self, pen: &mut Pen, mut area: Rect) -> Vec<Spot> {
        let layout = self.upright_layout(area.width());
        let (across, down) = (layout.across, layout.down() as f64);
        let margin = self.room_for_line_names(area.width());
        let [y_name, x_name] = &layout.axis_names;
        pen.lines(y_name, (area.left, area.top + 7.0), pen.small());
        area.top += LINE * y_name.len() as f64;
        area.bottom -= LINE * x_name.len() as f64;
        let mut ticks = Ticks::for_figures(self, (area.height() / down / 48.0).clamp(2.0, 8.0) as usize + 1);
        if layout.has_a_scale {
            area.left += widest(ticks.marks.iter().map(|mark| &mark.text)).min(area.width() / 2.0) + 8.0;
            area.right -= margin.max(10.0);
        } else {
            area.right -= 5.0;
            ticks.marks.retain(|mark| mark.figure == 0.0);
        }
        pen.lines(x_name, (area.middle().0, area.bottom + 9.0), pen.small().centred());

        let (ends, pitch) = self.ends_and_pitch();
        let (width, height) = ((area.width() + BETWEEN_PANELS) / across as f64, (area.height() + BETWEEN_ROWS) / down);
        let repeated = self.repeated_line();
        let mut spots = Vec::new();
        for (at, results) in layout.plots.iter().enumerate() {
            let (left, top) = (area.left + width * (at % across) as f64, area.top + height * (at / across) as f64);
            let (right, bottom) = (left + width - BETWEEN_PANELS, top + height - BETWEEN_ROWS - UNDER_A_PLOT);
            let inside = Rect { left, top: top + self.headroom(&layout), right, bottom };
            let others = self.series.iter().filter(|series| series.role != Role::Result).collect();
            let plot = Plot { chart: self, results, others, area: inside, ticks: &ticks, ends, pitch };
            plot.axes(pen, layout.has_a_scale && at % across == 0);
            if let Some(legend) = layout.legends.get(at) {
                legend.draw(pen, (left, top));
            }
            let first_flag = top + layout.legend_height() + 8.0;
            match self.kind {
                ChartKind::Stack { .. } => plot.stacks(pen),
                ChartKind::Bars => plot.columns(pen, layout.lanes, first_flag),
                _ => plot.lines(pen, repeated.filter(|_| at > 0)),
            }
            if margin > 0.0 {
                plot.name_lines(pen, margin);
            }
            if self.kind != ChartKind::Bars {
                plot.averages_and_flags(pen, first_flag);
            }
            spots.extend(plot.spots());
        }
        spots
    }
}
