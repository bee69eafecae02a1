//! The parts of advice.

use dice::Number;
use lang::Outcome;
use study::report::Measured;

/// What an `advice` view found.
#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// One for each choice that comes up. The first is the one that the view is about.
    pub policies: Vec<Policy>,
    /// The view's figure where that choice always takes one option, by the option's place.
    pub habits: Vec<(usize, Measured)>,
    /// That figure is the score which the choice aims at.
    pub is_of_the_aim: bool,
}

/// A value that a player sees or picks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    /// A number, a label or the like.
    One(Outcome),
    /// The results of a pool, lowest first.
    Several(Vec<Outcome>),
}

/// Best play at one choice.
#[derive(Clone, Debug)]
pub struct Policy {
    /// What the choice is called.
    pub heading: String,
    /// Or else it is the opponent's.
    pub is_ours: bool,
    /// The name in `choose n in …`.
    pub item: Option<String>,
    /// Every option that it ever has.
    pub options: Vec<Sight>,
    /// All that the options' worths turn on.
    pub things: Vec<Thing>,
    /// Each that any way of playing can lead to, in order.
    pub circumstances: Vec<Circumstance>,
    /// The option that is best most often.
    pub usual: usize,
    /// When another is best. `None` if that takes too many rules.
    pub rules: Option<Vec<Rule>>,
    /// The worths are chances.
    pub is_chance: bool,
}

/// Something that a player looks at.
#[derive(Clone, Debug)]
pub struct Thing {
    /// Its name in words.
    pub name: String,
    /// Those that it can have, in order.
    pub values: Vec<Sight>,
}

/// One way in which a choice can come up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Circumstance {
    /// For each thing, the place of its value.
    pub seen: Vec<usize>,
    /// The place of each option on offer, and its mean score.
    pub worths: Vec<(usize, Number)>,
    /// The place of the option taken.
    pub best: usize,
}

/// Like circumstances, merged.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The option that is best in all of them.
    pub option: usize,
    /// For each thing, the places of its first value and its last.
    pub ranges: Vec<[usize; 2]>,
}

impl Sight {
    /// Its results: one, or several.
    pub fn results(&self) -> &[Outcome] {
        match self {
            Self::One(result) => std::slice::from_ref(result),
            Self::Several(results) => results,
        }
    }

    /// The number that it is.
    pub fn number(&self) -> Option<&Number> {
        if let Self::One(Outcome::Number(number)) = self { Some(number) } else { None }
    }
}
