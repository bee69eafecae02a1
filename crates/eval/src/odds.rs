//! The chances of one result, and the figures that follow from them.

use dice::{Dist, Number, Precision, Shares, Weight};
use lang::{Outcome, Span};
use std::cell::OnceCell;
use std::rc::Rc;

/// The chance of each outcome of one result.
#[derive(Clone, Debug)]
pub struct Odds {
    /// With an endless count, the weights fall short of the total by the chance of the counts not listed.
    pub dist: Dist<Outcome>,
    /// Present for a count with no largest value.
    pub endless: Option<Endless>,
    /// Where an explosion with no limit leaves it no least or no most. What is not listed there is too rare to show.
    pub open_ends: OpenEnds,
    /// Where the roll is stopped short.
    pub cutoffs: Vec<Cutoff>,
    /// Whether these are the true chances.
    pub precision: Precision,
    mean: OnceCell<Option<Number>>,
}

/// A count of rounds with no largest value.
#[derive(Clone, Debug)]
pub struct Endless {
    /// Every count up to this is listed.
    pub listed_to: i64,
    /// What the counts not listed add to the mean, and to the mean of the square.
    pub mean: Number,
    /// The second of those.
    pub mean_square: Number,
}

/// The ends at which some numbers go on for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unbounded {
    /// They have no least.
    pub below: bool,
    /// They have no most.
    pub above: bool,
}

/// The same, for a result and for each of its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenEnds {
    /// Of a result that is a number.
    pub whole: Unbounded,
    /// Of a record's fields, by name.
    pub fields: Vec<(Rc<str>, Unbounded)>,
}

impl Unbounded {
    /// Whether either end is open.
    pub fn is_any(self) -> bool {
        self.below || self.above
    }
}

impl OpenEnds {
    /// Whether any end of the result or of a field is open.
    pub fn is_any(&self) -> bool {
        self.whole.is_any() || self.fields.iter().any(|(_, ends)| ends.is_any())
    }

    fn of_field(&self, name: &str) -> Self {
        let whole = self.fields.iter().find(|(own, _)| **own == *name).map(|(_, ends)| *ends);
        Self { whole: whole.unwrap_or_default(), fields: Vec::new() }
    }
}

/// A place where a roll is stopped short, and the chance of that.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Cutoff {
    /// The explosion or the loop.
    pub span: Span,
    /// It is an explosion's depth, rather than a loop's limit.
    pub is_explosion: bool,
    /// The chance of being stopped there.
    pub chance: Number,
    /// The chance hangs on other rolls, and this is the highest that it gets.
    pub varies: bool,
}

impl Cutoff {
    /// Takes in another meeting with the same cut-off.
    pub fn absorb(&mut self, other: &Self) {
        self.varies |= other.varies || self.chance != other.chance;
        if other.chance > self.chance {
            self.chance = other.chance.clone();
        }
    }
}

/// Which outcomes count towards the chance of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Tally {
    /// That outcome alone.
    Exactly,
    /// That outcome or a higher one.
    AtLeast,
    /// That outcome or a lower one.
    AtMost,
}

impl Odds {
    /// Among numbers, `true` and `false` become 1 and 0.
    pub fn new(mut dist: Dist<Outcome>) -> Self {
        if dist.outcomes().any(has_bools) {
            let mut places = Vec::new();
            for outcome in dist.outcomes() {
                gather_numbers(outcome, &mut Vec::new(), &mut places);
            }
            dist = dist.map(|outcome| with_numbers_at(outcome, &mut Vec::new(), &places));
        }
        Self {
            dist,
            endless: None,
            open_ends: OpenEnds::default(),
            cutoffs: Vec::new(),
            precision: Precision::Exact,
            mean: OnceCell::new(),
        }
    }

    /// The same odds, as quick figures with this bound. With 0 they stay as they are.
    pub(crate) fn near_to_exact(self, bound: f64) -> Self {
        Self { precision: self.precision.looser(Precision::within(bound)), ..self }
    }

    /// The same odds, where roots or logarithms went into them. The outcomes of a roll are cut to a length that can be read.
    pub(crate) fn with_rounded_roots(self) -> Self {
        let dist = if self.dist.len() > 1 { self.dist.map(shortened) } else { self.dist };
        Self { dist, mean: OnceCell::new(), precision: self.precision.looser(Precision::OF_ROOTS), ..self }
    }

    /// Whether every outcome counts as a number, as yes and no do.
    pub fn is_numeric(&self) -> bool {
        self.dist.outcomes().all(|outcome| matches!(outcome, Outcome::Number(_) | Outcome::Bool(_)))
    }

    /// Whether every outcome is yes or no.
    pub fn is_yes_or_no(&self) -> bool {
        self.endless.is_none() && self.dist.outcomes().all(|outcome| matches!(outcome, Outcome::Bool(_)))
    }

    /// Whether the outcomes are numbers, or labels on one scale.
    pub fn is_ordered(&self) -> bool {
        self.is_numeric() || Outcome::positions(self.dist.outcomes()).is_some()
    }

    /// The outcome, if it is the same on every roll.
    pub fn certain(&self) -> Option<&Outcome> {
        self.dist.only().filter(|_| !self.unbounded().is_any())
    }

    /// The chance of the counts not listed.
    pub fn rest(&self) -> Number {
        let ways = if self.endless.is_some() { self.dist.total() - &self.dist.ways(|_| true) } else { Weight::ZERO };
        Number::share(&ways, self.dist.total())
    }

    /// `None` unless the outcomes are numbers.
    pub fn mean(&self) -> Option<Number> {
        self.mean.get_or_init(|| self.moment(1, |endless| &endless.mean)).clone()
    }

    /// `None` unless the outcomes are numbers.
    pub fn variance(&self) -> Option<Number> {
        Some(&self.moment(2, |endless| &endless.mean_square)? - &self.mean()?.pow(2))
    }

    fn moment(&self, power: u32, unlisted: fn(&Endless) -> &Number) -> Option<Number> {
        let listed = self
            .is_numeric()
            .then(|| self.dist.expect(|outcome| outcome.number().unwrap_or(Number::ZERO).pow(power)))?;
        Some(self.endless.as_ref().map_or(listed.clone(), |endless| &listed + unlisted(endless)))
    }

    /// Whether it goes on for ever, below or above.
    pub fn unbounded(&self) -> Unbounded {
        Unbounded { above: self.open_ends.whole.above || self.endless.is_some(), ..self.open_ends.whole }
    }

    /// `None` unless the outcomes have an order, and where there is no limit.
    pub fn least(&self) -> Option<&Outcome> {
        self.dist.outcomes().next().filter(|_| self.is_ordered() && !self.unbounded().below)
    }

    /// Likewise.
    pub fn most(&self) -> Option<&Outcome> {
        self.dist.outcomes().next_back().filter(|_| self.is_ordered() && !self.unbounded().above)
    }

    /// The least outcome that is not passed in this share of rolls. `None` if it is not listed.
    pub fn percentile(&self, share: &Number) -> Option<&Outcome> {
        // A share that quick figures all but reach is taken as reached, since that is what a symmetric roll does exactly.
        if *share >= Number::ONE && self.precision.bound().is_some() {
            return self.most();
        }
        let share = &self
            .precision
            .bound()
            .map_or(share.clone(), |bound| (share - &dice::quick::number(bound)).max(Number::ZERO));
        let needed = self.dist.total() * &share.top();
        let bottom = share.bottom();
        let mut so_far = Weight::ZERO;
        let reached = self.dist.entries().iter().find(|(_, weight)| {
            so_far.add_product(weight, &bottom);
            so_far >= needed
        });
        reached.map(|(outcome, _)| outcome).filter(|_| self.is_ordered())
    }

    /// The 50th percentile.
    pub fn median(&self) -> Option<&Outcome> {
        self.percentile(&Number::fraction(1, 2))
    }

    /// The chance of each of these outcomes, which must be in rising order. `None` for one that lies
    /// among the counts not listed.
    pub fn chances(&self, tally: Tally, outcomes: &[Outcome]) -> Vec<Option<Number>> {
        let mut entries = self.dist.entries().iter().peekable();
        let mut below = Weight::ZERO;
        let shares = Shares::new(self.dist.total());
        let chances = outcomes.iter().map(|wanted| {
            let order = |outcome: &Outcome| {
                outcome.number().zip(wanted.number()).map_or_else(|| outcome.cmp(wanted), |(a, b)| a.cmp(&b))
            };
            while let Some((_, weight)) = entries.next_if(|(outcome, _)| order(outcome).is_lt()) {
                below += weight;
            }
            let last_known =
                self.endless.as_ref().map(|endless| endless.listed_to + i64::from(tally == Tally::AtLeast));
            if last_known.zip(wanted.number()).is_some_and(|(last, wanted)| wanted > last.into()) {
                return None;
            }
            let own = entries
                .peek()
                .filter(|(outcome, _)| order(outcome).is_eq())
                .map_or(Weight::ZERO, |(_, weight)| weight.clone());
            let ways = match tally {
                Tally::Exactly => own,
                Tally::AtLeast => self.dist.total() - &below,
                Tally::AtMost => &below + &own,
            };
            // Past an open end, a chance is never quite 0 or 1.
            let is_open = match (tally, ways.is_zero()) {
                (Tally::Exactly, _) => false,
                (Tally::AtLeast, true) | (Tally::AtMost, false) => self.open_ends.whole.above,
                (Tally::AtLeast, false) | (Tally::AtMost, true) => self.open_ends.whole.below,
            };
            let trace = || Number::fraction(1, 1 << 62);
            Some(match shares.of(&ways) {
                chance if is_open && chance.is_zero() => trace(),
                chance if is_open && chance == Number::ONE => &chance - &trace(),
                chance => chance,
            })
        });
        chances.collect()
    }

    /// One of [`Self::chances`].
    pub fn chance(&self, tally: Tally, outcome: &Outcome) -> Option<Number> {
        self.chances(tally, std::slice::from_ref(outcome)).pop()?
    }

    /// The fields that every outcome has.
    pub fn fields(&self) -> Vec<Rc<str>> {
        let first = self.dist.outcomes().next().map_or(&[][..], Outcome::fields);
        first
            .iter()
            .map(|(name, _)| name.clone())
            .filter(|name| self.dist.outcomes().all(|outcome| outcome.field(name).is_some()))
            .collect()
    }

    /// The odds of one field, if every outcome has it.
    pub fn field(&self, name: &str) -> Option<Self> {
        let dist = self.dist.try_map(|outcome| outcome.field(name).cloned().ok_or(())).ok()?;
        let open_ends = self.open_ends.of_field(name);
        Some(Self { open_ends, cutoffs: self.cutoffs.clone(), precision: self.precision, ..Self::new(dist) })
    }
}

/// Adds the place of each number in this outcome: the fields that lead to it.
fn gather_numbers(outcome: &Outcome, path: &mut Vec<Rc<str>>, found: &mut Vec<Vec<Rc<str>>>) {
    if matches!(outcome, Outcome::Number(_)) && !found.contains(path) {
        found.push(path.clone());
    }
    for (name, value) in outcome.fields() {
        path.push(name.clone());
        gather_numbers(value, path, found);
        path.pop();
    }
}

fn shortened(outcome: &Outcome) -> Outcome {
    match outcome {
        Outcome::Number(number) => {
            Number::parse_decimal(&number.decimals(6)).map_or_else(|| outcome.clone(), Outcome::Number)
        }
        Outcome::Record(fields) => {
            Outcome::Record(fields.iter().map(|(name, own)| (name.clone(), shortened(own))).collect())
        }
        _ => outcome.clone(),
    }
}

fn has_bools(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Bool(_)) || outcome.fields().iter().any(|(_, value)| has_bools(value))
}

/// This outcome with `true` and `false` as numbers in those places.
fn with_numbers_at(outcome: &Outcome, path: &mut Vec<Rc<str>>, places: &[Vec<Rc<str>>]) -> Outcome {
    match outcome {
        Outcome::Bool(on) if places.contains(path) => Outcome::Number(i64::from(*on).into()),
        Outcome::Record(fields) => {
            let fields = fields.iter().map(|(name, value)| {
                path.push(name.clone());
                let value = with_numbers_at(value, path, places);
                path.pop();
                (name.clone(), value)
            });
            Outcome::Record(fields.collect())
        }
        _ => outcome.clone(),
    }
}
