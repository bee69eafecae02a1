//! A rule's steps, and the chance of each way between them.

mod card;

use crate::prelude::*;
use eval::flow::{Flow, Goal, Name, Stage};

plot!("flow" in courses, "How does it go, step by step?", takes_an_own_rule);
options!(of: Results);

const MOST_STEPS: usize = 100;
const NO_STEPS: &str = "This result has no steps to draw. Its value must come from an `if` or a `match` that can go more ways than one, or from one loop with a field `step` and no limit. No `given` may read that value.";

/// A flow, with the words for each of its steps.
pub struct Diagram {
    /// The result that it leads to.
    pub subject: Subject,
    /// Any step that is never reached is in it too, with no way out.
    pub flow: Flow,
    /// One for each step.
    pub captions: Vec<Caption>,
}

/// The words for one step.
pub struct Caption {
    /// What a sentence calls it.
    pub name: String,
    /// What its box says.
    pub words: String,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Diagram> {
    let (calculator, opened) = (builder.calculator, builder.calculator.opened);
    let has_steps = |pick: &Pick| opened.mechanic().has_steps(&opened.mechanic().shows[pick.show].value);
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::Whole, &has_steps)?;
    builder.odds(&pick)?;
    let (job, question) = (&calculator.job, calculator.at_present().question(&pick));
    let of_a_loop = job.with_machine(|machine| machine.flow_of_a_loop(question, job.leeway.is_quick))?;
    let of_branches = || job.flow_of_branches(question).transpose();
    let mut flow = match of_a_loop.map(Ok).or_else(of_branches).transpose()? {
        Some(flow) if flow.stages.len() > MOST_STEPS => {
            return refuse(format!("This has {} steps, and a diagram holds {MOST_STEPS}.", flow.stages.len()));
        }
        Some(flow) if !flow.stages.is_empty() => flow,
        _ => return refuse(NO_STEPS),
    };
    builder.caveats.note_precision(&pick.subject.name, flow.precision);
    let captions = match rows_of(opened, &flow) {
        Some(rows) => {
            // The boxes say all that the rows do.
            builder.fixed_inputs.push(rows);
            let caption = |(line, place): (::card::difference::RowLine, usize)| Caption {
                name: line.name,
                words: format!("{place}. {}", line.text),
            };
            let captions: Vec<_> = opened.lines(rows).into_iter().zip(1..).map(caption).collect();
            give_each_row_a_stage(&mut flow, captions.len());
            captions
        }
        None => flow.stages.iter().map(|stage| caption(&stage.name)).collect(),
    };
    Ok(Diagram { subject: pick.subject, flow, captions })
}

/// From 0, if it is a number from 1.
fn row_of(stage: &Stage) -> Option<usize> {
    let Name::Step(step) = &stage.name else { return None };
    usize::try_from(step.number()?.to_i64()? - 1).ok()
}

/// The rows that lead to one another, if each step is the number of one.
fn rows_of(opened: &OpenStudy, flow: &Flow) -> Option<usize> {
    let (rows, _) = opened.mechanic().schemas().find(|(_, rows)| rows.has_pointers())?;
    let is_a_row = |stage: &Stage| row_of(stage).is_some_and(|row| row < opened.settings[rows].rows().len());
    flow.stages.iter().all(is_a_row).then_some(rows)
}

fn give_each_row_a_stage(flow: &mut Flow, count: usize) {
    let rows: Vec<usize> = flow.stages.iter().filter_map(row_of).collect();
    let unreached = |place: i64| Stage { name: Name::Step(place.into()), ways: Vec::new() };
    let reached = std::mem::replace(&mut flow.stages, (1..=count as i64).map(unreached).collect());
    for (mut stage, row) in reached.into_iter().zip(&rows) {
        for way in &mut stage.ways {
            if let Goal::Stage(to) = &mut way.to {
                *to = rows[*to];
            }
        }
        flow.stages[*row] = stage;
    }
}

fn caption(name: &Name) -> Caption {
    let words = match name {
        Name::Start => return Caption { name: "The start".into(), words: "The start".into() },
        Name::Step(step) if step.number().is_some() => {
            return Caption { name: format!("Step {step}"), words: format!("Step {step}") };
        }
        Name::Step(step) => step.to_string(),
        Name::Condition(text) => format!("{}?", card::as_printed(text)),
        Name::Subject(text) => card::as_printed(text),
    };
    Caption { name: format!("“{words}”"), words }
}
