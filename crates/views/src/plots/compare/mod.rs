//! Two results set against each other.

mod at_one_setting;
mod card;
mod gap;
mod other_rule;
mod over_an_input;
mod sides;
mod telling_apart;
mod tries;
mod two_sides;
mod verdict;

pub use two_sides::{Comparison, Contender, compared};

use crate::options::Other;
use crate::prelude::*;
use crate::results::Sort;
use parts::in_part;

plot!("compare" in comparing, "Are two results the same game?");
options!(of: Results, against: Other, by: Input);

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Comparison> {
    let course = builder.course_of_one(&options.by, &options.of);
    let pick = builder.pick(&options.of, Prompt::new("This result"), Records::EitherWay, &|_| true)?;
    builder.offer(&options.against.rule, Prompt::new("In this rule"), Widget::Rule, "");
    let Some(link) = options.against.rule.get() else {
        return within_the_page(builder, pick, course, &options.against);
    };
    let against_another = in_part!(other_rules, |builder: &mut ReportBuilder,
                                                 pick: Pick,
                                                 course: Course,
                                                 link: &str,
                                                 options: &Other|
     -> Found<Comparison> {
        other_rule::against(builder, pick, course, link, options)
    });
    against_another(builder, pick, course, link, &options.against)
}

fn within_the_page(builder: &mut ReportBuilder, first: Pick, course: Course, against: &Other) -> Found<Comparison> {
    let calculator = builder.calculator;
    let kind = Sort::of(calculator, &first);
    // A field is no rival of its own record.
    let is_another = |pick: &Pick| pick.result != first.result || (first.field.is_some() && pick.field != first.field);
    let with_fields = |pick: &Pick| [vec![pick.clone()], calculator.split(pick)].concat();
    let rivals = builder.results.iter().flat_map(with_fields).filter(is_another);
    let rivals: Vec<Sort> = rivals.map(|pick| Sort::of(calculator, &pick)).collect();
    // Any two numbers have a distance. A view that is added on the page offers the more telling ones, if it has any.
    let is_added = calculator.opened.study.adds_view(&builder.spec.view.id);
    let is_choosy = is_added && rivals.iter().any(|rival| rival.fits(&kind));
    let fits = |rival: &Sort| if is_choosy { rival.fits(&kind) } else { rival.are_labels == kind.are_labels };
    let suits = |pick: &Pick| is_another(pick) && fits(&Sort::of(calculator, pick));
    if !rivals.iter().any(fits) && against.result.typed.is_none() {
        return refuse("This page has no other result of that sort. Choose another rule to set it against.");
    }
    let second = builder.pick(&against.result, Prompt::new("Against"), Records::EitherWay, &suits)?;
    let both = [first, second].map(|pick| Contender::at(calculator, pick, course.points.clone()));
    compared(builder, both, course.swept?.map(|swept| swept.axis))
}
