//! Two pools compared by how many of each face they have, in one walk: `cancel` and `die_by_die`.

use super::Evaluator;
use super::handful::Handful;
use crate::exact::graph::{Fold, Node, Window};
use crate::exact::join::Join;
use crate::exact::stop::{Stop, Worked};
use crate::exact::value::{Rolled, Value};
use dice::Meter;
use dice::pool::{self, Seen};
use lang::Quantity;
use std::ops::Range;

/// Higher scores leave too many gaps among their totals for [`dice::cancel`].
const LARGEST_SMALL_SCORE: u64 = 20;

#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct State {
    /// How many more of the present face the first pool has than the second.
    lead: i64,
    /// The results that have survived so far, as far as any reader counts them.
    survivors: u64,
    /// One for each reader. `die_by_die` has its verdict here, once there is one.
    values: Vec<Value>,
}

struct Walker<'a, 'g> {
    evaluator: &'a mut Evaluator<'g>,
    faces: Vec<Value>,
    /// The first this many groups are the first pool's.
    first_groups: usize,
    /// Each with the places among the survivors that it reads. `die_by_die` has none.
    readers: Vec<(&'a Node, Range<u64>)>,
}

fn is_from_the_top(window: &Window) -> bool {
    matches!(window, Window::Highest | Window::DropHighest)
}

fn windows(readers: &[Node]) -> impl Iterator<Item = &Window> {
    readers.iter().flat_map(|reader| reader.windows())
}

/// How many survive is known only at the end of the walk, so places can be counted from its start alone.
pub fn reads_from_one_end(readers: &[Node]) -> bool {
    windows(readers).all(is_from_the_top) || !windows(readers).any(is_from_the_top)
}

fn in_order(faces: &[Value]) -> Worked<()> {
    faces.windows(2).try_for_each(|pair| pair[0].order(&pair[1]).map(drop))
}

impl Evaluator<'_> {
    pub(super) fn cancel(&mut self, sides: [Handful; 2], readers: &[Node]) -> Worked<Rolled> {
        let (mut faces, mut groups) = Handful::laid_out(&sides.each_ref(), &mut self.graph.meter)?;
        if let ([reader], [ours, theirs], 1) = (readers, &groups[..], sides[0].sources())
            && reader.plain_join() == Some(&Join::Add)
            && !ours.drawn
            && !theirs.drawn
            && let Some(scores) = faces.iter().map(|face| self.small_score(reader, face)).collect::<Option<Vec<_>>>()
            && let Some(total) = dice::cancel::total([ours, theirs], &scores, &mut self.graph.meter)
        {
            return Ok(total?.relabel(Value::from).into());
        }
        if windows(readers).next().is_some() {
            let is_of_the_first =
                |face: &usize| groups[..sides[0].sources()].iter().any(|group| !group.weights[*face].is_zero());
            in_order(&(0..faces.len()).filter(is_of_the_first).map(|face| faces[face].clone()).collect::<Vec<_>>())?;
        }
        if !windows(readers).all(is_from_the_top) {
            faces.reverse();
            groups.iter_mut().for_each(|group| group.weights.reverse());
        }
        let mut plans = Vec::new();
        for reader in readers {
            let mut places = 0..u64::MAX;
            for (window, count) in reader.windows().iter().zip(&reader.parts[1..]) {
                let edge = places.start.saturating_add(self.value(count)?.natural(Quantity::Kept)?).min(places.end);
                places = if matches!(window, Window::Highest | Window::Lowest) {
                    places.start..edge
                } else {
                    edge..places.end
                };
            }
            plans.push((reader, places));
        }
        let empty = |reader: &Node| if let Fold::Tally(join) = reader.fold() { join.empty() } else { 0.into() };
        let start = State { values: readers.iter().map(empty).collect(), ..State::default() };
        let mut walker = Walker { evaluator: self, faces, first_groups: sides[0].sources(), readers: plans };
        let value = |state: &State| match &state.values[..] {
            [only] => only.clone(),
            values => Value::tuple(values.iter().cloned()),
        };
        Ok(pool::walk(&groups, start, &mut walker)?.map(value).into())
    }

    fn small_score(&mut self, reader: &Node, face: &Value) -> Option<u64> {
        let score = self.value_for(&reader.parts[0], face).ok()?.natural(Quantity::Dice).ok()?;
        (score <= LARGEST_SMALL_SCORE).then_some(score)
    }

    pub(super) fn die_by_die(&mut self, sides: [Handful; 2]) -> Worked<Rolled> {
        let (faces, groups) = Handful::laid_out(&sides.each_ref(), &mut self.graph.meter)?;
        in_order(&faces)?;
        let mut walker = Walker { evaluator: self, faces, first_groups: sides[0].sources(), readers: Vec::new() };
        let states = pool::walk(&groups, State::default(), &mut walker)?;
        Ok(states.map(|state| state.values.first().cloned().unwrap_or(0.into())).into())
    }
}

impl pool::Reader for Walker<'_, '_> {
    type State = State;
    type Error = Stop;

    fn see(&mut self, state: &State, seen: Seen) -> Worked<State> {
        let count = if seen.group < self.first_groups { seen.count as i64 } else { -(seen.count as i64) };
        let is_cancelling = !self.readers.is_empty();
        let lead = if is_cancelling { (state.lead + count).max(0) } else { state.lead + count };
        self.evaluator.graph.meter.spend(state.values.iter().map(Value::words).sum::<u64>() * 20)?;
        Ok(State { lead, ..state.clone() })
    }

    fn close_face(&mut self, state: &mut State, face: usize, _left: &[u64]) -> Worked<()> {
        let lead = std::mem::take(&mut state.lead);
        if self.readers.is_empty() {
            state.values.extend((lead != 0).then(|| lead.signum().into()));
            return Ok(());
        }
        let reached = state.survivors + lead as u64;
        for ((reader, places), value) in self.readers.iter().zip(&mut state.values) {
            let count = reached.min(places.end).saturating_sub(state.survivors.max(places.start));
            match reader.fold() {
                _ if count == 0 => {}
                Fold::Tally(join) => {
                    let score = self.evaluator.value_for(&reader.parts[0], &self.faces[face])?;
                    *value = join.pair(value, &join.times(&score, count)?)?;
                }
                Fold::LargestSet => *value = Value::from(count as i64).max(value.clone()),
            }
        }
        let last_edge =
            |(_, places): &(&Node, Range<u64>)| if places.end == u64::MAX { places.start } else { places.end };
        state.survivors = reached.min(self.readers.iter().map(last_edge).max().unwrap_or(0));
        Ok(())
    }

    fn is_settled(&self, state: &State, left: &[u64]) -> bool {
        if self.readers.is_empty() {
            return !state.values.is_empty();
        }
        left[..self.first_groups].iter().all(|left| *left == 0)
            || self.readers.iter().all(|(_, places)| state.survivors >= places.end)
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.evaluator.graph.meter
    }
}
