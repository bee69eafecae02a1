//! The steps that a page's results or a view may take.

use dice::limits::BUDGETS_IN_A_RUN;
use dice::{Limit, Meter};
use std::cell::Cell;

/// Once a point has run out of steps, the next are likely to, so each gets one part in this many.
const SHARE_AFTER_A_REFUSAL: u64 = 16;

/// A draft's reserve. Without it, the first estimate would have to wait for the whole of the full try.
const BUDGETS_IN_RESERVE: u64 = 3;

/// What the jobs of one page or one view draw on.
#[derive(Debug)]
pub struct Budget {
    whole: u64,
    left: Cell<u64>,
    /// What is kept for later points.
    spare: Cell<u64>,
    /// What is kept for estimates.
    for_trials: Cell<u64>,
    /// What a draft's estimates may have besides, if they cannot make even their fewest trials.
    reserve: Cell<u64>,
    spent: Cell<u64>,
    has_run_out: Cell<bool>,
}

impl Budget {
    /// So many steps for all of the work.
    pub fn in_all(steps: u64) -> Self {
        Self {
            whole: steps,
            left: steps.into(),
            spare: 0.into(),
            for_trials: steps.into(),
            reserve: 0.into(),
            spent: 0.into(),
            has_run_out: false.into(),
        }
    }

    /// So many for each point.
    pub fn for_each_point(steps: u64) -> Self {
        Self { spare: (steps * (BUDGETS_IN_A_RUN - 1)).into(), ..Self::in_all(steps) }
    }

    /// The same, for estimates that will be made again. They have half of the steps, as those of a view's points always do.
    pub fn for_a_draft(self) -> Self {
        Self { for_trials: (self.whole / 2).into(), reserve: (self.whole * BUDGETS_IN_RESERVE).into(), ..self }
    }

    /// Gives the next point what it may take.
    pub fn begin_a_point(&self) {
        let allowed = if self.has_run_out() { self.whole / SHARE_AFTER_A_REFUSAL } else { self.whole };
        if self.spare.get() > 0 {
            let all = self.left() + self.spare.get();
            self.left.set(allowed.min(all));
            self.spare.set(all - self.left());
        }
        self.for_trials.set(self.whole / 2);
    }

    /// The steps that the present point may still take.
    pub fn left(&self) -> u64 {
        self.left.get()
    }

    /// The steps taken so far, but for those of estimates.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Whether more steps might have given another answer.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }

    pub(crate) fn run_out(&self) {
        self.has_run_out.set(true);
    }

    /// Lends the steps that are kept for estimates, as a budget of their own.
    pub(crate) fn with_trials<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        let trials = Self::in_all(self.for_trials.get());
        let result = work(&trials);
        self.for_trials.set(trials.left());
        if trials.has_run_out() {
            self.run_out();
        }
        result
    }

    /// Adds the reserve to the steps that are kept for estimates. Says whether there was any.
    pub(crate) fn call_on_the_reserve(&self) -> bool {
        let reserve = self.reserve.take();
        self.for_trials.set(self.for_trials.get() + reserve);
        reserve > 0
    }

    /// Pays for what a meter has spent of the steps that it was `allowed`.
    pub(crate) fn settle(&self, allowed: u64, meter: &Meter) {
        if self.spend(allowed - meter.left()).is_err() || meter.has_refused() {
            self.run_out();
        }
    }

    /// A refused payment costs nothing.
    pub fn spend(&self, steps: u64) -> Result<(), Limit> {
        let Some(left) = self.left().checked_sub(steps) else {
            self.run_out();
            return Err(Limit::Steps);
        };
        self.left.set(left);
        self.spent.set(self.spent() + steps);
        Ok(())
    }
}
