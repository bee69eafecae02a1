//! A mechanic's inputs as a form.

use crate::Case;
use lang::{Input, InputKind, Setting};
use study::{Choice, Control, FormGroup, Widget};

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
        Control {
            help: input.help.clone(),
            fault,
            ..Control::new(input.name.clone(), &input.label, widget, value, input.kind.typed(&input.default))
        }
    }
}
