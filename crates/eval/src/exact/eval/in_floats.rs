//! The long sums that are done in floats. Few pages have any, so they are a part of their own.

use dice::quick::{self, Rounded, Spread, is_a_long_total};
use dice::{Dist, Limit, Meter};
use parts::in_part;

/// `None` where the exact sum is the better way.
type Total = Result<Option<Rounded<i64>>, Limit>;

pub fn of_two(rolls: [&Dist<i64>; 2], meter: &mut Meter) -> Total {
    in_part!(long_sums, |rolls: [&Dist<i64>; 2], meter: &mut Meter| -> Total { Spread::sum(rolls, meter) })(
        rolls, meter,
    )
}

pub fn of_many(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Total {
    let count = counts.outcomes().next_back().copied().unwrap_or(0);
    if !is_a_long_total(die, count) {
        return Ok(None);
    } else if counts.len() > 1 {
        return of_a_streak(die, counts, meter);
    }
    in_part!(long_sums, |die: &Dist<i64>, count: u64, meter: &mut Meter| -> Total { Spread::total(die, count, meter) })(
        die, count, meter,
    )
}

pub fn of_a_streak(die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter) -> Total {
    in_part!(long_sums, |die: &Dist<i64>, counts: &Dist<u64>, meter: &mut Meter| -> Total {
        quick::long_total(die, counts, meter)
    })(die, counts, meter)
}
