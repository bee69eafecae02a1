//! The decisions at one choice, as a table with no more columns than it needs.

use super::policy::{Circumstance, Policy, Sight, Thing};
use super::rules::{are_settled_by, commonest, rules};
use crate::exact::{Decision, Situation, Value, Vocabulary};
use lang::{Choice, Options, Outcome, Schema};
use std::collections::{BTreeMap, BTreeSet};

/// A thing, and its value in each decision.
struct Column {
    name: String,
    /// The record that it is a field of.
    record: Option<String>,
    values: Vec<Value>,
}

/// All the decisions see the same names.
pub fn policy(
    vocabulary: &Vocabulary,
    choice: &Choice,
    decisions: &[(&Situation, &Decision)],
    opening: Option<&Situation>,
) -> Policy {
    let offered = decisions.iter().flat_map(|(_, decision)| &decision.worths).map(|(option, _)| option);
    let options = in_order(offered);
    let places: BTreeMap<&Value, usize> = options.iter().zip(0..).collect();
    let mut circumstances = Vec::new();
    for (_, decision) in decisions {
        let worths: Vec<_> = decision.worths.iter().map(|(option, worth)| (places[option], worth.clone())).collect();
        circumstances.push(Circumstance { seen: Vec::new(), best: worths[decision.best].0, worths });
    }
    let opening = decisions.iter().position(|(situation, _)| Some(*situation) == opening);
    let opening = opening.map(|at| circumstances[at].clone());
    let mut things = Vec::new();
    for Column { name, values, .. } in columns(vocabulary, decisions) {
        let known = in_order(values.iter());
        let places: BTreeMap<&Value, usize> = known.iter().zip(0..).collect();
        for (circumstance, value) in circumstances.iter_mut().zip(&values) {
            circumstance.seen.push(places[value]);
        }
        things.push(Thing { name, values: known.iter().map(|value| sight(vocabulary, value)).collect() });
    }
    drop_what_is_not_needed(&mut things, &mut circumstances);
    let usual = commonest(&circumstances, options.len());
    let (item, sights) = match &choice.options {
        Options::Named(named) => {
            let offered = named.iter().zip(0_i64..).filter(|(_, place)| options.contains(&(*place).into()));
            let labels = offered.map(|((name, _), _)| vocabulary.mechanic.labels.get(name));
            (None, labels.map(|label| Sight::One(Outcome::Label(label))).collect())
        }
        Options::Each { item, .. } => {
            let name = vocabulary.mechanic.names[*item].text.to_string();
            (Some(name), options.iter().map(|option| sight(vocabulary, option)).collect())
        }
    };
    Policy {
        choice: decisions[0].0.choice,
        is_ours: choice.is_ours,
        item,
        options: sights,
        rules: rules(&things, &circumstances, usual),
        things,
        circumstances,
        opening,
        usual,
        is_chance: decisions.iter().all(|(_, decision)| decision.is_chance),
        leaves_out: decisions[0].1.leaves_out.iter().map(|key| vocabulary.field_name(*key).to_string()).collect(),
        values: options,
    }
}

/// The different values, with pools by their sizes and then by their highest results.
fn in_order<'v>(values: impl Iterator<Item = &'v Value>) -> Vec<Value> {
    let mut values: Vec<Value> = values.collect::<BTreeSet<_>>().into_iter().cloned().collect();
    values.sort_by_cached_key(|value| {
        let items = if let Value::Pool(items) = value { &items[..] } else { &[] };
        (items.iter().map(|(_, count)| count).sum::<u64>(), items.iter().rev().cloned().collect::<Vec<_>>())
    });
    values
}

fn sight(vocabulary: &Vocabulary, value: &Value) -> Sight {
    match (value, vocabulary.results(value).unwrap_or_default()) {
        (Value::Pool(_), results) => Sight::Several(results),
        (_, mut results) => results.pop().map_or(Sight::Several(Vec::new()), Sight::One),
    }
}

/// One for each name, or for each field of one that is always a record of the same fields.
fn columns(vocabulary: &Vocabulary, decisions: &[(&Situation, &Decision)]) -> Vec<Column> {
    let rounds_left = |situation: &Situation| situation.rounds_left.map_or(Value::Nothing, |left| (left as i64).into());
    let values = decisions.iter().map(|(situation, _)| rounds_left(situation)).collect();
    let mut columns = vec![Column { name: "rounds_left".into(), record: None, values }];
    for (at, name) in decisions[0].0.names.iter().enumerate() {
        let values = decisions.iter().map(|(situation, _)| situation.seen.field_at(at).clone()).collect();
        split(vocabulary, vocabulary.mechanic.names[*name].text.to_string(), None, values, &mut columns);
    }
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    for Column { name, record, .. } in &mut columns {
        if let Some(record) = record.as_ref().filter(|_| names.iter().filter(|other| *other == name).count() > 1) {
            *name = format!("{record}_{name}");
        }
    }
    // These would be dropped as not needed, but only after a search each.
    columns.retain(|column| column.values.iter().any(|value| *value != column.values[0]));
    columns
}

fn split(vocabulary: &Vocabulary, name: String, record: Option<String>, values: Vec<Value>, columns: &mut Vec<Column>) {
    let keys = |value: &Value| value.fields().iter().map(|(key, _)| *key).collect::<Vec<_>>();
    let shared = keys(&values[0]);
    if shared.is_empty() || values.iter().any(|value| keys(value) != shared) {
        return columns.push(Column { name, record, values });
    }
    let mut in_turn: Vec<(usize, u32)> = shared.into_iter().enumerate().collect();
    // Later columns are kept first, and a row is better told from others by its place than by, say, its cost.
    if let Some(place) = in_turn.iter().position(|(_, key)| &*vocabulary.field_name(*key) == Schema::PLACE) {
        in_turn[place..].rotate_left(1);
    }
    for (at, key) in in_turn {
        let fields = values.iter().map(|value| value.field_at(at).clone()).collect();
        split(vocabulary, vocabulary.field_name(key).to_string(), Some(name.clone()), fields, columns);
    }
}

/// Drops each thing that adds nothing to the others. The last stay, so a `def`'s arguments can rename a loop's fields.
fn drop_what_is_not_needed(things: &mut Vec<Thing>, circumstances: &mut Vec<Circumstance>) {
    let mut at = 0;
    while at < things.len() {
        let others: Vec<bool> = (0..things.len()).map(|other| other != at).collect();
        if !are_settled_by(&others, circumstances, &|a, b| (a.best, &a.worths) == (b.best, &b.worths)) {
            at += 1;
            continue;
        }
        things.remove(at);
        for circumstance in circumstances.iter_mut() {
            circumstance.seen.remove(at);
        }
    }
    circumstances.sort_by(|a, b| a.seen.cmp(&b.seen));
    circumstances.dedup_by(|a, b| a.seen == b.seen);
}
