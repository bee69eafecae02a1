//! The fields of a loop that follow from one another with no roll, such as a count of turns or a distance.

use super::asking::{Asking, halt};
use crate::exact::eval::Evaluator;
use crate::exact::graph::{Graph, Node};
use crate::exact::op::Op;
use dice::quick::dense::{Halt, Id, Numbering, Rows};

/// A clock is wound on so many rounds at most, to find another that a loop starts with.
const WIDEST_GAP: usize = 8;

pub struct Clock {
    /// The loop's `next`.
    next: Node,
    /// Each field's place, and its next value.
    pub fields: Vec<(usize, Node)>,
}

/// How many rounds each first state is to wait, so that all of them keep the same time.
#[derive(Default)]
pub struct Delays {
    times: Numbering,
    rounds: Vec<usize>,
}

impl Clock {
    pub fn of(graph: &mut Graph, next: &Node, keys: &[u32]) -> Self {
        let field = |key: &u32| graph.op(Op::Field(*key), [next.body().clone()], next.site);
        let mut fields: Vec<(usize, Node)> =
            keys.iter().map(field).enumerate().filter(|(_, next)| !next.rolls).collect();
        loop {
            let own: Vec<u32> = fields.iter().map(|(place, _)| next.vars()[*place].id).collect();
            fields.retain(|(_, next)| next.free.iter().all(|id| own.contains(id)));
            if fields.len() == own.len() {
                return Self { next: next.clone(), fields };
            }
        }
    }

    fn time(&self, state: &[Id]) -> Vec<Id> {
        self.fields.iter().map(|(place, _)| state[*place]).collect()
    }

    pub fn delays(&self, firsts: &Rows, asking: &mut Asking) -> Result<Delays, Halt> {
        let mut times = Numbering::new(self.fields.len());
        let mut samples = Vec::new();
        for state in (0..firsts.count()).map(|row| firsts.get(row)) {
            if times.number(&self.time(state)) == samples.len() {
                samples.push(state.to_vec());
            }
        }
        // For each time, the next that the loop can start at, and the rounds until then.
        let mut leads = Vec::new();
        for (own, mut state) in samples.into_iter().enumerate() {
            let mut lead = None;
            for rounds in (1..=WIDEST_GAP).take_while(|_| times.rows.count() > 1) {
                match self.wind_on(&mut state, asking) {
                    Err(Halt::GaveUp) => break,
                    wound => wound?,
                }
                lead = times.find(&self.time(&state)).filter(|other| *other != own).map(|other| (other, rounds));
                if lead.is_some() {
                    break;
                }
            }
            leads.push(lead);
        }
        let to_go = rounds_to_go(&leads);
        let most = to_go.iter().max().copied().unwrap_or(0);
        Ok(Delays { times, rounds: to_go.into_iter().map(|own| most - own).collect() })
    }

    fn wind_on(&self, state: &mut [Id], Asking { evaluator, answers }: &mut Asking) -> Result<(), Halt> {
        let old = answers.values(state);
        for (place, next) in &self.fields {
            let new = evaluator.with(&self.next, &old, |evaluator: &mut Evaluator, _| evaluator.value(next));
            state[*place] = answers.id(&new.map_err(halt)?);
        }
        Ok(())
    }

    pub fn delay(&self, delays: &Delays, state: &[Id]) -> usize {
        delays.times.find(&self.time(state)).map_or(0, |time| delays.rounds[time])
    }
}

impl Delays {
    pub fn are_any(&self) -> bool {
        self.rounds.iter().any(|rounds| *rounds > 0)
    }
}

/// From each time to the last that it leads to. A clock that goes round is cut wherever it is first met.
fn rounds_to_go(leads: &[Option<(usize, usize)>]) -> Vec<usize> {
    let mut to_go: Vec<Option<usize>> = vec![None; leads.len()];
    for first in 0..leads.len() {
        let mut path = Vec::new();
        let mut time = Some(first);
        while let Some(at) = time.filter(|at| to_go[*at].is_none()) {
            to_go[at] = Some(0);
            path.push(at);
            time = leads[at].map(|(next, _)| next);
        }
        for at in path.into_iter().rev() {
            to_go[at] = Some(leads[at].map_or(0, |(next, rounds)| rounds + to_go[next].unwrap_or(0)));
        }
    }
    to_go.into_iter().flatten().collect()
}
