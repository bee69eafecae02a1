//! My games: the records in the store, gathered under the names of their games.

use crate::posts;
use crate::store::{self, DRAFT, LIST, POST, SAVED, Store};
use study::link;
use study::saved::{Archive, Saved};

/// One record, as the page lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its key in the store.
    pub key: String,
    /// How that starts, such as [`SAVED`].
    pub kind: &'static str,
    /// What it holds.
    pub saved: Saved,
}

/// The records under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Empty for those that are in no game.
    pub name: String,
    /// Its rules, then its lists, then its posts.
    pub records: Vec<Record>,
}

fn records(store: &dyn Store, kind: &'static str) -> impl Iterator<Item = Record> {
    store.list(kind).into_iter().map(move |(key, saved)| Record { key, kind, saved })
}

/// Every game in the order of their names, and then what is in none.
pub fn all(store: &dyn Store) -> Vec<Game> {
    let place = |name: &str| (name.is_empty(), name.to_lowercase());
    let mut games: Vec<Game> = Vec::new();
    let kept = [SAVED, LIST, POST].into_iter().flat_map(|kind| records(store, kind));
    for record in kept.filter(|record| record.kind != POST || !posts::is_empty(&record.saved)) {
        match games.binary_search_by_key(&place(&record.saved.game), |game| place(&game.name)) {
            Ok(at) => games[at].records.push(record),
            Err(at) => games.insert(at, Game { name: record.saved.game.clone(), records: vec![record] }),
        }
    }
    games
}

/// The drafts, the newest first. One that was kept with no name of its own goes by its text.
pub fn drafts(store: &dyn Store) -> Vec<Record> {
    let named = |mut draft: Record| {
        if let Some(opened) = link::open(&draft.saved.link).ok().filter(|_| draft.saved.name == store::UNTITLED) {
            draft.saved.name = store::title(&opened.study);
        }
        draft
    };
    records(store, DRAFT).map(named).collect()
}

impl Game {
    /// What its file holds.
    pub fn archive(&self) -> Archive {
        let of = |kind: &str| {
            self.records.iter().filter(|record| record.kind == kind).map(|record| record.saved.clone()).collect()
        };
        Archive { saved: of(SAVED), lists: of(LIST), posts: of(POST), ..Archive::default() }
    }
}
