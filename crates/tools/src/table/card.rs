//! A table that was made from a result.

use super::made::{Fit, Made};
use views::prelude::*;
use views::report::FigureOf;
use views::wording::{distance, distance_cell};

impl Finding for Made {
    fn card(&self, context: &Context) -> Card {
        let style = context.style(&self.subject);
        let subject = &self.subject;
        let headers = self.rows.iter().map(|row| &row.header);
        let mut table = Table { marked: self.marked, leads: Leads::Everywhere, ..Table::down(&self.corner, headers) };
        for (column, head) in self.columns.iter().enumerate() {
            table.column(head, self.rows.iter().map(|row| row.cells[column].to_string()));
        }
        let fits: Vec<_> = self.rows.iter().filter_map(|row| row.fit.as_ref()).collect();
        if !fits.is_empty() {
            table.group(&format!("Roll of {}", self.die));
        }
        if !fits.is_empty() && fits.iter().all(|Fit { odds, .. }| odds.is_numeric() && !odds.is_yes_or_no()) {
            let figures: [(&str, FigureOf<Outcome>); 3] = [
                ("Average", |odds| odds.mean().map(Outcome::Number)),
                ("Least", |odds| odds.least().cloned()),
                ("Most", |odds| odds.most().cloned()),
            ];
            for (head, figure) in figures {
                table.column(head, fits.iter().map(|fit| Some(context.style.outcome(&figure(&fit.odds)?, false))));
            }
        }
        let is_exact = self.distance.high.is_zero() && !style.is_estimate;
        if !is_exact {
            table.column("Error", fits.iter().map(|fit| distance_cell(&fit.distance, fit.odds.is_yes_or_no(), style)));
        }
        let sentence = match is_exact {
            true => say![format!("This table gives exactly the same odds as “{}”.", subject.name)],
            false => say![
                format!("This {} table is not exact. It is ", self.die),
                distance(&self.distance, subject, style),
                format!(" from “{}” on average.", subject.name)
            ],
        };
        let add = self.added.iter().map(|added| Action {
            label: "Add it to the rule, to edit and compare".into(),
            change: Change::Source(added.clone()),
        });
        Card {
            title: format!("“{}” as a {} table", subject.name, self.die),
            sentences: vec![sentence],
            table: Some(table),
            actions: add.collect(),
            ..Card::default()
        }
    }
}
