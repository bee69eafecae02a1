//! The distance between the original and a what-if.

mod pair;

pub use pair::{named_for, pair, what_if};

use crate::builder::PRESENT_INPUTS;
use crate::plots::compare::{Comparison, Contender, compared};
use crate::prelude::*;

/// Its names and its options.
pub const PLOT: Plot = Plot {
    declared: Declaration::new::<Options>("same", "Is the what-if the same game?").needing_a_what_if(),
    find: |builder| Ok(Box::new(find(builder, &builder.options())?)),
};

options!(of: Results, by: Input);

/// Both move along any sweep together.
fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Comparison> {
    let against = what_if(builder)?;
    let [before, after] = pair(builder, &options.of, against)?;
    let likely = std::slice::from_ref(&after);
    let Course { swept, points } = builder.course(&options.by, likely, PRESENT_INPUTS, false);
    let swept = swept?;
    let calculator = builder.calculator;
    let original = calculator.beside(against.original);
    let namesake = swept.as_ref().and_then(|swept| against.original.namesake(calculator.opened, swept.input));
    let (before, own_points): (Pick, Vec<Found<SweepPoint>>) = match swept.as_ref().zip(namesake) {
        Some((swept, input)) => {
            let point = |text: &String| match against.original.inputs.all[input].kind.read(text) {
                Ok(value) => Ok(original.point(&[(input, &value)])),
                Err(reason) => refuse(format!("The other rule does not take this value. {reason}")),
            };
            (original.renamed(before, &[input])?, swept.axis.texts.iter().map(point).collect())
        }
        None => (before, vec![Ok(original.present()); points.len()]),
    };
    let after = named_for(calculator.renamed(after, &builder.swept_inputs)?, against);
    let first = Contender { calculator: &original, pick: before, points: own_points };
    let second = Contender { calculator, pick: after, points: points.into_iter().map(Ok).collect() };
    compared(builder, [first, second], swept.map(|swept| swept.axis))
}
