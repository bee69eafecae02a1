//! A playable rule, as a search finds it: some dice, read one way, with the input and a number added, divided, and
//! held within bounds.

use super::choices::Family;

/// `(input × times + plus) div per`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Scaled {
    /// At 0, the whole is a constant.
    pub times: i64,
    /// It is added before the division.
    pub plus: i64,
    /// The divisor.
    pub per: i64,
}

/// How the dice are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reading {
    /// They are added up.
    Total,
    /// The highest counts.
    Highest,
    /// The lowest counts.
    Lowest,
    /// The dice that reach this target.
    Hits(Scaled),
}

/// One rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rule {
    /// Its kind.
    pub family: Family,
    /// The sides of each die.
    pub sides: i64,
    /// How many dice are rolled.
    pub dice: Scaled,
    /// How they are read.
    pub reading: Reading,
    /// What the input adds.
    pub input: Scaled,
    /// What is added besides.
    pub added: i64,
    /// What all that is divided by, rounding down.
    pub divisor: i64,
}

/// What all the rules of one search share.
pub struct Frame<'a> {
    /// The input's name.
    pub name: &'a str,
    /// The input's label.
    pub label: &'a str,
    /// The input's least and greatest values.
    pub ends: [i64; 2],
    /// The least that a rule gives.
    pub floor: i64,
    /// The most that a rule gives.
    pub cap: i64,
    /// The result is yes or no, so a rule is a test that passes at 1.
    pub is_test: bool,
}

impl Scaled {
    /// A constant.
    pub const fn fixed(plus: i64) -> Self {
        Self { times: 0, plus, per: 1 }
    }

    /// Its value at one value of the input.
    pub fn at(self, input: i64) -> i64 {
        (input * self.times + self.plus).div_euclid(self.per)
    }

    /// All but the division, with these spellings of the input and of multiplying.
    pub fn dividend(self, input: &str, times: &str) -> String {
        let size = self.times.abs();
        let multiple = if size == 1 { input.into() } else { format!("{size} {times} {input}") };
        match (self.times, self.plus) {
            (0, plus) => plus.to_string(),
            (..0, plus) => format!("{plus} - {multiple}"),
            (_, plus) => multiple + &signed(plus),
        }
    }
}

/// A number as a term of a sum: ` + 2`, ` - 1`, or nothing for 0.
pub fn signed(number: i64) -> String {
    match number {
        0 => String::new(),
        ..0 => format!(" - {}", -number),
        _ => format!(" + {number}"),
    }
}

impl Rule {
    /// How many dice it rolls at one value of the input.
    pub fn count(&self, input: i64) -> i64 {
        self.dice.at(input).max(0)
    }

    /// The least and most that the dice can come to.
    pub fn reach(&self, input: i64) -> [i64; 2] {
        let count = self.count(input);
        match self.reading {
            Reading::Total => [count, count * self.sides],
            Reading::Highest | Reading::Lowest => [count.min(1), count.min(1) * self.sides],
            Reading::Hits(_) => [0, count],
        }
    }

    /// Whether the floor and the cap ever come into play.
    pub fn bounds_used(&self, frame: &Frame) -> [bool; 2] {
        // Everything rises or falls with the input, but not always together, so every value is tried.
        let result = |input: i64, dice: i64| (dice + self.input.at(input) + self.added).div_euclid(self.divisor);
        let inputs = frame.ends[0]..=frame.ends[1];
        let results = || inputs.clone().flat_map(|input| self.reach(input).map(|dice| result(input, dice)));
        [results().any(|result| result < frame.floor), results().any(|result| result > frame.cap)]
    }

    /// Whether a search is free to tune the number that it adds.
    pub fn adds_a_number(&self, frame: &Frame) -> bool {
        self.family != Family::Remainder && (self.family != Family::Bucket || frame.is_test)
    }
}
