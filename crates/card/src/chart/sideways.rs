//! Charts with names down the side and figures across: bars, dots with bands, and stacks.

use super::data::Mark;
use super::pen::{LINE, Pen, Rect, SMALL, widest, width_of, wrapped};
use super::ticks::Ticks;
use super::{Chart, ChartKind, Dot, Role, Series, Spot};
use plotters::prelude::*;

const UNDER_THE_PLOT: f64 = 22.0;

impl Chart {
    /// The lines that each name takes up.
    fn lanes(&self) -> usize {
        if matches!(self.kind, ChartKind::Bars | ChartKind::Lines) { self.series.len().max(1) } else { 1 }
    }

    pub(super) fn sideways_height(&self, width: f64) -> f64 {
        let row = if self.lanes() == 1 { 32.0 } else { self.lanes() as f64 * 18.0 + 14.0 };
        let words = wrapped(&self.y.name, SMALL, width, 2).len() + usize::from(!self.x.name.is_empty());
        (row * self.shown().len() as f64).min(2400.0) + UNDER_THE_PLOT + LINE * words as f64
    }

    pub(super) fn draw_sideways(&self, pen: &mut Pen, mut area: Rect) -> Vec<Spot> {
        let whole = area;
        if !self.x.name.is_empty() {
            pen.label(&self.x.name, area.width(), (area.left, area.top + 7.0), pen.small());
            area.top += LINE;
        }
        let names = (widest(self.x.texts[self.shown()].iter()) * 1.05).min(area.width() * 0.34);
        let is_a_stack = matches!(self.kind, ChartKind::Stack { .. });
        let labels = widest(self.dots().map(|dot| &dot.label)).min(area.width() * 0.33);
        area.left += names + 14.0;
        area.right -= if is_a_stack { 18.0 } else { labels + 12.0 };
        for line in wrapped(&self.y.name, SMALL, whole.width(), 2).iter().rev() {
            let half = width_of(line, SMALL) / 2.0;
            let middle = area.middle().0.min(whole.right - half).max(whole.left + half);
            pen.text(line, (middle, area.bottom - 8.0), pen.small().centred());
            area.bottom -= LINE;
        }
        area.bottom -= UNDER_THE_PLOT;
        let ticks = Ticks::for_figures(self, (area.width() / 52.0).clamp(2.0, 10.0) as usize);
        let x = |figure: f64| ticks.place(figure, [area.left, area.right]);
        for Mark { figure, text } in &ticks.marks {
            pen.grid_line(Rect { left: x(*figure) - 0.5, right: x(*figure) + 0.5, ..area }, *figure);
            pen.text(text, (x(*figure), area.bottom + 12.0), pen.small().centred());
        }
        let row = area.height() / self.shown().len() as f64;
        let lane = (row * 0.72 / self.lanes() as f64).min(22.0);
        let mut spots = Vec::new();
        for (at, place) in self.shown().enumerate() {
            let middle = area.top + row * (at as f64 + 0.5);
            let lines = wrapped(&self.x.texts[place], SMALL * 1.05, names, if row > 26.0 { 2 } else { 1 });
            for (line, text) in lines.iter().enumerate().filter(|_| row >= 10.0) {
                let style = if self.x.marked == Some(place) { pen.plain().bold() } else { pen.plain() };
                let y = middle + 13.0 * (line as f64 - (lines.len() - 1) as f64 / 2.0);
                pen.text(text, (area.left - 12.0, y), style.right());
            }
            let mut before = 0.0;
            for (index, series) in self.series.iter().enumerate() {
                let Some(dot) = series.at(place) else { continue };
                let lanes_down = if self.lanes() == 1 { 0.0 } else { index as f64 - (self.lanes() - 1) as f64 / 2.0 };
                let y = middle + lane * lanes_down;
                let strip = |from: f64, to: f64| Rect {
                    left: x(from),
                    right: x(to),
                    top: y - lane / 2.0 + 0.5,
                    bottom: y + lane / 2.0 - 0.5,
                };
                if is_a_stack {
                    layer(pen, strip(before, before + dot.y), self.layer_colour(index, pen.theme), dot);
                    before += dot.y;
                    continue;
                }
                self.mark(pen, series, dot, strip(0.0, dot.y), &x);
                let end = if self.kind == ChartKind::Lines {
                    area.right + 4.0
                } else {
                    x(dot.band.map_or(dot.y, |band| band[1]).max(0.0)) + 3.0 * f64::from(self.kind == ChartKind::Ranks)
                };
                if lane >= 9.0 {
                    pen.label(&dot.label, labels, (end + 5.0, y), pen.plain());
                }
            }
            let area = Rect { top: middle - row / 2.0, bottom: middle + row / 2.0, ..whole };
            spots.push(Spot { area, place, row: None });
        }
        spots
    }

    fn mark(&self, pen: &mut Pen, series: &Series, dot: &Dot, bar: Rect, x: &dyn Fn(f64) -> f64) {
        let colour = pen.theme.series(series.colour);
        let y = (bar.top + bar.bottom) / 2.0;
        match (&self.kind, series.role) {
            (ChartKind::Bars, Role::Simulated) => pen.marker((bar.right, y), series.colour, pen.theme.ink(), 2.5),
            (ChartKind::Bars, _) if dot.y != 0.0 => {
                pen.bar(Rect { right: bar.left + bar.width().abs().max(1.0) * dot.y.signum(), ..bar }, series.colour)
            }
            (ChartKind::Bars, _) => {}
            _ => {
                let (band, width) =
                    if self.kind == ChartKind::Ranks { (Some([0.0, dot.y]), 2.0) } else { (dot.band, 9.0) };
                if let Some(band) = band {
                    pen.line(&band.map(|end| (x(end), y)), colour.mix(0.3), width);
                }
                pen.marker((bar.right, y), series.colour, colour, 4.8);
            }
        }
        if let (ChartKind::Bars, Some(band)) = (&self.kind, dot.band) {
            pen.line(&band.map(|end| (x(end), y)), pen.theme.ink().into(), 1.0);
        }
    }
}

fn layer(pen: &mut Pen, area: Rect, colour: RGBColor, dot: &Dot) {
    pen.fill(Rect { right: area.right - if area.width() > 2.0 { 1.0 } else { 0.0 }, ..area }, colour.into());
    super::heat::write_on(pen, area, colour, dot);
}
