//! A loop's states, laid on the grid of a [`Duel`]. The rule is asked only about the rows and columns that are reached.

use super::Evaluator;
use super::memo::MemoKey;
use super::sides::{Side, Totals, sides};
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::Value;
use dice::Dist;
use dice::limits::DUEL_STATES;
use dice::quick::{Duel, Fire, Reach, Round, Spread, share};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Exact fractions grow with every state in which a round may change nothing, and otherwise only with every round.
const FEW_STATES: usize = 64;
const FEW_STATES_THAT_MOVE_ON: usize = 900;

/// A loop's state, as the values of its fields.
pub type Fields = Vec<Value>;

/// The values that a side goes through, a hit at a time.
struct Track {
    side: Side,
    values: Vec<Value>,
    /// More hits leave it at its last value.
    has_a_floor: bool,
    /// For each value, the most hits that are known to move it as they should.
    checked: Vec<i64>,
}

/// All that depends on the clock.
#[derive(Default)]
struct Phase {
    fire: Fire,
    /// For each side, a number for each value that is the same where `until` cannot tell two apart.
    kinds: [Vec<usize>; 2],
    ends: Vec<Vec<Option<Value>>>,
}

pub struct Fight<'n> {
    until: &'n Node,
    next: &'n Node,
    tracks: [Track; 2],
    /// The first state, but with the clock as it now stands.
    pub fields: Fields,
    /// In a game, whether it ends in each state: for this phase, and for each that is to come.
    pub plan: Vec<Vec<bool>>,
    phase: Phase,
    totals: Totals,
    volleys: FxHashMap<MemoKey, Option<Rc<Spread>>>,
    pub duel: Duel,
    /// The states in which it has ended in this phase.
    ended: BTreeMap<[usize; 2], f64>,
    /// Those in which it could end in the last round.
    latest_ends: Vec<[usize; 2]>,
    last_states: Vec<(Fields, f64)>,
    reach: Reach,
}

impl<'n> Fight<'n> {
    pub fn new(evaluator: &mut Evaluator, [until, next]: [&'n Node; 2], start: &Dist<Value>) -> Worked<Option<Self>> {
        let Some(sides) = sides(until, next).filter(|_| !start.is_empty()) else { return Ok(None) };
        let starts: Vec<Fields> =
            start.outcomes().map(|record| record.fields().iter().map(|(_, value)| value.clone()).collect()).collect();
        let tracks = sides.map(|side| Track { side, values: Vec::new(), has_a_floor: false, checked: Vec::new() });
        let mut fight = Self {
            until,
            next,
            tracks,
            fields: starts[0].clone(),
            plan: Vec::new(),
            phase: Phase::default(),
            totals: Totals::default(),
            volleys: FxHashMap::default(),
            duel: Duel::new(0, 0),
            ended: BTreeMap::new(),
            latest_ends: Vec::new(),
            last_states: Vec::new(),
            reach: Reach::Changed,
        };
        let mut may_stand_still = true;
        for side in 0..2 {
            let Some(hits) = fight.hits(evaluator, side, &starts[0])? else { return Ok(None) };
            may_stand_still &= hits.possible.contains(&0);
            fight.lay_track(evaluator, side, &starts, *hits.possible.end())?;
        }
        let [rows, columns] = fight.size();
        let fewest = if may_stand_still { FEW_STATES } else { FEW_STATES_THAT_MOVE_ON };
        if !(fewest + 1..=DUEL_STATES).contains(&rows.saturating_mul(columns)) {
            return Ok(None);
        }
        fight.duel = Duel::new(rows, columns);
        for (fields, (_, ways)) in starts.iter().zip(start.entries()) {
            let place = |track: &Track| track.values.iter().position(|value| *value == fields[track.side.field]);
            let [Some(row), Some(column)] = fight.tracks.each_ref().map(place) else { return Ok(None) };
            if fight.fields_at([row, column]) != *fields {
                return Ok(None);
            }
            fight.duel.put([row, column], share(ways, start.total()));
        }
        fight.open_phase(evaluator)?;
        Ok(Some(fight))
    }

    /// The rows and the columns of its grid.
    pub fn size(&self) -> [usize; 2] {
        self.tracks.each_ref().map(|track| track.values.len())
    }

    pub fn fire(&self) -> &Fire {
        &self.phase.fire
    }

    /// More rounds than it can take for what is possible to settle.
    pub fn patience(&self) -> usize {
        self.tracks.iter().map(|track| track.values.len()).sum::<usize>() + FEW_STATES
    }

    /// Each state in which it has ended, with its chance. One may come more than once.
    pub fn last_states(mut self) -> Vec<(Fields, f64)> {
        self.close_phase();
        self.last_states
    }

    /// How many moves there are from the states that it may now be in.
    pub fn count_moves(&mut self, evaluator: &mut Evaluator) -> Worked<Option<u64>> {
        let is_aimed = self.aim(evaluator)?;
        let lengths = |state| self.duel.moves(state, &self.phase.fire).map(|[first, last]| (last + 1 - first) as u64);
        Ok(is_aimed.then(|| self.duel.states().map(lengths).map(|[rows, columns]| rows * columns).sum()))
    }

    /// The hits that a side takes in a state.
    fn hits(&mut self, evaluator: &mut Evaluator, side: usize, fields: &Fields) -> Worked<Option<Rc<Spread>>> {
        let roll = &self.tracks[side].side.hits;
        evaluator.with(self.next, fields, |evaluator, _| {
            let key = evaluator.memo_key(roll);
            if !self.volleys.contains_key(&key) {
                let hits = evaluator.spread(roll, &mut self.totals)?.filter(|hits| *hits.possible.start() >= 0);
                self.volleys.insert(key.clone(), hits.map(Rc::new));
            }
            Ok(self.volleys[&key].clone())
        })
    }

    /// Goes from the freshest start to the floor or, if there is none, to `most_hits` past the end of the fight.
    fn lay_track(&mut self, evaluator: &mut Evaluator, side: usize, starts: &[Fields], most_hits: i64) -> Worked<()> {
        let track = &mut self.tracks[side];
        let field = track.side.field;
        let mut fields = starts[0].clone();
        let hit = |evaluator: &mut Evaluator, fields: &Fields| {
            evaluator.with(self.next, fields, |evaluator, _| evaluator.after_hits(&track.side, &1.into()))
        };
        let values = || starts.iter().map(|start| &start[field]);
        fields[field] = values().max().cloned().unwrap_or(Value::Nothing);
        if hit(evaluator, &fields)? >= fields[field] {
            fields[field] = values().min().cloned().unwrap_or(Value::Nothing);
        }
        let mut past_the_end = 0;
        let mut values = vec![fields[field].clone()];
        while past_the_end <= 2 * most_hits + FEW_STATES as i64 && values.len() < DUEL_STATES / FEW_STATES {
            let next = hit(evaluator, &fields)?;
            if next == fields[field] {
                track.has_a_floor = true;
                break;
            }
            fields[field] = next.clone();
            values.push(next);
            past_the_end += i64::from(evaluator.with(self.until, &fields, Evaluator::value)? == Value::Bool(true));
        }
        (track.checked, track.values) = (vec![-1; values.len()], values);
        Ok(())
    }

    pub fn fields_at(&self, state: [usize; 2]) -> Fields {
        let mut fields = self.fields.clone();
        for (track, place) in self.tracks.iter().zip(state) {
            fields[track.side.field] = track.values[place].clone();
        }
        fields
    }

    fn open_phase(&mut self, evaluator: &mut Evaluator) -> Worked<()> {
        let mut counts = [0; 2];
        for (side, track) in self.tracks.iter().enumerate() {
            let mut known: FxHashMap<Vec<Option<Value>>, usize> = FxHashMap::default();
            let mut kinds = Vec::new();
            for place in 0..track.values.len() {
                let fields = self.fields_at(if side == 0 { [place, 0] } else { [0, place] });
                let tests = evaluator.with(self.until, &fields, |evaluator, _| {
                    Ok(track.side.tests.iter().map(|test| evaluator.value(test).ok()).collect())
                })?;
                let count = known.len();
                kinds.push(*known.entry(tests).or_insert(count));
            }
            (self.phase.kinds[side], counts[side]) = (kinds, known.len());
        }
        self.phase.ends = vec![vec![None; counts[1]]; counts[0]];
        self.phase.fire =
            Fire { across: vec![None; self.tracks[0].values.len()], down: vec![None; self.tracks[1].values.len()] };
        Ok(())
    }

    fn close_phase(&mut self) {
        for (state, chance) in std::mem::take(&mut self.ended) {
            self.last_states.push((self.fields_at(state), chance));
        }
    }

    /// Works out the hits of every row and column that is occupied, and says whether they move as the grid has it.
    pub fn aim(&mut self, evaluator: &mut Evaluator) -> Worked<bool> {
        let occupied = self.duel.occupied();
        for (firing, hit) in [(0, 1), (1, 0)] {
            let mut most = 0;
            for place in (0..occupied[firing].len()).filter(|place| occupied[firing][*place]) {
                if self.fire_of(firing)[place].is_none() {
                    let fields = self.fields_at(if firing == 0 { [place, 0] } else { [0, place] });
                    self.fire_of(firing)[place] = self.hits(evaluator, hit, &fields)?;
                }
                let Some(hits) = &self.fire_of(firing)[place] else { return Ok(false) };
                most = most.max(*hits.possible.end());
            }
            for place in (0..occupied[hit].len()).filter(|place| occupied[hit][*place]) {
                if !self.moves_along(evaluator, hit, place, most)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn fire_of(&mut self, side: usize) -> &mut [Option<Rc<Spread>>] {
        if side == 0 { &mut self.phase.fire.across } else { &mut self.phase.fire.down }
    }

    /// Whether any number of hits up to `most` takes a side so many places along its track.
    fn moves_along(&mut self, evaluator: &mut Evaluator, side: usize, place: usize, most: i64) -> Worked<bool> {
        let fields = self.fields_at(if side == 0 { [place, 0] } else { [0, place] });
        let track = &mut self.tracks[side];
        let checked = track.checked[place];
        track.checked[place] = checked.max(most);
        evaluator.with(self.next, &fields, |evaluator, _| {
            for hits in checked + 1..=most {
                let expected =
                    track.values.get(place + hits as usize).or(track.values.last().filter(|_| track.has_a_floor));
                if Some(&evaluator.after_hits(&track.side, &hits.into())?) != expected {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// The fields, with the clock as it is a round later.
    pub fn wound_on(&self, evaluator: &mut Evaluator) -> Worked<Fields> {
        let parts = self.next.body().parts.iter().zip(&self.fields);
        evaluator.with(self.next, &self.fields, |evaluator, _| {
            parts.map(|(part, old)| if part.rolls { Ok(old.clone()) } else { evaluator.value(part) }).collect()
        })
    }

    pub fn move_clock(&mut self, evaluator: &mut Evaluator, fields: Fields) -> Worked<()> {
        self.close_phase();
        self.fields = fields;
        self.open_phase(evaluator)
    }

    /// Winds the clock on, and says whether it has changed.
    fn tick(&mut self, evaluator: &mut Evaluator) -> Worked<bool> {
        let fields = self.wound_on(evaluator)?;
        if fields == self.fields {
            return Ok(false);
        }
        if !self.plan.is_empty() {
            self.plan.remove(0);
        }
        self.move_clock(evaluator, fields).map(|()| true)
    }

    pub fn until_at(&mut self, evaluator: &mut Evaluator, state: [usize; 2]) -> Worked<Value> {
        let [row, column] = [0, 1].map(|side| self.phase.kinds[side][state[side]]);
        if let Some(known) = &self.phase.ends[row][column] {
            return Ok(known.clone());
        }
        let ends = evaluator.with(self.until, &self.fields_at(state), Evaluator::value)?;
        Ok(self.phase.ends[row][column].insert(ends).clone())
    }

    fn is_end(&mut self, evaluator: &mut Evaluator, state: [usize; 2]) -> Worked<bool> {
        match self.plan.first() {
            Some(ends) => Ok(ends[state[0] * self.size()[1] + state[1]]),
            None => Ok(self.until_at(evaluator, state)? == Value::Bool(true)),
        }
    }

    /// Fights a round if `is_later`, and takes the states in which the fight has ended off the grid.
    pub fn round(&mut self, evaluator: &mut Evaluator, is_later: bool) -> Worked<Option<Round>> {
        let is_as_before = self.reach == Reach::AsBefore;
        let mut slack = 4.0 * f64::EPSILON;
        let mut before = None;
        if is_later {
            if !is_as_before && !self.aim(evaluator)? {
                return Ok(None);
            }
            let (after, added) = self.duel.after(&self.phase.fire, is_as_before, &mut evaluator.graph.meter)?;
            slack += added;
            let last = std::mem::replace(&mut self.duel, after);
            before = (!self.tick(evaluator)?).then_some(last);
        }
        let mut ends = Vec::new();
        if is_as_before {
            ends.extend(self.latest_ends.iter().copied());
        } else {
            for state in self.duel.states().collect::<Vec<_>>() {
                if self.is_end(evaluator, state)? {
                    ends.push(state);
                }
            }
        }
        let mut ended = None;
        for state in &ends {
            let chance = self.duel.take(*state);
            *self.ended.entry(*state).or_default() += chance;
            *ended.get_or_insert(0.0) += chance;
        }
        evaluator.graph.meter.items(ends.len())?;
        slack += ended.unwrap_or(0.0) * ends.len() as f64 * f64::EPSILON;
        self.latest_ends = ends;
        if !is_as_before {
            self.reach = match before {
                _ if self.duel.states().next().is_none() => Reach::Nowhere,
                Some(before) if before.has_the_states_of(&self.duel) => Reach::AsBefore,
                _ => Reach::Changed,
            };
            let is_stuck = |state: [usize; 2]| self.duel.moves(state, &self.phase.fire).map(|[_, last]| last) == state;
            if self.reach == Reach::AsBefore && self.duel.states().any(is_stuck) {
                return Ok(None);
            }
        }
        Ok(Some(Round { ended, going: self.duel.going(), reach: self.reach, slack }))
    }
}
