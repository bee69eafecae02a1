//! A playable rule: some dice, read one way, with the input and a number added, divided, and held within bounds.

use study::prose::capital;
use study::report::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Family {
    Bucket,
    Remainder,
    InputPlusDice,
    TotalDivided,
    Modifier,
    Best,
}

impl Family {
    pub const ALL: [(Self, &str, &str); 6] = [
        (Self::Bucket, "bucket", "Bucket of dice"),
        (Self::Remainder, "remainder", "Remainder die"),
        (Self::InputPlusDice, "input_plus_dice", "Input plus dice, divided"),
        (Self::TotalDivided, "total", "Dice total, divided"),
        (Self::Modifier, "modifier", "Dice plus a modifier"),
        (Self::Best, "best", "Best or worst of several"),
    ];
}

/// `(input × times + plus) div per`. With `times` at 0 it is a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Scaled {
    pub times: i64,
    pub plus: i64,
    pub per: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Reading {
    Total,
    Highest,
    Lowest,
    /// The dice that reach this target.
    Hits(Scaled),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rule {
    pub family: Family,
    pub sides: i64,
    pub dice: Scaled,
    pub reading: Reading,
    pub input: Scaled,
    pub added: i64,
    pub divisor: i64,
}

/// What all the rules of one search share.
pub struct Setting<'a> {
    pub name: &'a str,
    pub label: &'a str,
    /// The input's least and greatest values.
    pub ends: [i64; 2],
    pub floor: i64,
    pub cap: i64,
    /// The result is yes or no, so a rule is a test that passes at 1.
    pub is_test: bool,
}

impl Scaled {
    pub const fn fixed(plus: i64) -> Self {
        Self { times: 0, plus, per: 1 }
    }

    pub fn at(self, input: i64) -> i64 {
        (input * self.times + self.plus).div_euclid(self.per)
    }

    fn spelt(self, input: &str, times: &str) -> String {
        let multiple =
            if self.times.abs() == 1 { input.into() } else { format!("{} {times} {input}", self.times.abs()) };
        match (self.times, self.plus) {
            (0, plus) => plus.to_string(),
            (..0, plus) => format!("{plus} - {multiple}"),
            (_, plus) => multiple + &signed(plus),
        }
    }

    fn source(self, name: &str) -> String {
        match (self.per, self.spelt(name, "*")) {
            (1, spelt) => spelt,
            (per, spelt) if self.plus == 0 => format!("{spelt} div {per}"),
            (per, spelt) => format!("({spelt}) div {per}"),
        }
    }

    fn words(self, label: &str) -> String {
        match self.per {
            1 => self.spelt(label, "×"),
            per if self.plus == 0 => format!("{label} ÷ {per} (rounded down)"),
            per if self.plus == per - 1 => format!("{label} ÷ {per} (rounded up)"),
            per => format!("({}) ÷ {per} (rounded down)", self.spelt(label, "×")),
        }
    }

    fn steps(self) -> u32 {
        if self.times == 0 {
            0
        } else {
            u32::from(self.times.abs() > 1) + u32::from(self.per > 1) + u32::from(self.plus != 0)
        }
    }
}

fn signed(number: i64) -> String {
    match number {
        0 => String::new(),
        ..0 => format!(" - {}", -number),
        _ => format!(" + {number}"),
    }
}

impl Rule {
    pub fn count(&self, input: i64) -> i64 {
        self.dice.at(input).max(0)
    }

    /// The least and most that the dice can come to.
    pub fn reach(&self, input: i64) -> [i64; 2] {
        let count = self.count(input);
        match self.reading {
            Reading::Total => [count, count * self.sides],
            Reading::Highest | Reading::Lowest => [count.min(1), count.min(1) * self.sides],
            Reading::Hits(_) => [0, count],
        }
    }

    /// Whether the floor and the cap ever come into play. Everything rises or falls with the input, but not always together.
    fn bounds_used(&self, setting: &Setting) -> [bool; 2] {
        let results = (setting.ends[0]..=setting.ends[1])
            .flat_map(|x| self.reach(x).map(|end| (end + self.input.at(x) + self.added).div_euclid(self.divisor)));
        [results.clone().any(|result| result < setting.floor), results.clone().any(|result| result > setting.cap)]
    }

    pub fn source(&self, setting: &Setting) -> String {
        let (name, sides) = (setting.name, self.sides);
        let dice = match self.dice {
            Scaled { times: 0, plus: 1, .. } => format!("d{sides}"),
            Scaled { times: 0, plus, .. } => format!("{plus}d{sides}"),
            count if setting.ends.iter().any(|end| count.at(*end) < 0) => {
                format!("(max(0, {}))d{sides}", count.source(name))
            }
            count => format!("({})d{sides}", count.source(name)),
        };
        let mut source = match self.reading {
            Reading::Total => dice,
            Reading::Highest => format!("highest({dice})"),
            Reading::Lowest => format!("lowest({dice})"),
            Reading::Hits(target) if target.times == 0 => format!("count({dice}, {}+)", target.plus),
            Reading::Hits(target) => format!("count({dice}, >= {})", target.source(name)),
        };
        source = match self.input.times {
            0 => source,
            ..0 => format!("{source} - {}", Scaled { times: -self.input.times, ..self.input }.source(name)),
            _ => format!("{} + {source}", self.input.source(name)),
        };
        if setting.is_test {
            return format!("{source} >= {}", 1 - self.added);
        }
        source = match (self.family, self.divisor) {
            (Family::Remainder, _) => format!("{name} div {sides} + (d{sides} <= {name} mod {sides})"),
            (_, 1) => source + &signed(self.added),
            (_, divisor) if self.added == 0 && self.input.times == 0 => format!("{source} div {divisor}"),
            (_, divisor) => format!("({source}{}) div {divisor}", signed(self.added)),
        };
        match self.bounds_used(setting) {
            [true, true] => format!("clamp({source}, {}, {})", setting.floor, setting.cap),
            [true, false] => format!("max({}, {source})", setting.floor),
            [false, true] => format!("min({}, {source})", setting.cap),
            [false, false] => source,
        }
    }

    pub fn words(&self, setting: &Setting) -> String {
        let (label, sides) = (setting.label, self.sides);
        let mut steps = vec![match self.dice {
            Scaled { times: 0, plus: 1, .. } => format!("roll a d{sides}").replace("a d8", "one d8"),
            Scaled { times: 0, plus, .. } => format!("roll {plus}d{sides}"),
            count => format!("roll as many d{sides} as {}", count.words(label)),
        }];
        steps.extend(match self.reading {
            Reading::Total => (self.dice.times != 0).then(|| "add them up".into()),
            Reading::Highest => Some("keep the highest".into()),
            Reading::Lowest => Some("keep the lowest".into()),
            Reading::Hits(target) if target.times == 0 => {
                Some(format!("count {}{}", target.plus, if target.plus < sides { "+" } else { "s" }))
            }
            Reading::Hits(target) => Some(format!("count those that reach {}", target.words(label))),
        });
        let verb = |number: i64| if number < 0 { "take away" } else { "add" };
        steps.extend((self.input.times != 0).then(|| {
            format!(
                "{} {}",
                verb(self.input.times),
                Scaled { times: self.input.times.abs(), ..self.input }.words(label)
            )
        }));
        if setting.is_test {
            return format!("{}: {} or more passes.", capital(&steps.join(", ")), 1 - self.added);
        }
        steps.extend((self.added != 0).then(|| format!("{} {}", verb(self.added), self.added.abs())));
        steps.extend((self.divisor > 1).then(|| format!("divide by {} and round down", self.divisor)));
        if self.family == Family::Remainder {
            steps = vec![
                format!("score 1 for every full {sides} of {label}"),
                format!("and 1 more if a d{sides} is at most what is left over"),
            ];
        }
        let bounds = match self.bounds_used(setting) {
            [true, true] => format!(" At least {}, at most {}.", setting.floor, setting.cap),
            [true, false] => format!(" At least {}.", setting.floor),
            [false, true] => format!(" At most {}.", setting.cap),
            [false, false] => String::new(),
        };
        format!("{}.{bounds}", capital(&steps.join(", ")))
    }

    pub fn effort(&self, setting: &Setting) -> Effort {
        let dice = self.count(setting.ends[0]).max(self.count(setting.ends[1])) as u32;
        let reading = match self.reading {
            Reading::Total => u32::from(dice > 1) + u32::from(dice > 4),
            Reading::Hits(target) => target.steps(),
            _ => 0,
        };
        let sums = match self.family {
            Family::Remainder => 1,
            _ => {
                u32::from(self.input.times != 0)
                    + self.input.steps()
                    + u32::from(self.added != 0 && !setting.is_test)
                    + u32::from(self.divisor > 1)
            }
        };
        let steps = self.dice.steps() + reading + sums + u32::from(!setting.is_test && self.bounds_used(setting)[1]);
        let awkward = u32::from(self.divisor > 6 && self.divisor != 10) + u32::from(self.sides != 6);
        Effort { dice, steps, score: 2 * steps + dice.max(1).ilog2() + awkward }
    }
}
