//! A study's what-ifs, each opened as a case of its own.

use crate::case::Case;
use lang::{Fault, InputKind};
use study::{FormGroup, Study, Variant, cells_by_key};
use words::variants::{self, Change};

/// A what-if that has been opened.
pub struct Varied<'e> {
    /// As the study holds it.
    pub variant: Variant,
    /// The user's name for it, or else one made from its changes. No two on a page are the same.
    pub name: String,
    /// What differs from the original, in the order of the form.
    pub changes: Vec<Change>,
    /// It fails only where its own text has a fault.
    pub case: Result<Case<'e>, Fault>,
}

impl<'e> Varied<'e> {
    /// Its case, or why that does not show what the what-if asks for.
    pub fn sound(&self) -> Result<&Case<'e>, String> {
        let case = self.case.as_ref().map_err(|fault| fault.message.clone())?;
        if let Some((name, fault)) = case.input_faults.iter().next() {
            let input = case.inputs.named(name).map(|at| &case.inputs.all[at]);
            if lang::Schema::cell_of(name).is_some() {
                return Err(fault.clone());
            }
            return Err(format!("{}: {fault}", input.map_or(name, |input| &input.label)));
        }
        match self.variant.changes.keys().find(|key| is_stray(case, key)) {
            Some(key) => Err(variants::stray(key)),
            None => Ok(case),
        }
    }

    /// Whether nothing has been set in it yet.
    pub fn is_blank(&self) -> bool {
        self.variant.changes.is_empty()
    }
}

fn is_stray(case: &Case, key: &str) -> bool {
    if key.contains('[') {
        case.study.get(key).is_some() && case.inputs.named(key).is_none()
    } else {
        case.stray_settings().contains(&key)
    }
}

impl<'e> Case<'e> {
    /// The study's what-ifs, in order.
    pub fn variants(&self) -> Vec<Varied<'e>> {
        let mut all: Vec<Varied> = Vec::new();
        for variant in self.study.variants() {
            let case = self.engine.open(&self.study.varied(&variant));
            let changes = self.changes(&variant, case.as_ref().ok());
            let mut name = match variant.name.trim() {
                "" => variants::name(variant.number, &changes),
                given => given.into(),
            };
            if all.iter().any(|earlier| earlier.name == name) {
                name = variants::told_apart(&name, variant.number);
            }
            all.push(Varied { variant, name, changes, case });
        }
        all
    }

    /// The form of a what-if's case. An input's usual value is then the one that it takes from this original.
    pub fn form_of(&self, varied: &Case) -> Vec<FormGroup> {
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

    fn changes(&self, variant: &Variant, varied: Option<&Case>) -> Vec<Change> {
        let mut changes = Vec::new();
        if variant.touches(Variant::TEXT) {
            changes.push(Change::of_text(Variant::TEXT));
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
            let label = words::inputs::label(varied.mechanic(), input);
            if variant.changes.contains_key(&input.name) && before != after {
                changes.push(match own.filter(|own| input.kind.is_rows() && self.inputs.all[*own].kind.is_rows()) {
                    Some(own) => Change::of_rows(&input.name, &label, &self.lines(own), &varied.lines(at)),
                    None => Change::of_input(&input.name, &label, [before, after].map(|value| varied.spelt(at, value))),
                });
            } else if let Some(table) = before.table().filter(|_| variant.touches(&input.name)) {
                let rows = &table.grid.rows;
                for (key, (row, column)) in cells_by_key(&input.name, &table.grid) {
                    let Some(new) = variant.changes.get(&key).filter(|new| **new != rows[row][column]) else {
                        continue;
                    };
                    let headers = [&rows[0][0], &rows[row][0], &rows[0][column]].map(String::as_str);
                    changes.push(Change::of_cell(&key, headers, [rows[row][column].clone(), new.clone()]));
                }
            }
        }
        let strays = variant.changes.keys().filter(|key| is_stray(varied, key));
        changes.extend(strays.map(|key| Change::of_input(key, key, Default::default())));
        changes
    }

    /// The inputs that are `like` another and differ from it, under each heading. A page with two sides has these.
    pub fn differences(&self) -> Vec<(Option<String>, Vec<Change>)> {
        let mut groups: Vec<(Option<String>, Vec<Change>)> = Vec::new();
        for (at, input) in self.inputs.all.iter().enumerate().filter(|(at, _)| self.applies[*at]) {
            let Some(other) = input.like.filter(|other| self.settings[*other] != self.settings[at]) else { continue };
            let values = [other, at].map(|at| self.spelt(at, &self.settings[at]));
            let change = Change::of_input(&input.name, &input.label, values);
            let heading = input.group.map(|group| self.mechanic().groups[group].heading.clone());
            match groups.last_mut().filter(|(last, _)| *last == heading) {
                Some((_, changes)) => changes.push(change),
                None => groups.push((heading, vec![change])),
            }
        }
        groups
    }
}
