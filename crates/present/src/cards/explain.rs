//! Cards that explain a result: in words, in steps, or by one throw.

use super::Context;
use crate::{Action, Card, Cell, Change, Run, Section, Table, Text};
use dice::Number;
use study::prose::counted;
use study::report::{DiceGrid, Entry, Line, Subject, Working};
use study::{Outcome, Throw, Thrown};

pub fn words(entries: &[(Entry, Vec<String>)]) -> Card {
    let section = |(entry, sentences): &(Entry, Vec<String>)| Section {
        heading: entry.subject.name.clone(),
        lines: vec![sentences.join(" ").into()],
        ..Section::default()
    };
    Card { sections: entries.iter().map(section).collect(), ..Card::default() }
}

pub fn working(subject: &Subject, working: Option<&Working>, context: &Context) -> Card {
    let title = format!("The working for “{}”", subject.name);
    let Some(working) = working else {
        let none = "This result has no short derivation. There is one for counts of hits, table look-ups, opposed rolls and turns to eliminate, where they are small enough to check by hand.";
        return Card { title, sentences: vec![none.into()], ..Card::default() };
    };
    let sections = working.stages.iter().zip(1..).map(|(stage, step)| Section {
        heading: format!("Step {step}. {}", stage.heading),
        lines: stage.lines.iter().map(|line| sum(line, context)).collect(),
        ..Section::default()
    });
    Card { title, table: working.grid.as_ref().map(grid), sections: sections.collect(), ..Card::default() }
}

fn sum(line: &Line, context: &Context) -> Text {
    let factor = |(number, power): &(Number, u32)| match power {
        1 => number.abs().to_string(),
        _ => format!(
            "({}){}",
            number.abs(),
            power
                .to_string()
                .chars()
                .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize))
                .collect::<String>()
        ),
    };
    let mut terms = String::new();
    for term in &line.terms {
        let is_negative = term.iter().filter(|(number, power)| number.is_negative() && power % 2 == 1).count() % 2 == 1;
        terms += [["", "−"], [" + ", " − "]][usize::from(!terms.is_empty())][usize::from(is_negative)];
        terms += &term.iter().map(factor).collect::<Vec<_>>().join(" × ");
    }
    let (total, rounded) = (line.total.to_string(), crate::Style::default().figure(&line.total, line.is_chance));
    let steps = if terms.is_empty() || terms == total { String::new() } else { format!("{terms} = ") };
    let aside = if line.total.is_whole() { String::new() } else { format!(" ({})", rounded.text) };
    say![format!("{}: {steps}", line.label), Run { text: total, ..context.style.amount(&line.total) }, aside]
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
    let mut table = Table { is_whole: true, ..Table::down(&grid.names[0], &grid.headers[0]) };
    grid.headers[1]
        .iter()
        .enumerate()
        .for_each(|(column, head)| table.column(head, grid.rows.iter().map(|row| cell(&row[column]))));
    table.group(&grid.names[1]);
    table
}

pub fn throw(subject: &Subject, throw: &Throw, seed: u64, context: &Context) -> Card {
    let face = |outcome: &Outcome| outcome.to_string();
    let lines = throw.dice.iter().map(|thrown| match thrown {
        Thrown::Dice(dice, faces) if faces.is_empty() => format!("{dice}: no dice"),
        Thrown::Dice(dice, faces) => format!("{dice}: {}", faces.iter().map(face).collect::<Vec<_>>().join(", ")),
        Thrown::Named(name, outcome) => format!("So “{name}” is {outcome}."),
        Thrown::Round(round) => format!("Round {round}"),
        Thrown::Again => "That is rolled again.".into(),
        Thrown::AndSoOn => "And so on.".into(),
    });
    Card {
        title: format!("One throw of “{}”", subject.name),
        sentences: vec![say![format!("This throw comes to: {}.", counted(&throw.outcome, subject.unit.as_deref()))]],
        sections: vec![Section {
            heading: "The dice".into(),
            lines: lines.map(Text::from).collect(),
            ..Section::default()
        }],
        actions: vec![Action {
            label: "Roll it again".into(),
            change: Change::Set(format!("{}.seed", context.view.id), Some((seed % 1_000_000_000 + 1).to_string())),
        }],
        ..Card::default()
    }
}
