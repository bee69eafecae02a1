//! Upright lines with their bands, and their names at their ends.

use super::pen::{Pen, Point, SMALL, TIGHT_LINE, lines_of, width_of};
use super::plot::Plot;
use super::{Chart, ChartKind, Role, Series};
use plotters::prelude::*;

const MOST_MARKERS: usize = 24;
const MOST_NAMED: usize = 6;
const NARROWEST_FOR_NAMES: f64 = 480.0;
const BEFORE_A_NAME: f64 = 8.0;
/// A text's width is only estimated, and the canvas would cut off what runs over.
const AFTER_A_NAME: f64 = 6.0;

impl Chart {
    /// The margin in which its lines are named, or 0 if they are not.
    pub(super) fn room_for_line_names(&self, width: f64) -> f64 {
        let are_plain = |series: &Series| series.role != Role::Simulated && series.average.is_none();
        let has_lines = self.kind == ChartKind::Lines && !self.is_sideways() && !self.has_panels() && !self.is_small;
        if !has_lines
            || width < NARROWEST_FOR_NAMES
            || !(2..=MOST_NAMED).contains(&self.series.len())
            || !self.series.iter().all(are_plain)
        {
            return 0.0;
        }
        let names = || self.series.iter().map(|series| self.short_name(series));
        let room = names().map(|name| width_of(name, SMALL)).fold(0.0, f64::max).min(width / 5.0);
        let lines: usize = names().map(|name| lines_of(name, room).len()).sum();
        if lines <= 2 * MOST_NAMED { BEFORE_A_NAME + room + AFTER_A_NAME } else { 0.0 }
    }
}

impl Plot<'_> {
    /// The stretches of a series that have no gap.
    fn stretches(&self, series: &Series) -> Vec<Vec<usize>> {
        let places: Vec<usize> = self.chart.dots_of(series).map(|(place, _)| place).collect();
        places.chunk_by(|place, next| place + 1 == *next).map(<[_]>::to_vec).collect()
    }

    fn path(&self, series: &Series, stretch: &[usize], figure: impl Fn(&super::Dot) -> f64) -> Vec<Point> {
        stretch.iter().filter_map(|place| Some((self.x(*place), self.y(figure(series.at(*place)?))))).collect()
    }

    pub fn lines(&self, pen: &mut Pen, in_grey: Option<&Series>) {
        for series in self.results.iter().filter(|series| series.has_band()) {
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
        for series in self.others.iter().chain(self.results) {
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
                        pen.marker(point, series, pen.theme.series(series.colour), radius);
                    }
                }
            }
        }
    }

    /// Each as near to the end of its line as the others let it be.
    pub fn name_lines(&self, pen: &mut Pen, room: f64) {
        let mut names: Vec<(f64, Vec<String>, &Series)> = Vec::new();
        for series in &self.chart.series {
            let Some((_, last)) = self.chart.dots_of(series).next_back() else { continue };
            let top = self.y(last.y) - TIGHT_LINE / 2.0;
            let lines = lines_of(self.chart.short_name(series), room - BEFORE_A_NAME - AFTER_A_NAME);
            names.insert(names.partition_point(|(other, ..)| *other <= top), (top, lines, series));
        }
        let mut free = f64::MIN;
        for (top, lines, _) in &mut names {
            *top = top.max(free);
            free = *top + TIGHT_LINE * lines.len() as f64 + 2.0;
        }
        let mut floor = self.area.bottom + TIGHT_LINE / 2.0;
        for (top, lines, series) in names.iter().rev() {
            floor = top.min(floor - TIGHT_LINE * lines.len() as f64 - 2.0);
            let style = pen.plain().coloured(pen.theme.series(series.colour));
            pen.lines(lines, (self.area.right + BEFORE_A_NAME, floor + TIGHT_LINE / 2.0), style);
        }
    }
}
