//! The charts of a table's page.

use super::Measured;
use super::look_up::LookUp;
use super::losses::result_name;
use crate::edit::quoted;
use sheet::split::{Shape, Split};

const BY_STRENGTH: &str = "{ by: attack, from: 1, to: 24 } when by_strength";
const AS_STEPS: &str = "{ by: attack, from: 1, to: 24, steps: true } when by_strength";

pub fn views(look_up: &LookUp, split: &Split, measured: &[Measured], are_cells_numbers: bool) -> String {
    let (each, by) = match look_up.has_columns {
        true => ("column", "by: column"),
        false => ("modifier", "by: modifier, from: -3, to: 3"),
    };
    let names = listed(measured.iter().map(|result| result.name.clone()));
    let values = measured.iter().flat_map(|result| &result.values).map(|input| format!("{input} != \"\""));
    let are_valued = values.collect::<Vec<_>>().join(" and ");
    let when = if are_valued.is_empty() { String::new() } else { format!(" when {are_valued}") };
    let is_split = split.shape != Shape::Whole;
    let curve = format!("view curve {{ plot: sweep, of: {names}, {by} }}{when}");

    let mut views = Vec::new();
    if is_split {
        views.push(format!("view losses {{ plot: odds, of: {names} }}"));
        views.push(curve.clone());
    }
    let flags: Vec<_> =
        split.sides.iter().flat_map(|side| &side.flags).map(|flag| result_name(&flag.meaning)).collect();
    let has_flags = !flags.is_empty();
    if has_flags {
        views.push(format!("view flags {{ plot: sweep, of: {}, {by} }}", listed(flags)));
    }
    views.push(format!(
        "view every \"The odds of every result, for every {each}\" {{ plot: stack, of: \"Result\", {by} }}"
    ));
    views.push(format!("view odds {{ plot: odds, of: \"Result\"{} }}", if is_split { ", open: false" } else { "" }));
    if let Some(last) = measured.last() {
        views.extend((!is_split).then_some(curve));
        let of = quoted(&last.name);
        views
            .push(format!("view simpler \"Find a simpler rule\" {{ plot: match, of: {of}, {by}, open: false }}{when}"));
    }
    if are_cells_numbers && look_up.has_columns {
        views.push("view smooth { plot: smooth, open: false }".into());
    }
    if look_up.has_odds {
        views.push(format!("view every \"The odds of every result, by the attacker's strength\" {BY_STRENGTH}"));
        if !measured.is_empty() {
            views.extend([format!("view curve {AS_STEPS}"), format!("view simpler {BY_STRENGTH}")]);
        }
        views.extend(has_flags.then(|| format!("view flags {AS_STEPS}")));
    }
    views.join("\n") + "\n"
}

fn listed(names: impl IntoIterator<Item = String>) -> String {
    match &names.into_iter().map(|name| quoted(&name)).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        names => format!("[{}]", names.join(", ")),
    }
}
