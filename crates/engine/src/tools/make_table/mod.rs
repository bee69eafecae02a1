//! A results table that stands in for a result: one die against an input.

mod added;
mod cells;

use crate::asking::{Asking, Course, Records};
use crate::distance;
use crate::inquiry::{Place, counterpart};
use crate::pick::Pick;
use crate::question::{Found, refuse};
use dice::{Dist, Number, Weight};
use lang::Outcome;
use lang::prose::capital;
use std::collections::BTreeMap;
use study::Odds;
use study::report::{DistanceUnit, Finding, Made, MadeRow};
use study::view::{Die, Word, plots};
use words::{Prompt, Refusal, names};

/// On a die with more faces than this, neighbours that agree in every row share a column.
const MOST_FACES_SINGLY: usize = 12;

pub fn find(asking: &mut Asking, options: &plots::Table) -> Found<Finding> {
    let die = asking.choice(&options.die, Prompt::Die, Die::D6)?;
    let Course { swept, places } = asking.course_of_one(&options.by, &options.of);
    let pick = asking.pick(&options.of, Prompt::Result, Records::ByField, &|_| true)?;
    let swept = swept?;
    let Some(faces) = faces(die) else { return by_total(asking, pick, &places) };
    let headers = match &swept {
        Some(swept) => swept.axis.texts.clone(),
        None => vec![names::cells(pick.subject.unit.as_deref())],
    };
    let mut rows = Vec::new();
    for (header, place) in headers.into_iter().zip(&places) {
        let odds = asking.odds_at(asking.inquiry, &pick, place).map_err(|mut fault| {
            fault.message = Refusal::At(header.clone(), fault.message).to_string();
            fault
        })?;
        rows.push(row(header, &odds, &faces)?);
    }
    let columns = join_columns(&mut rows, &faces);
    let Some(distance) = distance::mean(rows.iter().filter_map(|row| Some(&row.fit.as_ref()?.1))) else {
        return refuse(Refusal::NumbersAndLabels);
    };
    let mut made = Made {
        subject: pick.subject,
        die: die.word().into(),
        corner: swept.as_ref().map_or(names::ROLL.into(), |swept| swept.axis.label.clone()),
        columns,
        rows,
        marked: swept.as_ref().and_then(|swept| swept.axis.marked),
        distance,
        added: None,
    };
    made.added = added::with_table(asking.inquiry.case, &made, swept.as_ref());
    Ok(Finding::Made(made))
}

/// Each face of a die, with its ways. `None` for the rule's own dice.
fn faces(die: Die) -> Option<Vec<(i64, u64)>> {
    let sides = match die {
        Die::D6 => 6,
        Die::D8 => 8,
        Die::D10 => 10,
        Die::D12 => 12,
        Die::D20 => 20,
        Die::Percentile => 100,
        Die::TwoD6 => return Some((2..=12).map(|total: i64| (total, 6 - total.abs_diff(7))).collect()),
        Die::OwnTotal => return None,
    };
    Some((1..=sides).map(|face| (face, 1)).collect())
}

fn row(header: String, odds: &Odds, faces: &[(i64, u64)]) -> Found<MadeRow> {
    let cells = cells::closest_cells(odds, faces)?;
    let weights = faces.iter().map(|(_, ways)| Weight::from(*ways));
    let total: u64 = faces.iter().map(|(_, ways)| ways).sum();
    let own = Odds::new(Dist::new(cells.iter().cloned().zip(weights).collect(), total.into()));
    let gap = distance::between(odds, &own);
    Ok(MadeRow { header, cells, fit: Some((own, gap)) })
}

/// Leaves each row one cell for each column, and gives the columns' headers.
fn join_columns(rows: &mut [MadeRow], faces: &[(i64, u64)]) -> Vec<String> {
    let are_alike =
        |a: &usize, b: &usize| faces.len() > MOST_FACES_SINGLY && rows.iter().all(|row| row.cells[*a] == row.cells[*b]);
    let places: Vec<usize> = (0..faces.len()).collect();
    let columns: Vec<&[usize]> = places.chunk_by(are_alike).collect();
    for row in rows {
        row.cells = columns.iter().map(|column| row.cells[column[0]].clone()).collect();
    }
    columns.iter().map(|column| names::faces(faces[column[0]].0, faces[column[column.len() - 1]].0)).collect()
}

/// The result for each total of the rule's own dice, where that is all it depends on.
fn by_total(asking: &mut Asking, pick: Pick, places: &[Place]) -> Found<Finding> {
    let inquiry = asking.inquiry;
    let mut results = BTreeMap::new();
    for place in places {
        asking.odds_at(inquiry, &pick, place)?;
        let question = inquiry.scene(place.settings.as_deref()).question(counterpart(&pick, place)?);
        let found = inquiry.job.with_machine(|machine| machine.by_total(question));
        let Some(found) = found.filter(|_| pick.field.is_none()) else { return refuse(Refusal::NotOneTotal) };
        for (total, result) in found {
            if *results.entry(total).or_insert(result.clone()) != result {
                return refuse(Refusal::NotOneTotal);
            }
        }
    }
    let results: Vec<(i64, Outcome)> = results.into_iter().collect();
    let rows = results.chunk_by(|a, b| a.1 == b.1).map(|run| MadeRow {
        header: names::faces(run[0].0, run[run.len() - 1].0),
        cells: vec![run[0].1.clone()],
        fit: None,
    });
    Ok(Finding::Made(Made {
        columns: vec![names::cells(pick.subject.unit.as_deref())],
        subject: pick.subject,
        die: names::DICE_TOTAL.into(),
        corner: capital(names::DICE_TOTAL),
        rows: rows.collect(),
        marked: None,
        distance: distance::exactly(Number::ZERO, DistanceUnit::Own),
        added: None,
    }))
}
