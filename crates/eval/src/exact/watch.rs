//! Questions about the loop that a result runs.

use super::eval::{Course, Evaluator, Sight, Watch};
use super::graph::{Graph, Node, NodeKind};
use super::machine::{Machine, Purpose};
use super::site::Site;
use super::stop::Worked;
use super::value::Value;
use crate::flow::{Flow, Goal, Name, Stage, Way};
use crate::odds::Odds;
use crate::question::{Found, Question};
use dice::{Number, Precision};
use lang::{Outcome, STEP};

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

/// The site of the first of these loops that a node runs.
fn first_loop(node: &Node, among: &[Site]) -> Option<Site> {
    match node.kind {
        NodeKind::Loop(_) | NodeKind::Game(..) => among.contains(&node.site).then_some(node.site),
        // One that each die or each option runs has no one course.
        NodeKind::Let | NodeKind::Case | NodeKind::Lambda(_) | NodeKind::Retry | NodeKind::Apply(_) if node.rolls => {
            node.parts.iter().find_map(|part| first_loop(part, among))
        }
        _ => None,
    }
}

/// The loop at a site, with only the names and branches that lead to it. A roll that never comes to it is thrown out.
fn only_its_loop(graph: &mut Graph, node: &Node, site: Site) -> Node {
    let at = node.parts.iter().position(|part| first_loop(part, &[site]).is_some());
    match (&node.kind, at) {
        (NodeKind::Loop(_) | NodeKind::Game(..), _) if node.site == site => node.clone(),
        (_, None) => graph.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE),
        (NodeKind::Let | NodeKind::Case, Some(1..)) | (NodeKind::Lambda(_), _) => {
            let mut parts = node.parts.clone();
            let first = usize::from(!matches!(node.kind, NodeKind::Lambda(_)));
            parts[first..].iter_mut().for_each(|part| *part = only_its_loop(graph, part, site));
            graph.intern(node.kind.clone(), parts, node.site)
        }
        (_, Some(at)) => only_its_loop(graph, &node.parts[at], site),
    }
}

impl Evaluator<'_> {
    fn while_watching<T>(&mut self, watch: Watch, work: impl FnOnce(&mut Self) -> T) -> T {
        self.set_watch(Some(watch));
        let found = work(self);
        self.set_watch(None);
        found
    }

    fn site_of_a_loop(&self, question: Question, node: &Node) -> Option<Site> {
        let loops = self.graph.vocabulary.mechanic.loops_in(question.expr);
        first_loop(node, &loops.into_iter().map(Site::of).collect::<Vec<_>>())
    }

    fn loop_of(&mut self, node: &Node, site: Site) -> Node {
        let only = only_its_loop(self.graph, node, site);
        self.graph.make(NodeKind::Retry, vec![only], node.site)
    }
}

impl Machine {
    /// The odds of something after 0, 1, 2… turns, until there are `enough`. Empty if the question runs no loop.
    pub fn turn_by_turn(
        &mut self,
        question: Question,
        wanted: AfterATurn,
        is_quick: bool,
        enough: &dyn Fn(&[Odds]) -> bool,
    ) -> Found<Vec<Odds>> {
        let purpose = if is_quick { Purpose::Quick(None) } else { Purpose::Odds };
        self.answer(question, purpose, |evaluator, node| {
            let Some(site) = evaluator.site_of_a_loop(question, node) else { return Ok(Vec::new()) };
            let (node, sight) = match wanted {
                AfterATurn::Result => (node.clone(), Sight::ForTheResult),
                AfterATurn::State => (evaluator.loop_of(node, site), Sight::State),
                AfterATurn::IsOver => (evaluator.loop_of(node, site), Sight::IsOver),
            };
            let mut all = Vec::new();
            while all.is_empty() || !enough(&all) {
                all.push(evaluator.while_watching(Watch { site, sight, turns: all.len() }, |own| own.odds(&node))?);
            }
            Ok(all)
        })
    }

    /// How a question's loop passes from step to step. `None` unless it has a field `step` or one that holds labels, and no limit.
    pub fn flow_of_a_loop(&mut self, question: Question, is_quick: bool) -> Found<Option<Flow>> {
        self.answer(question, Purpose::Odds, |evaluator, node| {
            let Some(site) = evaluator.site_of_a_loop(question, node).filter(|_| !node.is_open) else {
                return Ok(None);
            };
            let node = evaluator.loop_of(node, site);
            let starts =
                evaluator.while_watching(Watch { site, sight: Sight::Course, turns: 0 }, |own| own.roll(&node))?;
            let courses = evaluator.take_courses();
            let mut flow = Flow::default();
            for (at, ways) in starts.entries() {
                let course = &courses[at.dice_count()? as usize].1;
                let Some(field) = evaluator.field_of_steps(course) else { return Ok(None) };
                evaluator.add_to(&mut flow, course, field, &Number::share(ways, starts.total()), is_quick)?;
            }
            Ok(Some(flow))
        })
    }
}

impl Evaluator<'_> {
    fn field_of_steps(&mut self, course: &Course) -> Option<usize> {
        let (fields, step) = (course.states[0].fields(), self.graph.vocabulary.field_key(STEP));
        let holds_labels =
            |at: &usize| course.states.iter().all(|state| matches!(state.field_at(*at), Value::Label(_)));
        let field = fields.iter().position(|(key, _)| *key == step).or_else(|| (0..fields.len()).find(holds_labels));
        field.filter(|_| course.limit.is_none())
    }

    /// Adds a course, which is taken with this chance.
    fn add_to(
        &mut self,
        flow: &mut Flow,
        course: &Course,
        field: usize,
        chance: &Number,
        is_quick: bool,
    ) -> Worked<()> {
        let (steps, mut kinds) = course.steps(field);
        let mut goals = Vec::new();
        for step in &steps {
            let name = Name::Step(self.graph.vocabulary.outcome(step)?);
            let known = flow.stages.iter().position(|stage| stage.name == name);
            goals.push(Goal::Stage(known.unwrap_or(flow.stages.len())));
            flow.stages.extend(known.is_none().then(|| Stage { name, ways: Vec::new() }));
        }
        for state in (0..kinds.len()).filter(|state| course.is_over(*state as u32)) {
            let ending = match self.graph.vocabulary.outcome(course.states[state].field_at(field))? {
                Outcome::Label(label) => Goal::Ending(Some(label.text.to_string())),
                _ => Goal::Ending(None),
            };
            kinds[state] = goals.iter().position(|own| *own == ending).unwrap_or(goals.len());
            goals.extend((kinds[state] == goals.len()).then_some(ending));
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
