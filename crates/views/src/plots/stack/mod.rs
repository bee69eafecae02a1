//! Outcomes stacked, for each value of an input or for each result.

mod card;

use crate::builder::Held;
use crate::prelude::*;

plot!("stack" in stacks, "How do the outcomes stack up?", takes_an_own_rule);
options!(of: Several, by: Input);

struct Stack {
    /// What is stacked. It has no name where each bar is a result.
    subject: Subject,
    /// A point for each bar.
    axis: Axis,
    odds: Vec<Found<Rc<Odds>>>,
    /// Where each bar is a result, those results. Otherwise it is empty.
    results: Vec<Subject>,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Stack> {
    let likely = builder.likely(&options.of);
    let Course { swept, points } =
        builder.course(&options.by, &likely, "None: one bar for each result", likely.len() == 1);
    let Some(swept) = swept.transpose() else { return bar_for_each_result(builder, options) };
    let pick = builder.pick(&options.of.names, Prompt::RESULT, Records::ByField, &|_| true)?;
    let swept = swept?;
    let finding = |odds| Stack { subject: pick.subject.clone(), axis: swept.axis.clone(), odds, results: Vec::new() };
    let mut held = Held::default();
    let mut bars = Vec::new();
    for point in &points {
        let odds = builder.odds_at(builder.calculator, &pick, point);
        held.add(odds.iter())?;
        bars.push(builder.shown_at_a_point(odds));
        builder.progress(bars.len(), points.len(), &|| Some(Box::new(finding(bars.clone()))));
    }
    Ok(finding(bars))
}

fn bar_for_each_result(builder: &mut ReportBuilder, options: &Options) -> Found<Stack> {
    let picks = builder.picks(&options.of, Records::ByField)?;
    Ok(Stack {
        results: picks.iter().map(|pick| pick.subject.clone()).collect(),
        subject: Subject { name: String::new(), ..picks[0].subject.clone() },
        axis: Axis { texts: picks.iter().map(|pick| pick.subject.name.clone()).collect(), ..Axis::default() },
        odds: picks.iter().map(|pick| builder.entry(pick).odds).collect(),
    })
}
