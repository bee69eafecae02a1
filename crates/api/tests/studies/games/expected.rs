//! What a model says of each result, and how a page is held to it.

use super::*;
use lang::Outcome;
use views::results::Entry;

/// Quick figures and endless explosions each promise a billionth.
const TOLERANCE: f64 = 1e-9;

/// An outcome of a model.
pub trait Value {
    fn spelt(&self) -> String;
}

impl Value for f64 {
    fn spelt(&self) -> String {
        format!("{self:.6}")
    }
}

impl Value for i32 {
    fn spelt(&self) -> String {
        f64::from(*self).spelt()
    }
}

impl Value for bool {
    fn spelt(&self) -> String {
        i32::from(*self).spelt()
    }
}

impl Value for &str {
    fn spelt(&self) -> String {
        (*self).into()
    }
}

impl Value for String {
    fn spelt(&self) -> String {
        self.clone()
    }
}

impl Value for Outcome {
    fn spelt(&self) -> String {
        self.number().map_or_else(|| self.to_string(), |number| number.to_f64().spelt())
    }
}

#[derive(Default)]
struct Wanted {
    /// The least and the most chance of each outcome, which differ only where best play has ties. `None` for a result
    /// that is one fixed figure.
    chances: Option<BTreeMap<String, [f64; 2]>>,
    mean: Option<f64>,
}

/// By the results' names.
#[derive(Default)]
pub struct Expected(BTreeMap<String, Wanted>);

impl Expected {
    /// A result that is read off the end of a game.
    pub fn read<S, V: Value>(&mut self, name: &str, ends: &Chances<S>, figure: impl Fn(&S) -> V) -> &mut Self {
        let chances = then(ends, |end, _| figure(end).spelt());
        let mean = chances.iter().map(|(outcome, chance)| Some(outcome.parse::<f64>().ok()? * chance)).sum();
        // Spelling rounds a fraction, and its mean would be off by as much.
        let are_whole = chances.keys().all(|outcome| outcome.ends_with(".000000"));
        let chances = Some(chances.into_iter().map(|(outcome, chance)| (outcome, [chance; 2])).collect());
        self.add(name, Wanted { chances, mean: if are_whole { mean } else { None } })
    }

    pub fn odds<V: Value + Clone>(&mut self, name: &str, chances: &Chances<V>) -> &mut Self {
        self.read(name, chances, V::clone)
    }

    pub fn fixed(&mut self, name: &str, figure: f64) -> &mut Self {
        self.add(name, Wanted { chances: None, mean: Some(figure) })
    }

    /// All the results of best play, whose aim is the mean of `aimed_at`.
    pub fn best_play(&mut self, outlook: &Outlook, aimed_at: &str) -> &mut Self {
        for ((name, outcome), bounds) in &outlook.chances {
            let wanted = self.0.entry((*name).into()).or_default();
            wanted.chances.get_or_insert_default().insert(outcome.spelt(), *bounds);
        }
        self.0.get_mut(aimed_at).unwrap().mean = Some(outlook.aim);
        self
    }

    fn add(&mut self, name: &str, wanted: Wanted) -> &mut Self {
        assert!(self.0.insert(name.into(), wanted).is_none(), "the model gives {name} twice");
        self
    }

    /// Every way in which a page's results differ from these.
    pub fn faults(&self, results: &[Entry]) -> Vec<String> {
        let missing = self.0.keys().filter(|name| results.iter().all(|entry| entry.subject.name != **name));
        let mut faults: Vec<_> = missing.map(|name| format!("{name}: the page does not give it")).collect();
        for Entry { subject, odds } in results {
            let fault = match (self.0.get(&subject.name), odds) {
                (None, _) => Some("the model does not read it".into()),
                (_, Err(fault)) => Some(fault.message.clone()),
                (Some(wanted), Ok(odds)) => wanted.fault(odds),
            };
            faults.extend(fault.map(|fault| format!("{}: {fault}", subject.name)));
        }
        faults
    }
}

impl Wanted {
    fn fault(&self, odds: &Odds) -> Option<String> {
        if odds.precision.trials().is_some() || !odds.cutoffs.is_empty() {
            return Some("it is estimated, or stopped at a depth".into());
        }
        if let Some(wanted) = self.mean {
            let found = odds.mean().map(|mean| mean.to_f64());
            if !found.is_some_and(|found| (found - wanted).abs() <= TOLERANCE * wanted.abs().max(1.0)) {
                return Some(format!("its mean is {found:?}, not {wanted}"));
            }
        }
        let Some(wanted) = &self.chances else {
            return odds.certain().is_none().then(|| "it is not one fixed figure".into());
        };
        let share = |(outcome, ways): &(Outcome, _)| (outcome.spelt(), dice::quick::share(ways, odds.dist.total()));
        let found: Chances<String> = odds.dist.entries().iter().map(share).collect();
        // The far end of a count with no limit is not listed, and is held only by the mean.
        let is_listed = |outcome: &&String| {
            odds.endless.as_ref().is_none_or(|endless| outcome.parse::<f64>().unwrap() <= endless.listed_to as f64)
        };
        found.keys().chain(wanted.keys().filter(is_listed)).find_map(|outcome| {
            let found = found.get(outcome).copied().unwrap_or_default();
            let [least, most] = wanted.get(outcome).copied().unwrap_or_default();
            let fits = (least - TOLERANCE..=most + TOLERANCE).contains(&found);
            (!fits).then(|| format!("the chance of {outcome} is {found}, not from {least} to {most}"))
        })
    }
}
