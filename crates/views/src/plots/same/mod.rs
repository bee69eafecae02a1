//! The distance between the original and a what-if.

mod pair;

pub use pair::{named_for, pair, what_if};

use crate::builder::PRESENT_INPUTS;
use crate::plots::compare::{Comparison, Contender, compared};
use crate::prelude::*;

plot!("same" in comparing, "Is it still the same game?", needs_a_what_if, takes_an_own_rule);
options!(of: Results, by: Input);

/// Both move along any sweep together.
fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Comparison> {
    let against = what_if(builder)?;
    let [before, after] = pair(builder, &options.of, against)?;
    let likely = std::slice::from_ref(&after);
    let Course { swept, points } =
        builder.course(&options.by, likely, PRESENT_INPUTS, against.what_if.own_rule.is_some());
    let swept = swept?;
    let calculator = builder.calculator;
    let original = calculator.beside(against.original);
    let namesake = swept.as_ref().and_then(|swept| against.original.namesake(calculator.opened, swept.input));
    let first = match swept.as_ref().zip(namesake) {
        Some((swept, input)) => Contender::in_step(&original, before, input, swept, builder.calculator.opened)?,
        None => Contender::at(&original, before, vec![original.present(); points.len()]),
    };
    let after = named_for(calculator.renamed(after, &builder.swept_inputs)?, against);
    let second = Contender::at(calculator, after, points);
    compared(builder, [first, second], swept.map(|swept| swept.axis))
}
