//! Runs the errands of a large view on every core.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use views::Engine;
use views::errand::{Crew, Errand, Figures};

/// Room for the deepest mechanic that the limits allow, in an unoptimised build too.
pub const STACK_BYTES: usize = 256 << 20;
/// Each may take as much memory as one view.
const MOST_THREADS: usize = 8;

/// An engine is for one thread, so each thread makes its own with this.
pub struct Threads(pub fn() -> Engine);

impl Crew for Threads {
    fn run(&self, errands: &[Errand]) -> Vec<Option<Figures>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let engine = self.0();
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            taken.map_while(|at| Some((at, errands.get(at)?.run(&engine)))).collect::<Vec<_>>()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut found = thread::scope(|scope| {
            let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..cores.min(MOST_THREADS).min(errands.len())).filter_map(start).collect();
            let own = work();
            helpers
                .into_iter()
                .flat_map(|helper| helper.join().expect("an errand does not panic"))
                .chain(own)
                .collect::<Vec<_>>()
        });
        found.sort_by_key(|(at, _)| *at);
        found.into_iter().map(|(_, figures)| Some(figures)).collect()
    }
}
