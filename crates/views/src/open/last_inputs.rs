//! The inputs that were read last. A page opens one study again for each view, and rows are slow to read.

use super::inputs::{self, Inputs};
use eval::CachedMechanic;
use lang::Setting;
use litemap::LiteMap;
use std::cell::RefCell;
use std::rc::Rc;
use study::{Key, Study};

/// The inputs, their settings, and what is wrong with those that cannot be read.
type Read = (Rc<Inputs>, Vec<Setting>, LiteMap<Key, String>);

#[derive(Default)]
pub(crate) struct LastInputs(RefCell<Option<(Rc<CachedMechanic>, Study, Read)>>);

impl LastInputs {
    pub(super) fn read(&self, cached: &Rc<CachedMechanic>, study: &Study) -> Read {
        let mut last = self.0.borrow_mut();
        // A study of a built-in has another text once its page has come.
        last.take_if(|(its_mechanic, its_study, _)| !Rc::ptr_eq(its_mechanic, cached) || its_study != study);
        let (.., read) = last.get_or_insert_with(|| {
            let inputs::InputsAsSet { inputs, settings, faults } = inputs::read(&cached.mechanic, study);
            (cached.clone(), study.clone(), (Rc::new(inputs), settings, faults))
        });
        read.clone()
    }
}
