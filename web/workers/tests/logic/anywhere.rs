//! No form is refused anywhere in its ranges.

use crate::random_form::random_study;
use crate::rig::Rig;
use logic::messages::Worker;
use logic::session::Showing;

/// It stops at the first, hurried answer, which is what a visitor sees within the time that is promised.
#[test]
fn each_form_answers_at_random_points_at_length() {
    let seeds = std::env::var("HITCURVE_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    for ruleset in rulesets::listed() {
        for seed in 0..seeds {
            let mut rig = Rig::loading(Showing::WholePage, random_study(ruleset.id, seed));
            rig.step(Worker::Engine);
            let (page, faults) = (rig.state.page.as_ref(), &rig.state.faults);
            let is_answered = page
                .is_some_and(|page| page.has_results && !page.answer.is_empty() && !page.has_bad_input())
                && faults.iter().all(|fault| fault.is_warning());
            assert!(is_answered, "{} at seed {seed}: {faults:?}", ruleset.id);
        }
    }
}

/// At this point a draft's own steps do not pay for its fewest trials.
#[test]
fn a_draft_draws_on_its_reserve_for_a_first_answer_at_length() {
    let mut rig = Rig::loading(Showing::WholePage, random_study("warhammer-army", 8));
    rig.step(Worker::Engine);
    let answer = &rig.state.page.as_ref().unwrap().answer;
    assert!(answer.first().is_some_and(|sentence| sentence.to_string().contains('≈')), "{answer:?}");
}
