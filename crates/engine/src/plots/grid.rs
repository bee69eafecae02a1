//! A figure as two inputs change.

use crate::asking::{Asking, Records, Side, Swept};
use crate::inquiry::Place;
use crate::measured::Spread;
use crate::question::Found;
use dice::Limit;
use dice::limits::SWEEP_POINTS;
use study::report::Finding;
use study::view::plots;
use words::Prompt;

pub fn find(asking: &mut Asking, options: &plots::Grid) -> Found<Finding> {
    let layout = lay_out(asking, options);
    let pick = asking.pick(&options.of, Prompt::Result, Records::ByField, &|_| true)?;
    // A fault in an axis has waited, so that the control above it stays in sight.
    let ([across, down], places) = layout?;
    let measure = asking.measure(&options.measure, std::slice::from_ref(&pick))?;
    let finding = |rows| Finding::Grid {
        subject: pick.subject.clone(),
        measure: measure.clone(),
        across: across.axis.clone(),
        down: down.axis.clone(),
        rows,
    };
    let mut rows = vec![Vec::new(); down.values.len()];
    for (cell, place) in places.iter().enumerate() {
        rows[cell / across.values.len()].push(asking.figure_at(&pick, place, &measure, &Spread::None));
        asking.progress(cell + 1, places.len(), &|| Some(finding(rows.clone())));
    }
    Ok(finding(rows))
}

/// The two sweeps, and the place of each cell, row by row.
fn lay_out(asking: &mut Asking, options: &plots::Grid) -> Found<([Swept; 2], Vec<Place>)> {
    let likely = asking.likely_one(&options.of);
    let across = asking.swept(&options.by, Side::Across, &likely)?;
    let down = asking.swept(&options.down, Side::Down(across.input), &likely)?;
    if across.values.len() * down.values.len() > SWEEP_POINTS {
        return asking.reject_for(Limit::SweepPoints.into());
    }
    let mut places = Vec::new();
    for row in &down.values {
        for column in &across.values {
            places.push(asking.visit(&[(across.input, column), (down.input, row)]));
        }
    }
    Ok(([across, down], places))
}
