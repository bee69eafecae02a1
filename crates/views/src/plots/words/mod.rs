//! The rule in plain words.

mod card;
mod read_back;

use crate::prelude::*;
use read_back::sentences;

plot!("words", "In plain words");
options!(of: Results);

/// Each result, with its rule in plain words.
pub struct ReadBack(pub Vec<Told>);

/// One result in plain words.
pub struct Told {
    /// The result.
    pub entry: Entry,
    /// What a player would do, in order.
    pub sentences: Vec<String>,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<ReadBack> {
    let rule = builder.calculator.at_present();
    let mechanic = builder.calculator.opened.mechanic();
    let mut results = Vec::new();
    for pick in builder.picks_of_any_sort(&options.of)? {
        let entry = builder.entry(&pick);
        let question = rule.question(&pick);
        let said = rule.job.with_roller(question, 10, |roller| sentences(mechanic, question.expr, roller));
        results.push(Told { entry, sentences: said });
    }
    Ok(ReadBack(results))
}
