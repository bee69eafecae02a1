//! A view that is about a what-if, and works the same figures out for it and for the original.

use super::state::{Progress, ReportBuilder};
use crate::open::{Against, OpenStudy};
use crate::options::View;
use crate::report::overlay;
use crate::results::Calculator;
use card::Control;

impl ReportBuilder<'_, '_> {
    /// Does some work on the original. The options that it reads become this view's controls.
    pub fn for_the_original<T>(&mut self, against: Against, work: &mut dyn FnMut(&mut ReportBuilder) -> T) -> T {
        let (found, controls) = self.aside(against.original, &self.spec.view, work);
        self.controls.extend(controls);
        found
    }

    /// Does it on the what-if, with the options as the original had them.
    pub fn for_the_what_if<T>(&mut self, against: Against, work: &mut dyn FnMut(&mut ReportBuilder) -> T) -> T {
        let view = overlay::for_a_what_if(overlay::pinned(&self.spec.view, &self.controls), against.what_if);
        self.aside(self.calculator.opened, &view, work).0
    }

    /// Does it on either, and offers none of the options that it reads.
    pub fn quietly<T>(&mut self, opened: &OpenStudy, work: &mut dyn FnMut(&mut ReportBuilder) -> T) -> T {
        self.aside(opened, &self.spec.view, work).0
    }

    fn aside<T>(
        &mut self,
        opened: &OpenStudy,
        view: &View,
        work: &mut dyn FnMut(&mut ReportBuilder) -> T,
    ) -> (T, Vec<Control>) {
        let (calculator, spec) = (Calculator::new(opened), opened.spec(view));
        let outer = self.watch.get_mut();
        // Its own figures so far are not this view's.
        let mut watch = |progress: Progress| outer(Progress { so_far: &|| None, ..progress });
        let mut builder = ReportBuilder::new(&calculator, &spec, None, &mut watch);
        let found = work(&mut builder);
        let ReportBuilder { controls, caveats, shows, swept_inputs, .. } = builder;
        self.caveats.absorb(&caveats);
        if std::ptr::addr_eq(opened, self.calculator.opened) {
            self.shows.extend(shows);
            self.swept_inputs.extend(swept_inputs);
        }
        (found, controls)
    }
}
