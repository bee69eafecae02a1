//! The line to one worker. A new request overtakes the last, whose answer is then never heard.

use crate::messages::{Reply, Request};

/// Starting a worker afresh takes a while, so an overtaken job gets this many milliseconds to finish.
pub const PATIENCE: u64 = 400;

/// Where a worker has got to, and what is to be asked of it next. `L` is whoever listens for a reply.
pub struct Line<L> {
    worker: Stage<L>,
    waiting: Option<(Request, L)>,
    /// Counts the jobs, so that patience with one is not mistaken for patience with the next.
    jobs: u64,
}

enum Stage<L> {
    Absent,
    Loading,
    Idle,
    /// An overtaken job has no listener.
    Busy(Option<L>),
}

/// What can happen to a line.
pub enum Event<L> {
    /// There is a new job, in place of any other.
    Ask(Request, L),
    /// No job is wanted any more.
    Abandon,
    /// The work is to end at once.
    Stop,
    /// Likewise, and the worker is to go even if it is idle.
    Release,
    /// The worker is ready for its first job.
    Loaded,
    /// The worker has spoken, or failed.
    Heard(Reply),
    /// The time that [`Order::Wait`] asked for is up.
    Waited(u64),
}

/// What a line needs done.
#[derive(Debug)]
pub enum Order<L> {
    /// Start a worker.
    Start,
    /// Give it a job.
    Send(Request),
    /// End it, and hear no more from it.
    End,
    /// Send back [`Event::Waited`] with this job's number, after [`PATIENCE`].
    Wait(u64),
    /// Pass a reply on.
    Tell(L, Reply),
}

impl<L> Default for Line<L> {
    fn default() -> Self {
        Self { worker: Stage::Absent, waiting: None, jobs: 0 }
    }
}

impl<L: Clone> Line<L> {
    /// Takes an event in, and says what is to be done about it, in order.
    pub fn hear(&mut self, event: Event<L>) -> Vec<Order<L>> {
        let mut orders = Vec::new();
        match event {
            Event::Ask(request, listener) => {
                self.waiting = Some((request, listener));
                self.overtake(&mut orders);
            }
            Event::Abandon => {
                self.waiting = None;
                self.overtake(&mut orders);
            }
            Event::Stop => {
                self.waiting = None;
                if matches!(self.worker, Stage::Loading | Stage::Busy(_)) {
                    self.end(&mut orders);
                }
            }
            Event::Release => {
                self.waiting = None;
                self.end(&mut orders);
            }
            Event::Loaded => self.worker = Stage::Idle,
            Event::Heard(reply) => self.pass_on(reply, &mut orders),
            Event::Waited(job) => {
                if job == self.jobs && matches!(self.worker, Stage::Busy(None)) {
                    self.end(&mut orders);
                }
            }
        }
        self.start_next(&mut orders);
        orders
    }

    fn overtake(&mut self, orders: &mut Vec<Order<L>>) {
        if matches!(self.worker, Stage::Busy(Some(_))) {
            self.worker = Stage::Busy(None);
            orders.push(Order::Wait(self.jobs));
        }
    }

    fn end(&mut self, orders: &mut Vec<Order<L>>) {
        self.worker = Stage::Absent;
        orders.push(Order::End);
    }

    fn pass_on(&mut self, reply: Reply, orders: &mut Vec<Order<L>>) {
        let listener = match &self.worker {
            Stage::Busy(listener) => listener.clone(),
            // Only a failure comes while it loads, and it is news for whoever is waiting.
            Stage::Loading => self.waiting.take().map(|(_, listener)| listener),
            Stage::Absent | Stage::Idle => None,
        };
        match reply {
            Reply::Progress(..) => {}
            Reply::Failed(_) => self.end(orders),
            _ => self.worker = Stage::Idle,
        }
        if let Some(listener) = listener {
            orders.push(Order::Tell(listener, reply));
        }
    }

    fn start_next(&mut self, orders: &mut Vec<Order<L>>) {
        match self.worker {
            Stage::Absent if self.waiting.is_some() => {
                self.worker = Stage::Loading;
                orders.push(Order::Start);
            }
            Stage::Idle => {
                if let Some((request, listener)) = self.waiting.take() {
                    self.jobs += 1;
                    self.worker = Stage::Busy(Some(listener));
                    orders.push(Order::Send(request));
                }
            }
            _ => {}
        }
    }
}
