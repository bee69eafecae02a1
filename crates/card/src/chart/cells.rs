//! The cells of a heat map: their colours, and the figures on them.

use super::pen::{Pen, Point, Rect, SMALL, Type, widest, width_of};
use super::{Chart, ChartKind, Dot, Theme};
use plotters::prelude::*;

/// How many there are of each of two hues. The eye can follow the edge between one and the next.
const SHADES: f64 = 10.0;
const KEY_STEPS: u32 = 40;
const FIGURE_SIZES: [f64; 2] = [SMALL, 10.0];
/// A map with more cells than this leaves those of near certainties blank, so that the rest can be read.
const MOST_FIGURES: usize = 450;

fn fits(label: &str, size: f64, area: Rect) -> bool {
    width_of(label, size) + 3.0 < area.width() && area.height() > size + 1.0
}

/// Writes a text about a point, in the ink that shows on this colour.
pub fn write_at(pen: &mut Pen, text: &str, at: Point, size: f64, colour: RGBColor) {
    pen.text(text, at, Type { size, ..pen.small().centred().coloured(Theme::ink_on(colour)) });
}

/// Writes a figure on an area of this colour, in the fullest form that fits.
pub fn write_on(pen: &mut Pen, area: Rect, colour: RGBColor, dot: &Dot) {
    if let Some(label) = Dot::FORMS.iter().filter_map(|form| form(dot)).find(|label| fits(label, SMALL, area)) {
        write_at(pen, &label, area.middle(), SMALL, colour);
    }
}

/// The colours of a map: one ramp or, either side of a `middle`, two hues.
pub struct Colours {
    pub theme: Theme,
    pub ends: [f64; 2],
    pub middle: Option<f64>,
}

impl Colours {
    pub fn of(&self, figure: f64) -> RGBColor {
        let [low, high] = self.ends;
        let Some(middle) = self.middle else { return Theme::ramp((figure - low) / (high - low).max(1e-12)) };
        let furthest = (high - middle).max(middle - low).max(1e-300);
        self.theme.side(figure > middle, ((figure - middle).abs() / furthest * SHADES).ceil() / SHADES)
    }

    pub fn draw_key(&self, pen: &mut Pen, area: Rect, ends: [&String; 2]) {
        let [low, high] = ends;
        let (start, length) = (
            area.left + width_of(low, SMALL) + 6.0,
            (area.width() - widest(ends.into_iter()) * 2.0 - 12.0).clamp(30.0, 160.0),
        );
        for step in 0..KEY_STEPS {
            let [left, right] = [step, step + 1].map(|step| start + length * f64::from(step) / f64::from(KEY_STEPS));
            let along = f64::from(step) / f64::from(KEY_STEPS - 1);
            let colour = match self.middle {
                Some(_) => self.theme.side(along > 0.5, (2.0 * along - 1.0).abs()),
                None => Theme::ramp(along),
            };
            pen.fill(Rect { left, right, top: area.top + 2.0, bottom: area.top + 14.0 }, colour.into());
        }
        pen.text(low, (area.left, area.top + 8.0), pen.plain());
        pen.text(high, (start + length + 6.0, area.top + 8.0), pen.plain());
    }
}

impl Chart {
    pub(super) fn is_a_crowded_map(&self) -> bool {
        let has_many = self.shown().len() * self.series.len() > MOST_FIGURES;
        // Small chances are all that a map has to say where none is better than even.
        matches!(self.kind, ChartKind::Heat { pairs: None, .. }) && has_many && self.dots().any(|dot| dot.y > 0.5)
    }
}

pub struct Cells<'a> {
    pub chart: &'a Chart,
    pub colours: Colours,
    /// Where the cell of a place and a row is.
    pub cell: &'a dyn Fn(usize, usize) -> Rect,
    /// The place and the row of the present inputs.
    pub present: Option<(usize, usize)>,
}

/// How all the figures of a map are written.
#[derive(Clone, Copy)]
struct Writing {
    form: fn(&Dot) -> Option<String>,
    size: f64,
}

impl Cells<'_> {
    /// The largest and fullest in which every one of these fits. A few, only where the figure happens to be short, would look like a finding.
    fn writing(&self, is_written: &dyn Fn(&Dot) -> bool, room: Rect) -> Option<Writing> {
        let mut all = FIGURE_SIZES.into_iter().flat_map(|size| Dot::FORMS.map(|form| Writing { form, size }));
        all.find(|Writing { form, size }| {
            self.chart
                .dots()
                .filter(|dot| is_written(dot))
                .all(|dot| form(dot).is_some_and(|text| fits(&text, *size, room)))
        })
    }

    /// Where the cells are too small for their figures, only those in the `named` columns and rows have theirs. Those are so many apart.
    pub fn draw(&self, pen: &mut Pen, named: [&[usize]; 2], apart: [usize; 2]) {
        let Self { chart, cell, .. } = self;
        let is_crowded = chart.is_a_crowded_map();
        let is_worth_a_figure = |dot: &Dot| !is_crowded || !dot.is_all_but_certain();
        let one = cell(0, 0);
        let in_their_cells = self.writing(&is_worth_a_figure, one);
        let room = Rect {
            right: one.width() * apart[0] as f64 - 3.0,
            bottom: one.height() * apart[1] as f64,
            ..Rect::default()
        };
        let writing = in_their_cells.or_else(|| self.writing(&is_worth_a_figure, room));
        // A figure that is wider than its cell would lie across the seams. With none, cells overlap, or hairlines would show.
        let seam = if in_their_cells.is_some() || apart == [1, 1] { 1.0 } else { -0.75 };
        let mut figures = Vec::new();
        for (row, series) in chart.series.iter().enumerate() {
            for (place, dot) in chart.dots_of(series) {
                let (own, colour) = (cell(place, row), self.colours.of(dot.y));
                pen.fill(Rect { right: own.right - seam, top: own.top + seam, ..own }, colour.into());
                let has_room = in_their_cells.is_some() || (named[0].contains(&place) && named[1].contains(&row));
                if has_room && is_worth_a_figure(dot) && self.present != Some((place, row)) {
                    figures.push((own.middle(), colour, dot));
                }
            }
        }
        if let Some(Writing { form, size }) = writing {
            let last = cell(chart.shown().end - 1, chart.series.len() - 1);
            for ((x, y), colour, dot) in figures {
                let text = form(dot).unwrap_or_default();
                // One that is larger than its cell stays on the map.
                let [wide, tall] = [width_of(&text, size) / 2.0, size / 2.0 + 0.5];
                let at = (x.max(one.left + wide).min(last.right - wide), y.max(last.top + tall).min(one.bottom - tall));
                write_at(pen, &text, at, size, colour);
            }
        }
        if let Some((place, row)) = self.present {
            self.mark(pen, cell(place, row), chart.series.get(row).and_then(|series| series.at(place)).zip(writing));
        }
    }

    /// Outlines the present cell, and widens it to hold its figure.
    fn mark(&self, pen: &mut Pen, mut own: Rect, figure: Option<(&Dot, Writing)>) {
        if let Some((dot, Writing { form, size })) = figure {
            let (text, (x, y), colour) = (form(dot).unwrap_or_default(), own.middle(), self.colours.of(dot.y));
            let [wide, tall] = [own.width().max(width_of(&text, size) + 6.0) / 2.0, own.height().max(size + 5.0) / 2.0];
            own = Rect { left: x - wide, right: x + wide, top: y - tall, bottom: y + tall };
            pen.fill(own, colour.into());
            write_at(pen, &text, (x, y), size, colour);
        }
        pen.outline(own);
    }
}
