//! Gives a short rule a form: each whole number that is written in it becomes an input.

use crate::edit::quoted;
use crate::prose::capital;
use crate::{Arithmetic, Expr, Kind, Mechanic, Span};
use dice::Number;

const MOST_INPUTS: usize = 12;
const WIDEST_RANGE: i64 = 100;

/// A number as it stands in a rule.
struct Written {
    span: Span,
    /// The name of its input, before any other takes that.
    name: &'static str,
    label: String,
    value: i64,
    /// If it is a count of dice, what follows it in its span: `d6`.
    die: Option<String>,
}

/// The same rule with an input for each number. One that has inputs, or too many numbers, stays as it is.
pub fn with_numbers_as_inputs(source: &str) -> String {
    let Some(mechanic) = Mechanic::read(source).ok().filter(|mechanic| mechanic.inputs.is_empty()) else {
        return source.into();
    };
    let own_defs =
        mechanic.defs.iter().filter(|def| !def.is_built_in).map(|def| (Some(def.name.to_string()), &def.body));
    let steps =
        mechanic.steps.iter().map(|step| (step.name().map(|name| mechanic.names[name].text.to_string()), step.expr()));
    let shows = mechanic.shows.iter().map(|show| (show.is_named.then(|| show.name.clone()), &show.value));
    let with_numbers =
        |(name, root)| (name, Expr::all_in(vec![root]).flat_map(|expr| numbers_in(expr, &mechanic)).collect());
    let mut parts: Vec<(Option<String>, Vec<Written>)> = own_defs.chain(steps).chain(shows).map(with_numbers).collect();
    parts.retain(|(_, numbers)| !numbers.is_empty());
    let (has_several, mut numbers) = (parts.len() > 1, Vec::new());
    for (name, own) in parts {
        let heading = name.filter(|_| has_several).map(|name| capital(&name.replace('_', " ")));
        let label =
            |own: String| heading.as_ref().map_or(own.clone(), |heading| format!("{heading}: {}", own.to_lowercase()));
        numbers.extend(own.into_iter().map(|number| Written { label: label(number.label), ..number }));
    }
    numbers.sort_by_key(|number| number.span.start);
    numbers.dedup_by_key(|number| number.span);
    let (mut params, mut text, mut done) = (String::new(), String::new(), 0);
    for (at, number) in numbers.iter().enumerate() {
        let is_taken = |name: &str| source.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        let earlier = |is_alike: &dyn Fn(&&Written) -> bool| numbers[..at].iter().filter(is_alike).count();
        let name = match earlier(&|other| other.name == number.name) {
            0 if !is_taken(number.name) => number.name.into(),
            count => format!("{}_{}", number.name, count + 1),
        };
        let label = match earlier(&|other| other.label == number.label) {
            0 => number.label.clone(),
            count => format!("{} ({})", number.label, count + 1),
        };
        params +=
            &format!("param {name} {} = {} in 0..{}\n", quoted(&label), number.value, number.value.max(WIDEST_RANGE));
        text += &source[done..number.span.start as usize];
        text += &number.die.as_ref().map_or(name.clone(), |die| format!("({name}){die}"));
        done = number.span.end as usize;
    }
    let whole = format!("{params}{text}{}", &source[done..]);
    if numbers.len() <= MOST_INPUTS && Mechanic::read(&whole).is_ok() { whole } else { source.into() }
}

/// Those directly inside an expression, named for the part that they play there.
fn numbers_in(expr: &Expr, mechanic: &Mechanic) -> Vec<Written> {
    let whole = |number: &Number| number.to_i64().filter(|_| number.is_whole());
    if let Some((count, sides)) = expr.plain_dice() {
        let (die, label) = (format!("d{sides}"), format!("Dice (d{sides})"));
        let is_as_written = mechanic.text(expr.span).eq_ignore_ascii_case(&format!("{count}{die}"));
        let dice = |value| Written { span: expr.span, name: "dice", label, value, die: Some(die) };
        return Vec::from_iter(whole(count).filter(|_| is_as_written).map(dice));
    }
    let (name, label) = match &expr.kind {
        Kind::Dice { .. } | Kind::Loop(_) | Kind::Record(_) => return Vec::new(),
        Kind::Sift { how: crate::Sift::Count, .. } => ("needs", "Counts on"),
        Kind::Arithmetic(Arithmetic::Add, _) => ("added", "Added"),
        Kind::Arithmetic(Arithmetic::Subtract, _) => ("taken_off", "Taken off"),
        Kind::Arithmetic(Arithmetic::Multiply, _) => ("times", "Multiplied by"),
        Kind::Arithmetic(..) => ("divisor", "Divided by"),
        Kind::Compare(..) => ("bound", "Compared with"),
        _ => ("number", "Number"),
    };
    let number = |part: &Expr| {
        let value = whole(part.literal()?).filter(|value| mechanic.text(part.span) == value.to_string())?;
        let (name, label) = match name {
            "number" => (name, format!("The {value} in “{}”", opening_of(mechanic.text(expr.span)))),
            "needs" => (name, counting(&mechanic.source, part.span).into()),
            "taken_off" | "divisor" if part.id == expr.kind.parts()[0].id => ("start", "Starting number".into()),
            _ => (name, label.into()),
        };
        Some(Written { span: part.span, name, label, value, die: None })
    };
    expr.kind.parts().into_iter().filter_map(number).collect()
}

/// What a pattern does with the number at this place.
fn counting(source: &str, span: Span) -> &'static str {
    let (before, after) = (source[..span.start as usize].trim_end(), &source[span.end as usize..]);
    match before.chars().last() {
        _ if before.ends_with("<=") || after.starts_with('-') => "Counts up to",
        Some('<') => "Counts below",
        Some('>') => "Counts above",
        _ => "Counts on",
    }
}

fn opening_of(text: &str) -> &str {
    text.split(['(', ' ', '\n']).next().unwrap_or(text)
}
