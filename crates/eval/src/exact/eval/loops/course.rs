//! One run of a loop, with every state listed: where it stands after each turn, and how it passes from step to step.

use crate::exact::value::Value;
use dice::chain::Chain;
use dice::limits::SHORT_WORDS;
use dice::quick::{self, Rounded};
use dice::{Dist, Limit, Meter, Number, Weight, sorted};

/// A loop from one start, with any choices made.
pub struct Course {
    pub chain: Chain,
    /// The record of each state.
    pub states: Vec<Value>,
    /// It is cut off after so many rounds.
    pub limit: Option<u64>,
    /// Where a field names them, and it has no limit.
    pub steps: Option<Steps>,
    /// A turn is all the steps until it goes back, and not one round.
    pub has_laps: bool,
    /// Where it stands after 0, 1, 2… turns.
    after: Vec<Rounded<u32>>,
}

/// The steps that a loop passes through.
pub struct Steps {
    /// The place of the field that names them.
    pub field: usize,
    /// The values that it has while the loop goes on.
    pub names: Vec<Value>,
    /// The place among those of each state's step. An end comes after them all.
    pub places: Vec<usize>,
}

/// The mean number of times that a loop goes from one state's step to another's, by the places of the two states.
pub type Passages = Vec<([usize; 2], Number)>;

impl Course {
    /// `step` is the place of the field that names a step, if it has one.
    pub fn new(chain: Chain, states: Vec<Value>, limit: Option<u64>, step: Option<usize>) -> Self {
        let after = vec![Rounded { dist: chain.start().clone(), slack: 0.0 }];
        let mut course = Self { chain, states, limit, steps: None, has_laps: false, after };
        course.steps = step.filter(|_| limit.is_none()).map(|field| course.steps_by(field));
        let goes_back = |Steps { places, .. }: &Steps| course.moves().any(|[from, to]| places[to] <= places[from]);
        course.has_laps = course.steps.as_ref().is_some_and(goes_back);
        course
    }

    fn moves(&self) -> impl Iterator<Item = [usize; 2]> {
        let from = |(from, moves): (usize, &dice::chain::Moves)| {
            moves.iter().flat_map(|moves| moves.outcomes()).map(|to| [from, *to as usize]).collect::<Vec<_>>()
        };
        self.chain.moves().iter().enumerate().flat_map(from)
    }

    pub fn is_over(&self, state: u32) -> bool {
        self.chain.moves()[state as usize].is_none()
    }

    /// Numbers that start from their least are in their own order. Otherwise each is after those that lead to it, but for the ways back.
    fn steps_by(&self, field: usize) -> Steps {
        let step = |state: usize| (!self.is_over(state as u32)).then(|| self.states[state].field_at(field));
        let mut onward: Vec<(&Value, Vec<&Value>)> = Vec::new();
        for [from, to] in self.moves() {
            let Some(from) = step(from) else { continue };
            let known = sorted::entry(&mut onward, from, Vec::new);
            known.extend(step(to).filter(|to| !known.contains(to)));
        }
        let firsts: Vec<&Value> = self.chain.start().outcomes().filter_map(|state| step(*state as usize)).collect();
        let mut order: Vec<&Value> = onward.iter().map(|(step, _)| *step).collect();
        if order.iter().any(|step| step.as_number().is_none())
            || order.first().is_some_and(|least| !firsts.contains(least))
        {
            order = in_order_of_arrival(firsts, &onward);
        }
        let place = |state| order.iter().position(|own| Some(*own) == step(state)).unwrap_or(order.len());
        let places = (0..self.states.len()).map(place).collect();
        Steps { field, names: order.into_iter().cloned().collect(), places }
    }

    /// Where it stands after so many turns. Long weights are rounded if it `is_quick`.
    pub fn after(&mut self, turns: usize, is_quick: bool, meter: &mut Meter) -> Result<&Rounded<u32>, Limit> {
        let turns = self.limit.map_or(turns, |limit| turns.min(limit as usize));
        while self.after.len() <= turns {
            let Rounded { dist, mut slack } = self.after[self.after.len() - 1].clone();
            // With each state goes whether its turn is done.
            let mut now = dist.relabel(|state| (state, self.is_over(state)));
            while now.outcomes().any(|(_, is_done)| !is_done) {
                now = self.one_round_on(&now, meter)?;
                if is_quick && now.total().words() > SHORT_WORDS {
                    let rounded = Rounded::of(&now);
                    (now, slack) = (rounded.dist, slack + rounded.slack);
                }
            }
            self.after.push(Rounded { dist: now.relabel(|(state, _)| state), slack });
        }
        Ok(&self.after[turns])
    }

    fn one_round_on(&self, now: &Dist<(u32, bool)>, meter: &mut Meter) -> Result<Dist<(u32, bool)>, Limit> {
        let laps = self.steps.as_ref().filter(|_| self.has_laps);
        let onward = |(from, is_done): (u32, bool)| {
            let Some(moves) = self.chain.moves()[from as usize].as_deref().filter(|_| !is_done) else {
                return Dist::certain((from, true));
            };
            let goes_back =
                |to: u32| laps.is_none_or(|Steps { places, .. }| places[to as usize] <= places[from as usize]);
            moves.clone().relabel(|to| (to, self.is_over(to) || goes_back(to)))
        };
        let parts: Vec<_> = now.entries().iter().map(|(state, weight)| (onward(*state), weight)).collect();
        Dist::mix(&parts, now.total(), meter)
    }

    /// How often it goes between states of each two `kinds`, and a bound on the error of each as a share of itself.
    pub fn passages(&self, kinds: &[usize], is_quick: bool, meter: &mut Meter) -> Result<(Passages, f64), Limit> {
        let start = self.chain.start();
        let exact = |meter: &mut Meter| self.chain.visits(start.entries(), start.total(), meter);
        let moves = |state: usize| self.chain.moves()[state].as_deref();
        let Some(visits) = (if is_quick { meter.while_short(exact)? } else { Some(exact(meter)?) }) else {
            let (visits, error) = self.chain.quick_visits(meter)?;
            let mut sums = Vec::new();
            for (from, moves) in (0..visits.len()).filter_map(|from| Some((from, moves(from)?))) {
                for (to, ways) in moves.entries() {
                    let passes = (visits[from] * quick::share(ways, moves.total())).max(f64::MIN_POSITIVE);
                    *sorted::entry(&mut sums, [kinds[from], kinds[*to as usize]], || 0.0) += passes;
                }
            }
            let error = error + (self.moves().count() + 8) as f64 * f64::EPSILON;
            return Ok((sums.into_iter().map(|(pair, sum)| (pair, quick::number(sum))).collect(), error));
        };
        let mut parts = Vec::new();
        for (from, weight) in visits.entries() {
            let pair = |to: &u32| [kinds[*from as usize], kinds[*to as usize]];
            parts.extend(moves(*from as usize).map(|moves| (moves.map(pair), weight)));
        }
        let all = Dist::mix(&parts, visits.total(), meter)?;
        let share = |(pair, ways): &([usize; 2], Weight)| (*pair, Number::share(ways, all.total()));
        Ok((all.entries().iter().map(share).collect(), 0.0))
    }
}

/// The reverse of the order in which a walk from the first steps is done with each.
fn in_order_of_arrival<'v>(firsts: Vec<&'v Value>, onward: &[(&'v Value, Vec<&'v Value>)]) -> Vec<&'v Value> {
    let (mut seen, mut done) = (Vec::new(), Vec::new());
    let mut path = vec![(None, firsts)];
    while let Some((step, untried)) = path.last_mut() {
        match untried.pop() {
            Some(next) if seen.contains(&next) => {}
            Some(next) => {
                seen.push(next);
                let ways = onward.iter().find(|(own, _)| *own == next).map(|(_, ways)| ways.clone());
                path.push((Some(next), ways.unwrap_or_default()));
            }
            None => {
                done.extend(*step);
                path.pop();
            }
        }
    }
    done.into_iter().rev().collect()
}
