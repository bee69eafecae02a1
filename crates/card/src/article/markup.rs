//! An article in the plain-text markups of forums and chat.

use super::{Article, Figure, MOST_ROWS, Piece, in_columns, paragraphs};
use crate::chart::Picture;
use crate::export::{self, Format};
use crate::table::Table;

const LINK: &str = "Explore it in Hitcurve";

/// What a place takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// With tables.
    Markdown,
    /// Markdown with no tables, in which `@` calls people.
    Discord,
    /// BBCode with no tables, but with `[code]`.
    PhpBb,
    /// The same, with `[c]`.
    BoardGameGeek,
}

impl Markup {
    fn is_bb_code(self) -> bool {
        matches!(self, Self::PhpBb | Self::BoardGameGeek)
    }

    /// BoardGameGeek takes a `<` for the start of a tag, and drops all that follows.
    fn in_bb_code(self, text: &str) -> String {
        let text = export::bb_code(text);
        if self == Self::BoardGameGeek { text.replace('<', "＜") } else { text }
    }

    /// One line, which is shown as it is.
    fn text(self, line: &str) -> String {
        match self {
            Self::Markdown => export::markdown_line(line),
            Self::Discord => {
                export::markdown_line(line).replace("&lt;", "\\<").replace("&amp;", "&").replace('@', "@\u{200b}")
            }
            _ => self.in_bb_code(line),
        }
    }

    fn heading(self, level: usize, text: &str) -> String {
        match self {
            _ if text.is_empty() => String::new(),
            _ if self.is_bb_code() => format!("[b]{}[/b]", self.text(text)),
            _ => format!("{} {}", "#".repeat(level), self.text(text)),
        }
    }

    fn lines<'a>(self, lines: impl Iterator<Item = &'a str>) -> String {
        lines.map(|line| self.text(line)).collect::<Vec<_>>().join(if self == Self::Markdown { "  \n" } else { "\n" })
    }

    fn link(self, address: &str) -> String {
        match self {
            Self::Markdown => format!("[{LINK}]({address})"),
            Self::Discord => address.into(),
            _ => format!("[url={address}]{LINK}[/url]"),
        }
    }

    fn table(self, table: &Table) -> String {
        let [before, after] = match self {
            Self::Markdown => return export::table(table, "", Format::Markdown).trim_end().into(),
            Self::Discord => ["```\n", "```"],
            Self::PhpBb => ["[code]", "[/code]"],
            Self::BoardGameGeek => ["[c]", "[/c]"],
        };
        let inert = |text: String| {
            if self.is_bb_code() { self.in_bb_code(&text) } else { text.replace('`', "'").replace('@', "＠") }
        };
        format!("{before}{}{after}", in_columns(table, &inert))
    }
}

impl Article {
    /// Markdown whose pictures are files beside it. `file` names each, in the order of [`Self::pictures`].
    pub fn markdown(&self, file: &mut dyn FnMut(&Picture) -> String) -> String {
        let markup = Markup::Markdown;
        self.written(markup, &mut |figure| {
            let image = |picture: Picture| format!("![{}]({})", markup.text(&picture.description()), file(&picture));
            let images: Vec<String> = figure.pictures().map(image).collect();
            if images.is_empty() {
                figure.in_words(markup, MOST_ROWS)
            } else {
                [images, figure.ending(markup)].concat()
            }
        })
    }

    /// Its words, tables and links, for a place where pictures are attached apart. Tables are cut, or left out, to
    /// bring it within `most_letters`. `None` if even that is not enough.
    pub fn in_markup(&self, markup: Markup, most_letters: usize) -> Option<String> {
        let with_rows = |rows: usize| self.written(markup, &mut |figure| figure.in_words(markup, rows));
        let fits = |text: &String| text.encode_utf16().count() <= most_letters;
        // A table that is cut has a remark, so it may be longer than the whole one.
        Some(with_rows(MOST_ROWS)).filter(fits).or_else(|| {
            let counts: Vec<usize> = (0..MOST_ROWS).collect();
            Some(with_rows(counts.partition_point(|rows| fits(&with_rows(*rows))).checked_sub(1)?))
        })
    }

    fn written(&self, markup: Markup, write: &mut dyn FnMut(&Figure) -> Vec<String>) -> String {
        let mut blocks = vec![markup.heading(1, &self.title)];
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => {
                    blocks.extend(paragraphs(text).into_iter().map(|lines| markup.lines(lines.into_iter())))
                }
                Piece::Figure(figure) => blocks.extend(write(figure)),
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

impl Figure {
    fn in_words(&self, markup: Markup, most_rows: usize) -> Vec<String> {
        let game = if self.origin.game.is_empty() { String::new() } else { format!("{} — ", self.origin.game) };
        let mut blocks =
            vec![markup.heading(2, &format!("{game}{}", self.card.headline())), markup.text(&self.answer().join(" "))];
        if let Some((table, remark)) = self.table(most_rows).filter(|_| most_rows > 0) {
            blocks.extend([markup.table(&table), remark.unwrap_or_default()]);
        }
        blocks.push(markup.text(&self.small_print(false)));
        [blocks, self.ending(markup)].concat()
    }

    /// Its sections, and its link.
    fn ending(&self, markup: Markup) -> Vec<String> {
        let section = |(heading, lines): (&str, Vec<String>)| {
            [markup.heading(3, heading), markup.lines(lines.iter().map(String::as_str))]
        };
        self.sections().flat_map(section).chain(self.link.as_ref().map(|link| markup.link(link))).collect()
    }
}
