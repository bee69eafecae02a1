//! The values that a swept input runs through.

use super::options::NONE;
use super::{Asking, Found, refuse};
use crate::Case;
use crate::pick::Pick;
use dice::limits::SWEEP_POINTS;
use dice::{Limit, Number};
use lang::{InputKind, LIST_SEPARATOR, Range, Setting};
use study::Choice;
use study::report::Axis;

pub struct Swept {
    pub input: usize,
    pub axis: Axis,
    pub settings: Vec<Setting>,
}

/// The names of one axis's options, and what they are called.
pub struct Side {
    options: [&'static str; 4],
    label: &'static str,
    /// Where no ends are asked for, a longer range is cut to this many points round the present value.
    usual_points: i64,
}

impl Side {
    pub const ONLY: Self =
        Self { options: ["by", "from", "to", "values"], label: "Input that changes", usual_points: 101 };
    pub const ACROSS: Self = Self { label: "Input across", usual_points: 21, ..Self::ONLY };
    pub const DOWN: Self =
        Self { options: ["down", "down_from", "down_to", "down_values"], label: "Input up the side", usual_points: 21 };
}

impl Swept {
    /// The case's settings, with this input at one of its places.
    pub fn at(&self, case: &Case, place: usize) -> Vec<Setting> {
        let mut settings = case.settings.clone();
        case.change(&mut settings, self.input, &self.settings[place]);
        settings
    }

    /// Names each result as it is over the whole sweep.
    pub fn rename(&self, case: &Case, picks: &mut [Pick]) {
        for pick in picks {
            let show = &case.mechanic().shows[pick.show];
            if let (Ok(now), Ok(swept)) =
                (case.name(show, pick.counter.as_ref(), &[]), case.name(show, pick.counter.as_ref(), &[self.input]))
            {
                pick.subject.name = pick.subject.name.replacen(&now, &swept, 1);
            }
        }
    }
}

impl Asking<'_, '_> {
    /// The inputs that can be swept: first the numbers that these results read, then the rest.
    pub fn sweepable(case: &Case, picks: &[Pick]) -> Vec<(usize, bool)> {
        let reads = |input: usize| {
            picks.iter().any(|pick| case.bench.inputs_read(&case.mechanic().shows[pick.show].value).contains(&input))
        };
        let inputs = case.inputs.iter().enumerate().filter(|(_, input)| !matches!(input.kind, InputKind::Table { .. }));
        let mut inputs: Vec<_> =
            inputs.map(|(at, input)| (!reads(at), !case.applies(input), !is_a_range(input), at)).collect();
        inputs.sort_unstable();
        inputs.into_iter().map(|(is_unread, .., at)| (at, !is_unread)).collect()
    }

    pub fn swept(&mut self, side: &Side, picks: &[Pick], but: Option<usize>) -> Found<Swept> {
        let inputs: Vec<_> = Self::sweepable(self.case, picks)
            .into_iter()
            .map(|(input, _)| input)
            .filter(|input| Some(*input) != but)
            .collect();
        let Some(first) = inputs.first() else {
            let which = if but.is_some() { "two inputs" } else { "an input" };
            return refuse(format!(
                "This view needs {which} to change. Add one to the rule, such as `param dice = 3 in 1..10`."
            ));
        };
        let usual = self.case.inputs[*first].name.clone();
        let name = self.one(side.options[0], side.label, self.input_choices(self.case, &inputs), &usual)?;
        self.values(side, &name)
    }

    /// A sweep that may be left out. `is_usual` sweeps a number that the results read, where nothing is asked for.
    pub fn perhaps_swept(&mut self, picks: &[Pick], none: &str, is_usual: bool) -> Found<Option<Swept>> {
        let (inputs, all) = (Self::sweepable(self.case, picks), &self.case.inputs);
        let first = inputs.first().filter(|(input, is_read)| is_usual && *is_read && is_a_range(&all[*input]));
        let mut choices = vec![Choice::new(NONE, none)];
        choices.extend(self.input_choices(self.case, &inputs.iter().map(|(input, _)| *input).collect::<Vec<_>>()));
        let name = self.one("by", Side::ONLY.label, choices, first.map_or(NONE, |(input, _)| &all[*input].name))?;
        (name != NONE).then(|| self.values(&Side::ONLY, &name)).transpose()
    }

    pub fn input_choices(&self, case: &Case, inputs: &[usize]) -> Vec<Choice> {
        let mut inputs = inputs.to_vec();
        inputs.sort_unstable();
        inputs.into_iter().map(|input| Choice::new(&case.inputs[input].name, label(case, input))).collect()
    }

    fn values(&mut self, side: &Side, name: &str) -> Found<Swept> {
        let case = self.case;
        let input = case.mechanic().input(name).expect("it was among the choices");
        self.swept_inputs.push(input);
        let (kind, now) = (&case.inputs[input].kind, &case.settings[input]);
        // Ends that were written for another input say nothing of this one.
        let is_inherited = |option: &str| {
            self.view.written.get(side.options[0]).is_some_and(|written| written != name)
                && self.view.written.get(option) == self.view.options.get(option)
        };
        let asked = side.options.map(|option| self.view.get(option).filter(|_| !is_inherited(option)));
        let settings = match (kind, now) {
            (InputKind::Number(range), Setting::Number(now)) if asked[3].is_none() => {
                self.run(side, range, now, [asked[1], asked[2]])?
            }
            (InputKind::Tick, _) if asked[3].is_none() => vec![Setting::Bool(false), Setting::Bool(true)],
            (InputKind::Choice(options), _) if asked[3].is_none() => options.clone(),
            _ => {
                let typed = asked[3].map_or_else(|| kind.typed(now), String::from);
                self.text(side.options[3], "Values", "");
                self.show_as(typed.clone());
                self.help("Put a | between one value and the next.");
                let read = typed
                    .split(LIST_SEPARATOR)
                    .take(SWEEP_POINTS + 1)
                    .map(|value| kind.read(value))
                    .collect::<Result<Vec<_>, _>>();
                read.or_else(|fault| self.reject(fault))?
            }
        };
        if settings.len() > SWEEP_POINTS {
            return self.reject(Limit::SweepPoints.to_string());
        }
        let numbers = settings
            .iter()
            .map(|setting| if let Setting::Number(number) = setting { Some(number.clone()) } else { None });
        let numbers = numbers
            .collect::<Option<Vec<_>>>()
            .filter(|numbers| numbers.is_sorted_by(|a, b| a < b) && is_a_range(&case.inputs[input]));
        let text = |setting: &Setting| {
            if let Setting::Bool(on) = setting { study::Outcome::Bool(*on).to_string() } else { kind.typed(setting) }
        };
        let axis = Axis {
            label: label(case, input),
            texts: settings.iter().map(text).collect(),
            numbers: numbers.unwrap_or_default(),
            is_percent: matches!(kind, InputKind::Number(range) if range.is_percent),
            marked: settings.iter().position(|setting| setting == now),
        };
        Ok(Swept { input, axis, settings })
    }

    fn run(&mut self, side: &Side, range: &Range, now: &Number, asked: [Option<&str>; 2]) -> Found<Vec<Setting>> {
        let steps = |count: i64| &range.step * &count.into();
        let usual = match &range.ends {
            Some((least, most)) if most - least < steps(side.usual_points) => [least.clone(), most.clone()],
            Some((least, most)) => {
                let width = steps(side.usual_points.min(41) - 1);
                let from = (now - &steps(side.usual_points.min(41) / 2)).min(most - &width).max(least.clone());
                [from.clone(), &from + &width]
            }
            None => {
                let from = if now.is_negative() {
                    now - &steps(5)
                } else {
                    (now - &steps(5)).max(now.clone().min(Number::ONE))
                };
                [from.clone(), &from + &steps(10)]
            }
        };
        let mut ends = Vec::new();
        for ((asked, usual), (option, label)) in
            asked.iter().zip(&usual).zip([(side.options[1], "From"), (side.options[2], "To")])
        {
            let typed = asked.map_or_else(|| range.typed(usual), String::from);
            self.text(option, label, &typed);
            self.show_as(typed.clone());
            self.controls
                .last_mut()
                .into_iter()
                .filter(|_| !self.view.written.contains_key(option))
                .for_each(|control| control.usual = range.typed(usual));
            match InputKind::Number(range.clone()).read(&typed) {
                Ok(Setting::Number(end)) => ends.push(end),
                refused => return self.reject(refused.err().unwrap_or_default()),
            }
        }
        if ends[0] > ends[1] {
            return self.reject(format!(
                "The sweep runs backward, from {} to {}.",
                range.typed(&ends[0]),
                range.typed(&ends[1])
            ));
        }
        let numbers = std::iter::successors(Some(ends[0].clone()), |number| Some(number + &range.step))
            .take_while(|number| *number <= ends[1]);
        Ok(numbers.take(SWEEP_POINTS + 1).map(Setting::Number).collect())
    }
}

/// Whether an input runs through numbers or a table's columns, and so is worth sweeping unasked.
fn is_a_range(input: &lang::Input) -> bool {
    matches!(input.kind, InputKind::Number(_)) || input.columns_of.is_some()
}

/// An input's label, with its group's heading where another input has the same label.
fn label(case: &Case, input: usize) -> String {
    let (all, own) = (&case.inputs, &case.inputs[input]);
    match own.group.filter(|_| all.iter().filter(|other| other.label == own.label).count() > 1) {
        Some(group) => format!("{} ({})", own.label, case.mechanic().groups[group].heading),
        None => own.label.clone(),
    }
}
