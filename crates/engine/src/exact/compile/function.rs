//! Built-in functions, `each` and loops.

use super::{Compiler, Goal};
use crate::exact::graph::{Fold, Kind, Node, Reading, Shape, Window, unused};
use crate::exact::join::Join;
use crate::exact::op::Op;
use lang::{Arithmetic, Comparison, Expr, Function, Loop, NameId, Span};

impl Compiler<'_> {
    pub(super) fn function(&mut self, function: Function, arguments: &[Expr], span: Span) -> Node {
        let first = &arguments[0];
        let (kind, parts) = match function {
            Function::Sum => {
                let pool = self.value(first);
                let lambda = self.machine.lambda_of(Op::AsNumber, pool.shape.item(), first.span);
                return self.machine.tally(pool, Join::Add, lambda, span);
            }
            Function::Size => {
                let (pool, one) = (self.value(first), self.machine.constant(1));
                let lambda = self.machine.lambda(unused([], Shape::Single), one);
                return self.machine.tally(pool, Join::Add, lambda, span);
            }
            Function::LargestSet => {
                let itself = self.machine.lambda_of(Op::Single, Shape::Single, span);
                (
                    Kind::Read,
                    vec![
                        self.value(first),
                        self.machine.make(Kind::Reader(Fold::LargestSet, [].into()), vec![itself], span),
                    ],
                )
            }
            Function::Highest => return self.window(Window::Highest, arguments, span),
            Function::Lowest => return self.window(Window::Lowest, arguments, span),
            Function::DropHighest => return self.window(Window::DropHighest, arguments, span),
            Function::DropLowest => return self.window(Window::DropLowest, arguments, span),
            Function::Min => return self.extreme(Join::Min, arguments, span),
            Function::Max => return self.extreme(Join::Max, arguments, span),
            Function::Repeat => (Kind::Many, vec![self.number(first), self.single(&arguments[1])]),
            Function::PairOff => (Kind::PairOff, vec![self.value(first), self.value(&arguments[1])]),
            Function::Draw => (Kind::Draw, vec![self.number(first), self.value(&arguments[1])]),
            Function::Floor => (Kind::Apply(Op::Floor), vec![self.number(first)]),
            Function::Ceil => (Kind::Apply(Op::Ceil), vec![self.number(first)]),
            Function::Round => (Kind::Apply(Op::Round), vec![self.number(first)]),
            Function::Abs => (Kind::Apply(Op::Abs), vec![self.number(first)]),
            Function::Clamp => (Kind::Apply(Op::Clamp), self.singles(arguments)),
            Function::Rounds => return self.compile(first, Goal::Rounds),
            Function::RoundsTo => return self.rounds_to(first, &arguments[1], span),
            Function::Crossfire => (Kind::Crossfire, vec![self.single(first)]),
            Function::CrossfireKind => (Kind::Apply(Op::CrossfireKind), vec![self.single(first)]),
        };
        self.machine.make(kind, parts, span)
    }

    fn window(&mut self, window: Window, arguments: &[Expr], span: Span) -> Node {
        self.block(|compiler| {
            let parts = vec![compiler.value(&arguments[0]), compiler.once_or(arguments.get(1), 1)];
            compiler.machine.make(Kind::Window(window), parts, span)
        })
    }

    fn extreme(&mut self, join: Join, arguments: &[Expr], span: Span) -> Node {
        let [pool] = arguments else {
            let values = self.singles(arguments);
            return self.machine.make(Kind::Apply(Op::Join(join)), values, span);
        };
        let pool = self.value(pool);
        let itself = self.machine.lambda_of(Op::Single, pool.shape.item(), span);
        let best = self.machine.tally(pool, join, itself, span);
        self.machine.op(Op::NotEmpty, [best], span)
    }

    pub(super) fn each(&mut self, pool: &Expr, item: NameId, body: &Expr, span: Span) -> Node {
        self.block(|compiler| {
            let pool = compiler.value(pool);
            let var = compiler.new_var(pool.shape.item());
            compiler.names.insert(item, compiler.machine.var(var));
            let body = compiler.single(body);
            let lambda = compiler.machine.lambda(var, body);
            compiler.machine.make(Kind::Flat, vec![pool, lambda], span)
        })
    }

    pub(super) fn looping(&mut self, rule: &Loop, counts_rounds: bool, span: Span) -> Node {
        self.block(|compiler| {
            let key =
                |compiler: &mut Self, name: &NameId| compiler.machine.field_key(&compiler.mechanic.names[*name].text);
            let mut fields: Vec<_> =
                rule.fields.iter().map(|(name, start)| (key(compiler, name), *name, compiler.single(start))).collect();
            fields.sort_by_key(|(key, ..)| *key);
            let start = compiler.record(fields.iter().map(|(key, _, start)| (*key, start.clone())).collect(), span);
            let vars: Vec<_> = fields.iter().map(|_| compiler.new_var(Shape::Single)).collect();
            let old: Vec<_> = vars.iter().map(|var| compiler.machine.var(*var)).collect();
            compiler.names.extend(fields.iter().map(|(_, name, _)| *name).zip(old.clone()));
            let (until, changes) = (compiler.condition(&rule.until), compiler.single(&rule.next));
            let update = Op::Update(fields.iter().map(|(key, ..)| *key).collect());
            let next = compiler.machine.make(Kind::Apply(update), [vec![changes], old].concat(), rule.next.span);
            let [until, next] = [until, next]
                .map(|body| compiler.machine.make(Kind::Lambda(vars.clone().into()), vec![body], Span::default()));
            let parts = [start, until, next]
                .into_iter()
                .chain(rule.limit.as_ref().map(|limit| compiler.number(limit)))
                .collect();
            compiler.machine.make(
                Kind::Loop(if counts_rounds { Reading::Rounds } else { Reading::LastState }),
                parts,
                span,
            )
        })
    }

    fn rounds_to(&mut self, total: &Expr, gain: &Expr, span: Span) -> Node {
        self.block(|compiler| {
            let (total, rolled) = (compiler.once_or(Some(total), 0), compiler.number(gain));
            let (key, zero, var) =
                (compiler.machine.field_key("total"), compiler.machine.constant(0), compiler.new_var(Shape::Number));
            let machine = &mut *compiler.machine;
            let (so_far, gain) = (machine.var(var), machine.op(Op::Gain, [rolled], gain.span));
            let until = machine.op(Op::Compare(Comparison::AtLeast), [so_far.clone(), total], span);
            let sum = machine.op(Op::Arithmetic(Arithmetic::Add), [so_far, gain], span);
            let [start, next] = [zero, sum].map(|value| machine.op(Op::Record([key].into()), [value], span));
            let parts = vec![start, machine.lambda(var, until), machine.lambda(var, next)];
            machine.make(Kind::Loop(Reading::RoundsTo), parts, span)
        })
    }
}
