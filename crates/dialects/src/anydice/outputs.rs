//! Each `output` as a `show`.

use super::bounds::Bounds;
use super::context::{Done, Purpose, Variables};
use super::dice::die;
use super::expressions::read;
use super::syntax::{Action, Expr, Statement};
use super::term::{Level, Term, TermKind, constants};
use super::translator::{Translator, placed};
use super::value::Value;
use crate::runs::in_runs;
use dice::Limit;
use dice::limits::RESULTS;
use lang::{Fault, Span};

impl<'p> Translator<'p> {
    pub fn output(
        &mut self,
        expr: &'p Expr<'p>,
        title: Option<&str>,
        variables: &Variables<'p>,
        span: Span,
    ) -> Done<()> {
        if self.titles.len() >= RESULTS {
            return Err(Fault::limit(span, Limit::Results));
        }
        let value = self.shown(expr, variables)?;
        let title = match title {
            Some(title) => self.title(title, variables, span)?,
            None => format!("output {}", self.titles.len() + 1),
        };
        let title = self.unlike_the_others(title);
        match value {
            Some(value) => self.script.show(&title, &value, "", span),
            // People output the empty die for the sake of its name, as a heading.
            None => self.script.remark(format!("# {title}"), span),
        }
        self.titles.push(title);
        Ok(())
    }

    /// `None` for the empty die.
    fn shown(&mut self, expr: &'p Expr<'p>, variables: &Variables<'p>) -> Done<Option<Term>> {
        let mut value = self.value(expr, variables)?;
        if value.is_a_sequence() {
            value = placed(die(&value), expr.span)?;
        }
        if value == Value::Empty { Ok(None) } else { Ok(Some(placed(value.total(), expr.span)?)) }
    }

    fn unlike_the_others(&self, title: String) -> String {
        let copies = (2..).map(|copy| format!("{title} ({copy})"));
        let mut titles = [title.clone()].into_iter().chain(copies);
        titles.find(|title| !self.titles.contains(title)).expect("the numbers outlast the titles")
    }

    /// With each `[VARIABLE]` filled in.
    fn title(&mut self, written: &str, variables: &Variables<'p>, span: Span) -> Done<String> {
        let mut pieces = written.split('[');
        let mut title = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let is_a_variable =
                |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c == '_');
            let filled = match piece.split_once(']').filter(|(name, _)| is_a_variable(name)) {
                Some((name, rest)) => placed(self.spelt(read(name, variables, span)?), span)? + rest,
                None => format!("[{piece}"),
            };
            self.spend(filled.len(), span)?;
            title += &filled;
        }
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(if title.is_empty() { format!("output {}", self.titles.len() + 1) } else { title })
    }

    fn spelt(&self, value: &Value) -> Result<String, &'static str> {
        let numbers = if let Value::Sequence(items) = value { constants(items) } else { None };
        match (value, numbers) {
            (Value::Number(term), _) if term.constant().is_some() => Ok(term.text.clone()),
            (Value::Number(term), _) if self.script.can_stand_in_a_title(&term.text) => {
                Ok(format!("{{{}}}", term.text))
            }
            (Value::Dice(dice), _) if !dice.term.reads_a_local() => Ok(dice.term.text.chars().take(40).collect()),
            (_, Some(numbers)) => Ok(in_runs(&numbers).join(", ")),
            _ => Err("A name cannot hold a number that has to be worked out."),
        }
    }

    /// Writes a loop round one output as one `show … for`, if it can be. Says whether it was.
    pub fn show_for_each(
        &mut self,
        name: &'p str,
        items: &[Term],
        body: &'p [Statement<'p>],
        variables: &mut Variables<'p>,
    ) -> bool {
        let Some((Statement { action: Action::Output(expr, title), span }, before)) = body.split_last() else {
            return false;
        };
        let numbers = constants(items).filter(|numbers| numbers.len() > 1 && numbers.is_sorted_by(i128::lt));
        let is_plain = before.iter().all(|statement| matches!(statement.action, Action::Assign(..)));
        let Some(numbers) = numbers.filter(|numbers| is_plain && self.titles.len() + numbers.len() <= RESULTS) else {
            return false;
        };
        let (first, last) = (numbers[0], numbers[numbers.len() - 1]);

        self.script.enter(variables.values().flat_map(|value| value.reads()));
        let item = self.script.item(name);
        let mut inside = variables.clone();
        // What one turn leaves for the next cannot be read, since each result stands alone.
        inside.retain(|variable, _| before.iter().all(|statement| statement.action.assigns() != Some(variable)));
        inside.insert(name, Value::Number(Term::named(&item, TermKind::Number, Bounds::within(first, last))).into());
        let written = self.run(before, &mut inside, Purpose::Result).and_then(|_| {
            let title = title.map(|title| self.title(title, &inside, *span)).transpose()?;
            Ok((self.shown(expr, &inside)?, title))
        });
        let lets = self.script.leave();
        let Ok((Some(value), title)) = written else { return false };

        let mut after = variables.clone();
        after.insert(name, Value::Number(last.into()).into());
        let marker = format!("{{{}}}", item.text);
        let title = match title {
            Some(title) if title.contains(&marker) => title,
            Some(title) => format!("{title}, {name} = {marker}"),
            None => format!("{name} = {marker}"),
        };
        let titles: Vec<String> = numbers.iter().map(|number| title.replace(&marker, &number.to_string())).collect();
        if titles.iter().any(|title| self.titles.contains(title))
            || self.run(before, &mut after, Purpose::Branch).is_err()
        {
            return false;
        }
        let runs = in_runs(&numbers);
        let list = if runs.len() == 1 { runs.concat() } else { format!("[{}]", runs.join(", ")) };
        let value = Term::block(&lets, None, &value);
        let value = Term { text: value.at(Level::Or), level: Level::Whole, ..value };
        self.script.show(&title, &value, &format!(" for {} in {list}", item.text), *span);
        self.titles.extend(titles);
        *variables = after;
        true
    }
}
