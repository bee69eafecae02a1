//! A roll, and where each of its faces takes some columns of a state: so many hits, and what is left after them.

use super::likely::Likely;
use super::lookup::Lookup;
use super::rows::{Id, NONE, Numbering, slot};
use super::rule::{Halt, Outcomes, Rule};
use crate::limits::LOOP_STATES;
use crate::quick::ROUNDING;

/// A face with a smaller chance is possible, and has no weight.
const FAINT: f64 = 1e-22;
/// Marks a landing that has several outcomes. The other bits are its place among those.
const SPLIT: u32 = 1 << 31;

/// The first and the last of some numbers in a row.
pub type Stretch = [u32; 2];

/// Faces and outcomes are numbered as they are met, which in a fight is from the fewest hits to the most.
#[derive(Debug)]
pub struct Move {
    roll: Lookup,
    /// It is given the face too, after its columns.
    landing: Lookup,
    rolls: Vec<Roll>,
    landings: Vec<Landing>,
    faces: Vec<Id>,
    face_numbers: Vec<u32>,
    pub(super) outcomes: Numbering,
    splits: Vec<Split>,
    heard: Outcomes,
}

#[derive(Debug)]
struct Roll {
    possible: Vec<Stretch>,
    likely: Likely,
    slack: f64,
}

#[derive(Debug, Default)]
struct Landing {
    /// By face.
    outcomes: Vec<u32>,
    /// So many faces, from the first on, each have the outcome of the one before or the next after that.
    steady: u32,
    /// So many of those each have the next outcome, as hits do until nobody is left to take them.
    straight: u32,
}

#[derive(Debug)]
struct Split {
    outcomes: Vec<(u32, f64)>,
    /// The lowest and the highest of those.
    ends: Stretch,
    slack: f64,
}

/// The chances of a move's outcomes from one state.
#[derive(Debug, Default)]
pub struct Fan {
    pub first: usize,
    pub chances: Vec<f64>,
    pub slack: f64,
}

fn stretches(numbers: &mut [u32], found: &mut Vec<Stretch>) {
    if !numbers.is_sorted() {
        numbers.sort_unstable();
    }
    for &number in &*numbers {
        match found.last_mut() {
            Some([_, last]) if number <= *last + 1 => *last = number,
            _ => found.push([number; 2]),
        }
    }
}

impl Move {
    /// Each outcome has `width` columns.
    pub fn new(roll: Lookup, landing: Lookup, width: usize) -> Self {
        Self {
            roll,
            landing,
            rolls: Vec::new(),
            landings: Vec::new(),
            faces: Vec::new(),
            face_numbers: Vec::new(),
            outcomes: Numbering::new(width),
            splits: Vec::new(),
            heard: Outcomes::default(),
        }
    }

    /// Puts in `found` every outcome that is possible from a row.
    pub(super) fn reach(&mut self, row: &[Id], rule: &mut dyn Rule, found: &mut Vec<Stretch>) -> Result<(), Halt> {
        let [roll, landing] = [self.roll.case(row, rule)?, self.landing.case(row, rule)?];
        // Each case is worked out by itself, as each state of a chain is.
        if roll.max(landing) > LOOP_STATES {
            return Err(Halt::GaveUp);
        }
        if roll == self.rolls.len() {
            self.add_roll(row, rule)?;
        }
        if landing == self.landings.len() {
            self.landings.push(Landing::default());
        }
        found.clear();
        let Landing { outcomes, steady, .. } = &self.landings[landing];
        match self.rolls[roll].possible[..] {
            [[first, last]] if last < *steady => found.push([outcomes[first as usize], outcomes[last as usize]]),
            _ => stretches(&mut self.land_each(roll, landing, row, rule)?, found),
        }
        Ok(())
    }

    fn hear(&mut self, part: usize, values: &[Id], rule: &mut dyn Rule) -> Result<(), Halt> {
        self.heard.ids.clear();
        self.heard.chances.clear();
        self.heard.slack = 0.0;
        rule.roll(part, values, &mut self.heard)
    }

    fn add_roll(&mut self, row: &[Id], rule: &mut dyn Rule) -> Result<(), Halt> {
        self.hear(self.roll.part, &self.roll.read(row), rule)?;
        let (mut numbers, mut likely, mut chances) = (Vec::new(), Vec::new(), Vec::new());
        let mut slack = self.heard.slack;
        for (&face, &chance) in self.heard.ids.iter().zip(&self.heard.chances) {
            let number = slot(&mut self.face_numbers, face);
            if *number == NONE {
                *number = self.faces.len() as u32;
                self.faces.push(face);
            }
            numbers.push(*number);
            if chance > FAINT {
                likely.push(*number);
                chances.push(chance);
            } else {
                slack += chance;
            }
        }
        let mut possible = Vec::new();
        stretches(&mut numbers, &mut possible);
        self.rolls.push(Roll { possible, likely: Likely::new(likely, chances), slack });
        Ok(())
    }

    /// The outcomes of every face of a roll.
    fn land_each(&mut self, roll: usize, landing: usize, row: &[Id], rule: &mut dyn Rule) -> Result<Vec<u32>, Halt> {
        let mut reached = Vec::with_capacity(2 * self.faces.len());
        let mut values = self.landing.read(row);
        if let Some([_, last]) = self.rolls[roll].possible.last() {
            slot(&mut self.landings[landing].outcomes, *last);
        }
        for [first, last] in self.rolls[roll].possible.clone() {
            for face in first..last + 1 {
                let mut outcome = *slot(&mut self.landings[landing].outcomes, face);
                if outcome == NONE {
                    values.push(self.faces[face as usize]);
                    outcome = self.land(&values, rule)?;
                    values.pop();
                    self.landings[landing].outcomes[face as usize] = outcome;
                }
                match outcome.checked_sub(SPLIT) {
                    None => reached.push(outcome),
                    Some(split) => reached.extend(self.splits[split as usize].outcomes.iter().map(|(own, _)| *own)),
                }
            }
        }
        rule.meter().floats(200 + 20 * reached.len() as u64)?;
        let Landing { outcomes, steady, straight } = &mut self.landings[landing];
        while let Some(&outcome) = outcomes.get(*steady as usize)
            && outcome < SPLIT
            && (*steady == 0 || outcome.wrapping_sub(outcomes[*steady as usize - 1]) <= 1)
        {
            *straight += u32::from(outcome == outcomes[0] + *steady);
            *steady += 1;
        }
        Ok(reached)
    }

    fn land(&mut self, values: &[Id], rule: &mut dyn Rule) -> Result<u32, Halt> {
        self.hear(self.landing.part, values, rule)?;
        let Outcomes { ids, chances, slack } = &self.heard;
        if chances.len() == 1 {
            return Ok(self.outcomes.number(ids) as u32);
        }
        let numbers = ids.chunks(self.outcomes.rows.width()).map(|outcome| self.outcomes.number(outcome) as u32);
        let outcomes: Vec<_> = numbers.zip(chances.iter().copied()).collect();
        let ends = outcomes.iter().fold([NONE, 0], |[first, last], (own, _)| [first.min(*own), last.max(*own)]);
        self.splits.push(Split { outcomes, ends, slack: *slack });
        Ok(SPLIT + self.splits.len() as u32 - 1)
    }

    /// The chances from a row that [`Self::reach`] has seen, but for the roll's two tails where those are under `least`.
    pub(super) fn fan(&mut self, row: &[Id], least: f64, rule: &mut dyn Rule, fan: &mut Fan) -> Result<(), Halt> {
        let Roll { likely, slack, .. } = &self.rolls[self.roll.case(row, rule)?];
        let Landing { outcomes, steady, straight } = &self.landings[self.landing.case(row, rule)?];
        let (middle, tails) = likely.middle(least);
        let (faces, chances) = (&likely.faces[middle.clone()], &likely.chances[middle]);
        fan.slack = slack + tails + (likely.faces.len() + 1) as f64 * ROUNDING;
        fan.chances.clear();
        // In most fights the outcomes rise by one with each face, and then stay the same.
        if let [low, .., high] = *faces
            && likely.is_a_run
            && high < *steady
            && outcomes[high as usize] < outcomes[0] + straight
        {
            let (apart, together) = chances.split_at((outcomes[high as usize] - outcomes[low as usize]) as usize);
            fan.first = outcomes[low as usize] as usize;
            fan.chances.extend_from_slice(apart);
            fan.chances.push(together.iter().sum());
            return Ok(rule.meter().floats(60 + 2 * faces.len() as u64)?);
        }

        let (mut first, mut last, mut terms) = (NONE, 0, faces.len());
        for (&face, &chance) in faces.iter().zip(chances) {
            match outcomes[face as usize] {
                outcome if outcome < SPLIT => (first, last) = (first.min(outcome), last.max(outcome)),
                split => {
                    let split = &self.splits[(split - SPLIT) as usize];
                    fan.slack += chance * split.slack;
                    terms += split.outcomes.len();
                    (first, last) = (first.min(split.ends[0]), last.max(split.ends[1]));
                }
            }
        }
        fan.first = first.min(last) as usize;
        fan.chances.resize((last + 1).saturating_sub(first) as usize, 0.0);
        for (&face, &chance) in faces.iter().zip(chances) {
            match outcomes[face as usize] {
                outcome if outcome < SPLIT => fan.chances[(outcome - first) as usize] += chance,
                split => {
                    for &(outcome, share) in &self.splits[(split - SPLIT) as usize].outcomes {
                        fan.chances[(outcome - first) as usize] += chance * share;
                    }
                }
            }
        }
        Ok(rule.meter().floats(60 + 8 * terms as u64 + fan.chances.len() as u64)?)
    }
}
