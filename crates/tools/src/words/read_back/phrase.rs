//! A value in words: the steps that give it, and perhaps a short name.

#[derive(Clone, Default)]
pub struct Phrase {
    /// What to do, in order. Empty if the noun says it all.
    pub steps: Vec<String>,
    /// A short name for the value, if it has one.
    pub noun: Option<String>,
    /// The noun has arithmetic in it, so it cannot stand inside more.
    pub is_compound: bool,
    /// Nor can it be read there without brackets.
    pub is_a_sum: bool,
    /// Its first step is an `if`.
    pub opens_with_a_test: bool,
    pub is_pool: bool,
    /// It is a pool with no dice.
    pub is_nothing: bool,
    /// The last step is to look at what a loop has left.
    pub ends_a_loop: bool,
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

    /// A step that leaves several results.
    pub fn pool(step: String) -> Self {
        Self { is_pool: true, ..Self::step(step) }
    }

    pub fn into_steps(self) -> Vec<String> {
        if self.steps.is_empty() { vec![format!("take {}", self.noun.unwrap_or_default())] } else { self.steps }
    }

    pub fn then(self, step: impl Into<String>) -> Self {
        let opens_with_a_test = self.opens_with_a_test;
        Self {
            steps: self.into_steps().into_iter().chain([step.into()]).collect(),
            opens_with_a_test,
            ..Self::default()
        }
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

/// A part that is done only sometimes, or many times, with all that leads up to it.
pub struct Aside {
    pub before: Vec<String>,
    pub phrase: Phrase,
}

impl Aside {
    /// With no brackets round it.
    pub fn bare(self) -> String {
        let steps = joined(&self.phrase.into_steps());
        if self.before.is_empty() { steps } else { format!("{}; then {steps}", self.before.join("; ")) }
    }

    /// In brackets, if anything leads up to it.
    pub fn clause(self) -> String {
        if self.before.is_empty() { self.bare() } else { format!("({})", self.bare()) }
    }

    /// What it comes to, if a noun says that.
    pub fn noun(&self) -> Option<&String> {
        let Phrase { noun, steps, is_compound, .. } = &self.phrase;
        noun.as_ref().filter(|_| self.before.is_empty() && (steps.is_empty() || *is_compound))
    }

    /// As the branch of an `if` or a choice: by its noun, or else as `write` has it.
    pub fn into_branch(self, write: fn(Self) -> String) -> String {
        self.noun().map(|noun| format!("it is {noun}")).unwrap_or_else(|| write(self))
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
