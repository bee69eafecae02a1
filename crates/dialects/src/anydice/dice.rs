//! The `d` operator.

use super::bounds::Bounds;
use super::script::apart_from;
use super::sequences;
use super::term::{Level, Term, TermKind, constants};
use super::value::{Dice, Nature, Sure, Totals, Value};
use crate::runs::in_runs;

/// `d6`, `d{1, 2, 2}` or `d(2d6)`.
pub fn die(sides: &Value) -> Sure<Value> {
    match sides {
        Value::Number(sides) => Ok(Value::Dice(with_sides(&sides.single()))),
        Value::Sequence(_) | Value::Sorted(_) => Ok(with_faces(&sequences::items(sides)?)),
        Value::Dice(_) | Value::Empty => Ok(sides.clone()),
        _ => Err(sides.doubt()),
    }
}

fn written(text: String, faces: Bounds, totals: Totals, parts: &[&Term]) -> Dice {
    Dice { totals, ..Dice::one(Term::new(text, Level::Whole, TermKind::Die, faces, parts)) }
}

fn with_sides(sides: &Term) -> Dice {
    let unbroken = |text, low, high| written(text, Bounds::reaching(low, high), Totals::Unbroken, &[]);
    match sides.constant() {
        Some(0) => Dice::one(0.into()),
        Some(least @ ..0) => unbroken(format!("d{{{least}..-1}}"), least, -1),
        // Our `d66` is two dice, read as tens and units.
        Some(66) => unbroken("d(66)".into(), 1, 66),
        Some(most) => unbroken(format!("d{most}"), 1, most),
        None if sides.bounds.low > 0 => {
            written(format!("d({})", sides.text), Bounds::within(1, sides.bounds.high), Totals::Unknown, &[sides])
        }
        None if sides.bounds.low == 0 => {
            let some = Term { bounds: Bounds::within(1, sides.bounds.high.max(1)), ..sides.clone() };
            Dice::one(Term::either(&sides.compared("==", &0.into()), &0.into(), &with_sides(&some).term))
        }
        None => Dice::one(sides.sign().times(&with_sides(&sides.absolute().greater(&1.into())).term)),
    }
}

/// A die with these faces, each as likely as the next.
pub fn with_faces(faces: &[Term]) -> Value {
    if faces.is_empty() {
        return Value::Empty;
    }
    let Some(mut numbers) = constants(faces) else {
        let places: Vec<String> = (1..=faces.len()).map(|place| place.to_string()).collect();
        let chooser = with_sides(&(faces.len() as i128).into()).term;
        return Nature::Die.of(Term::matching(&chooser, &places, faces));
    };
    numbers.sort_unstable();
    let listed = in_runs(&numbers).join(", ");
    let tallies = numbers.chunk_by(i128::eq).map(|alike| format!("{}: {}", alike[0], alike.len()));
    let tallied = tallies.collect::<Vec<_>>().join(", ");
    let text = format!("d{{{}}}", if tallied.len() < listed.len() { tallied } else { listed });
    numbers.dedup();
    let bounds = Bounds::reaching(numbers[0], numbers[numbers.len() - 1]);
    let is_unbroken = bounds.high - bounds.low < numbers.len() as i128;
    Value::Dice(written(text, bounds, if is_unbroken { Totals::Unbroken } else { Totals::Listed(numbers) }, &[]))
}

/// `3d6`.
pub fn several(count: &Value, sides: &Value) -> Sure<Value> {
    let (nature, count) = (count.nature(), count.total()?.numeric());
    let Value::Dice(one) = die(sides)? else { return Ok(Value::Empty) };
    let dice = match (count.constant(), nature) {
        (Some(0), _) => Dice::one(0.into()),
        (Some(1), Nature::Number) => one,
        _ if count.bounds.low < 0 => Dice { count: None, ..Dice::one(signed(&count, &one)) },
        (_, Nature::Die) => Dice::one(repeated(&count, &one)),
        _ => {
            // One of several dice is still several dice, where two of them are two totals.
            let is_certain = nature == Nature::Number && (one.is_one() || !count.bounds.holds(1));
            let is_unbroken = one.totals == Totals::Unbroken && count.constant().is_some();
            Dice {
                term: repeated(&count, &one),
                count: is_certain.then_some(count),
                faces: one.term.bounds,
                totals: if is_unbroken { Totals::Unbroken } else { Totals::Unknown },
            }
        }
    };
    Ok(Value::Dice(dice))
}

fn repeated(count: &Term, one: &Dice) -> Term {
    let bounds = count.bounds.times(one.term.bounds);
    if one.term.kind != TermKind::Die {
        return Term::call("repeat", &[count, &one.term.single()], TermKind::Pool, bounds);
    }
    let before = if count.constant().is_some() { count.text.clone() } else { format!("({})", count.text) };
    Term::new(before + &one.term.text, Level::Whole, TermKind::Pool, bounds, &[count, &one.term])
}

/// A count below zero takes the dice away.
fn signed(count: &Term, one: &Dice) -> Term {
    if count.constant().is_some() {
        return repeated(&count.negated(), one).negated();
    }
    let name = apart_from("number", &[count, &one.term]);
    let named = Term::named(&name, TermKind::Number, count.bounds.loosened());
    Term::block(&[(name, count.single())], None, &named.sign().times(&repeated(&named.absolute(), one)))
}
