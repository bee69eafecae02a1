//! The rules that a search tries. The number added is left for the search to tune.

use super::choices::{AllowedDie, Family};
use super::playable::{Frame, Reading, Rule, Scaled};

/// Dice that are added up, or of which the best counts, are no more than this unless the input gives their number.
const HANDFUL: i64 = 4;
const BUCKET: i64 = 12;
const NONE: Scaled = Scaled::fixed(0);

/// What is acceptable at the table.
pub struct Allowed {
    pub dice: Vec<AllowedDie>,
    pub most_dice: i64,
    pub families: Vec<Family>,
}

fn multiples(times: &[i64]) -> Vec<Scaled> {
    times.iter().map(|times| Scaled { times: *times, plus: 0, per: 1 }).collect()
}

impl Allowed {
    /// Without `follows_input`, only the rules that do not read it.
    pub fn rules(&self, frame: &Frame, follows_input: bool) -> Vec<Rule> {
        let shares = |rounding: fn(i64) -> i64| (2..=10).map(move |per| Scaled { times: 1, plus: rounding(per), per });
        let plus = [-2, -1, 1, 2, 3].map(|plus| Scaled { times: 1, plus, per: 1 });
        let mut growing = [multiples(&[1, 2, 3]), plus.into()].concat();
        growing.extend(shares(|_| 0).chain(shares(|per| per - 1)));
        growing.retain(|_| follows_input);
        let whole = if follows_input { multiples(&[1, -1, 2, -2, 3]) } else { Vec::new() };
        let modifiers: Vec<_> =
            whole.iter().copied().chain(shares(|_| 0).filter(|_| follows_input)).chain([NONE]).collect();
        let mut rules = Vec::new();
        for &AllowedDie { sides, count: only } in &self.dice {
            let fixed = |from: i64, to: i64| {
                only.map_or(from..=to, |only| only.max(from)..=only).map(Scaled::fixed).collect::<Vec<_>>()
            };
            let growing = if only.is_some() { &[][..] } else { &growing };
            let divisors = |most: i64| (2..=if follows_input { most } else { most.min(6) }).filter(|_| !frame.is_test);
            let mut add = |family, counts: &[Scaled], reading, inputs: &[Scaled], divisor| {
                let added = -i64::from(family == Family::Remainder);
                for &dice in counts {
                    rules.extend(inputs.iter().map(|&input| Rule {
                        family,
                        sides,
                        dice,
                        reading,
                        input,
                        added,
                        divisor,
                    }));
                }
            };
            let buckets = [growing, &fixed(1, BUCKET)].concat();
            for target in 2..=sides {
                add(Family::Bucket, &buckets, Reading::Hits(Scaled::fixed(target)), &[NONE], 1);
            }
            for (times, end) in [(-1, frame.ends[0]), (1, -frame.ends[0])].into_iter().filter(|_| follows_input) {
                for start in -4..=sides + 6 {
                    let target = Scaled { times, plus: start + end, per: 1 };
                    add(Family::Bucket, &fixed(1, BUCKET / 2), Reading::Hits(target), &[NONE], 1);
                }
            }
            if follows_input && !frame.is_test && only.is_none_or(|only| only == 1) {
                add(Family::Remainder, &fixed(1, 1), Reading::Total, &multiples(&[1]), sides);
            }
            add(Family::Modifier, &fixed(1, HANDFUL), Reading::Total, &modifiers, 1);
            add(Family::TotalDivided, growing, Reading::Total, &[NONE], 1);
            for divisor in divisors(20) {
                add(Family::InputPlusDice, &fixed(1, HANDFUL), Reading::Total, &whole, divisor);
                add(Family::TotalDivided, &[growing, &fixed(1, HANDFUL)].concat(), Reading::Total, &[NONE], divisor);
            }
            let plain_inputs = [&whole[..whole.len().min(2)], &[NONE]].concat();
            for reading in [Reading::Highest, Reading::Lowest] {
                for divisor in [1].into_iter().chain(divisors(10)) {
                    let inputs = if divisor == 1 { &modifiers } else { &plain_inputs };
                    add(Family::Best, &fixed(2, HANDFUL), reading, inputs, divisor);
                    add(Family::Best, growing, reading, &[NONE], divisor);
                }
            }
        }
        rules.retain(|rule| {
            self.families.contains(&rule.family)
                && (1..=self.most_dice).contains(&rule.count(frame.ends[0]).max(rule.count(frame.ends[1])))
        });
        rules
    }
}
