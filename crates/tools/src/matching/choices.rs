//! The options of a search.

use lang::LIST_SEPARATOR;
use views::options::{Amount, Input, Opt, Parse, Results, Unreadable};

options! {
    of: Results,
    by: Input,
    dice: Opt<DiceAllowed>,
    most_dice: Amount,
    families: Opt<Vec<Family>>,
    goal: Opt<Goal>,
    hits: Amount,
    cap: Amount,
    shared: Opt<Shared>,
}

choices! {
    /// A kind of rule.
    Family {
        Bucket = "bucket" "Bucket of dice",
        Remainder = "remainder" "Remainder die",
        InputPlusDice = "input_plus_dice" "Input plus dice, divided",
        TotalDivided = "total" "Dice total, divided",
        Modifier = "modifier" "Dice plus a modifier",
        Best = "best" "Best or worst of several",
    }
}

choices! {
    /// What a search must match.
    Goal {
        Shape = "shape" "The whole shape",
        Mean = "mean" "Only the average",
    }
}

choices! {
    /// What the rules for an input's values have in common.
    Shared {
        OneRule = "none" "One rule that follows the input",
        Dice = "dice" "The same dice, a target for each value",
        Target = "target" "The same target, dice for each value",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct AllowedDie {
    pub sides: i64,
    /// If that is laid down too.
    pub count: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct DiceAllowed(pub Vec<AllowedDie>);

impl Parse for DiceAllowed {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        let within = |text: &str, least, most| text.parse().ok().filter(|number| (least..=most).contains(number));
        let die = |text: &String| {
            let (count, sides) = text.split_once('d')?;
            let count = if count.is_empty() { None } else { Some(within(count, 1, 20)?) };
            Some(AllowedDie { sides: within(&sides.replace('%', "100"), 2, 100)?, count })
        };
        let items: Vec<String> = Vec::parse(&text.to_lowercase().replace([',', ';', ' '], LIST_SEPARATOR))?;
        let dice: Option<Vec<_>> = items.iter().map(die).collect();
        dice.filter(|dice| dice.len() <= 10).map(Self).ok_or_else(|| Unreadable(text.into()))
    }
}
