//! The translation as it is written: its statements, and the names that they take.

use super::bounds::Bounds;
use super::term::{Level, Name, Term, TermKind, indented};
use crate::{Dialect, Translation};
use lang::Span;
use std::collections::{BTreeMap, BTreeSet};

/// Beside the keywords: the functions that translations call, which a name would hide, and words that would mislead.
#[rustfmt::skip]
const RESERVED: [&str; 31] = [
    "abs", "count", "drop_highest", "drop_lowest", "each", "explode", "highest", "lowest", "max", "min", "most", "repeat",
    "sign", "size", "sum", "d", "dav", "avd", "aim", "choose", "oppose", "for", "in", "kind", "limit", "next", "set", "unit",
    "when", "rows", "example",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Statement {
    Param,
    Def,
    Show,
    Remark,
}

struct Line {
    statement: Statement,
    defines: Option<String>,
    text: String,
    reads: BTreeSet<Name>,
    origin: Span,
}

/// The body of a `def`, or of a `show` with a `for`.
struct Scope {
    /// What a new name here must not hide.
    visible: BTreeSet<String>,
    lets: Vec<(Name, Term)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DefText {
    stem: String,
    parameters: Vec<Name>,
    body: String,
}

#[derive(Default)]
pub struct Script {
    lines: Vec<Line>,
    /// The names at the top level, each with whether a local name may hide it.
    globals: BTreeMap<String, bool>,
    /// So that none is written twice.
    defs: BTreeMap<DefText, Name>,
    scopes: Vec<Scope>,
    inputs: BTreeSet<String>,
    /// That of the latest `for`.
    item: String,
}

/// A `def` that has been written.
#[derive(Clone)]
pub struct Def {
    name: Name,
    /// The local names that it reads from round it. They are passed after its own arguments.
    captured: Vec<Name>,
    kind: TermKind,
    bounds: Bounds,
}

impl Def {
    pub fn call(&self, arguments: &[Term]) -> Term {
        let captured = self.captured.iter().map(|name| Term::named(name, TermKind::Number, self.bounds));
        let all: Vec<Term> = arguments.iter().cloned().chain(captured).collect();
        let mut call = Term::named(&self.name, self.kind, self.bounds);
        if !all.is_empty() {
            let written = Term::call(&call.text, &all.iter().collect::<Vec<_>>(), call.kind, call.bounds);
            call.text = written.text;
            call.reads.extend(written.reads);
        }
        call
    }
}

/// A name like `wanted` that our language allows, and that is not taken.
fn unused(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut stem = wanted.trim_matches('_').to_lowercase();
    if stem.is_empty() {
        stem = "value".into();
    } else if RESERVED.iter().chain(&lang::KEYWORDS).chain(&lang::STATEMENTS).any(|word| *word == stem) {
        stem = format!("my_{stem}");
    }
    let numbered = (2..).map(|copy| format!("{stem}_{copy}"));
    [stem.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("the numbers outlast the names")
}

/// A name for a small block, which hides none that these terms read.
pub fn apart_from(wanted: &str, terms: &[&Term]) -> Name {
    let is_read = |text: &str| terms.iter().flat_map(|term| &term.reads).any(|name| name.text == text);
    Name { text: unused(wanted, is_read), is_local: true }
}

impl Script {
    pub fn is_at_the_top(&self) -> bool {
        self.scopes.is_empty()
    }

    pub fn name_count(&self) -> usize {
        self.globals.len() + self.scopes.last().map_or(0, |scope| scope.lets.len())
    }

    /// Starts a body that reads no variable but these.
    pub fn enter<'n>(&mut self, imported: impl Iterator<Item = &'n Name>) {
        self.scopes.push(Scope { visible: imported.map(|name| name.text.clone()).collect(), lets: Vec::new() });
    }

    /// Ends that body, and gives the `let`s that belong at its head.
    pub fn leave(&mut self) -> Vec<(Name, Term)> {
        self.scopes.pop().map(|scope| scope.lets).unwrap_or_default()
    }

    /// A new name in the present body.
    pub fn local(&mut self, wanted: &str) -> Name {
        let scope = self.scopes.last_mut().expect("a body has been entered");
        let text = unused(wanted, |name| scope.visible.contains(name) || self.globals.get(name) == Some(&false));
        scope.visible.insert(text.clone());
        Name { text, is_local: true }
    }

    /// A new name for the item of a `for`.
    pub fn item(&mut self, wanted: &str) -> Name {
        let name = self.local(wanted);
        self.item = name.text.clone();
        name
    }

    pub fn can_stand_in_a_title(&self, name: &str) -> bool {
        if self.is_at_the_top() { self.inputs.contains(name) } else { self.item == name }
    }

    pub fn has_a_result(&self) -> bool {
        self.lines.iter().any(|line| line.statement == Statement::Show)
    }

    fn global(&mut self, wanted: &str) -> Name {
        let is_local = |name: &str| self.scopes.iter().any(|scope| scope.visible.contains(name));
        let text = unused(wanted, |name| self.globals.contains_key(name) || is_local(name));
        self.globals.insert(text.clone(), false);
        Name { text, is_local: false }
    }

    /// A variable is seen only in the functions that read it, so any other may use its name.
    pub fn let_locals_hide(&mut self, term: &Term) {
        if let Some(may_be_hidden) = self.globals.get_mut(&term.text) {
            *may_be_hidden = true;
        }
    }

    pub fn input(&mut self, variable: &str, value: i128, range: Bounds, origin: Span) -> Term {
        let name = self.global(variable);
        self.inputs.insert(name.text.clone());
        let text = format!("param {} \"{variable}\" = {value} in {}..{}", name.text, range.low, range.high);
        let defines = Some(name.text.clone());
        self.lines.push(Line { statement: Statement::Param, defines, text, reads: BTreeSet::new(), origin });
        Term::named(&name, TermKind::Number, range)
    }

    /// Names a term that rolls nothing.
    pub fn bind(&mut self, wanted: &str, term: &Term, origin: Span) -> Term {
        let term = if term.kind == TermKind::Pool { term.single() } else { term.clone() };
        if self.is_at_the_top() {
            return self.define(wanted, &[], &term, origin).call(&[]);
        }
        let name = self.local(wanted);
        let named = Term::named(&name, term.kind, term.bounds.loosened());
        self.scopes.last_mut().expect("it is not at the top").lets.push((name, term));
        named
    }

    pub fn define(&mut self, wanted: &str, parameters: &[Name], body: &Term, origin: Span) -> Def {
        let is_captured = |name: &&Name| name.is_local && !parameters.contains(name);
        let captured: Vec<Name> = body.reads.iter().filter(is_captured).cloned().collect();
        let all = [parameters, &captured].concat();
        let key = DefText { stem: wanted.into(), parameters: all.clone(), body: body.text.clone() };
        // One that may be hidden could be hidden here.
        let known = self.defs.get(&key).filter(|name| self.is_at_the_top() || !self.globals[&name.text]).cloned();
        let name = known.unwrap_or_else(|| {
            let name = self.global(wanted);
            let texts: Vec<&str> = all.iter().map(|name| name.text.as_str()).collect();
            let brackets = if texts.is_empty() { String::new() } else { format!("({})", texts.join(", ")) };
            let text = format!("def {}{brackets} ={}", name.text, after_equals(body));
            let defines = Some(name.text.clone());
            self.lines.push(Line { statement: Statement::Def, defines, text, reads: body.reads.clone(), origin });
            self.defs.insert(key, name.clone());
            name
        });
        Def { name, captured, kind: body.kind, bounds: body.bounds }
    }

    /// `items` is empty, or a `for` and what follows it.
    pub fn show(&mut self, title: &str, value: &Term, items: &str, origin: Span) {
        let text = format!("show {} ={}{items}", lang::edit::quoted(title), after_equals(value));
        self.lines.push(Line { statement: Statement::Show, defines: None, text, reads: value.reads.clone(), origin });
    }

    pub fn remark(&mut self, text: String, origin: Span) {
        self.lines.push(Line { statement: Statement::Remark, defines: None, text, reads: BTreeSet::new(), origin });
    }

    /// The results, and all that they need.
    pub fn finish(self) -> Translation {
        let mut needed = BTreeSet::new();
        let mut kept = Vec::new();
        for line in self.lines.into_iter().rev() {
            if line.defines.as_ref().is_none_or(|name| needed.contains(name)) {
                needed.extend(line.reads.iter().filter(|name| !name.is_local).map(|name| name.text.clone()));
                kept.push(line);
            }
        }
        let mut translation = Translation::new(Dialect::AnyDice);
        for (at, line) in kept.iter().enumerate().rev() {
            let stands_alone = |line: &Line| line.statement == Statement::Remark || line.text.contains('\n');
            let last = kept.get(at + 1);
            if last.is_some_and(|last| last.statement != line.statement || stands_alone(last) || stands_alone(line)) {
                translation.source.push('\n');
            }
            translation.add(&line.text, line.origin);
        }
        translation
    }
}

fn after_equals(value: &Term) -> String {
    if value.level == Level::If && value.text.contains("\nelse") {
        indented(&format!("\n{}", value.text))
    } else {
        format!(" {}", value.text)
    }
}
