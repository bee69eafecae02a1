//! What one view asks of one study: its results at the present inputs, and at other points.

use super::entry::Subject;
use super::mechanic_at::MechanicAt;
use super::pick::{Pick, field_name};
use super::refusal::refuse;
use crate::open::OpenStudy;
use eval::{Found, Job, Odds};
use lang::{Kind, Piece, Setting, Show};
use std::rc::Rc;

/// What it costs to name one result again, and to hold that name.
const STEPS_PER_PICK: u64 = 18_000;

/// Works out a study's results at any inputs, within one view's budget.
pub struct Calculator<'a, 'e> {
    /// The study.
    pub opened: &'a OpenStudy<'e>,
    /// The work so far.
    pub job: Job,
}

/// One setting of the inputs, and the results that the mechanic gives there.
#[derive(Clone)]
pub struct SweepPoint {
    /// `None` for the present inputs, whose results the page has.
    pub settings: Option<Rc<[Setting]>>,
    /// The inputs that were changed to get there, and their values.
    pub(crate) changes: Vec<(usize, Setting)>,
    /// The results there.
    pub picks: Found<Rc<[Pick]>>,
}

impl<'a, 'e> Calculator<'a, 'e> {
    /// With the whole budget.
    pub fn new(opened: &'a OpenStudy<'e>) -> Self {
        Self { opened, job: opened.job() }
    }

    /// One for another study, which draws on the same steps.
    pub fn beside<'b>(&self, opened: &'b OpenStudy<'e>) -> Calculator<'b, 'e> {
        Calculator { opened, job: opened.job().sharing(&self.job) }
    }

    /// One that draws on the same steps, for trying one pair of rows at many prices. It gives quick figures.
    pub fn for_a_search(&self) -> Self {
        let mut job = self.opened.job().sharing(&self.job).in_one_run();
        job.leeway.is_quick = true;
        Self { opened: self.opened, job }
    }

    /// The point of the present inputs.
    pub fn present(&self) -> SweepPoint {
        SweepPoint { settings: None, changes: Vec::new(), picks: Ok(self.opened.picks.clone()) }
    }

    /// The point that some changes lead to. Its results may have the names that they have at present.
    pub fn point(&self, changes: &[(usize, &Setting)]) -> SweepPoint {
        let inputs: Vec<_> = changes.iter().map(|(input, _)| *input).collect();
        let moved = self.opened.inputs.with_followers(&inputs);
        if self.opened.mechanic().shows.iter().any(|show| self.comes_and_goes(show, &moved)) {
            return self.point_with_names(changes);
        }
        SweepPoint { settings: Some(self.settings(changes)), changes: owned(changes), ..self.present() }
    }

    /// The point that some changes lead to, with each result named as it is there.
    pub fn point_with_names(&self, changes: &[(usize, &Setting)]) -> SweepPoint {
        let settings = self.settings(changes);
        self.job.budget.begin_a_point();
        let picks = self.at(Some(&settings)).picks().and_then(|picks| {
            self.job.spend(picks.len() as u64 * STEPS_PER_PICK)?;
            Ok(picks.into())
        });
        SweepPoint { settings: Some(settings), changes: owned(changes), picks }
    }

    fn settings(&self, changes: &[(usize, &Setting)]) -> Rc<[Setting]> {
        self.opened.inputs.changed(&self.opened.settings, changes).into()
    }

    /// Whether these inputs bear on which results a `show` gives, or on whether they can be named.
    fn comes_and_goes(&self, show: &Show, inputs: &[usize]) -> bool {
        let figures =
            show.pieces.iter().filter_map(Piece::figure).filter(|value| !matches!(value.kind, Kind::Input(_)));
        let mut deciding = show.items().into_iter().chain(&show.when).chain(&show.kind).chain(figures);
        deciding.any(|expr| self.opened.cached.reads_any(expr, inputs))
    }

    /// The mechanic at the present inputs.
    pub fn at_present(&self) -> MechanicAt<'_> {
        self.at(None)
    }

    /// The mechanic at these settings, or else at the present ones.
    pub fn at<'s>(&'s self, settings: Option<&'s [Setting]>) -> MechanicAt<'s> {
        MechanicAt { job: &self.job, settings: settings.unwrap_or(&self.opened.settings) }
    }

    /// A result's odds at the present inputs or, if it is not given there, at its home.
    pub fn odds(&self, pick: &Pick) -> Found<Rc<Odds>> {
        pick.narrowed(self.whole(pick, pick.home.as_deref())?)
    }

    /// The odds of whichever result stands for `pick` at a point.
    pub fn odds_at(&self, pick: &Pick, point: &SweepPoint) -> Found<Rc<Odds>> {
        pick.narrowed(self.whole(counterpart(pick, point)?, point.settings.as_deref())?)
    }

    fn whole(&self, pick: &Pick, settings: Option<&[Setting]>) -> Found<Rc<Odds>> {
        if settings.is_none()
            && let Some(index) = self.opened.picks.iter().position(|own| own.result == pick.result)
        {
            let worked = self.opened.worked(index);
            if !worked.was_starved {
                return worked.odds;
            }
        }
        self.job.budget.begin_a_point();
        self.at(settings).odds(pick).map_err(|fault| self.opened.for_a_sweep(fault))
    }

    /// The fields of a result that is a record; otherwise the result itself.
    pub fn split(&self, pick: &Pick) -> Vec<Pick> {
        let fields = self.odds(pick).map(|odds| odds.fields()).unwrap_or_default();
        if fields.is_empty() || pick.field.is_some() {
            return vec![pick.clone()];
        }
        fields.iter().map(|field| pick.with_field(field)).collect()
    }

    /// A result under the name that it has while these inputs are swept.
    pub fn renamed(&self, mut pick: Pick, swept: &[usize]) -> Found<Pick> {
        let show = &self.opened.mechanic().shows[pick.show];
        let swept = self.opened.inputs.with_followers(swept);
        let name = self.at(pick.home.as_deref()).name(show, pick.counter.as_ref(), &swept)?;
        pick.subject.name = match &pick.field {
            Some(field) => field_name(&name, field),
            None => name,
        };
        Ok(pick)
    }
}

fn owned(changes: &[(usize, &Setting)]) -> Vec<(usize, Setting)> {
    changes.iter().map(|(input, value)| (*input, (*value).clone())).collect()
}

/// The result that stands for `pick` at a point. It may be another `show`, or another item of a `for`.
pub fn counterpart<'p>(pick: &Pick, point: &'p SweepPoint) -> Found<&'p Pick> {
    let picks = point.picks.as_ref().map_err(Clone::clone)?;
    match picks.iter().find(|there| there.result == pick.result) {
        None => refuse("The rule does not give this result there."),
        Some(there) if !count_the_same(&there.subject, &pick.subject) => {
            refuse("There it is in another unit, so the two cannot share a line.")
        }
        Some(there) => Ok(there),
    }
}

fn count_the_same(a: &Subject, b: &Subject) -> bool {
    a.is_chance == b.is_chance && (a.unit.is_none() || b.unit.is_none() || a.unit == b.unit)
}
