//! What is said of some prices.

use super::solving::{FURTHEST, as_a_number};
use super::{Formula, Kind, Prices};
use views::prelude::*;

/// A price that is within this share of the fair one is right.
const ABOUT_RIGHT: f64 = 0.05;
/// A sentence lists so many kinds, those that are furthest out.
const MOST_LISTED: usize = 5;

pub const WHAT_A_DUEL_LEAVES_OUT: &str =
    "A duel leaves out terrain, objectives and teamwork, so scouts and screens are worth more.";

/// A price, which was found by a search and so has no fraction.
pub fn price(price: f64, style: Style) -> Run {
    style.rough(&as_a_number(price))
}

pub fn in_brief(price: f64, style: Style) -> Run {
    Run { exact: None, ..style.as_a_share().headline(&as_a_number(price), false) }
}

/// `28%`.
pub fn share(share: f64) -> String {
    format!("{:.places$}%", share.abs() * 100.0, places = usize::from(share.abs() < 0.0995))
}

impl Prices {
    /// By what share each kind's price is above its fair one.
    pub(super) fn excesses(&self) -> Vec<f64> {
        self.kinds.iter().zip(&self.fair).map(|(kind, fair)| kind.points.to_f64() / fair - 1.0).collect()
    }

    /// How one kind's price in the list stands to its fair one.
    pub(super) fn standing(&self, kind: usize, style: Style) -> String {
        let (excess, mark) = (self.excesses()[kind], if style.is_estimate { "≈" } else { "" });
        match self.unfair_pins.iter().find(|(own, _)| *own == kind) {
            Some((_, score)) => format!("Too {}", if *score < 0.5 { "dear" } else { "cheap" }),
            None if excess.abs() < 0.0005 => "Right".into(),
            None => format!("{mark}{} too {}", share(excess), if excess > 0.0 { "dear" } else { "cheap" }),
        }
    }

    /// Why the pinned prices are not fair, where that is so.
    pub fn why_pins_are_not_fair(&self) -> Option<String> {
        let each: Vec<String> = self.unfair_pins.iter().map(|own| self.scoring(*own)).collect();
        (!each.is_empty())
            .then(|| format!("At their pinned prices, {}. The others are fair beside those.", listed(&each, "and")))
    }

    fn scoring(&self, (kind, score): (usize, f64)) -> String {
        let places = if (score - 0.5).abs() < 0.001 { 3 } else { 1 };
        format!("“{}” scores {:.places$}%", self.kinds[kind].name, score * 100.0)
    }

    pub(super) fn verdict(&self, style: Style) -> Vec<Text> {
        if let Some(why) = self.why_not_fair() {
            return vec![say!["No prices were found at which every kind scores a half."], why.into()];
        }
        let mut order: Vec<(usize, f64)> = self.excesses().into_iter().enumerate().collect();
        order.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let [bargains, dear] = [-1.0, 1.0].map(|sign| {
            order.iter().filter(|(_, excess)| excess * sign > ABOUT_RIGHT).map(|(kind, _)| *kind).collect::<Vec<_>>()
        });
        let name = |kind: &usize| &self.kinds[*kind].name;
        let heading = match (bargains.first().map(name), dear.first().map(name)) {
            _ if !self.unfair_pins.is_empty() => "The pinned prices cannot all be fair.".into(),
            (Some(bargain), Some(dear)) => {
                format!("“{bargain}” is the best bargain, and “{dear}” the most overpriced.")
            }
            (Some(bargain), None) => format!("“{bargain}” is the best bargain, and nothing is overpriced."),
            (None, Some(dear)) => format!("“{dear}” is the most overpriced, and nothing is a bargain."),
            (None, None) => format!("Every price is within {} of fair.", share(ABOUT_RIGHT).replace(".0", "")),
        };
        let list = |opening: &str, kinds: &[usize]| {
            let told = |kind: &usize| {
                let own = &self.kinds[*kind];
                say![format!("{} at {}, worth ", own.name, own.points.typed()), in_brief(self.fair[*kind], style)]
            };
            let more =
                kinds.len().checked_sub(MOST_LISTED).filter(|more| *more > 0).map(|more| format!("; and {more} more"));
            let all = Text::join(kinds.iter().take(MOST_LISTED).map(told), "; ");
            (!kinds.is_empty()).then(|| say![opening, all, more.unwrap_or_default(), "."])
        };
        [
            Some(heading.into()),
            self.why_pins_are_not_fair().map(Text::from),
            list("Bargains: ", &bargains),
            list("Overpriced: ", &dear),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Why they are only the nearest that were found. `None` where they are fair.
    pub fn why_not_fair(&self) -> Option<String> {
        let worst = self.scoring(self.misses?);
        let is_far_out =
            |(kind, fair): &(&Kind, &f64)| (*fair / kind.points.to_f64()).ln().abs() > (FURTHEST / 2.0).ln();
        let cause = match self.kinds.iter().zip(&self.fair).find(is_far_out) {
            Some((kind, _)) => format!("The price of “{}” has little say in its fights, or is far from the one in the list.", kind.name),
            None if self.kinds.iter().filter(|kind| kind.is_pinned).count() > 1 => {
                "The pinned prices may be too far apart.".into()
            }
            None => "Some fights may go the same way at any price. Or if the points buy only whole units, the odds move in jumps, and may jump past a half.".into(),
        };
        Some(format!("At the nearest, {worst}. {cause}"))
    }

    pub(super) fn worst_miss(&self, formula: &Formula, style: Style) -> Text {
        let (kind, miss) = formula.worst;
        if miss.abs() < 0.0005 {
            return say!["It gives every fair price to within 0.1%."];
        }
        let opening = format!(
            "Its worst miss is “{}”, which it prices {} too {}: ",
            self.kinds[kind].name,
            share(miss),
            if miss > 0.0 { "high" } else { "low" }
        );
        say![opening, in_brief(formula.prices[kind], style), " for ", in_brief(self.fair[kind], style), "."]
    }
}
