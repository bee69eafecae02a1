//! A plot with its legend.

use super::pen::{Pen, Rect, SMALL, shortened, width_of};
use super::{Chart, ChartKind, Role, Series, Theme};
use plotters::prelude::*;

const SWATCH: f64 = 26.0;
const MOST_IN_A_LEGEND: usize = 40;

/// Where a chart is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// The back end's units to each CSS pixel.
    pub scale: f64,
    /// Its colours.
    pub theme: Theme,
}

impl Canvas {
    pub(super) fn area(self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.width, bottom: self.height }
    }
}

/// A part of the picture that has figures to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Where it is on the canvas.
    pub area: Rect,
    /// Its place along the chart.
    pub place: usize,
    /// Its series, in a heat map.
    pub row: Option<usize>,
}

/// A series in the legend, with its top left corner there.
struct Listed {
    index: usize,
    name: String,
    x: f64,
    y: f64,
}

impl Chart {
    /// The height that suits this width.
    pub fn height(&self, width: f64) -> f64 {
        let plot = match self.kind {
            ChartKind::Heat { .. } => self.heat_height(width),
            _ if self.is_sideways() => self.sideways_height(width),
            _ => self.upright_height(width),
        };
        (self.legend_height(width) + plot).ceil()
    }

    /// Draws the chart, and gives the spots that have figures to show.
    pub fn draw<B: DrawingBackend>(&self, backend: &mut B, canvas: Canvas) -> Vec<Spot> {
        self.draw_in(&mut Pen { backend, scale: canvas.scale, font_scale: 1.0, theme: canvas.theme }, canvas.area())
    }

    pub(super) fn draw_in(&self, pen: &mut Pen, mut area: Rect) -> Vec<Spot> {
        for Listed { index, name, x, y } in self.legend(area.width()) {
            self.swatch(pen, index, (area.left + x, area.top + y + 9.0));
            pen.text(&name, (area.left + x + SWATCH, area.top + y + 9.0), pen.plain());
        }
        area.top += self.legend_height(area.width());
        match &self.kind {
            _ if self.shown().is_empty() || self.series.is_empty() || area.height() < 30.0 => Vec::new(),
            ChartKind::Heat { name, marked } => self.draw_heat(pen, area, name, *marked),
            _ if self.is_sideways() => self.draw_sideways(pen, area),
            _ => self.draw_upright(pen, area),
        }
    }

    fn legend(&self, width: f64) -> Vec<Listed> {
        let is_listed =
            |series: &Series| self.has_named_series() && !(self.has_panels() && series.role == Role::Result);
        let mut entries = Vec::new();
        let [mut x, mut y] = [0.0, 0.0];
        for (index, series) in self.series.iter().enumerate().filter(|(_, own)| is_listed(own)).take(MOST_IN_A_LEGEND) {
            let name = shortened(&series.name, SMALL, width - SWATCH);
            let needed = SWATCH + width_of(&name, SMALL);
            if x > 0.0 && x + needed > width {
                (x, y) = (0.0, y + 20.0);
            }
            entries.push(Listed { index, name, x, y });
            x += needed + 14.0;
        }
        entries
    }

    fn legend_height(&self, width: f64) -> f64 {
        self.legend(width).last().map_or(0.0, |last| last.y + 26.0)
    }

    fn swatch(&self, pen: &mut Pen, index: usize, (x, y): (f64, f64)) {
        let series = &self.series[index];
        let block = Rect { left: x + 6.0, top: y - 6.0, right: x + 20.0, bottom: y + 6.0 };
        match (&self.kind, series.role) {
            (_, Role::Simulated) => pen.marker((x + 13.0, y), series.colour, pen.theme.ink(), 3.0),
            (ChartKind::Stack { .. }, _) => pen.fill(block, self.layer_colour(index, pen.theme).into()),
            (ChartKind::Bars, _) => pen.bar(block, series.colour),
            (_, role) => {
                if !self.is_sideways() {
                    self.stroke(pen, series, &[(x, y), (x + 22.0, y)]);
                }
                if role == Role::Result {
                    pen.marker((x + 11.0, y), series.colour, pen.theme.series(series.colour), 3.5);
                }
            }
        }
    }

    pub(super) fn stroke(&self, pen: &mut Pen, series: &Series, points: &[(f64, f64)]) {
        let colour = pen.theme.series(series.colour).into();
        let (width, dash) = match series.role {
            Role::Reference => (1.3, Some([[2.0, 3.0], [7.0, 3.0], [11.0, 4.0]][series.colour % 3])),
            _ if self.has_panels() => (2.0, None),
            _ => (2.0, [None, Some([7.0, 3.0]), Some([2.5, 2.5]), Some([12.0, 4.0])][series.colour % 4]),
        };
        pen.dashed(points, colour, width, dash);
    }

    pub(super) fn layer_colour(&self, index: usize, theme: Theme) -> RGBColor {
        let is_a_ramp = self.kind == ChartKind::Stack { is_ordered: true } || self.series.len() > 7;
        if is_a_ramp {
            Theme::ramp(0.06 + 0.88 * index as f64 / (self.series.len() - 1).max(1) as f64)
        } else {
            theme.series(index)
        }
    }
}
