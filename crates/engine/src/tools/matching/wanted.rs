//! What the user wants of a search.

use super::families::Allowed;
use super::targets::{WIDEST_RESULT, whole_inputs};
use crate::asking::{Asking, Swept, choices};
use crate::question::Found;
use lang::LIST_SEPARATOR;
use study::Widget;
use study::playable::Family;
use study::view::{DiceAllowed, Goal, Parse, Shared, Word, plots};
use words::{Prompt, Refusal};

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
        asking: &mut Asking,
        options: &plots::Match,
        swept: Option<&Swept>,
        lowest: i64,
        is_test: bool,
    ) -> Found<Self> {
        let allowed = allowed(asking, options)?;
        let mut wanted = Self { allowed, is_by_shape: true, hits: None, cap: None, shared: Shared::Dice, inputs: None };
        if !is_test {
            wanted.is_by_shape = asking.choice(&options.goal, Prompt::Goal, Goal::Shape)? == Goal::Shape;
            wanted.hits = asking.whole(&options.hits, Prompt::Hits, None, [1, 30])?;
            wanted.cap =
                asking.whole(&options.cap, Prompt::ResultCap, None, [lowest.min(1), lowest + WIDEST_RESULT])?;
        }
        if let Some(swept) = swept {
            let inputs = whole_inputs(swept).filter(|_| wanted.hits.is_none());
            let mut ways = Shared::all();
            ways.retain(|way| *way != Shared::OneRule || inputs.is_some());
            wanted.shared = asking.choice_among(&options.shared, Prompt::Shared, choices(&ways), ways[0])?;
            wanted.inputs = inputs.filter(|_| wanted.shared == Shared::OneRule);
        }
        Ok(wanted)
    }
}

fn allowed(asking: &mut Asking, options: &plots::Match) -> Found<Allowed> {
    asking.offer(&options.dice, Prompt::DiceAllowed, Widget::Text, USUAL_DICE);
    let Ok(DiceAllowed(dice)) = options.dice.value.clone().unwrap_or_else(|| DiceAllowed::parse(USUAL_DICE)) else {
        return asking.reject(Refusal::DiceAllowed);
    };
    let most_dice = asking.whole(&options.most_dice, Prompt::MostDice, Some(40), [1, MOST_DICE])?.unwrap_or(MOST_DICE);
    let all = Family::choices().join(LIST_SEPARATOR);
    let families = asking.several(&options.families, Prompt::Families, &choices(&Family::all()), &all)?;
    Ok(Allowed { dice, most_dice, families })
}
