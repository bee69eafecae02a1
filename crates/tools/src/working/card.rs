//! A result derived step by step.

use super::{Derived, words};
use eval::derivation::{DiceGrid, Line};
use views::prelude::*;

impl Finding for Derived {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, working } = self;
        let title = format!("The working for “{}”", subject.name);
        let Some(working) = working else {
            let none = "This result has no short derivation. There is one for counts of hits, table look-ups, opposed rolls and turns to eliminate, where they are small enough to check by hand.";
            return Card { title, sentences: vec![none.into()], ..Card::default() };
        };
        let sections = working.stages.iter().zip(1..).map(|(stage, step)| Section {
            heading: format!("Step {step}. {}", words::step(&stage.heading)),
            lines: stage.lines.iter().map(|line| sum(line, context)).collect(),
            ..Section::default()
        });
        Card { title, table: working.grid.as_ref().map(grid), sections: sections.collect(), ..Card::default() }
    }
}

fn sum(line: &Line, context: &Context) -> Text {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let factor = |(number, power): &(Number, u32)| match power {
        1 => number.abs().to_string(),
        _ => format!("({}){}", number.abs(), power.to_string().chars().filter_map(raised).collect::<String>()),
    };
    let mut terms = String::new();
    for term in &line.terms {
        let is_negative = term.iter().filter(|(number, power)| number.is_negative() && power % 2 == 1).count() % 2 == 1;
        terms += [["", "−"], [" + ", " − "]][usize::from(!terms.is_empty())][usize::from(is_negative)];
        terms += &term.iter().map(factor).collect::<Vec<_>>().join(" × ");
    }
    let total = line.total.to_string();
    let rounded = Style::default().figure(&line.total, line.is_chance);
    let steps = if terms.is_empty() || terms == total { String::new() } else { format!("{terms} = ") };
    let aside = if line.total.is_whole() { String::new() } else { format!(" ({})", rounded.text) };
    let total = Run { text: total, ..context.style.amount(&line.total) };
    say![format!("{}: {steps}", words::sum(&line.label)), total, aside]
}

fn grid(grid: &DiceGrid) -> Table {
    let mut outcomes: Vec<&Outcome> = grid.rows.iter().flatten().flatten().collect();
    outcomes.sort();
    outcomes.dedup();
    let cell = |outcome: &Option<Outcome>| match outcome {
        Some(outcome) => Cell {
            run: outcome.to_string().into(),
            tint: outcomes.binary_search(&outcome).ok().map(|place| (place % 7) as u8),
        },
        None => "again".into(),
    };
    let corner = format!("First roll ({})", words::roll(&grid.names[0]));
    let mut table = Table { leads: Leads::Everywhere, ..Table::down(&corner, &grid.headers[0]) };
    for (column, head) in grid.headers[1].iter().enumerate() {
        table.column(head, grid.rows.iter().map(|row| cell(&row[column])));
    }
    table.group(&format!("Second roll ({})", words::roll(&grid.names[1])));
    table
}
