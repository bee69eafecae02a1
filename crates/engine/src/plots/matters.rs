//! What one step of each input does to a figure.

use crate::asking::{Asking, Records};
use crate::effect::Effect;
use crate::measured::Spread;
use crate::question::{Found, refuse};
use lang::{InputKind, Setting};
use study::report::Finding;
use study::view::plots;
use words::{Prompt, Refusal};

/// The finding is a ranking of the one present figure. The steps from it go in the examination.
pub fn find(asking: &mut Asking, options: &plots::Matters) -> Found<Finding> {
    let pick = asking.pick(&options.of, Prompt::Result, Records::ByField, &|_| true)?;
    let measure = asking.measure(&options.measure, std::slice::from_ref(&pick))?;
    let inquiry = asking.inquiry;
    let case = inquiry.case;
    let present = asking.figure_at(&pick, &inquiry.present(), &measure, &Spread::None);
    for (at, input) in case.inputs.all.iter().enumerate().filter(|(at, _)| case.applies[*at]) {
        let spelt = |setting: &Setting| case.spelt(at, setting);
        let steps = neighbours(&input.kind, &case.settings[at]).map(|value| {
            let value = value?;
            // A cut-off may be met only at this step, so its note must not be in the present result's name.
            let mut pick = pick.clone();
            pick.subject.name =
                words::variants::result(&pick.subject.name, &format!("{}: {}", input.label, spelt(&value)));
            Some((spelt(&value), asking.figure_at(&pick, &inquiry.place(&[(at, &value)]), &measure, &Spread::None)))
        });
        if steps.iter().any(Option::is_some) {
            let label = words::inputs::label(case.mechanic(), input);
            asking.effects.push(Effect { label, value: spelt(&case.settings[at]), steps });
        }
        asking.progress(at + 1, case.inputs.all.len(), &|| None);
    }
    if asking.effects.is_empty() {
        return refuse(Refusal::NothingToStep);
    }
    Ok(Finding::Rank { measure, items: vec![(pick.subject, present)] })
}

/// The value below and the value above. Those of a choice are its neighbours in its list.
pub fn neighbours(kind: &InputKind, now: &Setting) -> [Option<Setting>; 2] {
    match (kind, now) {
        (InputKind::Number(range), Setting::Number(now)) => {
            [now - &range.step, now + &range.step].map(|number| range.check(number).ok().map(Setting::Number))
        }
        (InputKind::Tick, Setting::Bool(on)) => {
            [false, true].map(|other| (other != *on).then_some(Setting::Bool(other)))
        }
        (InputKind::Choice(options), _) => {
            let at = options.iter().position(|option| option == now);
            [-1, 1].map(|step| options.get(at?.checked_add_signed(step)?).cloned())
        }
        _ => [None, None],
    }
}
