//! What goes to standard error, and the exit status.

use annotate_snippets::{Level, Renderer, Snippet};
use lang::{Fault, Fix};
use std::io::Write;
use std::ops::Range;
use std::process::ExitCode;

/// Of a line, this many bytes either side of a fault are shown.
const CONTEXT: usize = 150;

pub enum Failure {
    /// The mechanic, link or table is at fault.
    Input(String),
    /// The command was called wrongly.
    Call(String),
}

impl Failure {
    pub fn input(message: impl std::fmt::Display) -> Self {
        Self::Input(format!("error: {message}"))
    }

    pub fn call(message: impl std::fmt::Display) -> Self {
        Self::Call(format!("error: {message}"))
    }

    pub fn report(self) -> ExitCode {
        let (Self::Input(message) | Self::Call(message)) = &self;
        // There is nowhere to report a failure of this write.
        _ = writeln!(std::io::stderr(), "{}", printable(message));
        ExitCode::from(if matches!(self, Self::Input(_)) { 1 } else { 2 })
    }
}

/// A stranger's link must not send commands to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// A fault with an excerpt of the source.
pub fn rendered(fault: &Fault, source: &str, origin: &str, may_estimate: bool) -> String {
    let level = if fault.is_warning() { Level::Warning } else { Level::Error };
    let mut message = level.title(&fault.message);
    let span = fault.span.range();
    if fault.is_placed() && source.get(span.clone()).is_some() {
        let end = source.floor_char_boundary(span.end.min(span.start + 4 * CONTEXT));
        let Range { start: from, end: to } = with_context(source, span.start..end);
        let excerpt =
            Snippet::source(&source[from..to]).line_start(1 + source[..from].matches('\n').count()).origin(origin);
        message = message.snippet(excerpt.annotation(level.span(span.start - from..end - from)));
    }
    let fix = fault.fix.as_ref().and_then(|fix| mended(source, fix));
    let can_estimate = may_estimate && fault.allows_an_estimate();
    let estimate = can_estimate.then_some("what is too much work even with --quick can be simulated with --estimate");
    let help = fix.as_deref().or(estimate).map(|help| Level::Help.title(help));
    Renderer::plain().term_width(4000).render(message.footers(help)).to_string()
}

/// The line as a fix leaves it.
fn mended(source: &str, fix: &Fix) -> Option<String> {
    let span = fix.span.range();
    source.get(span.clone())?;
    let shown = with_context(source, span.clone());
    let line = [&source[shown.start..span.start], &fix.text, &source[span.end..shown.end]].concat();
    Some(format!("try: {}", line.trim()))
}

/// A stretch of the source, and as much of its lines as is shown.
fn with_context(source: &str, Range { start, end }: Range<usize>) -> Range<usize> {
    let from = source[..start].rfind('\n').map_or(0, |at| at + 1);
    let to = source[end..].find(['\r', '\n']).map_or(source.len(), |at| end + at);
    from.max(source.floor_char_boundary(start.saturating_sub(CONTEXT)))
        ..to.min(source.floor_char_boundary(end + CONTEXT))
}
