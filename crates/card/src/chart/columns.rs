//! Upright bars with their values, and stacks.

use super::pen::{Pen, Rect, Type, width_of};
use super::plot::Plot;
use super::{Dot, Role, Series};

const VALUE_SIZE: f64 = 11.0;
/// With more bars than this, a value would hide its neighbours.
const MOST_LABELLED: usize = 120;

impl Plot<'_> {
    /// `top` is the middle of the first flag, whose line passes behind the values.
    pub fn columns(&self, pen: &mut Pen, results: &[&Series], top: f64) {
        let width = (self.slot() * 0.84 / results.len() as f64).max(1.0);
        let mut bars = Vec::new();
        for series in &self.chart.series {
            let lane =
                results.iter().position(|result| result.colour == series.colour && result.what_if == series.what_if);
            let lane = lane.unwrap_or(0) as f64 - results.len() as f64 / 2.0;
            for (place, dot) in self.chart.dots_of(series) {
                let left = self.x(place) + lane * width;
                if series.role == Role::Result && dot.y != 0.0 {
                    let height = (self.y(0.0) - self.y(dot.y)).abs().max(1.0) * dot.y.signum();
                    let right = left + width - if width > 4.0 { 1.0 } else { 0.0 };
                    let [top, bottom] = [self.y(0.0) - height.max(0.0), self.y(0.0) - height.min(0.0)];
                    bars.push((Rect { left, right, top, bottom }, dot));
                    pen.bar(Rect { left, right, top, bottom }, series);
                }
                self.whisker(pen, series, place, left + width / 2.0);
            }
        }
        self.averages_and_flags(pen, top);
        if bars.len() <= MOST_LABELLED {
            self.values(pen, &bars, if results.len() == 1 { self.slot() } else { width + 2.0 });
        }
    }

    /// All in the fullest form that fits the `room` of a bar. Where none does, the tallest bars keep theirs.
    fn values(&self, pen: &mut Pen, bars: &[(Rect, &Dot)], room: f64) {
        let width = |text: &str| width_of(text, VALUE_SIZE);
        let has_all = |form: &&fn(&Dot) -> Option<String>| bars.iter().all(|(_, dot)| form(dot).is_some());
        let fits = |form: &&fn(&Dot) -> Option<String>| {
            bars.iter().filter_map(|(_, dot)| form(dot)).all(|text| width(&text) + 2.0 <= room)
        };
        let form =
            Dot::FORMS.iter().filter(has_all).find(fits).or(Dot::FORMS.iter().rfind(has_all)).unwrap_or(&Dot::FORMS[0]);
        let mut taken: Vec<Rect> = bars.iter().map(|(bar, _)| *bar).collect();
        let mut waiting = bars.to_vec();
        while let Some(tallest) =
            (0..waiting.len()).max_by(|a, b| waiting[*a].0.height().total_cmp(&waiting[*b].0.height()))
        {
            let (bar, dot) = waiting.swap_remove(tallest);
            let text = form(dot).unwrap_or_default();
            let (x, half) = (bar.middle().0, width(&text) / 2.0);
            let y = if dot.y > 0.0 {
                bar.top.min(dot.band.map_or(bar.top, |band| self.y(band[1]))) - 8.0
            } else {
                bar.bottom + 8.0
            };
            let own = Rect { left: x - half, right: x + half, top: y - 6.0, bottom: y + 6.0 };
            if own.bottom <= self.area.bottom && !taken.iter().any(|other| other.overlaps(&own)) {
                taken.push(Rect { left: own.left - 2.0, right: own.right + 2.0, ..own });
                pen.fill(own, pen.theme.paper().into());
                pen.text(&text, (x, y), Type { size: VALUE_SIZE, ..pen.plain().centred() });
            }
        }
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
                super::heat::write_on(pen, layer, colour, dot);
                below += dot.y;
            }
        }
    }
}
