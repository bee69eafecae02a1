//! A plot with its legend.

use super::pen::{Pen, Rect};
use super::{Chart, ChartKind, Colour, Role, Series, Theme};
use plotters::prelude::*;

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

impl Chart {
    pub(super) fn plot_height(&self, width: f64) -> f64 {
        if self.is_sideways() { self.sideways_height(width) } else { self.upright_height(width) }
    }

    pub(super) fn draw_plot(&self, pen: &mut Pen, area: Rect) -> Vec<Spot> {
        if self.is_sideways() { self.draw_sideways(pen, area) } else { self.draw_upright(pen, area) }
    }

    /// The height of a plot with its legend.
    pub(super) fn with_legend(&self, width: f64, plot: f64) -> f64 {
        (self.legend(width).height() + plot).ceil()
    }

    /// Draws the legend, and gives the area under it, if there is anything to draw there and room for it.
    pub(super) fn under_legend(&self, pen: &mut Pen, mut area: Rect) -> Option<Rect> {
        let legend = self.legend(area.width());
        legend.draw(pen, (area.left, area.top));
        area.top += legend.height();
        (!self.shown().is_empty() && !self.series.is_empty() && area.height() >= 30.0).then_some(area)
    }

    pub(super) fn stroke(&self, pen: &mut Pen, series: &Series, points: &[(f64, f64)]) {
        let colour = pen.theme.series(series.colour).into();
        let (Colour::Plain(place) | Colour::WhatIf(place)) = series.colour;
        let (width, dash) = match series.role {
            Role::Reference => (1.3, Some([[2.0, 3.0], [7.0, 3.0], [11.0, 4.0]][place % 3])),
            _ => (2.2, series.what_if.as_ref().map(|_| [6.0, 3.0])),
        };
        pen.dashed(points, colour, width, dash);
    }

    pub(super) fn layer_colour(&self, index: usize, theme: Theme) -> RGBColor {
        let is_a_ramp = self.kind == ChartKind::Stack { is_ordered: true } || self.series.len() > 7;
        if is_a_ramp {
            Theme::ramp(0.06 + 0.88 * index as f64 / (self.series.len() - 1).max(1) as f64)
        } else {
            theme.series(Colour::Plain(index))
        }
    }
}
