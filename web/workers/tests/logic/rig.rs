//! A session whose workers are the real engine, and answer only when a test lets them.

use logic::messages::{Reply, Request, Worker, packed, unpacked};
use logic::session::{self, Edited, Event, Moment, Order, Showing, State, Ticket};
use logic::undo::Change;
use study::{Study, link};
use workers::tools::answer;

pub struct Rig {
    pub state: State,
    /// The requests that have no reply yet, the oldest first. Unlike a real line, it keeps those that are overtaken.
    pub asked: Vec<(Ticket, Request)>,
    pub stopped: Vec<Worker>,
    pub recorded: Vec<(Study, Edited)>,
    /// Each change that can be undone, the latest last.
    pub past: Vec<(Change, Box<Moment>)>,
}

pub fn study(address: &str) -> Study {
    link::read(address).unwrap().study
}

/// The engine's reply, with both messages passed as bytes, as they are to and from a worker.
pub fn reply_to(request: &Request) -> Reply {
    let reply = match unpacked(&packed(request)).unwrap() {
        request @ Request::Translate(_) => workers::dialects::answer(request),
        request => answer(request, &|| 0.0, &mut |_| {}),
    };
    unpacked(&packed(&reply)).unwrap()
}

impl Rig {
    /// A session that has been given a study, and has heard nothing yet.
    pub fn loading(showing: Showing, study: Study) -> Self {
        let mut rig = Self {
            state: State::new(showing),
            asked: Vec::new(),
            stopped: Vec::new(),
            recorded: Vec::new(),
            past: Vec::new(),
        };
        rig.send(Event::Load(study));
        rig
    }

    pub fn settled(showing: Showing, study: Study) -> Self {
        let mut rig = Self::loading(showing, study);
        rig.settle();
        rig
    }

    pub fn page(address: &str) -> Self {
        Self::settled(Showing::WholePage, study(address))
    }

    pub fn own(source: &str) -> Self {
        Self::settled(Showing::WholePage, Study::of_source(source))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for order in session::next(&mut self.state, event) {
            match order {
                Order::Ask(ticket, request) => self.asked.push((ticket, request)),
                Order::Stop(worker) => self.stopped.push(worker),
                Order::Record(study, edited) => self.recorded.push((study, edited)),
                Order::Remember(change, earlier) => self.past.push((change, earlier)),
                Order::Tell(loss) => self.past.last_mut().unwrap().0.loss = Some(loss.into()),
                Order::Abandon(_) => {}
            }
        }
        self
    }

    pub fn set(&mut self, key: impl Into<study::Key>, value: &str) -> &mut Self {
        self.send(Event::Set(key.into(), Some(value.into())))
    }

    pub fn undo(&mut self) -> &mut Self {
        let (_, earlier) = self.past.pop().expect("there is a change to undo");
        self.send(Event::Restore(earlier)).settle()
    }

    /// What the user was told that the last change threw away.
    pub fn loss(&self) -> Option<&str> {
        self.past.last()?.0.loss.as_deref()
    }

    pub fn edit(&mut self, source: &str) -> &mut Self {
        self.send(Event::Edit(source.into()))
    }

    /// Takes a worker's oldest request, to be answered later or never.
    pub fn take(&mut self, worker: Worker) -> Option<(Ticket, Request)> {
        let place = self.asked.iter().position(|(ticket, _)| ticket.worker == worker)?;
        Some(self.asked.remove(place))
    }

    /// Lets a worker answer once. False if it has nothing to do.
    pub fn step(&mut self, worker: Worker) -> bool {
        let Some((ticket, request)) = self.take(worker) else { return false };
        self.send(Event::Heard(ticket, reply_to(&request)));
        true
    }

    pub fn finish(&mut self, worker: Worker) -> &mut Self {
        while self.step(worker) {}
        self
    }

    pub fn fail(&mut self, worker: Worker, reason: &str) -> &mut Self {
        let (ticket, _) = self.take(worker).expect("it was asked for something");
        self.send(Event::Heard(ticket, Reply::Failed(reason.into())))
    }

    pub fn settle(&mut self) -> &mut Self {
        self.finish(Worker::Engine).finish(Worker::Dialects).finish(Worker::Engine).finish(Worker::Tools)
    }

    /// The first exact figure of the answer.
    pub fn figure(&self) -> Option<&str> {
        let answer = &self.state.page.as_ref()?.answer;
        answer.iter().flat_map(|text| &text.0).find_map(|run| run.exact.as_deref())
    }

    pub fn control(&self, key: &str) -> &card::Control {
        self.state.page.as_ref().unwrap().controls().find(|control| control.key == key.into()).unwrap()
    }

    pub fn card(&self, id: &str) -> &card::Card {
        &self.state.view(id).unwrap().card
    }
}
