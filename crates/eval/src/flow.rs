//! The steps of a rule, and how often it goes each way between them.

use dice::{Number, Precision};
use lang::Outcome;

/// The steps that can be reached, the first one first.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// Each is below those that lead to it, but for the ways back.
    pub stages: Vec<Stage>,
    /// That of every figure.
    pub precision: Precision,
}

/// One step.
#[derive(Clone, Debug)]
pub struct Stage {
    /// What it is known by.
    pub name: Name,
    /// The ways out of it that can be taken.
    pub ways: Vec<Way>,
}

/// What a step is known by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// What comes before a loop's first step, where dice say which that is.
    Start,
    /// The value of a loop's field.
    Step(Outcome),
    /// The condition of an `if`, as it is written.
    Condition(String),
    /// What a `match` looks at, as it is written.
    Subject(String),
}

/// One way out of a step.
#[derive(Clone, Debug)]
pub struct Way {
    /// Where it leads.
    pub to: Goal,
    /// The value or the pattern that it is taken on, as a rule would write it. It is empty in a loop.
    pub when: String,
    /// How often it is taken in one play of the rule, on average.
    pub times: Number,
}

/// Where a way leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To the step at this place.
    Stage(usize),
    /// To the end, which may have a name.
    Ending(Option<String>),
}

/// The name of an ending, if it has one, and its chance.
pub type Ending<'a> = (&'a Option<String>, Number);

impl Stage {
    /// How often it is come to in one play of the rule, on average.
    pub fn visits(&self) -> Number {
        self.ways.iter().map(|way| way.times.clone()).sum()
    }

    pub(crate) fn add(&mut self, way: Way) {
        match self.ways.iter_mut().find(|known| known.to == way.to && known.when == way.when) {
            Some(known) => known.times = &known.times + &way.times,
            None => self.ways.push(way),
        }
    }
}

impl Flow {
    /// The same without its first stage, if that always leads to the second.
    pub(crate) fn without_a_needless_start(mut self) -> Self {
        if matches!(self.stages[0].ways[..], [Way { to: Goal::Stage(1), .. }]) || self.stages.len() == 1 {
            self.stages.remove(0);
            for way in self.stages.iter_mut().flat_map(|stage| &mut stage.ways) {
                if let Goal::Stage(to) = &mut way.to {
                    *to -= 1;
                }
            }
        }
        self
    }

    /// Whether no step leads back, so that none is come to twice.
    pub fn is_one_way(&self) -> bool {
        let goes_back = |from: usize, way: &Way| matches!(way.to, Goal::Stage(to) if to <= from);
        self.stages.iter().enumerate().all(|(at, stage)| !stage.ways.iter().any(|way| goes_back(at, way)))
    }

    /// The chance of each ending, in the order in which they are met.
    pub fn endings(&self) -> Vec<Ending<'_>> {
        let mut endings: Vec<Ending> = Vec::new();
        for Way { to, times, .. } in self.stages.iter().flat_map(|stage| &stage.ways) {
            let Goal::Ending(name) = to else { continue };
            match endings.iter_mut().find(|(known, _)| *known == name) {
                Some((_, chance)) => *chance = &*chance + times,
                None => endings.push((name, times.clone())),
            }
        }
        endings
    }
}
