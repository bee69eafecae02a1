//! A study's what-ifs, each opened as a case of its own.

use super::study::OpenStudy;
use crate::form::labels;
use card::FormGroup;
use card::difference::Difference;
use lang::{Fault, InputKind};
use study::{Study, Variant, cells_by_key};

/// A what-if that has been opened.
pub struct OpenWhatIf<'e> {
    /// As the study holds it.
    pub variant: Variant,
    /// The user's name for it, or else one made from its changes. No two on a page are the same.
    pub name: String,
    /// What differs from the original, in the order of the form.
    pub changes: Vec<Difference>,
    /// It fails only where its own text has a fault.
    pub case: Result<OpenStudy<'e>, Fault>,
}

impl<'e> OpenWhatIf<'e> {
    /// Its case, or why that does not show what the what-if asks for.
    pub fn sound(&self) -> Result<&OpenStudy<'e>, String> {
        let case = self.case.as_ref().map_err(|fault| fault.message.clone())?;
        if let Some((name, fault)) = case.input_faults.iter().next() {
            let input = case.inputs.named(name).map(|at| &case.inputs.all[at]);
            if lang::Schema::cell_of(name).is_some() {
                return Err(fault.clone());
            }
            return Err(format!("{}: {fault}", input.map_or(name, |input| &input.label)));
        }
        match self.variant.changes.keys().find(|key| is_stray(case, key)) {
            Some(key) => Err(stray(key)),
            None => Ok(case),
        }
    }

    /// Whether nothing has been set in it yet.
    pub fn is_blank(&self) -> bool {
        self.variant.changes.is_empty()
    }
}

fn is_stray(case: &OpenStudy, key: &str) -> bool {
    if key.contains('[') {
        case.study.get(key).is_some() && case.inputs.named(key).is_none()
    } else {
        case.stray_settings().contains(&key)
    }
}

impl<'e> OpenStudy<'e> {
    /// The study's what-ifs, in order.
    pub fn variants(&self) -> Vec<OpenWhatIf<'e>> {
        let mut all: Vec<OpenWhatIf> = Vec::new();
        for variant in self.study.variants() {
            let case = self.engine.open(&self.study.varied(&variant));
            let changes = self.changes(&variant, case.as_ref().ok());
            let mut name = match variant.name.trim() {
                "" => name_for(variant.number, &changes),
                given => given.into(),
            };
            if all.iter().any(|earlier| earlier.name == name) {
                name = told_apart(&name, variant.number);
            }
            all.push(OpenWhatIf { variant, name, changes, case });
        }
        all
    }

    /// The form of a what-if's case. An input's usual value is then the one that it takes from this original.
    pub fn form_of(&self, varied: &OpenStudy) -> Vec<FormGroup> {
        let mut form = varied.form();
        // An example is where the whole page starts from, so a what-if has none of its own.
        form.iter_mut().for_each(|group| group.controls.retain(|control| control.key != Study::EXAMPLE));
        let has_own_text = varied.study.source() != self.study.source();
        for control in form.iter_mut().flat_map(|group| &mut group.controls) {
            let Some(at) = self.inputs.named(&control.key) else { continue };
            let kind = &self.inputs.all[at].kind;
            let is_in_its_text = has_own_text && matches!(kind, InputKind::Table { .. });
            let rows = &self.inputs.all[self.inputs.owner(at)].name;
            let has_other_rows = *rows != control.key && self.study.get(rows) != varied.study.get(rows);
            if self.study.get(&control.key).is_some() && !is_in_its_text && !has_other_rows {
                control.usual = self.typed(at, &self.settings[at]);
                control.follows = false;
            }
        }
        form
    }

    fn changes(&self, variant: &Variant, varied: Option<&OpenStudy>) -> Vec<Difference> {
        let mut changes = Vec::new();
        if variant.touches(Variant::TEXT) {
            changes.push(Difference::of_text(Variant::TEXT));
        }
        let Some(varied) = varied else { return changes };
        for (at, (input, after)) in varied.inputs.all.iter().zip(&varied.settings).enumerate() {
            let own = self.inputs.named(&input.name);
            if varied.inputs.cells[at]
                .is_some_and(|cell| variant.changes.contains_key(&varied.inputs.all[cell.rows].name))
            {
                continue;
            }
            let before = own.map_or(&input.default, |at| &self.settings[at]);
            let label = labels::label(varied.mechanic(), input);
            if variant.changes.contains_key(&input.name) && before != after {
                changes.push(match own.filter(|own| input.kind.is_rows() && self.inputs.all[*own].kind.is_rows()) {
                    Some(own) => Difference::of_rows(&input.name, &label, &self.lines(own), &varied.lines(at)),
                    None => {
                        Difference::of_input(&input.name, &label, [before, after].map(|value| varied.spelt(at, value)))
                    }
                });
            } else if let Some(table) = before.table().filter(|_| variant.touches(&input.name)) {
                let rows = &table.grid.rows;
                for (key, (row, column)) in cells_by_key(&input.name, &table.grid) {
                    let Some(new) = variant.changes.get(&key).filter(|new| **new != rows[row][column]) else {
                        continue;
                    };
                    let headers = [&rows[0][0], &rows[row][0], &rows[0][column]].map(String::as_str);
                    changes.push(Difference::of_cell(&key, headers, [rows[row][column].clone(), new.clone()]));
                }
            }
        }
        let strays = variant.changes.keys().filter(|key| is_stray(varied, key));
        changes.extend(strays.map(|key| Difference::of_input(key, key, Default::default())));
        changes
    }

    /// The inputs that are `like` another and differ from it, under each heading. A page with two sides has these.
    pub fn differences(&self) -> Vec<(Option<String>, Vec<Difference>)> {
        let mut groups: Vec<(Option<String>, Vec<Difference>)> = Vec::new();
        for (at, input) in self.inputs.all.iter().enumerate().filter(|(at, _)| self.applies[*at]) {
            let Some(other) = input.like.filter(|other| self.settings[*other] != self.settings[at]) else { continue };
            let values = [other, at].map(|at| self.spelt(at, &self.settings[at]));
            let change = Difference::of_input(&input.name, &input.label, values);
            let heading = input.group.map(|group| self.mechanic().groups[group].heading.clone());
            match groups.last_mut().filter(|(last, _)| *last == heading) {
                Some((_, changes)) => changes.push(change),
                None => groups.push((heading, vec![change])),
            }
        }
        groups
    }
}

/// More changes than this are counted in a name, not spelt out.
const MOST_IN_A_NAME: usize = 2;

/// The name of a what-if that the user has not named.
fn name_for(number: usize, changes: &[Difference]) -> String {
    match changes {
        [] => format!("What if {number}"),
        [first, others @ ..] if changes.len() > MOST_IN_A_NAME => {
            format!("{} and {} more changes", first.in_brief(), others.len())
        }
        _ => changes.iter().map(Difference::in_brief).collect::<Vec<_>>().join("; "),
    }
}

/// The same, where an earlier what-if has that name.
fn told_apart(name: &str, number: usize) -> String {
    format!("{name}, no. {number}")
}

/// Why a what-if cannot be worked out, where it changes something that is not there.
fn stray(key: &str) -> String {
    match key.split_once('[') {
        Some((table, _)) => format!("“{key}” is not a cell of “{table}”. A cell is named as table[row,column]."),
        None => format!("The rule has no input “{key}”."),
    }
}
