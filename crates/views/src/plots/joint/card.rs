//! A heat map of two fields of a record.

use super::Joint;
use crate::prelude::*;
use dice::Weight;
use dice::limits::{LISTED_OUTCOMES, with_commas};
use lang::{Fault, Span};
use rustc_hash::FxHashMap;

impl Finding for Joint {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, odds, fields } = self;
        let [across, down] = fields.clone().map(|field| {
            odds.field(&field).map(|odds| odds.dist.outcomes().cloned().collect::<Vec<_>>()).unwrap_or_default()
        });
        if across.len().saturating_mul(down.len()) > LISTED_OUTCOMES {
            let most = with_commas(&LISTED_OUTCOMES.to_string());
            let message = format!("These two fields make more than {most} cells. Look at them singly instead.");
            return Card::failed(&Fault::mistake(Span::default(), message));
        }
        let mut ways: FxHashMap<[Option<&Outcome>; 2], Weight> = FxHashMap::default();
        for (outcome, weight) in odds.dist.entries() {
            *ways.entry([outcome.field(&fields[0]), outcome.field(&fields[1])]).or_default() += weight
        }
        let chance = |x: &Outcome, y: &Outcome| {
            ways.get(&[Some(x), Some(y)]).map_or(Number::ZERO, |ways| Number::share(ways, odds.dist.total()))
        };
        let run = |chance: &Number| context.style(subject).chance_in(chance, Some(odds.dist.total()));
        let names = fields.clone().map(|field| capital(&field.replace('_', " ")));
        let mut table = Table::down(&names[1], down.iter().map(Outcome::to_string));
        for x in &across {
            table.column(x.to_string(), down.iter().map(|y| run(&chance(x, y))));
        }
        table.group(&names[0]);
        let dot = |chance: Number| (!chance.is_zero()).then(|| dot_of(&chance, &run(&chance)));
        let row = |y: &Outcome| Series::new(&y.to_string(), 0, across.iter().map(|x| dot(chance(x, y))).collect());
        let kind = ChartKind::Heat { name: names[1].clone(), marked: None, pairs: None };
        let chart = Chart::new(kind, along_outcomes(&names[0], &across), chances(), down.iter().map(row).collect());
        let title = format!("{}: {} and {} together", subject.name, lower(&names[0]), lower(&names[1]));
        Card { title, finding: findings::of_a_map(&chart, &Ending::CHANCE), ..Card::drawn(chart, table) }
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }
}
