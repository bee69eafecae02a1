//! What the user wants of some results.

use eval::Tally;
use views::builder::between;
use views::options::{NONE, Read, Reader};
use views::prelude::*;
use views::results::on_offer;

/// A chance that is a point out misses by as much as an amount that is out by this share of itself.
const WORTH_OF_A_POINT: f64 = 0.025;
const MOST_LABELS: usize = 12;

/// The options of up to three goals: for each, its figure and what that should be.
pub struct Goals([(Opt<String>, Amount); 3]);

impl Read for Goals {
    fn read(reader: &mut Reader, _: &'static str) -> Self {
        let names = [["goal", "aim"], ["goal2", "aim2"], ["goal3", "aim3"]];
        Self(names.map(|[goal, aim]| (Read::read(reader, goal), Read::read(reader, aim))))
    }
}

/// One figure of one result.
#[derive(Clone)]
pub struct Figure {
    /// What a player would call it.
    pub name: String,
    /// The result.
    pub pick: Pick,
    /// Its average, or the chance of one outcome.
    pub measure: Measure,
}

/// A figure, and what it should be.
#[derive(Clone)]
pub struct Goal {
    /// The figure.
    pub figure: Figure,
    /// What it should be.
    pub aim: Number,
}

impl Figure {
    pub(super) fn is_a_chance(&self) -> bool {
        self.measure.is_a_chance(&self.pick.subject)
    }

    /// What the option calls it.
    fn key(&self) -> String {
        match &self.measure {
            Measure::Chance(_, outcomes) if outcomes[0] != Outcome::Bool(true) => {
                format!("{}: {}", self.pick.key(), outcomes[0])
            }
            _ => self.pick.key(),
        }
    }
}

impl Goal {
    pub(super) fn miss(&self, figure: &Number) -> f64 {
        let (gap, aim) = ((figure - &self.aim).to_f64(), self.aim.to_f64().abs());
        if self.figure.is_a_chance() {
            gap * 100.0 * WORTH_OF_A_POINT
        } else {
            gap / if aim == 0.0 { 1.0 } else { aim }
        }
    }
}

/// The average of each result that is a number, and the chance of each outcome of the others. The page's headline is first.
fn figures(builder: &ReportBuilder) -> Vec<Figure> {
    let calculator = builder.calculator;
    let mut picks = on_offer(calculator, &builder.results, Records::ByField);
    picks.sort_by_key(|pick| calculator.opened.prominence(pick));
    let mut figures = Vec::new();
    for pick in &picks {
        let Ok(odds) = calculator.odds(pick) else { continue };
        let name = &pick.subject.name;
        let mut add = |name: String, measure| figures.push(Figure { name, pick: pick.clone(), measure });
        if odds.is_yes_or_no() {
            add(name.clone(), Measure::Chance(Tally::Exactly, vec![Outcome::Bool(true)]));
        } else if odds.is_numeric() {
            add(name.clone(), Measure::Mean);
        } else {
            let told = calculator.opened.outcome_in_the_answer(pick);
            let mut labels: Vec<&Outcome> =
                odds.dist.outcomes().filter(|outcome| matches!(outcome, Outcome::Label(_))).collect();
            labels.sort_by_key(|label| told.as_ref() != Some(*label));
            // An outcome may be a result of its own too.
            labels.retain(|label| picks.iter().all(|pick| pick.subject.name != label.to_string()));
            for label in labels.into_iter().take(MOST_LABELS) {
                add(format!("{name}: {label}"), Measure::Chance(Tally::Exactly, vec![label.clone()]));
            }
        }
    }
    figures
}

impl Goals {
    /// Offers each, and one more than are in use.
    pub fn offered(&self, builder: &mut ReportBuilder) -> Found<Vec<Goal>> {
        let mut left = figures(builder);
        let mut goals = Vec::new();
        for ((option, aim), label) in self.0.iter().zip(["Goal", "Second goal", "Third goal"]) {
            // An outcome that cannot come up at present may be the very one that is wanted.
            left.extend(
                option
                    .get()
                    .filter(|key| left.iter().all(|own| own.key() != **key))
                    .and_then(|key| unseen(builder, key)),
            );
            let Some(first) = left.first() else { break };
            let choice = |figure: &Figure| {
                Choice::new(
                    figure.key(),
                    format!("{}, {}", figure.name, if figure.is_a_chance() { "as a chance" } else { "on average" }),
                )
            };
            let none = (!goals.is_empty()).then(|| Choice::new(NONE, "None"));
            let usual = if goals.is_empty() { first.key() } else { NONE.into() };
            let key = builder.one_of(
                option,
                Prompt::new(label),
                none.into_iter().chain(left.iter().map(choice)).collect(),
                &usual,
            )?;
            let Some(at) = left.iter().position(|figure| figure.key() == key) else { break };
            let figure = left.remove(at);
            goals.push(Goal { aim: aimed_at(builder, aim, &figure, label)?, figure });
        }
        if goals.is_empty() { refuse("This rule has no figure to aim at yet.") } else { Ok(goals) }
    }
}

fn unseen(builder: &ReportBuilder, key: &str) -> Option<Figure> {
    let labels = &builder.calculator.opened.mechanic().labels;
    let of = |pick: &Pick| {
        let label = key.strip_prefix(&pick.key())?.strip_prefix(": ").filter(|label| labels.has(label))?;
        let measure = Measure::Chance(Tally::Exactly, vec![Outcome::Label(labels.get(label))]);
        Some(Figure { name: format!("{}: {label}", pick.subject.name), pick: pick.clone(), measure })
    };
    builder.results.iter().find_map(of)
}

/// An even chance, or the next whole number above the present average, unless the user says.
fn aimed_at(builder: &mut ReportBuilder, option: &Amount, figure: &Figure, goal: &str) -> Found<Number> {
    if figure.is_a_chance() {
        let percent =
            builder.number(option, Prompt::new(&format!("{goal} should be (%)")), Some(50), between(Some([0, 100])))?;
        return Ok(&percent.unwrap_or(50.into()) * &Number::fraction(1, 100));
    }
    let now = builder.calculator.odds(&figure.pick)?.mean().and_then(|mean| mean.floor().to_i64()).unwrap_or(0);
    let aim = builder.number(
        option,
        Prompt::new(&format!("{goal} should be")),
        Some(now.saturating_add(1)),
        between(None),
    )?;
    Ok(aim.unwrap_or(now.into()))
}
