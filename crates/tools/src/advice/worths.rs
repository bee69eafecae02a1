//! What each option is worth, as a table.

use super::deeds::spelt;
use dice::limits::with_commas;
use eval::advice::{Circumstance, Policy};
use views::prelude::*;

const MOST_ROWS: usize = 2_000;
/// With more options than this, only the best two are shown.
pub const MOST_OPTIONS: usize = 6;

/// How the worths of one policy are written.
pub struct Worth {
    style: Style,
    pub is_chance: bool,
    name: String,
}

impl Worth {
    pub fn of(policy: &Policy, style: Style) -> Self {
        let name = match &policy.leaves_out[..] {
            _ if policy.is_chance => "Chance of the aim".into(),
            [] => "Average score".into(),
            fields => format!("Average score, without the {} so far", listed(fields, "and")),
        };
        Self { style, is_chance: policy.is_chance, name }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn figure(&self, worth: &Number) -> Run {
        self.style.figure(worth, self.is_chance)
    }

    pub fn gap(&self, gap: &Number) -> Run {
        self.style.for_gaps().figure(&gap.abs(), self.is_chance)
    }
}

pub fn worth_of(circumstance: &Circumstance, option: usize) -> Option<&Number> {
    circumstance.worths.iter().find(|(own, _)| *own == option).map(|(_, worth)| worth)
}

/// The next best option, and how far it is behind.
pub fn runner_up(circumstance: &Circumstance) -> Option<(Number, usize)> {
    let best = worth_of(circumstance, circumstance.best)?;
    let others = circumstance.worths.iter().filter(|(option, _)| *option != circumstance.best);
    others.map(|(option, worth)| ((best - worth).abs(), *option)).min()
}

pub fn table(policy: &Policy, worth: &Worth) -> Table {
    let name = |option: usize| spelt(&policy.options[option]);
    if let [only] = &policy.circumstances[..] {
        let mut table = Table::down("Option", only.worths.iter().map(|(option, _)| name(*option)));
        table.column(worth.name(), only.worths.iter().map(|(_, figure)| worth.figure(figure)));
        return Table { marked: only.worths.iter().position(|(option, _)| *option == only.best), ..table };
    }
    let rows = &policy.circumstances[..policy.circumstances.len().min(MOST_ROWS)];
    let remark = (rows.len() < policy.circumstances.len()).then(|| {
        let [shown, all] = [rows.len(), policy.circumstances.len()].map(|count| with_commas(&count.to_string()));
        format!("The table has the first {shown} of {all} cases.")
    });
    let seen = |at: usize| rows.iter().map(move |row| spelt(&policy.things[at].values[row.seen[at]]));
    let mut table = Table { remark, ..Table::down(&capital(&policy.things[0].name), seen(0)) };
    for (at, thing) in policy.things.iter().enumerate().skip(1) {
        table.column(capital(&thing.name), seen(at));
    }
    let runners_up: Vec<_> = rows.iter().map(runner_up).collect();
    let cell = |row: &Circumstance, option| worth_of(row, option).map(|figure| worth.figure(figure));
    table.column("Best", rows.iter().map(|row| name(row.best)));
    table.column("Ahead by", runners_up.iter().flatten().map(|(gap, _)| worth.gap(gap)));
    if policy.options.len() > MOST_OPTIONS {
        table.column("Next best", runners_up.iter().flatten().map(|(_, option)| name(*option)));
        table.column(format!("{}, at best", worth.name()), rows.iter().map(|row| cell(row, row.best)));
        return table;
    }
    table.group("");
    for option in 0..policy.options.len() {
        table.column(name(option), rows.iter().map(|row| cell(row, option)));
    }
    table.group(worth.name());
    table
}
