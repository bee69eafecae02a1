//! The results that a user can choose from.

use super::calculator::Calculator;
use super::pick::{Pick, distinct};
use card::Choice;

/// What a view makes of a result that is a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    /// It stays one result.
    Whole,
    /// Each field is a result.
    ByField,
    /// By field, unless the record itself is named in a link.
    EitherWay,
}

/// The results, and the fields of results, that a view can choose from.
pub fn on_offer(calculator: &Calculator, results: &[Pick], records: Records) -> Vec<Pick> {
    let mut offered = Vec::new();
    for pick in results {
        let parts = if records == Records::Whole { vec![pick.clone()] } else { calculator.split(pick) };
        if records == Records::EitherWay && parts[0].field.is_some() {
            offered.push(pick.clone());
        }
        offered.extend(parts);
    }
    distinct(offered)
}

/// Those results as choices.
pub fn choices_of(picks: &[Pick]) -> Vec<Choice> {
    picks.iter().map(|pick| Choice::new(pick.key(), &pick.subject.name)).collect()
}
