//! Carries out the orders of a [`logic::line::Line`] on a real worker.

use crate::browser::{self, callback};
use leptos::prelude::set_timeout;
use logic::line::{self, Event, Order, PATIENCE};
use logic::messages::{self, Reply, Request, Worker};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

type Listener = Rc<dyn Fn(Reply)>;

/// The line to one worker, which is started when it is first asked for something.
#[derive(Clone)]
pub struct Line {
    /// Who is at its other end.
    pub kind: Worker,
    state: Rc<RefCell<line::Line<Listener>>>,
    worker: Rc<RefCell<Option<browser::Worker>>>,
}

impl Line {
    /// A line to a worker of this kind.
    pub fn new(kind: Worker) -> Self {
        Self { kind, state: Rc::default(), worker: Rc::default() }
    }

    /// Sends a request, which overtakes any other.
    pub fn ask(&self, request: Request, listener: impl Fn(Reply) + 'static) {
        self.hear(Event::Ask(request, Rc::new(listener)));
    }

    /// Drops any request. Its worker is given a moment to finish.
    pub fn abandon(&self) {
        self.hear(Event::Abandon);
    }

    /// Drops any request, and ends its worker at once.
    pub fn stop(&self) {
        self.hear(Event::Stop);
    }

    /// Ends its worker to free its memory. The next request starts another.
    pub fn release(&self) {
        self.hear(Event::Release);
    }

    fn hear(&self, event: Event<Listener>) {
        // The borrow ends here, since a listener may ask again.
        let orders = self.state.borrow_mut().hear(event);
        for order in orders {
            self.carry_out(order);
        }
    }

    fn carry_out(&self, order: Order<Listener>) {
        match order {
            Order::Start => self.start(),
            Order::Send(request) => {
                if let Some(worker) = &*self.worker.borrow() {
                    worker.send(messages::packed(&request));
                }
            }
            Order::End => {
                if let Some(worker) = self.worker.take() {
                    worker.end();
                }
            }
            Order::Wait(job) => {
                let line = self.clone();
                set_timeout(move || line.hear(Event::Waited(job)), Duration::from_millis(PATIENCE));
            }
            Order::Tell(listener, reply) => listener(reply),
        }
    }

    fn start(&self) {
        let name = match self.kind {
            Worker::Engine | Worker::Helper(_) => "app",
            Worker::Tools => "tools",
            Worker::Reader => "reader",
            Worker::Dialects => "dialects",
        };
        let line = self.clone();
        let on_loaded = callback(move |_: wasm_bindgen::JsValue| line.hear(Event::Loaded));
        let line = self.clone();
        let on_reply = callback(move |bytes: Vec<u8>| {
            let unreadable = || Reply::Failed("The engine's answer could not be read.".into());
            line.hear(Event::Heard(messages::unpacked(&bytes).unwrap_or_else(unreadable)));
        });
        let line = self.clone();
        let on_failure = callback(move |reason: String| line.hear(Event::Heard(Reply::Failed(reason))));
        self.worker.replace(Some(browser::start_worker(name, &on_loaded, &on_reply, &on_failure)));
    }
}
