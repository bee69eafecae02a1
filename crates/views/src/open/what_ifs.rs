//! A study's what-ifs, each opened as a study of its own.

use super::pairing::OwnRule;
use super::study::OpenStudy;
use crate::form::labels;
use crate::results::Subject;
use card::FormGroup;
use card::difference::Difference;
use eval::Found;
use lang::{Fault, InputKind};
use parts::in_part;
use study::{Key, TableCell, WhatIf, cells_of};

/// A what-if that has been opened.
pub struct OpenWhatIf<'e> {
    /// As the study holds it.
    pub stored: WhatIf,
    /// The user's name for it, or else one made from its changes. No two on a page are the same.
    pub name: String,
    /// What differs from the original, in the order of the form.
    pub changes: Vec<Difference>,
    /// It fails only where its own text has a fault.
    pub opened: Result<OpenStudy<'e>, Fault>,
    /// Where it is a rule of the user's own, and has a result that can join the page.
    pub own_rule: Option<OwnRule>,
}

impl<'e> OpenWhatIf<'e> {
    /// Its study, or why that does not show what the what-if asks for.
    pub fn sound(&self) -> Result<&OpenStudy<'e>, String> {
        let opened = self.opened.as_ref().map_err(|fault| fault.message.clone())?;
        if let Some((key, fault)) = opened.input_faults.first() {
            // The fault of a field names its own row.
            if key.field().is_some() {
                return Err(fault.clone());
            }
            let own = opened.mechanic().input(&key.to_string()).map(|at| &opened.mechanic().inputs[at]);
            let label = own.map_or(key.to_string(), |input| input.label.clone());
            return Err(format!("{label}: {fault}"));
        }
        let strays = opened.stray_settings();
        match self.stored.changes.keys().find(|key| strays.contains(key)) {
            Some(key) => Err(stray(key)),
            None => Ok(opened),
        }
    }

    /// What one of its results goes by among the original's.
    pub fn subject(&self, subject: &Subject) -> Subject {
        self.own_rule.as_ref().map_or_else(|| subject.under(&self.name), |own| own.subject.clone())
    }

    /// Whether nothing has been set in it yet.
    pub fn is_blank(&self) -> bool {
        self.stored.changes.is_empty()
    }
}

impl<'e> OpenStudy<'e> {
    /// The study's what-ifs, in order.
    pub fn what_ifs(&self) -> Vec<OpenWhatIf<'e>> {
        if self.study.what_ifs().is_empty() {
            return Vec::new();
        }
        in_part!(layers, for<'a> |original: &OpenStudy<'a>| -> Vec<OpenWhatIf<'a>> { original.open_what_ifs() })(self)
    }

    fn open_what_ifs(&self) -> Vec<OpenWhatIf<'e>> {
        let mut all: Vec<OpenWhatIf> = Vec::new();
        for what_if in self.study.what_ifs() {
            let unlike_the_others =
                |name: String, is_taken: bool| match is_taken || all.iter().any(|earlier| earlier.name == name) {
                    true => format!("{name}, no. {}", what_if.number),
                    false => name,
                };
            let given = Some(what_if.name.trim().to_string()).filter(|name| !name.is_empty());
            let opened = if what_if.is_an_own_rule() {
                let name = given.unwrap_or_else(|| WhatIf::OWN_RULE.into());
                let is_a_result = self.picks.iter().any(|pick| pick.subject.name == name);
                let name = unlike_the_others(name, is_a_result);
                in_part!(own_rules, for<'a> |page: &OpenStudy<'a>, what_if: WhatIf, name: String| -> OpenWhatIf<'a> {
                    page.open_own_rule(what_if, name)
                })(self, what_if, name)
            } else {
                let opened = self.under(&what_if);
                let changes = self.changes(&what_if, opened.as_ref().ok());
                let name = unlike_the_others(given.unwrap_or_else(|| name_for(what_if.number, &changes)), false);
                OpenWhatIf { stored: what_if, name, changes, opened, own_rule: None }
            };
            all.push(opened);
        }
        all
    }

    fn open_own_rule(&self, stored: WhatIf, name: String) -> OpenWhatIf<'e> {
        let (opened, own_rule) =
            match self.beside(&stored, true).and_then(|own| Ok((self.joined_by(&own, &stored, &name)?, own))) {
                Ok((rule, own)) => (Ok(own), Some(rule)),
                Err(fault) => (Err(fault), None),
            };
        OpenWhatIf { stored, name, changes: Vec::new(), opened, own_rule }
    }

    /// The study that a what-if leads to.
    pub fn under(&self, what_if: &WhatIf) -> Result<Self, Fault> {
        if !what_if.is_an_own_rule() {
            return self.engine.open(&self.study.under(what_if));
        }
        in_part!(own_rules, for<'a> |page: &OpenStudy<'a>, what_if: &WhatIf| -> Found<OpenStudy<'a>> {
            page.beside(what_if, false)
        })(self, what_if)
    }

    /// Each change of a what-if that is not on the page, in brief.
    pub fn in_brief(&self, what_if: &WhatIf) -> Vec<String> {
        self.changes(what_if, self.under(what_if).ok().as_ref()).iter().map(Difference::in_brief).collect()
    }

    /// The form of a what-if. An input's usual value is then the one that it takes from this original.
    pub fn form_of(&self, other: &OpenStudy, what_if: &WhatIf) -> Vec<FormGroup> {
        if what_if.is_an_own_rule() {
            return in_part!(own_rules, |page: &OpenStudy, own: &OpenStudy, what_if: &WhatIf| -> Vec<FormGroup> {
                page.form_beside(own, what_if)
            })(self, other, what_if);
        }
        let mut form = other.form();
        // An example is where the whole page starts from, so a what-if has none of its own.
        form.iter_mut().for_each(|group| group.controls.retain(|control| control.key != Key::EXAMPLE));
        let has_own_text = other.study.source() != self.study.source();
        for control in form.iter_mut().flat_map(|group| &mut group.controls) {
            let Some(at) = self.inputs.keyed(&control.key) else { continue };
            let kind = &self.inputs.all[at].kind;
            let is_in_its_text = has_own_text && matches!(kind, InputKind::Table { .. });
            let rows = &self.inputs.all[self.inputs.owner(at)].name;
            let has_other_rows = control.key.is_a_cell() && self.study.get(rows) != other.study.get(rows);
            if self.study.get(&control.key).is_some() && !is_in_its_text && !has_other_rows {
                control.usual = self.typed(at, &self.settings[at]);
                control.follows = false;
            }
        }
        form
    }

    fn changes(&self, what_if: &WhatIf, other: Option<&OpenStudy>) -> Vec<Difference> {
        let mut changes = Vec::new();
        if what_if.get(Key::TEXT).is_some() {
            changes.push(Difference::of_text());
        }
        let Some(other) = other else { return changes };
        for (at, (input, after)) in other.inputs.all.iter().zip(&other.settings).enumerate() {
            let own = self.inputs.named(&input.name);
            if other.inputs.cells[at].is_some_and(|cell| what_if.get(&other.inputs.all[cell.rows].name).is_some()) {
                continue;
            }
            let before = own.map_or(&input.default, |at| &self.settings[at]);
            let label = labels::label(other.mechanic(), input);
            if what_if.get(&input.name).is_some() && before != after {
                let key = Key::from(&input.name);
                changes.push(match own.filter(|own| input.kind.is_rows() && self.inputs.all[*own].kind.is_rows()) {
                    Some(own) => Difference::of_rows(key, &label, &self.lines(own), &other.lines(at)),
                    None => Difference::of_input(key, &label, [before, after].map(|value| other.spelt(at, value)))
                        .said(other.phrase(at, self)),
                });
            } else if let Some(table) = before.table().filter(|_| what_if.touches(&input.name)) {
                let rows = &table.grid.rows;
                for TableCell { key, row, column } in cells_of(&input.name, &table.grid) {
                    let Some(new) = what_if.changes.get(&key).filter(|new| **new != rows[row][column]) else {
                        continue;
                    };
                    let headers = [&rows[0][0], &rows[row][0], &rows[0][column]].map(String::as_str);
                    changes.push(Difference::of_cell(key, headers, [rows[row][column].clone(), new.clone()]));
                }
            }
        }
        let all_strays = other.stray_settings();
        let strays = what_if.changes.keys().filter(|key| all_strays.contains(key));
        changes.extend(strays.map(|key| Difference::of_input(key.clone(), &key.to_string(), Default::default())));
        changes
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
        _ => changes.iter().map(Difference::in_brief).collect::<Vec<_>>().join(", "),
    }
}

/// Why a what-if cannot be worked out, where it changes something that is not there.
fn stray(key: &Key) -> String {
    match key.input().filter(|_| key.is_a_cell()) {
        Some(table) => format!("“{key}” is not a cell of “{table}”. A cell is named as table[row,column]."),
        None => format!("The rule has no input “{key}”."),
    }
}
