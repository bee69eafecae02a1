//! Runs the Eurydice program on standard input, and prints the seconds that it took and its mean.

use std::time::Instant;

fn main() {
    let source = std::io::read_to_string(std::io::stdin()).expect("the program is text");
    let start = Instant::now();
    let report = eurydice_engine::Engine::new().run_source(&source);
    let entries = report.outputs[0].distribution.entries();
    let mean: f64 = entries.map(|(outcome, chance)| f64::from(outcome[0]) * chance).sum();
    println!("{} {mean}", start.elapsed().as_secs_f64());
}
