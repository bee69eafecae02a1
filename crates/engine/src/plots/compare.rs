//! Two results set against each other, from one mechanic or from two.

use super::two_sides::{Contender, compared};
use crate::asking::{Asking, Course, Records, Swept};
use crate::case::Case;
use crate::inquiry::Inquiry;
use crate::kinds::Kind;
use crate::pick::Pick;
use crate::question::{Found, refuse};
use study::report::Finding;
use study::view::{Opt, Other, plots};
use study::{Widget, link};
use words::{Prompt, Refusal, names};

pub fn find(asking: &mut Asking, options: &plots::Compare) -> Found<Finding> {
    let Course { swept, places } = asking.course_of_one(&options.by, &options.of);
    let pick = asking.pick(&options.of, Prompt::ThisResult, Records::EitherWay, &|_| true)?;
    let kind = Kind::of(asking.inquiry, &pick);
    let first = Contender { inquiry: asking.inquiry, pick, places: places.into_iter().map(Ok).collect() };
    let other_case = other_rule(asking, &options.against.rule)?;
    let other_inquiry = other_case.as_ref().map(|case| asking.inquiry.beside(case));
    let mut second = match &other_inquiry {
        Some(inquiry) => {
            in_another_rule(asking, inquiry, &options.against, &kind, swept.as_ref().ok().and_then(Option::as_ref))?
        }
        None => {
            let key = first.pick.key();
            let is_another = |pick: &Pick| pick.key() != key && !pick.key().starts_with(&format!("{key}."));
            let rivals: Vec<Kind> = (asking.results.iter())
                .flat_map(|pick| [vec![pick.clone()], first.inquiry.split(pick)].concat())
                .filter(is_another)
                .map(|pick| Kind::of(first.inquiry, &pick))
                .collect();
            // Any two numbers have a distance. A view that is added on the page offers the more telling ones, if it has any.
            let is_added = asking.inquiry.case.study.get(&format!("{}.plot", asking.spec.id)).is_some();
            let is_choosy = is_added && rivals.iter().any(|rival| rival.fits(&kind));
            let fits = |rival: &Kind| if is_choosy { rival.fits(&kind) } else { rival.are_labels == kind.are_labels };
            let suits = |pick: &Pick| is_another(pick) && fits(&Kind::of(first.inquiry, pick));
            if !rivals.iter().any(fits) && options.against.result.typed.is_none() {
                return refuse(Refusal::NothingToCompare);
            }
            let pick = asking.pick(&options.against.result, Prompt::Against, Records::EitherWay, &suits)?;
            Contender { inquiry: first.inquiry, pick, places: first.places.clone() }
        }
    };
    let swept = swept?;
    if other_case.is_some() && first.pick.subject.name == second.pick.subject.name {
        second.pick.subject.name = names::of_the_other_rule(&second.pick.subject.name);
    }
    compared(asking, [first, second], swept.map(|swept| swept.axis))
}

fn other_rule<'e>(asking: &mut Asking<'_, 'e>, option: &Opt<String>) -> Found<Option<Case<'e>>> {
    asking.offer(option, Prompt::OtherRule, Widget::Rule, "");
    let Some(typed) = option.get() else { return Ok(None) };
    let study = match link::read(typed) {
        Ok(opened) if opened.is_altered => return asking.reject(link::ALTERED),
        Ok(opened) => opened.study,
        Err(fault) => return asking.reject(fault),
    };
    let other = match asking.inquiry.case.engine.open(&study) {
        Ok(other) => other,
        Err(fault) => return asking.reject(Refusal::OtherRuleIsFaulty(fault.message)),
    };
    match other.input_faults.first_key_value() {
        Some((name, fault)) => asking.reject(Refusal::OtherInputIsFaulty(name.clone(), fault.clone())),
        None => Ok(Some(other)),
    }
}

fn in_another_rule<'a, 'e>(
    asking: &mut Asking,
    inquiry: &'a Inquiry<'a, 'e>,
    options: &Other,
    kind: &Kind,
    swept: Option<&Swept>,
) -> Found<Contender<'a, 'e>> {
    let case = inquiry.case;
    let pick =
        asking.pick_from(inquiry, &case.picks, &options.result, Prompt::Against, Records::EitherWay, &|pick| {
            Kind::of(inquiry, pick).is_like(kind)
        })?;
    let Some(swept) = swept else { return Ok(Contender { inquiry, pick, places: vec![Ok(inquiry.present())] }) };
    let input = partner(asking, &options.by, swept, case, &pick)?;
    let place = |text: &String| match case.inputs.all[input].kind.read(text) {
        Ok(value) => Ok(inquiry.place(&[(input, &value)])),
        Err(reason) => refuse(Refusal::OtherRuleRefusesValue(reason)),
    };
    let places = swept.axis.texts.iter().map(place).collect();
    Ok(Contender { inquiry, pick: inquiry.renamed(pick, &[input])?, places })
}

/// The other rule's input that keeps step with the swept one.
fn partner(asking: &mut Asking, option: &Opt<String>, swept: &Swept, other: &Case, pick: &Pick) -> Found<usize> {
    let inputs = other.sweepable(std::slice::from_ref(pick));
    let namesake = other.inputs.named(&asking.inquiry.case.inputs.all[swept.input].name);
    let Some(usual) = namesake.filter(|input| inputs.contains(input)).or(inputs.first().copied()) else {
        return refuse(Refusal::OtherRuleHasNoInput);
    };
    let name =
        asking.one_of(option, Prompt::OtherInput, other.input_choices(&inputs), &other.inputs.all[usual].name)?;
    Ok(other.inputs.named(&name).unwrap_or(usual))
}
