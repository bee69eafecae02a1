//! A results table that stands in for a result: one die against an input.

use super::{Asking, Found, Records, Swept, refuse};
use crate::distance;
use crate::pick::Pick;
use dice::{Dist, Number, Weight};
use lang::edit;
use std::collections::BTreeMap;
use study::report::{DistanceUnit, Finding, Made, MadeRow};
use study::{Choice, Odds, Outcome};

const OWN_TOTAL: &str = "total";
const MOST_TRIES: u32 = 200_000;

/// Each face of a die, with its ways.
fn faces(die: &str) -> Vec<(i64, u64)> {
    match die {
        "2d6" => (2..=12).map(|total: i64| (total, 6 - total.abs_diff(7))).collect(),
        _ => (1..=die[1..].parse().unwrap_or(100)).map(|face| (face, 1)).collect(),
    }
}

impl Asking<'_, '_> {
    pub fn make_table(&mut self) -> Found {
        let case = self.case;
        let mut picks = [self.pick("of", "Result", case, Records::ByField, |_| true)?];
        let mut dice: Vec<_> = ["d6", "d8", "d10", "d12", "d20", "2d6", "d%"].map(Choice::plain).into();
        dice.push(Choice::new(OWN_TOTAL, "The rule's own dice total"));
        let die = self.one("die", "Die", dice, "d6")?;
        let swept = self.perhaps_swept(&picks, "None: the present inputs", true)?;
        swept.iter().for_each(|swept| swept.rename(case, &mut picks));
        let [pick] = picks;
        if die == OWN_TOTAL {
            return self.by_total(pick, swept.as_ref());
        }
        let (faces, mut rows) = (faces(&die), Vec::new());
        for (header, settings) in places(self, swept.as_ref(), &pick) {
            let odds = self
                .odds_of(case, &pick, &settings)
                .map_err(|fault| lang::Diagnostic { message: format!("At {header}: {}", fault.message), ..fault })?;
            let cells = closest_cells(&odds, &faces)?;
            let total = faces.iter().map(|(_, ways)| ways).sum::<u64>();
            let own = Odds::new(Dist::new(
                cells.iter().cloned().zip(faces.iter().map(|(_, ways)| Weight::from(*ways))).collect(),
                total.into(),
            ));
            let gap = distance::between(&odds, &own);
            rows.push(MadeRow { header, cells, fit: Some((own, gap)) });
        }
        // On a big die, neighbouring faces that agree in every row share a column.
        let starts: Vec<usize> = (0..faces.len())
            .filter(|at| *at == 0 || faces.len() <= 12 || rows.iter().any(|row| row.cells[*at] != row.cells[at - 1]))
            .collect();
        let ends = starts.iter().skip(1).copied().chain([faces.len()]);
        let columns: Vec<_> =
            starts.iter().zip(ends).map(|(start, end)| span_of(faces[*start].0, faces[end - 1].0)).collect();
        rows.iter_mut().for_each(|row| row.cells = starts.iter().map(|at| row.cells[*at].clone()).collect());
        let Some(distance) = distance::mean(rows.iter().filter_map(|row| Some(&row.fit.as_ref()?.1))) else {
            return refuse("This result mixes numbers and labels.");
        };
        let corner = swept.as_ref().map_or("Roll".into(), |swept| swept.axis.label.clone());
        let key = match &swept {
            Some(swept) => case.mechanic().inputs[swept.input].name.clone(),
            None => edit::quoted(&rows[0].header),
        };
        let mut made = Made {
            subject: pick.subject,
            die,
            corner,
            columns,
            rows,
            marked: swept.as_ref().and_then(|swept| swept.axis.marked),
            distance,
            added: None,
        };
        let is_typed_plainly = swept.as_ref().is_none_or(|swept| {
            swept.settings.iter().all(|setting| !matches!(setting, lang::Setting::Bool(_) | lang::Setting::List(_)))
        });
        made.added =
            is_typed_plainly.then(|| self.with_table(&made, swept.as_ref(), &format!("{key}, {}", made.die))).flatten();
        Ok(Finding::Made(made))
    }

    /// The result for each total of the rule's own dice, where that is all it depends on.
    fn by_total(&mut self, pick: Pick, swept: Option<&Swept>) -> Found {
        let (case, mut results) = (self.case, BTreeMap::new());
        let not_one_total =
            || refuse("This result does not follow from one total of dice alone, so pick a die for its table.");
        for (_, settings) in places(self, swept, &pick) {
            self.odds_of(case, &pick, &settings)?;
            let found =
                case.engine.with_machine(&case.bench, |machine| machine.by_total(case.question(&pick, &settings)));
            let Some(found) = found.filter(|_| pick.field.is_none()) else { return not_one_total() };
            if found.into_iter().any(|(total, result)| *results.entry(total).or_insert(result.clone()) != result) {
                return not_one_total();
            }
        }
        let results: Vec<(i64, Outcome)> = results.into_iter().collect();
        let runs = results.chunk_by(|a, b| a.1 == b.1);
        let rows = runs
            .map(|run| MadeRow {
                header: span_of(run[0].0, run[run.len() - 1].0),
                cells: vec![run[0].1.clone()],
                fit: None,
            })
            .collect();
        let columns = vec![pick.subject.unit.clone().map_or("Result".into(), |unit| study::prose::capital(&unit))];
        let distance = distance::exactly(Number::ZERO, DistanceUnit::Own);
        Ok(Finding::Made(Made {
            subject: pick.subject,
            die: "dice total".into(),
            corner: "Dice total".into(),
            columns,
            rows,
            marked: None,
            distance,
            added: None,
        }))
    }

    /// `None` if a cell would not read back as what it is.
    fn with_table(&self, made: &Made, swept: Option<&Swept>, keys: &str) -> Option<String> {
        let cell = |outcome: &Outcome| outcome.number().map_or(outcome.to_string(), |number| number.typed());
        let header = |at: usize| {
            swept.and_then(|swept| swept.axis.numbers.get(at)).map_or(made.rows[at].header.clone(), Number::typed)
        };
        let mut rows = vec![[std::slice::from_ref(&made.corner), &made.columns].concat()];
        rows.extend(
            made.rows
                .iter()
                .enumerate()
                .map(|(at, row)| [header(at)].into_iter().chain(row.cells.iter().map(cell)).collect()),
        );
        let table = sheet::Table::new(sheet::Grid { rows }, false).ok()?;
        let numbers = |cells: &[Outcome]| cells.iter().filter(|cell| cell.number().is_some()).count();
        let read_as_numbers =
            table.cells.iter().flatten().filter(|cell| matches!(cell, sheet::Cell::Number(_))).count();
        let source = self.case.study.source();
        let name = (1..)
            .map(|copy| format!("made_table{}", if copy == 1 { String::new() } else { copy.to_string() }))
            .find(|name| !source.contains(name))?;
        let label = edit::quoted(&format!("{} as a {} table", made.subject.name, made.die));
        let unit = made.subject.unit.as_ref().map(|unit| format!(" unit {}", edit::quoted(unit))).unwrap_or_default();
        let statements = format!(
            "\ngroup {label}\ntable {name} {label} = {}\nshow {label} = {name}[{keys}]{unit}",
            edit::quoted_table(&table.grid.to_csv())
        );
        (read_as_numbers == made.rows.iter().map(|row| numbers(&row.cells)).sum::<usize>())
            .then(|| edit::appended(source, &statements))
    }
}

fn places(asking: &Asking, swept: Option<&Swept>, pick: &Pick) -> Vec<(String, Vec<lang::Setting>)> {
    match swept {
        Some(swept) => swept
            .axis
            .texts
            .iter()
            .enumerate()
            .map(|(place, text)| (text.clone(), swept.at(asking.case, place)))
            .collect(),
        None => vec![(
            pick.subject.unit.as_deref().map_or("Result".into(), study::prose::capital),
            asking.case.settings.clone(),
        )],
    }
}

fn span_of(first: i64, last: i64) -> String {
    match (first == last, first < 0) {
        (true, _) => first.to_string(),
        (_, true) => format!("{first} to {last}"),
        _ => format!("{first}-{last}"),
    }
}

/// An outcome for each face. In order, the closest is the outcome in the middle of the face's share of the chance.
fn closest_cells(odds: &Odds, faces: &[(i64, u64)]) -> Found<Vec<Outcome>> {
    let total = faces.iter().map(|(_, ways)| ways).sum::<u64>() as i64;
    let is_fair = faces.len() as i64 == total;
    let shuffled = (!odds.is_ordered() || (!is_fair && odds.endless.is_none() && odds.dist.len() <= faces.len()))
        .then(|| shared_out(odds, faces, total, is_fair));
    if let Some(cells) = shuffled.as_ref().filter(|_| !odds.is_ordered()) {
        return Ok(cells.clone());
    }
    let (mut cells, mut before, mut rounds_up) = (Vec::new(), 0, false);
    for (_, ways) in faces {
        let middle = Number::fraction(2 * before + *ways as i64, 2 * total);
        let Some(lower) = odds.percentile(&middle) else {
            return refuse("This count runs on too far for a table. Give its loop a `limit`.");
        };
        // Where the middle falls between two outcomes either is as close, so they take turns, which keeps the mean.
        let upper = odds
            .dist
            .outcomes()
            .find(|outcome| *outcome > lower)
            .filter(|_| odds.chance(study::Tally::AtMost, lower) == Some(middle));
        cells.push(upper.filter(|_| rounds_up).unwrap_or(lower).clone());
        rounds_up ^= upper.is_some();
        before += *ways as i64;
    }
    let is_exact = |cells: &[Outcome]| {
        let ways = |outcome: &Outcome| {
            cells.iter().zip(faces).filter(|(cell, _)| *cell == outcome).map(|(_, (_, ways))| *ways as i64).sum()
        };
        odds.dist
            .entries()
            .iter()
            .all(|(outcome, weight)| Number::share(weight, odds.dist.total()) == Number::fraction(ways(outcome), total))
    };
    Ok(shuffled.filter(|shuffled| !is_exact(&cells) && is_exact(shuffled)).unwrap_or(cells))
}

/// Gives out the faces, in any order, so that the least chance is misplaced.
fn shared_out(odds: &Odds, faces: &[(i64, u64)], total: i64, is_fair: bool) -> Vec<Outcome> {
    let mut wanted: Vec<_> = odds
        .dist
        .entries()
        .iter()
        .map(|(outcome, weight)| (outcome, Number::share(weight, odds.dist.total()).to_f64() * total as f64))
        .collect();
    wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
    wanted.truncate(faces.len());
    let mut order: Vec<usize> = (0..faces.len()).collect();
    order.sort_by_key(|at| std::cmp::Reverse(faces[*at].1));
    let ways: Vec<f64> = order.iter().map(|at| faces[*at].1 as f64).collect();
    let mut search = Sharing {
        ways,
        lacking: wanted.iter().map(|(_, share)| *share).collect(),
        given: Vec::new(),
        best: (Vec::new(), f64::INFINITY),
        tries: 0,
    };
    // With equal faces, the first sharing tried is the best.
    search.give(0.0, if is_fair { 1 } else { MOST_TRIES });
    let mut cells: Vec<_> = order.into_iter().zip(search.best.0).collect();
    cells.sort_unstable();
    let mut cells: Vec<_> = cells.into_iter().map(|(_, to)| wanted[to].0.clone()).collect();
    if is_fair {
        cells.sort();
    }
    cells
}

struct Sharing {
    ways: Vec<f64>,
    lacking: Vec<f64>,
    given: Vec<usize>,
    best: (Vec<usize>, f64),
    tries: u32,
}

impl Sharing {
    fn give(&mut self, excess: f64, most_tries: u32) {
        self.tries += 1;
        if excess > self.best.1 - 1e-9 || (self.tries > most_tries && !self.best.0.is_empty()) {
            return;
        }
        let Some(&ways) = self.ways.get(self.given.len()) else { return self.best = (self.given.clone(), excess) };
        let mut neediest: Vec<usize> = (0..self.lacking.len()).collect();
        neediest.sort_by(|a, b| self.lacking[*b].total_cmp(&self.lacking[*a]));
        for to in neediest {
            let before = self.lacking[to];
            self.lacking[to] -= ways;
            self.given.push(to);
            self.give(excess + (ways - before.max(0.0)).max(0.0), most_tries);
            self.given.pop();
            self.lacking[to] = before;
        }
    }
}
