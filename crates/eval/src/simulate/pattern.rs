//! Tests a value against a pattern.

use super::Roller;
use super::held::{Ran, compare};
use lang::{Comparison, Outcome, Pattern, Span, Test};

/// A pattern whose bounds have been rolled: it fits if all the tests of any one group pass.
pub type Tests = Vec<Vec<(Comparison, Outcome)>>;

impl<'a> Roller<'a> {
    pub(super) fn tests(&mut self, pattern: &'a Pattern) -> Ran<Tests> {
        let test = |test: &'a Test| match test {
            Test::Anything => Ok(Vec::new()),
            Test::Is(sign, bound) => Ok(vec![(*sign, self.single(bound)?)]),
            Test::Between(low, high) => {
                Ok(vec![(Comparison::AtLeast, self.single(low)?), (Comparison::AtMost, self.single(high)?)])
            }
        };
        pattern.0.iter().map(test).collect()
    }
}

pub fn fits(tests: &Tests, value: &Outcome, span: Span) -> Ran<bool> {
    let is_label = |outcome: &Outcome| matches!(outcome, Outcome::Label(_));
    let passes = |(sign, bound): &(Comparison, Outcome)| {
        let is_off_the_scales = matches!(bound, Outcome::Label(label) if label.places.is_empty());
        if sign.needs_order() && is_label(value) != is_label(bound) && !is_off_the_scales {
            Ok(false)
        } else {
            compare(*sign, value, bound, span)
        }
    };
    tests
        .iter()
        .try_fold(false, |fit, group| Ok(fit | group.iter().try_fold(true, |all, test| Ran::Ok(all & passes(test)?))?))
}
