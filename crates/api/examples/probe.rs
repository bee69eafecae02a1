//! The benchmark's native side. Usage: probe STAGE RUNS < mechanic
//!
//! Prints the best time in seconds and the peak memory in bytes, then what the last run gave.

use std::time::Instant;

fn main() {
    let numbers: Vec<u8> = std::env::args().skip(1).map(|text| text.parse().expect("a small number")).collect();
    let source = std::io::read_to_string(std::io::stdin()).expect("the mechanic is text");
    let run = move || {
        let runs = (0..numbers[1]).map(|_| {
            let start = Instant::now();
            let output = hitcurve_api::probe(&source, numbers[0], |card| card.notes.len());
            (start.elapsed(), output)
        });
        runs.min().expect("one run at least")
    };
    let (time, output) = std::thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join().unwrap();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    println!("{} {}\n{output}", time.as_secs_f64(), peak.unwrap_or(0) * 1024);
}
