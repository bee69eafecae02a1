//! Loops as chains of states.

use super::Rolled;
use crate::exact::Machine;
use crate::exact::graph::{Node, Reading};
use crate::exact::value::{Shared, Stop, Value, Worked, fault};
use dice::chain::{Chain, Moves, Progress};
use dice::limits::LOOP_STATES;
use dice::{Dist, Limit, Number, Weight};
use lang::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use study::Cutoff;

/// The states found so far for one `until` and `next`. Loops that differ only in where they start share it.
#[derive(Default)]
pub struct Space {
    /// Each state's fields, and whether the loop ends there.
    states: Vec<(Value, bool)>,
    /// What `until` makes of each record: one state, or two if it rolls.
    arrivals: FxHashMap<Value, Dist<u32>>,
    moves: Vec<Moves>,
    words: u64,
    cutoffs: Vec<Cutoff>,
}

/// Spaces are kept for other loops only while they hold fewer words than this in all.
const KEPT_WORDS: u64 = 3_000_000;

/// The part of a space that one start reaches, numbered afresh.
struct Reach {
    states: Vec<u32>,
    moves: Vec<Moves>,
    start: Dist<u32>,
}

impl Machine {
    pub(super) fn run_loop(&mut self, node: &Node, reading: Reading) -> Worked<Rolled> {
        let (start, key) = (
            self.roll(&node.parts[0])?,
            [1, 2].map(|part| self.memo_key(&node.parts[part])).map(|(id, _, probes)| (id, 0, probes)),
        );
        let mut space = self.spaces.remove(&key).unwrap_or_default();
        let (result, cutoffs) = self.noting(|machine| match node.parts.get(3) {
            Some(limit) => machine.then(limit, |machine, limit| {
                machine.limited(node, reading, &mut space, &start, limit.natural("A loop's limit")?)
            }),
            None => machine.unlimited(node, reading, &mut space, &start),
        });
        space.cutoffs.iter().for_each(|cutoff| self.note(cutoff.clone()));
        let is_new = |cutoff: &Cutoff| cutoff.span != node.span && !space.cutoffs.contains(cutoff);
        space.cutoffs.extend(cutoffs.into_iter().filter(is_new).collect::<Vec<_>>());
        if self.spaces.len() > 50
            || self.spaces.values().map(|space| space.words).sum::<u64>() + space.words > KEPT_WORDS
        {
            self.spaces.clear();
        }
        if space.words < KEPT_WORDS && result.is_ok() {
            self.spaces.insert(key, space);
        }
        result
    }

    fn unlimited(&mut self, node: &Node, reading: Reading, space: &mut Space, start: &Dist<Value>) -> Worked<Rolled> {
        let Reach { states, moves, start } = self.reach(node, space, start, u64::MAX)?;
        let chain = Chain::new(moves, start);
        let fields = |state: &u32| &space.states[states[*state as usize] as usize].0;
        if let Some(stuck) = chain.stuck_state() {
            return fault(match reading {
                Reading::RoundsTo => format!(
                    "This never reaches its total: it is stuck at {}, since no roll adds anything.",
                    fields(&stuck).fields()[0].1.spelt()
                ),
                _ => format!(
                    "This loop might never end: it can get stuck at {}. Check its `until`, or give it a `limit`.",
                    self.spelt_state(fields(&stuck))
                ),
            });
        } else if reading == Reading::LastState {
            return Ok(chain.last_state(&mut self.meter)?.map(|state| fields(state).clone()).into());
        }
        let progress = chain.watch(chain.longest_run().unwrap_or(self.horizon), &mut self.meter)?;
        self.tails += 1;
        let beyond =
            chain.resumed(&progress).map(|rest| Value::Beyond(Shared(Rc::new((self.tails, (self.horizon, rest))))));
        Ok(rounds(progress, beyond.unwrap_or(Value::Nothing)).into())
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
        let state = |at: &u32| &space.states[states[*at as usize] as usize];
        let watched =
            Chain::new(moves.clone(), start.clone()).longest_run().map_or(limit, |longest| longest.min(limit));
        if reading == Reading::LastState {
            // A loop that has ended stays where it is, so that it is still there to be read.
            (0..).zip(&mut moves).for_each(|(at, moves)| _ = moves.get_or_insert_with(|| Dist::certain(at).into()));
        }
        let progress = Chain::new(moves, start).watch(watched, &mut self.meter)?;
        let cut: Weight = progress.going.iter().filter(|(at, _)| !state(at).1).map(|(_, weight)| weight).sum();
        self.note(Cutoff {
            span: node.span,
            is_explosion: false,
            chance: Number::share(&cut, &progress.total),
            varies: false,
        });
        Ok(match reading {
            Reading::LastState => Dist::new(
                progress.going.into_iter().map(|(at, weight)| (state(&at).0.clone(), weight)).collect(),
                progress.total,
            ),
            _ => rounds(progress, (watched as i64).into()),
        }
        .into())
    }

    /// The states within `rounds` rounds of the start. Those at the edge stay where they are.
    fn reach(&mut self, node: &Node, space: &mut Space, start: &Dist<Value>, rounds: u64) -> Worked<Reach> {
        let start = self.arrive(node, space, start)?;
        let mut states: Vec<u32> = start.outcomes().copied().collect();
        let mut places: FxHashMap<u32, u32> = states.iter().copied().zip(0..).collect();
        let mut moves: Vec<Moves> = Vec::new();
        let (mut round, mut round_ends) = (0, states.len());
        while let Some(&state) = states.get(moves.len()) {
            if moves.len() == round_ends {
                (round, round_ends) = (round + 1, states.len());
            }
            let onward: Moves = match &space.states[state as usize] {
                (_, true) => None,
                _ if round == rounds => Some(Dist::certain(state).into()),
                _ => Some(self.moves_from(node, space, state)?),
            };
            self.meter.items(onward.as_ref().map_or(0, |onward| onward.len()) + 8)?;
            for to in onward.iter().flat_map(|onward| onward.outcomes()) {
                places.entry(*to).or_insert_with(|| {
                    states.push(*to);
                    states.len() as u32 - 1
                });
            }
            moves.push(onward);
            if states.len() > LOOP_STATES {
                return Err(self.too_many_states(node, space));
            }
        }
        if (0..).zip(&states).any(|(place, state)| place != *state) {
            moves.iter_mut().flatten().for_each(|onward| *onward = onward.map(|to| places[to]).into());
        }
        Ok(Reach { start: start.map(|state| places[state]), states, moves })
    }

    fn moves_from(&mut self, node: &Node, space: &mut Space, state: u32) -> Worked<Rc<Dist<u32>>> {
        if let Some(known) = &space.moves[state as usize] {
            return Ok(known.clone());
        }
        let fields = space.states[state as usize].0.clone();
        let next = self.with(&node.parts[2], fields.fields().iter().map(|(_, value)| value), Self::roll_afresh)?;
        let moves = Rc::new(self.arrive(node, space, &next)?);
        space.words += 20 + moves.len() as u64 * (5 + moves.total().words());
        Chain::room_for_moves(space.words)?;
        space.moves[state as usize] = Some(moves.clone());
        Ok(moves)
    }

    /// Tests `until` on each of these records.
    fn arrive(&mut self, node: &Node, space: &mut Space, records: &Dist<Value>) -> Worked<Dist<u32>> {
        self.meter.items(records.len() * 3)?;
        let mut certain = Vec::with_capacity(records.len());
        for (record, weight) in records.entries() {
            let arrival = match space.arrivals.get(record) {
                Some(known) => known,
                None => {
                    let ends = self.with(&node.parts[1], record.fields().iter().map(|(_, value)| value), Self::roll)?;
                    let arrival = Rc::unwrap_or_clone(ends).relabel(|ends| {
                        space.states.push((record.clone(), ends == Value::Bool(true)));
                        space.moves.push(None);
                        space.states.len() as u32 - 1
                    });
                    space.words += 30 + record.words();
                    self.meter.spend(record.words() * 100)?;
                    &*space.arrivals.entry(record.clone()).or_insert(arrival)
                }
            };
            certain.extend(arrival.only().map(|state| (*state, weight.clone())));
        }
        if certain.len() == records.len() {
            return Ok(Dist::new(certain, records.total().clone()));
        }
        let parts: Vec<_> =
            records.entries().iter().map(|(record, weight)| (&space.arrivals[record], weight)).collect();
        Ok(Dist::mix(&parts, records.total(), &mut self.meter)?)
    }

    fn too_many_states(&self, node: &Node, space: &Space) -> Stop {
        let values = |field: usize| space.states.iter().map(move |(record, _)| &record.fields()[field].1);
        let fields = space.states[0].0.fields();
        let widest = (0..fields.len()).max_by_key(|field| values(*field).collect::<FxHashSet<_>>().len()).unwrap_or(0);
        let (name, reached) = (
            &self.field_names[fields[widest].0 as usize],
            values(widest).next_back().map(Value::spelt).unwrap_or_default(),
        );
        let reached = if reached.len() < 30 { format!(", and has reached {reached}") } else { String::new() };
        let message = format!(
            "{} `{name}` keeps taking new values{reached}. Hold it in with `min` or `max(0, …)`, or give the loop a `limit`.",
            Limit::LoopStates
        );
        Stop::Placed(Box::new(Diagnostic { message, ..Diagnostic::limit(node.span, Limit::LoopStates) }))
    }

    fn spelt_state(&self, record: &Value) -> String {
        let fields: Vec<_> = record
            .fields()
            .iter()
            .map(|(key, value)| format!("{}: {}", self.field_names[*key as usize], value.spelt()))
            .collect();
        format!("`{{{}}}`", fields.join(", "))
    }
}

/// The count of rounds, with `still_going` for the loops that had not ended.
fn rounds(progress: Progress, still_going: Value) -> Dist<Value> {
    let rest = progress.going.iter().map(|(_, weight)| weight).sum();
    Dist::new((0..).map(Value::from).zip(progress.ended).chain([(still_going, rest)]).collect(), progress.total)
}
