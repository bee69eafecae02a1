//! A value in words: the steps that give it, and perhaps a short name.

#[derive(Clone, Default)]
pub struct Phrase {
    /// What to do, in order. Empty if the noun says it all.
    pub steps: Vec<String>,
    /// A short name for the value, if it has one.
    pub noun: Option<String>,
    /// The noun has arithmetic in it, so it cannot stand inside more.
    pub is_compound: bool,
    pub is_pool: bool,
    /// The last step was a reroll or an explosion.
    pub is_redone: bool,
    /// The sides of the dice, while they are all plain and alike.
    pub sides: Option<i64>,
}

impl Phrase {
    pub fn noun(noun: impl Into<String>) -> Self {
        Self { noun: Some(noun.into()), ..Self::default() }
    }

    pub fn step(step: impl Into<String>) -> Self {
        Self { steps: vec![step.into()], ..Self::default() }
    }

    pub fn into_steps(self) -> Vec<String> {
        if self.steps.is_empty() { vec![format!("take {}", self.noun.unwrap_or_default())] } else { self.steps }
    }

    pub fn then(self, step: impl Into<String>) -> Self {
        Self { steps: self.into_steps().into_iter().chain([step.into()]).collect(), ..Self::default() }
    }

    /// A step that, after a plain name or number, also makes a short noun: `“a” minus 1`.
    pub fn then_or(self, step: String, noun: impl FnOnce(&str) -> String) -> Self {
        let noun = self.noun.as_deref().filter(|_| self.steps.is_empty() && !self.is_compound).map(noun);
        Self { is_compound: true, noun, ..self.then(step) }
    }

    /// A step that leaves a pool of the same dice.
    pub fn then_still_dice(self, step: impl Into<String>) -> Self {
        Self { is_pool: true, sides: self.sides, ..self.then(step) }
    }

    pub fn totalled(self) -> Self {
        match (&self.noun, self.is_pool) {
            (_, false) => self,
            (Some(noun), _) if self.steps.is_empty() => Self::noun(format!("the total of {noun}")),
            (noun, _) => {
                Self { noun: noun.as_ref().map(|noun| format!("the total of {noun}")), ..self.then("add them up") }
            }
        }
    }
}

/// Steps as one clause.
pub fn joined(steps: &[String]) -> String {
    match steps {
        [first, second] if first.contains([',', '(']) || first.contains(" and ") => format!("{first}, then {second}"),
        [rest @ .., last] if rest.len() > 1 => format!("{}, then {last}", rest.join(", ")),
        _ => steps.join(" and "),
    }
}
