//! Two fields of a record together.

mod card;

use crate::prelude::*;

plot!("joint" in grids, "How do two things go together?", reads_the_present);
options!(of: Results, by: Opt<String>, down: Opt<String>);

struct Joint {
    subject: Subject,
    odds: Rc<Odds>,
    /// The one across, and the one up the side.
    fields: [Rc<str>; 2],
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Joint> {
    let calculator = builder.calculator;
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::Whole, &|pick| calculator.split(pick).len() > 1)?;
    let odds = builder.odds(&pick)?;
    let mut fields: Vec<_> = odds.fields().iter().map(|field| Choice::plain(&**field)).collect();
    if fields.len() < 2 {
        return refuse("This view needs a result with two fields or more, such as `{hits: h, sixes: s}`.");
    }
    let across = builder.one_of(&options.by, Prompt::new("Field across"), fields.clone(), &fields[0].value)?;
    fields.retain(|field| field.value != across);
    let down = builder.one_of(&options.down, Prompt::new("Field up the side"), fields.clone(), &fields[0].value)?;
    Ok(Joint { subject: pick.subject, odds, fields: [across.into(), down.into()] })
}
