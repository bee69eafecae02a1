//! Charts with names down the side and figures across: bars, dots with bands, and stacks.

use super::data::Mark;
use super::pen::{LINE, Pen, Rect, TIGHT_LINE, lines_of, widest};
use super::ticks::Ticks;
use super::{Chart, ChartKind, Dot, Role, Series, Spot};
use plotters::prelude::*;

const UNDER_THE_PLOT: f64 = 22.0;
const TALLEST: f64 = 8000.0;

/// The names of a chart's rows, and the room that they take.
struct Rows {
    names: Vec<Vec<String>>,
    /// The width of their column. It is 0 where they are too long for one, and stand above their bars.
    column: f64,
    /// The height of a name that stands so.
    above: f64,
    height: f64,
}

impl Chart {
    /// The bars or dots that each row has, one under another.
    fn lanes(&self) -> usize {
        if matches!(self.kind, ChartKind::Bars | ChartKind::Lines) { self.series.len().max(1) } else { 1 }
    }

    fn rows(&self, width: f64) -> Rows {
        // The marked name is bold, and so is wider.
        let on_lines =
            |room: f64| self.x.texts[self.shown()].iter().map(|name| lines_of(name, room / 1.05)).collect::<Vec<_>>();
        let most_lines = |names: &[Vec<String>]| names.iter().map(Vec::len).max().unwrap_or(1) as f64;
        let bars = match (self.lanes() as f64, self.is_small) {
            (1.0, true) => 21.0,
            (1.0, false) => 30.0,
            (lanes, true) => lanes * 14.0 + 4.0,
            (lanes, false) => lanes * 18.0 + 12.0,
        };
        let column = (widest(self.x.texts[self.shown()].iter()) * 1.05).min(width * 0.36);
        let names = on_lines(column);
        if most_lines(&names) <= 2.0 {
            return Rows {
                height: bars.max(TIGHT_LINE * most_lines(&names) + 4.0),
                names,
                column: column + 12.0,
                above: 0.0,
            };
        }
        let names = on_lines(width);
        let above = TIGHT_LINE * most_lines(&names);
        Rows { names, column: 0.0, above, height: above + bars + 6.0 }
    }

    /// Bars that carry their values need no scale, unless the user has set its ends.
    fn has_a_scale(&self) -> bool {
        !self.is_small && (!matches!(self.kind, ChartKind::Bars | ChartKind::Ranks) || self.y.ends != [None, None])
    }

    /// What the figures are, and what the rows are.
    fn captions(&self, width: f64) -> Vec<String> {
        let by = if self.x.name.is_empty() { String::new() } else { format!(" · {}", self.x.name) };
        if self.is_small { Vec::new() } else { lines_of(&format!("{}{by}", self.y.name), width) }
    }

    pub(super) fn sideways_height(&self, width: f64) -> f64 {
        let rows = self.rows(width);
        let scale = if self.has_a_scale() { UNDER_THE_PLOT } else { 0.0 };
        ((rows.height * rows.names.len() as f64).min(TALLEST) + scale + LINE * self.captions(width).len() as f64)
            .max(32.0)
    }

    pub(super) fn draw_sideways(&self, pen: &mut Pen, whole: Rect) -> Vec<Spot> {
        let (rows, captions) = (self.rows(whole.width()), self.captions(whole.width()));
        pen.lines(&captions, (whole.left, whole.top + 7.0), pen.small());
        let is_a_stack = matches!(self.kind, ChartKind::Stack { .. });
        let values = widest(self.dots().map(|dot| &dot.label)).min(whole.width() * 0.5);
        let area = Rect {
            // The first figure of a scale stands half outside the plot.
            left: whole.left + rows.column.max(if self.has_a_scale() { 11.0 } else { 6.0 }),
            top: whole.top + LINE * captions.len() as f64,
            right: whole.right - if is_a_stack { 18.0 } else { values + 12.0 },
            bottom: whole.bottom - if self.has_a_scale() { UNDER_THE_PLOT } else { 0.0 },
        };
        let ticks = Ticks::for_figures(self, (area.width() / 52.0).clamp(2.0, 10.0) as usize);
        let x = |figure: f64| ticks.place(figure, [area.left, area.right]);
        for Mark { figure, text } in &ticks.marks {
            if rows.above == 0.0 && (self.has_a_scale() || *figure == 0.0) {
                pen.grid_line(Rect { left: x(*figure) - 0.5, right: x(*figure) + 0.5, ..area }, *figure);
            }
            if self.has_a_scale() {
                pen.text(text, (x(*figure), area.bottom + 12.0), pen.small().centred());
            }
        }

        let height = area.height() / rows.names.len() as f64;
        let lane = ((height - rows.above) * if self.is_small { 0.84 } else { 0.74 } / self.lanes() as f64).min(24.0);
        let mut spots = Vec::new();
        for (at, (place, name)) in self.shown().zip(&rows.names).enumerate() {
            let top = area.top + height * at as f64;
            let middle = top + (rows.above + height) / 2.0 - if rows.above > 0.0 { 2.0 } else { 0.0 };
            let style = if self.x.marked == Some(place) { pen.plain().bold() } else { pen.plain() };
            if rows.above == 0.0 {
                pen.lines_about(name, (area.left - 10.0, middle), style.right());
            } else {
                pen.lines(name, (whole.left, top + rows.above + 7.0 - TIGHT_LINE * name.len() as f64), style);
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
                self.mark(pen, self.x.looks.get(place).unwrap_or(series), dot, strip(0.0, dot.y), &x);
                let end = if self.kind == ChartKind::Lines {
                    area.right + 4.0
                } else {
                    x(dot.band.map_or(dot.y, |band| band[1]).max(0.0))
                };
                if lane >= 9.0 {
                    pen.text(&dot.label, (end + 5.0, y), pen.plain());
                }
            }
            spots.push(Spot { area: Rect { top, bottom: top + height, ..whole }, place, row: None });
        }
        spots
    }

    fn mark(&self, pen: &mut Pen, series: &Series, dot: &Dot, bar: Rect, x: &dyn Fn(f64) -> f64) {
        let colour = pen.theme.series(series.colour);
        let y = (bar.top + bar.bottom) / 2.0;
        match (&self.kind, series.role) {
            (ChartKind::Lines, _) => {
                if let Some(band) = dot.band {
                    pen.line(&band.map(|end| (x(end), y)), colour.mix(0.3), 9.0);
                }
                pen.marker((bar.right, y), series, colour, 4.8);
            }
            (_, Role::Simulated) => pen.marker((bar.right, y), series, pen.theme.ink(), 2.5),
            _ if dot.y != 0.0 => {
                pen.bar(Rect { right: bar.left + bar.width().abs().max(1.0) * dot.y.signum(), ..bar }, series)
            }
            _ => {}
        }
        if let (ChartKind::Bars, Some(band)) = (&self.kind, dot.band) {
            pen.line(&band.map(|end| (x(end), y)), pen.theme.ink().into(), 1.0);
        }
    }
}

fn layer(pen: &mut Pen, area: Rect, colour: RGBColor, dot: &Dot) {
    pen.fill(Rect { right: area.right - if area.width() > 2.0 { 1.0 } else { 0.0 }, ..area }, colour.into());
    super::cells::write_on(pen, area, colour, dot);
}
