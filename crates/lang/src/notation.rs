//! Rolls that are typed in a game's own shorthand. A notation reads one into a [`Volley`], which is all that the
//! engine knows of it.

use std::hash::{Hash, Hasher};

/// A game's shorthand for a roll.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// What the language calls it: after `as`, and as the function that rolls it.
    pub name: &'static str,
    /// The game whose players use it.
    pub game: &'static str,
    /// A roll that only this notation can spell.
    pub example: &'static str,
    pub(crate) reader: fn(&str) -> Result<Volley, String>,
    /// Takes out the commas that belong to a roll, so that a list of rolls can be parted at the rest.
    pub(crate) without_own_commas: fn(&str) -> String,
}

/// What a function gives of a typed roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Asked {
    /// It is rolled, and its hits are counted.
    Hits,
    /// Its [`Volley::kind`].
    Kind,
}

/// A roll for hits: each handful is rolled by itself, and the best counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    /// One at least.
    pub handfuls: Vec<Handful>,
    /// What its game calls this sort of roll.
    pub kind: &'static str,
}

/// Dice whose hits are added up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handful {
    /// One kind at least.
    pub dice: Vec<Shots>,
    /// This many hits are then lost, or all of them if there are fewer.
    pub lost: u64,
}

/// Like dice with one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shots {
    /// How many are rolled.
    pub count: u64,
    /// The sides of each.
    pub sides: i64,
    /// The lowest face that hits.
    pub need: i64,
}

impl Notation {
    /// Reads a typed roll, or says what is wrong with it.
    pub fn read(&self, typed: &str) -> Result<Volley, String> {
        (self.reader)(typed)
    }
}

impl PartialEq for Notation {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Notation {}

impl Hash for Notation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
