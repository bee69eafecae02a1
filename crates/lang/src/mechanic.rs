//! A checked mechanic: its inputs, definitions, results and page.

use crate::{Expr, Fault, Input, Kind, NameId, Span, Step};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;

/// Parts the items of a list in a view's option.
pub const LIST_SEPARATOR: &str = "|";

/// A rule that has been read and checked.
#[derive(Clone, Debug, Default)]
pub struct Mechanic {
    /// The text that its spans point into.
    pub source: String,
    /// Its `title`.
    pub title: Option<String>,
    /// Its `about` paragraphs.
    pub about: Vec<String>,
    /// Its `credit`.
    pub credit: Option<String>,
    /// In the order of the form.
    pub inputs: Vec<Input>,
    /// The headings of the form.
    pub groups: Vec<Group>,
    /// Every name that it defines, by [`NameId`].
    pub names: Vec<Name>,
    /// Its own `def`s, and those of the prelude that it calls.
    pub defs: Vec<Def>,
    /// The `let`s and `given`s at the top level.
    pub steps: Vec<Step>,
    /// Its results.
    pub shows: Vec<Show>,
    /// The first that applies heads the page.
    pub answers: Vec<Note>,
    /// The remarks at the foot of the page.
    pub notes: Vec<Note>,
    /// The views that it writes out.
    pub views: Vec<View>,
    /// Each `scale`, in rising order.
    pub scales: Vec<Vec<Rc<str>>>,
    /// The labels of scales in rising order, then the rest as they first appear.
    pub labels: Vec<Rc<str>>,
    /// What is legal, but most likely a slip.
    pub warnings: Vec<Fault>,
}

/// One definition of a name. Two may have the same text.
#[derive(Clone, Debug)]
pub struct Name {
    /// As it is written.
    pub text: Rc<str>,
    /// What defines it.
    pub origin: Origin,
}

/// The ways to define a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `is_pool` is `None` where that depends on an argument.
    Let {
        /// It may differ from one roll to the next.
        is_roll: bool,
        /// It is several results.
        is_pool: Option<bool>,
        /// It is dice that have been added up.
        is_total: bool,
        /// It is dice whose faces are numbers.
        is_numbered_dice: bool,
    },
    /// An argument of a `def`.
    Argument,
    /// A loop's field, or the variable of `each`.
    Changing,
    /// The variable of a result's `for`.
    Counter,
}

/// A step that can be used again, and is rolled anew each time.
#[derive(Clone, Debug)]
pub struct Def {
    /// What it is called by.
    pub name: Rc<str>,
    /// The names of its arguments.
    pub arguments: Vec<NameId>,
    /// What it gives.
    pub body: Expr,
}

/// What it means to be higher on a scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `getting worse`.
    Worse,
    /// `getting better`.
    Better,
}

impl Direction {
    pub(crate) fn spelt(word: &str) -> Option<Self> {
        match word {
            "worse" => Some(Self::Worse),
            "better" => Some(Self::Better),
            _ => None,
        }
    }
}

/// A heading on the form.
#[derive(Clone, Debug)]
pub struct Group {
    /// As it is shown.
    pub heading: String,
    /// It starts folded.
    pub closed: bool,
}

/// A result, or with `for` a run of them.
#[derive(Clone, Debug)]
pub struct Show {
    /// As written, with any `{name}` still in it.
    pub name: String,
    /// The name, split at its figures.
    pub pieces: Vec<Piece>,
    /// The roll.
    pub value: Expr,
    /// The variable of its `for`, and what that runs over.
    pub counter: Option<(NameId, Items)>,
    /// The result exists only while this holds.
    pub when: Option<Expr>,
    /// What it counts. `%` marks a chance.
    pub unit: Option<String>,
    /// What sort of result it is, which gives its colour in a ranking.
    pub kind: Option<Expr>,
}

/// What a `for` runs over.
#[derive(Clone, Debug)]
pub enum Items {
    /// `1..5`, with both ends included.
    Range(Expr, Expr),
    /// A list, or an input that is one.
    List(Expr),
}

/// A paragraph with figures worked into it.
#[derive(Clone, Debug)]
pub struct Note {
    /// The text, split at its figures.
    pub pieces: Vec<Piece>,
    /// It shows only while this holds.
    pub when: Option<Expr>,
}

/// A piece of a name or a paragraph.
#[derive(Clone, Debug)]
pub enum Piece {
    /// Plain text.
    Text(String),
    /// `{value}`, or `{value:%}` for a chance.
    Figure {
        /// The figure.
        value: Expr,
        /// It is written as a chance.
        is_chance: bool,
    },
}

/// A chart or table. Its options are text, so that a link can hold the same ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The name that its settings go under.
    pub id: String,
    /// As written, by name.
    pub options: BTreeMap<String, String>,
    /// Where it is written.
    pub span: Span,
}

impl View {
    /// The options of the first release. [`Self::option_names`] has them all.
    #[rustfmt::skip]
    pub const OPTIONS: [&str; 47] = [
        "plot", "of", "open", "hidden", "title", "caption", "inputs", "names", "size", "x_name", "y_name", "x_from", "x_to", "y_from", "y_to",
        "by", "from", "to", "values", "down", "down_from", "down_to", "down_values", "measure", "percentile", "outcome", "tally", "band",
        "target", "trend", "lines", "steps", "trials", "seed", "against", "against_rule", "against_by",
        "dice", "most_dice", "cap", "goal", "hits", "shared", "families", "die", "table", "line",
    ];

    /// The name of every option of any plot.
    pub fn option_names() -> impl Iterator<Item = &'static str> {
        Self::OPTIONS.into_iter().chain(["like", "choice"])
    }

    /// Whether any plot has an option of this name.
    pub fn is_an_option(name: &str) -> bool {
        Self::option_names().any(|option| option == name)
    }
}

impl Mechanic {
    /// The source at a span.
    pub fn text(&self, span: Span) -> &str {
        &self.source[span.range()]
    }

    /// The place of the input with this name.
    pub fn input(&self, name: &str) -> Option<usize> {
        self.inputs.iter().position(|input| input.name == name)
    }

    /// The direction of each of its scales, where it states one.
    pub fn directions(&self) -> Vec<Option<Direction>> {
        if self.scales.is_empty() { Vec::new() } else { crate::outline::directions(&self.source) }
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
        let mut seen = HashSet::new();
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
            Kind::Call(def, _) if expr.primitive().is_none() => vec![&self.defs[*def].body],
            _ => Vec::new(),
        }
    }
}

/// What some expressions read, directly or through the `def`s that they call.
#[derive(Debug, Default)]
pub struct Reads {
    /// The names.
    pub names: BTreeSet<NameId>,
    /// By their places in [`Mechanic::defs`].
    pub defs: BTreeSet<usize>,
    /// By their places in [`Mechanic::inputs`].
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
