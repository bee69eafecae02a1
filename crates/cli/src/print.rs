//! Cards as plain text, Markdown or CSV.

use crate::args::Format;
use crate::failure::printable;
use crate::output::tell;
use card::{Card, Table, Text, export};

pub fn sentence(text: &Text, format: Format) -> String {
    safe(&text.0.iter().map(card::Run::with_fraction).collect::<String>(), format)
}

fn safe(text: &str, format: Format) -> String {
    printable(&if format == Format::Markdown { export::markdown_line(text) } else { text.into() })
}

pub fn cards(cards: &[Card], format: Format) -> String {
    let blocks = cards.iter().flat_map(|card| if format == Format::Csv { csv(card) } else { blocks(card, format) });
    blocks.map(|block| block.trim_end().to_string()).collect::<Vec<_>>().join("\n\n")
}

/// CSV has no room for notes, so they go to standard error.
fn csv(card: &Card) -> Vec<String> {
    for note in &card.notes_in_sight(true) {
        tell!("note: {}", sentence(note, Format::Csv));
    }
    card.table.iter().map(|table| printable(&export::table(table, &card.title, export::Format::Csv))).collect()
}

fn blocks(card: &Card, format: Format) -> Vec<String> {
    let is_markdown = format == Format::Markdown;
    let mut blocks = vec![format!("{}{}", if is_markdown { "## " } else { "" }, safe(&card.title, format))];
    blocks.extend(card.fault.iter().map(|fault| safe(&fault.message, format)));
    blocks.extend(card.sentences.iter().map(|text| sentence(text, format)));
    let as_markdown = |table| export::table(table, &card.title, export::Format::Markdown);
    blocks.extend(
        card.table.iter().map(|table| printable(&if is_markdown { as_markdown(table) } else { aligned(table) })),
    );
    for section in &card.sections {
        let lines = section.lines.iter().map(|line| sentence(line, format));
        let lines = lines.chain(section.source.iter().map(|source| safe(source, format)));
        let lines: String = lines.map(|line| format!("{}{line}\n", if is_markdown { "- " } else { "  " })).collect();
        blocks.push(format!("{}:\n{lines}", safe(&section.heading, format)));
    }
    blocks.extend(card.notes_in_sight(true).iter().map(|note| sentence(note, format)));
    blocks
}

fn aligned(table: &Table) -> String {
    let has_room = table.head.len() <= 4;
    let body = table.rows.iter().map(|row| {
        row.iter().map(|cell| if has_room { cell.run.with_fraction() } else { cell.run.text.clone() }).collect()
    });
    export::aligned(&[table.flat_head()].into_iter().chain(body).collect::<Vec<_>>())
}
