//! An expression to a graph. Statistics are worked out on the way, so they are constants in it.

mod function;
mod roll;

use super::Machine;
use super::graph::{Kind, Node, Shape, Var};
use super::op::{Check, Op, TableRef};
use super::value::{Stop, Value};
use lang::{Arithmetic, Expr, Kind as Syntax, Mechanic, NameId, Pattern, Setting, Span, Statistic, Step, Test};
use roll::Redo;
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct Compiler<'a> {
    machine: &'a mut Machine,
    mechanic: &'a Mechanic,
    settings: &'a [Setting],
    names: FxHashMap<NameId, Node>,
    /// The steps so far of each block that is open.
    blocks: Vec<Vec<Bound>>,
    /// How many variables are in scope.
    level: u32,
}

enum Bound {
    Let(Var, Node),
    Given(Node, Span),
}

/// What is wanted of an expression. It is passed on to the values of blocks, branches and calls.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Value,
    Rounds,
    /// Its dice, each with these things done to it, the last first.
    Dice(&'a [Redo]),
}

impl<'a> Compiler<'a> {
    pub fn new(machine: &'a mut Machine, mechanic: &'a Mechanic, settings: &'a [Setting]) -> Self {
        Self { machine, mechanic, settings, names: FxHashMap::default(), blocks: Vec::new(), level: 0 }
    }

    /// An expression at the top level, under the steps above it.
    pub fn result(&mut self, expr: &Expr, counter: Option<(NameId, Value)>, as_single: bool) -> Node {
        if let Some((name, value)) = counter {
            let value = self.machine.constant(value);
            self.names.insert(name, value);
        }
        self.block(|compiler| {
            compiler.mechanic.steps_for(expr).into_iter().for_each(|step| compiler.step(step));
            if as_single { compiler.single(expr) } else { compiler.value(expr) }
        })
    }

    fn block(&mut self, body: impl FnOnce(&mut Self) -> Node) -> Node {
        let level = self.level;
        self.blocks.push(Vec::new());
        let body = body(self);
        self.level = level;
        let steps = self.blocks.pop().unwrap_or_default();
        close(self.machine, &steps, body)
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Let(name, value) => {
                let value = self.value(value);
                let named = self.once(value);
                self.names.insert(*name, named);
            }
            Step::Given(condition) => {
                let given = Bound::Given(self.condition(condition), condition.span);
                self.blocks.last_mut().expect("steps stand in blocks").push(given);
            }
        }
    }

    /// One roll of `value`, however often it is read in the open block.
    fn once(&mut self, value: Node) -> Node {
        if matches!(value.kind, Kind::Const(_) | Kind::Var(_) | Kind::Fail(_)) {
            return value;
        }
        let var = self.new_var(value.shape);
        self.blocks.last_mut().expect("names stand in blocks").push(Bound::Let(var, value));
        self.machine.var(var)
    }

    fn new_var(&mut self, shape: Shape) -> Var {
        self.level += 1;
        Var { id: self.level, shape }
    }

    fn value(&mut self, expr: &Expr) -> Node {
        self.compile(expr, Goal::Value)
    }

    fn single(&mut self, expr: &Expr) -> Node {
        let value = self.value(expr);
        self.machine.op(Op::Single, [value], expr.span)
    }

    fn number(&mut self, expr: &Expr) -> Node {
        let single = self.single(expr);
        self.machine.op(Op::AsNumber, [single], expr.span)
    }

    fn condition(&mut self, expr: &Expr) -> Node {
        let single = self.single(expr);
        self.machine.op(Op::AsCondition, [single], expr.span)
    }

    fn compile(&mut self, expr: &Expr, goal: Goal) -> Node {
        let span = expr.span;
        match (&expr.kind, goal) {
            (_, Goal::Dice(redos)) if !self.mechanic.is_seen_through(expr) => self.fresh_dice(expr, redos),
            (Syntax::Block(steps, value), _) => self.block(|compiler| {
                steps.iter().for_each(|step| compiler.step(step));
                compiler.compile(value, goal)
            }),
            (Syntax::If(parts), _) => {
                let parts =
                    vec![self.condition(&parts[0]), self.compile(&parts[1], goal), self.compile(&parts[2], goal)];
                self.machine.make(Kind::Case, parts, span)
            }
            (Syntax::Match(subject, arms), _) => {
                let mut tested = vec![self.single(subject)];
                tested.extend(arms.iter().flat_map(|(pattern, _)| pattern.bounds()).map(|bound| self.single(bound)));
                let arm = Op::Arm(arms.iter().map(|(pattern, _)| checks(pattern)).collect());
                let mut parts = vec![self.machine.make(Kind::Apply(arm), tested, subject.span)];
                parts.extend(arms.iter().map(|(_, value)| self.compile(value, goal)));
                self.machine.make(Kind::Case, parts, span)
            }
            (Syntax::Call(def, arguments), _) => self.block(|compiler| {
                let def = &compiler.mechanic.defs[*def];
                let mut named = Vec::new();
                for argument in arguments {
                    let value = compiler.value(argument);
                    named.push(compiler.once(value));
                }
                compiler.names.extend(def.arguments.iter().copied().zip(named));
                compiler.compile(&def.body, goal)
            }),
            (Syntax::Loop(rule), _) => self.looping(rule, matches!(goal, Goal::Rounds), span),
            _ => self.plain(expr),
        }
    }

    fn plain(&mut self, expr: &Expr) -> Node {
        let span = expr.span;
        let (kind, parts) = match &expr.kind {
            Syntax::Number(number) => return self.machine.constant(Value::Number(number.clone())),
            Syntax::Bool(on) => return self.machine.constant(Value::Bool(*on)),
            Syntax::Label(text) => return self.machine.constant(Value::Label(self.machine.labels.get(text))),
            Syntax::Name(name) => return self.names[name].clone(),
            Syntax::Input(input) => return self.machine.constant(self.machine.setting_value(&self.settings[*input])),
            Syntax::Dice { .. } => return self.fresh_dice(expr, &[]),
            Syntax::Function(function, arguments) => return self.function(*function, arguments, span),
            Syntax::Sift { how, pool, pattern, depth } => {
                return self.sift(*how, pool, pattern, depth.as_deref(), &[], span);
            }
            Syntax::Each { pool, item, body } => return self.each(pool, *item, body, span),
            Syntax::Statistic(statistic, inner) => return self.statistic(*statistic, inner, span),
            Syntax::Record(fields) => {
                let fields =
                    fields.iter().map(|(name, value)| (self.machine.field_key(name), self.value(value))).collect();
                return self.record(fields, span);
            }
            Syntax::List(items) => (Kind::List, items.iter().map(|item| self.value(item)).collect()),
            Syntax::Field(record, name) => {
                let record = self.value(record);
                (Kind::Apply(Op::Field(self.machine.field_key(name))), vec![record])
            }
            Syntax::Not(inner) => (Kind::Apply(Op::Not), vec![self.condition(inner)]),
            Syntax::Negate(inner) => {
                (Kind::Apply(Op::Arithmetic(Arithmetic::Subtract)), vec![self.machine.constant(0), self.number(inner)])
            }
            Syntax::And(pair) => (
                Kind::Case,
                vec![self.condition(&pair[0]), self.condition(&pair[1]), self.machine.constant(Value::Bool(false))],
            ),
            Syntax::Or(pair) => (
                Kind::Case,
                vec![self.condition(&pair[0]), self.machine.constant(Value::Bool(true)), self.condition(&pair[1])],
            ),
            Syntax::Arithmetic(sign, pair) => {
                (Kind::Apply(Op::Arithmetic(*sign)), vec![self.number(&pair[0]), self.number(&pair[1])])
            }
            Syntax::Compare(sign, pair) => (Kind::Apply(Op::Compare(*sign)), self.singles(&pair[..])),
            Syntax::Cell(table, keys) => (Kind::Apply(Op::Cell(self.table(*table))), self.singles(keys)),
            Syntax::Row(table, row) => (Kind::Apply(Op::Row(self.table(*table))), vec![self.single(row)]),
            Syntax::Shift(table, pair) => (Kind::Apply(Op::Shift(self.table(*table))), self.singles(&pair[..])),
            Syntax::Block(..) | Syntax::If(_) | Syntax::Match(..) | Syntax::Call(..) | Syntax::Loop(_) => {
                return self.value(expr);
            }
        };
        self.machine.make(kind, parts, span)
    }

    fn singles(&mut self, exprs: &[Expr]) -> Vec<Node> {
        exprs.iter().map(|expr| self.single(expr)).collect()
    }

    fn record(&mut self, mut fields: Vec<(u32, Node)>, span: Span) -> Node {
        fields.sort_by_key(|(key, _)| *key);
        let (keys, values): (Vec<_>, _) = fields.into_iter().unzip();
        self.machine.make(Kind::Apply(Op::Record(keys.into())), values, span)
    }

    fn table(&self, input: usize) -> TableRef {
        let Setting::Table(table) = &self.settings[input] else { unreachable!("a table's setting is a table") };
        TableRef(table.clone())
    }

    fn statistic(&mut self, statistic: Statistic, inner: &Expr, span: Span) -> Node {
        let mut whole = if statistic == Statistic::Chance { self.condition(inner) } else { self.single(inner) };
        for steps in self.blocks.iter().rev() {
            if steps.iter().any(|step| matches!(step, Bound::Let(var, _) if whole.reads(var.id))) {
                whole = close(self.machine, steps, whole);
            }
        }
        let figure = match whole.free.is_empty() {
            true => self.machine.statistic(statistic, &whole),
            false => Err(Stop::Said(
                "A statistic is one figure for the whole roll, so it cannot follow a loop's field or the variable of `each`. \
                Take it of the whole loop or pool instead, outside."
                    .into(),
            )),
        };
        match figure {
            Ok(figure) => self.machine.constant(figure),
            Err(stop) => self.machine.fail(stop, span),
        }
    }
}

/// Puts a block's steps round its value.
fn close(machine: &mut Machine, steps: &[Bound], mut body: Node) -> Node {
    let mut first_given = None;
    for step in steps.iter().rev() {
        body = match step {
            Bound::Let(var, value) => {
                let lambda = machine.lambda(*var, body);
                machine.call(&lambda, value)
            }
            Bound::Given(condition, span) => {
                first_given = Some(*span);
                let reject = machine.intern(Kind::Reject, Vec::new(), Span::default());
                machine.make(Kind::Case, vec![condition.clone(), body, reject], *span)
            }
        };
    }
    first_given.map_or(body.clone(), |span| machine.make(Kind::Retry, vec![body], span))
}

fn checks(pattern: &Pattern) -> Rc<[Check]> {
    let check = |test: &Test| match test {
        Test::Anything => Check::Anything,
        Test::Is(sign, _) => Check::Is(*sign),
        Test::Between(..) => Check::Between,
    };
    pattern.0.iter().map(check).collect()
}
