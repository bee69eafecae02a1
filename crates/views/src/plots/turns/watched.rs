//! Which of a page's results are followed from turn to turn.

use crate::prelude::*;
use eval::{AfterATurn, Machine, NoCourse};
use lang::STEP;

const MOST_USUAL: usize = 4;

fn refusal(reason: NoCourse) -> &'static str {
    match reason {
        NoCourse::NoLoop => "No result here goes on for turns. This view needs a rule with a `loop`.",
        NoCourse::Several => {
            "This rule runs more than one loop for a result, and this view can follow only one. Show one of them as a result of its own."
        }
        NoCourse::Sifted => "This view cannot follow a loop that has a `given` after it. Show a result that has none.",
        NoCourse::RolledLimit => "This view cannot follow a loop whose `limit` is rolled.",
    }
}

/// Says whether the odds so far, from turn 0, are all that are wanted.
pub type Enough<'a> = &'a dyn Fn(&[Odds]) -> bool;

/// Asks about the loops of one study. Its machine lists each of them once.
pub struct Watcher<'a, 'e> {
    pub calculator: &'a Calculator<'a, 'e>,
    pub machine: &'a mut Machine,
}

/// The results whose loops are followed.
pub struct Picks {
    pub runs: Vec<Pick>,
    /// Or else none is an amount, and the fields of their loops are shown.
    are_amounts: bool,
}

impl Watcher<'_, '_> {
    fn after_each(&mut self, pick: &Pick, wanted: AfterATurn, enough: Enough) -> Found<Vec<Odds>> {
        let (question, is_quick) = (self.calculator.at_present().question(pick), self.calculator.job.leeway.is_quick);
        let all = self.machine.turn_by_turn(question, wanted, is_quick, enough)?;
        let field = pick.field.as_ref().filter(|_| wanted == AfterATurn::Result);
        Ok(all
            .into_iter()
            .filter_map(|odds| if let Some(field) = field { odds.field(field) } else { Some(odds) })
            .collect())
    }

    /// A sound result may have no value for a state that its loop never ends in.
    fn as_if_ended(&mut self, pick: &Pick, enough: Enough) -> Found<Vec<Odds>> {
        self.after_each(pick, AfterATurn::Result, enough)
            .or_else(|fault| if fault.is_limit() { Err(fault) } else { Ok(Vec::new()) })
    }

    pub fn is_over(&mut self, pick: &Pick, enough: Enough) -> Found<Vec<Odds>> {
        self.after_each(pick, AfterATurn::IsOver, enough)
    }

    /// How far a result falls from its start to its end, on average. `None` unless it is an amount that a loop changes.
    fn fall(&mut self, pick: &Pick) -> Found<Option<Number>> {
        let last = self.calculator.odds(pick)?;
        if last.is_yes_or_no() || last.mean().is_none() || pick.subject.is_chance || pick.field.as_deref() == Some(STEP)
        {
            return Ok(None);
        }
        Ok(self.as_if_ended(pick, &|_| true)?.first().and_then(|first| Some(&first.mean()? - &last.mean()?)))
    }

    /// The usual ones are those that run down, as what a side has left does.
    pub fn picks(&mut self, builder: &mut ReportBuilder, of: &Results) -> Found<Picks> {
        let (calculator, mechanic) = (self.calculator, self.calculator.opened.mechanic());
        let (mut looping, mut why_not) = (Vec::new(), NoCourse::NoLoop);
        for pick in builder.results.iter().filter(|pick| mechanic.runs_a_loop(&mechanic.shows[pick.show].value)) {
            match self.machine.why_no_course(calculator.at_present().question(pick))? {
                Some(reason) => why_not = why_not.max(reason),
                None => looping.push(pick.clone()),
            }
        }
        let (mut amounts, mut falling) = (Vec::new(), Vec::new());
        for pick in looping.iter().flat_map(|pick| calculator.split(pick)) {
            let Some(fall) = self.fall(&pick)? else { continue };
            falling.extend((fall > Number::ZERO).then(|| pick.clone()));
            amounts.push(pick);
        }
        let mut usual = if falling.is_empty() { amounts.clone() } else { falling };
        let Some(first) = usual.first().cloned() else {
            looping.truncate(MOST_USUAL);
            return if looping.is_empty() {
                refuse(refusal(why_not))
            } else {
                Ok(Picks { runs: looping, are_amounts: false })
            };
        };
        usual.retain(|pick| pick.subject.unit == first.subject.unit);
        usual.truncate(MOST_USUAL);
        Ok(Picks { runs: builder.picks_among(of, &amounts, &usual)?, are_amounts: true })
    }

    /// The odds of each amount after each turn. They are empty for one that can be read only once its loop is over.
    pub fn what_is_left(&mut self, picks: &Picks, enough: Enough) -> Found<Vec<(Subject, Vec<Odds>)>> {
        if picks.are_amounts {
            let amount = |pick: &Pick| Ok((pick.subject.clone(), self.as_if_ended(pick, enough)?));
            return picks.runs.iter().map(amount).collect();
        }
        let mut loops: Vec<(&Pick, Vec<Odds>)> = Vec::new();
        for pick in &picks.runs {
            let states = self.after_each(pick, AfterATurn::State, enough)?;
            let is_known = |(_, known): &(&Pick, Vec<Odds>)| known.iter().zip(&states).all(|(a, b)| a.dist == b.dist);
            loops.extend((!states.is_empty() && !loops.iter().any(is_known)).then_some((pick, states)));
        }
        let of_a_loop = |(pick, states): &(&Pick, Vec<Odds>)| {
            let named = |(field, all): (Rc<str>, Vec<Odds>)| {
                let name = if loops.len() > 1 {
                    pick.with_field(&field).subject.name
                } else {
                    capital(&field.replace('_', " "))
                };
                (Subject { name, ..Subject::default() }, all)
            };
            changing_fields(states).into_iter().map(named).collect::<Vec<_>>()
        };
        Ok(loops.iter().flat_map(of_a_loop).collect())
    }
}

/// Each field of a loop that is an amount and changes, with its odds after each turn.
fn changing_fields(states: &[Odds]) -> Vec<(Rc<str>, Vec<Odds>)> {
    let field = |name: Rc<str>| {
        let all: Vec<Odds> = states.iter().map(|odds| odds.field(&name)).collect::<Option<_>>()?;
        let is_an_amount = *name != *STEP && all.iter().all(|odds| odds.is_numeric() && !odds.is_yes_or_no());
        let changes = all.iter().any(|odds| odds.certain().is_none() || odds.certain() != all[0].certain());
        (is_an_amount && changes).then_some((name, all))
    };
    states[0].fields().into_iter().filter_map(field).collect()
}
