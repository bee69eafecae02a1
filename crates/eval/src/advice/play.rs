//! Plays a result out: as well as it can be played, or with one choice always made the same way.

use super::policy::Policy;
use super::tabulate::policy;
use crate::exact::{Habit, Machine};
use crate::job::Job;
use crate::odds::Odds;
use crate::question::{Found, Question};
use dice::Precision;
use lang::ExprId;

/// What it costs to put one decision in a table.
const STEPS_PER_DECISION: u64 = 20_000;

/// A result that has choices in it, and the job that pays for playing it.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    /// The job.
    pub job: &'a Job,
    /// The result.
    pub question: Question<'a>,
    /// The odds are to be those of the score that its `aim` gives.
    pub is_of_the_aim: bool,
    /// The odds come from trials. The choices are still made exactly, or a limit is met.
    pub estimates: bool,
}

/// What best play comes to, and how it goes.
pub struct BestPlay {
    /// The odds of the result, or of its aim.
    pub odds: Odds,
    /// One for each choice that ever has two options: ours first, and then those written last, which are made first.
    pub policies: Vec<Policy>,
    /// That of the policies' worths.
    pub precision: Precision,
}

impl Player<'_> {
    /// Makes every choice as well as it can be made.
    pub fn best(self) -> Found<BestPlay> {
        let mechanic = &self.job.cached.mechanic;
        let choices = mechanic.choices_in(self.question.expr);
        let mut best = self.with_machine(|machine| {
            machine.note_decisions();
            let odds = self.play(machine)?;
            let all = std::mem::take(machine.decisions());
            let mut open: Vec<_> = all.iter().filter(|(_, decision)| decision.worths.len() > 1).collect();
            open.sort_by_key(|(situation, _)| *situation);
            let (mut policies, opening) = (Vec::new(), machine.opening());
            for alike in open.chunk_by(|(a, _), (b, _)| (a.choice, &a.names) == (b.choice, &b.names)).rev() {
                let choice = choices.iter().find(|expr| expr.id == alike[0].0.choice).and_then(|expr| expr.choice());
                policies.extend(choice.map(|choice| policy(machine.vocabulary(), choice, alike, opening.as_ref())));
            }
            let error = all.values().map(|decision| decision.error).fold(0.0, f64::max);
            Found::Ok(BestPlay { odds, policies, precision: Precision::within(error) })
        })?;
        best.policies.sort_by_key(|policy| !policy.is_ours);
        self.job
            .spend(best.policies.iter().map(|policy| policy.circumstances.len() as u64 * STEPS_PER_DECISION).sum())?;
        Ok(best)
    }

    /// Always takes the option at this place of one policy, or the nearest to it that is on offer, at each of these choices.
    pub fn by_habit(self, policy: &Policy, option: usize, choices: &[ExprId]) -> Found<Odds> {
        self.with_machine(|machine| {
            machine.keep_to(Habit { choices: choices.to_vec(), option: policy.values[option].clone() });
            self.play(machine)
        })
    }

    fn with_machine<T>(self, work: impl FnOnce(&mut Machine) -> T) -> T {
        match self.estimates {
            true => self.job.budget.with_trials(|trials| self.job.with_machine_on(trials, work)),
            false => self.job.with_machine(work),
        }
    }

    fn play(self, machine: &mut Machine) -> Found<Odds> {
        machine.is_quick = self.job.leeway.is_quick;
        machine.estimates = self.estimates;
        machine.gives_the_score = self.is_of_the_aim;
        machine.work_out(self.question)
    }
}
