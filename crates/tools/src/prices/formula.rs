//! A points formula, worked out for each kind from its own figures.

use super::market::{Fight, Market};
use lang::Setting;
use std::cmp::Reverse;
use study::Study;
use views::Engine;
use views::prelude::*;
use views::results::Caveats;

const STEPS_FOR_A_PRICE: u64 = 5_000_000;
const MOST_KINDS_TRIED: usize = 12;
const FIGHTS_THAT_TELL: usize = 2;

/// One field that holds a number, or yes or no.
pub struct Stat {
    pub name: String,
    /// It is a roll to reach.
    pub is_a_target: bool,
    /// For each kind. Yes is 1.
    pub values: Vec<Number>,
    /// The places of those among the inputs.
    inputs: Vec<usize>,
}

impl Stat {
    /// Whether a kind is better for having more of it, by the first few fights in which the list's furthest value tells.
    pub fn is_more_better(&self, market: &Market, calculator: &Calculator) -> Option<bool> {
        let gain = |Fight { pair, kinds }: &Fight| {
            let figure =
                |changes: &[_]| market.pairing.figure(calculator, *pair, changes, &mut Caveats::default()).ok();
            let now = &self.values[kinds[0]];
            let (other, value) = self.values.iter().enumerate().max_by_key(|(_, value)| (*value - now).abs())?;
            let change = [(self.inputs[kinds[0]], calculator.opened.settings[self.inputs[other]].clone())];
            Some((value - now).to_f64().signum() * (&figure(&change)? - &figure(&[])?).to_f64())
                .filter(|gain| gain.abs() > 1e-6)
        };
        // The dearest kinds have the smallest forces, and so the quickest fights.
        let mut fights = market.fights();
        fights.sort_by_key(|fight| fight.kinds.map(|kind| (Reverse(&market.kinds[kind].points), kind)));
        fights.dedup_by_key(|fight| fight.kinds[0]);
        let gains: Vec<f64> = fights.iter().take(MOST_KINDS_TRIED).filter_map(gain).take(FIGHTS_THAT_TELL).collect();
        (!gains.is_empty()).then(|| (gains.iter().sum::<f64>() > 0.0) != market.pairing.is_lower_better)
    }
}

/// A formula, and how near it comes to the fair prices.
#[derive(Clone)]
pub struct Formula {
    /// As it is typed.
    pub text: String,
    /// What it is multiplied by, to add up to the same as they do.
    pub scale: f64,
    /// For each kind, after that.
    pub prices: Vec<f64>,
    /// The kind that it misses by the largest share, and that share. It is above 0 where the formula asks too much.
    pub worst: (usize, f64),
}

/// Those that every kind has, but for its price.
pub fn stats(market: &Market, opened: &OpenStudy) -> Vec<Stat> {
    let rows_of = |side: usize| market.pairing.lists[side].input;
    let value = |kind: &super::market::Kind, name: &str| {
        let at =
            opened.inputs.keyed(&study::Key::of_field(&opened.inputs.all[rows_of(kind.side)].name, kind.row, name))?;
        match &opened.settings[at] {
            Setting::Number(number) if at != kind.input => Some((at, number.clone())),
            Setting::Bool(on) => Some((at, i64::from(*on).into())),
            _ => None,
        }
    };
    let fields = opened.inputs.all[rows_of(0)].schema().into_iter().flat_map(|rows| &rows.fields);
    let stat = |field: &lang::Field| {
        let (inputs, values) = market.kinds.iter().map(|kind| value(kind, &field.input.name)).collect::<Option<_>>()?;
        let is_a_target = field.input.is_a_target();
        Some(Stat { name: field.input.name.clone(), is_a_target, values, inputs })
    };
    fields.filter_map(stat).collect()
}

/// The formula at one kind's figures.
fn price(text: &str, stats: &[Stat], kind: usize) -> Result<f64, String> {
    let names: String = stats.iter().map(|stat| format!("let {} = {}\n", stat.name, stat.values[kind])).collect();
    // An engine of its own, so that the page's rule is not pushed out of memory.
    let engine = Engine::new([]).with_budget(STEPS_FOR_A_PRICE);
    let own = engine
        .open(&Study::of_source(format!("{names}show \"Points\" = ({text}\n)")))
        .map_err(|fault| fault.message)?;
    let odds = own.results().pop().ok_or("It gives no number.")?.odds.map_err(|fault| fault.message)?;
    odds.certain()
        .and_then(Outcome::number)
        .map(|price| price.to_f64())
        .ok_or("It has to give one number, with no dice.".into())
}

/// What a formula gives for each of so many kinds.
pub fn prices(text: &str, stats: &[Stat], kinds: usize) -> Result<Vec<f64>, String> {
    let prices = (0..kinds).map(|kind| price(text, stats, kind)).collect::<Result<Vec<_>, _>>()?;
    let total: f64 = prices.iter().sum();
    if total <= 0.0 || !total.is_finite() {
        return Err("Its prices have to add up to more than 0.".into());
    }
    Ok(prices)
}

impl Formula {
    /// Sets what it gives against the fair prices. `scales` has it add up to the same as those.
    pub fn tested(text: &str, mut prices: Vec<f64>, fair: &[f64], scales: bool) -> Self {
        let ratio = fair.iter().sum::<f64>() / prices.iter().sum::<f64>();
        // One that all but adds up already is left as it is.
        let scale = if scales && (ratio - 1.0).abs() > 0.01 { ratio } else { 1.0 };
        prices.iter_mut().for_each(|price| *price *= scale);
        let misses = prices.iter().zip(fair).map(|(own, fair)| own / fair - 1.0).enumerate();
        let worst = misses.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap_or_default();
        Self { text: text.into(), scale, prices, worst }
    }
}
