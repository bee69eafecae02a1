//! Outcomes stacked, for each value of an input or for each result.

use crate::asking::{Asking, Course, Held, Records};
use crate::question::Found;
use study::report::{Axis, Finding, Subject};
use study::view::plots;
use words::{Prompt, names};

pub fn find(asking: &mut Asking, options: &plots::Stack) -> Found<Finding> {
    let likely = asking.likely(&options.of);
    let Course { swept, places } = asking.course(&options.by, &likely, names::BAR_FOR_EACH_RESULT, likely.len() == 1);
    let Some(swept) = swept.transpose() else { return bar_for_each_result(asking, options) };
    let pick = asking.pick(&options.of.names, Prompt::Result, Records::ByField, &|_| true)?;
    let swept = swept?;
    let finding = |odds| Finding::Stack { subject: pick.subject.clone(), axis: swept.axis.clone(), odds };
    let mut held = Held::default();
    let mut bars = Vec::new();
    for place in &places {
        let odds = asking.odds_at(asking.inquiry, &pick, place);
        held.add(odds.iter())?;
        bars.push(asking.shown(odds));
        asking.progress(bars.len(), places.len(), &|| Some(finding(bars.clone())));
    }
    Ok(finding(bars))
}

fn bar_for_each_result(asking: &mut Asking, options: &plots::Stack) -> Found<Finding> {
    let picks = asking.picks(&options.of, Records::ByField)?;
    Ok(Finding::Stack {
        subject: Subject { name: String::new(), ..picks[0].subject.clone() },
        axis: Axis { texts: picks.iter().map(|pick| pick.subject.name.clone()).collect(), ..Axis::default() },
        odds: picks.iter().map(|pick| asking.entry(pick).odds).collect(),
    })
}
