//! The exact evaluator: an expression becomes a graph, and the graph a distribution.

mod compile;
mod eval;
mod figures;
mod graph;
mod join;
mod op;
mod value;
mod working;

use crate::Question;
use compile::Compiler;
use dice::{Dist, Meter};
use eval::{MemoKey, Rolled, Space};
use graph::{Kind, Node};
use lang::{Diagnostic, Mechanic, Setting, Span};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use study::{Cutoff, Labels, Odds, Outcome};
use value::{Shared, Value, Worked};

/// The graph is dropped, with all that is remembered of it, once it has this many nodes.
const KEPT_NODES: usize = 100_000;

/// Works out one mechanic, and remembers what its results have in common.
pub struct Machine {
    pub meter: Meter,
    mechanic: Rc<Mechanic>,
    labels: Labels,
    field_names: Vec<Rc<str>>,
    field_keys: FxHashMap<Rc<str>, u32>,
    nodes: FxHashMap<(Kind, Vec<Node>, Span), Node>,
    derived: FxHashMap<(usize, Value), Node>,
    /// How many nodes the present question has asked for.
    effort: usize,
    reads_jointly: bool,
    has_read_jointly: bool,
    /// Names stay in the order written, so that the working can speak of a first and a second roll.
    keeps_order: bool,
    scope: Vec<(u32, Value)>,
    memo: FxHashMap<MemoKey, (Rolled, Vec<Cutoff>)>,
    memo_words: u64,
    dice: FxHashMap<Rolled, Shared<Dist<Value>>>,
    spaces: FxHashMap<[MemoKey; 2], Space>,
    cutoffs: Vec<Cutoff>,
    /// Endless counts of rounds are listed this far.
    horizon: u64,
    tails: usize,
}

impl Machine {
    pub fn new(mechanic: Rc<Mechanic>) -> Self {
        let field_names = mechanic.fields();
        Self {
            meter: Meter::default(),
            labels: Labels::of(&mechanic),
            mechanic,
            field_keys: field_names.iter().cloned().zip(0..).collect(),
            field_names,
            nodes: FxHashMap::default(),
            derived: FxHashMap::default(),
            effort: 0,
            reads_jointly: true,
            has_read_jointly: false,
            keeps_order: false,
            scope: Vec::new(),
            memo: FxHashMap::default(),
            memo_words: 0,
            dice: FxHashMap::default(),
            spaces: FxHashMap::default(),
            cutoffs: Vec::new(),
            horizon: 0,
            tails: 0,
        }
    }

    pub fn odds(&mut self, question: Question) -> Result<Odds, Diagnostic> {
        self.answer(question, true, Self::listed)
    }

    /// The results in a pool that is the same on every roll, lowest first.
    pub fn items(&mut self, question: Question, most: usize) -> Result<Vec<Outcome>, Diagnostic> {
        self.answer(question, false, |machine, node| {
            let Some(pool) = machine.roll(node)?.only().cloned() else { return value::fault(crate::NOT_CONSTANT) };
            let items = pool.items()?;
            items
                .iter()
                .flat_map(|(item, count)| (0..*count).map(move |_| item))
                .take(most)
                .map(|item| machine.outcome(item))
                .collect()
        })
    }

    /// Reading a pool jointly can meet a fault in a branch that is never taken, so a fault is checked without that.
    fn answer<T>(
        &mut self,
        question: Question,
        as_single: bool,
        mut work: impl FnMut(&mut Self, &Node) -> Worked<T>,
    ) -> Result<T, Diagnostic> {
        if self.nodes.len() > KEPT_NODES {
            *self = Self {
                meter: std::mem::take(&mut self.meter),
                keeps_order: self.keeps_order,
                ..Self::new(self.mechanic.clone())
            };
        }
        (self.reads_jointly, self.has_read_jointly) = (true, false);
        loop {
            (self.effort, self.horizon) = (0, 0);
            self.cutoffs.clear();
            self.derived.clear();
            let (mechanic, counter) =
                (self.mechanic.clone(), question.counter.map(|(name, item)| (*name, self.outcome_value(item))));
            let node = Compiler::new(self, &mechanic, question.settings).result(question.expr, counter, as_single);
            match work(self, &node).map_err(|stop| stop.diagnostic(question.expr.span)) {
                Err(fault) if !fault.is_limit && std::mem::take(&mut self.has_read_jointly) => {
                    self.reads_jointly = false
                }
                result => return result,
            }
        }
    }

    fn field_key(&mut self, name: &str) -> u32 {
        self.field_keys.get(name).copied().unwrap_or_else(|| {
            let key = self.field_names.len() as u32;
            self.field_names.push(name.into());
            self.field_keys.insert(name.into(), key);
            key
        })
    }

    fn setting_value(&self, setting: &Setting) -> Value {
        match setting {
            Setting::Number(number) => Value::Number(number.clone()),
            Setting::Bool(on) => Value::Bool(*on),
            Setting::Text(text) => Value::Label(self.labels.get(text)),
            Setting::List(items) => Value::pool(items.iter().map(|item| (self.setting_value(item), 1)).collect()),
            Setting::Table(_) => unreachable!("a table is read only by its cells"),
        }
    }

    fn outcome_value(&mut self, outcome: &Outcome) -> Value {
        match outcome {
            Outcome::Bool(on) => Value::Bool(*on),
            Outcome::Number(number) => Value::Number(number.clone()),
            Outcome::Label(label) => Value::Label(label.clone()),
            Outcome::Record(fields) => {
                let mut fields: Vec<_> =
                    fields.iter().map(|(name, value)| (self.field_key(name), self.outcome_value(value))).collect();
                fields.sort();
                Value::Record(fields.into())
            }
        }
    }

    fn outcome(&self, value: &Value) -> Worked<Outcome> {
        Ok(match value {
            Value::Bool(on) => Outcome::Bool(*on),
            Value::Label(label) => Outcome::Label(label.clone()),
            Value::Record(fields) => Outcome::Record(
                fields
                    .iter()
                    .map(|(key, value)| Ok((self.field_names[*key as usize].clone(), self.outcome(value)?)))
                    .collect::<Worked<_>>()?,
            ),
            other => Outcome::Number(other.number()?),
        })
    }
}
