//! Refuses a long series of like jobs as soon as it is plain that the steps will run out.

use crate::limits::STEPS;
use crate::{Limit, Meter};

/// Nothing is refused early until it has taken this many steps.
const PATIENCE: u64 = STEPS / 40;
const JOBS_WATCHED: usize = 3;
/// Later jobs are often smaller, or find their work done, so the forecast has to pass the steps left this many times over.
const MARGIN: u64 = 8;

/// What the jobs of one series have cost so far.
pub struct Forecast {
    margin: u64,
    at_the_start: u64,
    at_the_last_job: u64,
    latest_costs: [u64; JOBS_WATCHED],
}

impl Forecast {
    /// For jobs of any size.
    pub fn new(meter: &Meter) -> Self {
        Self {
            margin: MARGIN,
            at_the_start: meter.left(),
            at_the_last_job: meter.left(),
            latest_costs: [0; JOBS_WATCHED],
        }
    }

    /// For jobs that grow, or keep their size.
    pub(crate) fn of_growing_jobs(meter: &Meter) -> Self {
        Self { margin: 1, ..Self::new(meter) }
    }

    /// Takes note of a job that has just been done, with so many still to do.
    pub fn after_a_job(&mut self, meter: &mut Meter, still_to_do: usize) -> Result<(), Limit> {
        self.latest_costs.rotate_left(1);
        self.latest_costs[0] = std::mem::replace(&mut self.at_the_last_job, meter.left()) - meter.left();
        let cheapest = self.latest_costs.iter().min().copied().unwrap_or(0);
        let likely = cheapest.saturating_mul(still_to_do as u64) / self.margin;
        if self.at_the_start - meter.left() > PATIENCE && likely > meter.left() { meter.spend(likely) } else { Ok(()) }
    }
}
