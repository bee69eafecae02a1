//! A solved loop, read for its last state or for its count of rounds.

use crate::exact::eval::Evaluator;
use crate::exact::eval::memo::{Followed, Known, MemoKey, Played};
use crate::exact::graph::{Node, Reading};
use crate::exact::stop::Worked;
use crate::exact::value::{Overrun, Rolled, Tail, Value};
use dice::Dist;
use dice::chain::Progress;
use dice::quick::Rounded;
use std::rc::Rc;

impl Evaluator<'_> {
    /// What each part of the loop depends on. What could be worked out holds for every horizon.
    pub(super) fn keys(&mut self, node: &Node) -> Vec<MemoKey> {
        node.parts.iter().map(|part| MemoKey { horizon: 0, ..self.memo_key(part) }).collect()
    }

    /// The same, but a game that leaves totals uncounted is told from every other.
    pub(super) fn own_keys(&mut self, node: &Node) -> Vec<MemoKey> {
        let mut keys = self.keys(node);
        if !node.unread().is_empty() {
            keys.push(MemoKey { horizon: 0, ..self.memo_key(node) });
        }
        keys
    }

    /// Quick figures of the same loop that will serve for this reading.
    pub(super) fn known_run(&mut self, node: &Node, reading: Reading) -> Option<Rc<Followed>> {
        let key = self.is_quick.then(|| self.own_keys(node))?;
        let known = self.memo.run(&key[..node.parts.len()]).or_else(|| self.memo.run(&key));
        known.filter(|known| reading == Reading::LastState || known.run.is_some())
    }

    pub(super) fn keep_followed(&mut self, key: Vec<MemoKey>, followed: Followed, reading: Reading) -> Worked<Rolled> {
        let followed = Rc::new(followed);
        self.memo.keep_run(key, followed.clone());
        self.read_followed(&followed, reading)
    }

    pub(super) fn read_followed(
        &mut self,
        Followed { last_state, run, .. }: &Followed,
        reading: Reading,
    ) -> Worked<Rolled> {
        self.cutoffs.add_all(&last_state.cutoffs);
        let Some(run) = run.as_ref().filter(|_| reading != Reading::LastState) else {
            self.slack += last_state.slack;
            return Ok(last_state.rolled.clone());
        };
        let Rounded { dist, slack } = run.rounds(self.horizon)?;
        self.slack += slack;
        let beyond = self.memo.numbered(Overrun { horizon: self.horizon, tail: Tail::Quick(run.beyond(self.horizon)) });
        Ok(dist.relabel(|count| count.map_or(Value::Beyond(beyond.clone()), |count| (count as i64).into())).into())
    }

    pub(super) fn read_chain(&mut self, node: &Node, reading: Reading, played: &Played) -> Worked<Rolled> {
        let Played { chain, states, cutoffs } = played;
        let fields = |at: u32| &states[at as usize];
        let meter = &mut self.graph.meter;
        let watched = || chain.longest_run().unwrap_or(self.horizon);
        if self.is_quick {
            let short = meter.while_short(|meter| {
                if reading != Reading::LastState {
                    chain.watch(watched(), meter)?;
                }
                chain.last_state(meter)
            })?;
            match short {
                Some(last) if reading == Reading::LastState => return Ok(last.map(|at| fields(*at).clone()).into()),
                Some(_) => {}
                None => {
                    if let Some((Rounded { dist, slack }, run)) = chain.follow(meter)? {
                        let rolled = dist.map(|at| fields(*at).clone()).into();
                        let last_state = Known { rolled, cutoffs: cutoffs.clone(), slack };
                        let followed = Followed { last_state, run: Some(run), covers_its_start: false };
                        let key = self.own_keys(node);
                        return self.keep_followed(key, followed, reading);
                    }
                }
            }
        }
        if reading == Reading::LastState {
            return Ok(chain.last_state(meter)?.map(|at| fields(*at).clone()).into());
        }
        let progress = chain.watch(watched(), meter)?;
        let beyond = match chain.resumed(&progress) {
            Some(rest) => Value::Beyond(self.memo.numbered(Overrun { horizon: self.horizon, tail: Tail::Chain(rest) })),
            None => Value::Nothing,
        };
        Ok(rounds(progress, beyond).into())
    }
}

/// The count of rounds, with `still_going` for the loops that had not ended.
pub fn rounds(progress: Progress, still_going: Value) -> Dist<Value> {
    let rest = progress.going.iter().map(|(_, weight)| weight).sum();
    let ended = (0..).zip(progress.ended).filter(|(_, weight)| !weight.is_zero());
    let counts = ended.map(|(count, weight)| (Value::from(count), weight));
    Dist::new(counts.chain([(still_going, rest)]).collect(), progress.total)
}
