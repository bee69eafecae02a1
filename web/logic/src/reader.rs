//! What the worker that reads tables does with a request.

use crate::messages::{Reply, Request};
use lang::from_table::{self, Letters};
use sheet::import::{self, Choices, Reading, Refusal};

/// Does one job.
pub fn answer(request: Request) -> Reply {
    match request {
        Request::ReadTable(text, choices, letters) => Reply::Table(table(&text, &choices, &letters)),
        Request::ReadFile(bytes) => Reply::Sheets(sheet::files::sheets(&bytes)),
        _ => Reply::Failed("That job went to the wrong worker.".into()),
    }
}

fn table(text: &str, choices: &Choices, letters: &Letters) -> Result<(Reading, String), Refusal> {
    let reading = import::read(text, choices)?;
    let source = from_table::mechanic(&reading, letters);
    if source.len() > dice::limits::SOURCE_BYTES {
        return Err(format!("This table is too big for a rule. {}", dice::Limit::SourceSize).into());
    }
    Ok((reading, source))
}
