//! Two pools paired highest with highest, in one walk down their faces.

use super::Evaluator;
use super::handful::Handful;
use crate::exact::graph::Node;
use crate::exact::join::Join;
use crate::exact::stop::{Stop, Worked};
use crate::exact::value::{Rolled, Value};
use dice::pool::{self, Seen};
use dice::{Meter, Number};
use rustc_hash::FxHashMap;

/// Finding the faces that score alike takes a look at every pair of faces, for each face.
const MOST_FACES_TO_MERGE: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct State {
    tally: Value,
    /// The faces of the side that is ahead which wait for partners, highest first.
    waiting: Vec<Waiting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Waiting {
    face: u32,
    count: u32,
}

struct Pairer<'a, 'g> {
    evaluator: &'a mut Evaluator<'g>,
    faces: Vec<Number>,
    join: &'a Join,
    lambda: &'a Node,
    /// The first this many groups are the left side's.
    left_groups: usize,
    sizes: [u64; 2],
    /// By the left face and the right.
    scores: FxHashMap<[usize; 2], Value>,
    /// By side, face and the last face that has gone by.
    stand_ins: FxHashMap<[usize; 3], usize>,
}

impl Evaluator<'_> {
    pub(super) fn pair_off(&mut self, sides: [Handful; 2], join: &Join, lambda: &Node) -> Worked<Rolled> {
        let (faces, groups) = Handful::laid_out(&sides.each_ref(), &mut self.graph.meter)?;
        let mut pairer = Pairer {
            evaluator: self,
            faces: faces.iter().map(Value::number).collect::<Worked<_>>()?,
            join,
            lambda,
            left_groups: sides[0].sources(),
            sizes: sides.each_ref().map(Handful::size),
            scores: FxHashMap::default(),
            stand_ins: FxHashMap::default(),
        };
        let states = pool::walk(&groups, State { tally: join.empty(), waiting: Vec::new() }, &mut pairer)?;
        Ok(states.map(|state| state.tally.clone()).into())
    }
}

impl Pairer<'_, '_> {
    /// How many of each side's results have gone by, of those that will be paired.
    fn placed(&self, left: &[u64]) -> [u64; 2] {
        let (first, second) = left.split_at(self.left_groups);
        [(0, first), (1, second)].map(|(side, left)| (self.sizes[side] - left.iter().sum::<u64>()).min(self.pairs()))
    }

    fn pairs(&self) -> u64 {
        self.sizes[0].min(self.sizes[1])
    }

    /// What a face of this side scores against a face of the other.
    fn score(&mut self, side: usize, face: usize, other: usize) -> Worked<Value> {
        let pair @ [left, right] = if side == 0 { [face, other] } else { [other, face] };
        if let Some(known) = self.scores.get(&pair) {
            return Ok(known.clone());
        }
        let score = self.evaluator.value_for(self.lambda, &Value::Number(&self.faces[left] - &self.faces[right]))?;
        self.scores.insert(pair, score.clone());
        Ok(score)
    }

    /// The highest face that scores as this one does against every face below `last`.
    fn stand_in(&mut self, side: usize, face: usize, last: usize) -> usize {
        if let Some(known) = self.stand_ins.get(&[side, face, last]) {
            return *known;
        }
        let later = last + 1..self.faces.len();
        let mut agree = |twin, other| matches!((self.score(side, twin, other), self.score(side, face, other)), (Ok(a), Ok(b)) if a == b);
        let twin = (0..face).find(|twin| later.clone().all(|other| agree(*twin, other))).unwrap_or(face);
        self.stand_ins.insert([side, face, last], twin);
        twin
    }
}

impl pool::Reader for Pairer<'_, '_> {
    type State = State;
    type Error = Stop;

    fn see(&mut self, state: &State, seen: Seen) -> Worked<State> {
        let side = usize::from(seen.group >= self.left_groups);
        let placed = self.placed(seen.left);
        let mut count = seen.count.min(self.pairs() - placed[side]) as u32;
        let mut state = state.clone();
        self.evaluator.graph.meter.spend((state.tally.words() + state.waiting.len() as u64) * 40)?;
        while placed[side] < placed[1 - side] && count > 0 && !state.waiting.is_empty() {
            let Waiting { face: partner, count: many } = state.waiting[0];
            let paired = count.min(many);
            let score = self.score(side, seen.face, partner as usize)?;
            state.tally = self.join.pair(&state.tally, &self.join.times(&score, paired.into())?)?;
            count -= paired;
            state.waiting[0].count -= paired;
            state.waiting.retain(|waiting| waiting.count > 0);
        }
        if count > 0 {
            state.waiting.push(Waiting { face: seen.face as u32, count });
        }
        Ok(state)
    }

    fn close_face(&mut self, state: &mut State, face: usize, left: &[u64]) -> Worked<()> {
        if self.faces.len() <= MOST_FACES_TO_MERGE {
            let placed = self.placed(left);
            let ahead = usize::from(placed[1] > placed[0]);
            for waiting in &mut state.waiting {
                waiting.face = self.stand_in(ahead, waiting.face as usize, face) as u32;
            }
        }
        state.waiting.dedup_by(|later, kept| {
            let same = later.face == kept.face;
            kept.count += if same { later.count } else { 0 };
            same
        });
        Ok(())
    }

    fn is_settled(&self, _state: &State, left: &[u64]) -> bool {
        self.placed(left) == [self.pairs(); 2]
    }

    fn meter(&mut self) -> &mut Meter {
        &mut self.evaluator.graph.meter
    }
}
