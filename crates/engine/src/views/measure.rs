//! One figure for a whole result: which figure is wanted, and what it comes to.

use super::options::split;
use super::{Asking, Found, refuse};
use crate::pick::Pick;
use dice::Number;
use study::report::{Band, Measure, Measured, Point};
use study::{Choice, Labels, Odds, Outcome, Tally};

/// The band round a mean.
#[derive(Clone)]
pub enum Spread {
    None,
    /// Least to most, or these percentiles where there is no most.
    Range(Number),
    Percentiles(Number),
}

impl Asking<'_, '_> {
    pub fn tally(&mut self, are_labels: bool, usual: &str) -> Found<Tally> {
        let [more, less] = if are_labels { ["That or worse", "That or milder"] } else { ["At least", "At most"] };
        let choices = Choice::list(&[("exactly", "Exactly"), ("at_least", more), ("at_most", less)]);
        Ok(match self.one("tally", "Count the chance of", choices, usual)?.as_str() {
            "at_least" => Tally::AtLeast,
            "at_most" => Tally::AtMost,
            _ => Tally::Exactly,
        })
    }

    /// The upper of two percentiles that mirror each other, or the only one, as a share.
    pub fn percentile(&mut self, least: i64) -> Found<Number> {
        let percent = self.number("percentile", "Percentile", "90", Some((least, 100)), false)?;
        Ok(&percent.unwrap_or(90.into()) * &Number::fraction(1, 100))
    }

    pub fn measure(&mut self, picks: &[Pick]) -> Found<Measure> {
        let all: Vec<_> = picks.iter().filter_map(|pick| self.case.odds(pick, &self.case.settings).ok()).collect();
        let has_labels = all.iter().any(|odds| !odds.is_numeric());
        let is_yes_or_no = !all.is_empty() && all.iter().all(|odds| odds.is_yes_or_no());
        let choices = Choice::list(&[
            ("mean", "Average"),
            ("chance", "Chance of an outcome"),
            ("spread", "Spread (standard deviation)"),
            ("median", "Median"),
            ("percentile", "A percentile"),
            ("least", "Least"),
            ("most", "Most"),
        ]);
        let usual =
            if has_labels || is_yes_or_no || self.view.written.contains_key("outcome") { "chance" } else { "mean" };
        Ok(match self.one("measure", "Figure", choices, usual)?.as_str() {
            "mean" => Measure::Mean,
            "spread" => Measure::Spread,
            "median" => Measure::Percentile(Number::fraction(1, 2)),
            "percentile" => Measure::Percentile(self.percentile(0)?),
            "least" => Measure::Least,
            "most" => Measure::Most,
            _ if is_yes_or_no => {
                let wanted =
                    self.one("outcome", "Outcome", Choice::list(&[("true", "Yes"), ("false", "No")]), "true")?;
                Measure::Chance(Tally::Exactly, vec![Outcome::Bool(wanted == "true")])
            }
            _ if has_labels => {
                let labels = Labels::of(self.case.mechanic());
                let seen: Vec<_> = all
                    .iter()
                    .flat_map(|odds| odds.dist.outcomes())
                    .filter(|outcome| matches!(outcome, Outcome::Label(_)))
                    .collect();
                let is_ordered = all.iter().all(|odds| odds.is_ordered());
                let usual = if is_ordered { seen.iter().max() } else { seen.iter().min() }
                    .map(ToString::to_string)
                    .unwrap_or_default();
                let mut texts: Vec<String> = self.case.mechanic().labels.iter().map(ToString::to_string).collect();
                let is_typed_in =
                    |text: &String| self.case.mechanic().inputs.iter().any(|input| is_a_setting(input, text));
                texts.retain(|text| !is_typed_in(text) || seen.iter().any(|outcome| outcome.to_string() == *text));
                texts.extend(
                    seen.iter()
                        .map(ToString::to_string)
                        .filter(|text| !texts.contains(text))
                        .collect::<std::collections::BTreeSet<_>>(),
                );
                let wanted =
                    self.several("outcome", "Outcome", texts.into_iter().map(Choice::plain).collect(), &usual)?;
                self.help("With several, the figure is the average of their chances.");
                let tally = if is_ordered { self.tally(true, "exactly")? } else { Tally::Exactly };
                Measure::Chance(tally, wanted.iter().map(|text| Outcome::Label(labels.get(text))).collect())
            }
            _ => {
                let typed = self.text("outcome", "Outcome", "1");
                let wanted = split(&typed)
                    .iter()
                    .map(|text| Number::parse(&sheet::plain(text).replace(',', ".")).map(Outcome::Number))
                    .collect::<Option<Vec<_>>>();
                let Some(wanted) = wanted else { return self.reject(format!("“{typed}” is not a number.")) };
                Measure::Chance(self.tally(false, "at_least")?, wanted)
            }
        })
    }

    pub fn band(&mut self, measure: &Measure) -> Found<Spread> {
        if !matches!(measure, Measure::Mean | Measure::Percentile(_)) {
            return Ok(Spread::None);
        }
        let choices = Choice::list(&[("range", "Least to most"), ("percentiles", "Percentiles"), ("none", "None")]);
        Ok(match self.one("band", "Band", choices, "range")?.as_str() {
            "range" => Spread::Range(Number::fraction(9, 10)),
            "percentiles" if *measure == Measure::Mean => Spread::Percentiles(self.percentile(50)?),
            "percentiles" => Spread::Percentiles(Number::fraction(9, 10)),
            _ => Spread::None,
        })
    }
}

fn is_a_setting(input: &lang::Input, text: &str) -> bool {
    let is_text = |setting: &lang::Setting| matches!(setting, lang::Setting::Text(own) if **own == *text);
    match (&input.kind, &input.default) {
        (lang::InputKind::Choice(items), _) | (_, lang::Setting::List(items)) => items.iter().any(is_text),
        (_, only) => is_text(only),
    }
}

pub fn measured(odds: &Odds, measure: &Measure, spread: &Spread) -> Measured {
    let place = |outcome: &Outcome| Outcome::positions([outcome].into_iter())?.pop();
    let outcome = match measure {
        Measure::Least => odds.least(),
        Measure::Most => odds.most(),
        Measure::Percentile(share) => odds.percentile(share),
        _ => None,
    };
    let value = match measure {
        Measure::Mean => odds.mean(),
        Measure::Spread => odds.variance().map(|variance| variance.root(Measure::SPREAD_PLACES)),
        Measure::Chance(tally, outcomes) => {
            let is_comparable =
                |wanted| *tally == Tally::Exactly || Outcome::positions(odds.dist.outcomes().chain([wanted])).is_some();
            let chances = outcomes.iter().map(|wanted| odds.chance(*tally, wanted).filter(|_| is_comparable(wanted)));
            chances.sum::<Option<Number>>().and_then(|sum| sum.divided_by(&(outcomes.len() as i64).into()))
        }
        _ => outcome.and_then(place),
    };
    let Some(value) = value else {
        return refuse(match measure {
            Measure::Chance(_, outcomes) if outcomes.is_empty() => "Pick an outcome.",
            Measure::Most if odds.endless.is_some() => "There is no limit to the most.",
            _ if odds.endless.is_some() => {
                "That lies beyond the counts that are listed. Compare the count with it in the rule."
            }
            Measure::Mean | Measure::Spread => {
                "These outcomes are labels, so they have no average. Ask for the chance of one."
            }
            _ => "These outcomes have no order that holds them all. Put them on a `scale`, or ask for exactly one.",
        });
    };
    let ends = match spread {
        Spread::None => None,
        Spread::Range(_) if odds.endless.is_none() => odds.least().zip(odds.most()).map(|ends| (ends, None)),
        Spread::Range(share) | Spread::Percentiles(share) => {
            odds.percentile(&(&Number::ONE - share)).zip(odds.percentile(share)).map(|ends| (ends, Some(share.clone())))
        }
    };
    let band =
        ends.and_then(|((low, high), percentile)| Some(Band { low: low.number()?, high: high.number()?, percentile }));
    Ok(Point { value, label: outcome.filter(|outcome| outcome.number().is_none()).map(ToString::to_string), band })
}
