//! Readings that depend on the order of a pool's results: keeping, dropping and sets.

use super::Evaluator;
use super::handful::Handful;
use crate::exact::graph::{Fold, Node, Window};
use crate::exact::join::Join;
use crate::exact::stop::{Stop, Worked};
use crate::exact::value::{Rolled, Value};
use dice::pool::{self, Group, Seen};
use dice::{Dist, Limit, Meter, keep};
use lang::Quantity;
use std::ops::Range;

struct Plan<'a> {
    fold: &'a Fold,
    lambda: &'a Node,
    /// The places that it reads, in the order of the walk.
    places: Range<u64>,
    scores: Vec<Option<Value>>,
}

struct Walker<'a, 'g> {
    evaluator: &'a mut Evaluator<'g>,
    faces: &'a [Value],
    plans: Vec<Plan<'a>>,
    size: u64,
}

impl Evaluator<'_> {
    pub(super) fn walk(&mut self, handful: &Handful, readers: &[Node]) -> Worked<Rolled> {
        let (mut faces, mut groups) = Handful::laid_out(&[handful], &mut self.graph.meter)?;
        let size = handful.size();
        let mut plans = Vec::new();
        for reader in readers {
            let (fold, windows) = (reader.fold(), reader.windows());
            let mut places = 0..size;
            for (window, count) in windows.iter().zip(&reader.parts[1..]) {
                let count = self.value(count)?.natural(Quantity::Kept)?.min(places.end - places.start);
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
            for group in &mut groups {
                group.weights.reverse();
            }
            for plan in &mut plans {
                plan.places = size - plan.places.end..size - plan.places.start;
            }
        }
        let mut walker = Walker { evaluator: self, faces: &faces, plans, size };
        if let Some(total) = walker.kept_total(&groups) {
            return Ok(total?.relabel(Value::from).into());
        }
        let empty = |plan: &Plan| if let Fold::Tally(join) = plan.fold { join.empty() } else { 0.into() };
        let start = walker.plans.iter().map(|plan| (empty(plan), 0)).collect();
        let value = |state: &Vec<(Value, u64)>| match &state[..] {
            [(only, _)] => only.clone(),
            all => Value::tuple(all.iter().map(|(value, _)| value.clone())),
        };
        Ok(pool::walk(&groups, start, &mut walker)?.map(value).into())
    }
}

impl Walker<'_, '_> {
    /// The total of the first few of some like dice has a method of its own.
    fn kept_total(&mut self, groups: &[Group]) -> Option<Result<Dist<i64>, Limit>> {
        let ([plan], [group]) = (&self.plans[..], groups) else { return None };
        let is_a_total = matches!(plan.fold, Fold::Tally(Join::Add));
        if !is_a_total || group.drawn || plan.places.start > 0 || plan.places.is_empty() {
            return None;
        }
        let score = |face| {
            let score = self.evaluator.value_for(plan.lambda, face).ok()?.as_number()?;
            score.to_i64().filter(|score| score.unsigned_abs() < 1 << 30)
        };
        let scores = self.faces.iter().map(score).collect::<Option<Vec<_>>>()?;
        let faces: Vec<_> = scores.into_iter().zip(group.weights.iter().cloned()).collect();
        keep::first(&faces, group.count, plan.places.end, &mut self.evaluator.graph.meter)
    }
}

impl pool::Reader for Walker<'_, '_> {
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
                        unknown => unknown.insert(self.evaluator.value_for(plan.lambda, &self.faces[seen.face])?),
                    };
                    *value = join.pair(value, &join.times(score, count)?)?;
                    self.evaluator.graph.meter.spend(value.words() * 20)?;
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
        &mut self.evaluator.graph.meter
    }
}
