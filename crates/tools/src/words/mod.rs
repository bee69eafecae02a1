//! The rule in plain words.

mod read_back;

use read_back::sentences;
use views::prelude::*;

plot!("words", "What is the rule, in plain words?", is_a_tool);
options!(of: Results);

/// Each result, with its rule in plain words.
pub struct ReadBack(pub Vec<Section>);

impl Finding for ReadBack {
    fn card(&self, _: &Context) -> Card {
        Card { sections: self.0.clone(), ..Card::default() }
    }
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<ReadBack> {
    let rule = builder.calculator.at_present();
    let mechanic = builder.calculator.opened.mechanic();
    let mut results = Vec::new();
    for pick in builder.picks_of_any_sort(&options.of)? {
        let heading = builder.entry(&pick).subject.name;
        let question = rule.question(&pick);
        let said = rule.job.with_roller(question, 10, |roller| sentences(mechanic, question.expr, roller));
        results.push(Section { heading, lines: vec![said.join(" ").into()], ..Section::default() });
    }
    Ok(ReadBack(results))
}
