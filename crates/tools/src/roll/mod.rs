//! One throw of a result's dice.

mod card;

use eval::Throw;
use views::prelude::*;

plot!("roll", "What might one roll give?", is_a_tool, needs_exact_figures);
options!(of: Results, seed: Amount);

struct Rolled {
    subject: Subject,
    throw: Throw,
    /// The same seed gives the same throw.
    seed: u64,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Rolled> {
    let calculator = builder.calculator;
    let varies = |pick: &Pick| calculator.odds(pick).ok().is_none_or(|odds| odds.certain().is_none());
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::Whole, &varies)?;
    let seed = builder.seed(&options.seed)?;
    let throw =
        calculator.job.with_roller(calculator.at_present().question(&pick), 20, |roller| roller.throw_once(seed))?;
    Ok(Rolled { subject: pick.subject, throw, seed })
}
