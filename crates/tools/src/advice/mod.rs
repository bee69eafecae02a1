//! How a result's choices are best made, and what that gains.

mod card;
mod chart;
mod deeds;
mod dice;
mod habits;
mod names;
mod policy;
mod worths;

use ::dice::Precision;
use eval::advice::{BestPlay, Player, Policy, Sight};
use eval::{Estimating, Tally};
use lang::{Expr, ExprId, Mechanic};
use views::prelude::*;
use views::results::measured;

plot!("advice", "What should I do?", is_a_tool);
options!(of: Results, choice: Opt<String>, measure: Measuring);

const MOST_HABITS: usize = 9;
const TOO_MANY_CASES: &str =
    "There are too many cases here to list what to do in each. Smaller numbers will show the pattern.";
const STILL_TRYING: &str = "What to do in each case is still being worked out. There may be too many to list.";

struct Advice {
    subject: Subject,
    measure: Measure,
    /// The figure with best play.
    best: Measured,
    /// One for each choice that comes up. The first is the one that the view is about.
    choices: Vec<Advised>,
    /// Why their cases are not listed, if there is only the figure.
    unlisted: Option<&'static str>,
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
    /// Where the figures are estimates, a gap to best play of less than this may be luck.
    doubt: f64,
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
    let shown = builder.odds(&pick)?;
    let is_of_the_aim = mechanic.has_an_aim(&mechanic.shows[pick.show].value);
    let question = calculator.at_present().question(&pick);
    let player = Player { job: &calculator.job, question, is_of_the_aim, estimates: false };
    let Some((player, BestPlay { odds, policies, precision })) = best_play(player, shown.precision)? else {
        let measure = builder.measure(&options.measure, std::slice::from_ref(&pick))?;
        let best = builder.shown(measured(&shown, &measure, &Spread::None));
        let (choices, habits) = Default::default();
        let unlisted = Some(if calculator.opened.is_a_draft() { STILL_TRYING } else { TOO_MANY_CASES });
        let subject = pick.subject.clone();
        return Ok(Advice { subject, measure, best, choices, unlisted, habits, is_of_the_aim: false });
    };
    let narrowed = |odds: Odds| if is_of_the_aim { Ok(odds.into()) } else { pick.narrowed(odds.into()) };
    let odds = narrowed(odds)?;
    builder.caveats.estimates.clear();
    builder.caveats.note_precision(&pick.subject.name, precision);
    builder.caveats.note_precision(&pick.subject.name, odds.precision);
    let mut choices: Vec<Advised> = policies.into_iter().map(|policy| advised(mechanic, &written, policy)).collect();
    for at in (0..choices.len()).rev() {
        let twins = choices[..at].iter().filter(|other| other.heading == choices[at].heading).count();
        choices[at].heading += &if twins > 0 { format!(", no. {}", twins + 1) } else { String::new() };
    }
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
        let alike = choices_like(mechanic, &written, policy);
        for option in options.take(MOST_HABITS) {
            let own = player.by_habit(policy, option, &alike).and_then(narrowed);
            own.iter().for_each(|own| builder.caveats.note_precision(&pick.subject.name, own.precision));
            let doubt = own.as_ref().map_or(0.0, |own| error_of(own, &measure).hypot(error_of(&odds, &measure)));
            let figure = builder.shown(own.and_then(|own| measured(&own, &measure, &Spread::None)));
            habits.push(Habit { option, figure, doubt });
        }
    }
    let best = builder.shown(measured(&odds, &measure, &Spread::None));
    let subject =
        if is_of_the_aim { Subject { name: "The aim".into(), ..Subject::default() } } else { pick.subject.clone() };
    Ok(Advice { subject, measure, best, choices, unlisted: None, habits, is_of_the_aim })
}

/// With it comes the player who found it. `None` where that is too much work, and the page makes do with estimates.
fn best_play(player: Player, of_the_result: Precision) -> Found<Option<(Player, BestPlay)>> {
    let estimating = player.job.leeway.estimating;
    let (is_an_estimate, is_rough) = match of_the_result {
        Precision::Simulated(trials) => (true, trials.play_roughly),
        _ => (false, false),
    };
    // What has just passed a limit would again.
    let exact = (!is_an_estimate || estimating != Estimating::AsALastResort).then_some(player);
    let by_trials = (is_an_estimate && !is_rough).then_some(Player { estimates: true, ..player });
    for player in exact.into_iter().chain(by_trials) {
        match player.best() {
            Err(fault) if estimating != Estimating::Never && fault.allows_an_estimate() => {}
            best => return Ok(Some((player, best?))),
        }
    }
    Ok(None)
}

/// How far an estimate of a mean or a chance is from the truth at most, 19 times in 20.
fn error_of(odds: &Odds, measure: &Measure) -> f64 {
    let Some(trials) = odds.precision.trials() else { return 0.0 };
    let variance = match measure {
        Measure::Mean => odds.variance().map_or(0.0, |variance| variance.to_f64()),
        // That of an even chance, which has the most.
        Measure::Chance(..) => 0.25,
        _ => 0.0,
    };
    1.96 * (variance / trials as f64).sqrt()
}

/// Gives a policy its heading, and its names as a player would write them.
fn advised(mechanic: &Mechanic, written: &[&Expr], mut policy: Policy) -> Advised {
    let own = written.iter().find(|expr| expr.id == policy.choice).expect("a policy is for a choice of the result");
    for name in
        policy.things.iter_mut().map(|thing| &mut thing.name).chain(&mut policy.item).chain(&mut policy.leaves_out)
    {
        *name = names::spaced(name);
    }
    Advised { heading: own.choice().map(|choice| names::heading(mechanic, choice)).unwrap_or_default(), policy }
}

/// A player knows a choice by its words. So “never reroll” holds in every round, though each may be written apart.
fn choices_like(mechanic: &Mechanic, written: &[&Expr], policy: &Policy) -> Vec<ExprId> {
    let heading = |expr: &Expr| expr.choice().map(|choice| names::heading(mechanic, choice));
    let own = written.iter().find(|expr| expr.id == policy.choice).and_then(|expr| heading(expr));
    written.iter().filter(|expr| heading(expr) == own).map(|expr| expr.id).collect()
}

/// Of the ways to pick dice, only picking none is a habit that can always be kept.
fn can_be_a_habit(option: &Sight) -> bool {
    !matches!(option, Sight::Several(dice) if !dice.is_empty())
}
