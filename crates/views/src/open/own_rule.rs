//! A rule of the user's own, opened beside a page: the numbers that follow the page's, and the result that stands for one of its.

use super::inputs::{Follower, Inputs, InputsAsSet};
use super::study::OpenStudy;
use crate::builder::{Records, choices_of, on_offer};
use crate::form::labels;
use crate::results::{Calculator, Pick, Sort, Subject, refuse};
use card::{Control, Followable, FormGroup, Widget};
use eval::Found;
use lang::prose::{after, listed};
use lang::{Input, InputKind, Outcome, Setting};
use study::{Following, Key, WhatIf};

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
    controls: Vec<Control>,
}

fn is_a_number(input: &Input, setting: &Setting) -> bool {
    let is_percent = matches!(&input.kind, InputKind::Number(range) if range.is_percent);
    matches!(setting, Setting::Number(_)) && !is_percent && input.pointer.is_none()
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

impl<'e> OpenStudy<'e> {
    /// The inputs that a number of another rule can follow.
    pub(crate) fn followable(&self) -> Vec<Followable> {
        let fits = |at: &usize| self.applies[*at] && is_a_number(&self.inputs.all[*at], &self.settings[*at]);
        let all: Vec<usize> = (0..self.inputs.all.len()).filter(fits).collect();
        let value = |at: &usize| self.inputs.all[*at].kind.typed(&self.settings[*at]);
        self.input_choices(&all)
            .into_iter()
            .zip(&all)
            .map(|(input, at)| Followable { input, value: value(at) })
            .collect()
    }

    /// Whether any number of this rule of the user's own follows the page's input with this key.
    pub(crate) fn follows(&self, key: &str) -> bool {
        let leader = self.inputs.keyed(&key.into());
        self.inputs.followers.iter().any(|own| leader.is_some_and(|leader| own.leaders.contains(&leader)))
    }

    /// Opens a rule of the user's own. For views it has the page's inputs too, after its own, so that one chart can sweep both.
    pub(super) fn beside(&self, what_if: &WhatIf, is_for_views: bool) -> Found<Self> {
        let study = self.study.under(what_if);
        if let Some(id) = what_if.get(Key::RULE).filter(|_| !study.is_at_hand()) {
            return refuse(format!("The form “{id}” could not be found."));
        }
        let mut opened = self.engine.open_adjusted(&study, &|read| {
            self.lead(read, what_if);
            if is_for_views {
                self.lend_inputs(read);
            }
        })?;
        opened.applies.extend(self.applies.iter().filter(|_| is_for_views));
        Ok(opened)
    }

    /// Gives each number that follows one of this page's inputs its value.
    fn lead(&self, read: &mut InputsAsSet, what_if: &WhatIf) {
        let mut followers = Vec::new();
        for (at, input) in read.inputs.all.iter().enumerate().filter(|(at, own)| is_a_number(own, &read.settings[*at]))
        {
            // A row that was copied has it among its cells.
            let typed = what_if.get(&input.name).or(read.inputs.misspelt[at].as_deref());
            let Some(rate) = typed.and_then(Following::read) else { continue };
            let Some(leader) =
                self.inputs.keyed(&rate.input).filter(|at| matches!(self.settings[*at], Setting::Number(_)))
            else {
                let gone = format!("It follows “{}”, which is not one of the page's numbers.", rate.input);
                read.faults.insert(Key::from(&input.name), gone);
                continue;
            };
            read.faults.remove(&Key::from(&input.name));
            let moves_it = |other: &usize| self.inputs.with_followers(&[*other]).contains(&leader);
            let leaders =
                (0..self.inputs.all.len()).filter(moves_it).map(|other| read.inputs.all.len() + other).collect();
            followers.push((Follower { input: at, leaders, rate }, leader));
        }
        let values: Vec<_> =
            followers.iter().map(|(own, leader)| (own.input, own.value_at(&self.settings[*leader]))).collect();
        let declared =
            read.inputs.changed(&read.settings, &values.iter().map(|(at, value)| (*at, value)).collect::<Vec<_>>());
        for (at, value) in declared.into_iter().enumerate().chain(values) {
            read.settings[at] = value;
        }
        std::rc::Rc::make_mut(&mut read.inputs).followers = followers.into_iter().map(|(own, _)| own).collect();
    }

    fn lend_inputs(&self, read: &mut InputsAsSet) {
        let inputs: &mut Inputs = std::rc::Rc::make_mut(&mut read.inputs);
        // A view names the page's input, where both have one name.
        for own in inputs.all.iter_mut().filter(|own| self.inputs.named(&own.name).is_some()) {
            own.name.insert(0, ' ');
        }
        for input in &self.inputs.all {
            inputs.lend(Input {
                label: labels::label(self.mechanic(), input),
                group: None,
                like: None,
                ..input.clone()
            });
        }
        read.settings.extend(self.settings.iter().cloned());
    }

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
            let share_a_name = || labels_of(&rule, ours).iter().any(|own| labels_of(&page, theirs).contains(own));
            sort.is_like(&Sort::of(&rule, ours)) && (!sort.are_labels || share_a_name())
        };
        let (theirs, mut ours) = (in_order(&page), in_order(&rule));
        // The user can mend such a fault, and then there may well be a result that fits.
        if let Some(fault) = ours
            .iter()
            .find_map(|ours| rule.odds(ours).err())
            .filter(|_| ours.iter().all(|ours| rule.odds(ours).is_err()))
        {
            return Err(fault);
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
            let leader = &self.inputs.all[self.inputs.keyed(&rate.input)?];
            Some(format!("{}: {}.", own.inputs.all[*input].label, rate.said(&labels::label(self.mechanic(), leader))))
        };
        let mut fixed = own.inputs_behind(&[result.show], &[]);
        fixed.retain(|at| followers.iter().all(|follower| follower.input != *at));
        let text = own.mechanic().text(own.mechanic().shows[result.show].value.span);
        let what = own.mechanic().title().or(Some(text).filter(|text| text.len() <= LONGEST_TEXT_QUOTED));
        let all = what.map(lang::prose::as_a_sentence).into_iter().chain(followers.iter().filter_map(following));
        all.chain([own.inputs_listed(fixed.into_iter())]).collect::<Vec<_>>().join(" ").trim().into()
    }

    /// The form of a rule of the user's own. The page's inputs that it follows stand with it, so that both can be moved.
    pub(super) fn form_beside(&self, own: &OpenStudy, what_if: &WhatIf) -> Vec<FormGroup> {
        let is_followed = |control: &Control| own.inputs.followers.iter().any(|own| own.rate.input == control.key);
        let of_the_page = |control: Control| {
            let label = self.inputs.keyed(&control.key).map(|at| labels::label(self.mechanic(), &self.inputs.all[at]));
            let help = Some("This is the page's own. It moves both rules.".into());
            Control { key: control.key.of_the_original(), label: label.unwrap_or_default(), help, ..control }
        };
        let followed = self.form().into_iter().flat_map(|group| group.controls).filter(is_followed).map(of_the_page);
        let mut form = own.form();
        let mut controls: Vec<Control> = followed.collect();
        controls.extend(self.joined_by(own, what_if, "").map(|joined| joined.controls).unwrap_or_default());
        form.extend((!controls.is_empty()).then(|| FormGroup {
            heading: Some("With the page".into()),
            is_closed: false,
            controls,
        }));
        form
    }
}
