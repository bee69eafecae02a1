//! A checked mechanic: its inputs, definitions, results and page.

use crate::{Diagnostic, Expr, Input, Kind, NameId, Span, Step};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Parts the items of a list in a view's option.
pub const LIST_SEPARATOR: &str = "|";

#[derive(Clone, Debug, Default)]
pub struct Mechanic {
    pub source: String,
    pub title: Option<String>,
    pub about: Vec<String>,
    pub credit: Option<String>,
    pub inputs: Vec<Input>,
    pub groups: Vec<Group>,
    pub names: Vec<Name>,
    pub defs: Vec<Def>,
    /// The `let`s and `given`s at the top level.
    pub steps: Vec<Step>,
    pub shows: Vec<Show>,
    /// The first that applies heads the page.
    pub answers: Vec<Note>,
    pub notes: Vec<Note>,
    pub views: Vec<View>,
    pub scales: Vec<Vec<Rc<str>>>,
    /// The labels of scales in rising order, then the rest as they first appear.
    pub labels: Vec<Rc<str>>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: Rc<str>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `is_pool` is `None` where that depends on an argument.
    Let {
        is_roll: bool,
        is_pool: Option<bool>,
        is_total: bool,
        is_numbered_dice: bool,
    },
    Argument,
    /// A loop's field, or the variable of `each`.
    Changing,
    /// The variable of a result's `for`.
    Counter,
}

#[derive(Clone, Debug)]
pub struct Def {
    pub name: Rc<str>,
    pub arguments: Vec<NameId>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub heading: String,
    pub closed: bool,
}

#[derive(Clone, Debug)]
pub struct Show {
    /// As written, with any `{name}` still in it.
    pub name: String,
    pub pieces: Vec<Piece>,
    pub value: Expr,
    pub counter: Option<(NameId, Items)>,
    pub when: Option<Expr>,
    pub unit: Option<String>,
    pub kind: Option<Expr>,
}

/// What a `for` runs over.
#[derive(Clone, Debug)]
pub enum Items {
    Range(Expr, Expr),
    List(Expr),
}

/// A paragraph with figures worked into it.
#[derive(Clone, Debug)]
pub struct Note {
    pub pieces: Vec<Piece>,
    pub when: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Figure { value: Expr, is_chance: bool },
}

/// A chart or table. Its options are text, so that a link can hold the same ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub id: String,
    pub options: BTreeMap<String, String>,
    pub span: Span,
}

impl View {
    #[rustfmt::skip]
    pub const OPTIONS: [&str; 47] = [
        "plot", "of", "open", "hidden", "title", "caption", "inputs", "names", "size", "x_name", "y_name", "x_from", "x_to", "y_from", "y_to",
        "by", "from", "to", "values", "down", "down_from", "down_to", "down_values", "measure", "percentile", "outcome", "tally", "band",
        "target", "trend", "lines", "steps", "trials", "seed", "against", "against_rule", "against_by",
        "dice", "most_dice", "cap", "goal", "hits", "shared", "families", "die", "table", "line",
    ];
}

impl Mechanic {
    pub fn text(&self, span: Span) -> &str {
        &self.source[span.range()]
    }

    pub fn input(&self, name: &str) -> Option<usize> {
        self.inputs.iter().position(|input| input.name == name)
    }

    /// The names of the fields of records and loops, as they first appear.
    pub fn fields(&self) -> Vec<Rc<str>> {
        let mut waiting: Vec<&Expr> = self.defs.iter().map(|def| &def.body).collect();
        waiting.extend(self.steps.iter().map(Step::expr).chain(self.shows.iter().map(|show| &show.value)));
        let mut written = Vec::new();
        while let Some(expr) = waiting.pop() {
            match &expr.kind {
                Kind::Record(fields) => written.extend(fields.iter().map(|(name, value)| (value.span, name))),
                Kind::Loop(rule) => {
                    written.extend(rule.fields.iter().map(|(name, start)| (start.span, &self.names[*name].text)))
                }
                _ => {}
            }
            waiting.extend(expr.kind.parts());
        }
        written.sort();
        let mut seen = BTreeSet::new();
        written.into_iter().map(|(_, name)| name.clone()).filter(|name| seen.insert(name.clone())).collect()
    }

    /// The top-level steps that `expr` depends on: every `given` above it, and the `let`s that are read.
    pub fn steps_for(&self, expr: &Expr) -> Vec<&Step> {
        let mut read = Reads::default();
        read.gather(self, expr);
        let mut needed = Vec::new();
        for step in self.steps.iter().rev().filter(|step| step.expr().id < expr.id) {
            if !matches!(step, Step::Let(name, _) if !read.names.contains(name)) {
                read.gather(self, step.expr());
                needed.push(step);
            }
        }
        needed.reverse();
        needed
    }

    /// Everything that `expr` reads, through `def`s and top-level steps too.
    pub fn reads(&self, expr: &Expr) -> Reads {
        let mut read = Reads::default();
        read.gather(self, expr);
        for step in self.steps_for(expr) {
            read.gather(self, step.expr());
        }
        read
    }

    /// Whether `reroll` and `explode` look inside this block, `if`, `match` or call for its dice.
    /// They do where its value is rolled anew; otherwise the whole of it is one die.
    pub fn is_seen_through(&self, expr: &Expr) -> bool {
        self.values_of(expr).iter().any(|value| value.rolls)
    }

    /// The parts that can be the value of a block, `if`, `match` or call.
    pub fn values_of<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        match &expr.kind {
            Kind::Block(_, value) => vec![value],
            Kind::If(parts) => vec![&parts[1], &parts[2]],
            Kind::Match(_, arms) => arms.iter().map(|(_, value)| value).collect(),
            Kind::Call(def, _) => vec![&self.defs[*def].body],
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Reads {
    pub names: BTreeSet<NameId>,
    pub defs: BTreeSet<usize>,
    pub inputs: BTreeSet<usize>,
}

impl Reads {
    pub(crate) fn gather(&mut self, mechanic: &Mechanic, expr: &Expr) {
        match &expr.kind {
            Kind::Name(name) => {
                self.names.insert(*name);
            }
            Kind::Input(input) | Kind::Cell(input, _) | Kind::Row(input, _) | Kind::Shift(input, _) => {
                self.inputs.insert(*input);
            }
            Kind::Call(def, _) if self.defs.insert(*def) => self.gather(mechanic, &mechanic.defs[*def].body),
            _ => {}
        }
        for part in expr.kind.parts() {
            self.gather(mechanic, part);
        }
    }
}
