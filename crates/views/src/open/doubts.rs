//! Likely slips in the tables that a rule reads, whether they are written in its text or typed into its form.

use super::study::OpenStudy;
use lang::{Expr, Input, Kind, Mechanic, Origin, Setting, Step};
use sheet::Usage;
use study::Rule;

impl OpenStudy<'_> {
    /// A sentence for each.
    pub fn doubts(&self) -> Vec<String> {
        // A built-in page's own tables have none.
        let is_built_in = matches!(self.study.rule, Rule::BuiltIn(_));
        let is_the_users = |(input, setting): (&Input, &Setting)| {
            setting.table().is_some() && !(is_built_in && *setting == input.default)
        };
        if !self.mechanic().inputs.iter().zip(&self.settings).any(is_the_users) {
            return Vec::new();
        }
        parts::in_part!(doubts, |opened: &OpenStudy| -> Vec<String> { opened.doubts_of_each_table() })(self)
    }

    fn doubts_of_each_table(&self) -> Vec<String> {
        let mechanic = self.mechanic();
        let mut doubts = Vec::new();
        for (at, input) in mechanic.inputs.iter().enumerate().filter(|(at, _)| self.applies[*at]) {
            let Some((table, written)) = self.settings[at].table().zip(input.default.table()) else { continue };
            let mut usage = Usage { needs_numbers: !written.has_labels(), ..Usage::default() };
            let own: Vec<_> = look_ups(mechanic).into_iter().filter(|(table, _)| *table == at).collect();
            // Where a table is read only by whole rows, a blank is left out, and emptying a cell is how to remove it.
            let emptied = table.emptied(written).filter(|_| !own.is_empty());
            for (_, keys) in own {
                usage.rolls_rows |= is_rolled(mechanic, &keys[0]);
                usage.rolls_columns |= keys.get(1).is_some_and(|key| is_rolled(mechanic, key));
            }
            let said = |doubt| format!("Check “{}”. {doubt}", input.label);
            doubts.extend(table.doubts(usage).iter().chain(&emptied).map(said));
        }
        doubts
    }
}

/// Each place where a cell is read: the table, and the row and any column. Those of the `let`s come first.
pub fn look_ups<'a>(mechanic: &'a Mechanic) -> Vec<(usize, &'a [Expr])> {
    let mut waiting: Vec<&Expr> = mechanic.shows.iter().map(|show| &show.value).rev().collect();
    waiting.extend(mechanic.defs.iter().map(|def| &def.body));
    waiting.extend(mechanic.steps.iter().map(Step::expr));
    let cell = |expr: &'a Expr| if let Kind::Cell(table, keys) = &expr.kind { Some((*table, &keys[..])) } else { None };
    Expr::all_in(waiting).filter_map(cell).collect()
}

fn is_rolled(mechanic: &Mechanic, key: &Expr) -> bool {
    let is_a_roll = |name: &usize| matches!(mechanic.names[*name].origin, Origin::Let { is_roll: true });
    key.rolls || (key.reads_a_roll && mechanic.reads(key).names.iter().any(is_a_roll))
}
