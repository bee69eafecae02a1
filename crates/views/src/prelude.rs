//! What most plots are written with.

pub use crate::builder::{Course, Prompt, ReportBuilder, Side, Swept};
pub use crate::open::OpenStudy;
pub use crate::options::{Amount, Declaration, Input, Measuring, Opt, Results, Several};
pub use crate::report::{Context, Finding, Layer, Plot};
pub use crate::results::{
    Axis, Calculator, Entry, Measure, Measured, Pick, Records, Spread, Subject, SweepPoint, refuse,
};
pub use crate::wording::{
    Ending, Style, along, along_outcomes, along_results, chart_over, dot_of, findings, table_over,
};
pub use crate::wording::{
    chances, failed, gaps, input, input_at, lower, measure_name, measure_scale, unless_all_failed,
};
pub use card::chart::{Along, Chart, ChartKind, Dot, Role, Scale, Series};
pub use card::{Action, Card, Cell, Change, Choice, Leads, Run, Section, Table, Text, Widget, quoted};
pub use dice::Number;
pub use eval::{Found, Odds};
pub use lang::Outcome;
pub use lang::prose::{after, capital, counted, listed};
pub use std::rc::Rc;
