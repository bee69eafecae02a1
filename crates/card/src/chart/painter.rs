//! Which code draws a chart.

use super::flow::Layout;
use super::pen::{Pen, Rect};
use super::{Canvas, Chart, ChartKind, FlowStep, Spot};
use plotters::prelude::DrawingBackend;

/// Charts that are drawn by the same code. The site loads that for all but plots only when it meets one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Bars, lines and the like.
    Plots,
    /// Heat maps.
    Maps,
    /// Tables of each against each.
    Matchups,
    /// Flow diagrams.
    Diagrams,
}

/// The code for one [`Family`]. It draws nothing for a chart of another, which it may meet while it is being replaced.
#[derive(Clone, Copy)]
pub struct Painter {
    family: Family,
    height: fn(&Chart, f64) -> f64,
    draw: fn(&Chart, &mut Pen, Rect) -> Vec<Spot>,
}

impl Painter {
    /// For [`Family::Plots`].
    pub const OF_PLOTS: Self = Self {
        family: Family::Plots,
        height: |chart, width| chart.with_legend(width, chart.plot_height(width)),
        draw: |chart, pen, area| {
            chart.under_legend(pen, area).map(|area| chart.draw_plot(pen, area)).unwrap_or_default()
        },
    };
    /// For [`Family::Maps`].
    pub const OF_MAPS: Self = Self {
        family: Family::Maps,
        height: |chart, width| chart.with_legend(width, chart.heat_height(width)),
        draw: |chart, pen, area| match (&chart.kind, chart.under_legend(pen, area)) {
            (ChartKind::Heat { marked, .. }, Some(area)) => chart.draw_heat(pen, area, *marked),
            _ => Vec::new(),
        },
    };
    /// For [`Family::Matchups`].
    pub const OF_MATCHUPS: Self =
        Self { family: Family::Matchups, height: Chart::matchups_height, draw: Chart::draw_matchups };
    /// For [`Family::Diagrams`].
    pub const OF_DIAGRAMS: Self = Self {
        family: Family::Diagrams,
        height: |chart, width| Layout::of(chart.steps(), width).height.ceil(),
        draw: |chart, pen, area| Layout::of(chart.steps(), area.width()).draw(pen, (area.left, area.top)),
    };

    /// The height that suits a chart at this width.
    pub fn height(self, chart: &Chart, width: f64) -> f64 {
        if chart.family() == self.family { (self.height)(chart, width) } else { 0.0 }
    }

    /// Draws a chart, and gives the spots that have figures to show.
    pub fn draw<B: DrawingBackend>(self, chart: &Chart, backend: &mut B, canvas: Canvas) -> Vec<Spot> {
        if chart.family() != self.family {
            return Vec::new();
        }
        (self.draw)(
            chart,
            &mut Pen { backend, scale: canvas.scale, font_scale: 1.0, theme: canvas.theme },
            canvas.area(),
        )
    }
}

impl Chart {
    /// Those of a flow diagram. Any other chart has none.
    fn steps(&self) -> &[FlowStep] {
        if let ChartKind::Flow(steps) = &self.kind { steps } else { &[] }
    }

    /// The one that it belongs to.
    pub fn family(&self) -> Family {
        match self.kind {
            ChartKind::Heat { pairs: Some(_), .. } => Family::Matchups,
            ChartKind::Heat { .. } => Family::Maps,
            ChartKind::Flow(_) => Family::Diagrams,
            _ => Family::Plots,
        }
    }

    fn painter(&self) -> Painter {
        match self.family() {
            Family::Plots => Painter::OF_PLOTS,
            Family::Maps => Painter::OF_MAPS,
            Family::Matchups => Painter::OF_MATCHUPS,
            Family::Diagrams => Painter::OF_DIAGRAMS,
        }
    }

    /// The height that suits this width.
    pub fn height(&self, width: f64) -> f64 {
        self.painter().height(self, width)
    }

    pub(super) fn draw_in(&self, pen: &mut Pen, area: Rect) -> Vec<Spot> {
        (self.painter().draw)(self, pen, area)
    }
}
