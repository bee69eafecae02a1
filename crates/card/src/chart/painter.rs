//! Which code draws a chart.

use super::flow::Layout;
use super::pen::{Pen, Rect};
use super::{Canvas, Chart, ChartKind, FlowStep, Spot};
use plotters::prelude::DrawingBackend;

/// The code for one family of charts. The site loads that for diagrams only when it meets one.
#[derive(Clone, Copy)]
pub struct Painter {
    height: fn(&Chart, f64) -> f64,
    draw: fn(&Chart, &mut Pen, Rect) -> Vec<Spot>,
}

impl Painter {
    /// For every chart but a flow diagram.
    pub const OF_PLOTS: Self = Self { height: Chart::plot_height, draw: Chart::draw_plot };
    /// For a flow diagram.
    pub const OF_DIAGRAMS: Self = Self {
        height: |chart, width| Layout::of(chart.steps(), width).height.ceil(),
        draw: |chart, pen, area| Layout::of(chart.steps(), area.width()).draw(pen, (area.left, area.top)),
    };

    /// The height that suits a chart at this width.
    pub fn height(self, chart: &Chart, width: f64) -> f64 {
        (self.height)(chart, width)
    }

    /// Draws a chart, and gives the spots that have figures to show.
    pub fn draw<B: DrawingBackend>(self, chart: &Chart, backend: &mut B, canvas: Canvas) -> Vec<Spot> {
        (self.draw)(
            chart,
            &mut Pen { backend, scale: canvas.scale, font_scale: 1.0, theme: canvas.theme },
            canvas.area(),
        )
    }
}

impl Chart {
    /// Those of a flow diagram. Any other chart has none.
    pub fn steps(&self) -> &[FlowStep] {
        if let ChartKind::Flow(steps) = &self.kind { steps } else { &[] }
    }

    fn painter(&self) -> Painter {
        if self.steps().is_empty() { Painter::OF_PLOTS } else { Painter::OF_DIAGRAMS }
    }

    /// The height that suits this width.
    pub fn height(&self, width: f64) -> f64 {
        self.painter().height(self, width)
    }

    pub(super) fn draw_in(&self, pen: &mut Pen, area: Rect) -> Vec<Spot> {
        (self.painter().draw)(self, pen, area)
    }
}
