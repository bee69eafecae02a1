//! The rules that a search tries. The number added is left for the search to tune.

use super::choices::Family;
use super::playable::{Frame, Reading, Rule, Scaled};

/// Dice that are added up, or of which the best counts, are no more than this unless the input gives their number.
const HANDFUL: i64 = 4;
const BUCKET: i64 = 12;
const NONE: Scaled = Scaled::fixed(0);

/// What is acceptable at the table.
pub struct Allowed {
    /// Sides, and the number of dice if that is laid down too.
    pub dice: Vec<(i64, Option<i64>)>,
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
        let growing: Vec<_> = multiples(&[1, 2, 3])
            .into_iter()
            .chain(plus)
            .chain(shares(|_| 0))
            .chain(shares(|per| per - 1))
            .filter(|_| follows_input)
            .collect();
        let whole = if follows_input { multiples(&[1, -1, 2, -2, 3]) } else { Vec::new() };
        let modifiers: Vec<_> =
            whole.iter().copied().chain(shares(|_| 0).filter(|_| follows_input)).chain([NONE]).collect();
        let mut rules = Vec::new();
        for &(sides, only) in &self.dice {
            let fixed = |from: i64, to: i64| {
                only.map_or(from..=to, |only| only.max(from)..=only).map(Scaled::fixed).collect::<Vec<_>>()
            };
            let growing = if only.is_some() { &[][..] } else { &growing };
            let divisors = |most: i64| {
                2..=if frame.is_test {
                    1
                } else if follows_input {
                    most
                } else {
                    most.min(6)
                }
            };
            let mut add = |family, counts: &[Scaled], reading, inputs: &[Scaled], divisor| {
                for (dice, input) in counts.iter().flat_map(|dice| inputs.iter().map(move |input| (*dice, *input))) {
                    rules.push(Rule {
                        family,
                        sides,
                        dice,
                        reading,
                        input,
                        added: -i64::from(family == Family::Remainder),
                        divisor,
                    });
                }
            };
            for target in 2..=sides {
                add(
                    Family::Bucket,
                    &[growing, &fixed(1, BUCKET)].concat(),
                    Reading::Hits(Scaled::fixed(target)),
                    &[NONE],
                    1,
                );
            }
            for (times, end) in [(-1, frame.ends[0]), (1, -frame.ends[0])].into_iter().filter(|_| follows_input) {
                for start in -4..=sides + 6 {
                    add(
                        Family::Bucket,
                        &fixed(1, BUCKET / 2),
                        Reading::Hits(Scaled { times, plus: start + end, per: 1 }),
                        &[NONE],
                        1,
                    );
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
            for (reading, divisor) in [Reading::Highest, Reading::Lowest]
                .into_iter()
                .flat_map(|reading| [1].into_iter().chain(divisors(10)).map(move |divisor| (reading, divisor)))
            {
                add(
                    Family::Best,
                    &fixed(2, HANDFUL),
                    reading,
                    &if divisor == 1 { modifiers.clone() } else { [&whole[..whole.len().min(2)], &[NONE]].concat() },
                    divisor,
                );
                add(Family::Best, growing, reading, &[NONE], divisor);
            }
        }
        rules.retain(|rule| {
            self.families.contains(&rule.family)
                && (1..=self.most_dice).contains(&rule.count(frame.ends[0]).max(rule.count(frame.ends[1])))
        });
        rules
    }
}
