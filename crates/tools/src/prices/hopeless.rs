//! Kinds that no price can make fair.

use super::market::{Fight, Market};
use lang::Setting;
use views::prelude::*;
use views::results::Caveats;

/// A kind that cannot win is tried at this part of its price, and one that cannot lose at so many times it.
const FACTOR: i64 = 3;

/// A kind that never wins, never loses, or does neither.
#[derive(Clone)]
pub struct Hopeless {
    pub name: String,
    pub never_wins: bool,
    pub never_loses: bool,
}

impl Hopeless {
    pub fn reason(&self) -> String {
        let (name, never_loses) = (&self.name, self.never_loses);
        if self.never_wins && never_loses {
            return format!("No price is fairer than another for “{name}”, since it draws every fight.");
        }
        let (deed, price) = if never_loses { ("loses", "three times") } else { ("wins", "a third of") };
        let cause = if never_loses { "Most likely nobody can hurt it." } else { "Most likely it can hurt nobody." };
        format!("There are no fair prices, since “{name}” never {deed} a fight, even at {price} its price. {cause}")
    }
}

impl Market {
    /// The first such kind. A fight is looked at only until one shows that a kind is not.
    pub fn hopeless(&self, calculator: &Calculator) -> Option<Hopeless> {
        let fights = self.fights();
        let is_hopeless = |kind: usize, never_loses: bool| {
            let own = &self.kinds[kind];
            let factor = if never_loses { FACTOR.into() } else { Number::fraction(1, FACTOR) };
            let is_so = |price: &Number| {
                let mut its_own = fights.iter().filter(|fight| fight.kinds.contains(&kind));
                its_own.all(|fight| {
                    let side = usize::from((fight.kinds[0] == kind) == never_loses);
                    self.can_win(calculator, fight, side, (own.input, Setting::Number(price.clone()))) == Some(false)
                })
            };
            is_so(&own.points) && is_so(&(&own.points * &factor))
        };
        let all = [false, true]
            .into_iter()
            .flat_map(|never_loses| (0..self.kinds.len()).map(move |kind| (kind, never_loses)));
        let (kind, never_loses) = all.into_iter().find(|(kind, never_loses)| is_hopeless(*kind, *never_loses))?;
        let name = self.kinds[kind].name.clone();
        Some(Hopeless { name, never_wins: !never_loses, never_loses: never_loses || is_hopeless(kind, true) })
    }

    /// Whether the row of a fight, on side 0, or its column has any chance of winning it.
    fn can_win(&self, calculator: &Calculator, fight: &Fight, side: usize, price: (usize, Setting)) -> Option<bool> {
        let mut pairing = self.pairing.clone();
        let is_high_a_win = (side == 0) != pairing.is_lower_better;
        if let (Measure::Score([win, draw]), tally) = (&pairing.measure, eval::Tally::Exactly) {
            // A draw is no win for either side. The chance of several outcomes is the mean of theirs.
            let counted = if is_high_a_win { vec![win.clone()] } else { vec![win.clone(), draw.clone()] };
            let whole = Number::fraction(1, counted.len() as i64);
            pairing.measure = Measure::Chance(tally, counted);
            let chance = pairing.figure(calculator, fight.pair, &[price], &mut Caveats::default()).ok()?;
            return Some(if is_high_a_win { !chance.is_zero() } else { chance < whole });
        }
        let figure = pairing.figure(calculator, fight.pair, &[price], &mut Caveats::default()).ok()?;
        Some(if is_high_a_win { !figure.is_zero() } else { figure < Number::ONE })
    }
}
