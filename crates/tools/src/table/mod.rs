//! A results table that stands in for a result.

mod added;
mod card;
mod cells;
mod made;

pub use made::{Fit, Made, MadeRow};

use cells::Face;
use dice::{Dist, Weight};
use eval::distance::{self, DistanceUnit};
use std::collections::BTreeMap;
use views::options::Word;
use views::prelude::*;
use views::results::counterpart;

plot!("table", "What is it as a table?", is_a_tool, needs_exact_figures);
options!(of: Results, die: Opt<Die>, by: Input);

/// What is rolled on a table by totals.
const DICE_TOTAL: &str = "dice total";
const NOT_BY_TOTAL: &str = "This result does not follow from one total of dice alone, so pick a die for its table.";
/// On a die with more faces than this, neighbours that agree in every row share a column.
const MOST_FACES_SINGLY: usize = 12;

choices! {
    /// The die of a table that is made from a result.
    Die {
        D6 = "d6" "d6",
        D8 = "d8" "d8",
        D10 = "d10" "d10",
        D12 = "d12" "d12",
        D20 = "d20" "d20",
        TwoD6 = "2d6" "2d6",
        Percentile = "d%" "d%",
        OwnTotal = "total" "The rule's own dice total",
    }
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Made> {
    let die = builder.choice(&options.die, Prompt::new("Die"), Die::D6)?;
    builder.keeps_the_present_value = true;
    let Course { swept, points } = builder.course_of_one(&options.by, &options.of);
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::ByField, &|_| true)?;
    let swept = swept?;
    let Some(faces) = faces(die) else { return by_total(builder, pick, &points) };
    let headers = match &swept {
        Some(swept) => swept.axis.texts.clone(),
        None => vec![heading_of_cells(pick.subject.unit.as_deref())],
    };
    let mut rows = Vec::new();
    for (header, point) in headers.into_iter().zip(&points) {
        let odds = builder.odds_at(builder.calculator, &pick, point).map_err(|mut fault| {
            fault.message = format!("At {header}: {}", fault.message);
            fault
        })?;
        rows.push(row(header, &odds, &faces)?);
    }
    let columns = join_columns(&mut rows, &faces);
    let Some(distance) = distance::mean(rows.iter().filter_map(|row| Some(&row.fit.as_ref()?.distance))) else {
        return refuse("This result mixes numbers and labels.");
    };
    let mut made = Made {
        subject: pick.subject,
        die: die.word().into(),
        corner: swept.as_ref().map_or("Roll".into(), |swept| swept.axis.label.clone()),
        columns,
        rows,
        marked: swept.as_ref().and_then(|swept| swept.axis.marked),
        distance,
        added: None,
    };
    made.added = added::with_table(builder.calculator.opened, &made, swept.as_ref());
    Ok(made)
}

/// Each face of a die. `None` for the rule's own dice.
fn faces(die: Die) -> Option<Vec<Face>> {
    let sides = match die {
        Die::D6 => 6,
        Die::D8 => 8,
        Die::D10 => 10,
        Die::D12 => 12,
        Die::D20 => 20,
        Die::Percentile => 100,
        Die::TwoD6 => return Some((2..=12).map(|number: i64| Face { number, ways: 6 - (number - 7).abs() }).collect()),
        Die::OwnTotal => return None,
    };
    Some((1..=sides).map(|number| Face { number, ways: 1 }).collect())
}

fn row(header: String, odds: &Odds, faces: &[Face]) -> Found<MadeRow> {
    let cells = cells::closest_cells(odds, faces)?;
    let weights = faces.iter().map(|face| Weight::from(face.ways as u64));
    let total: u64 = faces.iter().map(|face| face.ways as u64).sum();
    let own = Odds::new(Dist::new(cells.iter().cloned().zip(weights).collect(), total.into()));
    let gap = distance::between(odds, &own);
    Ok(MadeRow { header, cells, fit: Some(Fit { odds: own, distance: gap }) })
}

/// Leaves each row one cell for each column, and gives the columns' headers.
fn join_columns(rows: &mut [MadeRow], faces: &[Face]) -> Vec<String> {
    let are_alike =
        |a: &usize, b: &usize| faces.len() > MOST_FACES_SINGLY && rows.iter().all(|row| row.cells[*a] == row.cells[*b]);
    let places: Vec<usize> = (0..faces.len()).collect();
    let columns: Vec<&[usize]> = places.chunk_by(are_alike).collect();
    for row in rows {
        row.cells = columns.iter().map(|column| row.cells[column[0]].clone()).collect();
    }
    columns.iter().map(|column| run_of_faces(faces[column[0]].number, faces[column[column.len() - 1]].number)).collect()
}

/// The result for each total of the rule's own dice, where that is all it depends on.
fn by_total(builder: &mut ReportBuilder, pick: Pick, points: &[SweepPoint]) -> Found<Made> {
    let calculator = builder.calculator;
    let mut results = BTreeMap::new();
    for point in points {
        builder.odds_at(calculator, &pick, point)?;
        let question = calculator.at(point.settings.as_deref()).question(counterpart(&pick, point)?);
        let found = calculator.job.with_machine(|machine| machine.by_total(question));
        let Some(found) = found.filter(|_| pick.field.is_none()) else {
            return refuse(NOT_BY_TOTAL);
        };
        for (total, result) in found {
            if *results.entry(total).or_insert(result.clone()) != result {
                return refuse(NOT_BY_TOTAL);
            }
        }
    }
    let results: Vec<(i64, Outcome)> = results.into_iter().collect();
    let rows = results.chunk_by(|a, b| a.1 == b.1).map(|run| MadeRow {
        header: run_of_faces(run[0].0, run[run.len() - 1].0),
        cells: vec![run[0].1.clone()],
        fit: None,
    });
    Ok(Made {
        columns: vec![heading_of_cells(pick.subject.unit.as_deref())],
        subject: pick.subject,
        die: DICE_TOTAL.into(),
        corner: capital(DICE_TOTAL),
        rows: rows.collect(),
        marked: None,
        distance: distance::exactly(Number::ZERO, DistanceUnit::Own),
        added: None,
    })
}

/// The heading of a result's cells in a table.
fn heading_of_cells(unit: Option<&str>) -> String {
    unit.map_or("Result".into(), capital)
}

/// The header of a run of faces.
fn run_of_faces(first: i64, last: i64) -> String {
    match first {
        _ if first == last => first.to_string(),
        ..0 => format!("{first} to {last}"),
        _ => format!("{first}-{last}"),
    }
}
