//! What every card is made with, and how it writes a figure.

use crate::options::Spec;
use crate::results::Caveats;
use crate::results::{Measure, Measured, Point, Subject};
use crate::wording::{Style, decimal, dot_of};
use card::Run;
use card::chart::Dot;
use eval::Odds;

/// One figure of a result, if it has it.
pub type FigureOf<T> = fn(&Odds) -> Option<T>;

/// All that a card is made with, besides its figures.
pub struct Context<'a> {
    /// The page's own.
    pub style: Style,
    /// The view.
    pub spec: &'a Spec,
    /// Its cut-offs and estimates.
    pub caveats: &'a Caveats,
    /// The rule has inputs, so what is found may not hold at others.
    pub has_inputs: bool,
}

impl Context<'_> {
    /// The style for a result, which may be an estimate.
    pub fn style(&self, subject: &Subject) -> Style {
        self.style.estimated(self.caveats.estimates.contains_key(&subject.name))
    }

    /// The style for a figure that is made from all of them.
    pub fn style_for_all(&self) -> Style {
        self.style.estimated(!self.caveats.estimates.is_empty())
    }

    /// A figure, for a sentence.
    pub fn point(&self, point: &Point, measure: &Measure, subject: &Subject) -> Run {
        match (&point.label, measure) {
            (Some(label), _) => label.into(),
            (None, Measure::Spread) => self.style(subject).rough(&point.value),
            _ => self.style(subject).figure(&point.value, measure.is_a_chance(subject)),
        }
    }

    /// A figure, for a table and for a chart.
    pub fn written(&self, point: &Measured, measure: &Measure, subject: &Subject) -> Option<(Run, Dot)> {
        let point = point.as_ref().ok()?;
        let run = self.point(point, measure, subject);
        let mut dot = dot_of(&point.value, &run);
        if let Some(band) = point.band.as_ref().filter(|band| band.low != band.high || band.low != point.value) {
            dot.text += &format!(", from {} to {}", decimal(&band.low).text, decimal(&band.high).text);
        }
        Some((run, Dot { band: point.band.as_ref().map(|band| [band.low.to_f64(), band.high.to_f64()]), ..dot }))
    }
}
