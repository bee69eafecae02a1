//! What every card is made with, and how it writes a figure.

use super::axes::is_a_chance;
use super::gaps::GAP;
use crate::chart::Dot;
use crate::numbers::decimal;
use crate::{Cell, Run, Style};
use study::report::{Caveats, Measure, Measured, Point, Subject};
use study::view::Spec;

/// One figure of a result, if it has it.
pub type Figure<T> = fn(&study::Odds) -> Option<T>;

pub struct Context<'a> {
    pub style: Style,
    #[cfg_attr(not(feature = "tools"), expect(dead_code, reason = "only a tool sets its own options"))]
    pub spec: &'a Spec,
    pub caveats: &'a Caveats,
}

impl Context<'_> {
    pub fn style(&self, subject: &Subject) -> Style {
        self.style.for_result(subject, self.caveats)
    }

    pub fn point(&self, point: &Point, measure: &Measure, subject: &Subject) -> Run {
        match (&point.label, measure) {
            (Some(label), _) => label.into(),
            (None, Measure::Spread) => self.style(subject).rough(&point.value),
            _ => self.style(subject).figure(&point.value, is_a_chance(measure, subject)),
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
