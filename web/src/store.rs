//! Saved mechanics and drafts. Each has a key of its own, so two tabs never write over each other.

use crate::browser;
use study::saved::Saved;

pub const SAVED: &str = "hitcurve.saved.";
pub const DRAFT: &str = "hitcurve.draft.";
pub const MOST_DRAFTS: usize = 20;
pub const REFUSED: &str = "This browser's store is full or blocked, so nothing was kept there. Your rule is still on the page and in the address bar. Download it, or keep its link.";

pub fn new_key(kind: &str) -> String {
    format!("{kind}{:x}{:05x}", browser::now() as u64, (js_sys::Math::random() * 1e6) as u32)
}

/// The newest first. A record that cannot be read is left alone.
pub fn list(kind: &str) -> Vec<(String, Saved)> {
    let keys = browser::stored_keys().into_iter().filter(|key| key.starts_with(kind));
    let mut items: Vec<_> =
        keys.filter_map(|key| Saved::read(&browser::stored(&key)?).map(|saved| (key, saved))).collect();
    items.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.time));
    items
}

pub fn put(key: &str, saved: &Saved) -> bool {
    browser::store(key, Some(&saved.write()))
}

pub fn remove(key: &str) {
    browser::store(key, None);
}

pub fn put_draft(key: &str, saved: &Saved) -> bool {
    let is_kept = put(key, saved);
    list(DRAFT).iter().skip(MOST_DRAFTS).for_each(|(key, _)| remove(key));
    is_kept
}
