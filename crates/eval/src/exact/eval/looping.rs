//! Loops as chains of states.

use super::Evaluator;
use super::forecast::Forecast;
use super::memo::{Followed, Known, MemoKey, Played};
use super::space::{Leads, NEXT, START, Space, State, UNTIL, values};
use crate::exact::graph::{Node, Reading};
use crate::exact::stop::{Stop, Worked, fault};
use crate::exact::value::{Overrun, Rolled, Tail, Value};
use crate::odds::Cutoff;
use dice::chain::{Chain, Moves, Progress};
use dice::limits::LOOP_STATES;
use dice::quick::Rounded;
use dice::{Dist, Limit, Number, Weight};
use lang::{Excess, Fault, FaultKind, Got, Mistake, Quantity};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

const LIMIT: usize = 3;

/// The part of a space that one start reaches, numbered afresh.
struct Reach {
    states: Vec<u32>,
    moves: Vec<Moves>,
    start: Dist<u32>,
}

impl Evaluator<'_> {
    pub(super) fn run_loop(&mut self, node: &Node, reading: Reading) -> Worked<Rolled> {
        let has_a_limit = node.parts.len() > LIMIT;
        if self.is_quick && has_a_limit {
            // The chance of its cut-off is told as an exact one.
            return self.exactly(|exact| exact.run_loop(node, reading));
        }
        let start = self.roll(&node.parts[START])?;
        let lambdas = [&node.parts[UNTIL], &node.parts[NEXT]];
        if self.is_quick {
            let key = self.keys(node);
            if let Some(followed) = self.memo.run(&key) {
                return self.read_followed(&followed, reading);
            } else if let Some(followed) = self.duel(node, &start)? {
                return self.keep_followed(node, followed, reading);
            }
        } else if !has_a_limit {
            self.room_for_a_duel(lambdas, &start)?;
        }
        let keys = self.keys(node);
        let key = [keys[UNTIL].clone(), keys[NEXT].clone()];
        let mut space = self.memo.take_space(&key);
        let is_shared = !space.states.is_empty();
        let mut result = self.run_in(node, reading, &mut space, &start);
        // The states of other starts take room, and change which fault comes first. A fault must be this loop's own.
        if is_shared && result.as_ref().is_err_and(|stop| !stop.is_out_of_steps() && !matches!(stop, Stop::Horizon(_)))
        {
            space = Space::default();
            result = self.run_in(node, reading, &mut space, &start);
        }
        if result.is_ok() {
            self.memo.keep_space(key, space);
        }
        result
    }

    /// What each part of the loop depends on. What could be worked out holds for every horizon.
    pub(super) fn keys(&mut self, node: &Node) -> Vec<MemoKey> {
        node.parts.iter().map(|part| MemoKey { horizon: 0, ..self.memo_key(part) }).collect()
    }

    pub(super) fn keep_followed(&mut self, node: &Node, followed: Followed, reading: Reading) -> Worked<Rolled> {
        let (key, followed) = (self.keys(node), Rc::new(followed));
        self.memo.keep_run(key, followed.clone());
        self.read_followed(&followed, reading)
    }

    pub(super) fn read_followed(
        &mut self,
        Followed { last_state, run }: &Followed,
        reading: Reading,
    ) -> Worked<Rolled> {
        self.cutoffs.add_all(&last_state.cutoffs);
        if reading == Reading::LastState {
            self.slack += last_state.slack;
            return Ok(last_state.rolled.clone());
        }
        let Rounded { dist, slack } = run.rounds(self.horizon)?;
        self.slack += slack;
        let beyond = self.memo.numbered(Overrun { horizon: self.horizon, tail: Tail::Quick(run.beyond(self.horizon)) });
        Ok(dist.relabel(|count| count.map_or(Value::Beyond(beyond.clone()), |count| (count as i64).into())).into())
    }

    fn run_in(&mut self, node: &Node, reading: Reading, space: &mut Space, start: &Dist<Value>) -> Worked<Rolled> {
        match node.parts.get(LIMIT) {
            Some(limit) => self.then(limit, |evaluator, limit| {
                evaluator.limited(node, reading, space, start, limit.natural(Quantity::Rounds)?)
            }),
            None => self.unlimited(node, reading, space, start),
        }
    }

    fn unlimited(&mut self, node: &Node, reading: Reading, space: &mut Space, start: &Dist<Value>) -> Worked<Rolled> {
        let (reach, cutoffs) =
            self.noting(|evaluator| evaluator.exactly(|exact| exact.reach(node, space, start, u64::MAX)));
        let Reach { states, moves, start } = reach?;
        let chain = Chain::new(moves, start);
        let states: Vec<Value> = states.iter().map(|state| space.states[*state as usize].fields.clone()).collect();
        if let Some(stuck) = chain.stuck_state() {
            return fault(self.stuck_at(&states[stuck as usize], reading));
        }
        self.read_chain(node, reading, &Played { chain, states, cutoffs })
    }

    pub(super) fn read_chain(&mut self, node: &Node, reading: Reading, played: &Played) -> Worked<Rolled> {
        let Played { chain, states, cutoffs } = played;
        let fields = |at: u32| &states[at as usize];
        let meter = &mut self.graph.meter;
        let watched = || chain.longest_run().unwrap_or(self.horizon);
        if self.is_quick {
            let short = meter.while_short(|meter| {
                if reading != Reading::LastState {
                    chain.watch(watched(), meter)?;
                }
                chain.last_state(meter)
            })?;
            match short {
                Some(last) if reading == Reading::LastState => return Ok(last.map(|at| fields(*at).clone()).into()),
                Some(_) => {}
                None => {
                    if let Some((Rounded { dist, slack }, run)) = chain.follow(meter)? {
                        let rolled = dist.map(|at| fields(*at).clone()).into();
                        let last_state = Known { rolled, cutoffs: cutoffs.clone(), slack };
                        return self.keep_followed(node, Followed { last_state, run }, reading);
                    }
                }
            }
        }
        if reading == Reading::LastState {
            return Ok(chain.last_state(meter)?.map(|at| fields(*at).clone()).into());
        }
        let progress = chain.watch(watched(), meter)?;
        let beyond = match chain.resumed(&progress) {
            Some(rest) => Value::Beyond(self.memo.numbered(Overrun { horizon: self.horizon, tail: Tail::Chain(rest) })),
            None => Value::Nothing,
        };
        Ok(rounds(progress, beyond).into())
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
                return Err(self.too_many_states(node, space).into());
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
        space.arrivals.insert(record.clone(), Leads { states: arrival, cutoffs });
        Ok(())
    }

    /// Blames the field that has taken the most values.
    fn too_many_states(&self, node: &Node, space: &Space) -> Fault {
        let last = space.states[space.states.len() - 1].fields.fields();
        let different = |field: usize| {
            space.states.iter().map(|state| state.fields.field_at(field)).collect::<FxHashSet<_>>().len()
        };
        let (key, reached) = &last[(0..last.len()).max_by_key(|field| different(*field)).unwrap_or(0)];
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

/// The count of rounds, with `still_going` for the loops that had not ended.
fn rounds(progress: Progress, still_going: Value) -> Dist<Value> {
    let rest = progress.going.iter().map(|(_, weight)| weight).sum();
    let ended = (0..).zip(progress.ended).filter(|(_, weight)| !weight.is_zero());
    let counts = ended.map(|(count, weight)| (Value::from(count), weight));
    Dist::new(counts.chain([(still_going, rest)]).collect(), progress.total)
}
