//! Keeps a [`logic::session`] in a signal, and carries out its orders.

use crate::browser;
use crate::context::Lines;
use crate::reactive::memo;
use crate::undo::Undo;
use card::{Card, Origin, Page};
use leptos::prelude::*;
use logic::session::{self, Edited, Event, Order, Showing, State, View};
use std::rc::Rc;
use std::sync::Arc;
use study::Study;

/// Hears of each study that the user makes, and of what was changed to make it.
pub type Recorder = Rc<dyn Fn(&State, &Study, &Edited)>;

/// A session, as components see it. They find it in their context.
#[derive(Clone, Copy)]
pub struct Session {
    state: RwSignal<State>,
    lines: Lines,
    undo: Undo,
    recorder: StoredValue<Option<Recorder>, LocalStorage>,
}

impl Session {
    /// A session with no study yet. It uses the Undo in the context.
    pub fn new(showing: Showing, lines: Lines, recorder: Option<Recorder>) -> Self {
        Self {
            state: RwSignal::new(State::new(showing).with_cores(browser::cores())),
            lines,
            undo: expect_context(),
            recorder: StoredValue::new_local(recorder),
        }
    }

    /// Reads the state. A reactive caller runs again at every change to it.
    pub fn with<T>(self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state.read())
    }

    /// Reads the state as it is now, and does not follow it.
    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state.read_untracked())
    }

    /// Follows one thing about the state, and changes only when that does.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || self.with(&read))
    }

    /// Follows the card of one view. It is an empty one while there is no such view.
    pub fn card(self, find: impl Fn(&State) -> Option<&View> + Send + Sync + 'static) -> Memo<Arc<Card>> {
        let empty = Arc::new(Card::default());
        let card = move |state: &State| find(state).map_or(&empty, |view| &view.card).clone();
        // A card is never changed in place, and may be large, so it is told from the last by its address.
        Memo::new_with_compare(move |_| self.with(&card), |last, now| last.map(Arc::as_ptr) != now.map(Arc::as_ptr))
    }

    /// Follows the form and the answer, which change far less often than the state does.
    pub fn page(self) -> Memo<Option<Arc<Page>>> {
        fn address(page: Option<&Option<Arc<Page>>>) -> Option<*const Page> {
            page?.as_ref().map(Arc::as_ptr)
        }
        Memo::new_with_compare(
            move |_| self.with(|state| state.page.clone()),
            |last, now| address(last) != address(now),
        )
    }

    /// Follows where the study's cards come from.
    pub fn origin(self) -> Memo<Origin> {
        let study = self.watch(|state| state.study.clone());
        memo(move || crate::fetching::origin_of(&study.read()))
    }

    /// The study as it is now.
    pub fn study(self) -> Study {
        self.peek(|state| state.study.clone())
    }

    /// Takes one step. A session whose page has gone hears nothing.
    pub fn send(self, event: Event) {
        let orders = self.state.try_update(|state| session::next(state, event));
        for order in orders.unwrap_or_default() {
            self.carry_out(order);
        }
    }

    fn carry_out(self, order: Order) {
        match order {
            Order::Ask(ticket, request) => {
                // Whoever waits for "ready" must not see that of the study before, so this cannot wait for an effect.
                browser::set_state("working");
                self.lines.to(ticket.worker).ask(request, move |reply| self.send(Event::Heard(ticket, reply)));
            }
            Order::Abandon(worker) => self.lines.to(worker).abandon(),
            Order::Stop(worker) => self.lines.to(worker).stop(),
            Order::Remember(change, earlier) => self.undo.note(change, earlier, move |earlier| {
                let now = self.state.try_read_untracked()?.moment();
                self.send(Event::Restore(earlier.clone()));
                Some(now.into())
            }),
            Order::Tell(loss) => self.undo.say(Some(loss)),
            Order::Record(study, edited) => {
                if let Some(record) = self.recorder.get_value() {
                    self.peek(|state| record(state, &study, &edited));
                }
            }
        }
    }
}
