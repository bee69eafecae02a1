//! How a result's choices are best made, and what that gains.

mod card;
mod chart;
mod habits;
mod names;
mod policy;
mod worths;

use dice::Precision;
use eval::advice::{BestPlay, Player, Policy, Sight};
use eval::{Estimating, Tally};
use lang::{Expr, Mechanic};
use views::prelude::*;
use views::results::measured;

plot!("advice", "What should I do?", is_a_tool);
options!(of: Results, choice: Opt<String>, measure: Measuring);

const MOST_HABITS: usize = 9;
/// It is no limit's message, since those offer an estimate, and advice cannot be estimated.
const TOO_MANY_CASES: &str = "There are too many cases here to give advice on each. Try smaller numbers.";

struct Advice {
    subject: Subject,
    measure: Measure,
    /// The figure with best play.
    best: Measured,
    /// One for each choice that comes up. The first is the one that the view is about.
    choices: Vec<Advised>,
    habits: Vec<Habit>,
    /// The figure is the score which the choice aims at.
    is_of_the_aim: bool,
}

/// A choice, by name, and how it is best made.
struct Advised {
    heading: String,
    policy: Policy,
}

/// The figure where the first choice always takes the option at one place.
struct Habit {
    option: usize,
    figure: Measured,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Advice> {
    let calculator = builder.calculator;
    let mechanic = calculator.opened.mechanic();
    let choices_of = |pick: &Pick| mechanic.choices_in(&mechanic.shows[pick.show].value);
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::ByField, &|pick| !choices_of(pick).is_empty())?;
    let written = choices_of(&pick);
    if written.is_empty() {
        return refuse("This result has no choice in it, so there is nothing to decide.");
    }
    let is_on_a_form = calculator.job.leeway.estimating == Estimating::AsALastResort;
    let is_rough = matches!(builder.odds(&pick)?.precision, Precision::Simulated(trials) if trials.play_roughly);
    if is_rough && is_on_a_form {
        // Best play has just passed a limit, and would again.
        return refuse(TOO_MANY_CASES);
    }
    let is_of_the_aim = mechanic.has_an_aim(&mechanic.shows[pick.show].value);
    let player = Player { job: &calculator.job, question: calculator.at_present().question(&pick), is_of_the_aim };
    let narrowed = |odds: Odds| if is_of_the_aim { Ok(odds.into()) } else { pick.narrowed(odds.into()) };
    let BestPlay { odds, policies, precision } = match player.best() {
        Err(fault) if is_on_a_form && fault.allows_an_estimate() => return refuse(TOO_MANY_CASES),
        best => best?,
    };
    let odds = narrowed(odds)?;
    let mut precision = precision.looser(odds.precision);
    let mut choices: Vec<Advised> = policies.into_iter().map(|policy| advised(mechanic, &written, policy)).collect();
    if choices.len() > 1 {
        let offered = (1..).zip(&choices).map(|(place, choice)| Choice::new(format!("{place}"), &choice.heading));
        let place = builder.one_of(&options.choice, Prompt::new("Choice"), offered.collect(), "1")?;
        choices[..place.parse().unwrap_or(1)].rotate_right(1);
    }
    let measure = match is_of_the_aim {
        true if odds.is_yes_or_no() => Measure::Chance(Tally::Exactly, vec![Outcome::Bool(true)]),
        true => Measure::Mean,
        false => builder.measure(&options.measure, std::slice::from_ref(&pick))?,
    };
    let mut habits = Vec::new();
    for Advised { policy, .. } in choices.iter().take(1) {
        let options = (0..policy.options.len()).filter(|option| can_be_a_habit(&policy.options[*option]));
        for option in options.take(MOST_HABITS) {
            let odds = player.by_habit(policy, option).and_then(narrowed);
            precision = odds.iter().map(|odds| odds.precision).fold(precision, Precision::looser);
            let figure = builder.shown(odds.and_then(|odds| measured(&odds, &measure, &Spread::None)));
            habits.push(Habit { option, figure });
        }
    }
    builder.caveats.worked_out = builder.caveats.worked_out.looser(precision);
    let best = builder.shown(measured(&odds, &measure, &Spread::None));
    let subject =
        if is_of_the_aim { Subject { name: "The aim".into(), ..Subject::default() } } else { pick.subject.clone() };
    Ok(Advice { subject, measure, best, choices, habits, is_of_the_aim })
}

/// Gives a policy its heading, and its names as a player would write them.
fn advised(mechanic: &Mechanic, written: &[&Expr], mut policy: Policy) -> Advised {
    let heading = |expr: &Expr, line| expr.choice().map(|choice| names::heading(mechanic, choice, line));
    let own = written.iter().find(|expr| expr.id == policy.choice).expect("a policy is for a choice of the result");
    let has_a_twin = written.iter().any(|other| other.id != own.id && heading(other, None) == heading(own, None));
    let line = has_a_twin.then(|| mechanic.source[..own.span.start as usize].split('\n').count());
    for name in
        policy.things.iter_mut().map(|thing| &mut thing.name).chain(&mut policy.item).chain(&mut policy.leaves_out)
    {
        *name = names::spaced(name);
    }
    Advised { heading: heading(own, line).unwrap_or_default(), policy }
}

/// Of the ways to pick dice, only picking none is a habit that can always be kept.
fn can_be_a_habit(option: &Sight) -> bool {
    !matches!(option, Sight::Several(dice) if !dice.is_empty())
}
