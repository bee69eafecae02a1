//! Sorted readings of a pool, found by walking its faces rather than its rolls.
//!
//! After Albert Julius Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022).

use crate::limits::room_on_the_way;
use crate::{Dist, Limit, Meter, Weight, Weights};
use std::hash::Hash;

/// The least that is paid for taking one state past one count of a face.
const STEPS_PER_MOVE: u64 = 210;
/// States settle as a walk goes on, so only one in this many of the faces to come is expected to be as much work as this one.
const FACES_PER_HEAVY_ONE: u64 = 3;

/// Some of a pool's results, all from one source.
#[derive(Clone, Debug)]
pub struct Group {
    /// How many results it gives.
    pub count: u64,
    /// The weight of each face of the walk, in its order: zero for a face that this source lacks.
    pub weights: Vec<Weight>,
    /// Drawn from a deck with `weights` cards of each face, rather than rolled.
    pub drawn: bool,
}

/// What is remembered of a pool as its faces go by.
pub trait Reader {
    /// What is remembered. The fewer different states there are, the quicker the walk.
    type State: Clone + Ord + Hash;
    /// Why a walk may fail.
    type Error: From<Limit>;

    /// Takes in some results of one group that show one face.
    fn see(&mut self, state: &Self::State, seen: Seen) -> Result<Self::State, Self::Error>;

    /// Called when every group has had its turn at `face`.
    fn close_face(&mut self, _state: &mut Self::State, _face: usize, _left: &[u64]) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether the results still to come can no longer change the state.
    fn is_settled(&self, state: &Self::State, left: &[u64]) -> bool;

    /// The meter that pays for the walk.
    fn meter(&mut self) -> &mut Meter;
}

/// The results of one group that show one face.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    /// The face's place in the walk.
    pub face: usize,
    /// The group's place among the groups.
    pub group: usize,
    /// How many results show it.
    pub count: u64,
    /// Each group's results still to come, these included.
    pub left: &'a [u64],
}

/// The distribution of the reader's last state.
pub fn walk<R: Reader>(groups: &[Group], start: R::State, reader: &mut R) -> Result<Dist<R::State>, R::Error> {
    // The weight of each group's faces that have not gone by yet.
    let mut unseen: Vec<Weight> = groups.iter().map(|group| group.weights.iter().sum()).collect();
    let words = groups.iter().zip(&unseen).map(|(group, sides)| sides.bits() * group.count).sum::<u64>() / 64 + 1;
    room_on_the_way(groups.iter().map(|group| group.count).sum(), words)?;
    let counts: Vec<u64> = groups.iter().map(|group| group.count).collect();
    let total = any_ways(groups, &unseen, &counts);
    let mut states = vec![((counts, start), Weight::ONE)];
    let mut settled = Weights::default();
    let faces = groups.first().map_or(0, |group| group.weights.len());

    for face in 0..faces {
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| !group.weights[face].is_zero()) {
            unseen[index] = &unseen[index] - &group.weights[face];
            let most =
                if let (true, Weight::Small(cards)) = (group.drawn, &group.weights[face]) { *cards } else { u64::MAX };
            let moves: u64 = states.iter().map(|((left, _), _)| left[index].min(most) + 1).sum();
            reader.meter().foresee(
                moves.saturating_mul(STEPS_PER_MOVE + words * words / 4),
                (faces - face - 1) as u64 / FACES_PER_HEAVY_ONE,
            )?;
            let mut next = Weights::default();
            let (mut choices, mut chosen_from) = (Vec::new(), u64::MAX);
            states.sort_by_key(|((left, _), _)| left[index]);
            for ((left, state), weight) in &states {
                if chosen_from != left[index] {
                    (choices, chosen_from) = (group.choices(face, left[index], &unseen[index]), left[index]);
                    reader.meter().products(choices.len() as u64, words, words / 2)?;
                }
                reader.meter().products(choices.len() as u64, words / 2 + 1, words / 2)?;
                reader.meter().items(choices.len() * (3 + groups.len() / 8))?;
                for (count, ways) in &choices {
                    let seen = Seen { face, group: index, count: *count, left };
                    let state = if *count == 0 { state.clone() } else { reader.see(state, seen)? };
                    let mut left = left.clone();
                    left[index] -= count;
                    next.add((left, state), weight, ways);
                }
                room_on_the_way(next.len() as u64, words)?;
            }
            states = next.drain().collect();
        }
        let mut open = Weights::default();
        for ((left, mut state), weight) in states {
            reader.close_face(&mut state, face, &left)?;
            if reader.is_settled(&state, &left) {
                settled.add(state, &weight, &any_ways(groups, &unseen, &left));
            } else {
                open.add((left, state), &weight, &Weight::ONE);
            }
        }
        states = open.drain().collect();
    }
    for ((_, state), weight) in states {
        settled.add(state, &weight, &Weight::ONE);
    }
    Ok(settled.over(total))
}

impl Group {
    /// How many of `left` results can show `face`, and in how many ways, given the weight of later faces.
    fn choices(&self, face: usize, left: u64, later: &Weight) -> Vec<(u64, Weight)> {
        let weight = &self.weights[face];
        if self.drawn {
            let possible =
                (0..=left).filter(|count| Weight::from(*count) <= *weight && Weight::from(left - count) <= *later);
            possible.map(|count| (count, choose(weight, count))).collect()
        } else if later.is_zero() {
            vec![(left, weight.pow(left as u32))]
        } else {
            (0..).zip(Weight::binomials(left).iter().zip(weight.powers(left)).map(|(a, b)| a * &b)).collect()
        }
    }
}

/// The ways for `left` results to fall on faces of these weights.
fn any_ways(groups: &[Group], weights: &[Weight], left: &[u64]) -> Weight {
    groups.iter().zip(weights).zip(left).fold(Weight::ONE, |ways, ((group, weight), left)| {
        &ways * &if group.drawn { choose(weight, *left) } else { weight.pow(*left as u32) }
    })
}

fn choose(cards: &Weight, count: u64) -> Weight {
    (0..count).fold(Weight::ONE, |ways, k| &(&ways * &(cards - &k.into())) / &(k + 1).into())
}
