//! A study as it is kept in the browser: four lines, which are a version, a time, a name and a link.

use crate::post::Post;
use crate::{Study, link};

const VERSION: &str = "1";
/// In a file, how the line after a record starts if that is under a game.
const GAME: &str = "game: ";

/// A saved rule, a draft, a list or a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// What the user calls it.
    pub name: String,
    /// Milliseconds since 1970.
    pub time: u64,
    /// The study's link, from its `#`.
    pub link: String,
    /// The game that it is gathered under, or nothing. It is no part of the four lines.
    pub game: String,
}

impl Saved {
    /// A record of this study.
    pub fn new(name: &str, time: u64, study: &Study) -> Self {
        Self { name: name.into(), time, link: link::write(study), game: String::new() }
    }

    /// The four lines.
    pub fn write(&self) -> String {
        format!("{VERSION}\n{}\n{}\n{}", self.time, self.name.replace(['\n', '\r'], " "), self.link)
    }

    /// `None` for a damaged record, or one from a newer version.
    pub fn read(text: &str) -> Option<Self> {
        let [VERSION, time, name, link] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        Some(Self { name: name.into(), time: time.parse().ok()?, link: link.into(), game: String::new() })
    }
}

/// The first line of a file that holds records of My games.
const ARCHIVE: &str = "Hitcurve mechanics";

/// Some or all of My games, as one file: a first line that names the format, then each record under a line for its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// The saved mechanics.
    pub saved: Vec<Saved>,
    /// The drafts.
    pub drafts: Vec<Saved>,
    /// The posts. Their links are those of [`Post`].
    pub posts: Vec<Saved>,
    /// The saved lists of rows.
    pub lists: Vec<Saved>,
    /// How many records of a file could not be read.
    pub damaged: usize,
}

impl Archive {
    /// The file's text.
    pub fn write(&self) -> String {
        let mut text = format!("{ARCHIVE}\n");
        for (kind, records) in
            [("saved", &self.saved), ("draft", &self.drafts), ("post", &self.posts), ("list", &self.lists)]
        {
            for record in records {
                text += &format!("\n[{kind}]\n{}\n", record.write());
                if !record.game.is_empty() {
                    text += &format!("{GAME}{}\n", record.game.replace(['\n', '\r'], " "));
                }
            }
        }
        text
    }

    /// `None` if the text is not such a file.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().peekable();
        if lines.next()?.trim_end() != ARCHIVE {
            return None;
        }
        let mut archive = Self::default();
        let is_a_kind = |line: &&str| ["[saved]", "[draft]", "[post]", "[list]"].contains(line);
        while let Some(kind) = lines.by_ref().map(str::trim_end).find(is_a_kind) {
            let record = lines.by_ref().take(4).map(str::trim_end).collect::<Vec<_>>().join("\n");
            let game = lines.next_if(|line| line.starts_with(GAME)).map_or("", |line| line[GAME.len()..].trim());
            let is_whole = |saved: &Saved| match kind {
                "[post]" => matches!(Post::read(&saved.link), Ok(_) | Err(link::Fault::NotLoaded)),
                _ => matches!(
                    link::read(&saved.link),
                    Ok(link::Opened { is_altered: false, .. }) | Err(link::Fault::NotLoaded)
                ),
            };
            match (Saved::read(&record).filter(is_whole).map(|saved| Saved { game: game.into(), ..saved }), kind) {
                (None, _) => archive.damaged += 1,
                (Some(saved), "[saved]") => archive.saved.push(saved),
                (Some(draft), "[draft]") => archive.drafts.push(draft),
                (Some(post), "[post]") => archive.posts.push(post),
                (Some(list), _) => archive.lists.push(list),
            }
        }
        Some(archive)
    }
}
