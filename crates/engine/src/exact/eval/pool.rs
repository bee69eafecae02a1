//! Reads the pools that the graph could not take apart.

use super::Rolled;
use super::walk::Handful;
use crate::exact::Machine;
use crate::exact::graph::{Fold, Kind, Node, Shape};
use crate::exact::join::Join;
use crate::exact::op::Op;
use crate::exact::value::{Shared, Value, Worked, fault};
use dice::Dist;
use std::rc::Rc;

impl Machine {
    pub(super) fn read(&mut self, node: &Node, pool: &Node, readers: &[Node]) -> Worked<Rolled> {
        let reader = &readers[0];
        let plain_join = reader.plain_join().filter(|_| readers.len() == 1);
        match (&pool.kind, plain_join, reader.fold().0) {
            // A walk needs one fixed score for each face.
            (_, None, Fold::Tally(join)) if reader.rolls => {
                let kept = self.derived(node, &Value::Nothing, |machine| {
                    let parts =
                        [&[machine.lambda_of(Op::AsPool, Shape::Single, node.span)], &reader.parts[1..]].concat();
                    let reader = machine.make(
                        Kind::Reader(Fold::Tally(Join::Union), reader.fold().1.into()),
                        parts,
                        reader.span,
                    );
                    machine.make(Kind::Read, vec![pool.clone(), reader], node.span)
                });
                self.then(&kept, |machine, kept| machine.fold(kept, join, &reader.parts[0]))
            }
            (Kind::Draw, ..) if !reader.rolls => self.then(&pool.parts[1], |machine, deck| {
                machine.then(&pool.parts[0], |machine, count| {
                    let (cards, count) = (deck.items()?, count.natural("The number drawn")?);
                    let size: u64 = cards.iter().map(|(_, many)| many).sum();
                    if count > size {
                        return fault(format!("This can draw {count} from a pool of only {size}."))
                            .map_err(|stop| stop.at(pool.span));
                    }
                    machine.walk(&Handful::drawn(&cards, count), readers)
                })
            }),
            (Kind::PairOff, Some(join), _) if !reader.rolls => {
                let [left, right] = [0, 1].map(|side| self.gathered(&pool.parts[side], Join::Hand));
                let (left, right) = (left?, right?);
                self.mix(&left, &mut |machine, left| {
                    machine.mix(&right, &mut |machine, right| {
                        machine.pair_off([Handful::of(left)?, Handful::of(right)?], join, &reader.parts[0])
                    })
                })
            }
            (_, Some(join), _) => self.then(pool, |machine, pool| machine.fold(pool, join, &reader.parts[0])),
            _ => {
                let hands = self.gathered(pool, Join::Hand)?;
                self.mix(&hands, &mut |machine, hand| machine.walk(&Handful::of(hand)?, readers))
            }
        }
    }

    /// A pool's results, joined as a union or as a hand.
    pub(super) fn gathered(&mut self, pool: &Node, join: Join) -> Worked<Rolled> {
        let gathered = self.derived(pool, &Value::Bool(join == Join::Hand), |machine| {
            let lambda = machine.lambda_of(Op::AsPool, Shape::Single, pool.span);
            machine.tally(pool.clone(), join.clone(), lambda, pool.span)
        });
        let rolled = self.roll(&gathered)?;
        self.ready_to_join(&join, &rolled)
    }

    /// Tallies a pool that is already rolled.
    fn fold(&mut self, pool: &Value, join: &Join, lambda: &Node) -> Worked<Rolled> {
        let items = pool.items()?;
        if !lambda.rolls {
            let total = items.iter().try_fold(join.empty(), |total, (item, count)| {
                join.pair(&total, &join.times(&self.value_for(lambda, item)?, *count)?)
            });
            return Ok(Dist::certain(total?).into());
        }
        items.iter().try_fold(Dist::certain(join.empty()).into(), |total, (item, count)| {
            let each = self.with(lambda, [item], Self::roll)?;
            let all = self.repeat(join, &each, &Dist::certain(Value::from(*count as i64).dice_count()?))?;
            self.join(join, &total, &all)
        })
    }

    /// For a hand, makes one unrolled die of all the outcomes that are a single result.
    pub(super) fn ready_to_join(&mut self, join: &Join, roll: &Rolled) -> Worked<Rolled> {
        let lone = |hand: &Value| {
            if let Value::Pool(items) = hand {
                if let [(only, 1)] = &items[..] { Some(only.clone()) } else { None }
            } else {
                None
            }
        };
        if *join != Join::Hand || roll.outcomes().filter_map(lone).nth(1).is_none() {
            return Ok(roll.clone());
        }
        let singles = roll.entries().iter().filter_map(|(hand, weight)| Some((lone(hand)?, weight.clone())));
        let singles = Dist::new(singles.collect(), roll.total().clone()).renormalised().expect("there are two");
        let faces = self.mix(&singles, &mut |_, single| {
            Ok(if let Value::Unrolled(die) = single { die.get().clone() } else { Dist::certain(single.clone()) }.into())
        })?;
        let id = self.dice.len();
        let die = self.dice.entry(faces).or_insert_with_key(|faces| Shared(Rc::new((id, (**faces).clone())))).clone();
        let merged = Value::Pool(Rc::new([(Value::Unrolled(die), 1)]));
        Ok(roll.map(|hand| if lone(hand).is_some() { merged.clone() } else { hand.clone() }).into())
    }
}
