//! What the user wants of a search.

use super::choices::{DiceAllowed, Family, Goal, Options, Shared};
use super::families::Allowed;
use super::targets::{WIDEST_RESULT, whole_inputs};
use lang::LIST_SEPARATOR;
use views::builder::choices;
use views::options::{Parse, Word};
use views::prelude::*;

const USUAL_DICE: &str = "d4, d6, d8, d10, d12, d20";
const MOST_DICE: i64 = 100;

pub struct Wanted {
    pub allowed: Allowed,
    pub is_by_shape: bool,
    /// The result is the turns that it takes to score this many.
    pub hits: Option<i64>,
    pub cap: Option<i64>,
    pub shared: Shared,
    /// The input's values, where one rule is to follow them.
    pub inputs: Option<Vec<i64>>,
}

impl Wanted {
    /// `lowest` is the result's least, and `is_test` says that it is yes or no.
    pub fn read(
        builder: &mut ReportBuilder,
        options: &Options,
        swept: Option<&Swept>,
        lowest: i64,
        is_test: bool,
    ) -> Found<Self> {
        let allowed = allowed(builder, options)?;
        let mut wanted = Self { allowed, is_by_shape: true, hits: None, cap: None, shared: Shared::Dice, inputs: None };
        if !is_test {
            wanted.is_by_shape = builder.choice(&options.goal, Prompt::new("Match"), Goal::Shape)? == Goal::Shape;
            let help = "For a result that counts turns. The search then looks for a rule for the hits of one turn.";
            let prompt = Prompt::new("Turns to score this many hits").with_help(help);
            wanted.hits = builder.whole(&options.hits, prompt, None, [1, 30])?;
            let ends = [lowest.min(1), lowest + WIDEST_RESULT];
            wanted.cap = builder.whole(&options.cap, Prompt::new("Cap on the result"), None, ends)?;
        }
        if let Some(swept) = swept {
            let inputs = whole_inputs(swept).filter(|_| wanted.hits.is_none());
            let mut ways = Shared::ALL.to_vec();
            ways.retain(|way| *way != Shared::OneRule || inputs.is_some());
            wanted.shared = builder.choice_among(&options.shared, Prompt::new("Look for"), choices(&ways), ways[0])?;
            wanted.inputs = inputs.filter(|_| wanted.shared == Shared::OneRule);
        }
        Ok(wanted)
    }
}

fn allowed(builder: &mut ReportBuilder, options: &Options) -> Found<Allowed> {
    let prompt = Prompt::new("Dice allowed").with_help("Such as d6, d10. Write 2d10 for exactly two of them.");
    builder.offer(&options.dice, prompt, Widget::Text, USUAL_DICE);
    let Ok(DiceAllowed(dice)) = options.dice.value.clone().unwrap_or_else(|| DiceAllowed::parse(USUAL_DICE)) else {
        return builder.reject("List up to 10 dice of 2 to 100 sides, such as d6, d10 or 2d10.");
    };
    let most_dice = builder.whole(&options.most_dice, Prompt::new("Most dice at once"), Some(40), [1, MOST_DICE])?;
    let all = Family::choices().join(LIST_SEPARATOR);
    let families = builder.several(&options.families, Prompt::new("Kinds of rule"), &choices(Family::ALL), &all)?;
    Ok(Allowed { dice, most_dice: most_dice.unwrap_or(MOST_DICE), families })
}
