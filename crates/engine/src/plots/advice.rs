//! How a result's choices are best made, and what that gains over each fixed habit.

use crate::advice::{Advice, Policy, Sight, policy};
use crate::asking::{Asking, Records};
use crate::exact::{Habit, Machine, Value};
use crate::job::wider;
use crate::measured::{Spread, measured};
use crate::pick::Pick;
use crate::question::{Found, refuse};
use lang::{Expr, ExprId, Mechanic, Outcome};
use std::rc::Rc;
use study::report::{Finding, Measure, Subject};
use study::view::plots;
use study::{Choice, Odds, Tally};
use words::{Prompt, Refusal};

const MOST_HABITS: usize = 9;
/// What it costs to put one decision in a table.
const STEPS_PER_DECISION: u64 = 20_000;

/// A choice that comes up, and its options as the evaluator knows them.
struct Met {
    id: ExprId,
    policy: Policy,
    options: Vec<Value>,
}

/// The finding is a ranking of the one figure of best play. The rest goes in the examination.
pub fn find(asking: &mut Asking, options: &plots::Advice) -> Found<Finding> {
    let mechanic = asking.inquiry.case.mechanic();
    let choices_of = |pick: &Pick| mechanic.choices_in(&mechanic.shows[pick.show].value);
    let pick = asking.pick(&options.of, Prompt::Result, Records::ByField, &|pick| !choices_of(pick).is_empty())?;
    let choices = choices_of(&pick);
    if choices.is_empty() {
        return refuse(Refusal::NoChoice);
    }
    asking.odds(&pick)?;
    let is_of_the_aim = mechanic.has_an_aim(&mechanic.shows[pick.show].value);
    let (odds, mut met) = play(asking, &pick, is_of_the_aim, None, |machine| decisions(machine, mechanic, &choices))?;
    asking.inquiry.job.spend(met.iter().map(|met| met.policy.circumstances.len() as u64 * STEPS_PER_DECISION).sum())?;
    if met.len() > 1 {
        let offered = (1..).zip(&met).map(|(place, met)| Choice::new(format!("{place}"), &met.policy.heading));
        let place = asking.one_of(&options.choice, Prompt::Choice, offered.collect(), "1")?;
        met[..place.parse().unwrap_or(1)].rotate_right(1);
    }
    let measure = match is_of_the_aim {
        true if odds.is_yes_or_no() => Measure::Chance(Tally::Exactly, vec![Outcome::Bool(true)]),
        true => Measure::Mean,
        false => asking.measure(&options.measure, std::slice::from_ref(&pick))?,
    };
    let mut habits = Vec::new();
    for (place, habit) in met.first().map(habits_at).unwrap_or_default() {
        let odds = play(asking, &pick, is_of_the_aim, Some(habit), |_| ());
        habits.push((place, asking.shown(odds.and_then(|(odds, ())| measured(&odds, &measure, &Spread::None)))));
    }
    asking.advice = Advice { policies: met.into_iter().map(|met| met.policy).collect(), habits, is_of_the_aim };
    let best = asking.shown(measured(&odds, &measure, &Spread::None));
    let of_the_aim = Subject { name: words::advice::AIM.into(), ..Subject::default() };
    Ok(Finding::Rank { measure, items: vec![(if is_of_the_aim { of_the_aim } else { pick.subject }, best)] })
}

/// The odds of a result or of its aim, by one habit or else with every decision noted for `then` to read.
fn play<T>(
    asking: &mut Asking,
    pick: &Pick,
    is_of_the_aim: bool,
    habit: Option<Habit>,
    then: impl FnOnce(&mut Machine) -> T,
) -> Found<(Rc<Odds>, T)> {
    let scene = asking.inquiry.scene(None);
    scene.job.with_machine(|machine| {
        machine.is_quick = scene.job.leeway.is_quick;
        machine.gives_the_score = is_of_the_aim;
        match habit {
            Some(habit) => machine.keep_to(habit),
            None => machine.note_decisions(),
        }
        let odds = Rc::new(machine.work_out(scene.question(pick))?);
        let errors = machine.decisions().values().map(|decision| decision.error).filter(|error| *error > 0.0);
        asking.within = errors.map(Some).fold(wider(asking.within, odds.within()), wider);
        Ok((if is_of_the_aim { odds } else { pick.narrowed(odds)? }, then(machine)))
    })
}

/// Each choice that ever has two options: ours first, and then those written last, which are made first.
fn decisions(machine: &mut Machine, mechanic: &Mechanic, choices: &[&Expr]) -> Vec<Met> {
    let all = std::mem::take(machine.decisions());
    let open: Vec<_> = all.iter().filter(|(_, decision)| decision.worths.len() > 1).collect();
    let plain_heading = |expr: &Expr| Some(words::advice::heading(mechanic, expr.choice()?, None));
    let mut met = Vec::new();
    for alike in open.chunk_by(|(a, _), (b, _)| (a.choice, &a.names) == (b.choice, &b.names)).rev() {
        let id = alike[0].0.choice;
        let Some(expr) = choices.iter().find(|expr| expr.id == id) else { continue };
        let Some(choice) = expr.choice() else { continue };
        let has_a_twin = choices.iter().any(|other| other.id != id && plain_heading(other) == plain_heading(expr));
        let line = has_a_twin.then(|| mechanic.source[..expr.span.start as usize].split('\n').count());
        let heading = words::advice::heading(mechanic, choice, line);
        let (policy, options) = policy(machine.vocabulary(), (choice, heading), alike);
        met.push(Met { id, policy, options });
    }
    met.sort_by_key(|met| !met.policy.is_ours);
    met
}

/// Of the ways to pick dice, only picking none is a habit that can always be kept.
fn habits_at(met: &Met) -> Vec<(usize, Habit)> {
    let can_be_kept =
        |(place, _): &(usize, &Value)| !matches!(&met.policy.options[*place], Sight::Several(dice) if !dice.is_empty());
    let options = met.options.iter().enumerate().filter(can_be_kept).take(MOST_HABITS);
    options.map(|(place, option)| (place, Habit { choice: met.id, option: option.clone() })).collect()
}
