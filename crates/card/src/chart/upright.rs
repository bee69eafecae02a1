//! Charts with numbers across and figures up the side: columns, lines with bands, and stacks.

use super::data::Mark;
use super::pen::{LINE, Pen, Point, Rect, SMALL, shortened, widest, width_of, wrapped};
use super::ticks::{Ticks, marks};
use super::{Chart, ChartKind, Role, Series, Spot};
use plotters::prelude::*;

const UNDER_A_PLOT: f64 = 22.0;
const MOST_MARKERS: usize = 24;

struct Plot<'a> {
    chart: &'a Chart,
    area: Rect,
    ticks: &'a Ticks,
    /// The numbers at the left and right edges, and the least gap between two places.
    ends: [f64; 2],
    pitch: f64,
}

impl Chart {
    fn panel_layout(&self, width: f64) -> (usize, usize) {
        let panels =
            if self.has_panels() { self.series.iter().filter(|series| series.role == Role::Result).count() } else { 1 };
        let across = if panels == 3 && width > 560.0 || panels > 4 && width > 700.0 { 3 } else { panels.min(2) };
        (across, panels.div_ceil(across))
    }

    pub(super) fn upright_height(&self, width: f64) -> f64 {
        let plots = match self.panel_layout(width) {
            _ if self.is_small => 110.0,
            (1, _) => (width * 0.46).clamp(210.0, 460.0),
            (across, down) => down as f64 * (width / across as f64 * 0.52).clamp(160.0, 300.0),
        };
        plots + LINE * (1 + wrapped(&self.y.name, SMALL, width, 2).len()) as f64
    }

    pub(super) fn draw_upright(&self, pen: &mut Pen, mut area: Rect) -> Vec<Spot> {
        for line in wrapped(&self.y.name, SMALL, area.width(), 2) {
            pen.text(&line, (area.left, area.top + 7.0), pen.small());
            area.top += LINE;
        }
        area.bottom -= LINE;
        let (across, down) = self.panel_layout(area.width());
        let ticks = Ticks::for_figures(self, (area.height() / down as f64 / 42.0).clamp(2.0, 8.0) as usize + 1);
        area.left += widest(ticks.marks.iter().map(|mark| &mark.text)).min(area.width() / 3.0) + 8.0;
        pen.label(&self.x.name, area.width(), (area.middle().0, area.bottom + 9.0), pen.small().centred());
        let places = &self.x.places[self.shown()];
        let pitch = places.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min).unwrap_or(1.0).max(1e-9);
        let margin = if self.kind == ChartKind::Lines && places.len() > 1 {
            (places[places.len() - 1] - places[0]) * 0.015
        } else {
            pitch * 0.6
        };
        let ends = [places[0] - margin, places[places.len() - 1] + margin];
        let results: Vec<&Series> = self.series.iter().filter(|series| series.role == Role::Result).collect();
        let mut spots = Vec::new();
        for panel in 0..if self.has_panels() { results.len() } else { 1 } {
            let width = (area.width() + 14.0) / across as f64;
            let height = area.height() / down as f64;
            let left = area.left + width * (panel % across) as f64;
            let top = area.top + height * (panel / across) as f64;
            let mut inside =
                Rect { left, top: top + 10.0, right: left + width - 22.0, bottom: top + height - UNDER_A_PLOT };
            if self.has_panels() {
                let style = pen.plain().bold().coloured(pen.theme.series(results[panel].colour));
                let name = shortened(&results[panel].name, SMALL * 1.06, inside.width() + 14.0);
                pen.text(&name, (left, top + 12.0), style);
                inside.top += 16.0;
            }
            let plot = Plot { chart: self, area: inside, ticks: &ticks, ends, pitch };
            plot.axes(pen, panel % across == 0);
            match self.kind {
                ChartKind::Stack { .. } => plot.stacks(pen),
                ChartKind::Bars => plot.columns(pen, &results),
                _ if self.has_panels() => {
                    plot.lines(pen, &results[panel..=panel], Some(results[0]).filter(|_| panel > 0))
                }
                _ => plot.lines(pen, &results, None),
            }
            spots.extend(plot.spots());
        }
        spots
    }

    /// What the grey line in each panel is.
    pub(super) fn panel_note(&self) -> Option<String> {
        let first = self.series.first().filter(|_| self.has_panels())?;
        Some(format!("The grey line repeats “{}”.", first.name))
    }
}

impl Plot<'_> {
    fn across(&self, number: f64) -> f64 {
        self.area.left + self.area.width() * (number - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    fn x(&self, place: usize) -> f64 {
        self.across(self.chart.x.places[place])
    }

    fn y(&self, figure: f64) -> f64 {
        self.ticks.place(figure, [self.area.bottom, self.area.top])
    }

    fn slot(&self) -> f64 {
        (self.area.width() * self.pitch / (self.ends[1] - self.ends[0])).min(120.0)
    }

    fn axes(&self, pen: &mut Pen, has_figures: bool) {
        let (Rect { left, top, right, bottom }, along) = (self.area, &self.chart.x);
        for Mark { figure, text } in &self.ticks.marks {
            let y = self.y(*figure);
            pen.grid_line(Rect { left, right, top: y - 0.5, bottom: y + 0.5 }, *figure);
            if has_figures {
                pen.label(text, left - 7.0, (left - 7.0, y), pen.small().right());
            }
        }
        if let Some(y) = self.chart.y.target.map(|target| self.y(target)) {
            pen.dashed(&[(left, y), (right, y)], pen.theme.faint_ink().into(), 1.0, Some([4.0, 3.0]));
        }
        let shown = self.chart.shown();
        let marked = along.marked.filter(|place| shown.contains(place));
        let marked = marked.map(|place| (self.x(place), along.texts[place].replace('-', "−")));
        let room = widest(along.texts[shown.clone()].iter().step_by(1 + shown.len() / 20)).clamp(8.0, 70.0) + 16.0;
        let count = (self.area.width() / room).clamp(2.0, 24.0) as usize;
        let is_whole = along.places.iter().all(|place| place.fract() == 0.0);
        for Mark { figure, text } in marks(self.ends, count, is_whole, if along.is_percent { "%" } else { "" }) {
            let x = self.across(figure);
            let least_gap = |other: &str| (width_of(other, SMALL) + width_of(&text, SMALL)) / 2.0 + 5.0;
            if marked.as_ref().is_none_or(|(at, own)| (at - x).abs() > least_gap(own)) {
                pen.text(&text, (x, bottom + 12.0), pen.small().centred());
            }
        }
        if let Some((x, text)) = marked {
            pen.dashed(&[(x, top), (x, bottom + 3.0)], pen.theme.ink().mix(0.6), 1.0, Some([3.0, 3.0]));
            pen.text(&text, (x, bottom + 12.0), pen.plain().bold().centred());
        }
    }

    fn columns(&self, pen: &mut Pen, results: &[&Series]) {
        let width = (self.slot() * 0.82 / results.len() as f64).max(1.0);
        for series in &self.chart.series {
            let slot = results.iter().position(|result| result.colour == series.colour).unwrap_or(0) as f64
                - results.len() as f64 / 2.0;
            for (place, dot) in self.chart.dots_of(series) {
                let left = self.x(place) + slot * width;
                if series.role == Role::Result && dot.y != 0.0 {
                    let height = (self.y(0.0) - self.y(dot.y)).abs().max(1.0) * dot.y.signum();
                    let right = left + width - if width > 4.0 { 1.0 } else { 0.0 };
                    pen.bar(Rect { left, right, top: self.y(0.0) - height, bottom: self.y(0.0) }, series.colour);
                }
                self.whisker(pen, series, place, left + width / 2.0);
            }
        }
    }

    fn whisker(&self, pen: &mut Pen, series: &Series, place: usize, x: f64) {
        let Some((dot, band)) = series.at(place).and_then(|dot| Some((dot, dot.band?))) else { return };
        pen.line(&band.map(|end| (x, self.y(end))), pen.theme.ink().into(), 1.0);
        if series.role == Role::Simulated {
            pen.marker((x, self.y(dot.y)), series.colour, pen.theme.ink(), 2.2);
        }
    }

    fn stacks(&self, pen: &mut Pen) {
        let half = if self.slot() > 5.0 { self.slot() * 0.44 } else { self.slot() * 0.5 };
        for place in self.chart.shown() {
            let x = self.x(place);
            let mut below = 0.0;
            for (index, series) in self.chart.series.iter().enumerate() {
                let Some(dot) = series.at(place) else { continue };
                let layer = Rect { left: x - half, right: x + half, top: self.y(below + dot.y), bottom: self.y(below) };
                pen.fill(layer, self.chart.layer_colour(index, pen.theme).into());
                below += dot.y;
            }
        }
    }

    /// The stretches of a series that have no gap.
    fn stretches(&self, series: &Series) -> Vec<Vec<usize>> {
        let places: Vec<usize> = self.chart.dots_of(series).map(|(place, _)| place).collect();
        places.chunk_by(|place, next| place + 1 == *next).map(<[_]>::to_vec).collect()
    }

    fn path(&self, series: &Series, stretch: &[usize], figure: impl Fn(&super::Dot) -> f64) -> Vec<Point> {
        stretch.iter().filter_map(|place| Some((self.x(*place), self.y(figure(series.at(*place)?))))).collect()
    }

    fn lines(&self, pen: &mut Pen, results: &[&Series], in_grey: Option<&Series>) {
        for series in results.iter().filter(|series| series.has_band()) {
            for stretch in self.stretches(series) {
                let [low, high] =
                    [0, 1].map(|side| self.path(series, &stretch, |dot| dot.band.map_or(dot.y, |band| band[side])));
                let colour = pen.theme.series(series.colour);
                pen.polygon(&low.iter().chain(high.iter().rev()).copied().collect::<Vec<_>>(), colour.mix(0.15));
                let edges = if stretch.len() == 1 { vec![[low, high].concat()] } else { vec![low, high] };
                for edge in edges.iter().flat_map(|edge| edge.chunk_by(|a, b| a.1.max(b.1) > self.area.top + 0.01)) {
                    pen.line(edge, colour.mix(0.5), 1.0);
                }
            }
        }
        if let Some(series) = in_grey {
            for stretch in self.stretches(series) {
                pen.line(&self.path(series, &stretch, |dot| dot.y), pen.theme.faint_ink().mix(0.8), 1.2);
            }
        }
        let others = self.chart.series.iter().filter(|series| series.role != Role::Result);
        for series in others.chain(results.iter().copied()) {
            for stretch in self.stretches(series) {
                if series.role == Role::Simulated {
                    for place in &stretch {
                        self.whisker(pen, series, *place, self.x(*place));
                    }
                    continue;
                }
                let path = self.path(series, &stretch, |dot| dot.y);
                self.chart.stroke(pen, series, &path);
                let has_markers =
                    stretch.len() == 1 || (self.chart.shown().len() <= MOST_MARKERS && self.slot() > 11.0);
                for (place, point) in stretch.iter().zip(path).filter(|_| series.role == Role::Result) {
                    let is_marked = self.chart.x.marked == Some(*place);
                    if is_marked || has_markers {
                        let radius = if is_marked { 4.5 } else { 3.0 };
                        pen.marker(point, series.colour, pen.theme.series(series.colour), radius);
                    }
                }
            }
        }
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let shown = self.chart.shown();
        let before = |place: usize| (self.x(place - 1) + self.x(place)) / 2.0;
        shown.clone().map(move |place| {
            let left = if place > shown.start { before(place) } else { self.area.left };
            let right = if place + 1 < shown.end { before(place + 1) } else { self.area.right };
            Spot { area: Rect { left, right, ..self.area }, place, row: None }
        })
    }
}
