//! Totals of whole-number rolls. A distribution is a polynomial here, and adding rolls multiplies them.

use crate::limits::{SHORT_WORDS, room_for};
use crate::polynomial::{Factor, Polynomial};
use crate::{Dist, Forecast, Limit, Meter, Weight};
use num_integer::Integer;

/// Outcomes must stay within this of zero, so that no total of up to `limits::DICE` of them overflows.
pub const LARGEST_OUTCOME: i64 = 1 << 48;

/// From this many outcomes a side, one packed multiplication beats multiplying pair by pair.
const PACKING_PAYS_FROM: usize = 48;

/// With fewer outcomes than this on one side, packing the other costs more than it saves.
const FEWEST_TO_PACK: usize = 6;

/// About how many passes over a digit it costs to multiply one weight by another.
const PASSES_PER_PRODUCT: u64 = 50;

/// The most terms that [`of_handfuls`] looks back over.
const LONGEST_RECURRENCE: u64 = 120;

/// The total of two independent rolls.
pub fn add(a: &Dist<i64>, b: &Dist<i64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let stride = stride(a).gcd(&stride(b)).max(1);
    let length = (span(a) + span(b)) / stride as u64 + 1;
    if length > a.len() as u64 * b.len() as u64 {
        return a.combine(b, meter, |x, y| Ok(x + y));
    }
    let total = a.total() * b.total();
    room_for(length, total.words())?;
    let a_terms = terms(a, stride);
    let b_terms = terms(b, stride);
    let (short, long) = if a.len() <= b.len() { (&a_terms, &b_terms) } else { (&b_terms, &a_terms) };
    let is_dense = length < 4 * (a.len() + b.len()) as u64 && short.len() >= FEWEST_TO_PACK;
    let factor = is_dense.then(|| Factor::new(short)).filter(|factor| factor.passes() < PACKING_PAYS_FROM as u64);
    let weights = if let Some(factor) = factor {
        meter.items(length as usize)?;
        Polynomial::new(long, total.bits()).times(&factor, meter)?.weights()
    } else if is_dense && short.len() >= PACKING_PAYS_FROM {
        let words = length * total.words();
        meter.spend(words * words.isqrt() * 4)?;
        Polynomial::new(short, total.bits()).times_whole(Polynomial::new(long, total.bits())).weights()
    } else {
        meter.products(a.len() as u64 * b.len() as u64, a.total().words(), b.total().words())?;
        let mut weights = vec![Weight::ZERO; length as usize];
        for (i, x) in &a_terms {
            for (j, y) in &b_terms {
                weights[i + j].add_product(x, y);
            }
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
    let terms = terms(die, stride);
    let total = die.total().pow(count as u32);
    let factor = Factor::new(&terms);
    let products = if is_fair(&terms) { 2 } else { terms.len() as u64 };
    let weights = if count * factor.passes() * words < products * (PASSES_PER_PRODUCT + 4 * words) {
        meter.items(length as usize)?;
        (1..count).try_fold(Polynomial::new(&terms, total.bits()), |sum, _| sum.times(&factor, meter))?.weights()
    } else {
        power(&terms, count, length as usize, words, meter)?
    };
    Ok(spread_out(weights, least(die) * count as i64, stride, total))
}

/// The sum of the dice's spans, and the length of a weight of the total.
fn order_and_words(handfuls: &[(Dist<i64>, u64)]) -> (u64, u64) {
    let bits: u64 = handfuls.iter().map(|(die, count)| die.total().bits() * count).sum();
    (handfuls.iter().map(|(die, _)| span(die)).sum(), bits / 64 + 1)
}

/// Whether [`of_handfuls`] can take these, and is less work than adding them one by one.
pub fn are_long_handfuls(handfuls: &[(Dist<i64>, u64)]) -> bool {
    let (order, words) = order_and_words(handfuls);
    words > SHORT_WORDS && order <= LONGEST_RECURRENCE && handfuls.iter().all(|(die, _)| stride(die) == 1)
}

/// The total of several handfuls, each of so many like dice, for which [`are_long_handfuls`] holds.
///
/// Miller's recurrence holds for a product of powers too. If `q` is the product of the dice, and `r` the sum of each die's
/// count times its derivative times the other dice, then `q a' = r a`.
pub fn of_handfuls(handfuls: &[(Dist<i64>, u64)], meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let (order, words) = order_and_words(handfuls);
    let length =
        handfuls.iter().fold(1u64, |length, (die, count)| length.saturating_add(span(die).saturating_mul(*count)));
    room_for(length, words)?;
    let (q, r) = product_and_slope(handfuls);
    let term_words = q.iter().chain(&r).map(Weight::words).max().unwrap_or(1);
    meter.products(length * (order + 2), words, 2 * term_words)?;
    let power_of = |weight: &dyn Fn(&Dist<i64>) -> &Weight| {
        handfuls.iter().fold(Weight::ONE, |product, (die, count)| &product * &weight(die).pow(*count as u32))
    };
    let mut weights = vec![power_of(&|die| &die.entries()[0].1)];
    for k in 1..length as usize {
        let [mut gains, mut losses] = [Weight::ZERO, Weight::ZERO];
        for j in 1..q.len().min(k + 1) {
            let (gain, loss) = (&r[j - 1], &(&q[j] * &((k - j) as u64).into()));
            let (side, factor) = if gain > loss { (&mut gains, gain - loss) } else { (&mut losses, loss - gain) };
            side.add_product(&weights[k - j], &factor);
        }
        weights.push(&(&gains - &losses) / &(&q[0] * &(k as u64).into()));
    }
    let lowest = handfuls.iter().map(|(die, count)| least(die) * *count as i64).sum();
    Ok(spread_out(weights, lowest, 1, power_of(&|die| die.total())))
}

/// The `q` and `r` of [`of_handfuls`], by their powers.
fn product_and_slope(handfuls: &[(Dist<i64>, u64)]) -> (Vec<Weight>, Vec<Weight>) {
    let (mut q, mut r) = (vec![Weight::ONE], vec![Weight::ZERO]);
    for (die, count) in handfuls {
        let length = q.len() + span(die) as usize;
        let (mut next_q, mut next_r) = (vec![Weight::ZERO; length], vec![Weight::ZERO; length]);
        for (place, weight) in terms(die, 1) {
            let slope = weight * &(place as u64 * count).into();
            for at in 0..q.len() {
                next_q[at + place].add_product(&q[at], weight);
                next_r[at + place].add_product(&r[at], weight);
                next_r[(at + place).saturating_sub(1)].add_product(&q[at], &slope);
            }
        }
        (q, r) = (next_q, next_r);
    }
    (q, r)
}

/// The total of a random number of rolls of one die, by Horner's rule.
pub fn repeat_randomly(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    if let Some(count) = counts.only() {
        return repeat(die, *count, meter);
    }
    let mut sum = Dist::from_sorted(Vec::new(), Weight::ONE);
    let mut above = counts.outcomes().next_back().copied().unwrap_or(0);
    let mut forecast = Forecast::of_growing_jobs(meter);
    for (still_to_do, (count, weight)) in counts.entries().iter().enumerate().rev() {
        if above > *count {
            sum = multiply(&sum, &repeat(die, above - count, meter)?, meter)?;
        }
        sum = with_term(sum, 0, weight);
        above = *count;
        forecast.after_a_job(meter, still_to_do)?;
    }
    let sum = multiply(&sum, &repeat(die, above, meter)?, meter)?;
    let total = sum.total() * counts.total();
    Ok(Dist::from_sorted(sum.into_entries(), total))
}

/// Like [`add`], for polynomials whose weights may pass their total.
fn multiply(a: &Dist<i64>, b: &Dist<i64>, meter: &mut Meter) -> Result<Dist<i64>, Limit> {
    let total = a.total() * b.total();
    if a.is_empty() || b.is_empty() {
        return Ok(Dist::from_sorted(Vec::new(), total));
    }
    let whole = |d: &Dist<i64>| Dist::from_sorted(d.entries().to_vec(), d.ways(|_| true));
    let a = whole(a);
    let b = whole(b);
    let product = add(&a, &b, meter)?;
    let cancelled = &(a.total() * b.total()) / product.total();
    let mut entries = product.into_entries();
    if !cancelled.is_one() {
        for (_, weight) in &mut entries {
            *weight = &*weight * &cancelled;
        }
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
    let degree = terms[terms.len() - 1].0;
    let first = terms[0].1;
    let symmetric = terms.iter().zip(terms.iter().rev()).all(|(a, b)| a.1 == b.1 && a.0 + b.0 == degree);
    let needed = if symmetric { length.div_ceil(2) } else { length };
    let fair = is_fair(terms);
    let term_words = terms.iter().map(|(_, weight)| weight.words()).max().unwrap_or(1);
    meter.products(needed as u64 * if fair { 4 } else { terms.len() as u64 + 2 }, words, term_words)?;
    let mut weights = Vec::with_capacity(length);
    weights.push(first.pow(count as u32));
    let n = count as i64;
    let sides = degree as i64 + 1;
    for k in 1..needed as i64 {
        let mut gains = Weight::ZERO;
        let mut losses = Weight::ZERO;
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
            for &(j, weight) in &terms[1..] {
                take(j as i64, (n + 1) * j as i64 - k, weight);
            }
        }
        weights.push(&(&gains - &losses) / &(first * &(k as u64).into()));
    }
    for k in needed..length {
        weights.push(weights[length - 1 - k].clone());
    }
    Ok(weights)
}

fn is_fair(terms: &[(usize, &Weight)]) -> bool {
    terms.iter().enumerate().all(|(at, (place, weight))| at == *place && weight.is_one())
}

/// How many different handfuls `count` dice with this many faces can show, at most.
pub fn most_handfuls(faces: u64, count: u64) -> u64 {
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

pub(crate) fn spread_out(weights: Vec<Weight>, least: i64, stride: i64, total: Weight) -> Dist<i64> {
    let entries =
        (0..).zip(weights).filter(|(_, weight)| !weight.is_zero()).map(|(i, weight)| (least + i * stride, weight));
    Dist::from_sorted(entries.collect(), total)
}
