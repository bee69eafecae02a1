//! Playable rules that come near a result.

mod card;
mod choices;
mod families;
mod fit;
mod found;
mod playable;
mod rule;
mod search;
mod source;
mod targets;
mod wanted;
mod words;

pub use found::{Candidate, Effort, Matches};

use choices::{Options, Shared};
use dice::Limit;
use eval::distance::{self, Distance, DistanceUnit};
use fit::Fitter;
use lang::{Excess, Fault, FaultKind, Span};
use playable::{Frame, Rule};
use search::Find;
use source::Matched;
use targets::mean;
use views::prelude::*;
use views::results::Sort;
use wanted::Wanted;

plot!("match", "Is there a simpler rule?", is_a_tool, needs_exact_figures);

const MOST_ROWS: usize = 201;

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Matches> {
    let calculator = builder.calculator;
    let Course { swept, points } = builder.course_of_one(&options.by, &options.of);
    let pick =
        builder.pick(&options.of, Prompt::RESULT, Records::ByField, &|pick| !Sort::of(calculator, pick).are_labels)?;
    let swept = swept?;
    if points.len() > MOST_ROWS {
        return refuse(format!("A search takes {MOST_ROWS} values of the input at most."));
    }
    let targets = points.iter().map(|point| builder.odds_at(calculator, &pick, point)).collect::<Found<Vec<_>>>()?;
    let extent = targets::extent(&targets)?;
    let is_test = targets.iter().all(|odds| odds.is_yes_or_no());
    let wanted = Wanted::read(builder, options, swept.as_ref(), extent[0], is_test)?;
    let name = swept.as_ref().map_or("", |swept| &calculator.opened.inputs.all[swept.input].name);
    let frame = frame(name, swept.as_ref(), &wanted, extent, is_test);
    let rules = wanted.allowed.rules(&frame, wanted.inputs.is_some());
    let finds = search(builder, &wanted, &frame, &rules, &targets, extent)?;

    // The search ranks in floats. Each rule that it lists is written as source, and worked out exactly.
    let source = |find: &Find| source::expression(&find.rules, &frame, swept.as_ref(), wanted.hits);
    let sources = finds.iter().map(source).collect::<Found<Vec<_>>>()?;
    let opened = calculator.opened.with_results(&sources)?;
    let extended = calculator.beside(&opened);
    let matched = Matched { opened: calculator.opened, pick: &pick, by: &options.by };
    let mut candidates = Vec::new();
    for ((find, source), own) in finds.iter().zip(sources).zip(opened.picks.iter()) {
        let odds = points.iter().map(|point| extended.at(point.settings.as_deref()).odds(own));
        let odds = odds.collect::<Found<Vec<_>>>().map_err(Fault::unplaced)?;
        let words: Vec<_> = find.rules.iter().map(|rule| words::rule(rule, &frame)).collect();
        let caption = words.first().filter(|_| words.len() == 1 && wanted.hits.is_none());
        candidates.push(Candidate {
            heading: words::heading(&find.rules[0]),
            effort: find.effort,
            distance: mean_distance(&odds, &targets, wanted.is_by_shape),
            means: odds.iter().map(|odds| mean(odds)).collect(),
            added: matched.mechanic_with(&source, caption),
            words,
            source,
        });
    }
    candidates.sort_by(|a, b| a.distance.high.cmp(&b.distance.high));
    let only_place = || Axis { texts: vec![pick.subject.name.clone()], ..Axis::default() };
    Ok(Matches {
        axis: swept.map_or_else(only_place, |swept| swept.axis),
        subject: Subject { is_chance: is_test, ..pick.subject },
        means: targets.iter().map(|odds| mean(odds)).collect(),
        is_by_shape: wanted.is_by_shape,
        hits: wanted.hits,
        tried: rules.len(),
        candidates,
    })
}

fn frame<'a>(name: &'a str, swept: Option<&'a Swept>, wanted: &Wanted, extent: [i64; 2], is_test: bool) -> Frame<'a> {
    let [lowest, highest] = extent;
    let [floor, cap] = match (is_test, wanted.hits) {
        (true, _) => [0, 1],
        (_, Some(_)) => [0, wanted.cap.unwrap_or(i64::from(i32::MAX))],
        _ => [lowest.min(wanted.cap.unwrap_or(lowest)), wanted.cap.unwrap_or(highest)],
    };
    let ends = wanted.inputs.as_ref().map_or([0, 0], |inputs| [inputs[0], inputs[inputs.len() - 1]]);
    Frame { name, label: swept.map_or("", |swept| &swept.axis.label), ends, floor, cap, is_test }
}

/// The rules that are worth listing.
fn search(
    builder: &mut ReportBuilder,
    wanted: &Wanted,
    frame: &Frame,
    rules: &[Rule],
    targets: &[Rc<Odds>],
    [lowest, highest]: [i64; 2],
) -> Found<Vec<Find>> {
    let span = [frame.floor.min(lowest), if wanted.hits.is_some() { highest } else { highest.max(frame.cap) }];
    let input = |at: usize| wanted.inputs.as_ref().map_or(0, |inputs| inputs[at]);
    let rows: Vec<_> = targets.iter().enumerate().map(|(at, odds)| targets::row(odds, input(at), span)).collect();
    let mut fitter = Fitter::new(frame, span[0], wanted.is_by_shape);
    let mut tick = |done: usize, work: u64| {
        if done.is_multiple_of(256) {
            builder.progress(done, rules.len(), &|| None);
        }
        let too_much = |_| Fault::new(FaultKind::Limit(Limit::Steps), Span::default(), Excess::Search);
        builder.calculator.job.spend(work).map_err(too_much)
    };
    let finds = if wanted.inputs.is_some() {
        search::one_rule(&mut fitter, rules, &rows, &mut tick)?
    } else {
        let hits = wanted.hits.map(|hits| hits as usize);
        search::rule_for_each_row(&mut fitter, rules, &rows, wanted.shared == Shared::Dice, hits, &mut tick)?
    };
    let finds = search::short_list(finds);
    if finds.is_empty() {
        refuse("No rule fits those choices. Allow more dice, or more kinds of rule.")
    } else {
        Ok(finds)
    }
}

fn mean_distance(own: &[Rc<Odds>], targets: &[Rc<Odds>], is_by_shape: bool) -> Distance {
    let gap = |(own, target): (&Rc<Odds>, &Rc<Odds>)| {
        if is_by_shape {
            distance::between(own, target)
        } else {
            distance::exactly((&mean(own) - &mean(target)).abs(), DistanceUnit::Own)
        }
    };
    let gaps: Vec<_> = own.iter().zip(targets).map(gap).collect();
    distance::mean(gaps.iter()).expect("a search has a row")
}
