//! Choices. One that stands on its own is two nodes: which option is best, and what that option gives.

use super::compiler::{Compiler, Goal, Steering};
use crate::exact::graph::{Node, NodeKind, Var};
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::value::{Chooser, Value};
use lang::{Choice, Expr, Kind, NameId, Offered, Options, Score};

impl Compiler<'_> {
    /// An expression's part in a game's `until` or `next`. `None` where that is left to the expressions inside it.
    pub(super) fn step_of_a_game(&mut self, expr: &Expr, steering: &Steering) -> Option<Node> {
        Some(match (&expr.kind, expr.choice()) {
            (_, Some(choice)) if choice.aim.is_none() => self.choice(expr, choice, Goal::Step(steering)),
            (Kind::And(pair) | Kind::Or(pair), _) if steering.last_step == Op::AsCondition => {
                self.and_or(expr, &pair[0], &|compiler| compiler.compile(&pair[1], Goal::Step(steering)))
            }
            _ if expr.rolls && !self.mechanic.values_of(expr).is_empty() => return None,
            _ => self.last_step(expr, steering),
        })
    }

    /// Makes a condition, or a whole state, of a value.
    pub(super) fn last_step(&mut self, expr: &Expr, steering: &Steering) -> Node {
        let parts = [&[self.single(expr)], steering.old].concat();
        self.graph.make(NodeKind::Apply(steering.last_step.clone()), parts, Site::of(expr))
    }

    /// The values of names that a choice sees. Nothing, unless decisions are being noted.
    pub(super) fn sights(&mut self, names: &[NameId]) -> Vec<(NameId, Node)> {
        let nothing = self.graph.constant(Value::Nothing);
        let value = |name| self.names.get(name).filter(|node| node.shape != Shape::Never).unwrap_or(&nothing);
        names.iter().filter(|_| self.memo.decisions.is_some()).map(|name| (*name, value(name).clone())).collect()
    }

    pub(super) fn choice(&mut self, expr: &Expr, choice: &Choice, goal: Goal) -> Node {
        let site = Site::of(expr);
        let steering = if let Goal::Step(steering) = goal { Some(steering) } else { None };
        let sights = [steering.map_or(&[][..], |steering| steering.seen), &self.sights(&choice.seen)].concat();
        let (names, values): (Vec<_>, Vec<_>) = sights.into_iter().unzip();
        let seen = self.graph.make(NodeKind::Apply(Op::Record((0..values.len() as u32).collect())), values, site);
        let chooser = Chooser { id: expr.id, is_ours: choice.is_ours, is_in_a_game: steering.is_some(), seen: names };
        self.block(|compiler| {
            let (options, leads_to) = compiler.options(choice, steering.map_or(Goal::Value, Goal::Step), site);
            let judged = if steering.is_some() { leads_to.clone() } else { compiler.score(choice, &leads_to, site) };
            let mut parts = vec![options, judged.clone(), seen];
            parts.extend(compiler.legality(choice, leads_to.vars()[0], site));
            let chosen = compiler.graph.make(NodeKind::Choose(chooser.into()), parts, site);
            match goal {
                Goal::Step(_) => chosen,
                Goal::Score => compiler.graph.call(&judged, &chosen),
                _ => compiler.graph.call(&leads_to, &chosen),
            }
        })
    }

    /// A tuple of the options, and a lambda for what one leads to. Named options are known by their places.
    fn options(&mut self, choice: &Choice, goal: Goal, site: Site) -> (Node, Node) {
        let Options::Each { item, items, value } = &choice.options else {
            let values = choice.values();
            let var = self.new_var(Shape::Natural);
            let mut parts = vec![self.graph.var(var)];
            parts.extend(values.iter().map(|value| self.compile(value, goal)));
            let body = self.graph.make(NodeKind::Case, parts, site);
            let places = Value::tuple((0..values.len() as i64).map(Value::from));
            return (self.graph.constant(places), self.graph.lambda(var, body));
        };
        let (op, written) = match &**items {
            Offered::UpTo { .. } => (Op::UpTo, items.parts()),
            Offered::Each(Expr { kind: Kind::List(listed), .. }) => (Op::Options, listed.iter().collect()),
            Offered::Each(pool) => (Op::Options, vec![pool]),
        };
        let parts: Vec<Node> = written.iter().map(|part| self.value(part)).collect();
        let var = self.new_var(match &parts[..] {
            [_, pool] if op == Op::UpTo => pool.shape.pooled(),
            _ if parts.iter().all(|part| part.shape.item().is_number()) => Shape::Number,
            _ => Shape::Single,
        });
        self.names.insert(*item, self.graph.var(var));
        let body = self.compile(value, goal);
        (self.graph.make(NodeKind::Apply(op), parts, Site::of(items.parts()[0])), self.graph.lambda(var, body))
    }

    /// A lambda for whether an option is legal, where some may not be.
    fn legality(&mut self, choice: &Choice, option: Var, site: Site) -> Option<Node> {
        choice.conditions.iter().flatten().next()?;
        let mut parts = vec![self.graph.var(option)];
        for condition in &choice.conditions {
            parts.push(match condition {
                Some(condition) => self.condition(condition),
                None => self.graph.constant(Value::Bool(true)),
            });
        }
        let is_named = matches!(choice.options, Options::Named(_));
        let body = if is_named { self.graph.make(NodeKind::Case, parts, site) } else { parts.swap_remove(1) };
        Some(self.graph.lambda(option, body))
    }

    /// A lambda for the score of one option.
    fn score(&mut self, choice: &Choice, leads_to: &Node, site: Site) -> Node {
        let value = leads_to.body();
        let score = match &choice.aim {
            None => self.graph.op(Op::Single, [value.clone()], site),
            Some(Score { name, score }) => self.block(|compiler| {
                let named = compiler.once(value.clone());
                compiler.names.insert(*name, named);
                compiler.single(score)
            }),
        };
        self.graph.lambda(leads_to.vars()[0], score)
    }
}
