//! What every card is made with, and how it writes a figure.

use super::gaps::GAP;
use crate::chart::Dot;
use crate::numbers::decimal;
use crate::{Cell, Run, Style};
use engine::Examination;
use study::report::{Caveats, Measure, Measured, Point, Subject};
use study::view::Spec;

/// One figure of a result, if it has it.
pub type Figure<T> = fn(&study::Odds) -> Option<T>;

pub struct Context<'a> {
    pub style: Style,
    pub spec: &'a Spec,
    pub caveats: &'a Caveats,
    /// The rule has inputs, so what is found may not hold at others.
    pub has_inputs: bool,
    /// `None` where there is only a report.
    pub examination: Option<&'a Examination>,
}

impl Context<'_> {
    pub fn style(&self, subject: &Subject) -> Style {
        self.style.for_result(subject, self.caveats)
    }

    pub fn point(&self, point: &Point, measure: &Measure, subject: &Subject) -> Run {
        match (&point.label, measure) {
            (Some(label), _) => label.into(),
            (None, Measure::Spread) => self.style(subject).rough(&point.value),
            _ => self.style(subject).figure(&point.value, measure.is_a_chance(subject)),
        }
    }

    pub fn cell(&self, point: &Measured, measure: &Measure, subject: &Subject) -> Cell {
        point.as_ref().map_or(GAP.into(), |point| self.point(point, measure, subject).into())
    }

    pub fn dot(&self, point: &Measured, measure: &Measure, subject: &Subject) -> Option<Dot> {
        let point = point.as_ref().ok()?;
        let band = point.band.as_ref().filter(|band| band.low != band.high || band.low != point.value);
        let ends =
            band.map(|band| format!(", from {} to {}", decimal(&band.low), decimal(&band.high))).unwrap_or_default();
        let mut dot = Dot::new(&point.value, &self.point(point, measure, subject));
        dot.text += &ends;
        Some(Dot { band: point.band.as_ref().map(|band| [band.low.to_f64(), band.high.to_f64()]), ..dot })
    }
}
