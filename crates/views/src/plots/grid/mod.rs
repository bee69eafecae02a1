//! A figure as two inputs change.

mod card;

use crate::prelude::*;
use dice::Limit;
use dice::limits::SWEEP_POINTS;

plot!("grid" in grids, "What happens as two inputs change?", takes_an_own_rule);
options!(of: Results, by: Input, down: Input, measure: Measuring);

/// A figure as two inputs change.
pub struct Grid {
    /// The result.
    pub subject: Subject,
    /// The figure.
    pub measure: Measure,
    /// The input of the columns.
    pub across: Axis,
    /// The input of the rows.
    pub down: Axis,
    /// A row for each point on `down`.
    pub rows: Vec<Vec<Measured>>,
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Grid> {
    let layout = lay_out(builder, options);
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::ByField, &|_| true)?;
    // A fault in an axis has waited, so that the control above it stays in sight.
    let ([across, down], points) = layout?;
    let measure = builder.measure(&options.measure, std::slice::from_ref(&pick))?;
    let finding = |cells: &[Measured]| {
        let mut rows: Vec<_> = cells.chunks(across.values.len()).map(Vec::from).collect();
        rows.resize(down.values.len(), Vec::new());
        let (subject, measure) = (pick.subject.clone(), measure.clone());
        Grid { subject, measure, across: across.axis.clone(), down: down.axis.clone(), rows }
    };
    let wanted: Vec<_> = points.iter().map(|point| (point, std::slice::from_ref(&pick))).collect();
    let cells = builder.figures(&wanted, &measure, &Spread::None, &|cells| Some(Box::new(finding(cells))))?;
    Ok(finding(&cells))
}

/// The two sweeps, and the place of each cell, row by row.
fn lay_out(builder: &mut ReportBuilder, options: &Options) -> Found<([Swept; 2], Vec<SweepPoint>)> {
    let likely = builder.likely_one(&options.of);
    let across = builder.swept(&options.by, Side::Across, &likely)?;
    let down = builder.swept(&options.down, Side::Down(across.input), &likely)?;
    if across.values.len() * down.values.len() > SWEEP_POINTS {
        return builder.reject_for(Limit::SweepPoints.into());
    }
    let mut points = Vec::new();
    for row in &down.values {
        for column in &across.values {
            points.push(builder.visit(&[(across.input, column), (down.input, row)]));
        }
    }
    Ok(([across, down], points))
}
