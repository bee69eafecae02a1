//! Loops, with an aim or without.

use super::compiler::{Compiler, Goal, Steering};
use crate::exact::graph::{Node, NodeKind, Reading};
use crate::exact::op::Op;
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use lang::{Arithmetic, Comparison, Expr, Loop, NameId};

impl Compiler<'_> {
    fn key_of(&mut self, field: NameId) -> u32 {
        self.graph.vocabulary.field_key(&self.mechanic.names[field].text)
    }

    pub(super) fn looping(&mut self, rule: &Loop, reading: Reading, site: Site) -> Node {
        self.block(|compiler| {
            let mut fields: Vec<_> = rule
                .fields
                .iter()
                .map(|(name, start)| (compiler.key_of(*name), *name, compiler.single(start)))
                .collect();
            fields.sort_by_key(|(key, ..)| *key);
            let start = compiler.record(fields.iter().map(|(key, _, start)| (*key, start.clone())).collect(), site);
            let vars: Vec<_> = fields.iter().map(|_| compiler.new_var(Shape::Single)).collect();
            let old: Vec<_> = vars.iter().map(|var| compiler.graph.var(*var)).collect();
            compiler.names.extend(fields.iter().map(|(_, name, _)| *name).zip(old.clone()));
            let aim = rule.aim.as_ref();
            let seen = aim.map(|aim| compiler.sights(&aim.seen)).unwrap_or_default();
            let testing = Steering { last_step: Op::AsCondition, old: &[], seen: &seen };
            let changing = Steering {
                last_step: Op::Update(fields.iter().map(|(key, ..)| *key).collect()),
                old: &old,
                seen: &seen,
            };
            let mut bodies = Vec::new();
            for (part, steering) in [(&rule.until, &testing), (&rule.next, &changing)] {
                bodies.push(if aim.is_some() {
                    compiler.compile(part, Goal::Step(steering))
                } else {
                    compiler.last_step(part, steering)
                });
            }
            let aim = aim.filter(|_| bodies.iter().any(Node::is_undecided));
            let kind = if aim.is_some() { NodeKind::Game(reading, [].into()) } else { NodeKind::Loop(reading) };
            bodies.extend(aim.map(|aim| compiler.single(&aim.score)));
            let mut parts = vec![start];
            for body in bodies {
                parts.push(compiler.graph.make(NodeKind::Lambda(vars.clone().into()), vec![body], Site::NOWHERE));
            }
            parts.extend(rule.limit.as_ref().map(|limit| compiler.number(limit)));
            compiler.graph.make(kind, parts, site)
        })
    }

    /// What the aim of a loop makes of its last state.
    pub(super) fn score_of_a_loop(&mut self, rule: &Loop, score: &Expr, site: Site) -> Node {
        self.block(|compiler| {
            let last = compiler.looping(rule, Reading::LastState, site);
            let last = compiler.once(last);
            for (name, _) in &rule.fields {
                let key = compiler.key_of(*name);
                let field = compiler.graph.op(Op::Field(key), [last.clone()], site);
                let field = compiler.once(field);
                compiler.names.insert(*name, field);
            }
            compiler.single(score)
        })
    }

    pub(super) fn rounds_to(&mut self, total: &Expr, gain: &Expr, site: Site) -> Node {
        self.block(|compiler| {
            let total = compiler.once_or(Some(total), 0);
            let rolled = compiler.number(gain);
            let key = compiler.graph.vocabulary.field_key("total");
            let zero = compiler.graph.constant(0);
            let var = compiler.new_var(Shape::Number);
            let graph = &mut *compiler.graph;
            let so_far = graph.var(var);
            let gain = graph.op(Op::Gain, [rolled], Site::of(gain));
            let until = graph.op(Op::Compare(Comparison::AtLeast), [so_far.clone(), total], site);
            let sum = graph.op(Op::Arithmetic(Arithmetic::Add), [so_far, gain], site);
            let [start, next] = [zero, sum].map(|value| graph.op(Op::Record([key].into()), [value], site));
            let parts = vec![start, graph.lambda(var, until), graph.lambda(var, next)];
            graph.make(NodeKind::Loop(Reading::RoundsTo), parts, site)
        })
    }
}
