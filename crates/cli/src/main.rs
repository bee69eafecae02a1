//! `hitcurve`: the site's engine on the command line.

mod args;
mod commands;
mod failure;
mod load;
mod print;
mod table;
mod views;

use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

/// Room for the deepest mechanic that the limits allow, in an unoptimised build too.
const STACK_BYTES: usize = 256 << 20;

fn main() -> ExitCode {
    let command = args::Args::parse().command;
    let work = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| commands::run(command));
    match work.expect("a thread can be started").join() {
        Ok(Ok(output)) => {
            // A closed pipe, as after `head`, is no fault.
            _ = writeln!(std::io::stdout(), "{}", output.trim_end_matches('\n'));
            ExitCode::SUCCESS
        }
        Ok(Err(failure)) => failure.report(),
        Err(_) => ExitCode::from(101),
    }
}
