//! Exact numbers as people read them.

use super::digits::{Digits, Written, count, decimal, one_in, percent};
use crate::results::Subject;
use card::chart::Dot;
use card::{Figure, Numbers, Run, Text};
use dice::{Number, Precision, Weight};
use lang::Outcome;
use study::{Key, Study};

const LONGEST_EXACT: usize = 200;
const LONGEST_FRACTION: usize = 25;

/// How figures are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// The format of chances.
    pub numbers: Numbers,
    /// The figures are simulated, so they are marked and have no fractions.
    pub is_estimate: bool,
    /// They are only near to the truth, so they have no fractions.
    pub is_rough: bool,
}

impl Style {
    /// The style that a study asks for.
    pub fn of(study: &Study) -> Self {
        let numbers = Numbers::ALL.into_iter().find(|numbers| study.get(Key::NUMBERS) == Some(numbers.word()));
        Self { numbers: numbers.unwrap_or_default(), ..Self::default() }
    }

    /// The same style, for figures that are or are not simulated.
    pub fn estimated(self, is_estimate: bool) -> Self {
        Self { is_estimate, ..self }
    }

    /// The same style, for figures of this precision. Quick ones are percentages, with no fractions.
    pub fn at_precision(self, precision: Precision) -> Self {
        match precision {
            Precision::Exact => self,
            Precision::Simulated(_) => self.estimated(true),
            Precision::Within(_) | Precision::Rounded(_) => Self { is_rough: true, ..self.as_a_share() },
        }
    }

    /// A number that is not a chance.
    pub fn amount(self, number: &Number) -> Run {
        self.run(self.written_amount(number), number, false)
    }

    /// A number that is already rounded, such as a square root.
    pub fn rough(self, number: &Number) -> Run {
        Run { exact: None, ..self.run(Written::Amount(self.as_sure(decimal(number), number, 0)), number, false) }
    }

    /// A chance.
    pub fn chance(self, chance: &Number) -> Run {
        self.chance_in(chance, None)
    }

    /// `ways` is what a count is out of, where several chances share it.
    pub fn chance_in(self, chance: &Number, ways: Option<&Weight>) -> Run {
        let in_words =
            |words: &str| Run { text: words.into(), ..self.run(Written::Other(String::new()), chance, true) };
        match self.is_estimate {
            true if chance.is_zero() => in_words("none seen"),
            true if *chance == Number::ONE => in_words("every trial"),
            _ => self.run(self.written_chance(chance, ways), chance, true),
        }
    }

    /// A chance or an amount, for a table or a chart.
    pub fn figure(self, number: &Number, is_chance: bool) -> Run {
        if is_chance { self.chance(number) } else { self.amount(number) }
    }

    /// A figure in a sentence, where “never”, “0 in 1” and their like cannot stand.
    pub fn said(self, number: &Number, is_chance: bool) -> Run {
        self.run(self.written_in_a_sentence(number, is_chance), number, is_chance)
    }

    /// The same for the top of a page, where three significant figures are enough.
    pub fn headline(self, number: &Number, is_chance: bool) -> Run {
        let written = match self.written_in_a_sentence(number, is_chance) {
            Written::Amount(digits) => Written::Amount(in_brief(digits, number, 0)),
            Written::Percentage(digits) => Written::Percentage(in_brief(digits, number, 2)),
            other => other,
        };
        self.run(written, number, is_chance)
    }

    /// The two numbers of `5 in 36`, if a sentence would have this chance so.
    pub fn as_a_ratio(self, chance: &Number) -> Option<[String; 2]> {
        if let Written::Ratio(ratio) = self.written_in_a_sentence(chance, true) { Some(ratio) } else { None }
    }

    /// The gap between two chances, as a number of percentage points.
    pub fn points(self, gap: &Number) -> Run {
        let points = gap * &100.into();
        self.run(Written::Amount(in_brief(percent(gap), &points, 0)), &points, false)
    }

    fn written_amount(self, number: &Number) -> Written {
        self.fraction(number).unwrap_or_else(|| Written::Amount(self.as_sure(decimal(number), number, 0)))
    }

    fn written_chance(self, chance: &Number, ways: Option<&Weight>) -> Written {
        let has_ways = !self.is_estimate && !chance.is_negative() && *chance <= Number::ONE;
        let written = match self.numbers {
            Numbers::Count if has_ways => count(chance, ways),
            Numbers::OneIn if has_ways => Some(one_in(chance)),
            _ => self.fraction(chance),
        };
        written.unwrap_or_else(|| Written::Percentage(self.as_sure(percent(chance), chance, 2)))
    }

    /// No estimate is good to more than three significant figures.
    fn as_sure(self, digits: Digits, number: &Number, shift: u32) -> Digits {
        if self.is_estimate { in_brief(digits, number, shift) } else { digits }
    }

    fn written_in_a_sentence(self, number: &Number, is_chance: bool) -> Written {
        match is_chance {
            false => self.written_amount(number),
            true if has_odds(number) => self.written_chance(number, None),
            true => Written::Percentage(percent(number)),
        }
    }

    fn fraction(self, number: &Number) -> Option<Written> {
        let exact = (self.numbers == Numbers::Fraction).then(|| self.exact(number))?;
        exact.filter(|exact| exact.len() <= LONGEST_FRACTION).map(Written::Fraction)
    }

    /// The same style, for the gap between two chances, which is not so many in so many.
    pub fn for_gaps(self) -> Self {
        if self.numbers == Numbers::Fraction { self } else { self.as_a_share() }
    }

    /// The same style, for a chance that is a part of something.
    pub fn as_a_share(self) -> Self {
        Self { numbers: Numbers::Percent, ..self }
    }

    /// A number as a figure, and anything else as it is spelt.
    pub fn outcome(self, outcome: &Outcome, is_chance: bool) -> Run {
        if let Outcome::Number(number) = outcome { self.figure(number, is_chance) } else { outcome.to_string().into() }
    }

    /// A figure with its unit: `2.5 hits`.
    pub fn counted(self, number: &Number, subject: &Subject) -> Text {
        say![self.said(number, subject.is_chance), subject.unit_after(number)]
    }

    fn exact(self, number: &Number) -> Option<String> {
        let may_be_short = !self.is_estimate && !self.is_rough && number.bits() < 8 * LONGEST_EXACT as u64;
        may_be_short.then(|| number.to_string()).filter(|exact| exact.len() <= LONGEST_EXACT)
    }

    fn run(self, written: Written, number: &Number, is_chance: bool) -> Run {
        let exact = self.exact(number);
        let places = match &written {
            Written::Amount(digits) => digits.places,
            Written::Percentage(digits) => digits.places.map(|places| places + 2),
            Written::Ratio(_) | Written::Fraction(_) | Written::Other(_) => None,
        };
        let figure = Figure {
            value: (exact.is_some() || places.is_some()).then(|| number.to_f64()),
            is_chance,
            places,
            is_in_digits: match &written {
                Written::Amount(digits) | Written::Percentage(digits) => digits.places.is_some(),
                Written::Fraction(_) | Written::Ratio(_) => true,
                Written::Other(_) => false,
            },
            is_a_percentage: matches!(written, Written::Percentage(_)),
            is_estimate: self.is_estimate,
        };
        let text = match written {
            Written::Amount(Digits { text, .. }) | Written::Fraction(text) | Written::Other(text) => text,
            Written::Percentage(digits) => digits.text + "%",
            Written::Ratio(ratio) => ratio.join(" in "),
        };
        let mark = if self.is_estimate { "≈" } else { "" };
        Run { text: format!("{mark}{}", text.replace('-', "−")), exact, figure: Some(figure), is_a_name: false }
    }
}

/// Whether a chance is far enough from both ends to be so many in so many.
fn has_odds(chance: &Number) -> bool {
    chance.to_f64() > 1e-15 && chance.to_f64() < 0.995
}

/// A value on a chart. Its label is as brief as a headline, and its tip has it as `run` does.
pub fn dot_of(value: &Number, run: &Run) -> Dot {
    let in_full = run.figure.and_then(|figure| Some((figure.places?, if figure.is_a_percentage { 2 } else { 0 })));
    let label = in_full.map(|(places, shift)| {
        let brief = in_brief(Digits { text: String::new(), places: Some(places - shift) }, value, shift);
        // Whatever stands round the digits stays: a sign, a mark or a `%`.
        let digits = run.text.trim_matches(|c: char| !c.is_ascii_digit());
        run.text.replace(digits, if brief.text.is_empty() { digits } else { brief.text.trim_start_matches('-') })
    });
    let has_no_odds =
        |figure: &Figure| figure.is_chance && !figure.is_a_percentage && !value.is_negative() && !has_odds(value);
    let as_a_share = |figure: Figure| Style::default().estimated(figure.is_estimate).headline(value, true).text;
    Dot {
        in_a_sentence: run.figure.filter(has_no_odds).map(as_a_share),
        y: value.to_f64().clamp(-1e300, 1e300),
        band: None,
        label: label.unwrap_or_else(|| run.text.clone()),
        is_a_plain_percentage: run.figure.is_some_and(|figure| figure.is_a_percentage && !figure.is_estimate),
        text: run.with_fraction(),
    }
}

/// Three significant figures, unless it has fewer already or they would hide a doubt. `shift` is 2 for hundredths.
fn in_brief(digits: Digits, number: &Number, shift: u32) -> Digits {
    let Some(places) = digits.places else { return digits };
    let size = number.to_f64().abs();
    let size_to = |places: u32| (size * 10f64.powi((shift + places) as i32)).round() / 10f64.powi(places as i32);
    let wanted = (2.0 - size_to(places).log10().floor()).max(0.0) as u32;
    let hides_a_doubt = shift > 0 && wanted == 1 && size_to(1) == 100.0;
    if places <= wanted || hides_a_doubt { digits } else { Digits::rounded(number, shift, wanted) }
}
