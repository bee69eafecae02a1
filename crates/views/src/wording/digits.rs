//! How many digits a number is given, and the forms that a chance can take.

use dice::limits::with_commas;
use dice::{Number, Weight};

/// A number as it is to be written.
pub enum Written {
    Amount(Digits),
    /// In hundredths, without the `%`.
    Percentage(Digits),
    /// So many in so many.
    Ratio([String; 2]),
    Fraction(String),
    /// A word, such as “never”.
    Other(String),
}

pub struct Digits {
    pub text: String,
    /// `None` where the text is not a plain decimal, as in `<0.0001`.
    pub places: Option<u32>,
}

impl Digits {
    /// A number, or with a `shift` of 2 its hundredths, to so many places.
    pub fn rounded(number: &Number, shift: u32, places: u32) -> Self {
        Self { text: number.shifted_decimals(shift, places), places: Some(places) }
    }

    fn in_words(text: impl Into<String>) -> Self {
        Self { text: text.into(), places: None }
    }
}

/// The fewest places, up to `most`, that hold the number exactly.
fn exact_places(number: &Number, most: u32) -> Option<u32> {
    let bottom = Number::from(&number.bottom()).to_i64()?;
    (0..=most).find(|places| 10i64.pow(*places) % bottom == 0)
}

/// Exact where four places will do. Otherwise rounded, with any last zeros kept to show it.
pub fn decimal(number: &Number) -> Digits {
    let size = number.abs().to_f64();
    let places = match exact_places(number, 4) {
        _ if size >= 1e21 => {
            let digits = number.abs().floor().to_string();
            let sign = if number.is_negative() { "-" } else { "" };
            return Digits::in_words(format!("{sign}{}.{} × 10^{}", &digits[..1], &digits[1..4], digits.len() - 1));
        }
        Some(places) => places,
        None if size < 1e-6 => {
            return Digits::in_words(if number.is_negative() { "just under 0" } else { "<0.000001" });
        }
        None if size < 0.1 => (2.0 - size.log10().floor()) as u32,
        None if size < 1000.0 => 3,
        None => 1,
    };
    Digits::rounded(number, 0, places)
}

/// What is possible never reads 0%, and what is uncertain never 100%.
pub fn percent(chance: &Number) -> Digits {
    let size = chance.to_f64().abs() * 100.0;
    let is_negative = chance.is_negative();
    let places = match exact_places(chance, 4) {
        Some(places) => places.saturating_sub(2),
        None if size < 0.0001 => return Digits::in_words(if is_negative { "just under 0" } else { "<0.0001" }),
        None if size < 0.1 => (1.0 - size.log10().floor()) as u32,
        None if size > 99.99 && chance.abs() < Number::ONE => {
            return Digits::in_words(if is_negative { "->99.99" } else { ">99.99" });
        }
        None => 2,
    };
    Digits::rounded(chance, 2, places)
}

pub fn count(chance: &Number, ways: Option<&Weight>) -> Option<Written> {
    if ways.is_none_or(|ways| *ways == Weight::from(1u64)) && chance.is_whole() {
        return Some(one_in(chance));
    }
    let is_readable =
        |ways: &Number| ways.to_i64().is_some_and(|ways| ways < 1_000_000_000) && (chance * ways).is_whole();
    let ways =
        ways.map(Number::from).filter(is_readable).or(Some(Number::from(&chance.bottom())).filter(is_readable))?;
    Some(Written::Ratio([chance * &ways, ways].map(|count| with_commas(&count.to_string()))))
}

pub fn one_in(chance: &Number) -> Written {
    let Some(times) = Number::ONE.divided_by(chance) else { return Written::Other("never".into()) };
    match times.to_f64() {
        _ if times == Number::ONE => Written::Other("always".into()),
        1e15.. => Written::Other("under 1 in 10^15".into()),
        100.0.. => Written::Ratio(["1".into(), with_commas(&times.round().to_string())]),
        ..1.005 => Written::Other("nearly always".into()),
        _ => Written::Ratio(["1".into(), times.decimals(exact_places(&times, 2).unwrap_or(2))]),
    }
}
