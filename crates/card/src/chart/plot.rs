//! One upright plot: where its figures fall, its axes, and the lines that point at a place on it.

use super::data::Mark;
use super::pen::{BOLD_WIDTH, Pen, Rect, SMALL, TIGHT_LINE, widest, width_of};
use super::ticks::{Ticks, marks};
use super::{Chart, Role, Series, Spot};
use plotters::prelude::*;

/// How far a text may reach past the right of a plot, and still be on the canvas.
const OVERHANG: f64 = 5.0;

pub struct Plot<'a> {
    pub chart: &'a Chart,
    pub results: &'a [&'a Series],
    /// The chart's references and simulations.
    pub others: Vec<&'a Series>,
    pub area: Rect,
    pub ticks: &'a Ticks,
    /// The numbers at the left and right edges, and the least gap between two places.
    pub ends: [f64; 2],
    pub pitch: f64,
}

impl Chart {
    /// What is written above the plot, each at its number: any pointer, and the average of a lone result.
    pub(super) fn flags(&self) -> Vec<Mark> {
        let average = self.series.first().filter(|_| !self.has_named_series()).and_then(|only| only.average.as_ref());
        let average = average.map(|mark| Mark { figure: mark.figure, text: format!("Average {}", mark.text) });
        self.x.pointer.iter().cloned().chain(average).collect()
    }
}

impl Plot<'_> {
    pub fn across(&self, number: f64) -> f64 {
        self.area.left + self.area.width() * (number - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    pub fn x(&self, place: usize) -> f64 {
        self.across(self.chart.x.places[place])
    }

    pub fn y(&self, figure: f64) -> f64 {
        self.ticks.place(figure, [self.area.bottom, self.area.top])
    }

    pub fn slot(&self) -> f64 {
        (self.area.width() * self.pitch / (self.ends[1] - self.ends[0])).min(120.0)
    }

    pub fn axes(&self, pen: &mut Pen, has_figures: bool) {
        let (Rect { left, top, right, bottom }, along) = (self.area, &self.chart.x);
        for Mark { figure, text } in &self.ticks.marks {
            let y = self.y(*figure);
            pen.grid_line(Rect { left, right, top: y - 0.5, bottom: y + 0.5 }, *figure);
            if has_figures {
                pen.text(text, (left - 7.0, y), pen.small().right());
            }
        }
        if let Some(y) = self.chart.y.target.map(|target| self.y(target)) {
            pen.dashed(&[(left, y), (right, y)], pen.theme.faint_ink().into(), 1.0, Some([4.0, 3.0]));
        }
        let shown = self.chart.shown();
        let marked = along.marked.filter(|place| shown.contains(place));
        let marked = marked.map(|place| (self.x(place), along.texts[place].replace('-', "−")));
        let room = widest(along.texts[shown.clone()].iter().step_by(1 + shown.len() / 20)).clamp(8.0, 70.0) + 10.0;
        let count = (self.area.width() / room).clamp(2.0, 24.0) as usize;
        let is_whole = along.places.iter().all(|place| place.fract() == 0.0);
        for Mark { figure, text } in marks(self.ends, count, is_whole, &along.affixes[1]) {
            let text = format!("{}{text}", along.affixes[0]);
            let x = self.across(figure);
            let least_gap = |other: &str| (width_of(other, SMALL) + width_of(&text, SMALL)) / 2.0 + 5.0;
            if marked.as_ref().is_none_or(|(at, own)| (at - x).abs() > least_gap(own)) {
                pen.text(&text, (x, bottom + 14.0), pen.small().centred());
            }
        }
        if let Some((x, text)) = marked {
            pen.dashed(&[(x, top), (x, bottom + 3.0)], pen.theme.ink().mix(0.6), 1.0, Some([3.0, 3.0]));
            let furthest = right + OVERHANG - width_of(&text, SMALL * BOLD_WIDTH) / 2.0;
            pen.text(&text, (x.min(furthest), bottom + 14.0), pen.plain().bold().centred());
        }
    }

    /// A notch on the axis at each average, and a line up to each flag. `top` is the middle of the first flag.
    pub fn averages_and_flags(&self, pen: &mut Pen, top: f64) {
        let Rect { left, right, bottom, .. } = self.area;
        let is_in_sight = |mark: &Mark| (self.ends[0]..=self.ends[1]).contains(&mark.figure);
        for (line, mark) in self.chart.flags().iter().enumerate().filter(|(_, mark)| is_in_sight(mark)) {
            let (x, y) = (self.across(mark.figure), top + TIGHT_LINE * line as f64);
            pen.dashed(&[(x, y - 5.0), (x, bottom)], pen.theme.ink().mix(0.7), 1.0, Some([3.0, 3.0]));
            let goes_left = x + 6.0 + width_of(&mark.text, SMALL * BOLD_WIDTH) > right && x > (left + right) / 2.0;
            let (gap, style) = if goes_left { (-5.0, pen.plain().right()) } else { (5.0, pen.plain()) };
            pen.text(&mark.text, (x + gap, y), style.bold());
        }
        for series in self.results {
            let Some(x) = series.average.as_ref().filter(|mark| is_in_sight(mark)).map(|mark| self.across(mark.figure))
            else {
                continue;
            };
            pen.polygon(
                &[(x, bottom), (x + 4.5, bottom + 6.0), (x - 4.5, bottom + 6.0)],
                pen.theme.series(series.colour).into(),
            );
        }
    }

    pub fn whisker(&self, pen: &mut Pen, series: &Series, place: usize, x: f64) {
        let Some((dot, band)) = series.at(place).and_then(|dot| Some((dot, dot.band?))) else { return };
        pen.line(&band.map(|end| (x, self.y(end))), pen.theme.ink().into(), 1.0);
        if series.role == Role::Simulated {
            pen.marker((x, self.y(dot.y)), series, pen.theme.ink(), 2.2);
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let shown = self.chart.shown();
        let before = |place: usize| (self.x(place - 1) + self.x(place)) / 2.0;
        shown.clone().map(move |place| {
            let left = if place > shown.start { before(place) } else { self.area.left };
            let right = if place + 1 < shown.end { before(place + 1) } else { self.area.right };
            Spot { area: Rect { left, right, ..self.area }, place, row: None }
        })
    }
}
