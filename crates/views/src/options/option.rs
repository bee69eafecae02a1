//! One option of a view, and the kinds of value that it can have.

use super::choices::Word;
use dice::Number;
use lang::LIST_SEPARATOR;

/// Sets an option to nothing where the rule's text, or its usual value, would set it to something.
pub const NONE: &str = "none";

/// The names of results.
pub type Results = Opt<Vec<String>>;

/// A number, which can be set to none.
pub type Amount = Opt<Option<Number>>;

/// An option, parsed.
#[derive(Clone, Debug)]
pub struct Opt<T> {
    /// Its name in the rule's text and in links.
    pub name: &'static str,
    /// Its text, unless it is left to its usual value.
    pub typed: Option<String>,
    /// Its text in the rule, if that still applies.
    pub written: Option<String>,
    /// The user has changed it from what the rule's text gives.
    pub is_changed: bool,
    /// What `typed` means.
    pub value: Option<Result<T, Unreadable>>,
}

/// The part of an option's text that means nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(pub String);

impl<T> Opt<T> {
    /// Its value, if it has one that can be read.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()?.as_ref().ok()
    }
}

/// A kind of value that an option can have.
pub trait Parse: Sized {
    /// Reads text that is not blank.
    fn parse(text: &str) -> Result<Self, Unreadable>;

    /// The words that it takes, if they are few.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

impl Parse for String {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        Ok(text.into())
    }
}

impl<T: Word> Parse for T {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        Self::spelt(text).ok_or_else(|| Unreadable(text.into()))
    }

    fn choices() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }
}

impl<T: Parse> Parse for Vec<T> {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        let items = text.split(LIST_SEPARATOR).map(str::trim);
        items.filter(|item| !item.is_empty() && *item != NONE).map(T::parse).collect()
    }

    fn choices() -> Vec<&'static str> {
        T::choices()
    }
}

/// A number, or [`NONE`]. A `%` after it is only its unit.
impl Parse for Option<Number> {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        if text == NONE {
            return Ok(None);
        }
        let any = lang::Range { ends: None, step: Number::ONE, is_whole: false, is_percent: false };
        any.number(text.trim_end_matches('%')).map(Some).ok_or_else(|| Unreadable(text.into()))
    }
}

/// The width of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width(pub u32);

impl Parse for Width {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        let pixels: u32 = text.parse().map_err(|_| Unreadable(text.into()))?;
        Ok(Self(pixels.clamp(280, 2000)))
    }

    fn choices() -> Vec<&'static str> {
        vec!["400", "640", "900", "1200"]
    }
}
