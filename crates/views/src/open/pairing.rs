//! Which result of the user's own rule stands for which of the page's.

use super::inputs::Follower;
use super::study::OpenStudy;
use crate::form::labels;
use crate::results::{Calculator, Pick, Records, Sort, Subject, choices_of, on_offer, refuse};
use card::{Control, Widget};
use eval::Found;
use lang::Outcome;
use lang::prose::{after, listed};
use study::{Key, WhatIf};

const LONGEST_TEXT_QUOTED: usize = 120;

/// What a rule of the user's own is to its page.
#[derive(Clone)]
pub struct OwnRule {
    /// The one of its results that joins the page.
    pub result: Pick,
    /// The page's result that it is set against.
    pub against: Pick,
    /// What that goes by on the page: the user's name for the rule.
    pub subject: Subject,
    /// The rule in a line, for a chart that is shown without its form.
    pub in_words: String,
    /// The choices of those two results.
    pub(super) controls: Vec<Control>,
}

fn labels_of(calculator: &Calculator, pick: &Pick) -> Vec<String> {
    let label = |outcome: &Outcome| matches!(outcome, Outcome::Label(_)).then(|| outcome.to_string());
    calculator.odds(pick).map(|odds| odds.dist.outcomes().filter_map(label).collect()).unwrap_or_default()
}

/// Says what a rule has to give, to be set against any of these results.
fn what_the_page_needs(page: &Calculator, results: &[Pick]) -> String {
    let mut needs: Vec<String> = Vec::new();
    for pick in results.iter().filter(|pick| !pick.subject.is_chance) {
        let names: Vec<String> = labels_of(page, pick).iter().take(3).map(|label| format!("“{label}”")).collect();
        let need = match page.odds(pick) {
            Ok(odds) if odds.is_yes_or_no() => "yes or no, as “2d6 + 1 > 2d6” does".into(),
            _ if names.is_empty() => "a number, as “4 dice hit on 4+” does".into(),
            _ => format!("an outcome such as {}, as this page's own form does", listed(&names, "or")),
        };
        needs.extend((!needs.contains(&need)).then_some(need));
    }
    let needs = after(" It has to give ", (!needs.is_empty()).then(|| format!("{}.", needs.join(", or "))).as_deref());
    format!("It has no result to set against one of the page's.{needs}")
}

impl OpenStudy<'_> {
    /// Pairs one of a rule's results with one of this page's: those that the user chose, or else the foremost two of one sort.
    pub(super) fn joined_by(&self, own: &OpenStudy, what_if: &WhatIf, name: &str) -> Found<OwnRule> {
        let (page, rule) = (Calculator::new(self), Calculator::new(own));
        let in_order = |calculator: &Calculator| {
            let mut all = on_offer(calculator, &calculator.opened.picks, Records::ByField);
            all.sort_by_key(|pick| calculator.opened.prominence(pick));
            all
        };
        let fit = |theirs: &Pick, ours: &Pick| {
            let sort = Sort::of(&page, theirs);
            let share_a_name = || {
                let known = labels_of(&page, theirs);
                labels_of(&rule, ours).iter().any(|own| known.contains(own))
            };
            sort.is_like(&Sort::of(&rule, ours)) && (!sort.are_labels || share_a_name())
        };
        let (theirs, mut ours) = (in_order(&page), in_order(&rule));
        // The user can mend such a fault, and then there may well be a result that fits.
        if let Some(first) = ours.first().filter(|_| ours.iter().all(|ours| rule.odds(ours).is_err())) {
            rule.odds(first)?;
        }
        ours.retain(|ours| theirs.iter().any(|theirs| fit(theirs, ours)));
        let chosen = |picks: &[Pick], key: Key, usual: &Pick| {
            picks.iter().find(|pick| what_if.get(&key) == Some(&pick.key())).unwrap_or(usual).clone()
        };
        let Some(usual_result) = ours.first() else {
            return refuse(what_the_page_needs(&page, &theirs));
        };
        let result = chosen(&ours, Key::RESULT, usual_result);
        let theirs: Vec<Pick> = theirs.iter().filter(|theirs| fit(theirs, &result)).cloned().collect();
        let has_its_unit =
            || theirs.iter().find(|theirs| result.subject.unit.is_some() && theirs.subject.unit == result.subject.unit);
        let usual_against =
            theirs.iter().find(|theirs| theirs.key() == result.key()).or_else(has_its_unit).unwrap_or(&theirs[0]);
        let against = chosen(&theirs, Key::AGAINST, usual_against);
        let control = |key: Key, label: &str, picks: &[Pick], [now, usual]: [&Pick; 2]| {
            (picks.len() > 1).then(|| Control::new(key, label, Widget::One(choices_of(picks)), now.key(), usual.key()))
        };
        let controls = [
            control(Key::RESULT, "Its result to show", &ours, [&result, usual_result]),
            control(Key::AGAINST, "Set it against", &theirs, [&against, usual_against]),
        ];
        Ok(OwnRule {
            subject: Subject {
                name: name.into(),
                kind: None,
                is_unnamed: false,
                unit: result.subject.unit.clone().or_else(|| against.subject.unit.clone()),
                ..against.subject.clone()
            },
            in_words: self.in_words(own, &result),
            controls: controls.into_iter().flatten().collect(),
            result,
            against,
        })
    }

    fn in_words(&self, own: &OpenStudy, result: &Pick) -> String {
        let followers = &own.inputs.followers;
        let following = |Follower { input, rate, .. }: &Follower| {
            let of_an_input =
                self.inputs.keyed(&rate.input).map(|at| labels::label(self.mechanic(), &self.inputs.all[at]));
            let of_a_row =
                || self.row_figures().into_iter().find(|(key, ..)| *key == rate.input).map(|(_, label, _)| label);
            Some(format!("{}: {}.", own.inputs.all[*input].label, rate.said(&of_an_input.or_else(of_a_row)?)))
        };
        let mut fixed = own.inputs_behind(&[result.show], &[]);
        fixed.retain(|at| followers.iter().all(|follower| follower.input != *at));
        let text = own.mechanic().text(own.mechanic().shows[result.show].value.span);
        let what = own.mechanic().title().or(Some(text).filter(|text| text.len() <= LONGEST_TEXT_QUOTED));
        let all = what.map(lang::prose::as_a_sentence).into_iter().chain(followers.iter().filter_map(following));
        all.chain([own.inputs_listed(fixed.into_iter())]).collect::<Vec<_>>().join(" ").trim().into()
    }
}
