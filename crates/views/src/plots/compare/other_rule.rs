//! A second result that comes from another rule.

use super::two_sides::{Comparison, Contender, compared};
use crate::options::Other;
use crate::prelude::*;
use crate::results::Sort;
use study::link;

/// A result of this rule against one of the rule at a link.
pub fn against(
    builder: &mut ReportBuilder,
    pick: Pick,
    course: Course,
    link: &str,
    options: &Other,
) -> Found<Comparison> {
    let other = open(builder, link)?;
    let calculator = builder.calculator.beside(&other);
    let kind = Sort::of(builder.calculator, &pick);
    let mut second =
        contender(builder, &calculator, options, &kind, course.swept.as_ref().ok().and_then(Option::as_ref))?;
    if pick.subject.name == second.pick.subject.name {
        second.pick.subject.name += " (other rule)";
    }
    let first = Contender::at(builder.calculator, pick, course.points);
    compared(builder, [first, second], course.swept?.map(|swept| swept.axis))
}

fn open<'e>(builder: &mut ReportBuilder<'_, 'e>, typed: &str) -> Found<OpenStudy<'e>> {
    let study = match link::open(typed) {
        Ok(opened) if opened.is_altered => return builder.reject(link::ALTERED),
        Ok(opened) => opened.study,
        Err(fault) => return builder.reject(fault),
    };
    let other = match builder.calculator.opened.engine.open(&study) {
        Ok(other) => other,
        Err(fault) => return builder.reject(format!("That rule has a fault. {}", fault.message)),
    };
    match other.input_faults.first() {
        Some((name, fault)) => builder.reject(format!("That link's `{name}` cannot be read. {fault}")),
        None => Ok(other),
    }
}

fn contender<'a, 'e>(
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
