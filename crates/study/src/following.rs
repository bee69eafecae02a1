//! A number of the user's own rule that follows one of the page's inputs.

use crate::Key;
use dice::Number;
use std::fmt;

/// A setting such as `1 for every 3 of factor rounded up plus 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Following {
    /// What the number gains.
    pub each: i32,
    /// For how much of the input. It is above 0.
    pub every: u32,
    /// The page's input.
    pub input: Key,
    /// A part of `every` counts as a whole. Otherwise it is dropped.
    pub rounds_up: bool,
    /// What is added last.
    pub plus: i32,
}

impl Following {
    /// The number that is the same as this input.
    pub fn of(input: Key) -> Self {
        Self { each: 1, every: 1, input, rounds_up: false, plus: 0 }
    }

    /// The simplest rate that gives `number` where the input is `value`, which is above 0.
    pub fn keeping(number: i32, input: Key, value: u32) -> Self {
        let every = Number::fraction(number.into(), value.into()).bottom().to_big().try_into().unwrap_or(value);
        let each = number / (value / every) as i32;
        Self { each, every, ..Self::of(input) }
    }

    /// `None` unless a setting is one.
    pub fn read(typed: &str) -> Option<Self> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        let [each, "for", "every", every, "of", input, rest @ ..] = &words[..] else { return None };
        let after_rounding = rest.strip_prefix(&["rounded", "up"]);
        let plus = match after_rounding.unwrap_or(rest) {
            [] => 0,
            ["plus", more] => more.parse().ok()?,
            _ => return None,
        };
        let every = every.parse().ok().filter(|every| *every > 0)?;
        Some(Self {
            each: each.parse().ok()?,
            every,
            input: (*input).into(),
            rounds_up: after_rounding.is_some(),
            plus,
        })
    }

    /// The number, where the input has this value.
    pub fn at(&self, value: &Number) -> Number {
        let times = value * &Number::fraction(1, self.every.into());
        let times = if self.rounds_up { times.ceil() } else { times.floor() };
        &(&times * &i64::from(self.each).into()) + &i64::from(self.plus).into()
    }

    /// In words, for an input with this label.
    pub fn said(&self, label: &str) -> String {
        let Self { each, every, rounds_up, plus, .. } = *self;
        let rate = match (each, every) {
            (1, 1) => format!("the same as “{label}”"),
            (_, 1) => format!("{each} times “{label}”"),
            _ => format!("{each} for every {every} of “{label}”{}", if rounds_up { ", rounded up" } else { "" }),
        };
        match plus {
            0 => rate,
            _ => format!("{rate}, {} {}", if plus > 0 { "plus" } else { "less" }, plus.unsigned_abs()),
        }
    }
}

impl fmt::Display for Following {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} for every {} of {}", self.each, self.every, self.input)?;
        f.write_str(if self.rounds_up { " rounded up" } else { "" })?;
        if self.plus == 0 { Ok(()) } else { write!(f, " plus {}", self.plus) }
    }
}
