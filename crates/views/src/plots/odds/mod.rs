//! The chance of each outcome.

mod card;
mod finding;

use crate::prelude::*;
use crate::results::line;
use ::card::chart::Mark;
use dice::limits::TRIALS;
use eval::{Job, Question, Tally};

plot!("odds", "How likely is each outcome?", shows_every_result, reads_the_present, takes_an_own_rule);
options!(of: Several, tally: Opt<Tally>, mark: Opt<String>, trials: Amount, seed: Amount);

/// The chance of each outcome of some results.
pub struct Chances {
    /// In order.
    pub results: Vec<Simulated>,
    /// How the chances are added up.
    pub tally: Tally,
    /// A number to point at among the outcomes.
    pub pointer: Option<Mark>,
}

/// A result, with any simulation of it.
pub struct Simulated {
    /// The result.
    pub entry: Entry,
    /// The simulation.
    pub simulation: Option<Odds>,
}

/// The same plot, able to lay a simulation over its chances. It stands apart so that the site loads the simulator with the tools.
pub const WITH_THE_SIMULATOR: Plot =
    Plot { find: |builder| Ok(Box::new(chances_of(builder, &builder.spec.options(), Some(Job::simulated))?)), ..PLOT };

type Simulator = fn(&Job, Question, u64, u64) -> Found<Rc<Odds>>;

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Chances> {
    chances_of(builder, options, None)
}

fn chances_of(builder: &mut ReportBuilder, options: &Options, simulator: Option<Simulator>) -> Found<Chances> {
    let picks = builder.picks(&options.of, Records::EitherWay)?;
    let entries: Vec<_> = picks.iter().map(|pick| builder.entry(pick)).collect();
    let all = || entries.iter().filter_map(|entry| entry.odds.as_ref().ok());
    let is_ordered = Outcome::positions(all().flat_map(|odds| odds.dist.outcomes())).is_some();
    let mut tally = Tally::Exactly;
    if is_ordered && !all().all(|odds| odds.is_yes_or_no()) {
        tally = builder.tally(&options.tally, all().flat_map(|odds| odds.dist.outcomes()).next(), Tally::Exactly)?;
    }
    let are_numbers = all().all(|odds| odds.is_numeric() && !odds.is_yes_or_no());
    let pointer = if are_numbers { pointer(builder, &options.mark)? } else { None };
    let mut simulations = vec![None; picks.len()];
    let prompt = Prompt::new("Simulated trials").with_help("Lays a simulation over the exact chances.");
    let trials = builder.whole(&options.trials, prompt, None, [0, TRIALS as i64])?;
    if let Some((trials, simulated)) = trials.filter(|trials| *trials > 0).zip(simulator) {
        let seed = builder.seed(&options.seed)?;
        let rule = builder.calculator.at_present();
        for (pick, simulation) in picks.iter().zip(&mut simulations) {
            let whole = simulated(rule.job, rule.question(pick), trials.unsigned_abs(), seed)?;
            *simulation = Some(Rc::unwrap_or_clone(pick.narrowed(whole)?));
        }
    }
    let results = entries.into_iter().zip(simulations).map(|(entry, simulation)| Simulated { entry, simulation });
    Ok(Chances { results: results.collect(), tally, pointer })
}

fn pointer(builder: &mut ReportBuilder, option: &Opt<String>) -> Found<Option<Mark>> {
    builder.offer(
        option,
        Prompt::new("Draw a line at").with_help("A number, or the name of one in the rule."),
        Widget::Text,
        "",
    );
    let Some(typed) = option.get() else { return Ok(None) };
    parts::in_part!(marks, |builder: &mut ReportBuilder, typed: &str| -> Found<Option<Mark>> {
        mark_at(builder, typed)
    })(builder, typed)
}

/// A number that is typed goes by itself, and any other figure by its text too.
fn mark_at(builder: &mut ReportBuilder, typed: &str) -> Found<Option<Mark>> {
    let figures = line::averages(builder.calculator, &[typed.into()]).or_else(|fault| builder.reject_for(fault))?;
    let name = if Number::parse(typed).is_some() { String::new() } else { capital(&typed.replace('_', " ")) + " " };
    Ok(figures
        .first()
        .map(|figure| Mark { figure: figure.to_f64(), text: name + &Style::default().headline(figure, false).text }))
}
