//! `hitcurve`: the site's engine on the command line.

// These macros panic when a write fails. `output` has what to use.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod answers;
mod args;
mod check;
mod commands;
mod failure;
mod load;
mod output;
mod plan;
mod print;
mod table;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    let finished =
        |result: Result<(), failure::Failure>| result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS);
    let command = match args::Args::try_parse() {
        Ok(args) => args.command,
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        Err(help) => return finished(output::printed(help.print())),
    };
    let work = std::thread::Builder::new().stack_size(api::STACK_BYTES).spawn(|| commands::run(command));
    match work.expect("a thread can be started").join() {
        Ok(result) => finished(result.and_then(|text| output::print(&text))),
        Err(_) => ExitCode::from(101),
    }
}
