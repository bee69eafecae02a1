//! Two results set against each other, from one mechanic or from two.

use crate::asking::{Asking, Course, Held, Records, Swept};
use crate::case::Case;
use crate::distance;
use crate::inquiry::{Inquiry, Place};
use crate::kinds::Kind;
use crate::pick::Pick;
use crate::question::{Found, refuse};
use std::rc::Rc;
use study::report::{Comparison, Finding, Gap};
use study::view::plots;
use study::view::{Opt, Other};
use study::{Odds, Widget, link};
use words::{Prompt, Refusal, names};

/// One of the two results, and the places at which it is compared.
struct Contender<'a, 'e> {
    inquiry: &'a Inquiry<'a, 'e>,
    pick: Pick,
    places: Vec<Found<Place>>,
}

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

    let mut held = Held::default();
    let mut gaps = Vec::new();
    for place in 0..first.places.len() {
        gaps.push(gap(asking, [&first, &second], place, &mut held));
        asking.progress(place + 1, first.places.len(), &|| None);
    }
    let has_no_numbers = |odds: &Rc<Odds>| odds.dist.outcomes().all(|outcome| outcome.number().is_none());
    let is_unlike = |gap: &Gap| gap.odds.iter().any(has_no_numbers) && gap.odds.iter().any(|odds| odds.is_numeric());
    if gaps.iter().any(Result::is_ok) && gaps.iter().flatten().all(is_unlike) {
        return refuse(Refusal::NumbersAgainstLabels);
    }
    let Some(distance) = distance::mean(gaps.iter().flatten().map(|gap| &gap.distance)) else {
        if gaps.iter().all(Result::is_err) {
            gaps.swap_remove(0)?;
        }
        return refuse(Refusal::NoOneDistance);
    };
    Ok(Finding::Comparison(Comparison {
        subjects: [first.pick.subject, second.pick.subject],
        axis: swept.map(|swept| swept.axis),
        gaps: gaps.into_iter().map(|gap| asking.shown(gap)).collect(),
        distance,
    }))
}

fn gap(asking: &mut Asking, [first, second]: [&Contender; 2], place: usize, held: &mut Held) -> Found<Gap> {
    let odds = [first.odds(asking, place)?, second.odds(asking, place)?];
    held.add(odds.iter())?;
    let words: u64 = odds.iter().map(|odds| odds.dist.len() as u64 * odds.dist.total().words()).sum();
    asking.inquiry.job.spend(words * (odds[0].dist.total().words() + 300))?;
    Ok(Gap { distance: distance::between(&odds[0], &odds[1]), odds })
}

impl Contender<'_, '_> {
    fn odds(&self, asking: &mut Asking, place: usize) -> Found<Rc<Odds>> {
        let place = self.places[place].as_ref().map_err(Clone::clone)?;
        let is_another_rule = !std::ptr::addr_eq(self.inquiry, asking.inquiry);
        let odds = asking.odds_at(self.inquiry, &self.pick, place);
        odds.map_err(|fault| if is_another_rule { fault.unplaced() } else { fault })
    }
}

fn other_rule<'e>(asking: &mut Asking<'_, 'e>, option: &Opt<String>) -> Found<Option<Case<'e>>> {
    asking.offer(option, Prompt::OtherRule, Widget::Rule, "");
    let Some(typed) = option.get() else { return Ok(None) };
    let study = match link::read(typed) {
        Ok(opened) if opened.is_altered => return asking.reject(link::ALTERED),
        Ok(opened) => opened.study,
        Err(fault) => return asking.reject(fault),
    };
    let other = match asking.inquiry.case.engine.case(&study) {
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
    let namesake = other.mechanic().input(&asking.inquiry.case.inputs.all[swept.input].name);
    let Some(usual) = namesake.filter(|input| inputs.contains(input)).or(inputs.first().copied()) else {
        return refuse(Refusal::OtherRuleHasNoInput);
    };
    let name =
        asking.one_of(option, Prompt::OtherInput, other.input_choices(&inputs), &other.inputs.all[usual].name)?;
    Ok(other.mechanic().input(&name).unwrap_or(usual))
}
