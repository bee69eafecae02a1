//! Operations that make a pool, or take one apart.

use super::stop::{Worked, fault};
use super::value::Value;
use dice::limits::{DICE, room_for};
use dice::{Limit, Meter, Number};
use lang::{Got, Mistake};
use rustc_hash::FxHashSet;

/// One that runs backward is empty.
pub fn run(first: &Number, last: &Number, meter: &mut Meter) -> Worked<Value> {
    let Some((first, last)) = first.to_i64().zip(last.to_i64()) else {
        return fault(Mistake::RunNotWhole(Got::Number(first.clone()), Got::Number(last.clone())));
    };
    if first < last && last.abs_diff(first) >= DICE {
        return Err(Limit::Dice.into());
    }
    meter.items((first..=last).count())?;
    Ok(Value::Pool((first..=last).map(|number| (number.into(), 1)).collect()))
}

/// See [`Op::SetAside`](super::op::Op::SetAside). Of equal results, that of the first kind goes first.
pub fn set_aside(paired: &Value, mut most: u64, kinds: u32) -> Worked<Value> {
    let items = paired.items()?;
    let face = |at: usize| items[at].0.field_at(0);
    if most > 0 && most < items.iter().map(|(_, count)| count).sum() {
        (1..items.len()).try_for_each(|at| face(at - 1).order(face(at)).map(drop))?;
    }
    let mut kept = Vec::new();
    let mut counts = vec![0; kinds as usize];
    for (at, (pair, count)) in items.iter().enumerate() {
        let taken = most.min(*count);
        most -= taken;
        counts[pair.field_at(1).number()?.to_i64().unwrap_or(0) as usize] += taken as i64;
        kept.push((face(at).clone(), count - taken));
    }
    Ok(Value::tuple([Value::pool(kept)].into_iter().chain(counts.into_iter().map(Value::from))))
}

/// What is left of a pool when each result of another removes one that equals it.
pub fn cancelled(pool: &Value, others: &Value) -> Worked<Value> {
    let (ours, theirs) = (pool.items()?, others.items()?);
    let has_numbers = ours.iter().chain(&*theirs).any(|(item, _)| matches!(item, Value::Number(_)));
    let [ours, theirs] = [ours, theirs].map(|items| match has_numbers {
        true => Value::pool(
            items.iter().map(|(item, count)| (item.as_number().map_or(item.clone(), Value::Number), *count)).collect(),
        ),
        false => Value::Pool(items),
    });
    let theirs = theirs.items()?;
    let gone = |item: &Value| theirs.binary_search_by(|(own, _)| own.cmp(item)).map_or(0, |at| theirs[at].1);
    Ok(Value::pool(
        ours.items()?.iter().map(|(item, count)| (item.clone(), count.saturating_sub(gone(item)))).collect(),
    ))
}

pub fn options(pools: &[Value], meter: &mut Meter) -> Worked<Value> {
    let mut options = Vec::new();
    for pool in pools {
        options.extend(pool.items()?.iter().map(|(item, _)| item.clone()));
    }
    meter.items(options.len())?;
    let mut listed = FxHashSet::default();
    Ok(Value::tuple(options.into_iter().filter(|option| listed.insert(option.clone()))))
}

/// The fewest dice come first, and among those the lowest.
pub fn up_to(most: u64, pool: &Value, meter: &mut Meter) -> Worked<Value> {
    let mut picks = vec![(0, Vec::new())];
    for (item, count) in pool.items()?.iter() {
        for at in 0..picks.len() {
            for taken in 1..=(most - picks[at].0).min(*count) {
                let (size, items) = &picks[at];
                meter.items(items.len() + 4)?;
                room_for(picks.len() as u64, 4 * items.len() as u64)?;
                picks.push((size + taken, [&items[..], &[(item.clone(), taken)]].concat()));
            }
        }
    }
    picks.sort_by_key(|(size, _)| *size);
    Ok(Value::tuple(picks.into_iter().map(|(_, items)| Value::Pool(items.into()))))
}
