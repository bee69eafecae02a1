//! Every example in the manual runs, and gives any figure that its last comment promises.

use super::*;

#[test]
fn every_example_runs() {
    let manual =
        shared_file("docs/guide.md") + &shared_file("docs/reference.md") + &shared_file("docs/adding-a-ruleset.md");
    let examples: Vec<&str> = manual
        .split("```dice\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .chain(rulesets::EXAMPLES.map(|(_, source)| source))
        .collect();
    assert!(examples.len() > 25);
    for example in examples {
        let engine = api::engine();
        let opened = engine.open(&Study::of_source(example)).unwrap_or_else(|fault| panic!("{example}: {fault:?}"));
        assert_eq!(opened.mechanic().warnings, [], "{example}");
        let results: Vec<_> = opened.results().into_iter().map(|entry| entry.odds.unwrap()).collect();
        if let Some((_, promised)) = example.split_once("# The average is ").or(example.split_once("# The chance is "))
        {
            assert_eq!(
                results[0].mean(),
                Some(number(promised.lines().next().unwrap().trim_end_matches('.'))),
                "{example}"
            );
        }
        for view in opened.views().iter().filter(|view| view.is_open()) {
            assert_eq!(api::report(&opened, view).finding.err(), None, "{example}");
        }
    }
}

#[test]
fn the_reference_names_every_function_and_every_option_of_a_view() {
    let reference = shared_file("docs/reference.md");
    let functions = lang::functions().map(|function| format!("`{}(", function.name));
    let words = views::options::Spec::option_names(&api::declarations().collect::<Vec<_>>())
        .into_iter()
        .chain(api::declarations().map(|plot| plot.name))
        .map(|word| format!("`{word}`"));
    assert_eq!(functions.chain(words).filter(|name| !reference.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
