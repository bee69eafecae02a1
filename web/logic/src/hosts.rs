//! The places where people post, and what works in each. `docs/sharing.md` says how each was checked.

use card::article::{Article, Markup};
use card::chart::Picture;

/// A blog, a forum or a chat.
#[derive(Debug, PartialEq, Eq)]
pub struct Host {
    /// What its users call it.
    pub name: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// How to attach a picture there, or what to do with one that does not come with a paste.
    pictures: &'static str,
    /// Where text or a snippet goes.
    pasting: &'static str,
}

/// What can be put into a host's editor, besides pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Formatted text from the clipboard, and embeds.
    Embeds,
    /// Formatted text, but no tables and no embeds.
    RichText,
    /// Plain text in this markup, of so many letters at most.
    Markup(Markup, usize),
}

/// Every host that the dialog offers.
pub static HOSTS: [Host; 7] = [
    Host {
        name: "WordPress",
        takes: Takes::Embeds,
        pictures: "If a picture does not come with it, download that and add it with an Image block.",
        pasting: "For a chart that readers can explore, paste an embed into a Custom HTML block. WordPress keeps it only for \
            administrators and editors of their own sites, and on WordPress.com plans that allow plugins.",
    },
    Host {
        name: "Blogger",
        takes: Takes::Embeds,
        pictures: "If a picture does not come with it, download that and add it with “Insert image”.",
        pasting: "For a chart that readers can explore, switch to the HTML view and paste an embed there.",
    },
    Host {
        name: "Substack",
        takes: Takes::RichText,
        pictures: "If a picture does not come with it, download that and drag it into the editor.",
        pasting: "Substack takes no embeds, so the link is how readers explore a chart. It has no tables either, so figures come as a block of text.",
    },
    Host {
        name: "BoardGameGeek",
        takes: Takes::Markup(Markup::BoardGameGeek, usize::MAX),
        pictures: "Download each picture, upload it to your gallery, and add it with the editor's image button.",
        pasting: "Copy the text, and paste it into your post.",
    },
    Host {
        name: "phpBB",
        takes: Takes::Markup(Markup::PhpBb, 60_000),
        pictures: "Download each picture, and add it under “Attachments”, if the forum allows those.",
        pasting: "Copy the text, and paste it into your post.",
    },
    Host {
        name: "Reddit",
        takes: Takes::Markup(Markup::Markdown, 40_000),
        pictures: "Download each picture, and add it in the rich text editor, if the community allows pictures.",
        pasting: "Switch to the Markdown editor, and paste the text into a post. A comment holds only 10,000 characters.",
    },
    Host {
        name: "Discord",
        takes: Takes::Markup(Markup::Discord, 2_000),
        pictures: "Download each picture, and drop it on the message.",
        pasting: "Copy the text, and paste it as a message.",
    },
];

/// An article as formatted text for a host's editor, or for any editor. `address` gives that of each picture.
pub fn formatted(host: Option<&Host>, article: &Article, address: &dyn Fn(&Picture) -> String) -> String {
    match host.map(|host| host.takes) {
        Some(Takes::RichText) => article.html_to_paste_without_tables(address),
        _ => article.html_to_paste(address),
    }
}

impl Host {
    /// What to do there, in order.
    pub fn steps(&self) -> Vec<&'static str> {
        match self.takes {
            Takes::Markup(..) => vec![self.pasting, self.pictures],
            _ => vec!["Choose “Copy for the editor”, and paste that into your post.", self.pictures, self.pasting],
        }
    }

    /// The text to paste, or why there is none. `None` for a host that takes formatted text.
    pub fn text(&self, article: &Article) -> Option<Result<String, String>> {
        let Takes::Markup(markup, most) = self.takes else { return None };
        let too_long = || {
            format!(
                "This is too long for one message on {}, which takes {most} characters. Post the pictures.",
                self.name
            )
        };
        Some(article.in_markup(markup, most).ok_or_else(too_long))
    }
}
