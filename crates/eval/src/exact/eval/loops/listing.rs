//! A loop as a chain: every move from every state is listed.

use super::reading::rounds;
use crate::exact::eval::Evaluator;
use crate::exact::eval::memo::Played;
use crate::exact::eval::space::{Leads, NEXT, START, Space, State, UNTIL, values};
use crate::exact::graph::{Node, Reading};
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::{Rolled, Value};
use crate::odds::Cutoff;
use crate::solved::{Reason, Solver};
use dice::chain::{Chain, Moves};
use dice::limits::LOOP_STATES;
use dice::quick::Rounded;
use dice::{Dist, Forecast, Limit, Number, Weight};
use lang::{Excess, Fault, FaultKind, Got, Mistake, Quantity};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The part of a space that one start reaches, numbered afresh.
struct Reach {
    states: Vec<u32>,
    moves: Vec<Moves>,
    start: Dist<u32>,
}

impl Evaluator<'_> {
    pub(super) fn list(
        &mut self,
        node: &Node,
        reading: Reading,
        limit: Option<&Node>,
        reason: Reason,
    ) -> Worked<Rolled> {
        let start = self.roll(&node.parts[START])?;
        let run_in = |evaluator: &mut Self, space: &mut Space| match limit {
            Some(limit) => evaluator.then(limit, |evaluator, limit| {
                evaluator.limited(node, reading, space, &start, limit.natural(Quantity::Rounds)?)
            }),
            None => evaluator.unlimited(node, reading, space, &start),
        };
        let keys = self.keys(node);
        let key = [keys[UNTIL].clone(), keys[NEXT].clone()];
        let mut space = self.memo.take_space(&key);
        let is_shared = !space.states.is_empty();
        let mut result = run_in(self, &mut space);
        // The states of other starts take room, and change which fault comes first. A fault must be this loop's own.
        if is_shared && result.as_ref().is_err_and(|stop| !stop.is_out_of_steps() && !matches!(stop, Stop::Horizon(_)))
        {
            space = Space::default();
            result = run_in(self, &mut space);
        }
        if result.is_ok() {
            self.note_solved(node, Solver::Chain(reason), space.states.len());
            self.memo.keep_space(key, space);
        }
        result
    }

    fn unlimited(&mut self, node: &Node, reading: Reading, space: &mut Space, start: &Dist<Value>) -> Worked<Rolled> {
        if self.is_quick
            && reading == Reading::LastState
            && let Some(last) = self.downhill(node, space, start)?
        {
            return Ok(last);
        }
        let played = self.listed(node, reading, space, start, None)?;
        self.read_chain(node, reading, &played)
    }

    /// The chain from one start, as far as any limit lets it go.
    pub(super) fn listed(
        &mut self,
        node: &Node,
        reading: Reading,
        space: &mut Space,
        start: &Dist<Value>,
        limit: Option<u64>,
    ) -> Worked<Played> {
        let rounds = limit.unwrap_or(u64::MAX);
        let (reach, cutoffs) =
            self.noting(|evaluator| evaluator.exactly(|exact| exact.reach(node, space, start, rounds)));
        let Reach { states, moves, start } = reach?;
        let chain = Chain::new(moves, start);
        let states: Vec<Value> = states.iter().map(|state| space.states[*state as usize].fields.clone()).collect();
        match chain.stuck_state().filter(|_| limit.is_none()) {
            Some(stuck) => fault(self.stuck_at(&states[stuck as usize], reading)),
            None => Ok(Played { chain, states, cutoffs }),
        }
    }

    /// The last state as quick figures, where a long loop only ever moves on.
    fn downhill(&mut self, node: &Node, space: &mut Space, start: &Dist<Value>) -> Worked<Option<Rolled>> {
        let start = self.exactly(|exact| {
            let start = exact.arrive(node, space, start)?;
            exact.explore(node, space).map(|()| start)
        })?;
        // A cut-off counts only for the starts that can reach it.
        if space.has_cutoffs {
            return Ok(None);
        }
        let moves = |state: usize| space.states[state].moves.as_ref().map(|leads| &*leads.states);
        space.downhill.extend(space.states.len(), &moves, &mut self.graph.meter)?;
        let Some(Rounded { dist, slack }) = space.downhill.last_state(&start, &mut self.graph.meter)? else {
            return Ok(None);
        };
        self.graph.meter.items(8 * dist.len())?;
        self.slack += slack;
        Ok(Some(dist.map(|state| space.states[*state as usize].fields.clone()).into()))
    }

    /// Works out the moves of every state that lacks them.
    fn explore(&mut self, node: &Node, space: &mut Space) -> Worked<()> {
        let mut forecast = Forecast::new(&self.graph.meter);
        while let Some(state) = space.states.get(space.explored) {
            if !state.is_end {
                self.moves_from(node, space, space.explored)?;
                forecast.after_a_job(&mut self.graph.meter, space.states.len() - space.explored)?;
            }
            space.explored += 1;
            if space.states.len() > LOOP_STATES {
                return Err(self
                    .too_many_states(node, &mut space.states.iter().map(|state| state.fields.clone()))
                    .into());
            }
        }
        Ok(())
    }

    fn limited(
        &mut self,
        node: &Node,
        reading: Reading,
        space: &mut Space,
        start: &Dist<Value>,
        limit: u64,
    ) -> Worked<Rolled> {
        let Reach { states, mut moves, start } = self.reach(node, space, start, limit)?;
        let state = |at: u32| &space.states[states[at as usize] as usize];
        let longest = Chain::new(moves.clone(), start.clone()).longest_run();
        let watched = longest.map_or(limit, |longest| longest.min(limit));
        if reading == Reading::LastState {
            // A loop that has ended stays where it is, so that it is still there to be read.
            for (at, moves) in (0..).zip(&mut moves) {
                moves.get_or_insert_with(|| Dist::certain(at).into());
            }
        }
        let progress = Chain::new(moves, start).watch(watched, &mut self.graph.meter)?;
        let cut: Weight = progress.going.iter().filter(|(at, _)| !state(*at).is_end).map(|(_, weight)| weight).sum();
        let chance = Number::share(&cut, &progress.total);
        self.cutoffs.add(node.site, &Cutoff { span: node.site.span, is_explosion: false, chance, varies: false });
        if reading != Reading::LastState {
            return Ok(rounds(progress, (watched as i64).into()).into());
        }
        let last_states = progress.going.into_iter().map(|(at, weight)| (state(at).fields.clone(), weight));
        Ok(Dist::new(last_states.collect(), progress.total).into())
    }

    /// The states within `rounds` rounds of the start. Those at the edge stay where they are.
    fn reach(&mut self, node: &Node, space: &mut Space, start: &Dist<Value>, rounds: u64) -> Worked<Reach> {
        let start = self.arrive(node, space, start)?;
        let mut states: Vec<u32> = start.outcomes().copied().collect();
        let mut places: FxHashMap<u32, u32> = states.iter().copied().zip(0..).collect();
        let mut moves: Vec<Moves> = Vec::new();
        let mut forecast = Forecast::new(&self.graph.meter);
        let mut round = 0;
        let mut round_ends = states.len();
        while let Some(&state) = states.get(moves.len()) {
            if moves.len() == round_ends {
                round += 1;
                round_ends = states.len();
            }
            let onward: Moves = if space.states[state as usize].is_end {
                None
            } else if round == rounds {
                Some(Dist::certain(state).into())
            } else {
                Some(self.moves_from(node, space, state as usize)?)
            };
            self.graph.meter.items(onward.as_ref().map_or(0, |onward| onward.len()) + 8)?;
            for to in onward.iter().flat_map(|onward| onward.outcomes()) {
                places.entry(*to).or_insert_with(|| {
                    states.push(*to);
                    states.len() as u32 - 1
                });
            }
            if onward.is_some() {
                forecast.after_a_job(&mut self.graph.meter, states.len() - moves.len())?;
            }
            moves.push(onward);
            if states.len() > LOOP_STATES {
                return Err(self
                    .too_many_states(node, &mut space.states.iter().map(|state| state.fields.clone()))
                    .into());
            }
        }
        if (0..).zip(&states).any(|(place, state)| place != *state) {
            for onward in moves.iter_mut().flatten() {
                *onward = onward.map(|to| places[to]).into();
            }
        }
        Ok(Reach { start: start.map(|state| places[state]), states, moves })
    }

    fn moves_from(&mut self, node: &Node, space: &mut Space, state: usize) -> Worked<Rc<Dist<u32>>> {
        if let Some(Leads { states: known, cutoffs }) = &space.states[state].moves {
            self.cutoffs.add_all(cutoffs);
            return Ok(known.clone());
        }
        let fields = space.states[state].fields.clone();
        let (moves, cutoffs) = self.noting(|evaluator| {
            let next = evaluator.with(&node.parts[NEXT], values(&fields), Self::roll_afresh)?;
            evaluator.arrive(node, space, &next)
        });
        let moves = Rc::new(moves?);
        space.words += 20 + moves.len() as u64 * (5 + moves.total().words());
        Chain::room_for_moves(space.words)?;
        space.has_cutoffs |= !cutoffs.is_empty();
        space.states[state].moves = Some(Leads { states: moves.clone(), cutoffs });
        Ok(moves)
    }

    /// Tests `until` on each of these records.
    fn arrive(&mut self, node: &Node, space: &mut Space, records: &Dist<Value>) -> Worked<Dist<u32>> {
        self.graph.meter.items(records.len() * 3)?;
        let mut certain = Vec::with_capacity(records.len());
        for (record, weight) in records.entries() {
            let Leads { states: arrival, cutoffs } = match space.arrivals.get(record) {
                Some(known) => known,
                None => {
                    self.add_states(node, space, record)?;
                    &space.arrivals[record]
                }
            };
            self.cutoffs.add_all(cutoffs);
            certain.extend(arrival.only().map(|state| (*state, weight.clone())));
        }
        if certain.len() == records.len() {
            return Ok(Dist::new(certain, records.total().clone()));
        }
        let parts: Vec<_> =
            records.entries().iter().map(|(record, weight)| (&space.arrivals[record].states, weight)).collect();
        Ok(Dist::mix(&parts, records.total(), &mut self.graph.meter)?)
    }

    fn add_states(&mut self, node: &Node, space: &mut Space, record: &Value) -> Worked<()> {
        let (ends, cutoffs) = self.noting(|evaluator| evaluator.with(&node.parts[UNTIL], values(record), Self::roll));
        let arrival = Rc::unwrap_or_clone(ends?).relabel(|ends| {
            space.states.push(State { fields: record.clone(), is_end: ends == Value::Bool(true), moves: None });
            space.states.len() as u32 - 1
        });
        space.words += 30 + record.words();
        self.graph.meter.spend(record.words() * 100)?;
        space.has_cutoffs |= !cutoffs.is_empty();
        space.arrivals.insert(record.clone(), Leads { states: arrival, cutoffs });
        Ok(())
    }

    /// Blames the field that has taken the most values.
    pub(super) fn too_many_states(&self, node: &Node, states: &mut dyn Iterator<Item = Value>) -> Fault {
        let (mut last, mut taken) = (Value::Nothing, Vec::new());
        for state in states.take(LOOP_STATES + 1) {
            taken.resize(state.fields().len(), FxHashSet::default());
            taken.iter_mut().zip(values(&state)).for_each(|(taken, value)| taken.extend([value.clone()]));
            last = state;
        }
        let (key, reached) = &last.fields()[(0..taken.len()).max_by_key(|field| taken[*field].len()).unwrap_or(0)];
        let excess = Excess::EndlessStates(self.graph.vocabulary.field_name(*key), reached.got());
        Fault::new(FaultKind::Limit(Limit::LoopStates), node.site.span, excess)
    }

    fn stuck_at(&self, record: &Value, reading: Reading) -> Mistake {
        if reading == Reading::RoundsTo {
            return Mistake::NeverReachesTotal(record.field_at(0).got());
        }
        Mistake::NeverEnds(self.named_fields(record))
    }

    pub(super) fn named_fields(&self, record: &Value) -> Vec<(Rc<str>, Got)> {
        record.fields().iter().map(|(key, value)| (self.graph.vocabulary.field_name(*key), value.got())).collect()
    }
}
