//! A distribution: whole-number weights over one denominator.

use crate::limits::room_for;
use crate::{Limit, Meter, Number, Weight};
use rustc_hash::FxHashMap;
use std::borrow::Borrow;
use std::hash::Hash;

/// Outcomes in rising order, each with a weight above zero. The weights add up to `total`, except
/// while some rolls have been thrown out and [`Dist::renormalised`] has not yet been called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dist<T> {
    entries: Vec<(T, Weight)>,
    total: Weight,
}

impl<T> Dist<T> {
    /// One outcome, on every roll.
    pub fn certain(outcome: T) -> Self {
        Self { entries: vec![(outcome, Weight::ONE)], total: Weight::ONE }
    }

    /// Every roll thrown out.
    pub fn rejected() -> Self {
        Self { entries: Vec::new(), total: Weight::ONE }
    }

    /// The caller vouches that the outcomes rise and no weight is zero.
    pub fn from_sorted(entries: Vec<(T, Weight)>, total: Weight) -> Self {
        Self { entries, total }
    }

    /// Each outcome with its weight, in rising order.
    pub fn entries(&self) -> &[(T, Weight)] {
        &self.entries
    }

    /// Like [`Self::entries`], without a copy.
    pub fn into_entries(self) -> Vec<(T, Weight)> {
        self.entries
    }

    /// The outcomes, in rising order.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.entries.iter().map(|(outcome, _)| outcome)
    }

    /// What the weights are out of.
    pub fn total(&self) -> &Weight {
        &self.total
    }

    /// The number of different outcomes.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether every roll is thrown out.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The outcome, if there is only one.
    pub fn only(&self) -> Option<&T> {
        if let [(outcome, _)] = &self.entries[..] { Some(outcome) } else { None }
    }

    /// The weight of the outcomes that fit.
    pub fn ways(&self, mut fits: impl FnMut(&T) -> bool) -> Weight {
        self.entries.iter().filter(|(outcome, _)| fits(outcome)).map(|(_, weight)| weight).sum()
    }

    /// The chance of an outcome that fits.
    pub fn chance(&self, fits: impl FnMut(&T) -> bool) -> Number {
        Number::share(&self.ways(fits), &self.total)
    }

    /// The mean of `value`, with one division at the end.
    pub fn expect(&self, mut value: impl FnMut(&T) -> Number) -> Number {
        let values: Vec<Number> = self.outcomes().map(&mut value).collect();
        let bottom = values.iter().fold(Weight::ONE, |common, value| common.lcm(&value.bottom()));
        let mut gains = Weight::ZERO;
        let mut losses = Weight::ZERO;
        for (value, (_, weight)) in values.iter().zip(&self.entries) {
            let side = if value.is_negative() { &mut losses } else { &mut gains };
            side.add_product(&(&value.top() * &(&bottom / &value.bottom())), weight);
        }
        let total = &self.total * &bottom;
        if gains >= losses {
            Number::share(&(&gains - &losses), &total)
        } else {
            -&Number::share(&(&losses - &gains), &total)
        }
    }

    /// Shares the chance of the rolls that were thrown out among the rest. `None` if none is left.
    pub fn renormalised(mut self) -> Option<Self> {
        self.total = self.ways(|_| true);
        (!self.is_empty()).then(|| self.simplified())
    }

    /// Renames the outcomes by a function that keeps them apart and in order.
    pub fn relabel<U>(self, mut rename: impl FnMut(T) -> U) -> Dist<U> {
        Dist {
            entries: self.entries.into_iter().map(|(outcome, weight)| (rename(outcome), weight)).collect(),
            total: self.total,
        }
    }

    /// Cancels a common factor where that is cheap: 2 in 6 becomes 1 in 3 before it is raised to a power.
    fn simplified(mut self) -> Self {
        if self.entries.len() == 1 && self.entries[0].1 == self.total {
            (self.entries[0].1, self.total) = (Weight::ONE, Weight::ONE);
        } else if self.total.words() <= 2 {
            let mut common = self.total.clone();
            for (_, weight) in &self.entries {
                common = common.gcd(weight);
                if common.is_one() {
                    return self;
                }
            }
            for (_, weight) in &mut self.entries {
                *weight = &*weight / &common;
            }
            self.total = &self.total / &common;
        }
        self
    }
}

impl<T: Ord> Dist<T> {
    /// Outcomes in any order, perhaps repeated.
    pub fn new(mut entries: Vec<(T, Weight)>, total: Weight) -> Self {
        entries.retain(|(_, weight)| !weight.is_zero());
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 += &later.1;
            }
            same
        });
        Self { entries, total }.simplified()
    }

    /// A fair die with these faces.
    pub fn uniform(faces: impl IntoIterator<Item = T>) -> Self {
        let entries: Vec<_> = faces.into_iter().map(|face| (face, Weight::ONE)).collect();
        let total = Weight::from(entries.len() as u64);
        Self::new(entries, total)
    }
}

impl<T> Dist<T> {
    /// Changes each outcome, and merges those that become alike.
    pub fn map<U: Ord>(&self, mut change: impl FnMut(&T) -> U) -> Dist<U> {
        Dist::new(
            self.entries.iter().map(|(outcome, weight)| (change(outcome), weight.clone())).collect(),
            self.total.clone(),
        )
    }

    /// Like [`Self::map`], for a change that can fail.
    pub fn try_map<U: Ord, E>(&self, mut change: impl FnMut(&T) -> Result<U, E>) -> Result<Dist<U>, E> {
        let entries = self.entries.iter().map(|(outcome, weight)| Ok((change(outcome)?, weight.clone())));
        Ok(Dist::new(entries.collect::<Result<_, E>>()?, self.total.clone()))
    }

    /// Every pair of outcomes of two independent rolls.
    pub fn combine<U, V: Ord + Hash, E: From<Limit>>(
        &self,
        other: &Dist<U>,
        meter: &mut Meter,
        mut join: impl FnMut(&T, &U) -> Result<V, E>,
    ) -> Result<Dist<V>, E> {
        let pairs = self.len() as u64 * other.len() as u64;
        meter.products(pairs, self.total.words(), other.total.words())?;
        meter.items(usize::try_from(pairs).unwrap_or(usize::MAX))?;
        let total = &self.total * &other.total;
        let mut joined = Weights::default();
        for (a, a_weight) in &self.entries {
            for (b, b_weight) in &other.entries {
                joined.add(join(a, b)?, a_weight, b_weight);
            }
            room_for(joined.len() as u64, total.words())?;
        }
        Ok(joined.over(total))
    }
}

impl<T: Ord + Hash + Clone> Dist<T> {
    /// Picks one of the `parts` by its weight out of `total`, and rolls that.
    pub fn mix<D: Borrow<Self>>(parts: &[(D, &Weight)], total: &Weight, meter: &mut Meter) -> Result<Self, Limit> {
        if let [(only, weight)] = parts
            && *weight == total
        {
            meter.items(only.borrow().len())?;
            return Ok(only.borrow().clone());
        }
        let mut common = Weight::ONE;
        for (part, _) in parts {
            meter.products(4, common.words(), part.borrow().total.words())?;
            common = common.lcm(&part.borrow().total);
            room_for(1, common.words())?;
        }
        let total = total * &common;
        let mut mixed = Weights::default();
        for (part, weight) in parts {
            let part = part.borrow();
            let scale = *weight * &(&common / &part.total);
            meter.products(part.len() as u64, scale.words(), part.total.words())?;
            meter.items(part.len())?;
            for (outcome, weight) in &part.entries {
                mixed.add(outcome.clone(), weight, &scale);
            }
            room_for(mixed.len() as u64, total.words())?;
        }
        Ok(mixed.over(total))
    }
}

/// Weights being gathered, in no order yet.
#[derive(Debug)]
pub struct Weights<T>(FxHashMap<T, Weight>);

impl<T> Default for Weights<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Hash + Eq> Weights<T> {
    /// Adds `a * b` ways of getting the outcome.
    pub fn add(&mut self, outcome: T, a: &Weight, b: &Weight) {
        self.0.entry(outcome).or_default().add_product(a, b);
    }

    /// The number of different outcomes so far.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each outcome with its weight, in no order.
    pub fn drain(self) -> impl Iterator<Item = (T, Weight)> {
        self.0.into_iter()
    }

    /// The distribution in which these weights are out of `total`.
    pub fn over(self, total: Weight) -> Dist<T>
    where
        T: Ord,
    {
        Dist::new(self.drain().collect(), total)
    }
}
