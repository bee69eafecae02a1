//! What a mechanic's expressions read, and what they can come to.

use crate::{Def, Expr, Function, Kind, Mechanic, NameId, STEP, Step};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// What some expressions read, directly or through the `def`s that they call. None of it has any order.
#[derive(Debug, Default)]
pub struct Reads {
    /// The names.
    pub names: FxHashSet<NameId>,
    /// By their places in [`Mechanic::defs`].
    pub defs: FxHashSet<usize>,
    /// By their places in [`Mechanic::inputs`].
    pub inputs: FxHashSet<usize>,
    /// The rows of which one is chosen. They are among the inputs only if they are read whole as well.
    pub chosen_from: FxHashSet<usize>,
}

impl Reads {
    pub(crate) fn gather(&mut self, mechanic: &Mechanic, expr: &Expr) {
        match &expr.kind {
            Kind::Name(name) => {
                self.names.insert(*name);
            }
            Kind::Input(input) => {
                with_rows_within(mechanic, *input, &mut self.inputs);
                if let Some(rows) = mechanic.inputs[*input].among {
                    with_rows_within(mechanic, rows, &mut self.chosen_from);
                }
            }
            Kind::Cell(input, _) | Kind::Row(input, _) | Kind::Shift(input, _) | Kind::ColumnFor(input, _) => {
                self.inputs.insert(*input);
            }
            Kind::Call(def, _) if self.defs.insert(*def) => self.gather(mechanic, &mechanic.defs[*def].body),
            _ => {}
        }
        expr.kind.visit_parts(&mut |part| self.gather(mechanic, part));
    }
}

fn with_rows_within(mechanic: &Mechanic, input: usize, found: &mut FxHashSet<usize>) {
    if found.insert(input) && mechanic.inputs[input].kind.is_rows() {
        mechanic.rows_within(input).for_each(|(inner, _)| with_rows_within(mechanic, inner, found));
    }
}

impl Mechanic {
    /// The names of the fields of records and loops, as they first appear.
    pub fn fields(&self) -> Vec<Rc<str>> {
        let mut waiting: Vec<&Expr> = self.defs.iter().map(|def| &def.body).collect();
        waiting.extend(self.steps.iter().map(Step::expr).chain(self.shows.iter().map(|show| &show.value)));
        let mut written = Vec::new();
        for expr in Expr::all_in(waiting) {
            match &expr.kind {
                Kind::Record(fields) => {
                    written.extend(fields.iter().map(|(name, value)| ((value.span, value.id), name)))
                }
                Kind::Loop(rule) => written
                    .extend(rule.fields.iter().map(|(name, start)| ((start.span, start.id), &self.names[*name].text))),
                _ => {}
            }
        }
        written.sort();
        let mut seen = FxHashSet::default();
        written.into_iter().map(|(_, name)| name.clone()).filter(|name| seen.insert(name.clone())).collect()
    }

    /// The names from outside that an expression reads, through its `def`s too, in rising order.
    pub fn outer_names(&self, expr: &Expr) -> Vec<NameId> {
        let (mut read, mut defined) = (Vec::new(), Vec::new());
        for part in Expr::all_in(vec![expr]) {
            read.extend(self.named_by(part));
            defined.extend(part.kind.defines());
        }
        defined.sort_unstable();
        read.sort_unstable();
        read.dedup();
        read.retain(|name| defined.binary_search(name).is_err());
        read
    }

    /// The name that an expression is, or the outer names of the `def` that it calls.
    fn named_by<'a>(&'a self, expr: &'a Expr) -> &'a [NameId] {
        match &expr.kind {
            Kind::Name(name) => std::slice::from_ref(name),
            Kind::Call(def, _) => &self.defs[*def].outer_names,
            _ => &[],
        }
    }

    /// The top-level steps that `expr` depends on: every `given` above it, and the `let`s that are read.
    pub fn steps_for(&self, expr: &Expr) -> Vec<&Step> {
        let mut is_read = vec![false; self.names.len()];
        let mark = |is_read: &mut [bool], expr| {
            Expr::all_in(vec![expr]).flat_map(|part| self.named_by(part)).for_each(|name| is_read[*name] = true);
        };
        mark(&mut is_read, expr);
        let mut needed = Vec::new();
        for step in self.steps.iter().rev().filter(|step| step.expr().id < expr.id) {
            if step.name().is_none_or(|name| is_read[name]) {
                mark(&mut is_read, step.expr());
                needed.push(step);
            }
        }
        needed.reverse();
        needed
    }

    /// Everything that `expr` reads, through `def`s and top-level steps too.
    pub fn reads(&self, expr: &Expr) -> Reads {
        let mut read = Reads::default();
        for part in self.steps_for(expr).into_iter().map(Step::expr).chain([expr]) {
            read.gather(self, part);
        }
        read
    }

    /// An expression and all that are inside it, or inside the `def`s and top-level steps that it reads.
    pub(crate) fn all_met_by<'a>(&'a self, expr: &'a Expr) -> impl Iterator<Item = &'a Expr> {
        self.met_through(expr, |_| true)
    }

    /// The same, with only these of the `def`s.
    fn met_through<'a>(&'a self, expr: &'a Expr, counts: fn(&Def) -> bool) -> impl Iterator<Item = &'a Expr> {
        let defs = self.reads(expr).defs.into_iter().map(|def| &self.defs[def]);
        let mut written: Vec<&Expr> = defs.filter(|def| counts(def)).map(|def| &def.body).collect();
        written.extend(self.steps_for(expr).into_iter().map(Step::expr).chain([expr]));
        Expr::all_in(written)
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

    /// Every choice that an expression may meet, through `def`s and top-level steps too, in the order in which they end.
    pub fn choices_in<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        if !self.has_a_choice {
            return Vec::new();
        }
        let mut found: Vec<_> = self.all_met_by(expr).filter(|expr| expr.choice().is_some()).collect();
        found.sort_by_key(|choice| choice.id);
        found
    }

    /// The loops that an expression may run. Those of the library are left out, since their rounds are no turns of a game.
    pub fn loops_in<'a>(&'a self, expr: &'a Expr) -> Vec<&'a Expr> {
        let is_a_loop = |part: &&Expr| matches!(part.kind, Kind::Loop(_) | Kind::Function(Function::RoundsTo, _));
        self.met_through(expr, |def| !def.is_built_in).filter(is_a_loop).collect()
    }

    /// Whether it runs any, other than for a statistic.
    pub fn runs_a_loop(&self, expr: &Expr) -> bool {
        !matches!(expr.kind, Kind::Statistic(..)) && !self.loops_in(expr).is_empty()
    }

    /// Whether it runs a loop of steps, or rolls its way through branches to a label.
    pub fn has_steps(&self, expr: &Expr) -> bool {
        let is_a_label = |value: &&Expr| matches!(value.kind, Kind::Label(_));
        self.all_met_by(expr).any(|part| match &part.kind {
            Kind::Loop(rule) => rule.fields.iter().any(|(name, _)| *self.names[*name].text == *STEP),
            Kind::If(_) | Kind::Match(..) => {
                (part.rolls || part.reads_a_roll) && self.values_of(part).iter().any(is_a_label)
            }
            _ => false,
        })
    }

    /// Whether its value is always that of a choice or a loop which has an `aim`.
    pub fn has_an_aim(&self, expr: &Expr) -> bool {
        match (&expr.kind, self.values_of(expr)) {
            (Kind::Loop(rule), _) => rule.aim.is_some(),
            (Kind::Choice(choice), _) => choice.aim.is_some(),
            (_, values) => !values.is_empty() && values.into_iter().all(|value| self.has_an_aim(value)),
        }
    }
}
