//! The value of an input that brings a what-if nearest to the original.

mod card;
mod levers;

use lang::Setting;
use levers::{Lever, Trial};
use study::Key;
use views::open::Against;
use views::plots::compare::{Comparison, Contender, compared};
use views::plots::same::{named_for, pair, what_if};
use views::prelude::*;

plot!("balance", "What would balance it?", is_a_tool, needs_a_what_if);
options!(of: Results, by: Input);

struct Balance {
    comparison: Comparison,
    /// The setting that gives the what-if a value of the input that was run through.
    key: Key,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Balance> {
    let against = what_if(builder)?;
    let [before, after] = pair(builder, &options.of, against)?;
    if !try_each_input(builder, [&before, &after], against, options.by.name.typed.as_deref()) {
        return refuse("No other input can make up for this change.");
    }
    let swept = builder.swept(&options.by, Side::Only, std::slice::from_ref(&after))?;
    let points = builder.points(Some(&swept));
    let calculator = builder.calculator;
    let original = calculator.beside(against.original);
    let after = named_for(calculator.renamed(after, &[swept.input])?, against);
    let first = Contender::at(&original, before, vec![original.present(); points.len()]);
    let second = Contender::at(calculator, after, points);
    let key = against.what_if.stored.key(&calculator.opened.inputs.all[swept.input].name);
    Ok(Balance { comparison: compared(builder, [first, second], Some(swept.axis))?, key })
}

/// Starts from the number that comes nearest, and offers no input that is idle, unless it is `named` already. Says
/// whether there is any to offer.
fn try_each_input(builder: &mut ReportBuilder, picks: [&Pick; 2], against: Against, named: Option<&str>) -> bool {
    let opened = builder.calculator.opened;
    let trial = Trial::new([against.original, opened], picks);
    let (mut numbers, mut others) = (Vec::new(), Vec::new());
    let mut inputs = opened.sweepable(std::slice::from_ref(picks[1]));
    inputs.retain(|input| !builder.fixed_inputs.contains(input));
    for (done, input) in inputs.iter().copied().enumerate() {
        match trial.lever(input) {
            Lever::Nearest(Setting::Number(value), distance) => {
                builder.nearest_values.insert(input, value);
                numbers.push((distance, input));
            }
            Lever::Nearest(_, distance) => others.push((distance, input)),
            Lever::Idle if named != Some(&opened.inputs.all[input].name) => builder.idle_inputs.push(input),
            Lever::Idle | Lever::Untried => {}
        }
        builder.progress(done + 1, inputs.len(), &|| None);
    }
    builder.usual_input = numbers.iter().min().or(others.iter().min()).map(|(_, input)| *input);
    builder.idle_inputs.len() < inputs.len()
}
