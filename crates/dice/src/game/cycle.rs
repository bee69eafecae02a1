//! A set of spots that can all reach one another, and best play inside it. Most are a single spot.

use super::figure::Figure;
use super::spot::Spot;
use crate::{Limit, Meter, Number, sorted};

pub struct Cycle<'a> {
    pub spots: &'a [Spot],
    /// In rising order.
    pub members: &'a [u32],
}

/// Where a spot leads, but for back to itself. Its worth is the mean of theirs.
struct Onward<F> {
    /// The weight of other members, by their places, in rising order.
    inside: Vec<(usize, F)>,
    /// The weight of all that lies outside.
    leaving: F,
    /// The same, with each weight times the worth there, and what is gained on the way.
    gain: F,
}

/// Whether one worth is surely better than another, for the player who chooses.
pub fn is_better<F: Figure>(is_ours: bool, worth: &F, other: &F) -> bool {
    if is_ours { worth.beats(other) } else { other.beats(worth) }
}

/// A member that is a choice.
pub struct Choice<'a> {
    pub spot: usize,
    pub is_ours: bool,
    pub options: &'a [u32],
}

impl Cycle<'_> {
    pub fn choices(&self) -> impl Iterator<Item = Choice<'_>> {
        self.members.iter().filter_map(|spot| match &self.spots[*spot as usize] {
            Spot::Choice { is_ours, options } => Some(Choice { spot: *spot as usize, is_ours: *is_ours, options }),
            _ => None,
        })
    }

    /// The members among which some way of playing stays for ever.
    pub fn trap(&self, meter: &mut Meter) -> Result<Vec<u32>, Limit> {
        let mut trap = self.members.to_vec();
        loop {
            meter.items(trap.len() * 3)?;
            let holds = |next: u32| trap.binary_search(&next).is_ok();
            let can_stay = |spot: &u32| match &self.spots[*spot as usize] {
                Spot::End(_) => false,
                Spot::Chance(next) => next.outcomes().copied().all(holds),
                Spot::Gain(_, next) => holds(*next),
                Spot::Choice { options, .. } => options.iter().copied().any(holds),
            };
            let staying: Vec<u32> = trap.iter().copied().filter(can_stay).collect();
            if staying.len() == trap.len() {
                return Ok(trap);
            }
            trap = staying;
        }
    }

    /// Changes the options taken until none is surely better. Ours are changed only while the opponent's are at their
    /// best, as Hoffman and Karp showed to be needed.
    pub fn improve<F: Figure>(
        &self,
        taken: &mut [usize],
        worths: &mut [Option<F>],
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        loop {
            self.evaluate(taken, worths, meter)?;
            if !self.switch(false, taken, worths) && !self.switch(true, taken, worths) {
                return Ok(());
            }
        }
    }

    /// Gives one player the better option wherever there is one, and says whether there was.
    fn switch<F: Figure>(&self, side: bool, taken: &mut [usize], worths: &[Option<F>]) -> bool {
        let mut has_switched = false;
        for Choice { spot, options, .. } in self.choices().filter(|choice| choice.is_ours == side) {
            for (option, next) in options.iter().enumerate() {
                if is_better(side, known(worths, *next), known(worths, options[taken[spot]])) {
                    taken[spot] = option;
                    has_switched = true;
                }
            }
        }
        has_switched
    }

    /// The worth of each member, with these options taken. Members are eliminated one by one, with no subtraction of
    /// chances, after Grassmann, Taksar and Heyman.
    pub fn evaluate<F: Figure>(
        &self,
        taken: &[usize],
        worths: &mut [Option<F>],
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let [zero, one] = [F::of(&Number::ZERO), F::of(&Number::ONE)];
        let mut rows = Vec::new();
        for spot in self.members {
            rows.push(self.onward(*spot, taken, worths, meter)?);
        }
        let mut eliminated = Vec::new();
        while let Some(last) = rows.pop() {
            meter.items(rows.len() + 4)?;
            let total = last
                .inside
                .iter()
                .try_fold(last.leaving.clone(), |sum, (_, part)| sum.plus_product(part, &one, meter))?;
            let place = rows.len();
            for (own_place, row) in rows.iter_mut().enumerate() {
                let Some((_, weight)) = row.inside.pop_if(|(to, _)| *to == place) else { continue };
                let share = weight.over(&total);
                row.leaving = row.leaving.plus_product(&share, &last.leaving, meter)?;
                row.gain = row.gain.plus_product(&share, &last.gain, meter)?;
                for (to, weight) in last.inside.iter().filter(|(to, _)| *to != own_place) {
                    let sum = sorted::entry(&mut row.inside, *to, || zero.clone());
                    *sum = sum.plus_product(&share, weight, meter)?;
                }
            }
            eliminated.push((last, total));
        }
        for (spot, (row, total)) in self.members.iter().zip(eliminated.into_iter().rev()) {
            let mut gain = row.gain;
            for (to, weight) in &row.inside {
                gain = gain.plus_product(weight, known(worths, self.members[*to]), meter)?;
            }
            worths[*spot as usize] = Some(gain.over(&total));
        }
        Ok(())
    }

    fn onward<F: Figure>(
        &self,
        spot: u32,
        taken: &[usize],
        worths: &[Option<F>],
        meter: &mut Meter,
    ) -> Result<Onward<F>, Limit> {
        let [zero, one] = [F::of(&Number::ZERO), F::of(&Number::ONE)];
        let mut onward = Onward { inside: Vec::new(), leaving: zero.clone(), gain: zero };
        let moves = match &self.spots[spot as usize] {
            Spot::End(score) => return Ok(Onward { leaving: one, gain: F::of(score), ..onward }),
            Spot::Chance(next) => {
                next.entries().iter().map(|(to, ways)| (*to, F::weight(ways, next.total()))).collect()
            }
            Spot::Gain(points, next) => {
                onward.gain = F::of(points);
                vec![(*next, one.clone())]
            }
            Spot::Choice { options, .. } => vec![(options[taken[spot as usize]], one.clone())],
        };
        for (to, weight) in moves.into_iter().filter(|(to, _)| *to != spot) {
            if let Ok(place) = self.members.binary_search(&to) {
                onward.inside.push((place, weight));
            } else {
                onward.leaving = onward.leaving.plus_product(&weight, &one, meter)?;
                onward.gain = onward.gain.plus_product(&weight, known(worths, to), meter)?;
            }
        }
        Ok(onward)
    }
}

pub fn known<F>(worths: &[Option<F>], spot: u32) -> &F {
    worths[spot as usize].as_ref().expect("what a spot leads to is solved before it")
}
