//! The result of a what-if, and the original's that it stands for.

use crate::open::Against;
use crate::prelude::*;
use eval::distance::are_alike;

/// The original's result and the what-if's. Unless one is named, it is the foremost that the what-if moves.
pub fn pair(builder: &mut ReportBuilder, of: &Results, against: Against) -> Found<[Pick; 2]> {
    let calculator = builder.calculator;
    let opened = calculator.opened;
    builder.fixed_inputs = (0..opened.settings.len()).filter(|input| against.changes(opened, *input)).collect();
    if let Some(own) = &against.what_if.own_rule {
        return Ok([own.against.clone(), own.result.clone()]);
    }
    let original = calculator.beside(against.original);
    let has_moved = |pick: &Pick| {
        let before = against.counterpart(pick, opened).and_then(|own| original.odds(&own).ok());
        before.zip(calculator.odds(pick).ok()).is_some_and(|(before, after)| !are_alike(&before, &after))
    };
    let moves_any = builder.results.iter().any(has_moved);
    let suits = |pick: &Pick| if moves_any { has_moved(pick) } else { against.counterpart(pick, opened).is_some() };
    let pick = builder.pick(of, Prompt::RESULT, Records::ByField, &suits)?;
    match against.counterpart(&pick, opened) {
        Some(own) => Ok([own, pick]),
        None => refuse("The original has no result of that sort."),
    }
}

/// The what-if that a view is about.
pub fn what_if<'a>(builder: &ReportBuilder<'a, '_>) -> Found<Against<'a>> {
    match builder.against {
        Some(against) => Ok(against),
        None if builder.calculator.opened.study.has_an_own_rule() => refuse("Your rule has no figures to compare yet."),
        None => refuse("Press “What if…” and change something first."),
    }
}

/// A result under the name that it has in a what-if.
pub fn named_for(mut pick: Pick, against: Against) -> Pick {
    pick.subject = against.what_if.subject(&pick.subject);
    pick
}
