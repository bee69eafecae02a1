//! What matters most: the inputs, ranked by what one step does to a figure.

use super::{Effect, Effects, Step};
use crate::prelude::*;
use crate::wording::points;
use std::cmp::Reverse;

const STEPS: [&str; 2] = ["One step down", "One step up"];

impl Finding for Effects {
    fn card(&self, context: &Context) -> Card {
        let Self { subject, measure, effects: all, .. } = self;
        let present = match &self.present {
            Ok(present) => present,
            Err(fault) => return Card::failed(fault),
        };
        let change = |effect: &Effect, side: usize| {
            let step = effect.steps[side].as_ref()?;
            let there = step.figure.as_ref().ok()?;
            Some(&there.value - &present.value)
        };
        let size = |effect: &Effect| [0, 1].iter().filter_map(|side| Some(change(effect, *side)?.abs())).max();

        let (idle, mut effects): (Vec<&Effect>, Vec<&Effect>) =
            all.iter().partition(|effect| size(effect) == Some(Number::ZERO));
        effects.sort_by_key(|effect| Reverse(size(effect)));

        let mut y = measure_scale(measure, [subject].into_iter());
        let figure = format!("“{}”, {}", subject.name, lower(&y.name));
        let style = context.style_for_all();
        let mut notes = Vec::new();
        if !idle.is_empty() {
            let labels: Vec<String> = idle.iter().map(|effect| input(&effect.label)).collect();
            notes.push(say![format!("One step of {} changes nothing here.", listed(&labels, "or"))]);
        }
        for effect in all {
            for Step { value, figure } in effect.steps.iter().flatten() {
                if let Err(fault) = figure {
                    notes.push(say![format!("No figure with {}. {}", input_at(&effect.label, value), fault.message)]);
                }
            }
        }
        let now = say![format!("As it stands — {figure}: "), context.point(present, measure, subject), "."];
        let Some(most) = effects.first().and_then(|first| size(first)) else {
            return Card { sentences: vec![now], notes, ..Card::default() };
        };
        let leaders = effects.iter().filter(|effect| size(effect).as_ref() == Some(&most));
        let leaders: Vec<String> = leaders.map(|effect| input(&effect.label)).collect();
        let amount =
            |number: &Number| if *measure == Measure::Spread { style.rough(number) } else { style.amount(number) };
        let by = match measure {
            _ if y.is_percent => points(&most, style),
            Measure::Spread => amount(&most).into(),
            _ => {
                say![style.headline(&most, false), after(" ", subject.unit.as_deref().filter(|_| most != Number::ONE))]
            }
        };
        let verdict = say![
            format!("One step of {} moves ", listed(&leaders, "or")),
            quoted(&subject.name),
            " most, by up to ",
            by,
            "."
        ];

        let signed = |number: &Number| {
            let run = if y.is_percent { style.for_gaps().chance(number) } else { amount(number) };
            let is_a_rise =
                *number > Number::ZERO && run.figure.is_some_and(|figure| figure.is_in_digits && !figure.is_estimate);
            Run { text: format!("{}{}", if is_a_rise { "+" } else { "" }, run.text), ..run }
        };
        let mut table = Table::down("Input", effects.iter().map(|effect| &effect.label));
        table.column("Now", effects.iter().map(|effect| &effect.value));
        table.group("");
        let mut series = Vec::new();
        for (side, name) in STEPS.into_iter().enumerate() {
            let changes: Vec<_> = effects.iter().map(|effect| change(effect, side)).collect();
            table.column(
                "To",
                effects.iter().map(|effect| effect.steps[side].as_ref().map(|step| Run::from(&step.value))),
            );
            table.column("Change", changes.iter().map(|change| change.as_ref().map(signed)));
            table.group(name);
            let dots = changes.iter().map(|change| change.as_ref().map(|change| dot_of(change, &signed(change))));
            series.push(Series::new(name, side, dots.collect()));
        }
        let row = |effect: &&Effect| {
            let values: Vec<&str> = effect.steps.iter().flatten().map(|step| step.value.as_str()).collect();
            format!("{}: {}", effect.label, values.join(" or "))
        };
        y.name = format!("Change in {}", lower(&y.name));
        let x = Along { texts: effects.iter().map(row).collect(), ..Along::default() };
        Card { sentences: vec![verdict, now], notes, ..Card::drawn(Chart::new(ChartKind::Bars, x, y, series), table) }
    }
}
