//! Expressions, with every name resolved.

use crate::{Function, Sift, Span, Statistic};
use dice::Number;
use std::cmp::Ordering;
use std::rc::Rc;

/// A place in [`Mechanic::names`](crate::Mechanic::names).
pub type NameId = usize;

/// Tells an expression from every other in its mechanic. Ids rise in the order in which expressions end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ExprId(pub(crate) u32);

/// An expression, with what is known of it before anything is rolled.
#[derive(Clone, Debug)]
pub struct Expr {
    /// Its identity, and the only thing that a cache may know it by.
    pub id: ExprId,
    pub kind: Kind,
    pub span: Span,
    /// Dice are written in it, or in a `def` that it calls.
    pub rolls: bool,
    /// It reads a name that may stand for a roll.
    pub reads_a_roll: bool,
    pub(crate) extent: Extent,
}

/// How big an expression is, as written and with its `def`s written out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub depth: usize,
    pub full_depth: usize,
    pub full_size: usize,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number(Number),
    Bool(bool),
    Label(Rc<str>),
    Name(NameId),
    Input(usize),
    Dice {
        count: Option<Box<Expr>>,
        die: Die,
    },
    List(Vec<Expr>),
    Record(Vec<(Rc<str>, Expr)>),
    Field(Box<Expr>, Rc<str>),
    Block(Vec<Step>, Box<Expr>),
    If(Box<[Expr; 3]>),
    Match(Box<Expr>, Vec<(Pattern, Expr)>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Arithmetic(Arithmetic, Box<[Expr; 2]>),
    Compare(Comparison, Box<[Expr; 2]>),
    /// A `def`, by its place in [`Mechanic::defs`](crate::Mechanic::defs).
    Call(usize, Vec<Expr>),
    Function(Function, Vec<Expr>),
    Sift {
        how: Sift,
        pool: Box<Expr>,
        pattern: Pattern,
        depth: Option<Box<Expr>>,
    },
    Each {
        pool: Box<Expr>,
        item: NameId,
        body: Box<Expr>,
    },
    /// A table, by its place among the inputs, with a row and perhaps a column.
    Cell(usize, Vec<Expr>),
    Row(usize, Box<Expr>),
    Shift(usize, Box<[Expr; 2]>),
    Loop(Box<Loop>),
    Statistic(Statistic, Box<Expr>),
}

#[derive(Clone, Debug)]
pub enum Die {
    Sides(Box<Expr>),
    Faces(Vec<Face>),
    Average,
    TensAndUnits,
}

/// One face, or a run of whole numbers.
#[derive(Clone, Debug)]
pub struct Face {
    pub from: Expr,
    pub to: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Let(NameId, Expr),
    Given(Expr),
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub fields: Vec<(NameId, Expr)>,
    pub until: Expr,
    pub next: Expr,
    pub limit: Option<Expr>,
}

/// A value fits if it passes any one of the tests.
#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Test>);

#[derive(Clone, Debug)]
pub enum Test {
    Anything,
    Is(Comparison, Expr),
    Between(Expr, Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Div,
    Mod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    pub fn needs_order(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }
}

impl Step {
    pub fn expr(&self) -> &Expr {
        let (Self::Let(_, expr) | Self::Given(expr)) = self;
        expr
    }
}

impl Pattern {
    pub fn bounds(&self) -> impl Iterator<Item = &Expr> {
        let bounds = self.0.iter().flat_map(|test| match test {
            Test::Anything => [None, None],
            Test::Is(_, bound) => [Some(bound), None],
            Test::Between(low, high) => [Some(low), Some(high)],
        });
        bounds.flatten()
    }
}

impl Expr {
    pub fn literal(&self) -> Option<&Number> {
        if let Kind::Number(number) = &self.kind { Some(number) } else { None }
    }
}

impl Kind {
    /// The expressions directly inside this one, in the order written.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Number(_) | Self::Bool(_) | Self::Label(_) | Self::Name(_) | Self::Input(_) => Vec::new(),
            Self::Dice { count, die } => {
                let mut parts: Vec<&Expr> = count.as_deref().into_iter().collect();
                match die {
                    Die::Sides(sides) => parts.push(sides),
                    Die::Faces(faces) => {
                        parts.extend(faces.iter().flat_map(|face| [&face.from].into_iter().chain(&face.to)))
                    }
                    Die::Average | Die::TensAndUnits => {}
                }
                parts
            }
            Self::List(items) | Self::Call(_, items) | Self::Function(_, items) | Self::Cell(_, items) => {
                items.iter().collect()
            }
            Self::Record(fields) => fields.iter().map(|(_, value)| value).collect(),
            Self::Field(inner, _)
            | Self::Not(inner)
            | Self::Negate(inner)
            | Self::Row(_, inner)
            | Self::Statistic(_, inner) => vec![inner],
            Self::Block(steps, value) => steps.iter().map(Step::expr).chain([&**value]).collect(),
            Self::If(parts) => parts.iter().collect(),
            Self::Match(subject, arms) => [&**subject]
                .into_iter()
                .chain(arms.iter().flat_map(|(pattern, value)| pattern.bounds().chain([value])))
                .collect(),
            Self::And(pair)
            | Self::Or(pair)
            | Self::Arithmetic(_, pair)
            | Self::Compare(_, pair)
            | Self::Shift(_, pair) => pair.iter().collect(),
            Self::Sift { pool, pattern, depth, .. } => {
                [&**pool].into_iter().chain(pattern.bounds()).chain(depth.as_deref()).collect()
            }
            Self::Each { pool, body, .. } => vec![pool, body],
            Self::Loop(rule) => {
                rule.fields.iter().map(|(_, start)| start).chain([&rule.until, &rule.next]).chain(&rule.limit).collect()
            }
        }
    }
}
