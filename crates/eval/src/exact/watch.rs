//! Questions about the loop that a result runs.

use super::eval::{Course, Evaluator, Sight, Steps, Watch};
use super::machine::{Machine, Purpose};
use super::one_loop::{NoCourse, OneLoop, Search};
use super::site::Site;
use super::stop::Worked;
use crate::flow::{Flow, Goal, Name, Stage, Way};
use crate::odds::Odds;
use crate::question::{Found, Question};
use dice::{Number, Precision};
use lang::Outcome;

/// What is wanted of a loop after each of its turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterATurn {
    /// The question's own value, as if the loop had ended there.
    Result,
    /// The loop's record.
    State,
    /// Whether the loop has ended.
    IsOver,
}

impl Evaluator<'_> {
    fn while_watching<T>(&mut self, watch: Watch, work: impl FnOnce(&mut Self) -> T) -> T {
        self.set_watch(Some(watch));
        let found = work(self);
        self.set_watch(None);
        found
    }

    fn search_for_a_loop(&self, question: Question) -> Search {
        Search::new(self.graph.vocabulary.mechanic.loops_in(question.expr).into_iter().map(Site::of).collect())
    }
}

impl Machine {
    /// Why a question has no one loop to follow, if it has none.
    pub fn why_no_course(&mut self, question: Question) -> Found<Option<NoCourse>> {
        self.answer(question, Purpose::Odds, |evaluator, node| {
            Ok(evaluator.search_for_a_loop(question).in_node(node).err())
        })
    }

    /// The odds of something after 0, 1, 2… turns, until there are `enough`.
    ///
    /// Empty if the question has no one loop, and for the state of a loop that is not always run.
    pub fn turn_by_turn(
        &mut self,
        question: Question,
        wanted: AfterATurn,
        is_quick: bool,
        enough: &dyn Fn(&[Odds]) -> bool,
    ) -> Found<Vec<Odds>> {
        let purpose = if is_quick { Purpose::Quick(None) } else { Purpose::Odds };
        self.answer(question, purpose, |evaluator, node| {
            let mut search = evaluator.search_for_a_loop(question);
            let Ok(OneLoop { site, is_always_run }) = search.in_node(node) else { return Ok(Vec::new()) };
            let (node, sight) = match wanted {
                AfterATurn::Result => (node.clone(), Sight::ForTheResult),
                AfterATurn::State if !is_always_run => return Ok(Vec::new()),
                AfterATurn::State => (search.only_the_loop(evaluator.graph, node), Sight::State),
                AfterATurn::IsOver => (search.only_the_loop(evaluator.graph, node), Sight::IsOver),
            };
            let mut all = Vec::new();
            while all.is_empty() || !enough(&all) {
                all.push(evaluator.while_watching(Watch { site, sight, turns: all.len() }, |own| own.odds(&node))?);
            }
            Ok(all)
        })
    }

    /// Whether a turn is a lap of several steps, in any loop that has been followed.
    pub fn has_followed_laps(&self) -> bool {
        self.memo.courses.iter().any(|(_, course)| course.has_laps)
    }

    /// How a question's loop passes from step to step. `None` unless it is always run, and has a field `step` and no limit.
    pub fn flow_of_a_loop(&mut self, question: Question, is_quick: bool) -> Found<Option<Flow>> {
        self.answer(question, Purpose::Odds, |evaluator, node| {
            let mut search = evaluator.search_for_a_loop(question);
            let Some(OneLoop { site, .. }) = search.in_node(node).ok().filter(|one| one.is_always_run && !node.is_open)
            else {
                return Ok(None);
            };
            let node = search.only_the_loop(evaluator.graph, node);
            let starts =
                evaluator.while_watching(Watch { site, sight: Sight::Course, turns: 0 }, |own| own.roll(&node))?;
            let courses = evaluator.take_courses();
            let mut flow = Flow { stages: vec![Stage { name: Name::Start, ways: Vec::new() }], ..Flow::default() };
            for (at, ways) in starts.entries() {
                let course = &courses[at.dice_count()? as usize].1;
                let Some(steps) = &course.steps else { return Ok(None) };
                evaluator.add_to(&mut flow, course, steps, &Number::share(ways, starts.total()), is_quick)?;
            }
            Ok(Some(flow.without_a_needless_start()))
        })
    }
}

impl Evaluator<'_> {
    /// Adds a course, which is taken with this chance.
    fn add_to(
        &mut self,
        flow: &mut Flow,
        course: &Course,
        Steps { field, names: steps, places }: &Steps,
        chance: &Number,
        is_quick: bool,
    ) -> Worked<()> {
        let mut kinds = places.clone();
        let mut goals = Vec::new();
        for step in steps {
            let name = Name::Step(self.graph.vocabulary.outcome(step)?);
            let known = flow.stages.iter().position(|stage| stage.name == name);
            goals.push(Goal::Stage(known.unwrap_or(flow.stages.len())));
            flow.stages.extend(known.is_none().then(|| Stage { name, ways: Vec::new() }));
        }
        for state in (0..kinds.len()).filter(|state| course.is_over(*state as u32)) {
            let last = course.states[state].field_at(*field);
            // A loop that stops for another reason has no ending's name there.
            let ending = match self.graph.vocabulary.outcome(last)? {
                Outcome::Label(label) if !steps.contains(last) => Goal::Ending(Some(label.text.to_string())),
                _ => Goal::Ending(None),
            };
            kinds[state] = goals.iter().position(|own| *own == ending).unwrap_or(goals.len());
            goals.extend((kinds[state] == goals.len()).then_some(ending));
        }
        let start = course.chain.start();
        for (state, ways) in start.entries() {
            let times = &Number::share(ways, start.total()) * chance;
            flow.stages[0].add(Way { to: goals[kinds[*state as usize]].clone(), when: String::new(), times });
        }
        let (passages, error) = course.passages(&kinds, is_quick, &mut self.graph.meter)?;
        for ([from, to], times) in passages {
            let Goal::Stage(from) = goals[from] else { continue };
            flow.stages[from].add(Way { to: goals[to].clone(), when: String::new(), times: &times * chance });
        }
        let busiest = flow.stages.iter().map(|stage| stage.visits().to_f64()).fold(1.0, f64::max);
        flow.precision = flow.precision.looser(Precision::within(2.0 * error * busiest));
        Ok(())
    }
}
