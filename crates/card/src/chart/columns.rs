//! Upright bars, and stacks.

use super::Role;
use super::pen::{Pen, Rect};
use super::plot::Plot;
use super::values::Bar;

impl Plot<'_> {
    /// Each place has room for so many bars. `top` is the middle of the first flag, whose line passes behind the values.
    pub fn columns(&self, pen: &mut Pen, lanes: usize, top: f64) {
        let width = (self.slot() * 0.86 / lanes as f64).max(1.0);
        let mut bars = Vec::new();
        for series in self.results.iter().chain(&self.others) {
            let lane = self.results.iter().position(|own| own.colour == series.colour && own.what_if == series.what_if);
            let lane = lane.unwrap_or(0) as f64 - self.results.len() as f64 / 2.0;
            for (place, dot) in self.chart.dots_of(series) {
                let left = self.x(place) + lane * width;
                if series.role == Role::Result && dot.y != 0.0 {
                    let height = (self.y(0.0) - self.y(dot.y)).abs().max(1.0) * dot.y.signum();
                    let right = left + width - if width > 4.0 { 1.0 } else { 0.0 };
                    let [top, bottom] = [self.y(0.0) - height.max(0.0), self.y(0.0) - height.min(0.0)];
                    bars.push(Bar { area: Rect { left, right, top, bottom }, series, place, dot });
                    pen.bar(Rect { left, right, top, bottom }, series);
                }
                self.whisker(pen, series, place, left + width / 2.0);
            }
        }
        self.averages_and_flags(pen, top);
        self.values(pen, &bars, if lanes == 1 { self.slot() - 2.0 } else { width });
    }

    pub fn stacks(&self, pen: &mut Pen) {
        let half = if self.slot() > 5.0 { self.slot() * 0.44 } else { self.slot() * 0.5 };
        for place in self.chart.shown() {
            let x = self.x(place);
            let mut below = 0.0;
            for (index, series) in self.chart.series.iter().enumerate() {
                let Some(dot) = series.at(place) else { continue };
                let layer = Rect { left: x - half, right: x + half, top: self.y(below + dot.y), bottom: self.y(below) };
                let colour = self.chart.layer_colour(index, pen.theme);
                pen.fill(layer, colour.into());
                super::cells::write_on(pen, layer, colour, dot);
                below += dot.y;
            }
        }
    }
}
