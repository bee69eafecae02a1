//! A mechanic at one setting of its inputs: which results it gives, and what they are called.

use super::entry::Subject;
use super::pick::Pick;
use dice::limits::RESULTS;
use dice::{Limit, Number, Precision};
use eval::{Found, Item, Job, Odds, Question};
use lang::{
    Expr, Fault, Items, Kind, LIST_SEPARATOR, Mechanic, Mistake, NameId, Outcome, Piece, Schema, Setting, Show, Span,
    Statistic,
};
use std::rc::Rc;

/// The variable of a result's `for`, and its value.
pub type Counter<'a> = Option<&'a Item>;

/// A way to put a question to a job.
type Ask = fn(&Job, Question) -> Found<Rc<Odds>>;

/// A piece of a paragraph that the mechanic wrote.
#[derive(Clone, Debug)]
pub enum Part {
    /// Plain text.
    Text(String),
    /// What stood between braces.
    Figure {
        /// The figure.
        value: Outcome,
        /// It is written as a chance.
        is_chance: bool,
        /// The rule's text has rounded it, so its fraction is not that of any true figure.
        is_rounded: bool,
        /// How near it is to the truth.
        precision: Precision,
    },
}

/// A mechanic with a value for each input.
#[derive(Clone, Copy)]
pub struct MechanicAt<'a> {
    /// What does the work.
    pub job: &'a Job,
    /// The values, in the order of the inputs.
    pub settings: &'a [Setting],
}

impl<'a> MechanicAt<'a> {
    pub(super) fn mechanic(self) -> &'a Mechanic {
        &self.job.cached.mechanic
    }

    /// What to ask the evaluator for this result.
    pub fn question(self, pick: &'a Pick) -> Question<'a> {
        let expr = &self.mechanic().shows[pick.show].value;
        Question { expr, settings: self.settings, counter: pick.counter.as_ref() }
    }

    /// The odds of a pick's whole result.
    pub fn odds(self, pick: &Pick) -> Found<Rc<Odds>> {
        self.job.odds(self.question(pick))
    }

    /// One result for each `show` that applies, or for each item of its `for`.
    pub fn picks(self) -> Found<Vec<Pick>> {
        let every_input: Vec<_> = (0..self.settings.len()).collect();
        let mut picks: Vec<Pick> = Vec::new();
        for (index, show) in self.mechanic().shows.iter().enumerate() {
            for counter in self.counters(show)? {
                match self.holds(show.when.as_ref(), counter.as_ref()) {
                    Ok(false) => continue,
                    Err(fault) if !self.is_left_to_the_result(&fault, show, counter.as_ref()) => return Err(fault),
                    _ => {}
                }
                if picks.len() == RESULTS {
                    return Err(Fault::limit(show.value.span, Limit::Results));
                }
                let subject = self.subject(show, counter.as_ref())?;
                let key = match &counter {
                    Some(counter) => self.name(show, Some(counter), &every_input)?,
                    None => show.name.clone(),
                };
                let mut key = key.trim().replace(LIST_SEPARATOR, "/");
                while picks.iter().any(|pick| *pick.result == *key) {
                    key += "'";
                }
                picks.push(Pick { show: index, counter, result: key.into(), field: None, subject, home: None });
            }
        }
        Ok(picks)
    }

    /// A fault in a `when` must not take the page's form away, if it is a limit or the form may have caused it.
    fn is_left_to_the_result(self, fault: &Fault, show: &Show, counter: Counter) -> bool {
        let fails_too = || self.job.odds(Question { expr: &show.value, settings: self.settings, counter }).is_err();
        fault.is_limit() || (fault.on_a_form.is_some() && fails_too())
    }

    fn subject(self, show: &Show, counter: Counter) -> Found<Subject> {
        let kind = show.kind.as_ref().map(|kind| self.constant(kind, counter)).transpose()?;
        let is_chance =
            matches!(show.value.kind, Kind::Statistic(Statistic::Chance, _)) || show.unit.as_deref() == Some("%");
        Ok(Subject {
            name: self.name(show, counter, &[])?,
            unit: show.unit.clone().filter(|_| !is_chance),
            kind: kind.map(|kind| kind.to_string()),
            is_chance,
            is_unnamed: !show.is_named,
            what_if: None,
        })
    }

    /// A result's name. An input that is `swept` has no one value, so its own name stands for it.
    pub fn name(self, show: &Show, counter: Counter, swept: &[usize]) -> Found<String> {
        let mut name = String::new();
        for piece in &show.pieces {
            let is_swept = piece.figure().is_some_and(|value| self.job.cached.reads_any(value, swept));
            name += &match (piece.figure().map(|value| &value.kind), counter) {
                (Some(Kind::Name(read)), Some(item)) if *read == item.name => item.value.to_string(),
                (Some(Kind::Input(input)), _) if is_swept => self.mechanic().inputs[*input].name.clone(),
                (Some(Kind::Field(row, _)), _) if is_swept && matches!(row.kind, Kind::Input(_)) => {
                    self.mechanic().text(row.span).into()
                }
                (Some(Kind::Name(read)), _) if is_swept => self.mechanic().names[*read].text.to_string(),
                // A name has no place for the mark of an estimate.
                _ => self.part(piece, counter, Job::exact).map(plain)?,
            };
        }
        Ok(name)
    }

    pub(super) fn part(self, piece: &Piece, counter: Counter, ask: Ask) -> Found<Part> {
        Ok(match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Figure { value: Expr { kind: Kind::Input(input), .. }, is_chance: false } => {
                Part::Text(self.mechanic().inputs[*input].kind.typed(&self.settings[*input]))
            }
            Piece::Figure { value, is_chance } => {
                let is_rounded = self.mechanic().rounds_a_figure(value);
                let (value, precision) = self.fixed(value, counter, ask)?;
                Part::Figure { value, is_chance: *is_chance, is_rounded, precision }
            }
        })
    }

    /// Whether a `when` is true here. With none, it is.
    pub fn holds(self, when: Option<&Expr>, counter: Counter) -> Found<bool> {
        let Some(when) = when else { return Ok(true) };
        match self.fixed(when, counter, Job::odds)?.0 {
            Outcome::Bool(holds) => Ok(holds),
            other => Err(Fault::mistake(when.span, Mistake::WhenNotACondition((&other).into()))),
        }
    }

    fn constant(self, expr: &Expr, counter: Counter) -> Found<Outcome> {
        Ok(self.fixed(expr, counter, Job::exact)?.0)
    }

    fn fixed(self, expr: &Expr, counter: Counter, ask: Ask) -> Found<(Outcome, Precision)> {
        let odds = ask(self.job, Question { expr, settings: self.settings, counter })?;
        let value = odds.certain().ok_or_else(|| Fault::mistake(expr.span, Mistake::NotConstant))?;
        Ok((value.clone(), odds.precision))
    }

    /// Each value of a result's `for`, or one `None` if it has no `for`.
    fn counters(self, show: &Show) -> Found<Vec<Option<Item>>> {
        let Some(lang::Counter { name, items }) = &show.counter else { return Ok(vec![None]) };
        let items = self.items(items, None, *name)?;
        Ok(items.into_iter().map(|item| Some(Item { name: *name, value: item })).collect())
    }

    /// Where a `for` has several variables, those that are set `so_far` are the fields of the record with this `name`.
    fn items(self, items: &Items, so_far: Counter, name: NameId) -> Found<Vec<Outcome>> {
        let each = match items {
            Items::Range(first, last) => return self.range(first, last, so_far),
            Items::List(list) => return self.list(list, so_far),
            Items::Several(each) => each,
        };
        let mut records = vec![Outcome::Record(Vec::new())];
        for (field, items) in each {
            for record in std::mem::take(&mut records) {
                let so_far = Item { name, value: record };
                for item in self.items(items, Some(&so_far), name)? {
                    records.push(Outcome::Record([so_far.value.fields(), &[(field.clone(), item)]].concat()));
                }
                records = not_too_many(records, Span::default())?;
            }
        }
        Ok(records)
    }

    fn range(self, first: &Expr, last: &Expr, counter: Counter) -> Found<Vec<Outcome>> {
        let span = first.span.to(last.span);
        let ends = self.constant(first, counter)?.number().zip(self.constant(last, counter)?.number());
        let (from, to) = ends.ok_or_else(|| Fault::mistake(span, Mistake::RangeNotNumbers))?;
        let numbers = std::iter::successors(Some(from), |number| Some(number + &Number::ONE));
        let items = numbers.take_while(|number| *number <= to).take(RESULTS + 1).map(Outcome::Number);
        not_too_many(items.collect(), span)
    }

    /// The one value of an input, the items of its list, or a record for each of its rows.
    pub fn outcomes(self, input: usize) -> Vec<Outcome> {
        self.mechanic().input_outcomes(input, self.settings)
    }

    /// For each field of each row of an input, in order, whether its `when` holds.
    pub fn fields_apply(self, input: usize, rows: &Schema) -> Vec<bool> {
        let mut applies = Vec::new();
        for record in self.outcomes(input) {
            let row = Item { name: rows.row, value: record };
            let holds = |field: &lang::Field| self.holds(field.input.when.as_ref(), Some(&row)).unwrap_or(true);
            applies.extend(rows.fields.iter().map(holds));
        }
        applies
    }

    /// A pool has no order, so a list that is written out or typed in is taken item by item.
    fn list(self, list: &Expr, counter: Counter) -> Found<Vec<Outcome>> {
        let items = match &list.kind {
            Kind::List(parts) => parts.iter().map(|part| self.list(part, counter)).collect::<Found<Vec<_>>>()?.concat(),
            Kind::Input(input) => self.outcomes(*input),
            _ => {
                let question = Question { expr: list, settings: self.settings, counter };
                self.job.with_machine(|machine| machine.list(question, RESULTS + 1))?
            }
        };
        not_too_many(items, list.span)
    }
}

/// A piece with its figure in full.
pub fn plain(part: Part) -> String {
    match part {
        Part::Text(text) => text,
        Part::Figure { value, .. } => value.to_string(),
    }
}

fn not_too_many(items: Vec<Outcome>, span: Span) -> Found<Vec<Outcome>> {
    if items.len() > RESULTS { Err(Fault::limit(span, Limit::Results)) } else { Ok(items) }
}
