//! Offers an option as a control, and gives its value or its usual one.

use super::state::ReportBuilder;
use crate::options::{Amount, Opt, Parse, Unreadable, Word};
use card::{Choice, Control, Widget};
use dice::Number;
use eval::Found;
use lang::{Ends, Fault, Range, Span, closest};
use std::fmt::Display;

const MOST_CHOICES_NAMED: usize = 20;

/// A choice for each of these values.
pub fn choices<T: Word>(values: &[T]) -> Vec<Choice> {
    values.iter().map(|value| Choice::new(value.word(), value.label())).collect()
}

impl ReportBuilder<'_, '_> {
    /// Adds the control, and gives the text that it shows.
    pub fn offer<T>(&mut self, option: &Opt<T>, prompt: Prompt, widget: Widget, usual: &str) -> String {
        let control = self.spec.control(option, prompt.label, widget, usual);
        let value = control.value.clone();
        self.controls.push(Control { help: prompt.help.map(String::from), ..control });
        value
    }

    /// Shows the option that was offered last as it was understood.
    pub fn show_as(&mut self, value: String) {
        let Some(control) = self.controls.last_mut() else { return };
        if control.usual == control.value {
            control.usual = value.clone();
        }
        control.value = value;
    }

    /// Refuses the option that was offered last.
    pub fn reject<T>(&mut self, reason: impl Display) -> Found<T> {
        self.reject_for(Fault::mistake(Span::default(), reason))
    }

    /// The same, for a fault that keeps its kind.
    pub fn reject_for<T>(&mut self, mut fault: Fault) -> Found<T> {
        if let Some(control) = self.controls.last_mut() {
            control.fault = Some(fault.message.clone());
            fault.message = format!("{}: {}", control.label, fault.message);
        }
        Err(fault.unplaced())
    }

    /// Refuses a value that is none of its choices.
    pub fn not_among<T>(&mut self, value: &str, choices: &[Choice]) -> Found<T> {
        let values: Vec<&str> = choices.iter().map(|choice| choice.value.as_str()).collect();
        self.reject(match closest(value, values.iter().copied()) {
            Some(near) => format!("There is no “{value}”. Did you mean “{near}”?"),
            None => format!(
                "There is no “{value}”. The choices are: {}.",
                values[..values.len().min(MOST_CHOICES_NAMED)].join(", ")
            ),
        })
    }

    /// Offers a tick box, and says whether it is ticked.
    pub fn tick(&mut self, option: &Opt<bool>, prompt: Prompt) -> bool {
        self.offer(option, prompt, Widget::Tick, false.word());
        option.get() == Some(&true)
    }

    /// One of some things that the mechanic names.
    pub fn one_of<T>(&mut self, option: &Opt<T>, prompt: Prompt, choices: Vec<Choice>, usual: &str) -> Found<String> {
        let value = self.offer(option, prompt, Widget::One(choices.clone()), usual);
        if choices.iter().any(|choice| choice.value == value) { Ok(value) } else { self.not_among(&value, &choices) }
    }

    /// One of a type's values.
    pub fn choice<T: Word>(&mut self, option: &Opt<T>, prompt: Prompt, usual: T) -> Found<T> {
        self.choice_among(option, prompt, choices(T::ALL), usual)
    }

    /// The same, where only some apply or they go by other labels.
    pub fn choice_among<T: Word>(&mut self, option: &Opt<T>, prompt: Prompt, among: Vec<Choice>, usual: T) -> Found<T> {
        self.one_of(option, prompt, among, usual.word())?;
        Ok(option.get().copied().unwrap_or(usual))
    }

    /// Any number of choices.
    pub fn several<T: Parse + Clone>(
        &mut self,
        option: &Opt<Vec<T>>,
        prompt: Prompt,
        choices: &[Choice],
        usual: &str,
    ) -> Found<Vec<T>> {
        self.offer(option, prompt, Widget::Several(choices.to_vec()), usual);
        match option.value.clone().unwrap_or_else(|| Vec::parse(usual)) {
            Ok(values) => Ok(values),
            Err(Unreadable(stray)) => self.not_among(&stray, choices),
        }
    }

    /// A number in this range. `None` if it is set to none, or is left out and has no usual value.
    pub fn number(
        &mut self,
        option: &Amount,
        prompt: Prompt,
        usual: Option<i64>,
        range: Range,
    ) -> Found<Option<Number>> {
        self.offer(option, prompt, Widget::Text, &usual.map(|usual| usual.to_string()).unwrap_or_default());
        let checked = match &option.value {
            None => return Ok(usual.map(Number::from)),
            Some(Ok(None)) => return Ok(None),
            Some(Ok(Some(number))) => range.check(number.clone()),
            Some(Err(Unreadable(typed))) => range.read(typed),
        };
        checked.map(Some).or_else(|reason| self.reject(reason))
    }

    /// A whole number between these ends.
    pub fn whole(&mut self, option: &Amount, prompt: Prompt, usual: Option<i64>, ends: [i64; 2]) -> Found<Option<i64>> {
        let number = self.number(option, prompt, usual, Range { is_whole: true, ..between(Some(ends)) })?;
        Ok(number.and_then(|number| number.to_i64()))
    }

    /// Offers the seed of a simulation, and gives it.
    pub fn seed(&mut self, option: &Amount) -> Found<u64> {
        Ok(self.whole(option, Prompt::new("Seed"), Some(1), [0, 1_000_000_000])?.unwrap_or(1).unsigned_abs())
    }
}

/// Any number between these ends, if there are any.
pub fn between(ends: Option<[i64; 2]>) -> Range {
    let ends = ends.map(|[least, most]| Ends { least: least.into(), most: most.into() });
    Range { ends, step: Number::ONE, is_whole: false, is_percent: false }
}

/// A control's label, and a line of help where that is not enough.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub(super) label: &'a str,
    pub(super) help: Option<&'a str>,
}

impl<'a> Prompt<'a> {
    /// That of the one result to show.
    pub const RESULT: Self = Self::new("Result");

    /// A label alone.
    pub const fn new(label: &'a str) -> Self {
        Self { label, help: None }
    }

    /// The same, with help.
    pub const fn with_help(self, help: &'a str) -> Self {
        Self { help: Some(help), ..self }
    }
}
