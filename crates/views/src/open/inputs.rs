//! A mechanic's inputs, as a study sets them.

use super::row_figure::RowFigure;
use crate::form::labels::{self, RowName};
use crate::wording::lower;
use lang::{Field, Input, Mechanic, Schema, Setting};
use litemap::LiteMap;
use parts::in_part;
use std::rc::Rc;
use study::{Following, Key, Study};

/// A mechanic's inputs, with the choices that its tables now give. After them comes an input for each field of each
/// row, so that one can be set, swept or stepped like any other.
#[derive(Clone, Default)]
pub struct Inputs {
    /// In order.
    pub all: Vec<Input>,
    /// For each, the input whose value it takes for want of one of its own.
    leaders: Vec<Option<usize>>,
    /// For each, where it lies if it is a field of a row.
    pub(crate) cells: Vec<Option<Cell>>,
    /// For a field of a row, what the rows' own text has there if that cannot be read.
    pub(crate) misspelt: Vec<Option<String>>,
    /// What each row goes by, by the place of its rows.
    row_names: Vec<Vec<RowName>>,
    /// How many the mechanic itself declares.
    declared: usize,
    /// How many, at the end, are lent by the page that this rule is laid over.
    pub(crate) lent: usize,
    /// The numbers that follow those.
    pub(crate) followers: Vec<Follower>,
}

/// A number of the user's own rule that follows one of the page's.
#[derive(Clone)]
pub struct Follower {
    /// Its place among the inputs.
    pub input: usize,
    /// The places of the one that it follows, and of those that that one is `like`.
    pub leaders: Vec<usize>,
    /// How it follows.
    pub rate: Following,
    /// Where it follows a figure of a chosen row. Its leaders are then all that that comes from.
    pub figure: Option<RowFigure>,
}

impl Follower {
    pub fn value_at(&self, leader: &Setting) -> Setting {
        if let Setting::Number(number) = leader { Setting::Number(self.rate.at(number)) } else { leader.clone() }
    }
}

/// Where a field of a row lies.
#[derive(Clone, Copy)]
pub struct Cell {
    /// The place of its rows among the inputs.
    pub rows: usize,
    /// From 0.
    pub row: usize,
    /// Its place in the row.
    pub field: usize,
}

/// What a study makes of the inputs.
#[derive(Clone, Default)]
pub struct InputsAsSet<Held = Rc<Inputs>> {
    pub inputs: Held,
    /// One that cannot be read has its usual value.
    pub settings: Vec<Setting>,
    /// What is wrong with those that cannot be read, by key.
    pub faults: LiteMap<Key, String>,
}

pub fn read(mechanic: &Mechanic, study: &Study) -> InputsAsSet {
    let mut read = InputsAsSet::<Inputs>::default();
    read.inputs.declared = mechanic.inputs.len();
    let example = read.example(mechanic, study);
    for input in &mechanic.inputs {
        let is_read_later = input.kind.is_rows() || input.among.is_some();
        let (input, own) = if is_read_later { (input.clone(), None) } else { read.param(input, &example, study) };
        read.add(input, own, None);
    }
    for (at, rows) in mechanic.schemas() {
        let name = &mechanic.inputs[at].name;
        let written =
            mechanic.text(mechanic.inputs[at].default_span.unwrap_or_default()).trim_matches(['"', '“', '”', '„']);
        read.rows(at, rows, example.get(name).map_or(written, String::as_str), study);
    }
    read.name_the_rows(mechanic);
    for (at, input) in mechanic.inputs.iter().enumerate().filter(|(_, input)| input.among.is_some()) {
        let (input, own) = read.param(input, &example, study);
        let own = own.or_else(|| read.checked(&input.name, Some(input.read(&input.kind.typed(&input.default)))));
        read.settings[at] = own.unwrap_or(input.default.clone());
        read.inputs.all[at] = input;
    }
    InputsAsSet { inputs: Rc::new(read.inputs), settings: read.settings, faults: read.faults }
}

impl InputsAsSet<Inputs> {
    /// The starting values of the example that is chosen, or else of the first.
    fn example(&mut self, Mechanic { examples, .. }: &Mechanic, study: &Study) -> LiteMap<String, String> {
        let names = examples.iter().map(|example| Setting::Text(example.name.as_str().into())).collect();
        let typed = study.get(Key::EXAMPLE).filter(|_| !examples.is_empty());
        let chosen = self.checked(Key::EXAMPLE, typed.map(|typed| lang::InputKind::Choice(names).read(typed)));
        let is_chosen = |name: &str| chosen.as_ref().and_then(Setting::text).is_none_or(|chosen| **chosen == *name);
        let example = examples.iter().find(|example| is_chosen(&example.name));
        example.map(|example| example.values.clone()).unwrap_or_default()
    }

    /// An input with the choices and the starting value that it now has, and any value of its own.
    fn param(&mut self, input: &Input, example: &LiteMap<String, String>, study: &Study) -> (Input, Option<Setting>) {
        let mut input = input.clone();
        input.follow(&self.settings);
        if let Some(default) = self.checked(&input.name, example.get(&input.name).map(|typed| input.read(typed))) {
            (input.default, input.follows) = (default, false);
        }
        let own = self.checked(&input.name, study.get(&input.name).map(|typed| input.read(typed)));
        (input, own)
    }

    fn checked<T>(&mut self, key: impl Into<Key>, read: Option<Result<T, String>>) -> Option<T> {
        read?.map_err(|fault| self.faults.insert(key.into(), fault)).ok()
    }

    fn add(&mut self, input: Input, own: Option<Setting>, cell: Option<Cell>) {
        self.inputs.leaders.push(input.like.filter(|_| input.follows && own.is_none()));
        self.settings.push(own.unwrap_or_else(|| input.usual(&self.settings).clone()));
        self.inputs.all.push(input);

        self.inputs.cells.push(cell);
        self.inputs.misspelt.push(None);
    }

    fn rows(&mut self, at: usize, rows: &Schema, written: &str, study: &Study) {
        let Input { name, group, .. } = self.inputs.all[at].clone();
        let mut fields = rows.fields.clone();
        for field in &mut fields {
            field.input.follow(&self.settings);
        }
        let usual = self.checked(&name, Some(rows.cells(written))).unwrap_or_default();
        let texts =
            self.checked(&name, study.get(&name).map(|typed| rows.cells(typed))).unwrap_or_else(|| usual.clone());
        let values = |(row, texts): (usize, &Vec<String>)| -> Rc<[Setting]> {
            let value = |(field, text): (&Field, &String)| {
                field.read(row, usual.len(), text).unwrap_or(field.input.default.clone())
            };
            fields.iter().zip(texts).map(value).collect()
        };
        self.inputs.all[at].default = Setting::Rows(usual.iter().enumerate().map(values).collect());
        let (first, count) = (self.settings.len(), texts.len());
        for (row, texts) in texts.iter().enumerate() {
            for (place, (field, text)) in fields.iter().zip(texts).enumerate() {
                let key = Key::of_field(&name, row, &field.input.name);
                let in_the_text = field.read(row, count, text);
                let misspelt = in_the_text.is_err().then(|| text.clone());
                let default = in_the_text.unwrap_or(field.input.default.clone());
                let own = self.checked(&key, Some(field.read(row, count, study.get(&key).unwrap_or(text))));
                let input = Input { name: key.to_string(), default, group, when: None, ..field.in_row(row, count) };
                self.add(input, own, Some(Cell { rows: at, row, field: place }));
                self.inputs.misspelt[self.settings.len() - 1] = misspelt;
            }
        }
        let values: Vec<Rc<[Setting]>> = self.settings[first..].chunks(fields.len()).map(Rc::from).collect();
        self.settings[at] = Setting::Rows(values);
    }

    /// Gives each field of each row a label that names the row: `Spearmen: count`.
    fn name_the_rows(&mut self, mechanic: &Mechanic) {
        self.inputs.row_names = vec![Vec::new(); mechanic.inputs.len()];
        for (at, rows) in mechanic.schemas() {
            let others =
                mechanic.schemas().filter(|(other, _)| *other != at).flat_map(|(other, _)| self.settings[other].rows());
            let label = &mechanic.inputs[at].label;
            self.inputs.row_names[at] = match rows.has_pointers() {
                true => labels::numbered_rows(label, self.settings[at].rows().len()),
                false => labels::row_names(label, self.settings[at].rows(), &others.collect::<Vec<_>>()),
            };
        }
        for (input, cell) in self.inputs.all.iter_mut().zip(&self.inputs.cells) {
            if let Some(Cell { rows, row, .. }) = *cell {
                input.label = format!("{}: {}", self.inputs.row_names[rows][row], lower(&input.label));
            }
        }
    }
}

impl Inputs {
    /// The place of the input with this name.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.all.iter().position(|input| input.name == name)
    }

    /// The place of the input that this key sets.
    pub fn keyed(&self, key: &Key) -> Option<usize> {
        self.named(&key.to_string())
    }

    /// For a field of a row: the names of the field and of its rows, and what the row goes by.
    pub(crate) fn field_and_row(&self, input: usize) -> Option<[&str; 3]> {
        let Cell { rows, row, field } = self.cells[input]?;
        Some([&self.all[rows].schema()?.fields[field].input.name, &self.all[rows].name, &self.row_names[rows][row].own])
    }

    pub(crate) fn row_name(&self, rows: usize, row: usize) -> &RowName {
        &self.row_names[rows][row]
    }

    /// The input that a rule reads this one through: its rows, or else itself.
    pub fn owner(&self, input: usize) -> usize {
        self.cells[input].map_or(input, |cell| cell.rows)
    }

    /// Adds an input of the page that this rule is laid over.
    pub(crate) fn lend(&mut self, input: Input) {
        self.all.push(input);
        self.leaders.push(None);
        self.cells.push(None);
        self.misspelt.push(None);
        self.lent += 1;
    }

    /// Whether an input is on the form itself, and chooses one of some rows.
    pub(crate) fn chooses_a_row(&self, input: usize) -> bool {
        self.all[input].among.is_some() && self.cells[input].is_none()
    }

    /// The numbers that follow any of these, which a page has lent.
    pub(crate) fn led_by<'a>(&'a self, inputs: &'a [usize]) -> impl Iterator<Item = usize> {
        self.followers.iter().filter(|own| own.leaders.iter().any(|at| inputs.contains(at))).map(|own| own.input)
    }

    /// These inputs, and all that change with them.
    pub fn with_followers(&self, inputs: &[usize]) -> Vec<usize> {
        let mut moved = inputs.to_vec();
        moved.extend(self.led_by(inputs));
        moved.extend(moved.clone().iter().filter_map(|input| Some(self.cells[*input]?.rows)));
        for (input, leader) in self.leaders.iter().enumerate() {
            if leader.is_some_and(|leader| moved.contains(&leader)) {
                moved.push(input);
            }
        }
        moved
    }

    /// The settings of the rule's own inputs with some changed, as a study that set them would have it.
    pub fn changed(&self, settings: &[Setting], changes: &[(usize, &Setting)]) -> Vec<Setting> {
        if self.followers.is_empty() {
            return self.with_changes(settings, changes);
        }
        in_part!(own_rules, |inputs: &Inputs, settings: &[Setting], changes: &[(usize, &Setting)]| -> Vec<Setting> {
            let led = |own: &Follower| {
                let (_, leader) = changes.iter().find(|(at, _)| own.leaders.contains(at))?;
                let value = match &own.figure {
                    Some(figure) => own.value_at(&Setting::Number(figure.value(settings, changes)?)),
                    None => own.value_at(leader),
                };
                changes.iter().all(|(at, _)| *at != own.input).then_some((own.input, value))
            };
            let led: Vec<_> = inputs.followers.iter().filter_map(led).collect();
            inputs.with_changes(
                settings,
                &led.iter().map(|(at, value)| (*at, value)).chain(changes.iter().copied()).collect::<Vec<_>>(),
            )
        })(self, settings, changes)
    }

    fn with_changes(&self, settings: &[Setting], changes: &[(usize, &Setting)]) -> Vec<Setting> {
        let mut settings = settings[..self.declared].to_vec();
        for input in 0..settings.len() {
            if let Some((_, value)) = changes.iter().find(|(changed, _)| *changed == input) {
                settings[input] = (*value).clone();
            } else if let Some(leader) = self.leaders[input] {
                settings[input] = settings[leader].clone();
            }
        }
        for (input, value) in changes {
            if let Some(Cell { rows, row, field }) = self.cells[*input]
                && let Setting::Rows(rows) = &mut settings[rows]
            {
                Rc::make_mut(&mut rows[row])[field] = (*value).clone();
            }
        }
        settings
    }
}
