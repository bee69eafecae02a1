//! A rule of the user's own, opened beside a page: the numbers that follow the page's, and its form.

use super::inputs::{Follower, Inputs, InputsAsSet};
use super::row_figure::RowFigure;
use super::study::OpenStudy;
use crate::form::labels;
use crate::results::refuse;
use card::{Choice, Control, Followable, FormGroup};
use eval::Found;
use lang::{Input, InputKind, Setting};
use study::{Following, Key, WhatIf};

fn is_a_number(input: &Input, setting: &Setting) -> bool {
    let is_percent = matches!(&input.kind, InputKind::Number(range) if range.is_percent);
    matches!(setting, Setting::Number(_)) && !is_percent && input.pointer.is_none()
}

impl<'e> OpenStudy<'e> {
    /// The inputs that a number of another rule can follow.
    pub(crate) fn followable(&self) -> Vec<Followable> {
        let fits = |at: &usize| self.applies[*at] && is_a_number(&self.inputs.all[*at], &self.settings[*at]);
        let all: Vec<usize> = (0..self.inputs.all.len()).filter(fits).collect();
        let value = |at: &usize| self.inputs.all[*at].kind.typed(&self.settings[*at]);
        let of_a_row = |(key, label, figure): (Key, String, RowFigure)| {
            Some(Followable {
                input: Choice::new(key, label),
                value: figure.value(&self.settings, &[])?.floor().typed(),
            })
        };
        let inputs =
            self.input_choices(&all).into_iter().zip(&all).map(|(input, at)| Followable { input, value: value(at) });
        self.row_figures().into_iter().filter_map(of_a_row).chain(inputs).collect()
    }

    /// Whether any number of this rule of the user's own follows the page's input with this key.
    pub(crate) fn follows(&self, key: &str) -> bool {
        self.inputs.keyed(&key.into()).is_some_and(|leader| self.inputs.led_by(&[leader]).next().is_some())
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
        let (mut followers, figures) = (Vec::new(), self.row_figures());
        for (at, input) in read.inputs.all.iter().enumerate().filter(|(at, own)| is_a_number(own, &read.settings[*at]))
        {
            // A row that was copied has it among its cells.
            let typed = what_if.get(&input.name).or(read.inputs.misspelt[at].as_deref());
            let Some(rate) = typed.and_then(Following::read) else { continue };
            if let Some((.., figure)) = figures.iter().find(|(key, ..)| *key == rate.input) {
                read.faults.remove(&Key::from(&input.name));
                let value = Setting::Number(figure.value(&self.settings, &[]).unwrap_or(dice::Number::ZERO));
                let figure = figure.after(read.inputs.all.len());
                followers.push((Follower { input: at, leaders: figure.sources(), rate, figure: Some(figure) }, value));
                continue;
            }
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
            followers.push((Follower { input: at, leaders, rate, figure: None }, self.settings[leader].clone()));
        }
        let values: Vec<_> = followers.iter().map(|(own, leader)| (own.input, own.value_at(leader))).collect();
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

    /// The form of a rule of the user's own. The page's inputs that it follows stand with it, so that both can be moved.
    pub(super) fn form_beside(&self, own: &OpenStudy, what_if: &WhatIf) -> Vec<FormGroup> {
        let place = |control: &Control| Some(own.inputs.all.len() + self.inputs.keyed(&control.key)?);
        let leads = |follower: &Follower, control: &Control| match &follower.figure {
            Some(figure) => place(control).is_some_and(|at| at == figure.chooser || Some(at) == figure.budget),
            None => follower.rate.input == control.key,
        };
        let is_followed = |control: &Control| own.inputs.followers.iter().any(|follower| leads(follower, control));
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
