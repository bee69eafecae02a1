//! The inputs that were read last. A page opens one study again for each view, and rows are slow to read.

use super::inputs::{self, InputsAsSet};
use eval::CachedMechanic;
use std::cell::RefCell;
use std::rc::Rc;
use study::Study;

#[derive(Default)]
pub(crate) struct LastInputs(RefCell<Option<(Rc<CachedMechanic>, Study, InputsAsSet)>>);

impl LastInputs {
    pub(super) fn read(&self, cached: &Rc<CachedMechanic>, study: &Study) -> InputsAsSet {
        let mut last = self.0.borrow_mut();
        // A study of a built-in has another text once its page has come.
        last.take_if(|(its_mechanic, its_study, _)| !Rc::ptr_eq(its_mechanic, cached) || its_study != study);
        let (.., read) =
            last.get_or_insert_with(|| (cached.clone(), study.clone(), inputs::read(&cached.mechanic, study)));
        read.clone()
    }
}
