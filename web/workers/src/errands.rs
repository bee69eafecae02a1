//! Errands, as they pass between workers by way of the page.

use logic::messages::{self, packed, unpacked};
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use views::Engine;
use views::errand::{Crew, Errand, Figures};

const ONE_VERSION: &str = "the workers are of one version";

/// A worker cannot wait for others. So it is given the figures that have come, and lists the errands that it still wants.
pub struct Outbox {
    done: Vec<messages::Figures>,
    wanted: RefCell<Vec<messages::Errand>>,
}

impl Outbox {
    pub fn new(done: Vec<messages::Figures>) -> Self {
        Self { done, wanted: RefCell::default() }
    }

    pub fn wanted(&self) -> Option<Vec<messages::Errand>> {
        Some(self.wanted.take()).filter(|wanted| !wanted.is_empty())
    }

    fn figures(&self, errand: &Errand) -> Option<Figures> {
        let (packed, mut hasher) = (packed(errand), DefaultHasher::new());
        hasher.write(&packed);
        let id = hasher.finish();
        let done = self.done.iter().find(|done| done.id == id);
        if done.is_none() {
            self.wanted.borrow_mut().push(messages::Errand { id, strip: errand.strip, packed });
        }
        done.map(|done| unpacked(&done.packed).expect(ONE_VERSION))
    }
}

impl Crew for Outbox {
    fn run(&self, errands: &[Errand]) -> Vec<Option<Figures>> {
        errands.iter().map(|errand| self.figures(errand)).collect()
    }
}

pub fn run(errand: &messages::Errand, engine: &Engine) -> messages::Figures {
    let figures = unpacked::<Errand>(&errand.packed).expect(ONE_VERSION).run(engine);
    messages::Figures { id: errand.id, packed: packed(&figures) }
}
