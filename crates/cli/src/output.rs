//! Writing to standard output, to standard error and to the chart's file.

use crate::failure::Failure;
use same_file::Handle;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// A file with one of these endings would be taken for something that an SVG picture is not.
#[rustfmt::skip]
const OTHER_FORMATS: [&str; 21] = [
    "png", "jpg", "jpeg", "gif", "webp", "avif", "heic", "bmp", "tif", "tiff", "ico", "pdf", "eps", "emf", "svgz",
    "dice", "csv", "tsv", "json", "xlsx", "ods",
];

/// Like `eprintln!`, but with no panic: a failure to write there cannot be reported anywhere.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($message)*);
    }};
}
pub(crate) use tell;

pub fn print(text: &str) -> Result<(), Failure> {
    printed(writeln!(io::stdout(), "{}", text.trim_end_matches('\n')))
}

/// What a write to standard output comes to. A closed pipe, as after `head`, is no fault.
pub fn printed(written: io::Result<()>) -> Result<(), Failure> {
    match written.and_then(|()| io::stdout().flush()) {
        Err(fault) if fault.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::call(format!("Cannot write to standard output: {fault}")))
        }
        _ => Ok(()),
    }
}

/// Refuses a file for the chart that is one of the inputs, or is named as another format.
pub fn check_chart_file(chart: &Path, inputs: &[&str]) -> Result<(), Failure> {
    let name = chart.display();
    let ending = chart.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if inputs.iter().any(|input| is_the_same_file(chart, input)) {
        Err(Failure::call(format!("The chart would overwrite {name}, which this command reads. Name another file.")))
    } else if OTHER_FORMATS.contains(&ending.as_str()) {
        let svg = chart.with_extension("svg").display().to_string();
        Err(Failure::call(format!("A chart is written only as SVG, so it cannot be {name}. Name it {svg}.")))
    } else {
        Ok(())
    }
}

fn is_the_same_file(output: &Path, input: &str) -> bool {
    // Opening a named pipe would wait for its other end.
    let opened = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == "-" { Handle::stdin().ok() } else { opened(Path::new(input)) };
    input.is_some() && input == opened(output)
}
