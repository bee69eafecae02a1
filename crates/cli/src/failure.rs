//! What goes to standard error, and the exit status.

use annotate_snippets::{Level, Renderer, Snippet};
use lang::{Fault, Span};
use std::io::Write;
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
    if fault.span != Span::default() && source.get(span.clone()).is_some() {
        let boundary =
            |at: usize| (0..=at.min(source.len())).rev().find(|at| source.is_char_boundary(*at)).unwrap_or(0);
        let end = boundary(span.end.min(span.start + 4 * CONTEXT));
        let from =
            source[..span.start].rfind('\n').map_or(0, |at| at + 1).max(boundary(span.start.saturating_sub(CONTEXT)));
        let to = source[end..].find(['\r', '\n']).map_or(source.len(), |at| end + at).min(boundary(end + CONTEXT));
        let excerpt =
            Snippet::source(&source[from..to]).line_start(1 + source[..from].matches('\n').count()).origin(origin);
        message = message.snippet(excerpt.annotation(level.span(span.start - from..end - from)));
    }
    let fix = fault
        .fix
        .as_ref()
        .filter(|fix| !fault.message.contains(fix.text.trim_matches('"')))
        .map(|fix| format!("write `{}`", fix.text));
    let can_estimate = may_estimate && fault.allows_an_estimate();
    let estimate = can_estimate.then_some("--quick may work it out in decimals, and --estimate simulates it");
    let help = fix.as_deref().or(estimate).map(|help| Level::Help.title(help));
    Renderer::plain().term_width(4000).render(message.footers(help)).to_string()
}
