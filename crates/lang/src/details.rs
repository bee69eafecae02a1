//! What a text says that the released [`Mechanic`](crate::Mechanic) has no room for.

use crate::{Expr, Input, InputKind, Range, Rows, Setting, TypedRoll, View};
use sheet::{Header, Table};
use std::collections::BTreeMap;

/// The rest of a mechanic. [`Mechanic::read_with_details`](crate::Mechanic::read_with_details) gives it.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// Each `view` statement by itself, with its `when`.
    pub views: Vec<(View, Option<Expr>)>,
    /// For each input, in order.
    pub traits: Vec<Traits>,
    /// The inputs that are rows, by their places among the inputs.
    pub rows: BTreeMap<usize, Rows>,
    /// Each `example`: its name, and the starting values that it gives, as they are typed.
    pub examples: Vec<(String, BTreeMap<String, String>)>,
}

/// What an [`Input`] has no room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// What follows its `as`.
    pub manner: Manner,
    /// The headers that give its choices, or the ends of its range.
    pub side: Option<TableSide>,
}

/// How players write an input's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// As its kind has it.
    #[default]
    Plain,
    /// `3+`.
    Target,
    /// The same, where the top of its range stands for none.
    TargetOrNone,
    /// With a minus sign or without, to mean the same.
    Penalty,
    /// `2d3+1`.
    Roll,
}

/// `table.rows` or `table.columns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSide {
    /// Its place among the inputs.
    pub table: usize,
    /// Or else its columns.
    pub is_rows: bool,
}

impl TableSide {
    /// A choice of its headers for a text, and for a number their range. `None` if no header is a number.
    pub(crate) fn kind_for(self, default: &Setting, table: &Table) -> Option<InputKind> {
        let headers = if self.is_rows { &table.rows } else { &table.columns };
        if default.text().is_some() {
            return Some(InputKind::Choice(
                headers.texts.iter().map(|text| Setting::Text(text.as_str().into())).collect(),
            ));
        }
        let values = || headers.meanings.iter().filter_map(Header::value);
        let ends = Some((values().min()?.clone(), values().max()?.clone()));
        let is_whole = values().all(dice::Number::is_whole);
        Some(InputKind::Number(Range { ends, step: 1.into(), is_whole, is_percent: false }))
    }
}

impl Traits {
    /// Reads what a person typed into an input of this kind, or says what is wrong with it.
    pub fn read(self, kind: &InputKind, typed: &str) -> Result<Setting, String> {
        let text = sheet::plain(typed).to_lowercase();
        match (self.manner, self.none(kind)) {
            (_, Some(none)) if ["-", "no", "none", "n/a"].contains(&text.as_str()) => Ok(none),
            (Manner::Target | Manner::TargetOrNone, _) if text.ends_with("++") => kind.read(text.trim_end_matches('+')),
            (Manner::Penalty, _) => kind.read(text.strip_prefix('-').filter(|size| !size.is_empty()).unwrap_or(typed)),
            (Manner::Roll, _) => TypedRoll::read(typed).and_then(|_| kind.read(typed)),
            _ => kind.read(typed),
        }
    }

    /// The value that stands for no target.
    pub fn none(self, kind: &InputKind) -> Option<Setting> {
        let InputKind::Number(Range { ends: Some((_, most)), .. }) = kind else { return None };
        (self.manner == Manner::TargetOrNone).then(|| Setting::Number(most.clone()))
    }

    /// Gives an input the choices or the range that its table now has, and a starting value among them.
    pub fn follow_table(self, input: &mut Input, settings: &[Setting]) {
        let table = |at: usize| settings[at].table();
        let of_a_side = || self.side.and_then(|side| side.kind_for(&input.default, table(side.table)?));
        let Some(kind) = input.columns_of.and_then(table).map(InputKind::columns).or_else(of_a_side) else { return };
        input.default = match (&kind, &input.default) {
            (InputKind::Number(Range { ends: Some((least, most)), .. }), Setting::Number(number)) => {
                Setting::Number(number.clamp(least, most).clone())
            }
            (InputKind::Choice(options), old) => kind.read(&kind.typed(old)).unwrap_or_else(|_| options[0].clone()),
            (_, old) => old.clone(),
        };
        input.kind = kind;
    }
}
