//! `in_turn` over a shuffled pool.

use super::Evaluator;
use crate::exact::graph::Node;
use crate::exact::stop::{Stop, Worked};
use crate::exact::value::{Rolled, Value};
use dice::deck::{self, Dealer};
use dice::limits::LOOP_STATES;
use dice::{Dist, Limit, Meter};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// One deck, and the states that its cards have led to.
struct Deal<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    turn: &'e Node,
    cards: &'e [(Value, u64)],
    states: Vec<Value>,
    places: FxHashMap<Value, u32>,
}

impl Evaluator<'_> {
    /// `turn` is a lambda of the state and a card.
    pub(super) fn dealt(&mut self, deck: &Node, start: &Node, turn: &Node) -> Worked<Rolled> {
        let start = self.roll(start)?;
        self.then(deck, |evaluator, deck| {
            let cards = deck.items()?;
            let counts: Vec<u64> = cards.iter().map(|(_, count)| *count).collect();
            let mut deal = Deal { evaluator, turn, cards: &cards, states: Vec::new(), places: FxHashMap::default() };
            let last = deck::deal(&counts, &deal.numbered(&start)?, &mut deal)?;
            Ok(last.map(|state| deal.states[*state as usize].clone()).into())
        })
    }
}

impl Deal<'_, '_> {
    fn numbered(&mut self, states: &Dist<Value>) -> Worked<Dist<u32>> {
        self.evaluator.graph.meter.items(4 * states.len())?;
        let numbered = states.try_map(|state| {
            let place = *self.places.entry(state.bounded()?).or_insert(self.states.len() as u32);
            self.states.extend((place as usize == self.states.len()).then(|| state.clone()));
            Worked::Ok(place)
        });
        if self.states.len() > LOOP_STATES { Err(Limit::LoopStates.into()) } else { numbered }
    }
}

impl Dealer for Deal<'_, '_> {
    type Fault = Stop;

    fn after(&mut self, state: u32, kind: usize) -> Worked<Rc<Dist<u32>>> {
        let both = [&self.states[state as usize], &self.cards[kind].0];
        let onward = self.evaluator.with(self.turn, both, Evaluator::roll_afresh)?;
        self.numbered(&onward).map(Rc::new)
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.evaluator.graph.meter
    }
}
