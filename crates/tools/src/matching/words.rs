//! The rules that a search finds, as a player would be told them.

use super::choices::Family;
use super::playable::{Frame, Reading, Rule, Scaled};
use lang::prose::capital;
use views::options::Word;

/// A rule's kind and its die.
pub fn heading(rule: &Rule) -> String {
    format!("{}, on a d{}", rule.family.label(), rule.sides)
}

/// What to do at the table.
pub fn rule(rule: &Rule, frame: &Frame) -> String {
    let label = &format!("“{}”", frame.label);
    let sides = rule.sides;
    let mut steps = vec![match rule.dice {
        Scaled { times: 0, plus: 1, .. } => format!("roll {} d{sides}", if sides == 8 { "one" } else { "a" }),
        Scaled { times: 0, plus, .. } => format!("roll {plus}d{sides}"),
        count => format!("roll as many d{sides} as {}", scaled(count, label)),
    }];
    steps.extend(match rule.reading {
        Reading::Total => (rule.dice.times != 0).then(|| "add them up".into()),
        Reading::Highest => Some("keep the highest".into()),
        Reading::Lowest => Some("keep the lowest".into()),
        Reading::Hits(target) if target.times == 0 => {
            Some(format!("count {}{}", target.plus, if target.plus < sides { "+" } else { "s" }))
        }
        Reading::Hits(target) => Some(format!("count those that reach {}", scaled(target, label))),
    });
    let verb = |number: i64| if number < 0 { "take away" } else { "add" };
    steps.extend((rule.input.times != 0).then(|| {
        format!("{} {}", verb(rule.input.times), scaled(Scaled { times: rule.input.times.abs(), ..rule.input }, label))
    }));
    if frame.is_test {
        return format!("{}: {} or more passes.", capital(&steps.join(", ")), 1 - rule.added);
    }
    steps.extend((rule.added != 0).then(|| format!("{} {}", verb(rule.added), rule.added.abs())));
    steps.extend((rule.divisor > 1).then(|| format!("divide by {} and round down", rule.divisor)));
    if rule.family == Family::Remainder {
        steps = vec![
            format!("score 1 for every full {sides} of {label}"),
            format!("and 1 more if a d{sides} is at most what is left over"),
        ];
    }
    let bounds = match rule.bounds_used(frame) {
        [true, true] => format!(" At least {}, at most {}.", frame.floor, frame.cap),
        [true, false] => format!(" At least {}.", frame.floor),
        [false, true] => format!(" At most {}.", frame.cap),
        [false, false] => String::new(),
    };
    format!("{}.{bounds}", capital(&steps.join(", ")))
}

fn scaled(scaled: Scaled, label: &str) -> String {
    match scaled.per {
        1 => scaled.dividend(label, "×"),
        per if scaled.plus == 0 => format!("{label} ÷ {per} (rounded down)"),
        per if scaled.plus == per - 1 => format!("{label} ÷ {per} (rounded up)"),
        per => format!("({}) ÷ {per} (rounded down)", scaled.dividend(label, "×")),
    }
}
