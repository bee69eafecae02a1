//! A roll as players type it, such as `3`, `d6` or `2D3+1`.

const MOST_DICE: u64 = 100;
const LARGEST_NUMBER: u64 = 1_000;
const MOST_TERMS: usize = 10;

/// Dice and numbers that are added up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedRoll {
    /// Each kind of die.
    pub dice: Vec<TypedDice>,
    /// What is added to them.
    pub plus: i64,
}

/// The dice of one term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedDice {
    /// Below 0 for dice that are taken away.
    pub count: i64,
    /// The sides of each.
    pub sides: i64,
}

impl TypedRoll {
    /// Reads one, or says what is wrong with it.
    pub fn read(typed: &str) -> Result<Self, String> {
        let typed = sheet::plain(typed);
        let wrong = |what: &str| format!("“{typed}” is {what}. Enter a number or dice, such as 3, d6 or 2d3+1.");
        let spaced = typed.to_lowercase().replace('-', "+-");
        let terms: Vec<&str> = spaced.strip_prefix('+').unwrap_or(&spaced).split('+').map(str::trim).collect();
        let mut roll = Self::default();
        for term in &terms {
            let (sign, term) = term.strip_prefix('-').map_or((1, *term), |term| (-1, term));
            let number = |text: &str, most: u64| match text.trim().parse::<u64>() {
                Ok(number) if number <= most && terms.len() <= MOST_TERMS => Ok(number as i64),
                Ok(_) => Err(format!(
                    "“{typed}” passes the limit of {MOST_TERMS} parts, each of up to {MOST_DICE} dice of 1,000 sides."
                )),
                Err(_) => Err(wrong("not a roll")),
            };
            match term.split_once(['d', 'w']) {
                None => roll.plus += sign * number(term, LARGEST_NUMBER)?,
                Some((count, sides)) => {
                    let count = if count.trim().is_empty() { 1 } else { number(count, MOST_DICE)? };
                    match number(sides, LARGEST_NUMBER)? {
                        0 => return Err(wrong("a die with no sides")),
                        66 => return Err(wrong("two dice read as digits, which cannot be typed here")),
                        sides => roll.dice.push(TypedDice { count: sign * count, sides }),
                    }
                }
            }
        }
        Ok(roll)
    }
}

impl std::fmt::Display for TypedRoll {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let term = |TypedDice { count, sides }: &TypedDice| match count {
            1 => format!("+D{sides}"),
            _ => format!("{count:+}D{sides}"),
        };
        let plus = (self.plus != 0 || self.dice.is_empty()).then(|| format!("{:+}", self.plus));
        f.write_str(self.dice.iter().map(term).chain(plus).collect::<String>().trim_start_matches('+'))
    }
}
