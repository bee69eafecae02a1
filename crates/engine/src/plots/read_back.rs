//! Each result in plain words.

use crate::asking::Asking;
use crate::question::Found;
use study::report::Finding;
use study::view::plots;
use words::read_back::sentences;

pub fn find(asking: &mut Asking, options: &plots::Words) -> Found<Finding> {
    let scene = asking.inquiry.scene(None);
    let mechanic = asking.inquiry.case.mechanic();
    let mut results = Vec::new();
    for pick in asking.picks_of_any_sort(&options.of)? {
        let entry = asking.entry(&pick);
        let question = scene.question(&pick);
        let said = scene.job.with_roller(question, 10, |roller| sentences(mechanic, question.expr, roller));
        results.push((entry, said));
    }
    Ok(Finding::Words(results))
}
