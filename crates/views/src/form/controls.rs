//! A mechanic's inputs as a form.

use crate::form::labels;
use crate::open::OpenStudy;
use card::{Choice, Control, FormGroup, HeaderChoice, Widget};
use dice::Number;
use lang::{Ends, Input, InputKind, Kind, Piece, Setting, Show};
use study::Key;

const MOST_TARGETS: usize = 20;

impl OpenStudy<'_> {
    /// The inputs that apply, in their groups. One that cannot be read always shows, so that it can be mended.
    pub fn form(&self) -> Vec<FormGroup> {
        let inputs = &self.inputs.all;
        let is_faulty = |at: usize| self.input_faults.contains_key(&Key::from(&inputs[at].name));
        let is_shown = |at: &usize| self.applies[*at] || is_faulty(*at) || self.cells_of(*at).any(is_faulty);
        let mut shown: Vec<usize> = (0..inputs.len()).filter(is_shown).collect();
        shown.sort_by_key(|at| self.inputs.owner(*at));
        let groups = shown.chunk_by(|a, b| inputs[*a].group == inputs[*b].group).map(|members| {
            let group = inputs[members[0]].group.map(|group| &self.mechanic().groups[group]);
            FormGroup {
                heading: group.map(|group| group.heading.clone()),
                is_closed: group.is_some_and(|group| group.closed),
                controls: members.iter().map(|at| self.control(*at)).collect(),
            }
        });
        let mut groups: Vec<FormGroup> = groups.collect();
        match (self.example_control(), groups.first_mut().filter(|first| first.heading.is_none())) {
            (Some(control), Some(first)) => first.controls.insert(0, control),
            (Some(control), None) => {
                groups.insert(0, FormGroup { heading: None, is_closed: false, controls: vec![control] })
            }
            (None, _) => {}
        }
        groups
    }

    /// The inputs, and the fields of rows, that choose among the headers of a table.
    pub fn header_choices(&self) -> Vec<HeaderChoice> {
        let inputs = &self.mechanic().inputs;
        let choice = |at: usize, field: Option<usize>, input: &Input| {
            let of_a_side =
                input.side.filter(|_| input.default.text().is_some()).map(|side| (side.table, side.is_rows));
            let (table, is_of_rows) = of_a_side.or(input.columns_of.map(|table| (table, false)))?;
            Some(HeaderChoice { table: inputs[table].name.clone(), is_of_rows, input: inputs[at].name.clone(), field })
        };
        let mut choices = Vec::new();
        for (at, input) in inputs.iter().enumerate() {
            choices.extend(choice(at, None, input));
            let fields = input.schema().into_iter().flat_map(|rows| &rows.fields).enumerate();
            choices.extend(fields.filter_map(|(place, field)| choice(at, Some(place), &field.input)));
        }
        choices
    }

    fn example_control(&self) -> Option<Control> {
        let examples = &self.mechanic().examples;
        let first = examples.first()?.name.clone();
        let choices = Widget::One(examples.iter().map(|example| Choice::plain(&example.name)).collect());
        let value = self.study.get(Key::EXAMPLE).map_or(first.clone(), String::from);
        let control = Control::new(Key::EXAMPLE, "Start from", choices, value, first);
        Some(Control { fault: self.input_faults.get(&Key::EXAMPLE).cloned(), ..control })
    }

    /// The text that gives an input this value.
    pub(crate) fn typed(&self, at: usize, setting: &Setting) -> String {
        let kind = &self.inputs.all[at].kind;
        if kind.is_rows() { self.rows_as_typed(at, setting, |_, _| None) } else { kind.typed(setting) }
    }

    fn control(&self, at: usize) -> Control {
        let input = &self.inputs.all[at];
        let cell = self.inputs.cells[at];
        let fault = self.input_faults.get(&Key::from(&input.name)).cloned();
        let faulty_cell = cell.and_then(|cell| self.faulty_cell(cell.rows, cell.row, cell.field));
        let value = match self.study.get(&input.name) {
            Some(typed) if fault.is_some() => typed.to_string(),
            _ if input.kind.is_rows() => {
                self.rows_as_typed(at, &self.settings[at], |row, field| self.faulty_cell(at, row, field))
            }
            _ => faulty_cell.unwrap_or_else(|| input.kind.typed(&self.settings[at])),
        };
        let in_its_row = cell.map(|cell| &self.schema(cell.rows).fields[cell.field].input);
        let differs_from = input.like.filter(|other| self.settings[*other] != self.settings[at]);
        let differs_from = differs_from.map(|other| (&self.inputs.all[other], &self.settings[other]));
        Control {
            key: Key::from(&input.name),
            is_a_target: input.is_a_target(),
            label: in_its_row.unwrap_or(input).label.clone(),
            widget: self
                .targets(at)
                .or_else(|| pointer_choices(input))
                .map_or_else(|| widget(&input.kind, &value), Widget::One),
            value,
            usual: self.inputs.misspelt[at].clone().unwrap_or_else(|| self.typed(at, input.usual(&self.settings))),
            follows: input.follows,
            help: labels::help(self.mechanic(), input, differs_from),
            fault,
        }
    }

    /// Each value of a target, if it has few enough to choose from.
    fn targets(&self, at: usize) -> Option<Vec<Choice>> {
        let input = Some(&self.inputs.all[at]).filter(|input| input.is_a_target())?;
        let InputKind::Number(range) = &input.kind else { return None };
        let Ends { least, most } = range.ends.as_ref()?;
        let values = range.steps(least, most).take(MOST_TARGETS + 1).map(Setting::Number);
        let choices: Vec<_> =
            values.map(|value| Choice::new(input.kind.typed(&value), self.spelt(at, &value))).collect();
        (choices.len() <= MOST_TARGETS).then_some(choices)
    }

    /// An input's value as players write it.
    pub(crate) fn spelt(&self, at: usize, value: &Setting) -> String {
        labels::spelt(&self.inputs.all[at], value)
    }

    /// The inputs that these `show`s read, for a chart that is shown without its form. Left out are those that are
    /// swept, those that are left at nothing, and those that are the same as the input that they are `like`.
    pub(crate) fn inputs_behind(&self, shows: &[usize], swept: &[usize]) -> Vec<usize> {
        let is_read = |at: usize| shows.iter().any(|show| self.reads_unseen(*show, at));
        let mut moved = self.inputs.with_followers(swept);
        moved.retain(|at| !self.inputs.all[*at].kind.is_rows());
        let goes_without_saying = |at: usize| {
            let input = &self.inputs.all[at];
            let setting = &self.settings[at];
            match input.like.filter(|other| is_read(*other)) {
                Some(other) if moved.contains(&other) => false,
                Some(other) => self.settings[other] == *setting && self.applies[other],
                None => {
                    let is_none = input.no_target().as_ref() == Some(setting);
                    *setting == input.default && (is_none || labels::is_nothing(&input.kind, setting))
                }
            }
        };
        let inputs = (0..self.mechanic().inputs.len()).filter(|at| self.applies[*at] && is_read(*at));
        inputs.filter(|at| !moved.contains(at) && !goes_without_saying(*at)).collect()
    }

    /// Those inputs and their values, in a line.
    pub(crate) fn inputs_listed(&self, inputs: impl Iterator<Item = usize>) -> String {
        let value = |at: usize| match &self.inputs.all[at].kind {
            kind if kind.is_rows() => {
                let quoted: Vec<String> = self.lines(at).iter().map(|line| format!("“{}”", line.text)).collect();
                Setting::Text(quoted.join(", ").into())
            }
            _ if self.inputs.all[at].is_a_target() => Setting::Text(self.spelt(at, &self.settings[at]).into()),
            _ => self.settings[at].clone(),
        };
        let values: Vec<_> = inputs.map(|at| (&self.inputs.all[at], value(at))).collect();
        labels::listed(self.mechanic(), values.iter().map(|(input, value)| (*input, value)))
    }

    /// Whether a `show` reads an input, other than for the items of a `for` that its names already give.
    fn reads_unseen(&self, show: usize, input: usize) -> bool {
        let Show { counter, pieces, value, .. } = &self.mechanic().shows[show];
        let is_the_item = |piece: &Piece| match (piece, counter) {
            (Piece::Figure { value, .. }, Some(counter)) => {
                matches!(value.kind, Kind::Name(name) if name == counter.name)
            }
            _ => false,
        };
        if pieces.iter().any(is_the_item) {
            self.cached.reads_any(value, &[input])
        } else {
            self.cached.show_reads(show, input)
        }
    }
}

/// Those of a field that may name a row. They are written to fit in its line, so they lack their capitals.
fn pointer_choices(input: &Input) -> Option<Vec<Choice>> {
    let InputKind::Choice(all) = &input.kind else { return None };
    let choice =
        |value: &Setting| Choice::new(input.kind.typed(value), lang::prose::capital(&labels::spelt(input, value)));
    input.pointer.as_ref().map(|_| all.iter().map(choice).collect())
}

fn widget(kind: &InputKind, value: &str) -> Widget {
    match kind {
        InputKind::Number(range) => {
            let as_typed = |number: &Number| (number * &if range.is_percent { 100 } else { 1 }.into()).to_f64();
            let ends =
                range.ends.as_ref().map(|ends| Ends { least: as_typed(&ends.least), most: as_typed(&ends.most) });
            Widget::Number { ends, step: as_typed(&range.step), is_percent: range.is_percent }
        }
        InputKind::Tick => Widget::Tick,
        InputKind::Choice(options) => {
            Widget::One(options.iter().map(|option| Choice::plain(kind.typed(option))).collect())
        }
        InputKind::Text(_) => Widget::Text,
        InputKind::List(_) => Widget::List,
        InputKind::Table { .. } | InputKind::Rows(_) => Widget::Table(sheet::Grid::read(value).rows),
    }
}
