//! Exact numbers as people read them.

use crate::{Run, Text};
use dice::limits::with_commas;
use dice::{Number, Weight};
use lang::Outcome;
use lang::prose::singular;
use study::Study;
use study::report::{Caveats, Subject};

const LONGEST_EXACT: usize = 200;
const LONGEST_FRACTION: usize = 25;

/// How chances are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    /// `13.89%`.
    #[default]
    Percent,
    /// `5/36`.
    Fraction,
    /// `5 in 36`.
    Count,
    /// `1 in 7.2`.
    OneIn,
}

impl Numbers {
    /// Each with its name in a link, and on the form.
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Percent, "percent", "Percentages"),
        (Self::Fraction, "fraction", "Fractions"),
        (Self::Count, "count", "Counts, as in “5 in 36”"),
        (Self::OneIn, "one_in", "“1 in N”"),
    ];
}

/// How figures are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// The format of chances.
    pub numbers: Numbers,
    /// The figures are simulated, so they are marked and have no fractions.
    pub is_estimate: bool,
}

impl Style {
    /// The style that a study asks for.
    pub fn of(study: &Study) -> Self {
        let numbers = Numbers::ALL.iter().find(|(_, id, _)| study.get(Study::NUMBERS) == Some(id));
        Self { numbers: numbers.map(|(numbers, ..)| *numbers).unwrap_or_default(), is_estimate: false }
    }

    /// The same style, for figures that are or are not simulated.
    pub fn estimated(self, is_estimate: bool) -> Self {
        Self { is_estimate, ..self }
    }

    pub(crate) fn for_result(self, subject: &Subject, caveats: &Caveats) -> Self {
        self.estimated(caveats.estimates.contains_key(&subject.name))
    }

    /// A number that is not a chance.
    pub fn amount(self, number: &Number) -> Run {
        let fraction =
            self.exact(number).filter(|exact| self.numbers == Numbers::Fraction && exact.len() <= LONGEST_FRACTION);
        self.run(fraction.unwrap_or_else(|| decimal(number)), number)
    }

    /// A number that is already rounded, such as a square root.
    pub fn rough(self, number: &Number) -> Run {
        Run { exact: None, ..self.run(decimal(number), number) }
    }

    /// A chance.
    pub fn chance(self, chance: &Number) -> Run {
        self.chance_in(chance, None)
    }

    /// `ways` is what a count is out of, where several chances share it.
    pub fn chance_in(self, chance: &Number, ways: Option<&Weight>) -> Run {
        let is_a_chance = !chance.is_negative() && *chance <= Number::ONE;
        let text = match self.numbers {
            _ if self.is_estimate && chance.is_zero() => return "none seen".into(),
            _ if self.is_estimate && *chance == Number::ONE => return "every trial".into(),
            _ if self.is_estimate => None,
            Numbers::Fraction => self.exact(chance).filter(|exact| exact.len() <= LONGEST_FRACTION),
            Numbers::Count if is_a_chance => count(chance, ways),
            Numbers::OneIn if is_a_chance => Some(one_in(chance)),
            _ => None,
        };
        self.run(text.unwrap_or_else(|| percent(chance)), chance)
    }

    pub(crate) fn figure(self, number: &Number, is_chance: bool) -> Run {
        if is_chance { self.chance(number) } else { self.amount(number) }
    }

    /// A figure in a sentence, where “never”, “0 in 1” and their like cannot stand.
    pub(crate) fn said(self, number: &Number, is_chance: bool) -> Run {
        let is_plain = self.numbers == Numbers::Percent || !is_chance;
        let has_odds = number.to_f64() > 1e-15 && number.to_f64() < 0.995;
        match self.is_estimate {
            true if is_chance => self.run(percent(number), number),
            _ if is_plain || has_odds => self.figure(number, is_chance),
            _ => self.as_a_share().chance(number),
        }
    }

    /// The same for the top of a page, where three significant figures are enough.
    pub(crate) fn headline(self, number: &Number, is_chance: bool) -> Run {
        let said = self.said(number, is_chance);
        let digits = said.text.trim_start_matches(['≈', '−']).trim_end_matches('%');
        let Some((size, (_, places))) = Number::parse_decimal(digits).zip(digits.split_once('.')) else { return said };
        let wanted = (2.0 - size.to_f64().log10().floor()).max(0.0) as u32;
        let text = if is_chance { number.shifted_decimals(2, wanted) + "%" } else { number.decimals(wanted) };
        let hides_a_doubt = is_chance && text == "100.0%";
        if places.len() <= wanted as usize || hides_a_doubt { said } else { self.run(text, number) }
    }

    /// The same style, for the gap between two chances, which is not so many in so many.
    pub(crate) fn for_gaps(self) -> Self {
        if self.numbers == Numbers::Fraction { self } else { self.as_a_share() }
    }

    /// The same style, for a chance that is a part of something.
    pub(crate) fn as_a_share(self) -> Self {
        Self { numbers: Numbers::Percent, ..self }
    }

    pub(crate) fn outcome(self, outcome: &Outcome, is_chance: bool) -> Run {
        if let Outcome::Number(number) = outcome { self.figure(number, is_chance) } else { outcome.to_string().into() }
    }

    /// A figure with its unit: `2.5 hits`.
    pub(crate) fn counted(self, number: &Number, subject: &Subject) -> Text {
        let unit = subject
            .unit
            .as_deref()
            .map(|unit| format!(" {}", if *number == Number::ONE { singular(unit) } else { unit.into() }));
        say![self.said(number, subject.is_chance), unit.unwrap_or_default()]
    }

    fn exact(self, number: &Number) -> Option<String> {
        (!self.is_estimate && number.bits() < 8 * LONGEST_EXACT as u64)
            .then(|| number.to_string())
            .filter(|exact| exact.len() <= LONGEST_EXACT)
    }

    fn run(self, text: String, number: &Number) -> Run {
        Run {
            text: format!("{}{}", if self.is_estimate { "≈" } else { "" }, text.replace('-', "−")),
            exact: self.exact(number),
        }
    }
}

/// The fewest places, up to `most`, that hold the number exactly.
fn exact_places(number: &Number, most: u32) -> Option<u32> {
    let bottom = Number::from(&number.bottom()).to_i64()?;
    (0..=most).find(|places| 10i64.pow(*places) % bottom == 0)
}

/// Exact where four places will do. Otherwise rounded, with any last zeros kept to show it.
pub(crate) fn decimal(number: &Number) -> String {
    let size = number.abs().to_f64();
    match exact_places(number, 4) {
        _ if size >= 1e21 => {
            let digits = number.abs().floor().to_string();
            format!(
                "{}{}.{} × 10^{}",
                if number.is_negative() { "-" } else { "" },
                &digits[..1],
                &digits[1..4],
                digits.len() - 1
            )
        }
        Some(places) => number.decimals(places),
        None if size < 1e-6 => if number.is_negative() { "just under 0" } else { "<0.000001" }.into(),
        None if size < 0.1 => number.decimals((2.0 - size.log10().floor()) as u32),
        None => number.decimals(if size < 1000.0 { 3 } else { 1 }),
    }
}

/// What is possible never reads 0%, and what is uncertain never 100%.
fn percent(chance: &Number) -> String {
    let size = chance.to_f64().abs() * 100.0;
    let sign = if chance.is_negative() { "-" } else { "" };
    let rounded = |places: u32| chance.shifted_decimals(2, places) + "%";
    match exact_places(chance, 4) {
        Some(places) => rounded(places.saturating_sub(2)),
        None if size < 0.0001 && chance.is_negative() => "just under 0%".into(),
        None if size < 0.0001 => "<0.0001%".into(),
        None if size < 0.1 => rounded((1.0 - size.log10().floor()) as u32),
        None if size > 99.99 && chance.abs() < Number::ONE => format!("{sign}>99.99%"),
        None => rounded(2),
    }
}

fn count(chance: &Number, ways: Option<&Weight>) -> Option<String> {
    if ways.is_none_or(|ways| *ways == Weight::from(1u64)) && chance.is_whole() {
        return Some(one_in(chance));
    }
    let is_readable =
        |ways: &Number| ways.to_i64().is_some_and(|ways| ways < 1_000_000_000) && (chance * ways).is_whole();
    let ways =
        ways.map(Number::from).filter(is_readable).or(Some(Number::from(&chance.bottom())).filter(is_readable))?;
    Some(format!("{} in {}", with_commas(&(chance * &ways).to_string()), with_commas(&ways.to_string())))
}

fn one_in(chance: &Number) -> String {
    match Number::ONE.divided_by(chance) {
        None => "never".into(),
        Some(times) if times == Number::ONE => "always".into(),
        Some(times) if times.to_f64() >= 1e15 => "under 1 in 10^15".into(),
        Some(times) if times.to_f64() >= 100.0 => format!("1 in {}", with_commas(&times.round().to_string())),
        Some(times) if times.to_f64() < 1.005 => "nearly always".into(),
        Some(times) => format!("1 in {}", times.decimals(exact_places(&times, 2).unwrap_or(2))),
    }
}
