//! A number that is moved by buttons, keys or a slider.

use card::{Control, Widget};
use lang::Ends;

/// With fewer steps than this, the buttons are enough.
const STEPS_FOR_A_SLIDER: std::ops::Range<f64> = 12.0..5000.0;

/// The numbers that a control can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    /// The least and the most, if it has them.
    pub ends: Option<Ends<f64>>,
    /// How far one press moves it.
    pub step: f64,
    is_percent: bool,
}

/// The number in a box, with a decimal point or a comma.
pub fn read(text: &str) -> Option<f64> {
    let plain = sheet::plain(text).trim_end_matches('%').replace(',', ".");
    dice::Number::parse(&plain).map(|number| number.to_f64())
}

impl Range {
    /// The range of a control.
    pub fn of(control: &Control) -> Self {
        match control.widget {
            Widget::Number { ends, step, is_percent } => Self { ends, step, is_percent },
            _ => Self { ends: None, step: 1.0, is_percent: false },
        }
    }

    /// The nearest number in the range, as it would be typed.
    pub fn text(self, number: f64) -> String {
        let within = self.ends.map_or(number, |Ends { least, most }| number.max(least).min(most));
        // Steps such as 0.1 leave a tail of digits. Adding zero turns -0 into 0.
        let rounded = (within * 1e6).round() / 1e6 + 0.0;
        format!("{rounded}{}", if self.is_percent { "%" } else { "" })
    }

    /// The text some steps on from what is typed. A box with no number in it goes back to the usual one.
    pub fn nudged(self, typed: &str, usual: &str, steps: f64) -> String {
        self.text(match read(typed) {
            Some(number) => number + steps * self.step,
            None => read(usual).unwrap_or(0.0),
        })
    }

    /// Whether there are steps enough to be worth a slider, and not too many for a finger.
    pub fn has_a_slider(self) -> bool {
        self.ends.is_some_and(|Ends { least, most }| STEPS_FOR_A_SLIDER.contains(&((most - least) / self.step)))
    }

    /// Whether a minus sign may be needed, which a phone's number pad lacks.
    pub fn has_signs(self) -> bool {
        self.ends.is_none_or(|Ends { least, .. }| least < 0.0)
    }
}
