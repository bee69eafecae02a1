//! Whether a result of an explosion with no limit has a least and a most.
//!
//! The result is worked out twice more, with longer streaks and then longer still. An end that moves on each time is open.

use super::Evaluator;
use super::reach::Reach;
use crate::exact::graph::Node;
use crate::exact::stop::Worked;
use crate::exact::value::{Rolled, Value, is_beyond};
use crate::odds::{OpenEnds, Unbounded};
use dice::quick::share;
use dice::{Dist, Meter, Weight};

/// The length of the streaks that are tried, which few caps in a rule lie beyond.
const FAR: u64 = 1_000;
/// A try may take this many steps. A rule that needs more is tried with streaks that are only a little longer.
const STEPS_TO_LOOK: u64 = 3_000_000;
/// The outcomes at an open end are not listed while they have less than this chance between them.
const NOT_WORTH_LISTING: f64 = 1e-15;
/// An outcome that only a far streak gives has one chance in 2 to this power, which is as good as none.
const BITS_OF_A_TRACE: u32 = 70;

/// The whole of an outcome, or one of its fields.
type Column = Option<u32>;

fn extremes(dist: &Dist<Value>, column: Column) -> Option<(&Value, &Value)> {
    let values = dist.outcomes().filter_map(|outcome| match column {
        None => Some(outcome),
        Some(key) => outcome.fields().iter().find(|(own, _)| *own == key).map(|(_, field)| field),
    });
    let numbers = values.filter(|value| matches!(value, Value::Number(_)));
    Some((numbers.clone().min()?, numbers.max()?))
}

fn unbounded(listed: &Dist<Value>, [far, further]: &[Rolled; 2], column: Column) -> Unbounded {
    let Some((least, most)) = extremes(further, column) else { return Unbounded::default() };
    let nearer = || [listed, far].into_iter().filter_map(|dist| extremes(dist, column));
    Unbounded { below: nearer().all(|(own, _)| least < own), above: nearer().all(|(_, own)| most > own) }
}

/// Takes in the outcomes that only the far streaks give, so that nothing possible reads as never.
fn with_traces(listed: &Dist<Value>, far: &Dist<Value>) -> Dist<Value> {
    let is_new = |outcome: &&Value| listed.entries().binary_search_by(|(own, _)| own.cmp(outcome)).is_err();
    let traces: Vec<_> = far.outcomes().filter(is_new).map(|outcome| (outcome.clone(), Weight::ONE)).collect();
    if traces.is_empty() {
        return listed.clone();
    }
    let scale = Weight::from(2u64).pow(BITS_OF_A_TRACE);
    let total = &(listed.total() * &scale) + &Weight::from(traces.len() as u64);
    let scaled = listed.entries().iter().map(|(outcome, ways)| (outcome.clone(), ways * &scale));
    Dist::new(scaled.chain(traces).collect(), total)
}

/// Drops the far outcomes at each open end.
pub fn trimmed(dist: &Dist<Value>, ends: Unbounded) -> Dist<Value> {
    let negligible = |entries: &mut dyn Iterator<Item = &(Value, Weight)>| {
        let mut chance = 0.0;
        entries
            .take_while(|(_, ways)| {
                chance += share(ways, dist.total());
                chance < NOT_WORTH_LISTING
            })
            .count()
    };
    let all = dist.entries();
    let from = if ends.below { negligible(&mut all.iter()) } else { 0 };
    let to = all.len() - if ends.above { negligible(&mut all.iter().rev()) } else { 0 };
    Dist::from_sorted(all[from..to].to_vec(), dist.total().clone()).renormalised().expect("most of it is kept")
}

impl Evaluator<'_> {
    /// A settled roll with any outcomes that lie further out, and its open ends.
    pub(super) fn with_open_ends(&mut self, node: &Node, listed: Rolled) -> Worked<(Rolled, OpenEnds)> {
        // Decisions that are being noted must be those of the real rule.
        if !node.is_open || self.estimates || listed.outcomes().any(is_beyond) || self.memo.decisions.is_some() {
            return Ok((listed, OpenEnds::default()));
        }
        parts::in_part!(long_sums, |evaluator: &mut Evaluator,
                                    node: &Node,
                                    listed: Rolled|
         -> Worked<(Rolled, OpenEnds)> { evaluator.looked_beyond(node, listed) })(self, node, listed)
    }

    fn looked_beyond(&mut self, node: &Node, listed: Rolled) -> Worked<(Rolled, OpenEnds)> {
        let (settled, slack, cutoffs) = (self.reach, self.slack, self.cutoffs.clone());
        let tries = self.longer_tries(node);
        (self.reach, self.slack, self.cutoffs) = (settled, slack, cutoffs);
        let tries = tries?;
        let keys: Vec<u32> = listed.outcomes().take(1).flat_map(Value::fields).map(|(key, _)| *key).collect();
        let of_field = |key: u32| (self.graph.vocabulary.field_name(key), unbounded(&listed, &tries, Some(key)));
        let ends =
            OpenEnds { whole: unbounded(&listed, &tries, None), fields: keys.into_iter().map(of_field).collect() };
        Ok((if ends.is_any() { listed } else { with_traces(&listed, &tries[0]).into() }, ends))
    }

    fn longer_tries(&mut self, node: &Node) -> Worked<[Rolled; 2]> {
        let Reach::Likely { bits, .. } = self.reach else { unreachable!("a roll is settled at a likely reach") };
        // Far streaks have false chances, and would lead to false choices.
        if !node.chooses
            && let Some(far) = self.if_it_is_cheap(node, Reach::Far(FAR))?
            && let Some(further) = self.if_it_is_cheap(node, Reach::Far(2 * FAR + 1))?
        {
            return Ok([far, further]);
        }
        let mut deeper = |more| {
            self.reach = Reach::Likely { bits, more };
            self.roll_until(node, &|_, _| true)
        };
        Ok([deeper(0)?, deeper(4)?])
    }

    fn if_it_is_cheap(&mut self, node: &Node, reach: Reach) -> Worked<Option<Rolled>> {
        let meter = std::mem::replace(&mut self.graph.meter, Meter::new(STEPS_TO_LOOK));
        let was_quick = std::mem::replace(&mut self.is_quick, true);
        self.reach = reach;
        let rolled = self.roll(node).ok();
        self.is_quick = was_quick;
        let spent = STEPS_TO_LOOK - std::mem::replace(&mut self.graph.meter, meter).left();
        self.graph.meter.spend(spent)?;
        Ok(rolled)
    }
}
