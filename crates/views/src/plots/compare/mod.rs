//! The distance between two results.

mod card;
mod two_sides;

pub use two_sides::{Comparison, Contender, compared};

use crate::options::Other;
use crate::prelude::*;
use crate::results::Sort;
use study::link;

plot!("compare" in comparing, "Are two results the same game?");
options!(of: Results, against: Other, by: Input);

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Comparison> {
    let Course { swept, points } = builder.course_of_one(&options.by, &options.of);
    let pick = builder.pick(&options.of, Prompt::new("This result"), Records::EitherWay, &|_| true)?;
    let kind = Sort::of(builder.calculator, &pick);
    let first = Contender::at(builder.calculator, pick, points);
    let other_study = other_rule(builder, &options.against.rule)?;
    let other_calculator = other_study.as_ref().map(|opened| builder.calculator.beside(opened));
    let mut second = match &other_calculator {
        Some(calculator) => {
            in_another_rule(builder, calculator, &options.against, &kind, swept.as_ref().ok().and_then(Option::as_ref))?
        }
        None => {
            // A field is no rival of its own record.
            let is_another = |pick: &Pick| {
                pick.result != first.pick.result || (first.pick.field.is_some() && pick.field != first.pick.field)
            };
            let with_fields = |pick: &Pick| [vec![pick.clone()], first.calculator.split(pick)].concat();
            let rivals = builder.results.iter().flat_map(with_fields).filter(is_another);
            let rivals: Vec<Sort> = rivals.map(|pick| Sort::of(first.calculator, &pick)).collect();
            // Any two numbers have a distance. A view that is added on the page offers the more telling ones, if it has any.
            let is_added = builder.calculator.opened.study.adds_view(&builder.spec.view.id);
            let is_choosy = is_added && rivals.iter().any(|rival| rival.fits(&kind));
            let fits = |rival: &Sort| if is_choosy { rival.fits(&kind) } else { rival.are_labels == kind.are_labels };
            let suits = |pick: &Pick| is_another(pick) && fits(&Sort::of(first.calculator, pick));
            if !rivals.iter().any(fits) && options.against.result.typed.is_none() {
                return refuse("This page has no other result of that sort. Choose another rule to set it against.");
            }
            let pick = builder.pick(&options.against.result, Prompt::new("Against"), Records::EitherWay, &suits)?;
            Contender { pick, points: first.points.clone(), ..first }
        }
    };
    let swept = swept?;
    if other_study.is_some() && first.pick.subject.name == second.pick.subject.name {
        second.pick.subject.name += " (other rule)";
    }
    compared(builder, [first, second], swept.map(|swept| swept.axis))
}

fn other_rule<'e>(builder: &mut ReportBuilder<'_, 'e>, option: &Opt<String>) -> Found<Option<OpenStudy<'e>>> {
    builder.offer(option, Prompt::new("In this rule"), Widget::Rule, "");
    let Some(typed) = option.get() else { return Ok(None) };
    let study = match link::open(typed) {
        Ok(opened) if opened.is_altered => return builder.reject(link::ALTERED),
        Ok(opened) => opened.study,
        Err(fault) => return builder.reject(fault),
    };
    let other = match builder.calculator.opened.engine.open(&study) {
        Ok(other) => other,
        Err(fault) => return builder.reject(format!("That rule has a fault. {}", fault.message)),
    };
    match other.input_faults.first_key_value() {
        Some((name, fault)) => builder.reject(format!("That link's `{name}` cannot be read. {fault}")),
        None => Ok(Some(other)),
    }
}

fn in_another_rule<'a, 'e>(
    builder: &mut ReportBuilder,
    calculator: &'a Calculator<'a, 'e>,
    options: &Other,
    kind: &Sort,
    swept: Option<&Swept>,
) -> Found<Contender<'a, 'e>> {
    let opened = calculator.opened;
    let suits = |pick: &Pick| Sort::of(calculator, pick).is_like(kind);
    let prompt = Prompt::new("Against");
    let pick = builder.pick_from(calculator, &opened.picks, &options.result, prompt, Records::EitherWay, &suits)?;
    let Some(swept) = swept else { return Ok(Contender::at(calculator, pick, vec![calculator.present()])) };
    let input = partner(builder, &options.by, swept, opened, &pick)?;
    Contender::in_step(calculator, pick, input, swept, builder.calculator.opened)
}

/// The other rule's input that keeps step with the swept one.
fn partner(
    builder: &mut ReportBuilder,
    option: &Opt<String>,
    swept: &Swept,
    other: &OpenStudy,
    pick: &Pick,
) -> Found<usize> {
    let inputs = other.sweepable(std::slice::from_ref(pick));
    let namesake = other.inputs.named(&builder.calculator.opened.inputs.all[swept.input].name);
    let Some(usual) = namesake.filter(|input| inputs.contains(input)).or(inputs.first().copied()) else {
        return refuse(
            "The other rule has no input to keep step with this one. Compare them at the present inputs instead.",
        );
    };
    let prompt = Prompt::new("The other rule's input");
    let name = builder.one_of(option, prompt, other.input_choices(&inputs), &other.inputs.all[usual].name)?;
    Ok(other.inputs.named(&name).unwrap_or(usual))
}
