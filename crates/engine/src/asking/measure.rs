//! Which one figure is wanted of a result, and what band goes round it.

use super::Asking;
use super::controls::{between, choices};
use crate::inquiry::Place;
use crate::measured::{Spread, measured};
use crate::pick::Pick;
use crate::question::Found;
use dice::Number;
use lang::{InputKind, Mechanic, Setting};
use std::collections::BTreeSet;
use std::rc::Rc;
use study::report::{Measure, Measured};
use study::view::plots::Amount;
use study::view::{Band, Figure, Measuring, Opt, Word};
use study::{Choice, Labels, Odds, Outcome, Tally, Widget};
use words::{Prompt, Refusal};

const USUAL_PERCENTILE: i64 = 90;

impl Asking<'_, '_> {
    /// A result's figure at a place.
    pub fn figure_at(&mut self, pick: &Pick, place: &Place, measure: &Measure, spread: &Spread) -> Measured {
        let figure = self.odds_at(self.inquiry, pick, place).and_then(|odds| measured(&odds, measure, spread));
        self.shown(figure)
    }

    pub fn tally(&mut self, option: &Opt<Tally>, are_labels: bool, usual: Tally) -> Found<Tally> {
        if !are_labels {
            return self.choice(option, Prompt::Tally, usual);
        }
        let choices = Tally::all().into_iter().map(|tally| Choice::new(tally.word(), words::tally_of_labels(tally)));
        self.choice_among(option, Prompt::Tally, choices.collect(), usual)
    }

    /// The upper of two percentiles that mirror each other, or the only one, as a share.
    pub fn percentile(&mut self, option: &Amount, least: i64) -> Found<Number> {
        let percent = self.number(option, Prompt::Percentile, Some(USUAL_PERCENTILE), between(Some([least, 100])))?;
        Ok(&percent.unwrap_or(USUAL_PERCENTILE.into()) * &Number::fraction(1, 100))
    }

    pub fn measure(&mut self, options: &Measuring, picks: &[Pick]) -> Found<Measure> {
        let all: Vec<_> = picks.iter().filter_map(|pick| self.inquiry.odds(pick).ok()).collect();
        let has_labels = all.iter().any(|odds| !odds.is_numeric());
        let is_yes_or_no = !all.is_empty() && all.iter().all(|odds| odds.is_yes_or_no());
        let wants_a_chance = has_labels || is_yes_or_no || options.outcome.written.is_some();
        let usual = if wants_a_chance { Figure::Chance } else { Figure::Mean };
        Ok(match self.choice(&options.figure, Prompt::Figure, usual)? {
            Figure::Mean => Measure::Mean,
            Figure::Spread => Measure::Spread,
            Figure::Median => Measure::Percentile(Number::fraction(1, 2)),
            Figure::Percentile => Measure::Percentile(self.percentile(&options.percentile, 0)?),
            Figure::Least => Measure::Least,
            Figure::Most => Measure::Most,
            Figure::Chance if is_yes_or_no => self.chance_of_yes_or_no(options)?,
            Figure::Chance if has_labels => self.chance_of_labels(options, &all)?,
            Figure::Chance => self.chance_of_numbers(options)?,
        })
    }

    fn chance_of_yes_or_no(&mut self, options: &Measuring) -> Found<Measure> {
        let wanted = self.one_of(&options.outcome, Prompt::Outcome, choices(&bool::all()), true.word())?;
        Ok(Measure::Chance(Tally::Exactly, vec![Outcome::Bool(wanted == true.word())]))
    }

    fn chance_of_labels(&mut self, options: &Measuring, all: &[Rc<Odds>]) -> Found<Measure> {
        let mechanic = self.inquiry.case.mechanic();
        let outcomes = all.iter().flat_map(|odds| odds.dist.outcomes());
        let seen: BTreeSet<_> = outcomes.filter(|outcome| matches!(outcome, Outcome::Label(_))).collect();
        let is_ordered = all.iter().all(|odds| odds.is_ordered());
        let usual = if is_ordered { seen.last() } else { seen.first() };
        let usual = usual.map(ToString::to_string).unwrap_or_default();
        let choices = label_choices(mechanic, seen.iter().map(ToString::to_string).collect());
        let wanted = self.several(&options.outcome, Prompt::Outcomes, &choices, &usual)?;
        if let Some(stray) = wanted.iter().find(|label| choices.iter().all(|choice| choice.value != **label)) {
            return self.not_among(stray, &choices);
        }
        let tally = if is_ordered { self.tally(&options.tally, true, Tally::Exactly)? } else { Tally::Exactly };
        let labels = Labels::of(mechanic);
        Ok(Measure::Chance(tally, wanted.iter().map(|text| Outcome::Label(labels.get(text))).collect()))
    }

    fn chance_of_numbers(&mut self, options: &Measuring) -> Found<Measure> {
        let typed = self.offer(&options.outcome, Prompt::Outcome, Widget::Text, "1");
        let number = |text: &String| Number::parse(&sheet::plain(text).replace(',', ".")).map(Outcome::Number);
        let wanted = match options.outcome.get() {
            Some(texts) => texts.iter().map(number).collect(),
            None => Some(vec![1.into()]),
        };
        let Some(wanted) = wanted else { return self.reject(Refusal::NotANumber(typed)) };
        Ok(Measure::Chance(self.tally(&options.tally, false, Tally::AtLeast)?, wanted))
    }

    pub fn band(&mut self, option: &Opt<Band>, options: &Measuring, measure: &Measure) -> Found<Spread> {
        if !matches!(measure, Measure::Mean | Measure::Percentile(_)) {
            return Ok(Spread::None);
        }
        let usual = Number::fraction(USUAL_PERCENTILE, 100);
        Ok(match self.choice(option, Prompt::Band, Band::Range)? {
            Band::Range => Spread::Range(usual),
            Band::Percentiles if *measure == Measure::Mean => {
                Spread::Percentiles(self.percentile(&options.percentile, 50)?)
            }
            Band::Percentiles => Spread::Percentiles(usual),
            Band::None => Spread::None,
        })
    }
}

/// The mechanic's labels, but for those that are only values of inputs, and then any others that were `seen`.
fn label_choices(mechanic: &Mechanic, mut seen: BTreeSet<String>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for label in &mechanic.labels {
        if seen.remove(&**label) || !mechanic.inputs.iter().any(|input| is_a_setting(input, label)) {
            choices.push(Choice::plain(&**label));
        }
    }
    choices.extend(seen.into_iter().map(Choice::plain));
    choices
}

fn is_a_setting(input: &lang::Input, text: &str) -> bool {
    let is_text = |setting: &Setting| setting.text().is_some_and(|own| **own == *text);
    match (&input.kind, &input.default) {
        (InputKind::Choice(items), _) | (_, Setting::List(items)) => items.iter().any(is_text),
        (_, only) => is_text(only),
    }
}
