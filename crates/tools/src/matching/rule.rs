//! A playable rule as source text, and the effort of playing it.

use super::choices::Family;
use super::found::Effort;
use super::playable::{Frame, Reading, Rule, Scaled, signed};

/// One expression over the mechanic's input.
pub fn source(rule: &Rule, frame: &Frame) -> String {
    let name = frame.name;
    let sides = rule.sides;
    let dice = match rule.dice {
        Scaled { times: 0, plus: 1, .. } => format!("d{sides}"),
        Scaled { times: 0, plus, .. } => format!("{plus}d{sides}"),
        count if frame.ends.iter().any(|end| count.at(*end) < 0) => {
            format!("(max(0, {}))d{sides}", scaled(count, name))
        }
        count => format!("({})d{sides}", scaled(count, name)),
    };
    let mut source = match rule.reading {
        Reading::Total => dice,
        Reading::Highest => format!("highest({dice})"),
        Reading::Lowest => format!("lowest({dice})"),
        Reading::Hits(target) if target.times == 0 => format!("count({dice}, {}+)", target.plus),
        Reading::Hits(target) => format!("count({dice}, >= {})", scaled(target, name)),
    };
    source = match rule.input.times {
        0 => source,
        ..0 => format!("{source} - {}", scaled(Scaled { times: -rule.input.times, ..rule.input }, name)),
        _ => format!("{} + {source}", scaled(rule.input, name)),
    };
    if frame.is_test {
        return format!("{source} >= {}", 1 - rule.added);
    }
    source = match (rule.family, rule.divisor) {
        (Family::Remainder, _) => format!("{name} div {sides} + (d{sides} <= {name} mod {sides})"),
        (_, 1) => source + &signed(rule.added),
        (_, divisor) if rule.added == 0 && rule.input.times == 0 => format!("{source} div {divisor}"),
        (_, divisor) => format!("({source}{}) div {divisor}", signed(rule.added)),
    };
    match rule.bounds_used(frame) {
        [true, true] => format!("clamp({source}, {}, {})", frame.floor, frame.cap),
        [true, false] => format!("max({}, {source})", frame.floor),
        [false, true] => format!("min({}, {source})", frame.cap),
        [false, false] => source,
    }
}

fn scaled(scaled: Scaled, name: &str) -> String {
    match (scaled.per, scaled.dividend(name, "*")) {
        (1, dividend) => dividend,
        (per, dividend) if scaled.plus == 0 => format!("{dividend} div {per}"),
        (per, dividend) => format!("({dividend}) div {per}"),
    }
}

/// The dice to roll and the sums to do at the table.
pub fn effort(rule: &Rule, frame: &Frame) -> Effort {
    let dice = rule.count(frame.ends[0]).max(rule.count(frame.ends[1])) as u32;
    let reading = match rule.reading {
        Reading::Total => u32::from(dice > 1) + u32::from(dice > 4),
        Reading::Hits(target) => steps(target),
        _ => 0,
    };
    let sums = match rule.family {
        Family::Remainder => 1,
        _ => {
            u32::from(rule.input.times != 0)
                + steps(rule.input)
                + u32::from(rule.added != 0 && !frame.is_test)
                + u32::from(rule.divisor > 1)
        }
    };
    let steps = steps(rule.dice) + reading + sums + u32::from(!frame.is_test && rule.bounds_used(frame)[1]);
    let awkward = u32::from(rule.divisor > 6 && rule.divisor != 10) + u32::from(rule.sides != 6);
    Effort { dice, steps, score: 2 * steps + dice.max(1).ilog2() + awkward }
}

fn steps(scaled: Scaled) -> u32 {
    if scaled.times == 0 {
        return 0;
    }
    u32::from(scaled.times.abs() > 1) + u32::from(scaled.per > 1) + u32::from(scaled.plus != 0)
}
