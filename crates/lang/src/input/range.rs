//! The numbers that an input takes, and how a typed one is read.

use dice::Number;

/// The numbers that an input takes.
#[derive(Clone, Debug)]
pub struct Range {
    /// The least and the most, if it has them.
    pub ends: Option<Ends<Number>>,
    /// What one step of its control adds.
    pub step: Number,
    /// It takes no fractions.
    pub is_whole: bool,
    /// Written and typed in hundredths.
    pub is_percent: bool,
}

impl Range {
    /// Each step from one number up to another.
    pub fn steps<'a>(&'a self, from: &Number, to: &'a Number) -> impl Iterator<Item = Number> + use<'a> {
        std::iter::successors(Some(from.clone()), |number| Some(number + &self.step))
            .take_while(move |number| number <= to)
    }

    /// A number as it is typed into this input.
    pub fn typed(&self, number: &Number) -> String {
        if self.is_percent { format!("{}%", (number * &100.into()).typed()) } else { number.typed() }
    }

    /// Reads a number in this input's unit, whether or not it lies between the ends.
    pub fn number(&self, text: &str) -> Option<Number> {
        // Where whole numbers run to 100, they are the percentages themselves, and `45%` is 45.
        let counts_percent = self.is_whole && self.ends.as_ref().is_some_and(|Ends { most, .. }| *most >= 99.into());
        let number = read_number(if counts_percent { text.trim().trim_end_matches('%') } else { text })?;
        if self.is_percent && !text.trim().ends_with('%') { number.divided_by(&100.into()) } else { Some(number) }
    }

    /// Reads a number that lies between the ends, or says what is wrong with it.
    pub fn read(&self, text: &str) -> Result<Number, String> {
        let wanted = self.wanted();
        match self.number(text) {
            None if text.is_empty() => Err(format!("This is empty. Enter {wanted}.")),
            None if is_ambiguous(text) => Err(format!(
                "“{text}” could be read in two ways. Write {} or {}.",
                text.replace(',', ""),
                text.replace(',', ".")
            )),
            None => Err(format!("“{text}” is not a number. Enter {wanted}.")),
            Some(number) => self.check(number),
        }
    }

    /// The number if it is one of this range's, or else what is wrong with it.
    pub fn check(&self, number: Number) -> Result<Number, String> {
        if self.ends.as_ref().is_some_and(|Ends { least, most }| number < *least || number > *most) {
            Err(format!("{} is out of range. Enter {}.", self.typed(&number), self.wanted()))
        } else if self.is_whole && !number.is_whole() {
            Err(format!("{} is not whole. Enter {}.", self.typed(&number), self.wanted()))
        } else {
            Ok(number)
        }
    }

    fn wanted(&self) -> String {
        let kind = if self.is_whole { "a whole number" } else { "a number" };
        match &self.ends {
            Some(Ends { least, most }) => format!("{kind} from {} to {}", self.typed(least), self.typed(most)),
            None => kind.to_string(),
        }
    }
}

/// `1,000` is a thousand to some and one to others.
fn is_ambiguous(text: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let parts = text.trim_start_matches(['-', '+']).split_once(',');
    let is_a_lead = |text: &str| (1..=3).contains(&text.len()) && !text.starts_with('0') && digits(text);
    parts.is_some_and(|(before, after)| is_a_lead(before) && after.len() == 3 && digits(after))
}

/// A number as a person types it: `2,5`, ` 15 `, `−1`, `2½`, or a target such as `4+`.
pub(super) fn read_number(text: &str) -> Option<Number> {
    let text = sheet::plain(text);
    let spelt = text.strip_suffix('+').unwrap_or(&text).replace(',', ".").replace(" ½", ".5").replace('½', ".5");
    Number::parse(&spelt).filter(|_| !is_ambiguous(&text))
}

/// The ends of a range, which are both in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Ends<T> {
    /// The lower.
    pub least: T,
    /// The higher.
    pub most: T,
}
