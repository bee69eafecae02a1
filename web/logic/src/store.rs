//! Saved mechanics and drafts. Each has a key of its own, so two tabs never write over each other.

use study::saved::Saved;
use study::{Study, link};

/// How the key of a saved mechanic starts.
pub const SAVED: &str = "hitcurve.saved.";
/// How the key of a draft starts.
pub const DRAFT: &str = "hitcurve.draft.";
/// Older drafts than these are dropped.
pub const MOST_DRAFTS: usize = 20;
/// What to say when the rule on show could not be kept.
pub const REFUSED: &str = "This browser's store is full or blocked, so nothing was kept there. \
    Your rule is still on the page and in the address bar. Download it, or keep its link.";

const TRIAL: &str = "hitcurve.trial";

/// A key for a new record of this kind. `luck` is a random number from 0 to 1.
pub fn new_key(kind: &str, now: f64, luck: f64) -> String {
    format!("{kind}{:x}{:05x}", now as u64, (luck * 1e6) as u32)
}

/// Texts by key, as the browser keeps them, and the records that Hitcurve keeps there.
pub trait Store {
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;

    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// With no text, takes the key out. False if the store is full or blocked.
    fn set(&self, key: &str, text: Option<&str>) -> bool;

    /// Whether anything new can be kept.
    fn has_room(&self) -> bool {
        self.set(TRIAL, Some("")) && self.set(TRIAL, None)
    }

    /// The records of one kind with their keys, the newest first. One that cannot be read is left alone.
    fn list(&self, kind: &str) -> Vec<(String, Saved)> {
        let mut records: Vec<(String, Saved)> = Vec::new();
        for key in self.keys().into_iter().filter(|key| key.starts_with(kind)) {
            if let Some(saved) = self.get(&key).and_then(|text| Saved::read(&text)) {
                let place = records.partition_point(|(_, other)| other.time >= saved.time);
                records.insert(place, (key, saved));
            }
        }
        records
    }

    /// The studies that were being edited, the newest first.
    fn drafts(&self) -> Vec<Study> {
        self.list(DRAFT).iter().filter_map(|(_, draft)| Some(link::read(&draft.link).ok()?.study)).collect()
    }

    /// Keeps a record. False if the store refuses it.
    fn put(&self, key: &str, saved: &Saved) -> bool {
        self.set(key, Some(&saved.write()))
    }

    /// Keeps a draft, and drops any beyond [`MOST_DRAFTS`]. False if the store refuses it.
    fn put_draft(&self, key: &str, saved: &Saved) -> bool {
        let is_kept = self.put(key, saved);
        for (old, _) in self.list(DRAFT).iter().skip(MOST_DRAFTS) {
            self.remove(old);
        }
        is_kept
    }

    /// Takes a record out.
    fn remove(&self, key: &str) {
        self.set(key, None);
    }
}
