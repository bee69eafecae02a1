//! A shuffled deck, dealt to its last card, where each card changes a state.
//!
//! Every order of the kinds is as likely as any other, so this counts orders: card by card, for each set of cards that
//! may have come. Its work grows with the product of the counts of the kinds.

use crate::limits::room_on_the_way;
use crate::{Dist, Limit, Meter, Weight, sorted};
use std::rc::Rc;

/// Says what a card of some kind, by its place, makes of a state.
pub trait Dealer {
    /// Why it could not say.
    type Fault: From<Limit>;

    /// The states that may follow. Each is known by a small number.
    fn after(&mut self, state: u32, kind: usize) -> Result<Rc<Dist<u32>>, Self::Fault>;

    /// Pays for the counting.
    fn meter(&mut self) -> &mut Meter;
}

/// The weight of each state, in no order.
type States = Vec<(u32, Weight)>;

/// A kind of card, and the states that it is dealt to.
type Source<'a> = (usize, &'a States);

/// The state after the last card of a deck that has so many of each kind.
pub fn deal<D: Dealer>(counts: &[u64], start: &Dist<u32>, dealer: &mut D) -> Result<Dist<u32>, D::Fault> {
    let sets = counts.iter().fold(1u64, |sets, count| sets.saturating_mul(count + 1));
    dealer.meter().foresee(100 * counts.len() as u64, sets)?;
    // By the cards that are left.
    let mut layer = vec![(counts.to_vec(), start.entries().to_vec())];
    let mut moves = Moves { known: Vec::new(), kinds: counts.len(), common: Weight::ONE };
    for _ in 0..counts.iter().sum() {
        let mut sources: Vec<(Vec<u64>, Vec<Source>)> = Vec::new();
        for (left, states) in &layer {
            for kind in (0..counts.len()).filter(|kind| left[*kind] > 0) {
                moves.learn(states, kind, dealer)?;
                let mut left = left.clone();
                left[kind] -= 1;
                dealer.meter().items(2 * counts.len())?;
                sorted::entry(&mut sources, left, Vec::new).push((kind, states));
            }
        }
        let mut sums = Vec::new();
        layer = sources.into_iter().map(|(left, from)| (left, moves.gathered(&from, &mut sums))).collect();
        let held: usize = layer.iter().map(|(_, states)| states.len()).sum();
        room_on_the_way(held as u64, layer[0].1[0].1.words())?;
    }
    let (_, last) = layer.swap_remove(0);
    let total = last.iter().map(|(_, weight)| weight).sum();
    Ok(Dist::new(last, total))
}

/// What each kind of card does to each state that has been met.
struct Moves {
    known: Vec<Option<Rc<Dist<u32>>>>,
    kinds: usize,
    /// A multiple of all their totals.
    common: Weight,
}

impl Moves {
    fn learn<D: Dealer>(&mut self, states: &States, kind: usize, dealer: &mut D) -> Result<(), D::Fault> {
        let mut products = 0;
        for (state, _) in states {
            let at = *state as usize * self.kinds + kind;
            self.known.resize(self.known.len().max(at + 1), None);
            if self.known[at].is_none() {
                let onward = dealer.after(*state, kind)?;
                self.common = self.common.lcm(onward.total());
                self.known[at] = Some(onward);
            }
            products += self.known[at].as_ref().map_or(0, |onward| onward.len() as u64);
        }
        Ok(dealer.meter().products(products, states[0].1.words(), self.common.words())?)
    }

    /// Where some states lead, each set by its own kind of card. `sums` is left as zeros.
    fn gathered(&self, sources: &[Source], sums: &mut Vec<Weight>) -> States {
        let mut reached = Vec::new();
        for (kind, states) in sources {
            for (state, weight) in *states {
                let onward = self.known[*state as usize * self.kinds + kind].as_ref().expect("it has been learnt");
                let scaled = (self.common != *onward.total()).then(|| weight * &(&self.common / onward.total()));
                for (to, ways) in onward.entries() {
                    let to = *to as usize;
                    if to >= sums.len() {
                        sums.resize(to + 1, Weight::ZERO);
                    }
                    if sums[to].is_zero() {
                        reached.push(to);
                    }
                    sums[to].add_product(scaled.as_ref().unwrap_or(weight), ways);
                }
            }
        }
        reached.into_iter().map(|state| (state as u32, std::mem::take(&mut sums[state]))).collect()
    }
}
