//! Changes to a mechanic's text that leave the rest, comments included, as it was written.

use crate::{InputKind, LIST_SEPARATOR, Mechanic, Outline, Setting};
use litemap::LiteMap;

/// Text as a quoted label.
pub fn quoted(text: &str) -> String {
    let marks = text.chars().flat_map(|c| [matches!(c, '"' | '\\' | '“' | '”' | '„').then_some('\\'), Some(c)]);
    let escaped: String = marks.flatten().collect();
    format!("\"{}\"", escaped.replace(['\n', '\r'], " "))
}

/// CSV as a table's text. Curly quotes and quotes in threes would end it early.
pub fn quoted_table(csv: &str) -> String {
    let rows = sheet::Grid::read(csv).rows;
    let tamed = rows.iter().map(|row| row.iter().map(|cell| tamed(cell)).collect()).collect();
    format!("\"\"\"\n{}\n\"\"\"", sheet::Grid { rows: tamed }.to_csv())
}

/// The source with a statement after its last line.
pub fn appended(source: &str, statement: &str) -> String {
    format!("{}\n{statement}\n", source.trim_end())
}

/// The source with these settings as the defaults of its own inputs.
pub fn with_defaults(mechanic: &Mechanic, settings: &[Setting]) -> String {
    let mut source = mechanic.source.clone();
    let changed = mechanic.inputs.iter().zip(settings).filter(|(input, setting)| input.usual(settings) != *setting);
    for (input, setting) in changed.rev() {
        let sign = if input.follows { " = " } else { "" };
        if let Some(span) = input.default_span {
            source.replace_range(span.range(), &format!("{sign}{}", literal(&input.kind, setting)));
        }
    }
    source
}

/// The source under this title.
pub fn with_title(source: &str, title: &str) -> String {
    let mut source = source.to_string();
    match Outline::of(&source).title {
        Some(old) if old.text == title => {}
        Some(old) => source.replace_range(old.span.range(), &quoted(title)),
        None => source.insert_str(0, &format!("title {}\n", quoted(title))),
    }
    source
}

/// A `set` statement.
pub fn preset(key: &str, value: &str) -> String {
    let is_a_name =
        |part: &str| part.starts_with(char::is_alphabetic) && part.chars().all(|c| c.is_alphanumeric() || c == '_');
    let key = if key.splitn(2, '.').all(is_a_name) { key.to_string() } else { quoted(key) };
    match &value.split('\n').map(|line| quoted(line.trim_end_matches('\r'))).collect::<Vec<_>>()[..] {
        [only] => format!("set {key} = {only}"),
        lines => format!("set {key} = [\n  {}\n]", lines.join(",\n  ")),
    }
}

/// A `view` statement with these options.
pub fn view(id: &str, options: &LiteMap<String, String>) -> String {
    let option = |(key, value): (&String, &String)| match value.split(LIST_SEPARATOR).map(quoted).collect::<Vec<_>>() {
        items if items.len() == 1 => format!("{key}: {}", items[0]),
        items => format!("{key}: [{}]", items.join(", ")),
    };
    format!("view {id} {{ {} }}", options.iter().map(option).collect::<Vec<_>>().join(", "))
}

fn literal(kind: &InputKind, setting: &Setting) -> String {
    match (kind, setting) {
        (InputKind::Rows(_), _) => quoted_table(&kind.typed(setting)),
        (InputKind::List(item), Setting::List(items)) => {
            format!("[{}]", items.iter().map(|setting| literal(item, setting)).collect::<Vec<_>>().join(", "))
        }
        (_, Setting::Text(text) | Setting::Row { name: text, .. }) => quoted(text),
        (_, Setting::Table(table)) => quoted_table(&table.grid.to_csv()),
        _ => kind.typed(setting),
    }
}

/// A label as [`quoted_table`] leaves it.
pub(crate) fn tamed(label: &str) -> String {
    label.replace(['"', '“', '”', '„'], "″")
}
