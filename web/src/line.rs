//! The line to a worker. A new request overtakes the last, whose answer is then never heard.

use crate::browser;
use js_sys::{Function, Uint8Array};
use leptos::prelude::set_timeout;
use messages::{Reply, Request, Sheets};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// Starting a worker afresh takes a while, so an overtaken job gets this long to finish.
const PATIENCE: Duration = Duration::from_millis(400);

type Listener = Rc<dyn Fn(Reply)>;

#[derive(Clone, Default)]
pub struct Line(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    send: Option<Function>,
    is_loaded: bool,
    /// The number of the job that the worker is on.
    running: Option<u64>,
    jobs: u64,
    listener: Option<Listener>,
    waiting: Option<(Vec<u8>, Listener)>,
}

fn send(worker: &Function, request: Option<&[u8]>) {
    _ = worker.call1(&JsValue::NULL, &request.map(Uint8Array::from).into());
}

impl Line {
    pub fn ask(&self, request: &Request, listener: impl Fn(Reply) + 'static) {
        let running = {
            let mut state = self.0.borrow_mut();
            (state.listener, state.waiting) = (None, Some((messages::packed(request), Rc::new(listener) as Listener)));
            state.running
        };
        match running {
            Some(job) => self.overtake(job),
            None => self.start_next(),
        }
    }

    pub fn stop(&self) {
        let mut state = self.0.borrow_mut();
        (state.listener, state.waiting) = (None, None);
        if state.running.take().is_some() {
            state.send.take().inspect(|worker| send(worker, None));
        }
    }

    fn overtake(&self, job: u64) {
        let line = self.clone();
        let give_up = move || {
            let (is_stuck, is_loaded) = (line.0.borrow().running == Some(job), line.0.borrow().is_loaded);
            if is_stuck && is_loaded {
                let waiting = line.0.borrow_mut().waiting.take();
                line.stop();
                line.0.borrow_mut().waiting = waiting;
                line.start_next();
            } else if is_stuck {
                line.overtake(job);
            }
        };
        set_timeout(give_up, PATIENCE);
    }

    fn start_next(&self) {
        let mut state = self.0.borrow_mut();
        let Some((request, listener)) = state.waiting.take() else { return };
        state.jobs += 1;
        (state.running, state.listener) = (Some(state.jobs), Some(listener));
        state.is_loaded &= state.send.is_some();
        let line = self.clone();
        send(
            state.send.get_or_insert_with(|| {
                browser::start_worker("app", &browser::callback(move |message| line.hear(message)))
            }),
            Some(&request),
        );
    }

    /// A message is `true` once the worker has loaded, a sentence if it has failed, and otherwise a reply.
    fn hear(&self, message: JsValue) {
        if message.as_bool().is_some() {
            return self.0.borrow_mut().is_loaded = true;
        }
        let failure = message.as_string().map(Reply::Failed);
        let reply = failure
            .or_else(|| messages::unpacked(&Uint8Array::new(&message).to_vec()))
            .unwrap_or(Reply::Failed("The engine's answer could not be read.".into()));
        let (listener, is_last) = (self.0.borrow().listener.clone(), !matches!(reply, Reply::Progress { .. }));
        if is_last {
            let mut state = self.0.borrow_mut();
            (state.running, state.listener) = (None, None);
            state.send.take_if(|_| matches!(reply, Reply::Failed(_))).inspect(|worker| send(worker, None));
        }
        match listener {
            Some(listener) => listener(reply),
            None if is_last => self.start_next(),
            None => {}
        }
    }
}

/// A file's sheets. Only a workbook or an old encoding needs the reader.
pub fn read_sheets(file: &web_sys::File, then: impl Fn(Sheets) + 'static) {
    browser::read_file(file, move |bytes| {
        let Some(bytes) = bytes else { return then(Err("That file could not be read.".into())) };
        match std::str::from_utf8(&bytes) {
            _ if bytes.len() > dice::limits::TABLE_BYTES => return then(Err(dice::Limit::TableSize.to_string())),
            Ok(text) if !text.contains('\0') => return then(Ok(vec![(String::new(), text.into())])),
            _ => {}
        }
        let reader: Rc<RefCell<Option<Function>>> = Rc::default();
        let own = reader.clone();
        let hear = move |message: JsValue| {
            if message.as_bool().is_none() {
                own.take().inspect(|reader| send(reader, None));
                then(
                    message
                        .as_string()
                        .map(Err)
                        .or_else(|| messages::unpacked(&Uint8Array::new(&message).to_vec()))
                        .unwrap_or(Ok(Vec::new())),
                );
            }
        };
        send(reader.borrow_mut().insert(browser::start_worker("reader", &browser::callback(hear))), Some(&bytes));
    });
}
