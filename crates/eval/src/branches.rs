//! The `if`s and `match`es that a result's value comes from, as a flow.
//!
//! A copy of the result gives the number of the branch that was taken in place of its value, so one roll of it has every chance.

use crate::flow::{Flow, Goal, Name, Stage, Way};
use crate::job::Job;
use crate::question::{Found, Question};
use dice::Number;
use lang::{Def, Expr, Kind, Mechanic, Step};
use std::rc::Rc;

/// Any further branches are left as they are written.
const MOST_TIPS: usize = 200;

enum Branch {
    /// Each way on, with what it is taken on.
    Fork(Name, Vec<(String, Self)>),
    /// Its number, and its value in words.
    Tip(usize, String),
}

struct Numbering<'m> {
    mechanic: &'m Mechanic,
    /// The copies of `def`s, which follow the mechanic's own.
    defs: Vec<Def>,
    tips: usize,
}

impl Job {
    /// The forks on the way to a question's value that can go more ways than one. `None` if there is none.
    pub fn flow_of_branches(&self, question: Question) -> Found<Option<Flow>> {
        let mechanic = &*self.cached.mechanic;
        let mut numbering = Numbering { mechanic, defs: Vec::new(), tips: 0 };
        let mut expr = question.expr.clone();
        expr.kind = written_out(mechanic, question.expr).kind.clone();
        let root = numbering.numbered(&mut expr);
        if matches!(root, Branch::Tip(..)) {
            return Ok(None);
        }
        let mut copy = mechanic.clone();
        copy.defs.extend(numbering.defs);
        let odds = self.with_a_machine_for(Rc::new(copy), &self.budget, |machine| {
            machine.is_quick = self.leeway.is_quick;
            machine.work_out(Question { expr: &expr, ..question })
        })?;
        let chance = |tip: usize| odds.dist.chance(|taken| *taken == (tip as i64).into());
        let mut flow = Flow { precision: odds.precision, ..Flow::default() };
        add(&mut flow, &root, &chance);
        Ok((!flow.stages.is_empty()).then_some(flow))
    }
}

/// The value of a name at the top level, where nothing else reads that roll.
fn written_out<'m>(mechanic: &'m Mechanic, expr: &'m Expr) -> &'m Expr {
    let steps = mechanic.steps_for(expr);
    match (&expr.kind, steps.last()) {
        (Kind::Name(name), Some(Step::Let(own, value))) if own == name => written_out(mechanic, value),
        _ => expr,
    }
}

impl Numbering<'_> {
    fn text(&self, expr: &Expr) -> String {
        self.mechanic.text(expr.span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn forks(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::If(_) | Kind::Match(..) => self.tips < MOST_TIPS,
            Kind::Given(pair) => self.forks(&pair[0]),
            // The library's texts are not the user's to read.
            Kind::Call(def, _) if self.mechanic.defs[*def].is_built_in => false,
            _ => self.mechanic.values_of(expr).into_iter().any(|value| self.forks(value)),
        }
    }

    /// Puts its number in place of each value that an expression can come to.
    fn numbered(&mut self, expr: &mut Expr) -> Branch {
        let (forks, text) = (self.forks(expr), self.text(expr));
        match &mut expr.kind {
            Kind::If(parts) if forks => {
                let [condition, yes, no] = &mut **parts;
                let ways = vec![("true".into(), self.numbered(yes)), ("false".into(), self.numbered(no))];
                Branch::Fork(Name::Condition(self.text(condition)), ways)
            }
            Kind::Match(subject, arms) if forks => {
                let mut after = subject.span.end as usize;
                let way = |(_, value): &mut (lang::Pattern, Expr)| {
                    let lead = self.mechanic.source.get(after..value.span.start as usize).unwrap_or_default();
                    after = value.span.end as usize;
                    (pattern_in(lead), self.numbered(value))
                };
                let ways = arms.iter_mut().map(way).collect();
                Branch::Fork(Name::Subject(self.text(subject)), ways)
            }
            Kind::Block(_, value) if forks => self.numbered(value),
            Kind::Given(pair) if forks => self.numbered(&mut pair[0]),
            Kind::Call(def, _) if forks => {
                let mut copy = self.mechanic.defs[*def].clone();
                let branch = self.numbered(&mut copy.body);
                *def = self.mechanic.defs.len() + self.defs.len();
                self.defs.push(copy);
                branch
            }
            kind => {
                let text = if let Kind::Label(label) = kind { label.to_string() } else { text };
                *kind = Kind::Number((self.tips as i64).into());
                self.tips += 1;
                Branch::Tip(self.tips - 1, text)
            }
        }
    }
}

/// The pattern of an arm, from all that stands between its value and the one before.
fn pattern_in(lead: &str) -> String {
    let before_the_arrow = lead.rsplit_once("=>").map_or(lead, |(before, _)| before);
    before_the_arrow.lines().last().unwrap_or_default().trim_start_matches([')', ',', '{', ' ', '\t']).trim().into()
}

fn chance_of(branch: &Branch, chance: &dyn Fn(usize) -> Number) -> Number {
    match branch {
        Branch::Tip(tip, _) => chance(*tip),
        Branch::Fork(_, ways) => ways.iter().map(|(_, branch)| chance_of(branch, chance)).sum(),
    }
}

/// Adds the stages of a branch that can be taken, and says where it begins.
fn add(flow: &mut Flow, branch: &Branch, chance: &dyn Fn(usize) -> Number) -> Goal {
    let (name, ways) = match branch {
        Branch::Tip(_, text) => return Goal::Ending(Some(text.clone())),
        Branch::Fork(name, ways) => (name, ways),
    };
    let mut ways: Vec<_> = ways.iter().map(|(when, branch)| (when, branch, chance_of(branch, chance))).collect();
    ways.retain(|(.., times)| !times.is_zero());
    if let [(_, only, _)] = ways[..] {
        return add(flow, only, chance);
    }
    let at = flow.stages.len();
    flow.stages.push(Stage { name: name.clone(), ways: Vec::new() });
    for (when, branch, times) in ways {
        let to = add(flow, branch, chance);
        flow.stages[at].add(Way { to, when: when.clone(), times });
    }
    Goal::Stage(at)
}
