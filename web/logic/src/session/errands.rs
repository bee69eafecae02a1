//! Deals the errands of a large view among the engine and its helpers.

use crate::messages::{Errand, Figures, Request, Worker};

/// Each has a memory of its own, which a phone has to find room for.
pub const MOST_HELPERS: usize = 3;

/// The errands of the view that the engine is on.
#[derive(Clone, Debug, Default)]
pub(super) struct Errands {
    waiting: Vec<Errand>,
    out: Vec<(Worker, Errand)>,
    done: Vec<Figures>,
    /// Some are done that the view has not been given.
    has_news: bool,
}

impl Errands {
    /// Takes in those that the view still wants.
    pub fn want(&mut self, mut wanted: Vec<Errand>) {
        wanted.retain(|errand| {
            self.out.iter().all(|(_, out)| out.id != errand.id) && self.done.iter().all(|done| done.id != errand.id)
        });
        self.waiting = wanted;
    }

    pub fn finish(&mut self, worker: Worker, figures: Figures) {
        self.out.retain(|(own, _)| *own != worker);
        self.done.push(figures);
        self.has_news = true;
    }

    /// Leaves a worker's errand for the others.
    pub fn take_back(&mut self, worker: Worker) {
        self.waiting.extend(self.out.extract_if(.., |(own, _)| *own == worker).map(|(_, errand)| errand));
    }

    /// All that is done, if any of it is new to the view.
    pub fn news(&mut self) -> Option<Vec<Figures>> {
        std::mem::take(&mut self.has_news).then(|| self.done.clone())
    }

    /// Those that are on an errand.
    pub fn busy(&self) -> impl Iterator<Item = Worker> {
        self.out.iter().map(|(worker, _)| *worker)
    }

    /// The next for a worker that has none. It takes the strips that it had last time first, since it may remember them.
    pub fn deal(&mut self, worker: Worker, helpers: usize) -> Option<Request> {
        if self.waiting.is_empty() || self.busy().any(|busy| busy == worker) {
            return None;
        }
        let hand = if let Worker::Helper(number) = worker { number } else { helpers };
        let own = self.waiting.iter().position(|errand| errand.strip % (helpers + 1) == hand);
        let errand = self.waiting.remove(own.unwrap_or(0));
        self.out.push((worker, errand.clone()));
        Some(Request::Errand(errand))
    }
}
