//! How often a chain passes through each of its states.

use super::flow::Ledger;
use super::states::Chain;
use crate::quick::{ROUNDING, ROUNDINGS_IN_A_SHARE, share};
use crate::{Dist, Limit, Meter, Weight};

impl Chain {
    /// How many rounds are begun in each state on average, from these starts. No state may be stuck.
    pub fn visits(&self, start: &[(u32, Weight)], total: &Weight, meter: &mut Meter) -> Result<Dist<u32>, Limit> {
        let mut ledger = Ledger::new(self.moves.len(), start, total);
        self.flow(&mut ledger, true, meter)?;
        let visits = (0..).zip(&ledger.amounts).filter(|(_, amount)| !amount.is_zero());
        let visits =
            visits.filter_map(|(state, amount)| Some((state, amount * self.moves[state as usize].as_ref()?.total())));
        Ok(Dist::from_sorted(visits.collect(), ledger.total))
    }

    /// The same from its own start, in floats, with a bound on the error of each as a share of itself.
    ///
    /// It is followed until all the rounds still to come are nothing beside the visits to its rarest state.
    pub fn quick_visits(&self, meter: &mut Meter) -> Result<(Vec<f64>, f64), Limit> {
        let shares = |dist: &Dist<u32>| -> Vec<(usize, f64)> {
            dist.entries().iter().map(|(to, ways)| (*to as usize, share(ways, dist.total()))).collect()
        };
        let moves: Vec<_> = self.moves.iter().map(|moves| moves.as_deref().map(shares).unwrap_or_default()).collect();
        let work = moves.iter().map(|moves| 4 + 4 * moves.len() as u64).sum();
        let most_to_come = 2.0 * self.half_life(&moves, work, meter)?;
        let (mut now, mut visits) = (vec![0.0; moves.len()], vec![0.0; moves.len()]);
        shares(&self.start).into_iter().for_each(|(state, chance)| now[state] = chance);
        let mut sources = vec![0.0; moves.len()];
        moves.iter().flatten().for_each(|(to, _)| sources[*to] += 1.0);
        let error_in_a_round = (sources.into_iter().fold(0.0, f64::max) + ROUNDINGS_IN_A_SHARE + 2.0) * ROUNDING;
        let going = || (0..moves.len()).filter(|state| !moves[*state].is_empty());
        let mut error = 2.0 * error_in_a_round;
        loop {
            let rarest = going().map(|state| visits[state]).fold(f64::MAX, f64::min).max(f64::MIN_POSITIVE);
            if most_to_come * going().map(|state| now[state]).sum::<f64>() <= rarest * ROUNDING {
                return Ok((visits, error));
            }
            meter.floats(work)?;
            let mut next = vec![0.0; moves.len()];
            for state in going().filter(|state| now[*state] > 0.0) {
                visits[state] += now[state];
                moves[state].iter().for_each(|(to, chance)| next[*to] += now[state] * chance);
            }
            (now, error) = (next, error + error_in_a_round);
        }
    }

    /// A number of rounds in which it more likely ends than not, wherever it starts.
    fn half_life(&self, moves: &[Vec<(usize, f64)>], work: u64, meter: &mut Meter) -> Result<f64, Limit> {
        let mut goes_on: Vec<f64> = self.moves.iter().map(|moves| f64::from(moves.is_some())).collect();
        let mut rounds = 1.0;
        while goes_on.iter().any(|chance| *chance > 0.49) {
            meter.floats(work)?;
            goes_on = moves.iter().map(|moves| moves.iter().map(|(to, chance)| chance * goes_on[*to]).sum()).collect();
            rounds += 1.0;
        }
        Ok(rounds)
    }
}
