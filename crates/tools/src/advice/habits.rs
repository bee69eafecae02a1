//! What best play gains over each fixed habit.

use super::policy::habit;
use super::{Advice, Habit};
use views::prelude::*;
use views::results::Point;
use views::wording::points;

/// With more habits than this, only the nearest to best play stands on top.
const HABITS_ON_TOP: usize = 2;
/// Quick figures cannot show which is the greater of two that are this close.
const TOO_CLOSE: f64 = 1e-6;

pub struct Habits<'a> {
    pub advice: &'a Advice,
    pub best: &'a Point,
    pub context: &'a Context<'a>,
}

impl Habits<'_> {
    /// The sentences for the top of the card, and any that do not fit there.
    pub fn in_words(&self) -> (Vec<Text>, Vec<Text>) {
        let habits = &self.advice.habits;
        // A choice that comes up in only one way has no habits but its options, and the chart has those.
        if self.advice.choices[0].policy.circumstances.len() == 1 {
            return (vec![self.best_play()], Vec::new());
        }
        let lines: Vec<Text> = habits.iter().map(|habit| self.habit(habit)).collect();
        if lines.len() <= HABITS_ON_TOP {
            return ([vec![self.best_play()], lines].concat(), Vec::new());
        }
        let gap = |at: usize| Some(((&habits[at].figure.as_ref().ok()?.value - &self.best.value).abs(), at));
        let nearest = (0..habits.len()).filter_map(gap).min().map(|(_, at)| lines[at].clone());
        ([self.best_play()].into_iter().chain(nearest).collect(), lines)
    }

    fn is_chance(&self) -> bool {
        self.advice.measure.is_a_chance(&self.advice.subject)
    }

    fn said(&self, point: &Point) -> Run {
        match &point.label {
            Some(label) => label.into(),
            None if self.advice.measure == Measure::Spread => self.context.style_for_all().rough(&point.value),
            None => self.context.style_for_all().headline(&point.value, self.is_chance()),
        }
    }

    pub fn best_play(&self) -> Text {
        let name = match &self.advice.subject.name {
            _ if self.advice.is_of_the_aim => "what is aimed at".into(),
            _ if self.advice.subject.is_unnamed => "the result".into(),
            name => format!("“{name}”"),
        };
        let figure = match &self.advice.measure {
            Measure::Mean if self.is_chance() => format!("{name} is"),
            Measure::Mean => format!("{name} averages"),
            Measure::Chance(_, outcomes) if outcomes[..] == [Outcome::Bool(true)] => format!("{name} has a chance of"),
            other => {
                format!("the {} for {name} is", lower(&measure_scale(other, [&self.advice.subject].into_iter()).name))
            }
        };
        let is_rough = self.context.caveats.estimates.values().any(|trials| trials.play_roughly);
        say![format!("With {} play, {figure} ", if is_rough { "good" } else { "best" }), self.said(self.best), "."]
    }

    fn habit(&self, Habit { option, figure, doubt }: &Habit) -> Text {
        let habit = habit(&self.advice.choices[0].policy, *option);
        let figure = match figure {
            Ok(figure) => figure,
            Err(fault) => return say![habit, ", there is no figure. ", &fault.message],
        };
        let gap = &self.best.value - &figure.value;
        let is_quick = self.context.caveats.worked_out.bound().is_some();
        let style = self.context.style_for_all();
        let by = if self.is_chance() { points(&gap.abs(), style) } else { style.headline(&gap.abs(), false).into() };
        let gives = say![habit.clone(), ", it is ", self.said(figure)];
        match gap.is_negative() {
            _ if gap.abs().to_f64() < *doubt => say![habit, ", it is about the same."],
            _ if gap.is_zero() || (is_quick && gap.abs().to_f64() < TOO_CLOSE) => say![gives, " too."],
            _ if figure.label.is_some() || self.advice.measure == Measure::Spread => say![gives, "."],
            true => say![gives, ", which is ", by, " more."],
            false => say![gives, ", which is ", by, " less."],
        }
    }
}
