//! The distance between two results, place by place.

use crate::builder::{Held, ReportBuilder, Swept};
use crate::open::OpenStudy;
use crate::results::{Axis, Calculator, Gap, Pick, Subject, SweepPoint, refuse};
use eval::distance::{self, Distance, DistanceUnit};
use eval::{Found, Odds};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How far apart two results are.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The two results.
    pub subjects: [Subject; 2],
    /// The input that changes, if any does.
    pub axis: Option<Axis>,
    /// One for each place on the axis, or else just one.
    pub gaps: Vec<Found<Gap>>,
    /// The mean over the gaps that could be worked out.
    pub distance: Distance,
}

impl Comparison {
    /// A figure at each place.
    pub fn each<T>(&self, figure: &dyn Fn(&Gap) -> Option<T>) -> Vec<Option<T>> {
        self.gaps.iter().map(|gap| figure(gap.as_ref().ok()?)).collect()
    }
}

/// One of the two results, and the points at which it is compared.
pub struct Contender<'a, 'e> {
    /// That of its own study.
    pub(super) calculator: &'a Calculator<'a, 'e>,
    pub(super) pick: Pick,
    /// One for each value on the axis.
    pub(super) points: Vec<Found<SweepPoint>>,
}

/// The gap between two results at each point.
pub fn compared(builder: &mut ReportBuilder, [first, second]: [Contender; 2], axis: Option<Axis>) -> Found<Comparison> {
    let mut held = Held::default();
    let mut gaps = Vec::new();
    for place in 0..first.points.len() {
        gaps.push(gap(builder, [&first, &second], place, &mut held));
        builder.progress(place + 1, first.points.len(), &|| None);
    }
    let has_no_numbers = |odds: &Rc<Odds>| odds.dist.outcomes().all(|outcome| outcome.number().is_none());
    let is_unlike = |gap: &Gap| gap.odds.iter().any(has_no_numbers) && gap.odds.iter().any(|odds| odds.is_numeric());
    if gaps.iter().any(Result::is_ok) && gaps.iter().flatten().all(is_unlike) {
        return refuse(
            "One of these results is a number and the other has named outcomes, so they cannot be compared.",
        );
    }
    let Some(distance) = distance::mean(gaps.iter().flatten().map(|gap| &gap.distance)) else {
        if gaps.iter().all(Result::is_err) {
            gaps.swap_remove(0)?;
        }
        return refuse("These results are numbers at some values and labels at others, so they have no one distance.");
    };
    let [one, other] = [&first, &second].map(|side| side.calculator.opened.mechanic());
    if distance.unit != DistanceUnit::Own && !std::ptr::eq(one, other) {
        share_labels(&mut gaps);
    }
    let shown = |gap| if axis.is_some() { builder.shown_at_a_point(gap) } else { builder.shown(gap) };
    let gaps = gaps.into_iter().map(shown).collect();
    Ok(Comparison { subjects: [first.pick.subject, second.pick.subject], axis, gaps, distance })
}

/// Each mechanic has labels of its own. Where both write one alike, the second takes the first's.
fn share_labels(gaps: &mut [Found<Gap>]) {
    let firsts = gaps.iter().flatten().flat_map(|gap| gap.odds[0].dist.outcomes());
    let known: FxHashMap<_, _> = firsts.map(|outcome| (outcome.plain(), outcome.clone())).collect();
    for Gap { odds: [_, second], .. } in gaps.iter_mut().flatten() {
        Rc::make_mut(second).dist = second.dist.map(|own| known.get(&own.plain()).unwrap_or(own).clone());
    }
}

fn gap(builder: &mut ReportBuilder, [first, second]: [&Contender; 2], place: usize, held: &mut Held) -> Found<Gap> {
    let odds = [first.odds(builder, place)?, second.odds(builder, place)?];
    held.add(odds.iter())?;
    let words: u64 = odds.iter().map(|odds| odds.dist.len() as u64 * odds.dist.total().words()).sum();
    builder.calculator.job.spend(words * (odds[0].dist.total().words() + 300))?;
    Ok(Gap { distance: distance::between(&odds[0], &odds[1]), odds })
}

impl<'a, 'e> Contender<'a, 'e> {
    /// A result at these points of its own study.
    pub fn at(calculator: &'a Calculator<'a, 'e>, pick: Pick, points: Vec<SweepPoint>) -> Self {
        Self { calculator, pick, points: points.into_iter().map(Ok).collect() }
    }

    /// A result of another study, while its `input` takes each value that is swept in `leader`.
    pub(crate) fn in_step(
        calculator: &'a Calculator<'a, 'e>,
        pick: Pick,
        input: usize,
        swept: &Swept,
        leader: &OpenStudy,
    ) -> Found<Self> {
        let [from, to] = [&leader.inputs.all[swept.input].kind, &calculator.opened.inputs.all[input].kind];
        let point = |value| match to.read(&from.typed(value)) {
            Ok(value) => Ok(calculator.point(&[(input, &value)])),
            Err(reason) => refuse(format!("The other rule does not take this value. {reason}")),
        };
        let points = swept.values.iter().map(point).collect();
        Ok(Self { calculator, pick: calculator.renamed(pick, &[input])?, points })
    }

    fn odds(&self, builder: &mut ReportBuilder, place: usize) -> Found<Rc<Odds>> {
        let point = self.points[place].as_ref().map_err(Clone::clone)?;
        let is_another_rule = !std::ptr::addr_eq(self.calculator, builder.calculator);
        let odds = builder.odds_at(self.calculator, &self.pick, point);
        odds.map_err(|fault| if is_another_rule { fault.unplaced() } else { fault })
    }
}
