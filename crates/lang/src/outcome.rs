//! What a roll can come to.

use dice::Number;
use litemap::LiteMap;
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// The value of a result on one roll.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    /// Yes or no.
    Bool(bool),
    /// A number.
    Number(Number),
    /// A label.
    Label(Rc<Label>),
    /// Named fields.
    Record(Vec<(Rc<str>, Outcome)>),
    /// The rows within a row, as one of its fields. Reading that field gives them as a pool.
    Rows(Rc<[Outcome]>),
}

/// An outcome, apart from the order that its mechanic gives to labels and fields.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PlainOutcome {
    /// Yes and no are numbers too.
    Number(Number),
    /// By its text.
    Label(Rc<str>),
    /// By their names.
    Record(LiteMap<Rc<str>, Self>),
    /// In order.
    Rows(Vec<Self>),
}

/// Labels sort as the mechanic lists them, and any that it does not list by their text.
#[derive(Debug)]
pub struct Label {
    rank: usize,
    /// As it is written.
    pub text: Rc<str>,
    /// Each scale that it is on, with its place there.
    pub places: Vec<OnScale>,
    scale: Option<Rc<Scale>>,
}

/// Labels in rising order.
#[derive(Debug)]
pub struct Scale {
    /// The lowest first.
    pub labels: Vec<Rc<str>>,
    /// What it means to be higher, where the mechanic says.
    pub direction: Option<Direction>,
}

/// What it means to be higher on a scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `getting worse`.
    Worse,
    /// `getting better`.
    Better,
}

impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Label {}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Label {
    fn cmp(&self, other: &Self) -> Ordering {
        if std::ptr::eq(self, other) { Ordering::Equal } else { self.identity().cmp(&other.identity()) }
    }
}

impl Hash for Label {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if self.rank == usize::MAX { self.text.hash(state) } else { self.rank.hash(state) }
    }
}

/// A mechanic's labels.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// Those of scales in rising order, then the rest as they first appear.
    pub texts: Vec<Rc<str>>,
    by_text: FxHashMap<Rc<str>, Rc<Label>>,
}

impl Labels {
    pub(crate) fn new(texts: Vec<Rc<str>>, scales: &[Rc<Scale>]) -> Self {
        let mut places: FxHashMap<&Rc<str>, Vec<_>> = FxHashMap::default();
        for (index, scale) in scales.iter().enumerate() {
            for (place, text) in scale.labels.iter().enumerate() {
                places.entry(text).or_default().push(OnScale { scale: index, place });
            }
        }
        let labels = texts.iter().enumerate().map(|(rank, text)| {
            let places = places.remove(text).unwrap_or_default();
            let scale = if let [only] = places[..] { Some(scales[only.scale].clone()) } else { None };
            (text.clone(), Rc::new(Label { rank, text: text.clone(), places, scale }))
        });
        Self { by_text: labels.collect(), texts }
    }

    /// Whether the mechanic writes a label with this text.
    pub fn has(&self, text: &str) -> bool {
        self.by_text.contains_key(text)
    }

    /// The label with this text. One that the mechanic does not write is on no scale.
    pub fn get(&self, text: &str) -> Rc<Label> {
        self.by_text
            .get(text)
            .cloned()
            .unwrap_or_else(|| Rc::new(Label { rank: usize::MAX, text: text.into(), places: Vec::new(), scale: None }))
    }
}

impl Label {
    fn identity(&self) -> (usize, &str, &[OnScale]) {
        (self.rank, &self.text, &self.places)
    }

    /// Its place on a scale, if it is on it.
    pub fn place_on(&self, scale: usize) -> Option<usize> {
        self.places.iter().find(|on| on.scale == scale).map(|on| on.place)
    }

    /// Whether the two can be put in order.
    pub fn shares_a_scale_with(&self, other: &Self) -> bool {
        self.places.iter().any(|on| other.place_on(on.scale).is_some())
    }
}

impl Outcome {
    /// Each of these once, in order.
    pub fn distinct(mut outcomes: Vec<Self>) -> Vec<Self> {
        outcomes.sort();
        outcomes.dedup();
        outcomes
    }

    /// `true` and `false` count as 1 and 0.
    pub fn number(&self) -> Option<Number> {
        match self {
            Self::Bool(on) => Some(i64::from(*on).into()),
            Self::Number(number) => Some(number.clone()),
            _ => None,
        }
    }

    /// The scale of a label that is on just one.
    pub fn scale(&self) -> Option<&Scale> {
        if let Self::Label(label) = self { label.scale.as_deref() } else { None }
    }

    /// Whether it is the last label of that scale.
    pub fn tops_its_scale(&self) -> bool {
        matches!(self, Self::Label(label) if self.scale().and_then(|scale| scale.labels.last()) == Some(&label.text))
    }

    /// What it is to any mechanic.
    pub fn plain(&self) -> PlainOutcome {
        match self {
            Self::Bool(on) => PlainOutcome::Number(i64::from(*on).into()),
            Self::Number(number) => PlainOutcome::Number(number.clone()),
            Self::Label(label) => PlainOutcome::Label(label.text.clone()),
            Self::Rows(rows) => PlainOutcome::Rows(rows.iter().map(Self::plain).collect()),
            Self::Record(fields) => {
                PlainOutcome::Record(fields.iter().map(|(name, own)| (name.clone(), own.plain())).collect())
            }
        }
    }

    /// Empty unless it is a record.
    pub fn fields(&self) -> &[(Rc<str>, Self)] {
        if let Self::Record(fields) = self { fields } else { &[] }
    }

    /// One field of a record.
    pub fn field(&self, name: &str) -> Option<&Self> {
        self.fields().iter().find(|(field, _)| **field == *name).map(|(_, value)| value)
    }

    /// Where each outcome lies along a line: numbers at themselves, labels at their places on a scale
    /// that holds them all. `None` if they have no order.
    pub fn positions<'a>(outcomes: impl Iterator<Item = &'a Self> + Clone) -> Option<Vec<Number>> {
        let Some(Self::Label(first)) = outcomes.clone().next() else { return outcomes.map(Self::number).collect() };
        first.places.iter().find_map(|OnScale { scale, .. }| {
            let place = |outcome: &Self| if let Self::Label(label) = outcome { label.place_on(*scale) } else { None };
            outcomes.clone().map(|outcome| place(outcome).map(|place| Number::from(place as i64))).collect()
        })
    }
}

impl From<i64> for Outcome {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(on) => f.write_str(if *on { "Yes" } else { "No" }),
            Self::Number(number) => f.write_str(&number.typed()),
            Self::Label(label) => f.write_str(&label.text),
            Self::Rows(rows) => f.write_str(&crate::prose::counted(&(rows.len() as i64).into(), Some("rows"))),
            Self::Record(fields) => {
                let field = |(name, value): &(Rc<str>, Self)| match value {
                    Self::Record(_) => format!("{name} ({value})"),
                    _ => format!("{name} {value}"),
                };
                f.write_str(&fields.iter().map(field).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// Where a label stands on one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct OnScale {
    /// Which of the mechanic's scales.
    pub scale: usize,
    /// From 0, the lowest first.
    pub place: usize,
}
