//! The figures of a view with many points.
//!
//! The points share one job for as long as that pays. If they turn out to have little work in common, the rest are cut
//! into strips, each with a job of its own. Where they are cut follows from the steps alone, so the figures are the same
//! whoever works the strips out, and on any number of cores.

use super::state::ReportBuilder;
use crate::Engine;
use crate::errand::{Errand, Figures, Named, Plain, Stop};
use crate::report::Finding;
use crate::results::{Calculator, Measure, Measured, Pick, Spread, SweepPoint, refuse};
use eval::Found;
use lang::Outcome;

const STRIPS: usize = 16;
/// The points are cut up once they have taken this many steps, leaving aside the dearest, which does the shared work.
const STEPS_BEFORE_STRIPS: u64 = 200_000_000;

/// A point, and the results whose figures are wanted there.
pub type Wanted<'a> = (&'a SweepPoint, &'a [Pick]);
/// Makes something to show of the first figures, while the rest are worked out.
pub type PartFinding<'a> = &'a dyn Fn(&[Measured]) -> Option<Box<dyn Finding>>;

impl ReportBuilder<'_, '_> {
    /// A figure for each result at each point, in order.
    pub fn figures(
        &mut self,
        wanted: &[Wanted],
        measure: &Measure,
        spread: &Spread,
        so_far: PartFinding,
    ) -> Found<Vec<Measured>> {
        let (budget, engine) = (&self.calculator.job.budget, self.calculator.opened.engine);
        let mut strips = wanted.chunks(wanted.len().div_ceil(STRIPS).max(1)).enumerate();
        let (mut figures, mut done) = (Vec::new(), 0);
        let (mut spent, mut dearest) = (0, 0);
        for (_, strip) in strips.by_ref() {
            for (point, picks) in strip {
                let before = budget.spent();
                figures.extend(picks.iter().map(|pick| self.figure_at(pick, point, measure, spread)));
                (spent, dearest) = (spent + budget.spent() - before, dearest.max(budget.spent() - before));
                done += 1;
                self.progress(done, wanted.len(), &|| so_far(&figures));
            }
            // A helper takes a while to start, so as much again has to be in prospect.
            let to_come = (spent - dearest) / done as u64 * (wanted.len() - done) as u64;
            let is_dear = (spent - dearest).min(to_come) > STEPS_BEFORE_STRIPS.min(engine.effort.steps / 4);
            // After a refusal, each strip would spend a whole budget to meet its own.
            // An errand could not open a rule that has another's inputs.
            let stands_alone = self.calculator.opened.inputs.lent == 0;
            if is_dear && stands_alone && !engine.effort.is_for_a_whole_view && !budget.has_run_out() {
                break;
            }
        }
        let errands: Vec<_> = strips.map(|(strip, wanted)| self.errand(strip, wanted, measure, spread)).collect();
        let mut sent_out = engine.send_out(&errands).map(Vec::into_iter);
        for errand in &errands {
            let Some(found) = sent_out.as_mut().map_or_else(|| Some(errand.run(engine)), |sent| sent.next()?) else {
                self.pause(done, wanted.len(), &|| so_far(&figures));
                return refuse("This view is still being worked out.");
            };
            self.caveats.absorb(&found.caveats);
            self.shows.extend(found.shows);
            if found.has_run_out {
                engine.run_out();
            }
            figures.extend(found.figures);
            done += errand.stops.len();
            self.progress(done, wanted.len(), &|| so_far(&figures));
        }
        Ok(figures)
    }

    fn errand(&self, strip: usize, wanted: &[Wanted], measure: &Measure, spread: &Spread) -> Errand {
        let opened = self.calculator.opened;
        let named = |pick: &Pick| Named {
            result: pick.result.to_string(),
            field: pick.field.as_deref().map(String::from),
            subject: pick.subject.clone(),
        };
        let stop = |(point, picks): &Wanted| Stop {
            changes: point.changes.iter().map(|(at, value)| (*at, opened.inputs.all[*at].kind.typed(value))).collect(),
            results: picks.iter().map(named).collect(),
        };
        let measure = measure.map(|outcome| match outcome {
            Outcome::Bool(on) => Plain::Bool(*on),
            Outcome::Number(number) => Plain::Number(number.clone()),
            label => Plain::Label(label.to_string()),
        });
        let stops = wanted.iter().map(stop).collect();
        Errand {
            strip,
            study: opened.study.clone(),
            effort: opened.engine.effort,
            stops,
            measure,
            spread: spread.clone(),
        }
    }
}

impl Errand {
    /// Works it out with its own effort, and with whatever this engine remembers.
    pub fn run(&self, engine: &Engine) -> Figures {
        let engine = engine.clone().with_effort(self.effort);
        let opened = match engine.open(&self.study) {
            Ok(opened) => opened,
            // A worker may not have fetched the page yet.
            Err(fault) => {
                let figures = self.stops.iter().flat_map(|stop| &stop.results).map(|_| Err(fault.clone())).collect();
                return Figures { figures, ..Figures::default() };
            }
        };
        let (calculator, spec) = (Calculator::new(&opened), opened.spec(&crate::options::View::default()));
        let mut unwatched = |_: super::state::Progress| {};
        let mut builder = ReportBuilder::new(&calculator, &spec, None, &mut unwatched);
        let measure = self.measure.map(|outcome| match outcome {
            Plain::Bool(on) => Outcome::Bool(*on),
            Plain::Number(number) => Outcome::Number(number.clone()),
            Plain::Label(text) => Outcome::Label(opened.mechanic().labels.get(text)),
        });
        let mut figures = Vec::new();
        for Stop { changes, results } in &self.stops {
            let read = |(at, typed): &(usize, String)| opened.inputs.all[*at].kind.read(typed).or_else(refuse);
            let point =
                changes.iter().map(read).collect::<Found<Vec<_>>>().map(|values| {
                    calculator.point(&changes.iter().map(|(at, _)| *at).zip(&values).collect::<Vec<_>>())
                });
            for Named { result, field, subject } in results {
                // A point finds its own `show` and item by the result's key.
                let (result, field) = (result.as_str().into(), field.as_deref().map(Into::into));
                let pick = Pick { show: 0, counter: None, result, field, subject: subject.clone(), home: None };
                let point = point.as_ref().map_err(Clone::clone);
                figures.push(point.and_then(|point| builder.figure_at(&pick, point, &measure, &self.spread)));
            }
        }
        Figures {
            figures,
            caveats: builder.caveats,
            shows: builder.shows,
            has_run_out: calculator.job.budget.has_run_out(),
        }
    }
}
