//! What a search found, as text to add to the mechanic.

use super::playable::{Frame, Rule};
use super::rule;
use lang::{LIST_SEPARATOR, Setting, edit};
use litemap::LiteMap;
use views::prelude::*;

/// One expression over the mechanic's inputs, for one rule or for a rule at each value of the input.
pub fn expression(rules: &[Rule], frame: &Frame, swept: Option<&Swept>, hits: Option<i64>) -> Found<String> {
    let one_turn = match swept.filter(|_| rules.len() > 1) {
        Some(swept) => by_value(rules, frame, swept)?,
        None => rule::source(&rules[0], frame),
    };
    Ok(match hits {
        Some(hits) => format!("rounds_to({hits}, {one_turn})"),
        None => one_turn,
    })
}

fn by_value(rules: &[Rule], frame: &Frame, swept: &Swept) -> Found<String> {
    let mut arms = Vec::new();
    for (rule, value) in rules.iter().zip(&swept.values) {
        let pattern = match value {
            _ if arms.len() == rules.len() - 1 => "_".into(),
            Setting::Number(number) if swept.axis.numbers.is_empty() => number.typed(),
            Setting::Number(number) => format!("<= {}", number.typed()),
            Setting::Bool(on) => on.to_string(),
            Setting::Text(text) => edit::quoted(text),
            Setting::Row { .. } => return refuse("A search cannot follow an input that chooses a row."),
            Setting::List(_) | Setting::Table(_) | Setting::Rows(_) => {
                return refuse("A search cannot follow an input that is a list.");
            }
        };
        arms.push(format!("{pattern} => {}", rule::source(rule, frame)));
    }
    Ok(format!("match {} {{ {} }}", frame.name, arms.join(", ")))
}

/// A result, and how it was swept in the search for its match.
pub struct Matched<'a> {
    pub opened: &'a OpenStudy<'a>,
    pub pick: &'a Pick,
    pub by: &'a Input,
}

impl Matched<'_> {
    /// The mechanic with a candidate added, and a view that sets it against the result.
    pub fn mechanic_with(&self, expression: &str, caption: Option<&String>) -> String {
        let text = self.opened.study.source();
        let is_free =
            |copy: &usize| !text.contains(&format!("Match {copy}")) && !text.contains(&format!("match{copy}"));
        let copy = (1..).find(is_free).unwrap_or(1);
        let name = format!("Match {copy}");
        let unit = self.pick.subject.unit.as_ref().map(|unit| format!(" unit {}", edit::quoted(unit)));
        let mut added = format!("\nshow \"{name}\" = {expression}{}", unit.unwrap_or_default());
        if !self.opened.mechanic().views.is_empty() {
            added += &self.comparison(&format!("match{copy}"), &name, caption);
        }
        edit::appended(text, &added)
    }

    fn comparison(&self, id: &str, name: &str, caption: Option<&String>) -> String {
        let fixed = [("plot", "compare".into()), ("of", self.pick.key()), ("against", name.into())];
        let mut options = LiteMap::<_, _>::from_iter(fixed.map(|(option, value)| (option.to_string(), value)));
        options.extend(
            caption.map(|caption| ("caption".into(), format!("{name}: {}", caption.replace(LIST_SEPARATOR, "/")))),
        );
        let Input { name, from, to, values } = self.by;
        options.extend([name, from, to, values].iter().filter_map(|end| Some((end.name.into(), end.typed.clone()?))));
        format!("\n{}", edit::view(id, &options))
    }
}
