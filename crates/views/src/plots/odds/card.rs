//! The chance of each outcome, for one result or several.

use super::{Chances, Simulated, finding};
use crate::prelude::*;
use crate::wording::{tallied, tally, unit};
use card::chart::Mark;
use dice::limits::{LISTED_OUTCOMES, with_commas};
use eval::Tally;

/// A chart may leave out a tail that holds less than this chance.
const THIN_TAIL: f64 = 0.001;
const MOST_BARS: usize = 64;
const MOST_LANES: usize = 4;
const MOST_PANELS_OF_BARS: usize = 6;
/// Chances that are added up fall steadily, so lines set several apart better than many bars do.
const MOST_ADDED_UP_BARS: usize = 26;

struct Column<'a> {
    subject: Subject,
    odds: &'a Odds,
    style: Style,
    role: Role,
    colour: usize,
}

impl Finding for Chances {
    fn card(&self, context: &Context) -> Card {
        let entries = self.results();
        unless_all_failed(entries.iter().map(|entry| &entry.odds), || {
            let mut card = self.listed(context).0;
            if let Some(chart) = card.chart.as_mut().filter(|chart| !chart.x.places.is_empty()) {
                chart.x.pointer = self.pointer.clone();
                card.finding =
                    finding::at_the_pointer(chart).filter(|_| self.tally != Tally::Exactly).or(card.finding.take());
            }
            card.notes.extend(entries.iter().filter_map(|entry| failed(&entry.subject, &entry.odds)));
            let simulations = self.results.iter().filter_map(|result| result.simulation.as_ref());
            if let Some(trials) = simulations.filter_map(|odds| odds.precision.trials()).min() {
                card.notes.push(say![format!("The dots are estimates from {} simulated trials. Each whisker holds the exact chance about 19 times in 20.", with_commas(&trials.to_string()))]);
            }
            card
        })
    }

    fn results(&self) -> Vec<&Entry> {
        self.results.iter().map(|result| &result.entry).collect()
    }

    fn only_result(&self) -> Option<&Subject> {
        if let [only] = &self.results[..] { Some(&only.entry.subject) } else { None }
    }

    fn lay_over(&mut self, what_if: &dyn Finding, layer: &mut Layer) -> bool {
        let Some(new) = what_if.of_plot::<Self>().filter(|new| new.tally == self.tally) else { return false };
        for Simulated { entry, simulation } in &new.results {
            let added = layer.entry(entry, self.results().into_iter());
            self.results.extend(added.map(|entry| Simulated { entry, simulation: simulation.clone() }));
        }
        true
    }
}

impl Chances {
    /// The chart and the table, with the outcomes that they have. Results that are yes or no have none.
    pub(crate) fn listed(&self, context: &Context) -> (Card, Vec<Outcome>) {
        let mut columns = Vec::new();
        for (colour, Simulated { entry: Entry { subject, odds }, simulation }) in self.results.iter().enumerate() {
            if let Ok(odds) = odds {
                let style = context.style(subject);
                columns.push(Column { subject: subject.clone(), odds, style, role: Role::Result, colour });
            }
            if let Some(odds) = simulation {
                let subject = Subject { name: format!("{}, simulated", subject.name), ..Subject::default() };
                let style = context.style.estimated(true);
                columns.push(Column { subject, odds, style, role: Role::Simulated, colour });
            }
        }
        if columns.iter().all(|column| column.odds.is_yes_or_no()) {
            return (yes_or_no(&columns), Vec::new());
        }
        let subjects: Vec<&Subject> = self.results.iter().map(|result| &result.entry.subject).collect();
        outcomes(&columns, &subjects, self.tally)
    }
}

impl Column<'_> {
    fn run(&self, chance: &Number) -> Run {
        self.style.chance_in(chance, Some(self.odds.dist.total()))
    }

    /// An estimate has Wilson's 95% interval for its band.
    fn dot(&self, chance: &Number, run: &Run) -> Dot {
        let band = self.odds.precision.trials().map(|trials| {
            let share = chance.to_f64();
            let prior = 1.96f64.powi(2) / trials as f64;
            [-1.0, 1.0].map(|side: f64| {
                (share + prior / 2.0 + side * (prior * share * (1.0 - share) + prior * prior / 4.0).sqrt())
                    / (1.0 + prior)
            })
        });
        Dot { band, ..dot_of(chance, run) }
    }
}

fn yes_or_no(columns: &[Column]) -> Card {
    let yes: Vec<Number> = columns.iter().map(|column| column.odds.mean().unwrap_or(Number::ZERO)).collect();
    let mut table = Table::down("Result", columns.iter().map(|column| &column.subject.name));
    table.column("Yes", columns.iter().zip(&yes).map(|(column, yes)| column.run(yes)));
    table.column("No", columns.iter().zip(&yes).map(|(column, yes)| column.run(&(&Number::ONE - yes))));
    let points = columns.iter().zip(&yes).map(|(column, yes)| Some(column.dot(yes, &column.run(yes)))).collect();
    let mut x = along_results(columns.iter().map(|column| &column.subject));
    x.looks.iter_mut().zip(columns).for_each(|(look, column)| look.role = column.role);
    let chart = Chart::new(ChartKind::Bars, x, chances(), vec![Series::new("Chance", 0, points)]);
    Card {
        title: "The chance of each result".into(),
        finding: findings::of_rows(&chart, &chart.x.looks, &Ending::NONE),
        ..Card::drawn(chart, table)
    }
}

fn outcomes(columns: &[Column], subjects: &[&Subject], tally: Tally) -> (Card, Vec<Outcome>) {
    let has_numbers = columns.iter().any(|column| !column.odds.is_yes_or_no() && column.odds.is_numeric());
    let plain = |outcome: &Outcome| outcome.number().filter(|_| has_numbers).map_or(outcome.clone(), Outcome::Number);
    let mut outcomes =
        Outcome::distinct(columns.iter().flat_map(|column| column.odds.dist.outcomes()).map(plain).collect());
    let horizon = columns.iter().filter_map(|column| Some(column.odds.endless.as_ref()?.listed_to)).min();
    outcomes.retain(|outcome| horizon.zip(outcome.number()).is_none_or(|(last, number)| number <= last.into()));
    let [first, last] = body(columns, &outcomes);
    let is_numeric = outcomes.iter().all(|outcome| matches!(outcome, Outcome::Number(_)));
    let has_thin_tails = is_numeric && outcomes.len() > 12 && (last + 1 - first) * 5 < outcomes.len() * 4;
    let wants_lines = wants_lines(subjects, if has_thin_tails { last + 1 - first } else { outcomes.len() }, tally);
    if wants_lines || tally != Tally::Exactly {
        outcomes = with_gaps_filled(&outcomes).unwrap_or(outcomes);
    }
    let mut notes = Vec::new();
    let most = LISTED_OUTCOMES / columns.len();
    if outcomes.len() > most {
        let [first, last] = body(columns, &outcomes);
        // As far again on either side takes in all but the faintest chances.
        let start = first.saturating_sub((last - first).min(most.saturating_sub(last - first) / 2));
        let count = most.min(3 * (last + 1 - first)).min(outcomes.len() - start);
        let [some, all] = [count, outcomes.len()].map(|count| with_commas(&count.to_string()));
        notes.push(say![format!("Only {some} of {all} outcomes are listed and drawn, from {} on.", outcomes[start])]);
        outcomes = outcomes.drain(start..start + count).collect();
    }
    let unit = unit(subjects.iter().copied());
    let name = unit.map_or("Outcome".into(), capital);
    let beyond = horizon.filter(|_| tally == Tally::Exactly && notes.is_empty()).map(|last| Outcome::from(last + 1));
    let headers = outcomes.iter().map(|outcome| tallied(outcome, tally));
    let mut table = Table::down(&name, headers.chain(beyond.iter().map(|next| tallied(next, Tally::AtLeast))));
    let mut series = Vec::new();
    for column in columns {
        let chances = column.odds.chances(tally, &outcomes);
        let runs: Vec<Run> =
            chances.iter().map(|chance| chance.as_ref().map(|chance| column.run(chance)).into()).collect();
        let points = chances.iter().zip(&runs).map(|(chance, run)| Some(column.dot(chance.as_ref()?, run))).collect();
        let mean = column.odds.mean().filter(|_| is_numeric && column.role == Role::Result);
        let average = mean.map(|mean| Mark {
            figure: mean.to_f64(),
            text: column.style.as_a_share().headline(&mean, column.subject.is_chance).text,
        });
        series.push(Series { role: column.role, average, ..column.subject.series(column.colour, points) });
        let rest =
            beyond.iter().filter_map(|next| column.odds.chance(Tally::AtLeast, next)).map(|rest| column.run(&rest));
        table.column(if columns.len() == 1 { "Chance" } else { &column.subject.name }, runs.into_iter().chain(rest));
    }
    let mut x = along_outcomes(&name, &outcomes);
    if x.places.is_empty() {
        x.name.retain(|_| unit.is_some());
        x.texts = outcomes.iter().map(|outcome| tallied(outcome, tally)).collect();
    } else if tally != Tally::Exactly {
        let affixes = if tally == Tally::AtLeast { ["", "+"] } else { ["≤", ""] };
        x.texts = x.texts.iter().map(|text| affixes.join(text)).collect();
        x.affixes = affixes.map(String::from);
    }
    let [first, last] = body(columns, &outcomes);
    let is_trimmed = !x.places.is_empty() && outcomes.len() > 12 && (last + 1 - first) * 5 < outcomes.len() * 4;
    if is_trimmed {
        x.ends = [Some(x.places[first]), Some(x.places[last])];
    }
    if horizon.is_some() {
        notes.push("There is no limit to the most, so the chart and the table have to stop somewhere.".into());
    }
    let is_lines = wants_lines && !x.places.is_empty() && outcomes.len() > 1;
    let beyond = outcomes.first().and_then(|first| tally::beyond(first, tally));
    let what = after(" ", beyond);
    let title = format!("chance of each {}{what}", unit.map_or("outcome".into(), |unit| format!("number of {unit}")));
    let title =
        if let [subject] = subjects { format!("{}: the {title}", subject.name) } else { format!("The {title}") };
    let mut y = chances();
    y.name += &after(" of that ", beyond);
    let chart = Chart::new(if is_lines { ChartKind::Lines } else { ChartKind::Bars }, x, y, series);
    let results: Vec<_> = columns.iter().filter(|column| column.role == Role::Result).collect();
    let finding = match results[..] {
        [only] if is_numeric || tally != Tally::Exactly => finding::of_one(only.odds, tally, unit, only.style),
        _ if is_numeric => {
            finding::of_averages(&chart, unit, &results.iter().map(|column| column.odds).collect::<Vec<_>>())
        }
        _ => findings::of_outcomes(&chart),
    };
    (Card { title, finding, notes, ..Card::drawn(chart, table) }, outcomes)
}

/// Whether bars at so many places would be too many. Where results have what-ifs, each has a panel, and is counted alone.
fn wants_lines(subjects: &[&Subject], places: usize, tally: Tally) -> bool {
    let mut what_ifs: Vec<_> = subjects.iter().filter_map(|subject| Some(&subject.what_if.as_ref()?.what_if)).collect();
    what_ifs.dedup();
    let originals = subjects.iter().filter(|subject| subject.what_if.is_none()).count();
    let lanes = match originals {
        2..=Chart::MOST_PANELS if !what_ifs.is_empty() => 1 + what_ifs.len(),
        // Each has a panel, and these still fit on a phone.
        MOST_LANES..=MOST_PANELS_OF_BARS if tally == Tally::Exactly => MOST_LANES,
        _ => subjects.len(),
    };
    let most = if tally != Tally::Exactly && lanes > 1 { MOST_ADDED_UP_BARS } else { MOST_BARS };
    lanes > MOST_LANES || lanes * places > most
}

/// With the whole numbers that cannot come up between these. Otherwise a line would run over them as if they could,
/// and "4 or more" would have no bar. A long gap gets only its two ends.
fn with_gaps_filled(outcomes: &[Outcome]) -> Option<Vec<Outcome>> {
    const LONGEST_FILLED: i64 = 12;
    const MOST_OUTCOMES: usize = 500;
    let whole = |outcome: &Outcome| if let Outcome::Number(number) = outcome { number.to_i64() } else { None };
    let numbers: Vec<i64> = outcomes.iter().take(MOST_OUTCOMES).map(whole).collect::<Option<_>>()?;
    let gaps: Vec<i64> = numbers.windows(2).map(|pair| pair[1].checked_sub(pair[0])).collect::<Option<_>>()?;
    // Outcomes in even steps, as of `d6 * 10`, have no gaps.
    let step = gaps.iter().min().copied().filter(|least| gaps.iter().all(|gap| gap % least == 0)).unwrap_or(1);
    let mut filled = Vec::from_iter(numbers.first().copied());
    for (last, gap) in numbers.iter().zip(gaps) {
        let steps = gap / step;
        let taken = if steps <= LONGEST_FILLED { (1..=steps).collect() } else { vec![1, steps - 1, steps] };
        filled.extend(taken.into_iter().map(|count| last + count * step));
    }
    (numbers.len() == outcomes.len()).then(|| filled.into_iter().map(Outcome::from).collect())
}

/// The first and last outcomes that are not in a thin tail of every result.
fn body(columns: &[Column], outcomes: &[Outcome]) -> [usize; 2] {
    let place = |share: f64, otherwise: usize| {
        let share = Number::fraction((share * 1e6) as i64, 1_000_000);
        move |column: &Column| {
            column.odds.percentile(&share).and_then(|outcome| outcomes.binary_search(outcome).ok()).unwrap_or(otherwise)
        }
    };
    let last = outcomes.len().saturating_sub(1);
    [
        columns.iter().map(place(THIN_TAIL, 0)).min().unwrap_or(0),
        columns.iter().map(place(1.0 - THIN_TAIL, last)).max().unwrap_or(last),
    ]
}
