//! A result derived step by step.

mod card;
mod words;

use eval::derivation::Working;
use views::prelude::*;

plot!("working", "How is it worked out?", is_a_tool, needs_exact_figures);
options!(of: Results);

/// How a result is derived.
pub struct Derived {
    /// The result.
    pub subject: Subject,
    /// `None` where there is no short derivation.
    pub working: Option<Working>,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Derived> {
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::Whole, &|_| true)?;
    builder.odds(&pick)?;
    let rule = builder.calculator.at_present();
    let working = rule.job.with_machine(|machine| machine.working(rule.question(&pick), pick.subject.unit.as_deref()));
    Ok(Derived { subject: pick.subject, working })
}
