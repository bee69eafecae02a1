//! The lines that a user types, to lay under a sweep.

use super::tracks::Track;
use crate::options::{Parse, Unreadable};
use crate::prelude::*;
use crate::results::line;
use lang::LIST_SEPARATOR;

const MOST_LINES: usize = 8;

/// The expressions of a sweep's reference lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines(pub Vec<String>);

impl Parse for Lines {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        Vec::parse(&text.replace(';', LIST_SEPARATOR)).map(Self)
    }
}

pub fn references(builder: &mut ReportBuilder, option: &Opt<Lines>, swept: &Swept) -> Found<Vec<Track>> {
    let name = &builder.calculator.opened.inputs.all[swept.input].name;
    let help = format!("Such as {name} / 6. Put a | between one line and the next.");
    builder.offer(option, Prompt::new("Reference lines").with_help(&help), Widget::Text, "");
    let Some(Lines(lines)) = option.get().filter(|lines| !lines.0.is_empty()) else { return Ok(Vec::new()) };
    parts::in_part!(trends, |builder: &mut ReportBuilder, lines: &[String], swept: &Swept| -> Found<Vec<Track>> {
        tracks(builder, lines, swept)
    })(builder, lines, swept)
}

fn tracks(builder: &mut ReportBuilder, lines: &[String], swept: &Swept) -> Found<Vec<Track>> {
    if lines.len() > MOST_LINES {
        return builder.reject(format!("A chart takes {MOST_LINES} reference lines at most."));
    }
    let all = line::points(builder.calculator, lines, swept.input, &swept.values)
        .or_else(|fault| builder.reject_for(fault))?;
    let mut tracks = Vec::new();
    for (line, points) in lines.iter().zip(all) {
        let subject = Subject { name: line.clone(), ..Subject::default() };
        let points = points.into_iter().map(|point| builder.shown_at_a_point(point)).collect();
        tracks.push(Track { subject, points, is_reference: true, ..Track::default() });
    }
    Ok(tracks)
}
