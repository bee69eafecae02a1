//! What an AnyDice expression stands for. Its operators mean different things for numbers, sequences and dice, so
//! the translation has to know which it has.

use super::bounds::Bounds;
use super::term::{Name, Term, TermKind};

/// A thing that cannot be written with certainty is refused, with this reason.
pub type Sure<T> = Result<T, &'static str>;

pub const EMPTY: &str = "This may be the empty die, and what AnyDice makes of that here is not certain.";
pub const MIXED: &str =
    "This is a number after some rolls and dice after others, and here the two mean different things.";
const LOOSE: &str = "It is not certain how many separate dice AnyDice takes this to be.";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It rolls nothing, though it may read a roll that has been named.
    Number(Term),
    Sequence(Vec<Term>),
    /// A sequence that is a pool in order.
    Sorted(Sorted),
    Dice(Dice),
    /// A number or dice, as some condition falls.
    Mixed(Term),
    /// The empty die, `d{}`.
    Empty,
    /// This value where the condition holds, and elsewhere the empty die.
    Maybe(Term, Box<Value>),
    /// It may be held, but any use of it is refused.
    Unsure(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sorted {
    pub pool: Term,
    pub size: Term,
    /// Of any one result.
    pub faces: Bounds,
    pub is_descending: bool,
}

/// Its term is rolled anew wherever it is written, as AnyDice's dice are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    pub term: Term,
    /// How many dice AnyDice sees in it, where that is certain.
    pub count: Option<Term>,
    /// Of any one of those.
    pub faces: Bounds,
    pub totals: Totals,
}

/// The totals that dice can come to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Totals {
    Unknown,
    /// Every whole number within their bounds.
    Unbroken,
    Listed(Vec<i128>),
}

/// What arithmetic on a value gives. Of two operands, the later in this order decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nature {
    Number,
    Mixed,
    Die,
}

impl Nature {
    pub fn of(self, term: Term) -> Value {
        match self {
            Self::Number => Value::Number(term),
            Self::Mixed => Value::Mixed(term),
            Self::Die => Value::Dice(Dice::one(term)),
        }
    }
}

impl Dice {
    /// One die, whose faces are the totals of this term.
    pub fn one(term: Term) -> Self {
        let totals = if term.constant().is_some() { Totals::Unbroken } else { Totals::Unknown };
        Self { count: Some(1.into()), faces: term.bounds, totals, term }
    }

    /// Each total that they can come to, from the least, if those are known and not too many.
    pub fn listed(&self, most: i128) -> Option<Vec<i128>> {
        let Bounds { low, high, .. } = self.term.bounds;
        match &self.totals {
            Totals::Listed(totals) => Some(totals.clone()).filter(|totals| totals.len() as i128 <= most),
            Totals::Unbroken if high - low < most => Some((low..=high).collect()),
            _ => None,
        }
    }

    pub fn is_one(&self) -> bool {
        self.count.as_ref().and_then(Term::constant) == Some(1)
    }

    /// The dice as a pool, which is empty where the count is 0.
    pub fn loose(&self, is_descending: bool) -> Sure<Sorted> {
        let size = self.count.clone().ok_or(LOOSE)?;
        let is_one_total = self.is_one() && self.term.kind != TermKind::Die;
        let pool = if is_one_total { Term::pool(&[self.term.single()]) } else { self.term.clone() };
        Ok(Sorted { pool, size, faces: self.faces, is_descending })
    }

    /// The dice as AnyDice sees them, to which no dice are one die that shows 0.
    pub fn thrown(&self, is_descending: bool) -> Sure<Sorted> {
        let loose = self.loose(is_descending)?;
        if loose.size.bounds.low > 0 {
            return Ok(loose);
        }
        let pool = Term::either(&loose.size.compared("==", &0.into()), &Term::pool(&[0.into()]), &loose.pool);
        Ok(Sorted { pool, size: loose.size.greater(&1.into()), faces: loose.faces.or_zero(), is_descending })
    }
}

impl Value {
    /// As one total, for arithmetic.
    pub fn total(&self) -> Sure<Term> {
        match self {
            Self::Number(term) | Self::Mixed(term) => Ok(term.clone()),
            Self::Sequence(items) => Ok(Term::total(items)),
            Self::Sorted(sorted) => Ok(sorted.pool.single()),
            Self::Dice(dice) => Ok(dice.term.clone()),
            _ => Err(self.doubt()),
        }
    }

    /// That of its total.
    pub fn nature(&self) -> Nature {
        match self {
            Self::Dice(_) => Nature::Die,
            Self::Mixed(_) => Nature::Mixed,
            _ => Nature::Number,
        }
    }

    /// Why it will not do where a plain number, a sequence or dice are needed.
    pub fn doubt(&self) -> &'static str {
        match self {
            Self::Unsure(reason) => reason,
            Self::Empty | Self::Maybe(..) => EMPTY,
            _ => MIXED,
        }
    }

    /// As a parameter of type `n` takes it. AnyDice makes a die of a sequence's sum, so the function then gives a die.
    pub fn nature_as_a_number(&self) -> Nature {
        if self.is_a_sequence() { Nature::Die } else { self.nature() }
    }

    /// As a parameter of type `d` takes it.
    pub fn as_dice(&self) -> Sure<Dice> {
        match self {
            Self::Dice(dice) => Ok(dice.clone()),
            Self::Mixed(term) => Ok(Dice { count: None, ..Dice::one(term.clone()) }),
            _ => Ok(Dice::one(self.total()?)),
        }
    }

    pub fn is_a_sequence(&self) -> bool {
        matches!(self, Self::Sequence(_) | Self::Sorted(_))
    }

    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Self::Number(term) | Self::Mixed(term) => vec![term],
            Self::Sequence(items) => items.iter().collect(),
            Self::Sorted(sorted) => vec![&sorted.pool, &sorted.size],
            Self::Dice(dice) => dice.count.iter().chain([&dice.term]).collect(),
            Self::Maybe(condition, value) => [vec![condition], value.terms()].concat(),
            Self::Empty | Self::Unsure(_) => Vec::new(),
        }
    }

    pub fn reads(&self) -> impl Iterator<Item = &Name> {
        self.terms().into_iter().flat_map(|term| &term.reads)
    }

    /// The condition under which it is not the empty die, and what it then is.
    pub fn presence(&self) -> (Term, Option<&Self>) {
        match self {
            Self::Empty => (0.into(), None),
            Self::Maybe(condition, value) => (condition.clone(), Some(value)),
            _ => (1.into(), Some(self)),
        }
    }

    /// The empty die, where the condition fails.
    pub fn only_if(self, condition: Term) -> Self {
        match condition.constant() {
            Some(0) => Self::Empty,
            Some(_) => self,
            None => Self::Maybe(condition, self.into()),
        }
    }

    /// One value or the other, as a condition falls. `None` where no one value can stand for both.
    pub fn either(condition: &Term, yes: &Self, no: &Self) -> Option<Self> {
        match (yes, no) {
            _ if yes == no => Some(yes.clone()),
            (Self::Unsure(reason), _) | (_, Self::Unsure(reason)) => Some(Self::Unsure(reason)),
            (Self::Empty | Self::Maybe(..), _) | (_, Self::Empty | Self::Maybe(..)) => {
                let (if_yes, yes) = yes.presence();
                let (if_no, no) = no.presence();
                let value = match (yes, no) {
                    (Some(yes), Some(no)) => Self::either(condition, yes, no)?,
                    _ => yes.or(no)?.clone(),
                };
                let stands = match (if_yes.constant(), if_no.constant()) {
                    // Many functions end `if A < B {…} if A >= B {…}`, with no `else`.
                    (Some(1), _) if condition.not() == if_no => 1.into(),
                    (Some(1), _) => condition.or(&if_no),
                    (_, Some(1)) => condition.not().or(&if_yes),
                    _ => condition.and(&if_yes).or(&condition.not().and(&if_no)),
                };
                Some(value.only_if(stands))
            }
            (Self::Number(yes), Self::Number(no)) => Some(Self::Number(Term::either(condition, yes, no))),
            (Self::Sequence(yes), Self::Sequence(no)) if yes.len() == no.len() => {
                Some(Self::Sequence(yes.iter().zip(no).map(|(yes, no)| Term::either(condition, yes, no)).collect()))
            }
            _ if yes.is_a_sequence() || no.is_a_sequence() => None,
            (Self::Dice(yes), Self::Dice(no)) => {
                let both = Dice::one(Term::either(condition, &yes.term, &no.term));
                Some(Self::Dice(Dice { count: both.count.filter(|_| yes.is_one() && no.is_one()), ..both }))
            }
            _ => Some(Self::Mixed(Term::either(condition, &yes.total().ok()?, &no.total().ok()?))),
        }
    }
}
