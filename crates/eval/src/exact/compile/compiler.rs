//! Values, names, branches and statistics.

use super::calls::Calls;
use crate::exact::eval::{Cutoffs, Memo};
use crate::exact::graph::{Graph, Node, NodeKind, Reading, Var, branch};
use crate::exact::op::{Check, Op, TableRef};
use crate::exact::shape::Shape;
use crate::exact::site::Site;
use crate::exact::value::Value;
use crate::question::Item;
use lang::{Arithmetic, Expr, ExprId, Kind, Mechanic, NameId, Pattern, Setting, Step, Test};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct Compiler<'a> {
    pub(super) graph: &'a mut Graph,
    pub(super) memo: &'a mut Memo,
    pub(super) calls: &'a mut Calls,
    /// How many it has worked out.
    pub(super) statistics: usize,
    /// Those that its statistics have met.
    pub cutoffs: Cutoffs,
    /// The one statistic that may be a quick figure.
    pub quick_statistic: Option<ExprId>,
    /// What that came to.
    pub quick_figure: Option<QuickFigure>,
    /// Every statistic may be estimated.
    pub estimates: bool,
    /// Some statistic is of an explosion with no limit, so it may be a hair off.
    pub has_an_open_statistic: bool,
    pub(super) mechanic: &'a Mechanic,
    settings: &'a [Setting],
    pub(super) names: FxHashMap<NameId, Node>,
    /// The steps so far of each block that is open.
    pub(super) blocks: Vec<Vec<Bound>>,
    /// How many variables are in scope.
    level: u32,
}

pub enum Bound {
    Let(Var, Node),
    Given(Node, Site),
}

/// What is done to each die that fits.
#[derive(Clone)]
pub struct Redo {
    pub fits: Node,
    pub how: Again,
    pub site: Site,
}

#[derive(Clone)]
pub enum Again {
    Reroll,
    /// To this depth, if one is written.
    Explode(Option<Node>),
}

/// What is wanted of a result.
#[derive(Clone, Copy)]
pub enum Wanted {
    Single,
    /// Its pool is not added up.
    Items,
    /// See [`Goal::Score`].
    Score,
}

pub struct QuickFigure {
    pub figure: Value,
    /// How far it may be from the exact one.
    pub error: f64,
}

/// What is wanted of an expression. It is passed on to the values of blocks, branches and calls.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Value,
    Rounds,
    /// Its dice, each with these things done to it, the last first.
    Dice(&'a [Redo]),
    /// Its part in the `until` or `next` of a loop with an aim.
    Step(&'a Steering<'a>),
    /// What the `aim` of its choice or loop makes of it.
    Score,
}

/// How a loop reads the value of its `until` or its `next`.
pub struct Steering<'a> {
    pub last_step: Op,
    /// What else that step takes.
    pub old: &'a [Node],
    /// What every choice in the loop sees.
    pub seen: &'a [(NameId, Node)],
}

impl<'a> Compiler<'a> {
    pub fn new(
        graph: &'a mut Graph,
        memo: &'a mut Memo,
        calls: &'a mut Calls,
        mechanic: &'a Mechanic,
        settings: &'a [Setting],
    ) -> Self {
        calls.move_to(settings, graph);
        Self {
            calls,
            statistics: 0,
            graph,
            memo,
            cutoffs: Cutoffs::default(),
            quick_statistic: None,
            quick_figure: None,
            estimates: false,
            has_an_open_statistic: false,
            mechanic,
            settings,
            names: FxHashMap::default(),
            blocks: Vec::new(),
            level: 0,
        }
    }

    /// An expression at the top level, under the steps above it.
    pub fn result(&mut self, expr: &Expr, counter: Option<&Item>, wanted: Wanted) -> Node {
        if let Some(Item { name, value }) = counter {
            let value = self.graph.vocabulary.outcome_value(value);
            self.names.insert(*name, self.graph.constant(value));
        }
        self.block(|compiler| {
            for step in compiler.mechanic.steps_for(expr) {
                compiler.step(step);
            }
            let (value, condition) = expr.given().map_or((expr, None), |(value, condition)| (value, Some(condition)));
            let value = match wanted {
                Wanted::Single => compiler.single(value),
                Wanted::Items => compiler.value(value),
                Wanted::Score => compiler.compile(value, Goal::Score),
            };
            // This block holds every named roll, so to roll it again is to keep only the rolls that fit. The condition
            // comes last, so that no statistic in the value is narrowed by it.
            if let Some(condition) = condition {
                compiler.given(condition);
            }
            value
        })
    }

    /// The score of a choice, or of a loop with an aim, where the names round it have these values.
    pub fn score_given(&mut self, expr: &Expr, names: &[(NameId, Value)]) -> Node {
        for (name, value) in names {
            self.names.insert(*name, self.graph.constant(value.clone()));
        }
        self.block(|compiler| compiler.compile(expr, Goal::Score))
    }

    pub(super) fn block(&mut self, body: impl FnOnce(&mut Self) -> Node) -> Node {
        let level = self.level;
        self.blocks.push(Vec::new());
        let body = body(self);
        self.level = level;
        let steps = self.blocks.pop().unwrap_or_default();
        close(self.graph, &steps, body)
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Let(name, value) => {
                let value = self.value(value);
                let named = self.once(value);
                self.names.insert(*name, named);
            }
            Step::Given(condition) => self.given(condition),
        }
    }

    fn given(&mut self, condition: &Expr) {
        let given = Bound::Given(self.condition(condition), Site::of(condition));
        self.blocks.last_mut().expect("steps stand in blocks").push(given);
    }

    /// One roll of `value`, however often it is read in the open block.
    pub(super) fn once(&mut self, value: Node) -> Node {
        if matches!(value.kind, NodeKind::Const(_) | NodeKind::Var(_) | NodeKind::Fail(_)) {
            return value;
        }
        let var = self.new_var(value.shape);
        self.blocks.last_mut().expect("names stand in blocks").push(Bound::Let(var, value));
        self.graph.var(var)
    }

    pub(super) fn new_var(&mut self, shape: Shape) -> Var {
        self.level += 1;
        Var { id: self.level, shape }
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Node {
        self.compile(expr, Goal::Value)
    }

    pub(super) fn single(&mut self, expr: &Expr) -> Node {
        let value = self.value(expr);
        self.graph.op(Op::Single, [value], Site::of(expr))
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Node {
        let single = self.single(expr);
        self.graph.op(Op::AsNumber, [single], Site::of(expr))
    }

    pub(super) fn condition(&mut self, expr: &Expr) -> Node {
        let single = self.single(expr);
        self.graph.op(Op::AsCondition, [single], Site::of(expr))
    }

    pub(super) fn compile(&mut self, expr: &Expr, goal: Goal) -> Node {
        let site = Site::of(expr);
        if let Goal::Step(steering) = goal
            && let Some(step) = self.step_of_a_game(expr, steering)
        {
            return step;
        }
        match (&expr.kind, goal) {
            (_, Goal::Dice(redos)) if !self.mechanic.is_seen_through(expr) => self.fresh_dice(expr, redos),
            (Kind::Block(steps, value), _) => self.block(|compiler| {
                for step in steps {
                    compiler.step(step);
                }
                compiler.compile(value, goal)
            }),
            (Kind::If(parts), _) => {
                let condition = self.condition(&parts[0]);
                self.branches(condition, vec![&parts[1], &parts[2]], goal, site)
            }
            (Kind::Match(subject, arms), _) => {
                let mut tested = vec![self.single(subject)];
                tested.extend(arms.iter().flat_map(|(pattern, _)| pattern.bounds()).map(|bound| self.single(bound)));
                let arm = Op::Arm(arms.iter().map(|(pattern, _)| checks(pattern)).collect());
                let arm = self.graph.make(NodeKind::Apply(arm), tested, Site::of(subject));
                self.branches(arm, arms.iter().map(|(_, value)| value).collect(), goal, site)
            }
            (Kind::Call(def, arguments), _) => self.block(|compiler| {
                let mut named = Vec::new();
                for argument in arguments {
                    let value = compiler.value(argument);
                    named.push(compiler.once(value));
                }
                compiler.call(*def, named, goal)
            }),
            (Kind::Choice(choice), _) => self.block(|compiler| compiler.choice(expr, choice, goal)),
            (Kind::Loop(rule), _) => match (goal, &rule.aim) {
                (Goal::Score, Some(aim)) => self.score_of_a_loop(rule, &aim.score, site),
                (Goal::Rounds, _) => self.looping(rule, Reading::Rounds, site),
                _ => self.looping(rule, Reading::LastState, site),
            },
            _ => self.plain(expr),
        }
    }

    /// Those that the inputs rule out are not written out.
    fn branches(&mut self, selector: Node, values: Vec<&Expr>, goal: Goal, site: Site) -> Node {
        if let Some(settled) = selector.constant() {
            return self.compile(values[branch(settled)], goal);
        }
        let mut parts = vec![selector];
        for value in values {
            parts.push(self.compile(value, goal));
        }
        self.graph.make(NodeKind::Case, parts, site)
    }

    /// An `and` or an `or`. Its right side is not written out where the left one settles it.
    pub(super) fn and_or(&mut self, whole: &Expr, left: &Expr, right: &dyn Fn(&mut Self) -> Node) -> Node {
        let is_or = matches!(whole.kind, Kind::Or(_));
        let (left, settled) = (self.condition(left), self.graph.constant(Value::Bool(is_or)));
        if left.id == settled.id {
            return settled;
        }
        let right = right(self);
        let parts = if is_or { vec![left, settled, right] } else { vec![left, right, settled] };
        self.graph.make(NodeKind::Case, parts, Site::of(whole))
    }

    fn plain(&mut self, expr: &Expr) -> Node {
        let site = Site::of(expr);
        let (kind, parts) = match &expr.kind {
            Kind::Number(number) => return self.graph.constant(Value::Number(number.clone())),
            Kind::Bool(on) => return self.graph.constant(Value::Bool(*on)),
            Kind::Label(text) => {
                return self.graph.constant(Value::Label(self.graph.vocabulary.mechanic.labels.get(text)));
            }
            Kind::Name(name) => return self.names[name].clone(),
            Kind::Input(input) => {
                let written_out = || {
                    let value = self.graph.vocabulary.input_value(*input, self.settings);
                    self.graph.constant(value)
                };
                return self.calls.inputs.entry(*input).or_insert_with(written_out).clone();
            }
            Kind::Dice { .. } => return self.fresh_dice(expr, &[]),
            Kind::Function(function, arguments) => return self.function(*function, arguments, site),
            Kind::Sift { how, pool, pattern, depth } => {
                return self.sift(*how, pool, pattern, depth.as_deref(), &[], site);
            }
            Kind::Each { pool, item, body } => return self.each(pool, *item, body, site),
            Kind::Statistic(statistic, inner) => return self.statistic(*statistic, inner, site),
            Kind::Record(fields) => {
                let fields = fields
                    .iter()
                    .map(|(name, value)| (self.graph.vocabulary.field_key(name), self.value(value)))
                    .collect();
                return self.record(fields, site);
            }
            Kind::List(items) => (NodeKind::List, items.iter().map(|item| self.value(item)).collect()),
            Kind::Field(record, name) => {
                let record = self.value(record);
                let key = self.graph.vocabulary.field_key(name);
                if let Some(rows) = self.rows_within(&record, key) {
                    return rows;
                }
                (NodeKind::Apply(Op::Field(key)), vec![record])
            }
            Kind::Not(inner) => (NodeKind::Apply(Op::Not), vec![self.condition(inner)]),
            Kind::Negate(inner) => (
                NodeKind::Apply(Op::Arithmetic(Arithmetic::Subtract)),
                vec![self.graph.constant(0), self.number(inner)],
            ),
            Kind::And(pair) | Kind::Or(pair) => {
                return self.and_or(expr, &pair[0], &|compiler| compiler.condition(&pair[1]));
            }
            Kind::Arithmetic(sign, pair) => {
                (NodeKind::Apply(Op::Arithmetic(*sign)), vec![self.number(&pair[0]), self.number(&pair[1])])
            }
            Kind::Compare(sign, pair) => (NodeKind::Apply(Op::Compare(*sign)), self.singles(&pair[..])),
            Kind::Cell(table, keys) => (NodeKind::Apply(Op::Cell(self.table(*table))), self.singles(keys)),
            Kind::Row(table, row) => (NodeKind::Apply(Op::Row(self.table(*table))), vec![self.single(row)]),
            Kind::Shift(table, pair) => (NodeKind::Apply(Op::Shift(self.table(*table))), self.singles(&pair[..])),
            Kind::ColumnFor(table, pair) => {
                (NodeKind::Apply(Op::ColumnFor(self.table(*table))), self.singles(&pair[..]))
            }
            Kind::Power(pair) => (NodeKind::Apply(Op::Power), self.singles(&pair[..])),
            Kind::Range(pair) => (NodeKind::Apply(Op::Run), self.singles(&pair[..])),
            Kind::OverRows(over) => return self.over_rows(over, Goal::Value, site),
            Kind::RowAt(pair) => return self.row_at(pair, site).unwrap_or_else(|stop| self.graph.fail(stop, site)),
            Kind::Given(_) => unreachable!("a result and a statistic take their `given` apart"),
            Kind::Choice(_) | Kind::Block(..) | Kind::If(_) | Kind::Match(..) | Kind::Call(..) | Kind::Loop(_) => {
                return self.value(expr);
            }
        };
        self.graph.make(kind, parts, site)
    }

    pub(super) fn singles(&mut self, exprs: &[Expr]) -> Vec<Node> {
        let mut nodes = Vec::new();
        for expr in exprs {
            nodes.push(self.single(expr));
        }
        nodes
    }

    pub(super) fn record(&mut self, mut fields: Vec<(u32, Node)>, site: Site) -> Node {
        fields.sort_by_key(|(key, _)| *key);
        let (keys, values): (Vec<_>, _) = fields.into_iter().unzip();
        self.graph.make(NodeKind::Apply(Op::Record(keys.into())), values, site)
    }

    pub(super) fn table(&self, input: usize) -> TableRef {
        let Setting::Table(table) = &self.settings[input] else { unreachable!("a table's setting is a table") };
        TableRef(table.clone())
    }
}

/// Puts a block's steps round its value.
pub fn close(graph: &mut Graph, steps: &[Bound], mut body: Node) -> Node {
    let mut first_given = None;
    for step in steps.iter().rev() {
        body = match step {
            Bound::Let(var, value) => {
                let lambda = graph.lambda(*var, body);
                graph.call(&lambda, value)
            }
            Bound::Given(condition, site) => {
                first_given = Some(*site);
                let reject = graph.intern(NodeKind::Reject, Vec::new(), Site::NOWHERE);
                graph.make(NodeKind::Case, vec![condition.clone(), body, reject], *site)
            }
        };
    }
    first_given.map_or(body.clone(), |site| graph.make(NodeKind::Retry, vec![body], site))
}

pub fn checks(pattern: &Pattern) -> Rc<[Check]> {
    let check = |test: &Test| match test {
        Test::Anything => Check::Anything,
        Test::Is(sign, _) => Check::Is(*sign),
        Test::Between(..) => Check::Between,
    };
    pattern.0.iter().map(check).collect()
}
