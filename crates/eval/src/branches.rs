//! The `if`s and `match`es that a result's value comes from, as a flow.
//!
//! A copy of the result gives the number of the branch that was taken beside its value, so one roll of it has every chance.

use crate::flow::{Flow, Goal, Name, Stage, Way};
use crate::job::Job;
use crate::question::{Found, Question};
use dice::Number;
use lang::{Def, Expr, Kind, Mechanic, Outcome, Step};
use std::rc::Rc;

/// Any further branches are left as they are written.
const MOST_TIPS: usize = 200;
const TIP: &str = "tip";
const VALUE: &str = "value";

enum Branch {
    /// Each way on, with what it is taken on.
    Fork(Name, Vec<(String, Self)>),
    /// Its number, and its text.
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
        let mut ends = vec![Ends::default(); numbering.tips];
        for (outcome, ways) in odds.dist.entries() {
            let field = |name| outcome.field(name).expect("each tip gives both");
            let tip = field(TIP).number().and_then(|tip| tip.to_i64()).unwrap_or_default();
            ends[tip as usize].add(field(VALUE), Number::share(ways, odds.dist.total()));
        }
        let mut flow = Flow { precision: odds.precision, ..Flow::default() };
        add(&mut flow, &root, &ends);
        Ok((!flow.stages.is_empty()).then_some(flow))
    }
}

/// The value of a name at the top level, where nothing else reads that roll.
fn written_out<'m>(mechanic: &'m Mechanic, expr: &'m Expr) -> &'m Expr {
    let Kind::Name(name) = expr.kind else { return expr };
    for step in mechanic.steps_for(expr).into_iter().rev() {
        match step {
            Step::Let(own, value) if *own == name => return written_out(mechanic, value),
            _ if mechanic.reads(step.expr()).names.contains(&name) => break,
            _ => {}
        }
    }
    expr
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

    /// Puts its number beside each value that an expression can come to.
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
            _ => {
                let mut tip = expr.clone();
                tip.kind = Kind::Number((self.tips as i64).into());
                expr.kind = Kind::Record(vec![(TIP.into(), tip), (VALUE.into(), expr.clone())]);
                self.tips += 1;
                Branch::Tip(self.tips - 1, text)
            }
        }
    }
}

/// The pattern of an arm, from all that stands between its value and the one before.
fn pattern_in(lead: &str) -> String {
    let before_the_arrow = lead.rsplit_once("=>").map_or(lead, |(before, _)| before);
    let lines = before_the_arrow.lines().map(|line| line.trim_start_matches([')', ',', '{', ' ', '\t']).trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect::<Vec<_>>().join(" ")
}

/// What one tip comes to.
#[derive(Clone, Default)]
struct Ends {
    /// Each label, or yes or no, with its chance.
    named: Vec<(String, Number)>,
    /// The least and the most of its other values, and the chance of them all.
    others: Option<([Outcome; 2], Number)>,
}

impl Ends {
    /// Values come in rising order.
    fn add(&mut self, value: &Outcome, chance: Number) {
        match (value, &mut self.others) {
            (Outcome::Label(_) | Outcome::Bool(_), _) => self.named.push((value.to_string(), chance)),
            (_, Some(([_, most], all))) => (*most, *all) = (value.clone(), &*all + &chance),
            (_, others) => *others = Some(([value.clone(), value.clone()], chance)),
        }
    }

    /// Its numbers make one ending, and its records one that goes by its text.
    fn endings(&self, text: &str) -> Vec<(String, Number)> {
        let others = self.others.iter().map(|([least, most], chance)| match least {
            _ if least == most => (least.to_string(), chance.clone()),
            Outcome::Number(_) => (format!("{least} to {most}"), chance.clone()),
            _ => (text.into(), chance.clone()),
        });
        others.chain(self.named.iter().cloned()).collect()
    }
}

fn chance_of(branch: &Branch, ends: &[Ends]) -> Number {
    match branch {
        Branch::Tip(tip, text) => ends[*tip].endings(text).into_iter().map(|(_, chance)| chance).sum(),
        Branch::Fork(_, ways) => ways.iter().map(|(_, branch)| chance_of(branch, ends)).sum(),
    }
}

/// Adds the stages of a branch that can be taken, and says where it begins.
fn add(flow: &mut Flow, branch: &Branch, ends: &[Ends]) -> Goal {
    let at = flow.stages.len();
    match branch {
        Branch::Tip(tip, text) => {
            let way = |(name, times)| Way { to: Goal::Ending(Some(name)), when: String::new(), times };
            let ways: Vec<Way> = ends[*tip].endings(text).into_iter().map(way).collect();
            if let [only] = &ways[..] {
                return only.to.clone();
            }
            flow.stages.push(Stage { name: Name::Subject(text.clone()), ways });
        }
        Branch::Fork(name, ways) => {
            let mut ways: Vec<_> = ways.iter().map(|(when, branch)| (when, branch, chance_of(branch, ends))).collect();
            ways.retain(|(.., times)| !times.is_zero());
            if let [(_, only, _)] = ways[..] {
                return add(flow, only, ends);
            }
            flow.stages.push(Stage { name: name.clone(), ways: Vec::new() });
            for (when, branch, times) in ways {
                let to = add(flow, branch, ends);
                flow.stages[at].add(Way { to, when: when.clone(), times });
            }
        }
    }
    Goal::Stage(at)
}
