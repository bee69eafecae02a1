//! The values that upright bars carry.

use super::pen::{Pen, Rect, Type, width_of};
use super::plot::Plot;
use super::{Dot, Role, Series};

/// The usual size of a value, and that for a narrow bar.
const SIZES: [f64; 2] = [11.0, 10.0];
const HEIGHT: f64 = 10.0;
/// With less between them, two values would read as one number.
const BETWEEN_VALUES: f64 = 3.0;
/// How far a value may step aside for its neighbours, and how far up.
const STEPS_ASIDE: [f64; 5] = [0.0, 1.0, -1.0, 2.5, -2.5];
const FURTHEST_UP: u32 = 22;
/// With more bars than this, a value would hide its neighbours.
const MOST_LABELLED: usize = 120;
/// Over a narrower bar, a value that had moved could be taken for its neighbour's.
const NARROWEST_FOR_EVERY_VALUE: f64 = 10.0;

pub struct Bar<'a> {
    pub area: Rect,
    pub series: &'a Series,
    pub place: usize,
    pub dot: &'a Dot,
}

struct Value {
    text: String,
    /// The bars that it is of, with any whisker.
    over: Rect,
    /// It is worth moving away from them to make room for it.
    may_move: bool,
}

impl Plot<'_> {
    /// `room` is the width that each bar has to itself. Where two values cannot both be written, the taller bar keeps its own.
    pub fn values(&self, pen: &mut Pen, bars: &[Bar], room: f64) {
        if bars.len() > MOST_LABELLED {
            return;
        }
        let size = SIZES[usize::from(width_of("00", SIZES[0]) > room)];
        let mut taken: Vec<Rect> = bars.iter().map(|bar| bar.area).collect();
        let mut waiting = self.values_of(bars, room);
        while let Some(tallest) =
            (0..waiting.len()).rev().max_by(|a, b| waiting[*a].over.height().total_cmp(&waiting[*b].over.height()))
        {
            let value = waiting.remove(tallest);
            if let Some(own) = self.free_place(&value, size, &taken) {
                taken.push(Rect { left: own.left - BETWEEN_VALUES, right: own.right + BETWEEN_VALUES, ..own });
                pen.fill(own, pen.theme.paper().into());
                pen.text(&value.text, own.middle(), Type { size, ..pen.plain().centred() });
            }
        }
    }

    /// Bars that touch and have one value share it. Where narrow bars of several series crowd together, only the tallest of each has one.
    fn values_of(&self, bars: &[Bar], room: f64) -> Vec<Value> {
        let (form, is_narrow, has_lanes) = (self.form(room), room < NARROWEST_FOR_EVERY_VALUE, self.results.len() > 1);
        let is_a_peak = |bar: &&Bar| self.chart.dots_of(bar.series).all(|(_, other)| other.y.abs() <= bar.dot.y.abs());
        let mut values: Vec<Value> = Vec::new();
        for Bar { area, series, place, dot } in bars.iter().filter(|bar| !(is_narrow && has_lanes) || is_a_peak(bar)) {
            let text = form(dot).unwrap_or_default();
            let simulations =
                self.others.iter().filter(|other| other.role == Role::Simulated && other.colour == series.colour);
            let whiskers = simulations.filter_map(|other| other.at(*place)).chain([*dot]).filter_map(|own| own.band);
            let over = Rect { top: whiskers.fold(area.top, |top, band| top.min(self.y(band[1]))), ..*area };
            let is_its_twin = |other: &&mut Value| other.text == text && (over.left - other.over.right).abs() < 1.01;
            match values.iter_mut().find(is_its_twin).filter(|_| has_lanes) {
                Some(twin) => twin.over = Rect { right: over.right, top: twin.over.top.min(over.top), ..twin.over },
                None => values.push(Value { text, over, may_move: (has_lanes || !is_narrow) && over.height() > 1.0 }),
            }
        }
        values
    }

    /// The fullest in which all the chart's values fit, or else the shortest.
    fn form(&self, room: f64) -> fn(&Dot) -> Option<String> {
        let mut forms = Dot::FORMS.into_iter().filter(|form| self.chart.dots().all(|dot| form(dot).is_some()));
        let shortest = forms.next_back().unwrap_or(Dot::FORMS[0]);
        let fits = |form: &fn(&Dot) -> _| {
            self.chart.dots().filter_map(form).all(|text: String| width_of(&text, SIZES[0]) <= room)
        };
        forms.find(fits).unwrap_or(shortest)
    }

    /// The nearest to the end of its bar that is not taken.
    fn free_place(&self, Value { text, over, may_move }: &Value, size: f64, taken: &[Rect]) -> Option<Rect> {
        // The estimate of a text's width has a little to spare.
        let half = width_of(text, size) / 2.0 - 0.5;
        let is_free = |own: &Rect| own.bottom <= self.area.bottom && !taken.iter().any(|other| other.overlaps(own));
        (0..=if *may_move { FURTHEST_UP } else { 0 }).find_map(|up| {
            let gap = 1.5 + f64::from(up);
            let top = if over.bottom > self.y(0.0) + 0.5 { over.bottom + gap } else { over.top - gap - HEIGHT };
            let at = |x: f64| Rect { left: x - half, right: x + half, top, bottom: top + HEIGHT };
            STEPS_ASIDE.iter().map(|aside| at(over.middle().0 + aside)).find(is_free)
        })
    }
}
