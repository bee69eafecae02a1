//! A study as one `.dice` file, which opens as the same page.

use super::inputs;
use super::study::OpenStudy;
use crate::form::labels;
use lang::{InputKind, Mechanic, edit};
use study::{Key, Rule, Study};

impl OpenStudy<'_> {
    /// The study as one `.dice` file. Its inputs are the starting values where that changes nothing else, and every
    /// other setting is a `set` statement.
    pub fn as_file(&self) -> String {
        let study = self.study.clone().unpacked().without_embed();
        let Ok(mechanic) = Mechanic::read(study.source()) else { return study.packed() };
        // A fault names the inputs that were changed, so they have to stay changed.
        let has_no_fault = |opened: &OpenStudy| opened.results().iter().all(|entry| entry.odds.is_ok());
        let is_sound =
            has_no_fault(self) && self.what_ifs().iter().all(|what_if| what_if.sound().is_ok_and(has_no_fault));
        // A what-if with a text of its own follows the original's settings, but not its starting values.
        // An example would overrule them.
        if study.what_ifs().iter().any(|what_if| what_if.get(Key::TEXT).is_some()) || !mechanic.examples.is_empty() {
            return study.packed();
        }
        let mut text = mechanic.source.clone();
        let mut written = Study::of_source("");
        let mut left = study.settings.clone();
        for (key, value) in &study.settings {
            let more = written.clone().with(key, value);
            if let Some(new) = with_starting_values(&mechanic, &more, key).filter(|new| is_sound && *new != text) {
                text = new;
                written = more;
                left.remove(key);
            }
        }
        Study { rule: Rule::Source(text), settings: left }.packed()
    }
}

/// The text that starts with these settings, unless the one named `newest` would then mean something else.
fn with_starting_values(mechanic: &Mechanic, study: &Study, newest: &Key) -> Option<String> {
    let Key::Input(newest) = newest else { return None };
    let at = mechanic.input(newest)?;
    let inputs::InputsAsSet { settings, faults, .. } = inputs::read(mechanic, study);
    let old = &mechanic.inputs[at];
    // A chart leaves out an input that starts at nothing, and a page answers for a list that has been typed.
    if !faults.is_empty()
        || labels::is_nothing(&old.kind, &settings[at])
        || matches!(old.kind, InputKind::List(_) | InputKind::Rows(_))
    {
        return None;
    }
    let text = edit::with_defaults(mechanic, &settings);
    let rewritten = Mechanic::read(&text).ok()?;
    let new = rewritten.inputs.get(at)?;
    // A number's steps can follow from its starting value.
    let has_the_same_steps = match (&old.kind, &new.kind) {
        (InputKind::Number(old), InputKind::Number(new)) => {
            (&old.step, old.is_whole, old.is_percent) == (&new.step, new.is_whole, new.is_percent)
        }
        _ => true,
    };
    // One that was given a value of its own must not start to follow another that now has the same.
    let follows_anew = rewritten.inputs.iter().any(|input| input.follows && study.get(&input.name).is_some());
    (has_the_same_steps
        && !follows_anew
        && new.default == settings[at]
        && rewritten.labels.texts == mechanic.labels.texts)
        .then_some(text)
}
