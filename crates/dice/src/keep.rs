//! The total of the best few of some like dice.

use crate::limits::room_for;
use crate::polynomial::{Factor, Polynomial};
use crate::sum::spread_out;
use crate::{Dist, Forecast, Limit, Meter, Weight};
use num_integer::Integer;

/// Scores may leave this many gaps for each face.
const WIDEST_SPACING: u64 = 30;

/// The total of the first `kept` of `count` dice, once they are sorted as `faces` are. Each face comes with its
/// score and a weight above zero. `None` where the scores lie too far apart for this method.
pub fn first(faces: &[(i64, Weight)], count: u64, kept: u64, meter: &mut Meter) -> Option<Result<Dist<i64>, Limit>> {
    let least = faces.iter().map(|(score, _)| *score).min()?;
    let stride = faces.iter().fold(0, |stride, (score, _)| (score - least).gcd(&stride)).max(1);
    let places: Vec<_> = faces.iter().map(|(score, weight)| (((score - least) / stride) as u64, weight)).collect();
    let span =
        places.iter().map(|(place, _)| *place).max().filter(|span| *span <= WIDEST_SPACING * faces.len() as u64)?;
    let total = by_last_kept(&places, span, count, kept, meter);
    Some(total.map(|(weights, total)| spread_out(weights, least * kept as i64, stride, total)))
}

/// The last die kept shows some face; `better` of the dice beat it and the other kept ones match it.
/// Horner's rule sums over `better`.
fn by_last_kept(
    faces: &[(u64, &Weight)],
    span: u64,
    count: u64,
    kept: u64,
    meter: &mut Meter,
) -> Result<(Vec<Weight>, Weight), Limit> {
    let sides: Weight = faces.iter().map(|(_, weight)| *weight).sum();
    let words = sides.bits() * count / 64 + 1;
    room_for(count.max(span * kept), words)?;
    meter.products(faces.len() as u64 * (kept + 4) * 4, words / 2 + 1, words / 2 + 1)?;
    let total = sides.pow(count as u32);
    let choose_better = Weight::binomials(count);
    let mut totals = Polynomial::new(&[], total.bits());
    let mut worse = sides;
    let mut forecast = Forecast::of_growing_jobs(meter);
    for (index, (place, weight)) in faces.iter().enumerate() {
        let not_better = worse.clone();
        worse = &worse - weight;
        meter.items(index * 3)?;
        let lowest = faces[..=index].iter().map(|(place, _)| *place).min().unwrap_or(0);
        let gains = faces[..index].iter().map(|(place, weight)| ((place - lowest) as usize, (*weight).clone()));
        let gains = Dist::new(gains.collect(), Weight::ONE);
        let gains = Factor::new(&gains.entries().iter().map(|(place, weight)| (*place, weight)).collect::<Vec<_>>());
        // The ways for the dice that do not beat the face to have at most `count - kept` worse ones.
        let mut ways = not_better.pow((count - kept) as u32);
        // Those in which the die just added is the one worse die too many.
        let mut too_many = worse.pow((count - kept + 1) as u32);
        let mut sum = Polynomial::new(&[], total.bits());
        for better in (0..kept).rev() {
            ways = &(&ways * &not_better) - &too_many;
            let rest = count - better;
            let matching = kept - better;
            too_many = &(&too_many * &(*weight * &rest.into())) / &matching.into();
            if index > 0 && matching > 1 {
                sum = sum.times(&gains, meter)?;
            }
            // No die can beat the first face.
            if index > 0 || better == 0 {
                sum.add_term(((place - lowest) * matching) as usize, &(&choose_better[better as usize] * &ways));
            }
        }
        totals.add((lowest * kept) as usize, &sum);
        forecast.after_a_job(meter, faces.len() - index - 1)?;
    }
    Ok((totals.weights(), total))
}
