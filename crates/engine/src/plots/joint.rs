//! Two fields of a record together.

use crate::asking::{Asking, Records};
use crate::question::{Found, refuse};
use study::Choice;
use study::report::Finding;
use study::view::plots;
use words::{Prompt, Refusal};

pub fn find(asking: &mut Asking, options: &plots::Joint) -> Found<Finding> {
    let inquiry = asking.inquiry;
    let pick = asking.pick(&options.of, Prompt::Result, Records::Whole, &|pick| inquiry.split(pick).len() > 1)?;
    let odds = asking.odds(&pick)?;
    let mut fields: Vec<_> = odds.fields().iter().map(|field| Choice::plain(&**field)).collect();
    if fields.len() < 2 {
        return refuse(Refusal::NeedsTwoFields);
    }
    let across = asking.one_of(&options.by, Prompt::FieldAcross, fields.clone(), &fields[0].value)?;
    fields.retain(|field| field.value != across);
    let down = asking.one_of(&options.down, Prompt::FieldUpTheSide, fields.clone(), &fields[0].value)?;
    Ok(Finding::Joint { subject: pick.subject, odds, fields: [across.into(), down.into()] })
}
