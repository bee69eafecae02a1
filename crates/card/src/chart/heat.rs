//! Heat maps.

use super::pen::{LINE, Pen, Rect, SMALL, shortened, widest, width_of};
use super::{Chart, Dot, Spot, Theme};
use plotters::prelude::*;

const KEY_HEIGHT: f64 = 44.0;
const KEY_STEPS: u32 = 40;

/// A figure's label if there is room for it, or else a whole percentage if that is not 0 or 100.
fn fitting(dot: &Dot, area: Rect) -> Option<String> {
    let can_be_rounded = dot.is_a_plain_percentage && (0.006..0.994).contains(&dot.y);
    let rounded = can_be_rounded.then(|| format!("{}%", (dot.y * 100.0).round() as i64));
    let fits = |label: &String| width_of(label, SMALL) + 4.0 < area.width() && area.height() >= 13.0;
    [dot.label.clone()].into_iter().chain(rounded).find(fits)
}

/// Writes a figure on an area of this colour, if it fits.
pub fn write_on(pen: &mut Pen, area: Rect, colour: RGBColor, dot: &Dot) {
    if let Some(label) = fitting(dot, area) {
        pen.text(&label, area.middle(), pen.small().centred().coloured(Theme::ink_on(colour)));
    }
}

/// The colours of a map: one ramp or, either side of a `middle`, two hues.
struct Colours {
    theme: Theme,
    ends: [f64; 2],
    middle: Option<f64>,
}

impl Colours {
    fn of(&self, figure: f64) -> RGBColor {
        let [low, high] = self.ends;
        let Some(middle) = self.middle else { return Theme::ramp((figure - low) / (high - low).max(1e-12)) };
        let furthest = (high - middle).max(middle - low).max(1e-300);
        self.theme.side(figure > middle, (figure - middle).abs() / furthest)
    }

    fn draw_key(&self, pen: &mut Pen, area: Rect, ends: [&String; 2]) {
        let [low, high] = ends.map(|end| shortened(end, SMALL, area.width() * 0.3));
        let (start, length) = (area.left + width_of(&low, SMALL) + 6.0, (area.width() / 3.0).min(160.0));
        for step in 0..KEY_STEPS {
            let [left, right] = [step, step + 1].map(|step| start + length * f64::from(step) / f64::from(KEY_STEPS));
            let along = f64::from(step) / f64::from(KEY_STEPS - 1);
            let colour = match self.middle {
                Some(_) => self.theme.side(along > 0.5, (2.0 * along - 1.0).abs()),
                None => Theme::ramp(along),
            };
            pen.fill(Rect { left, right, top: area.top + 19.0, bottom: area.top + 31.0 }, colour.into());
        }
        pen.text(&low, (area.left, area.top + 25.0), pen.plain());
        pen.text(&high, (start + length + 6.0, area.top + 25.0), pen.plain());
    }
}

impl Chart {
    pub(super) fn heat_height(&self, width: f64) -> f64 {
        let row = (width / self.x.texts.len().max(1) as f64).clamp(6.0, 38.0);
        (row * self.series.len() as f64).min(560.0) + KEY_HEIGHT + 2.0 * LINE + 22.0
    }

    pub(super) fn draw_heat(&self, pen: &mut Pen, mut area: Rect, name: &str, marked: Option<usize>) -> Vec<Spot> {
        let Some((lowest, highest)) = self.dots().min_by(Dot::order).zip(self.dots().max_by(Dot::order)) else {
            return Vec::new();
        };
        pen.label(&self.y.name, area.width(), (area.left, area.top + 7.0), pen.small());
        let colours = Colours { theme: pen.theme, ends: [lowest.y, highest.y], middle: self.y.target };
        let ends = match (&self.y.labels[..], self.y.target) {
            ([below, above], Some(_)) => [&below.text, &above.text],
            _ => [&lowest.label, &highest.label],
        };
        colours.draw_key(pen, area, ends);
        pen.label(name, area.width(), (area.left, area.top + KEY_HEIGHT + 5.0), pen.small());
        let names = widest(self.series.iter().map(|row| &row.name)).min(area.width() * 0.3);
        area = Rect {
            left: area.left + names + 9.0,
            top: area.top + KEY_HEIGHT + LINE,
            right: area.right - 2.0,
            bottom: area.bottom - LINE - 22.0,
        };
        pen.label(&self.x.name, area.width(), (area.middle().0, area.bottom + 31.0), pen.small().centred());
        let width = area.width() / self.shown().len() as f64;
        let height = area.height() / self.series.len() as f64;
        let across_every = ((widest(self.x.texts.iter()).min(90.0) + 8.0) / width).ceil().max(1.0) as usize;
        let down_every = (15.0 / height).ceil().max(1.0) as usize;
        for place in self.shown().step_by(across_every) {
            let text = shortened(&self.x.texts[place], SMALL, width * across_every as f64 - 4.0);
            pen.text(&text, (area.left + width * (place as f64 + 0.5), area.bottom + 12.0), pen.small().centred());
        }
        let mut spots = Vec::new();
        let seam = if width.min(height) > 9.0 { 1.0 } else { 0.0 };
        // A few labels, only where the figure happens to be short, would look like a finding.
        let one_cell = Rect { right: width, bottom: height, ..Rect::default() };
        let is_labelled = 2 * self.dots().filter(|dot| fitting(dot, one_cell).is_some()).count() > self.dots().count();
        for (row, series) in self.series.iter().enumerate() {
            let bottom = area.bottom - height * row as f64;
            if row % down_every == 0 {
                pen.label(&series.name, names, (area.left - 7.0, bottom - height / 2.0), pen.small().right());
            }
            for place in self.shown() {
                let [left, right] = [place, place + 1].map(|edge| area.left + width * edge as f64);
                let cell = Rect { left, right, top: bottom - height, bottom };
                spots.push(Spot { area: cell, place, row: Some(row) });
                let Some(dot) = series.at(place) else { continue };
                let colour = colours.of(dot.y);
                pen.fill(Rect { right: cell.right - seam, top: cell.top + seam, ..cell }, colour.into());
                if is_labelled {
                    write_on(pen, cell, colour, dot);
                }
            }
        }
        if let Some(spot) = spots.iter().find(|spot| Some(spot.place) == self.x.marked && spot.row == marked) {
            let Rect { left, top, right, bottom } = spot.area;
            let outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
            pen.line(&outline, pen.theme.series(1).into(), 2.0);
        }
        spots
    }
}
