//! An article as one file that needs nothing else, and as a fragment for a blog's editor.

use super::{Article, Figure, MOST_ROWS, Piece, in_columns, paragraphs};
use crate::chart::{Picture, Theme};
use crate::export::{self, Format};
use crate::snippet::escaped;

/// Each chart is drawn for a phone and for a column, so that its text is never shrunk.
const WIDTHS: [(&str, f64); 2] = [("narrow", 343.0), ("wide", 704.0)];
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

fn tagged(tag: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{tag}>{}</{tag}>\n", escaped(text)) }
}

fn prose(text: &str) -> String {
    let paragraph =
        |lines: Vec<&str>| format!("<p>{}</p>\n", lines.into_iter().map(escaped).collect::<Vec<_>>().join("<br>"));
    paragraphs(text).into_iter().map(paragraph).collect()
}

impl Article {
    /// A whole page, with its charts as inline SVG and no script.
    pub fn html(&self) -> String {
        let title = if self.title.is_empty() { "Hitcurve" } else { &self.title };
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             {}<style>\n{}</style>\n</head>\n<body>\n<main>\n{}{}</main>\n</body>\n</html>\n",
            tagged("title", title),
            include_str!("page.css"),
            tagged("h1", &self.title),
            self.body(&mut Figure::in_a_page),
        )
    }

    /// Only the tags that every blog's editor keeps, and no title. `address` gives that of each picture.
    pub fn html_to_paste(&self, address: &dyn Fn(&Picture) -> String) -> String {
        self.body(&mut |figure| figure.to_paste(address, Figure::html_table))
    }

    /// The same for an editor that has no tables. Each is a block of aligned text.
    pub fn html_to_paste_without_tables(&self, address: &dyn Fn(&Picture) -> String) -> String {
        self.body(&mut |figure| figure.to_paste(address, Figure::preformatted_table))
    }

    fn body(&self, write: &mut dyn FnMut(&Figure) -> String) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) => prose(text),
            Piece::Figure(figure) => write(figure),
        };
        self.pieces.iter().map(piece).collect()
    }
}

impl Figure {
    fn in_a_page(&self) -> String {
        let game = Some(&self.origin.game).filter(|game| !game.is_empty());
        let mut html = game.map(|game| format!("<p class=\"game\">{}</p>\n", escaped(game))).unwrap_or_default();
        html += &self.heading();
        for chart in self.charts() {
            html += &tagged("h3", if chart.title == self.card.title { "" } else { &chart.title });
            for (class, width) in WIDTHS {
                html += &format!("<div class=\"{class}\">{}</div>\n", chart.svg_in_a_page(width, Theme::Light));
            }
        }
        html += &match self.html_table() {
            table if table.is_empty() => table,
            table if self.charts().next().is_none() => {
                format!("<div class=\"scroller\" tabindex=\"0\">{table}</div>\n")
            }
            table => format!(
                "<details><summary>The figures</summary><div class=\"scroller\" tabindex=\"0\">{table}</div></details>\n"
            ),
        };
        let small_print = escaped(&self.small_print(self.charts().next().is_some()));
        let [sections, anchor] = [self.html_sections(), self.anchor()];
        format!("<figure>\n{html}{sections}<figcaption>{small_print} {anchor}</figcaption>\n</figure>\n")
    }

    fn to_paste(&self, address: &dyn Fn(&Picture) -> String, table: fn(&Self) -> String) -> String {
        let image = |picture: Picture| {
            let [source, alt] = [address(&picture), picture.description()].map(|text| escaped(&text));
            format!("<p><img src=\"{source}\" alt=\"{alt}\" width=\"{}\"></p>\n", picture.canvas(1.0).width)
        };
        let images: String = self.pictures().map(image).collect();
        let body = match images.is_empty() {
            true => self.heading() + &table(self) + &self.html_sections() + &tagged("p", &self.small_print(false)),
            false => images + &self.html_sections(),
        };
        format!("{body}<p>{}</p>\n", self.anchor())
    }

    fn heading(&self) -> String {
        tagged("h2", &self.card.headline().to_string())
            + &self.answer().iter().map(|sentence| tagged("p", sentence)).collect::<String>()
    }

    fn html_table(&self) -> String {
        let Some((table, remark)) = self.table(MOST_ROWS) else { return String::new() };
        export::table(&table, &self.card.title, Format::Html) + &tagged("p", &remark.unwrap_or_default())
    }

    fn preformatted_table(&self) -> String {
        let Some((table, remark)) = self.table(MOST_ROWS) else { return String::new() };
        tagged("pre", &in_columns(&table, &|cell| cell)) + &tagged("p", &remark.unwrap_or_default())
    }

    fn html_sections(&self) -> String {
        let section = |(heading, lines): (&str, Vec<String>)| {
            tagged("h3", heading) + &lines.iter().map(|line| tagged("p", line)).collect::<String>()
        };
        self.sections().map(section).collect()
    }

    fn anchor(&self) -> String {
        let Some(link) = &self.link else { return String::new() };
        format!("<a href=\"{}\">Explore it in Hitcurve</a>", escaped(link))
    }
}
