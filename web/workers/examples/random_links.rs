//! Prints links to random points of each listed page, for the benchmark: `random_links COUNT`.

#[path = "../tests/logic/random_form.rs"]
mod random_form;

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).expect("give the number of points");
    for ruleset in rulesets::listed() {
        for seed in 0..count {
            println!("{}\t{seed}\t{}", ruleset.id, study::link::write(&random_form::random_study(ruleset.id, seed)));
        }
    }
}
