//! The results that a mechanic has at its present inputs: one for each `show`, or for each item of its `for`.

use crate::{Case, Question};
use dice::limits::RESULTS;
use dice::{Limit, Number};
use lang::{Diagnostic, Items, Kind, NameId, Piece, Setting, Show, Span, Statistic};
use std::rc::Rc;
use study::report::{Part, Subject};
use study::{Labels, Odds, Outcome};

/// A result, or one field of it.
#[derive(Clone, Debug)]
pub struct Pick {
    pub show: usize,
    pub counter: Option<(NameId, Outcome)>,
    pub field: Option<Rc<str>>,
    /// What a view's `of` calls it. No input changes that.
    pub key: String,
    pub subject: Subject,
}

impl Pick {
    pub fn narrowed(&self, whole: Rc<Odds>) -> Result<Rc<Odds>, Diagnostic> {
        let Some(field) = &self.field else { return Ok(whole) };
        whole
            .field(field)
            .map(Rc::new)
            .ok_or_else(|| Diagnostic::error(Span::default(), format!("Here the result has no field `{field}`.")))
    }

    pub fn with_field(&self, field: &Rc<str>) -> Self {
        let spaced = field.replace('_', " ");
        let subject = Subject { name: format!("{}: {spaced}", self.subject.name), ..self.subject.clone() };
        Self { field: Some(field.clone()), key: format!("{}.{field}", self.key), subject, ..self.clone() }
    }
}

impl Case<'_> {
    pub(crate) fn all_picks(&self) -> Result<Vec<Pick>, Diagnostic> {
        let mut picks: Vec<Pick> = Vec::new();
        for (index, show) in self.mechanic().shows.iter().enumerate() {
            let counters = match &show.counter {
                Some((name, items)) => self.items(items)?.into_iter().map(|item| Some((*name, item))).collect(),
                None => vec![None],
            };
            for counter in counters {
                if !self.holds(show.when.as_ref(), counter.as_ref())? {
                    continue;
                } else if picks.len() == RESULTS {
                    return Err(Diagnostic::limit(show.value.span, Limit::Results));
                }
                let kind = show.kind.as_ref().map(|kind| self.constant(kind, counter.as_ref())).transpose()?;
                let is_chance = matches!(show.value.kind, Kind::Statistic(Statistic::Chance, _))
                    || show.unit.as_deref() == Some("%");
                let unit = show.unit.clone().filter(|_| !is_chance);
                let subject = Subject {
                    name: self.name(show, counter.as_ref(), &[])?,
                    unit,
                    kind: kind.map(|kind| kind.to_string()),
                    is_chance,
                };
                let every_input: Vec<_> = (0..self.settings.len()).collect();
                let key = if counter.is_some() {
                    self.name(show, counter.as_ref(), &every_input)?
                } else {
                    show.name.clone()
                };
                let mut key = key.trim().replace(lang::LIST_SEPARATOR, "/");
                while picks.iter().any(|pick| pick.key == key) {
                    key += "'";
                }
                picks.push(Pick { show: index, counter, field: None, key, subject });
            }
        }
        Ok(picks)
    }

    /// An input that is being swept has no one value, so its name stands in a result's name.
    pub(crate) fn name(
        &self,
        show: &Show,
        counter: Option<&(NameId, Outcome)>,
        swept: &[usize],
    ) -> Result<String, Diagnostic> {
        let text = |piece: &Piece| match piece {
            Piece::Figure { value, .. } if self.bench.inputs_read(value).iter().any(|input| swept.contains(input)) => {
                Ok(match value.kind {
                    Kind::Input(input) => self.mechanic().inputs[input].name.clone(),
                    Kind::Name(name) => self.mechanic().names[name].text.to_string(),
                    _ => String::new(),
                })
            }
            Piece::Figure { value, .. } if matches!((&value.kind, counter), (Kind::Name(name), Some((own, _))) if name == own) => {
                Ok(counter.map(|(_, item)| item.to_string()).unwrap_or_default())
            }
            _ => self.part(piece, counter).map(|part| match part {
                Part::Text(text) => text,
                Part::Figure { value, .. } => value.to_string(),
            }),
        };
        show.pieces.iter().map(text).collect()
    }

    fn items(&self, items: &Items) -> Result<Vec<Outcome>, Diagnostic> {
        let list = match items {
            Items::List(list) => list,
            Items::Range(first, last) => {
                let ends = self.constant(first, None)?.number().zip(self.constant(last, None)?.number());
                let (from, to) = ends.ok_or_else(|| {
                    Diagnostic::error(first.span.to(last.span), "A range runs from one number to another.")
                })?;
                let numbers = std::iter::successors(Some(from), |number| Some(number + &Number::ONE))
                    .take_while(|number| *number <= to);
                return self
                    .not_too_many(numbers.take(RESULTS + 1).map(Outcome::Number).collect(), first.span.to(last.span));
            }
        };
        // A pool has no order, so a list that is written out or typed in is taken item by item.
        let items = match &list.kind {
            Kind::List(parts) => {
                parts.iter().map(|part| self.items(&Items::List(part.clone()))).collect::<Result<Vec<_>, _>>()?.concat()
            }
            Kind::Input(input) => outcomes(&self.settings[*input], &Labels::of(self.mechanic())),
            _ => self.engine.with_machine(&self.bench, |machine| {
                machine.items(Question { expr: list, settings: &self.settings, counter: None }, RESULTS + 1)
            })?,
        };
        self.not_too_many(items, list.span)
    }

    fn not_too_many(&self, items: Vec<Outcome>, span: Span) -> Result<Vec<Outcome>, Diagnostic> {
        if items.len() > RESULTS { Err(Diagnostic::limit(span, Limit::Results)) } else { Ok(items) }
    }

    /// The fields of a result that is a record; otherwise the result itself.
    pub(crate) fn split(&self, pick: &Pick) -> Vec<Pick> {
        let fields = self.odds(pick, &self.settings).map(|odds| odds.fields()).unwrap_or_default();
        if fields.is_empty() || pick.field.is_some() {
            vec![pick.clone()]
        } else {
            fields.iter().map(|field| pick.with_field(field)).collect()
        }
    }

    /// The results that `name` stands for: by a result's key or name, a `for`'s written name, or either with `.field`.
    pub(crate) fn named(&self, name: &str) -> Vec<Pick> {
        let is_named = |pick: &&Pick, name: &str| {
            [&pick.key, &pick.subject.name, &self.mechanic().shows[pick.show].name].iter().any(|own| *own == name)
        };
        let whole: Vec<Pick> = match self.picks.iter().find(|pick| pick.key == name) {
            Some(pick) => vec![pick.clone()],
            None => self.picks.iter().filter(|pick| is_named(pick, name)).cloned().collect(),
        };
        match name.rsplit_once('.') {
            Some((name, field)) if whole.is_empty() => self
                .picks
                .iter()
                .filter(|pick| is_named(pick, name))
                .map(|pick| pick.with_field(&field.into()))
                .collect(),
            _ => whole,
        }
    }
}

fn outcomes(setting: &Setting, labels: &Labels) -> Vec<Outcome> {
    match setting {
        Setting::Number(number) => vec![Outcome::Number(number.clone())],
        Setting::Bool(on) => vec![Outcome::Bool(*on)],
        Setting::Text(text) => vec![Outcome::Label(labels.get(text))],
        Setting::List(items) => items.iter().flat_map(|item| outcomes(item, labels)).collect(),
        Setting::Table(_) => Vec::new(),
    }
}
