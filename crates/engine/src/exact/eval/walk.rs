//! Readings that depend on the order of a pool's results: keeping, dropping and sets.

use super::Rolled;
use crate::exact::Machine;
use crate::exact::graph::{Fold, Node, Window};
use crate::exact::join::Join;
use crate::exact::value::{Stop, Value, Worked};
use dice::limits::DICE;
use dice::pool::{self, Group, Seen};
use dice::{Dist, Limit, Meter, Weight, keep};
use std::ops::Range;

/// A pool that is ready to be walked: some results from each of a few sources.
pub struct Handful(Vec<Source>);

struct Source {
    faces: Vec<(Value, Weight)>,
    count: u64,
    drawn: bool,
}

impl Handful {
    /// Results that are already known are a deck that is drawn whole.
    pub fn of(hand: &Value) -> Worked<Self> {
        let (mut sources, mut known) = (Vec::new(), Vec::new());
        for (item, count) in hand.items()?.iter() {
            match item {
                Value::Unrolled(die) => {
                    sources.push(Source { faces: die.get().entries().to_vec(), count: *count, drawn: false })
                }
                _ => known.push((item.clone(), *count)),
            }
        }
        sources.extend(Self::drawn(&known, known.iter().map(|(_, count)| count).sum()).0);
        Ok(Self(sources))
    }

    pub fn drawn(deck: &[(Value, u64)], count: u64) -> Self {
        let faces = deck.iter().map(|(card, many)| (card.clone(), Weight::from(*many))).collect();
        Self(if count == 0 { Vec::new() } else { vec![Source { faces, count, drawn: true }] })
    }

    pub fn size(&self) -> u64 {
        self.0.iter().map(|source| source.count).sum()
    }

    pub fn sources(&self) -> usize {
        self.0.len()
    }

    /// The faces of all these handfuls from highest to lowest, and each source as a group over them.
    pub fn laid_out(handfuls: &[&Self], meter: &mut Meter) -> Worked<(Vec<Value>, Vec<Group>)> {
        if handfuls.iter().any(|handful| handful.size() > DICE) {
            return Err(Limit::Dice.into());
        }
        let sources = || handfuls.iter().flat_map(|handful| &handful.0);
        let written = || sources().flat_map(|source| &source.faces).map(|(face, _)| face);
        let has_numbers = written().any(|face| matches!(face, Value::Number(_)));
        let plain = |face: &Value| face.as_number().filter(|_| has_numbers).map_or_else(|| face.clone(), Value::Number);
        let mut faces: Vec<Value> = written().map(plain).collect();
        faces.sort_by(|a, b| b.cmp(a));
        faces.dedup();
        meter.items(faces.len().saturating_mul(sources().count()).saturating_mul(8))?;
        dice::limits::room_for(faces.len() as u64 * sources().count() as u64 / 4, 1)?;
        let groups = sources().map(|source| {
            let mut weights = vec![Weight::ZERO; faces.len()];
            for (face, weight) in &source.faces {
                let face = plain(face);
                weights[faces.partition_point(|other| *other > face)] += weight;
            }
            Group { count: source.count, weights, drawn: source.drawn }
        });
        let groups = groups.collect();
        Ok((faces, groups))
    }
}

struct Plan<'a> {
    fold: &'a Fold,
    lambda: &'a Node,
    /// The places that it reads, in the order of the walk.
    places: Range<u64>,
    scores: Vec<Option<Value>>,
}

struct Walker<'a> {
    machine: &'a mut Machine,
    faces: &'a [Value],
    plans: Vec<Plan<'a>>,
    size: u64,
}

impl Machine {
    pub(super) fn walk(&mut self, handful: &Handful, readers: &[Node]) -> Worked<Rolled> {
        let (mut faces, mut groups) = Handful::laid_out(&[handful], &mut self.meter)?;
        let size = handful.size();
        let mut plans = Vec::new();
        for reader in readers {
            let (fold, windows) = reader.fold();
            let mut places = 0..size;
            for (window, count) in windows.iter().zip(&reader.parts[1..]) {
                let count =
                    self.value(count)?.natural("The number of dice to keep or drop")?.min(places.end - places.start);
                match window {
                    Window::Highest => places.end = places.start + count,
                    Window::Lowest => places.start = places.end - count,
                    Window::DropHighest => places.start += count,
                    Window::DropLowest => places.end -= count,
                }
            }
            if places != (0..size) && !places.is_empty() {
                faces.windows(2).try_for_each(|pair| pair[0].order(&pair[1]).map(drop))?;
            }
            plans.push(Plan { fold, lambda: &reader.parts[0], places, scores: vec![None; faces.len()] });
        }
        // Starting from the end that is read lets the walk stop early.
        if plans.iter().map(|plan| size - plan.places.start).max() < plans.iter().map(|plan| plan.places.end).max() {
            faces.reverse();
            groups.iter_mut().for_each(|group| group.weights.reverse());
            plans.iter_mut().for_each(|plan| plan.places = size - plan.places.end..size - plan.places.start);
        }
        let mut walker = Walker { machine: self, faces: &faces, plans, size };
        if let Some(total) = walker.kept_total(&groups) {
            return Ok(total?.relabel(Value::from).into());
        }
        let start = walker
            .plans
            .iter()
            .map(|plan| (if let Fold::Tally(join) = plan.fold { join.empty() } else { 0.into() }, 0))
            .collect();
        let states = pool::walk(&groups, start, &mut walker)?;
        Ok(states
            .map(|state| {
                if let [(only, _)] = &state[..] {
                    only.clone()
                } else {
                    Value::tuple(state.iter().map(|(value, _)| value.clone()))
                }
            })
            .into())
    }
}

impl Walker<'_> {
    /// The total of the first few of some like dice has a method of its own.
    fn kept_total(&mut self, groups: &[Group]) -> Option<Result<Dist<i64>, Limit>> {
        let ([plan], [group]) = (&self.plans[..], groups) else { return None };
        if !matches!(plan.fold, Fold::Tally(Join::Add))
            || group.drawn
            || plan.places.start > 0
            || plan.places.is_empty()
        {
            return None;
        }
        let score = |face| {
            self.machine
                .value_for(plan.lambda, face)
                .ok()?
                .as_number()?
                .to_i64()
                .filter(|score| score.unsigned_abs() < 1 << 30)
        };
        let scores = self.faces.iter().map(score).collect::<Option<Vec<_>>>()?;
        let faces: Vec<_> = scores.into_iter().zip(group.weights.iter().cloned()).collect();
        keep::first(&faces, group.count, plan.places.end, &mut self.machine.meter)
    }
}

impl pool::Reader for Walker<'_> {
    /// For each plan, its value so far and how many of the present face it has seen.
    type State = Vec<(Value, u64)>;
    type Error = Stop;

    fn see(&mut self, state: &Self::State, seen: Seen) -> Worked<Self::State> {
        let place = self.size - seen.left.iter().sum::<u64>();
        let mut state = state.clone();
        for (plan, (value, alike)) in self.plans.iter_mut().zip(&mut state) {
            let count = (place + seen.count).min(plan.places.end).saturating_sub(place.max(plan.places.start));
            match plan.fold {
                Fold::Tally(join) if count > 0 => {
                    let score = match &mut plan.scores[seen.face] {
                        Some(known) => known,
                        unknown => unknown.insert(self.machine.value_for(plan.lambda, &self.faces[seen.face])?),
                    };
                    *value = join.pair(value, &join.times(score, count)?)?;
                    self.machine.meter.spend(value.words() * 20)?;
                }
                Fold::Tally(_) => {}
                Fold::LargestSet if seen.left.len() == 1 => *value = Value::from(count as i64).max(value.clone()),
                Fold::LargestSet => *alike += count,
            }
        }
        Ok(state)
    }

    fn close_face(&mut self, state: &mut Self::State, _face: usize, _left: &[u64]) -> Worked<()> {
        for (value, alike) in state.iter_mut().filter(|(_, alike)| *alike > 0) {
            *value = Value::from(std::mem::take(alike) as i64).max(value.clone());
        }
        Ok(())
    }

    fn is_settled(&self, state: &Self::State, left: &[u64]) -> bool {
        let place = self.size - left.iter().sum::<u64>();
        self.plans.iter().zip(state).all(|(plan, (value, _))| {
            let unread = plan.places.end.saturating_sub(place);
            unread == 0 || (*plan.fold == Fold::LargestSet && *value >= Value::from(unread as i64))
        })
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.machine.meter
    }
}
