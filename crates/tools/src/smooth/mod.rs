//! The smallest change that makes a table's average follow a line.

mod card;
mod ladder;
mod look_up;
mod rising_rows;

use ladder::{LARGEST_CELL, Ladder};
use lang::Setting;
use look_up::{LookUp, look_ups};
use rising_rows::{Filler, cheapest_chain};
use views::prelude::*;
use views::results::line;

plot!("smooth", "Can the table be smoother?", is_a_tool, needs_exact_figures);
options!(table: Opt<String>, line: Opt<String>, cap: Amount);

/// What a line calls a column's place, counted from 1, where no input gives the columns numbers.
const PLACE: &str = "place";

/// A table changed so that its mean follows a line.
#[derive(Clone, Debug)]
pub struct Smoothed {
    /// The table's name among the inputs.
    pub input: String,
    /// The line, as it was typed.
    pub line: String,
    /// The table as it was, with its headers.
    pub before: Vec<Vec<String>>,
    /// The table as it would be.
    pub after: Vec<Vec<String>>,
    /// The input that chooses its line of cells.
    pub axis: Axis,
    /// For each place on the axis: the mean before, the mean after, and the line under the cap.
    pub means: Vec<[Number; 3]>,
    /// The sum of the changes to its cells.
    pub change: u64,
    /// No smaller change would do.
    pub is_smallest: bool,
    /// The table is no longer the one that the rule's text has.
    pub is_edited: bool,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Smoothed> {
    let calculator = builder.calculator;
    let inputs = &calculator.opened.mechanic().inputs;
    let look_up = chosen_table(builder, &options.table)?;
    let ladder = Ladder::new(calculator, &look_up)?;
    let (variable, prompt) = look_up.input.map_or(
        (PLACE, Prompt::new("Line for the average to follow (“place” is 1 at the lowest column, then 2, and so on)")),
        |input| (&inputs[input].name, Prompt::new("Line for the average to follow")),
    );
    let line = builder.offer(&options.line, prompt, Widget::Text, &usual_line(&ladder, variable));
    let on_the_line = values_of(builder, &line, look_up.input, &ladder).or_else(|fault| builder.reject_for(fault))?;

    let cells = || ladder.rows.iter().flatten().copied();
    let floor = cells().min().unwrap_or(0).min(0);
    let cap =
        builder.whole(&options.cap, Prompt::new("Cap"), cells().max(), [floor, LARGEST_CELL])?.unwrap_or(LARGEST_CELL);
    let wanted: Vec<Number> = on_the_line.into_iter().map(|value| value.clamp(floor.into(), cap.into())).collect();
    let falls = ladder.mean(&ladder.rows[0]) > ladder.mean(&ladder.rows[ladder.rows.len() - 1]);
    if wanted.len() != ladder.rows.len() || !wanted.is_sorted_by(|a, b| if falls { a >= b } else { a <= b }) {
        return refuse(if falls {
            "The line must not rise, since the table is kept in falling order."
        } else {
            "The line must not fall, since the table is kept in rising order."
        });
    }
    let mut candidates = Vec::new();
    for (old, mean) in ladder.rows.iter().zip(&wanted) {
        let sum = mean.to_f64() * ladder.total_ways() as f64;
        let rows = Filler { old, weights: &ladder.weights, floor, cap, sum }.rows();
        calculator.job.spend(rows.steps)?;
        candidates.push(rows);
        builder.progress(candidates.len(), wanted.len(), &|| None);
    }
    if falls {
        candidates.reverse();
    }
    let Some(mut new) = cheapest_chain(&candidates) else {
        return refuse("No table that is in order follows that line under that cap.");
    };
    if falls {
        new.reverse();
    }

    let means = ladder.rows.iter().zip(&new).zip(wanted);
    let chooser = look_up.input.or_else(|| inputs.iter().position(|input| input.columns_of == Some(look_up.table)));
    let label = chooser.map(|input| inputs[input].label.clone()).unwrap_or_default();
    let numbers = if look_up.input.is_some() { ladder.numbers() } else { Vec::new() };
    Ok(Smoothed {
        input: inputs[look_up.table].name.clone(),
        line,
        before: ladder.text_with(&ladder.rows),
        after: ladder.text_with(&new),
        axis: Axis { label, texts: ladder.headers(), numbers, ..Axis::default() },
        means: means.map(|((old, new), wanted)| [ladder.mean(old), ladder.mean(new), wanted]).collect(),
        change: new.iter().flatten().zip(cells()).map(|(new, old)| new.abs_diff(old)).sum(),
        is_smallest: candidates.iter().all(|rows| rows.is_complete),
        is_edited: calculator.opened.settings[look_up.table] != inputs[look_up.table].default,
    })
}

fn chosen_table<'a>(builder: &mut ReportBuilder<'a, '_>, option: &Opt<String>) -> Found<LookUp<'a>> {
    let mechanic = builder.calculator.opened.mechanic();
    let mut all = look_ups(mechanic, &builder.calculator.opened.inputs.all);
    let tables = all.iter().map(|look_up| &mechanic.inputs[look_up.table]);
    let choices: Vec<_> = tables.map(|table| Choice::new(&table.name, &table.label)).collect();
    let Some(first) = choices.first() else {
        return refuse(
            "Smoothing needs a table with several columns, that is read with a roll on one side only, as in `crt[factor, d6]`.",
        );
    };
    let name = builder.one_of(option, Prompt::new("Table"), choices.clone(), &first.value)?;
    Ok(all.swap_remove(choices.iter().position(|choice| choice.value == name).expect("it was among the choices")))
}

/// The straight line from the first row's mean to the last's.
fn usual_line(ladder: &Ladder, input: &str) -> String {
    let numbers = ladder.numbers();
    let last = numbers.len() - 1;
    let start = ladder.mean(&ladder.rows[0]);
    let rise = &ladder.mean(&ladder.rows[last]) - &start;
    let slope = rise.divided_by(&(&numbers[last] - &numbers[0])).unwrap_or(Number::ZERO);
    let line = format!("({input} - {}) * {}", numbers[0].typed(), slope.typed());
    if start.is_zero() { line } else { format!("{} + {line}", start.typed()) }
}

fn values_of(builder: &ReportBuilder, line: &String, input: Option<usize>, ladder: &Ladder) -> Found<Vec<Number>> {
    let Some(input) = input else {
        let at = |place: &Number| format!("let {PLACE} = {place}; {line}");
        return line::averages(builder.calculator, &ladder.numbers().iter().map(at).collect::<Vec<_>>());
    };
    let values: Vec<_> = ladder.numbers().into_iter().map(Setting::Number).collect();
    let lines = line::points(builder.calculator, std::slice::from_ref(line), input, &values)?;
    lines.into_iter().take(1).flatten().map(|point| Ok(point?.value)).collect()
}
