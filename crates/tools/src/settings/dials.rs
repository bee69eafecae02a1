//! The inputs that a search may change, and the steps that it takes over them.

use lang::{InputKind, Setting};
use views::prelude::*;

/// An input is tried at no more than so many values each way.
const MOST_EACH_WAY: usize = 200;
/// Long steps cross flat stretches, and soon bring a far goal near.
const STRIDES: [isize; 3] = [1, 3, 8];
const STARTS: [isize; 5] = [-9, -3, 0, 3, 9];

/// One input, and the values that it may take.
pub struct Dial {
    pub input: usize,
    pub values: Vec<Setting>,
    /// The place of its present value.
    pub now: usize,
    /// It has values beyond these.
    pub is_cut: bool,
}

impl Dial {
    /// `None` for an input that has no steps, such as a text.
    pub fn of(opened: &OpenStudy, input: usize) -> Option<Self> {
        let (kind, present) = (&opened.inputs.all[input].kind, &opened.settings[input]);
        let way = |side: usize| {
            let next = |value: &Setting| views::results::neighbours(kind, value)[side].take();
            std::iter::successors(next(present), next).take(MOST_EACH_WAY).collect::<Vec<_>>()
        };
        let (mut values, above) = (way(0), way(1));
        let is_cut = [&values, &above].iter().any(|way| way.len() == MOST_EACH_WAY)
            || matches!(kind, InputKind::Number(range) if range.ends.is_none());
        values.reverse();
        let now = values.len();
        values.extend([present.clone()].into_iter().chain(above));
        (values.len() > 1).then_some(Self { input, values, now, is_cut })
    }

    /// The places that a search starts from, so that it does not settle in the first dip.
    pub fn starts(&self) -> Vec<usize> {
        let mut places =
            Vec::from(STARTS.map(|apart| self.now.saturating_add_signed(apart).min(self.values.len() - 1)));
        places.dedup();
        places
    }
}

/// Every way to take one of each of these.
pub fn every_way<T: Clone>(each: &[Vec<T>]) -> Vec<Vec<T>> {
    each.iter().fold(vec![Vec::new()], |ways, values| {
        ways.iter()
            .flat_map(|way| values.iter().map(|value| [&way[..], std::slice::from_ref(value)].concat()))
            .collect()
    })
}

/// The steps from any setting, in the order in which they are tried: those of one input before those of several.
pub fn steps(dials: usize) -> Vec<Vec<isize>> {
    let mut directions = every_way(&vec![vec![0, 1, -1]; dials]).split_off(1);
    directions.sort_by_key(|way| way.iter().filter(|step| **step != 0).count());
    let at = |stride: isize| directions.iter().map(move |way| way.iter().map(|step| step * stride).collect::<Vec<_>>());
    // Only one input at a time takes a long step.
    let long = STRIDES[1..].iter().flat_map(|stride| at(*stride).take(2 * dials));
    at(STRIDES[0]).take(2 * dials).chain(long).chain(at(STRIDES[0]).skip(2 * dials)).collect()
}
