//! Totals of whole-number rolls. A distribution is a polynomial here, and adding rolls multiplies them.

use crate::limits::room_for;
use crate::{Dist, Limit, Meter, Weight};
use num_bigint::BigUint;
use num_integer::Integer;
use std::cmp::Ordering;

/// Outcomes must stay within this of zero, so that no total of up to `limits::DICE` of them overflows.
pub const LARGEST_OUTCOME: i64 = 1 << 48;

/// From this many outcomes a side, one packed multiplication beats multiplying pair by pair.
const PACKING_PAYS_FROM: usize = 48;

/// The total of two independent rolls.
pub fn add(a: &Dist<i64>, b: &Dist<i64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let stride = stride(a).gcd(&stride(b)).max(1);
    let length = (span(a) + span(b)) / stride as u64 + 1;
    if length > a.len() as u64 * b.len() as u64 {
        return a.combine(b, meter, |x, y| Ok(x + y));
    }
    let total = a.total() * b.total();
    room_for(length, total.words())?;
    let (a_terms, b_terms) = (terms(a, stride), terms(b, stride));
    let (short, long) = if a.len() <= b.len() { (&a_terms, &b_terms) } else { (&b_terms, &a_terms) };
    let steps = steps(short);
    let weights = if 2 * steps.len() < short.len()
        && length < 2 * (a.len() + b.len()) as u64
        && steps.len() < PACKING_PAYS_FROM
    {
        meter.products(long.len() as u64 * steps.len() as u64 + length, a.total().words(), b.total().words())?;
        multiply_by_steps(long, &steps, length as usize)
    } else if a.len().min(b.len()) >= PACKING_PAYS_FROM && length < 4 * (a.len() + b.len()) as u64 {
        let words = length * total.words();
        meter.spend(words * words.isqrt() * 4)?;
        multiply_packed(&a_terms, &b_terms, length as usize, total.bits())
    } else {
        meter.products(a.len() as u64 * b.len() as u64, a.total().words(), b.total().words())?;
        let mut weights = vec![Weight::ZERO; length as usize];
        for (i, x) in &a_terms {
            b_terms.iter().for_each(|(j, y)| weights[i + j].add_product(x, y));
        }
        weights
    };
    Ok(spread_out(weights, least(a) + least(b), stride, total))
}

/// The total of `count` independent rolls of one die.
pub fn repeat(die: &Dist<i64>, count: u64, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    match (count, die.only()) {
        (0, _) => return Ok(Dist::certain(0)),
        (_, Some(face)) => return Ok(Dist::certain(face * count as i64)),
        (1, _) => return Ok(die.clone()),
        _ => {}
    }
    let stride = stride(die);
    let length = span(die) / stride as u64 * count + 1;
    let words = die.total().bits() * count / 64 + 1;
    if length / 8 > most_handfuls(die.len() as u64, count) {
        room_for(1, words)?;
        return (1..count).try_fold(die.clone(), |sum, _| add(&sum, die, meter));
    }
    room_for(length, words)?;
    let weights = power(&terms(die, stride), count, length as usize, words, meter)?;
    Ok(spread_out(weights, least(die) * count as i64, stride, die.total().pow(count as u32)))
}

/// The total of a random number of rolls of one die, by Horner's rule.
pub fn repeat_randomly(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    if let Some(count) = counts.only() {
        return repeat(die, *count, meter);
    }
    let mut sum = Dist::from_sorted(Vec::new(), Weight::ONE);
    let mut above = counts.outcomes().next_back().copied().unwrap_or(0);
    for (count, weight) in counts.entries().iter().rev() {
        if above > *count {
            sum = multiply(&sum, &repeat(die, above - count, meter)?, meter)?;
        }
        sum = with_term(sum, 0, weight);
        above = *count;
    }
    let sum = multiply(&sum, &repeat(die, above, meter)?, meter)?;
    let total = sum.total() * counts.total();
    Ok(Dist::from_sorted(sum.into_entries(), total))
}

/// The total of the first `kept` of `count` dice, once they are sorted as `faces` are.
/// Each face comes with its score and its weight.
///
/// The last die kept shows some face; `better` of the dice beat it and the other kept ones match it.
pub fn keep_first(faces: &[(i64, Weight)], count: u64, kept: u64, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let sides: Weight = faces.iter().map(|(_, weight)| weight).sum();
    let words = sides.bits() * count / 64 + 1;
    room_for(count, words)?;
    meter.products(faces.len() as u64 * (kept + 4), words / 2 + 1, words / 2 + 1)?;
    let choose_better = Weight::binomials(count);
    let mut totals = Vec::new();
    let mut worse = sides.clone();
    for (index, (score, weight)) in faces.iter().enumerate() {
        let not_better = worse.clone();
        worse = &worse - weight;
        meter.items(index)?;
        let gains = unreduced(faces[..index].iter().map(|(other, weight)| (other - score, weight.clone())).collect());
        // The ways for the dice that do not beat the face to have at most `count - kept` worse ones.
        let mut ways = not_better.pow((count - kept) as u32);
        // Those in which the die just added is the one worse die too many.
        let mut too_many = worse.pow((count - kept + 1) as u32);
        let mut sum = unreduced(Vec::new());
        for better in (0..kept as usize).rev() {
            ways = &(&ways * &not_better) - &too_many;
            let (rest, matching) = (count - better as u64, kept - better as u64);
            too_many = &(&too_many * &(weight * &rest.into())) / &matching.into();
            sum = with_term(multiply(&sum, &gains, meter)?, 0, &(&choose_better[better] * &ways));
        }
        totals.extend(sum.into_entries().into_iter().map(|(gain, weight)| (gain + score * kept as i64, weight)));
        room_for(totals.len() as u64 / 8, words)?;
    }
    Ok(Dist::new(totals, sides.pow(count as u32)))
}

/// A bare polynomial. With a total of 1, nothing is ever cancelled from it.
fn unreduced(terms: Vec<(i64, Weight)>) -> Dist<i64> {
    Dist::new(terms, Weight::ONE)
}

/// Like [`add`], for polynomials whose weights may pass their total.
fn multiply(a: &Dist<i64>, b: &Dist<i64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let total = a.total() * b.total();
    if a.is_empty() || b.is_empty() {
        return Ok(Dist::from_sorted(Vec::new(), total));
    }
    let whole = |d: &Dist<i64>| Dist::from_sorted(d.entries().to_vec(), d.ways(|_| true));
    let (a, b) = (whole(a), whole(b));
    let product = add(&a, &b, meter)?;
    let cancelled = &(a.total() * b.total()) / product.total();
    let mut entries = product.into_entries();
    if !cancelled.is_one() {
        entries.iter_mut().for_each(|(_, weight)| *weight = &*weight * &cancelled);
    }
    Ok(Dist::from_sorted(entries, total))
}

/// Adds `weight` (not over the total, but as a whole) to one outcome.
fn with_term(sum: Dist<i64>, outcome: i64, weight: &Weight) -> Dist<i64> {
    let total = sum.total().clone();
    let mut entries = sum.into_entries();
    match entries.binary_search_by_key(&outcome, |(outcome, _)| *outcome) {
        Ok(at) => entries[at].1.add_product(weight, &total),
        Err(at) => entries.insert(at, (outcome, weight * &total)),
    }
    Dist::from_sorted(entries, total)
}

/// J. C. P. Miller's recurrence: for `a = p^n`, `k p[0] a[k] = Σ (n j - (k - j)) p[j] a[k - j]`.
fn power(
    terms: &[(usize, &Weight)],
    count: u64,
    length: usize,
    words: u64,
    meter: &mut Meter,
) -> Result<Vec<Weight>, Limit> {
    let (degree, first) = (terms[terms.len() - 1].0, terms[0].1);
    let symmetric = terms.iter().zip(terms.iter().rev()).all(|(a, b)| a.1 == b.1 && a.0 + b.0 == degree);
    let needed = if symmetric { length.div_ceil(2) } else { length };
    let fair = terms.len() == degree + 1 && terms.iter().all(|(_, weight)| weight.is_one());
    let term_words = terms.iter().map(|(_, weight)| weight.words()).max().unwrap_or(1);
    meter.products(needed as u64 * if fair { 4 } else { terms.len() as u64 + 2 }, words, term_words)?;
    let mut weights = Vec::with_capacity(length);
    weights.push(first.pow(count as u32));
    let (n, sides) = (count as i64, degree as i64 + 1);
    for k in 1..needed as i64 {
        let (mut gains, mut losses) = (Weight::ZERO, Weight::ZERO);
        let mut take = |back: i64, factor: i64, weight: &Weight| {
            if let Ok(earlier) = usize::try_from(k - back) {
                let side = if factor < 0 { &mut losses } else { &mut gains };
                side.add_product(&weights[earlier], &(weight * &factor.unsigned_abs().into()));
            }
        };
        if fair {
            // A fair die is (1 - x^s) / (1 - x), which leaves three terms however many sides it has.
            take(1, n + k - 1, first);
            take(sides, k - sides - n * sides, first);
            take(sides + 1, n * (sides - 1) + sides + 1 - k, first);
        } else {
            terms[1..].iter().for_each(|&(j, weight)| take(j as i64, (n + 1) * j as i64 - k, weight));
        }
        weights.push(&(&gains - &losses) / &(first * &(k as u64).into()));
    }
    for k in needed..length {
        weights.push(weights[length - 1 - k].clone());
    }
    Ok(weights)
}

/// Each place at which the weight changes, with the size of the change and whether it is a fall.
fn steps(terms: &[(usize, &Weight)]) -> Vec<(usize, Weight, bool)> {
    let mut steps = Vec::new();
    let mut step = |place: usize, from: &Weight, to: &Weight| match from.cmp(to) {
        Ordering::Less => steps.push((place, to - from, false)),
        Ordering::Greater => steps.push((place, from - to, true)),
        Ordering::Equal => {}
    };
    for (at, &(place, weight)) in terms.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| terms[at]).filter(|(before, _)| before + 1 == place);
        step(place, before.map_or(&Weight::ZERO, |(_, weight)| weight), weight);
        if terms.get(at + 1).is_none_or(|(next, _)| *next > place + 1) {
            step(place + 1, weight, &Weight::ZERO);
        }
    }
    steps
}

/// A die with flat stretches has few steps, so this multiplies by those and keeps a running total.
fn multiply_by_steps(terms: &[(usize, &Weight)], steps: &[(usize, Weight, bool)], length: usize) -> Vec<Weight> {
    let mut changes = [vec![Weight::ZERO; length + 1], vec![Weight::ZERO; length + 1]];
    for (offset, size, is_a_fall) in steps {
        let changes = &mut changes[usize::from(*is_a_fall)];
        terms.iter().for_each(|(place, weight)| changes[place + offset].add_product(weight, size));
    }
    let [mut weights, falls] = changes;
    weights.truncate(length);
    for place in 1..length {
        let (before, rest) = weights.split_at_mut(place);
        rest[0] += &before[place - 1];
        if !falls[place].is_zero() {
            rest[0] = &rest[0] - &falls[place];
        }
    }
    weights
}

/// Kronecker substitution: each polynomial becomes one long number, with a slot for every weight.
fn multiply_packed(a: &[(usize, &Weight)], b: &[(usize, &Weight)], length: usize, bits: u64) -> Vec<Weight> {
    let slot = bits.div_ceil(32) as usize;
    let pack = |terms: &[(usize, &Weight)]| {
        let mut digits = Vec::new();
        for (place, weight) in terms {
            digits.resize(place * slot, 0);
            digits.extend(weight.to_big().iter_u32_digits());
        }
        BigUint::new(digits)
    };
    let mut digits = (pack(a) * pack(b)).to_u32_digits();
    digits.resize(length * slot, 0);
    digits.chunks(slot).map(|chunk| BigUint::from_slice(chunk).into()).collect()
}

/// How many different handfuls `count` dice with this many faces can show, at most.
fn most_handfuls(faces: u64, count: u64) -> u64 {
    (1..faces).try_fold(1u64, |ways, k| Some(ways.checked_mul(count + k)? / k)).unwrap_or(u64::MAX)
}

fn least(dist: &Dist<i64>) -> i64 {
    dist.entries()[0].0
}

fn span(dist: &Dist<i64>) -> u64 {
    dist.entries()[dist.len() - 1].0.abs_diff(least(dist))
}

fn stride(dist: &Dist<i64>) -> i64 {
    dist.outcomes().fold(0, |stride, outcome| if stride == 1 { 1 } else { stride.gcd(&(outcome - least(dist))) })
}

fn terms(dist: &Dist<i64>, stride: i64) -> Vec<(usize, &Weight)> {
    dist.entries().iter().map(|(outcome, weight)| (((outcome - least(dist)) / stride) as usize, weight)).collect()
}

fn spread_out(weights: Vec<Weight>, least: i64, stride: i64, total: Weight) -> Dist<i64> {
    let entries =
        (0..).zip(weights).filter(|(_, weight)| !weight.is_zero()).map(|(i, weight)| (least + i * stride, weight));
    Dist::from_sorted(entries.collect(), total)
}
