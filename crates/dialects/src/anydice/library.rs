//! AnyDice's own functions.

use super::bounds::Bounds;
use super::comparisons::{as_pool, count, counted, pattern};
use super::context::Settings;
use super::script::apart_from;
use super::sequences::{self, keeping};
use super::term::{Level, Term, TermKind, constants};
use super::value::{Dice, EMPTY, Nature, Sorted, Sure, Value};
use crate::runs::in_runs;

/// `None` if the library has no function of this name.
pub fn call(name: &str, arguments: &[Value], settings: Settings) -> Option<Sure<Value>> {
    let end = if name.starts_with("highest") { "highest" } else { "lowest" };
    Some(match (name, arguments) {
        ("maximum of ?", [Value::Empty]) => Ok(Value::Number(0.into())),
        _ if arguments.contains(&Value::Empty) => Err(EMPTY),
        ("absolute ?", [number]) => number.total().map(|term| number.nature_as_a_number().of(term.absolute())),
        ("highest of ? and ?", [one, other]) => of_two(one, other, Term::greater),
        ("lowest of ? and ?", [one, other]) => of_two(one, other, Term::lesser),
        ("highest ? of ?" | "lowest ? of ?", [number, dice]) => {
            dice.as_dice().and_then(|dice| kept(end, number, &dice.loose(true)?))
        }
        (
            "highest ? of ? and ?" | "lowest ? of ? and ?" | "highest ? of ? and ? and ?" | "lowest ? of ? and ? and ?",
            [number, groups @ ..],
        ) => together(groups).and_then(|all| kept(end, number, &all)),
        ("middle ? of ?", [number, dice]) => middle(number, dice, settings),
        ("count ? in ?", [values, sequence]) => occurrences(values, sequence),
        ("? contains ?", [sequence, number]) => contains(sequence, number),
        ("explode ?", [die]) => exploded(die, settings),
        ("maximum of ?", [die]) => die.as_dice().and_then(|die| maximum(&die)).map(Value::Number),
        ("sort ?" | "reverse ?", [Value::Dice(dice)]) => Ok(Nature::Die.of(dice.term.clone())),
        ("sort ?", [sequence]) => sorted(sequence, settings.is_descending),
        ("reverse ?", [Value::Sorted(sorted)]) => {
            Ok(Value::Sorted(Sorted { is_descending: !sorted.is_descending, ..sorted.clone() }))
        }
        ("reverse ?", [sequence]) => {
            sequences::items(sequence).map(|items| Value::Sequence(items.into_iter().rev().collect()))
        }
        _ => return None,
    })
}

fn of_two(one: &Value, other: &Value, choose: fn(&Term, &Term) -> Term) -> Sure<Value> {
    Ok(one.nature_as_a_number().max(other.nature_as_a_number()).of(choose(&one.total()?, &other.total()?)))
}

fn kept(end: &str, number: &Value, dice: &Sorted) -> Sure<Value> {
    let mut number = number.total()?.numeric();
    if number.bounds.low < 0 {
        number = number.greater(&0.into());
    }
    let taken = number.bounds.joined(dice.size.bounds, i128::min);
    let kind = if (taken.low, taken.high) == (1, 1) { TermKind::Number } else { TermKind::Pool };
    Ok(Nature::Die.of(keeping(end, &dice.pool, &number, kind, taken.times(dice.faces))))
}

/// Several handfuls of dice as one.
fn together(groups: &[Value]) -> Sure<Sorted> {
    if groups.iter().any(Value::is_a_sequence) {
        return Err("It is not certain whether AnyDice sums a sequence here, or takes its items one by one.");
    }
    let groups = groups.iter().map(|group| group.as_dice()?.thrown(true)).collect::<Sure<Vec<_>>>()?;
    let (pools, sizes): (Vec<Term>, Vec<Term>) =
        groups.iter().map(|group| (group.pool.clone(), group.size.clone())).unzip();
    let faces = groups.iter().fold(groups[0].faces, |faces, group| faces.or(group.faces));
    Ok(Sorted { pool: Term::pool(&pools), size: Term::total(&sizes), faces, is_descending: true })
}

fn middle(number: &Value, dice: &Value, settings: Settings) -> Sure<Value> {
    let dice = dice.as_dice()?.loose(true)?;
    let (Some(number), Some(size)) = (number.total()?.constant(), dice.size.constant()) else {
        return Err("`middle` is translated only where the two counts do not depend on a roll.");
    };
    if !settings.is_descending && (size - number) % 2 != 0 {
        return Err("With the lowest first, it is not certain which dice AnyDice takes for the middle.");
    }
    let first = 1 + (size - number) / 2;
    Ok(Nature::Die.of(sequences::from_one_roll(&dice, &sequences::range(first, first + number - 1)?)))
}

fn contains(sequence: &Value, number: &Value) -> Sure<Value> {
    let count = occurrences(&number.nature_as_a_number().of(number.total()?), sequence)?;
    Ok(count.nature().of(count.total()?.compared(">", &0.into())))
}

/// How often the values occur in the sequence. One that is listed twice counts twice.
fn occurrences(values: &Value, sequence: &Value) -> Sure<Value> {
    let (wanted, nature) = match values {
        Value::Dice(die) if die.is_one() => (vec![die.term.single()], Nature::Die),
        Value::Dice(_) => return Err("Counting one handful of dice in another is not translated."),
        _ => (sequences::items(values)?, Nature::Number),
    };
    let (among, nature) = match sequence {
        Value::Dice(dice) if wanted.iter().any(|value| value.bounds.holds(0)) => (dice.thrown(true)?, Nature::Die),
        Value::Dice(dice) => (dice.loose(true)?, Nature::Die),
        Value::Sorted(sorted) => (sorted.clone(), nature),
        _ => {
            let counts = wanted.iter().map(|value| counted(sequence, "==", value)).collect::<Sure<Vec<_>>>()?;
            return Ok(nature.of(Term::total(&counts)));
        }
    };
    let most = among.size.bounds.high;
    let mut numbers = constants(&wanted).unwrap_or_default();
    numbers.sort_unstable();
    numbers.dedup();
    let term = match wanted.as_slice() {
        [] => 0.into(),
        [value] => count(&among.pool, most, &pattern("==", value), &[value]),
        _ if numbers.len() == wanted.len() => count(&among.pool, most, &in_runs(&numbers).join(" or "), &[]),
        _ => {
            let list = as_pool(&wanted);
            let face = apart_from("face", &[&list]).text;
            let text = format!("sum(each({}, {face} => count({}, {face})))", among.pool.text, list.text);
            let bounds = Bounds::within(0, most.saturating_mul(wanted.len() as i128));
            Term::new(text, Level::Whole, TermKind::Number, bounds, &[&among.pool, &list])
        }
    };
    Ok(nature.of(term))
}

fn maximum(die: &Dice) -> Sure<Term> {
    let term = &die.term;
    if term.bounds.are_reached {
        return Ok(term.bounds.high.into());
    } else if term.reads_a_local() {
        // Our `most` would range over the rolls that those names stand for too.
        return Err("The highest face of this die depends on another roll, so it cannot be written out.");
    }
    Ok(Term::call("most", &[&term.single()], TermKind::Number, term.bounds))
}

/// Several dice explode as one, on their highest total.
fn exploded(die: &Value, settings: Settings) -> Sure<Value> {
    let die = die.as_dice()?;
    let total = || Term::call("sum", &[&die.term.numeric()], TermKind::Number, die.term.bounds);
    let once = if die.term.kind == TermKind::Die { die.term.clone() } else { total() };
    let sides =
        once.text.strip_prefix("d(").and_then(|rest| rest.strip_suffix(')')).filter(|_| once.kind == TermKind::Die);
    let top = match sides {
        Some(sides) => Term { text: sides.into(), level: Level::If, kind: TermKind::Number, ..once.clone() },
        None => maximum(&die)?,
    };
    let depth = Term::from(settings.explode_depth);
    let mut bounds = once.bounds.times(Bounds::within(1, settings.explode_depth + 1));
    bounds.are_reached = once.bounds.are_reached && 0 <= once.bounds.low && once.bounds.low < once.bounds.high;
    Ok(Nature::Die.of(Term::call("explode", &[&once, &top, &depth], TermKind::Pool, bounds)))
}

fn sorted(sequence: &Value, is_descending: bool) -> Sure<Value> {
    if let Value::Sorted(sorted) = sequence {
        return Ok(Value::Sorted(Sorted { is_descending, ..sorted.clone() }));
    }
    let items = sequences::items(sequence)?;
    if let Some(mut numbers) = constants(&items) {
        numbers.sort_unstable_by_key(|number| if is_descending { -number } else { *number });
        return Ok(Value::Sequence(numbers.into_iter().map(Term::from).collect()));
    }
    let faces = items.iter().fold(items[0].bounds, |faces, item| faces.or(item.bounds));
    Ok(Value::Sorted(Sorted { pool: as_pool(&items), size: (items.len() as i128).into(), faces, is_descending }))
}
