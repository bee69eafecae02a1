//! Which one figure is wanted of a result, and what band goes round it.

use super::controls::{Prompt, between, choices};
use super::state::ReportBuilder;
use crate::open::{OpenStudy, Tallied};
use crate::options::{Amount, Band, Figure, Measuring, Opt, Word};
use crate::results::{Measure, Measured, Pick, Spread, SweepPoint, measured};
use crate::wording::tally;
use card::{Choice, Widget};
use dice::Number;
use eval::{Found, Odds, Tally};
use lang::{InputKind, Outcome, Setting};
use std::rc::Rc;

/// The top of a band that cannot run to the most.
pub const USUAL_PERCENTILE: i64 = 90;

impl ReportBuilder<'_, '_> {
    /// A result's figure at a point.
    pub fn figure_at(&mut self, pick: &Pick, point: &SweepPoint, measure: &Measure, spread: &Spread) -> Measured {
        let figure = self.odds_at(self.calculator, pick, point).and_then(|odds| measured(&odds, measure, spread));
        if point.settings.is_some() { self.shown_at_a_point(figure) } else { self.shown(figure) }
    }

    /// `sample` is any one of the outcomes.
    pub fn tally(&mut self, option: &Opt<Tally>, sample: Option<&Outcome>, usual: Tally) -> Found<Tally> {
        let Some(label) = sample.filter(|outcome| outcome.number().is_none()) else {
            return self.choice(option, Prompt::new("Count the chance of"), usual);
        };
        let choices = Tally::ALL.iter().copied().map(|tally| Choice::new(tally.word(), tally::choice(label, tally)));
        self.choice_among(option, Prompt::new("Count the chance of"), choices.collect(), usual)
    }

    /// The upper of two percentiles that mirror each other, or the only one, as a share.
    pub fn percentile(&mut self, option: &Amount, least: i64) -> Found<Number> {
        let percent =
            self.number(option, Prompt::new("Percentile"), Some(USUAL_PERCENTILE), between(Some([least, 100])))?;
        Ok(&percent.unwrap_or(USUAL_PERCENTILE.into()) * &Number::fraction(1, 100))
    }

    /// Offers only the figures that these results have.
    pub fn measure(&mut self, options: &Measuring, picks: &[Pick]) -> Found<Measure> {
        let all: Vec<_> = picks.iter().filter_map(|pick| self.calculator.odds(pick).ok()).collect();
        // The present inputs may fail where a view's own do not. Its outcome then tells what sort of result this is.
        let is_a_label = |text: &String| self.calculator.opened.mechanic().labels.has(text);
        let asks_for_labels = all.is_empty() && options.outcome.get().is_some_and(|texts| texts.iter().any(is_a_label));
        let has_labels = asks_for_labels || all.iter().any(|odds| !odds.is_numeric());
        let is_yes_or_no = !all.is_empty() && all.iter().all(|odds| odds.is_yes_or_no());
        let in_the_answer = self.chance_in_the_answer(options, picks);
        let wants_a_chance = has_labels || is_yes_or_no || options.outcome.written.is_some();
        let usual = if wants_a_chance { Figure::Chance } else { Figure::Mean };
        let are_all_labels =
            !all.is_empty() && all.iter().all(|odds| odds.dist.outcomes().all(|outcome| outcome.number().is_none()));
        let has_order = all.iter().any(|odds| odds.is_ordered());
        let fits = |figure: &Figure| match figure {
            _ if options.figure.get() == Some(figure) => true,
            Figure::Chance => true,
            _ if is_yes_or_no => false,
            Figure::Mean | Figure::Spread => !are_all_labels,
            _ => has_order || all.is_empty(),
        };
        let figures: Vec<Figure> = Figure::ALL.iter().copied().filter(fits).collect();
        Ok(match self.choice_among(&options.figure, Prompt::new("Figure"), choices(&figures), usual)? {
            Figure::Mean => Measure::Mean,
            Figure::Spread => Measure::Spread,
            Figure::Median => Measure::Percentile(Number::fraction(1, 2)),
            Figure::Percentile => Measure::Percentile(self.percentile(&options.percentile, 0)?),
            Figure::Least => Measure::Least,
            Figure::Most => Measure::Most,
            Figure::Chance if is_yes_or_no => self.chance_of_yes_or_no(options)?,
            Figure::Chance if has_labels => self.chance_of_labels(options, &all, in_the_answer)?,
            Figure::Chance => self.chance_of_numbers(options)?,
        })
    }

    /// The outcomes of the first result whose chance the page's answer gives, unless the rule's text chooses others.
    fn chance_in_the_answer(&self, options: &Measuring, picks: &[Pick]) -> Option<Tallied> {
        let first = picks.first().filter(|_| options.outcome.written.is_none() && options.tally.written.is_none())?;
        self.calculator.opened.headlines_of(first).find_map(|headline| headline.chance_of.clone())
    }

    fn chance_of_yes_or_no(&mut self, options: &Measuring) -> Found<Measure> {
        let wanted = self.one_of(&options.outcome, Prompt::new("Outcome"), choices(bool::ALL), true.word())?;
        Ok(Measure::Chance(Tally::Exactly, vec![Outcome::Bool(wanted == true.word())]))
    }

    fn chance_of_labels(
        &mut self,
        options: &Measuring,
        all: &[Rc<Odds>],
        in_the_answer: Option<Tallied>,
    ) -> Found<Measure> {
        let mechanic = self.calculator.opened.mechanic();
        let outcomes = all.iter().flat_map(|odds| odds.dist.outcomes());
        let labels = outcomes.filter(|outcome| matches!(outcome, Outcome::Label(_)));
        let (least, most) = (labels.clone().min(), labels.clone().max());
        let seen: Vec<String> = Outcome::distinct(labels.cloned().collect()).iter().map(ToString::to_string).collect();
        let is_ordered = all.iter().all(|odds| odds.is_ordered());
        let (usual_tally, usual) = in_the_answer.map(|chance| (chance.tally, chance.outcome)).unzip();
        // An outcome that has been chosen goes with no tally but its own.
        let usual_tally = usual_tally.filter(|_| options.outcome.typed.is_none()).unwrap_or(Tally::Exactly);
        let usual = usual.as_ref().or(if is_ordered { most } else { least });
        let usual = usual.map(ToString::to_string).unwrap_or_default();
        let mut choices = label_choices(self.calculator.opened, seen.clone());
        // Labels that are off the results' scale are other things' names, but a link may hold one.
        let scale = least.and_then(|outcome| outcome.scale()).filter(|_| is_ordered);
        let is_wanted = |label: &String| options.outcome.get().is_some_and(|wanted| wanted.contains(label));
        let is_on_the_scale =
            |label: &String| scale.is_none_or(|scale| scale.labels.iter().any(|own| **own == **label));
        choices.retain(|Choice { value, .. }| is_on_the_scale(value) || seen.contains(value) || is_wanted(value));
        let prompt = Prompt::new("Outcome").with_help("With several, the figure is the average of their chances.");
        let wanted = self.several(&options.outcome, prompt, &choices, &usual)?;
        if let Some(stray) = wanted.iter().find(|label| choices.iter().all(|choice| choice.value != **label)) {
            return self.not_among(stray, &choices);
        }
        let tally = if is_ordered { self.tally(&options.tally, least, usual_tally)? } else { Tally::Exactly };
        let labels = &mechanic.labels;
        Ok(Measure::Chance(tally, wanted.iter().map(|text| Outcome::Label(labels.get(text))).collect()))
    }

    fn chance_of_numbers(&mut self, options: &Measuring) -> Found<Measure> {
        let typed = self.offer(&options.outcome, Prompt::new("Outcome"), Widget::Text, "1");
        let number = |text: &String| Number::parse(&sheet::plain(text).replace(',', ".")).map(Outcome::Number);
        let wanted = match options.outcome.get() {
            Some(texts) => texts.iter().map(number).collect(),
            None => Some(vec![1.into()]),
        };
        let Some(wanted) = wanted else { return self.reject(format!("“{typed}” is not a number.")) };
        Ok(Measure::Chance(self.tally(&options.tally, None, Tally::AtLeast)?, wanted))
    }

    /// Offers the band round a figure, and says what it is to span.
    pub fn band(&mut self, option: &Opt<Band>, usual: Band, percentile: &Amount, measure: &Measure) -> Found<Spread> {
        if !matches!(measure, Measure::Mean | Measure::Percentile(_)) {
            return Ok(Spread::None);
        }
        let share = Number::fraction(USUAL_PERCENTILE, 100);
        Ok(match self.choice(option, Prompt::new("Band"), usual)? {
            Band::Range => Spread::Range(share),
            Band::Percentiles if *measure == Measure::Mean => Spread::Percentiles(self.percentile(percentile, 50)?),
            Band::Percentiles => Spread::Percentiles(share),
            Band::None => Spread::None,
        })
    }
}

/// The mechanic's labels, but for those that are only values of inputs, and then any others that were `seen`.
pub(crate) fn label_choices(opened: &OpenStudy, mut seen: Vec<String>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for label in &opened.mechanic().labels.texts {
        let was_seen = seen.iter().position(|own| **own == **label).map(|at| seen.remove(at)).is_some();
        if was_seen || !opened.inputs.all.iter().any(|input| is_a_setting(input, label)) {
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
        (InputKind::Rows(rows), _) => rows.fields.iter().any(|field| is_a_setting(&field.input, text)),
        (_, only) => is_text(only),
    }
}
