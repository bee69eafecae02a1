//! What one step of each input does to a figure.

mod card;

use crate::form::labels;
use crate::open::OpenStudy;
use crate::prelude::*;
use crate::results::name_under;
use lang::{Manner, Setting, TypedRoll};

plot!("matters" in matters, "What matters most?");
options!(of: Results, measure: Measuring);

struct Effects {
    subject: Subject,
    measure: Measure,
    /// The figure at the present inputs.
    present: Measured,
    effects: Vec<Effect>,
}

/// One input, moved a step each way.
struct Effect {
    /// The input's name on the form.
    label: String,
    /// Its present value.
    value: String,
    /// The one below and the one above, where it has them.
    steps: [Option<Step>; 2],
}

/// A value of an input, and the figure there.
struct Step {
    value: String,
    figure: Measured,
}

/// An input's values one below and one above. A roll such as a weapon's damage has 1 less and 1 more.
fn steps(opened: &OpenStudy, input: usize) -> [Option<Setting>; 2] {
    let typed = opened.settings[input].text().filter(|_| opened.inputs.all[input].manner == Manner::Roll);
    let Some(roll) = typed.and_then(|typed| TypedRoll::read(typed).ok()) else { return opened.steps(input) };
    [-1, 1].map(|more| {
        let moved = TypedRoll { plus: roll.plus + more, ..roll.clone() };
        let text = moved.to_string();
        let is_sound = (moved.plus >= 0 || !moved.dice.is_empty()) && TypedRoll::read(&text).is_ok();
        is_sound.then(|| Setting::Text(text.into()))
    })
}

fn find(builder: &mut ReportBuilder, options: &Options) -> Found<Effects> {
    let calculator = builder.calculator;
    let opened = calculator.opened;
    let has_a_step = |at: &usize| opened.applies[*at] && steps(opened, *at).iter().any(Option::is_some);
    let can_be_moved =
        |pick: &Pick| (0..opened.settings.len()).filter(has_a_step).any(|at| opened.show_reads(pick.show, at));
    let pick = builder.pick(&options.of, Prompt::RESULT, Records::ByField, &can_be_moved)?;
    let measure = builder.measure(&options.measure, std::slice::from_ref(&pick))?;
    let present = builder.figure_at(&pick, &calculator.present(), &measure, &Spread::None);
    let moved: Vec<usize> = (0..opened.settings.len()).filter(has_a_step).collect();
    let stop = |at: usize, value: Setting| {
        // A cut-off may be met only at this step, so its note must not be in the present result's name.
        let step = format!("{}: {}", opened.inputs.all[at].label, opened.spelt(at, &value));
        let subject = Subject { name: name_under(&pick.subject.name, &step), ..pick.subject.clone() };
        (calculator.point(&[(at, &value)]), [Pick { subject, ..pick.clone() }])
    };
    let stops: Vec<_> =
        moved.iter().flat_map(|at| steps(opened, *at).into_iter().flatten().map(|value| stop(*at, value))).collect();
    let wanted: Vec<_> = stops.iter().map(|(point, picks)| (point, &picks[..])).collect();
    let mut figures = builder.figures(&wanted, &measure, &Spread::None, &|_| None)?.into_iter();
    let effect = |at: usize| Effect {
        label: labels::label(opened.mechanic(), &opened.inputs.all[at]),
        value: opened.spelt(at, &opened.settings[at]),
        steps: steps(opened, at).map(|value| Some(Step { value: opened.spelt(at, &value?), figure: figures.next()? })),
    };
    let effects: Vec<_> = moved.into_iter().map(effect).collect();
    if effects.is_empty() {
        return refuse("This rule has no number, tick box or choice to move.");
    }
    Ok(Effects { subject: pick.subject, measure, present, effects })
}
