//! A mechanic's inputs, as a form and in words.

use crate::Case;
use lang::{Input, InputKind, Setting};
use study::{Choice, Control, FormGroup, Widget};

const LONGEST_LISTED: usize = 80;

impl Case<'_> {
    /// The inputs that apply, in their groups. One that cannot be read always shows, so that it can be mended.
    pub fn form(&self) -> Vec<FormGroup> {
        let inputs: Vec<_> = self.inputs.iter().zip(&self.settings).collect();
        let groups = inputs.chunk_by(|a, b| a.0.group == b.0.group).map(|inputs| {
            let group = inputs[0].0.group.map(|group| &self.mechanic().groups[group]);
            let shown =
                inputs.iter().filter(|(input, _)| self.applies(input) || self.input_faults.contains_key(&input.name));
            let controls = shown.map(|(input, setting)| self.control(input, setting)).collect();
            FormGroup {
                heading: group.map(|group| group.heading.clone()),
                is_closed: group.is_some_and(|group| group.closed),
                controls,
            }
        });
        groups.filter(|group| !group.controls.is_empty()).collect()
    }

    pub(crate) fn applies(&self, input: &Input) -> bool {
        self.holds(input.when.as_ref(), None).unwrap_or(true)
    }

    /// The inputs that these results read, for a chart that is shown without its form. Left out are those that are
    /// swept, those that are left at nothing, and those that are the same as the input that they are `like`.
    pub(crate) fn inputs_behind(&self, shows: &[usize], swept: &[usize]) -> String {
        let is_read = |at: usize| {
            shows.iter().any(|show| self.bench.inputs_read(&self.mechanic().shows[*show].value).contains(&at))
        };
        let (mut said, mut heading) = (String::new(), None);
        for (at, input) in self.inputs.iter().enumerate() {
            let (setting, text) = (&self.settings[at], self.spelt(at));
            let goes_unsaid = match input.like {
                Some(other) if is_read(other) && swept.contains(&other) => {
                    input.follows && self.study.get(&input.name).is_none()
                }
                Some(other) if is_read(other) => self.settings[other] == *setting && self.applies(&self.inputs[other]),
                _ => *setting == input.default && ["0", "No", "None"].contains(&&*text),
            };
            if goes_unsaid
                || swept.contains(&at)
                || text.is_empty()
                || text.len() > LONGEST_LISTED
                || !is_read(at)
                || !self.applies(input)
            {
                continue;
            }
            let has_a_double = self.inputs.iter().filter(|other| other.label == input.label).count() > 1;
            let own = self.heading(input).filter(|_| has_a_double);
            let is_same_group = heading == Some(input.group) || (own.is_none() && heading == Some(None));
            said += if said.is_empty() {
                ""
            } else if is_same_group {
                "; "
            } else {
                ". "
            };
            if !is_same_group {
                heading = Some(input.group.filter(|_| own.is_some()));
                said += &own.map(|own| format!("{own} — ")).unwrap_or_default();
            }
            said += &format!("{}: {text}", input.label);
        }
        if said.is_empty() { said } else { said + "." }
    }

    fn heading(&self, input: &Input) -> Option<&String> {
        input.group.map(|group| &self.mechanic().groups[group].heading)
    }

    /// An input's value for a sentence. A table has none.
    fn spelt(&self, input: usize) -> String {
        match &self.settings[input] {
            Setting::Bool(on) => study::Outcome::Bool(*on).to_string(),
            Setting::Table(_) => String::new(),
            setting => self.inputs[input].kind.typed(setting),
        }
    }

    fn control(&self, input: &Input, setting: &Setting) -> Control {
        let fault = self.input_faults.get(&input.name).cloned();
        let value = self
            .study
            .get(&input.name)
            .filter(|_| fault.is_some())
            .map_or_else(|| input.kind.typed(setting), String::from);
        let widget = match &input.kind {
            InputKind::Number(range) => {
                let typed = |number: &dice::Number| (number * &if range.is_percent { 100 } else { 1 }.into()).to_f64();
                Widget::Number {
                    ends: range.ends.as_ref().map(|(least, most)| (typed(least), typed(most))),
                    step: typed(&range.step),
                    is_percent: range.is_percent,
                }
            }
            InputKind::Tick => Widget::Tick,
            InputKind::Choice(options) => {
                Widget::One(options.iter().map(|option| Choice::plain(input.kind.typed(option))).collect())
            }
            InputKind::Text { .. } => Widget::Text,
            InputKind::List(_) => Widget::List,
            InputKind::Table { .. } => Widget::Table(sheet::Grid::read(&value).0.rows),
        };
        let other = input.like.filter(|other| self.settings[*other] != *setting).map(|other| {
            let place = self.heading(&self.inputs[other]).unwrap_or(&self.inputs[other].label);
            format!("{place}: {}.", self.spelt(other))
        });
        Control {
            help: input.help.iter().cloned().chain(other).reduce(|help, other| format!("{help} {other}")),
            follows: input.follows,
            fault,
            ..Control::new(
                input.name.clone(),
                &input.label,
                widget,
                value,
                input.kind.typed(input.usual(&self.settings)),
            )
        }
    }
}
