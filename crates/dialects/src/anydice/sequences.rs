//! Looking inside a value: its items, its length (`#`) and what stands at a position (`@`).

use super::bounds::Bounds;
use super::script::apart_from;
use super::term::{Level, Term, TermKind, constants};
use super::value::{Nature, Sorted, Sure, Value};

/// The longest sequence that is written out.
pub const LONGEST: i128 = dice::limits::SIDES as i128;
pub const TOO_LONG: &str = "This sequence passes the limit of 100,000 items.";
const ROLLED_LENGTH: &str = "The length of this sequence depends on a roll, so it cannot be written out.";
const DIGITS: &str = "The digits of a number are read only where it is not below zero, and its length is known.";

/// What a value adds to a sequence. For dice, that is each total that they can come to.
pub fn items(value: &Value) -> Sure<Vec<Term>> {
    match value {
        Value::Number(term) => Ok(vec![term.clone()]),
        Value::Sequence(items) => Ok(items.clone()),
        Value::Sorted(sorted) => {
            let size = sorted.size.constant().filter(|size| *size <= 200).ok_or(ROLLED_LENGTH)?;
            Ok((1..=size).map(|place| stretch(sorted, place, place)).collect())
        }
        Value::Dice(dice) => {
            let totals = dice
                .listed(LONGEST)
                .ok_or("A sequence of all the totals that these dice can come to is not translated.")?;
            Ok(totals.into_iter().map(Term::from).collect())
        }
        Value::Empty => Ok(Vec::new()),
        _ => Err(value.doubt()),
    }
}

pub fn range(first: i128, last: i128) -> Sure<Vec<Term>> {
    if last - first >= LONGEST { Err(TOO_LONG) } else { Ok((first..=last).map(Term::from).collect()) }
}

pub fn length(value: &Value) -> Sure<Term> {
    match value {
        Value::Number(number) => Ok((digit_count(number)? as i128).into()),
        Value::Sequence(items) => Ok((items.len() as i128).into()),
        Value::Sorted(sorted) => Ok(sorted.size.clone()),
        Value::Dice(dice) => Ok(dice.thrown(true)?.size),
        _ => Err(value.doubt()),
    }
}

fn digit_count(number: &Term) -> Sure<usize> {
    let count = number.bounds.high.to_string().len();
    if number.bounds.low >= 0 && number.bounds.low.to_string().len() == count { Ok(count) } else { Err(DIGITS) }
}

fn digits(number: &Term, is_descending: bool) -> Sure<Vec<Term>> {
    let digit = |power: usize| {
        let unit = 10_i128.pow(power as u32);
        match number.constant() {
            Some(number) => (number / unit % 10).into(),
            None => {
                let text = format!("{} div {unit} mod 10", number.at(Level::Product));
                Term::new(text, Level::Product, TermKind::Number, Bounds::within(0, 9), &[number])
            }
        }
    };
    let mut digits: Vec<Term> = (0..digit_count(number)?).map(digit).collect();
    if is_descending {
        digits.reverse();
    }
    Ok(digits)
}

/// `positions@value`: the sum of what stands there. A position that does not exist gives 0.
pub fn at(positions: &Value, value: &Value, is_descending: bool) -> Sure<Value> {
    if matches!(positions, Value::Dice(_) | Value::Empty) {
        return Err("AnyDice takes a number or a sequence before `@`, and not dice.");
    }
    let positions = items(positions)?;
    let in_list =
        |items: &[Term]| Term::total(&positions.iter().map(|place| item_at(items, place)).collect::<Vec<_>>());
    match value {
        Value::Number(number) => Ok(Value::Number(in_list(&digits(number, is_descending)?))),
        Value::Sequence(items) => Ok(Value::Number(in_list(items))),
        Value::Sorted(sorted) => Ok(Value::Number(Term::total(&picked(sorted, &positions)))),
        Value::Dice(dice) => Ok(Nature::Die.of(from_one_roll(&dice.loose(is_descending)?, &positions))),
        _ => Err(value.doubt()),
    }
}

fn item_at(items: &[Term], place: &Term) -> Term {
    let item = |place: i128| usize::try_from(place - 1).ok().and_then(|index| items.get(index)).cloned();
    if let Some(place) = place.constant() {
        return item(place).unwrap_or(0.into());
    }
    let places = place.bounds.low.max(1)..=place.bounds.high.min(items.len() as i128);
    let patterns: Vec<String> = places.clone().map(|place| place.to_string()).chain(["_".into()]).collect();
    let values: Vec<Term> = places.filter_map(item).chain([0.into()]).collect();
    Term::matching(&place.numeric(), &patterns, &values)
}

/// Dice that are read more than once are named first.
pub fn from_one_roll(dice: &Sorted, positions: &[Term]) -> Term {
    let parts = picked(dice, positions);
    if parts.len() <= 1 {
        return Term::total(&parts);
    }
    let name = apart_from("rolled", &parts.iter().collect::<Vec<_>>());
    let named = Sorted { pool: Term::named(&name, TermKind::Pool, dice.pool.bounds.loosened()), ..dice.clone() };
    Term::block(&[(name, dice.pool.clone())], None, &Term::total(&picked(&named, positions)))
}

/// One term for each run of neighbouring positions.
fn picked(sorted: &Sorted, positions: &[Term]) -> Vec<Term> {
    let Some(mut places) = constants(positions) else {
        return positions.iter().map(|place| at_rolled_place(sorted, &place.numeric())).collect();
    };
    places.retain(|place| (1..=sorted.size.bounds.high).contains(place));
    places.sort_unstable();
    let runs = places.chunk_by(|before, after| before + 1 == *after);
    runs.map(|run| stretch(sorted, run[0], run[run.len() - 1])).collect()
}

fn ends(sorted: &Sorted) -> [&'static str; 2] {
    if sorted.is_descending { ["highest", "lowest"] } else { ["lowest", "highest"] }
}

/// `highest(pool, kept)` or the like.
pub fn keeping(function: &str, pool: &Term, kept: &Term, kind: TermKind, bounds: Bounds) -> Term {
    // Without brackets, one die here is taken for a slip.
    let pool = &if pool.kind == TermKind::Die { Term::pool(std::slice::from_ref(pool)) } else { pool.clone() };
    match kept.constant() {
        Some(1) => Term::call(function, &[pool], kind, bounds),
        _ => Term::call(function, &[pool, kept], kind, bounds),
    }
}

/// The results from one position to another, neither of which is past the most that there can be.
fn stretch(sorted: &Sorted, first: i128, last: i128) -> Term {
    let [near, far] = ends(sorted);
    let count = Term::from(last - first + 1);
    let bounds = count.bounds.times(sorted.faces);
    let up_to_last = |kind, bounds| keeping(near, &sorted.pool, &last.into(), kind, bounds);
    if sorted.size.bounds.low < last {
        let some = up_to_last(TermKind::Pool, bounds.or(sorted.faces).or_zero());
        let passed = Term::from(first - 1);
        return if first == 1 {
            some
        } else {
            keeping(&format!("drop_{near}"), &some, &passed, TermKind::Pool, some.bounds)
        };
    }
    let kind = if first == last { TermKind::Number } else { TermKind::Pool };
    if first == 1 {
        up_to_last(kind, bounds)
    } else if sorted.size.constant() == Some(last) {
        keeping(far, &sorted.pool, &count, kind, bounds)
    } else {
        keeping(far, &up_to_last(TermKind::Pool, bounds), &count, kind, bounds)
    }
}

fn at_rolled_place(sorted: &Sorted, place: &Term) -> Term {
    let [near, _] = ends(sorted);
    let bounds = sorted.faces.or_zero();
    let some = keeping(near, &sorted.pool, place, TermKind::Pool, bounds);
    let found = keeping(&format!("drop_{near}"), &some, &place.minus(&1.into()), TermKind::Pool, bounds);
    if place.bounds.low > 0 { found } else { Term::either(&place.compared(">=", &1.into()), &found, &0.into()) }
}
