//! A sorted list in place of a map, each sort of which adds several KB to the site.

/// The value for a key, in a list that is sorted by its keys. A new key gets `first`.
pub fn entry<K: Ord, V>(list: &mut Vec<(K, V)>, key: K, first: impl FnOnce() -> V) -> &mut V {
    let at = list.binary_search_by(|(own, _)| own.cmp(&key)).unwrap_or_else(|at| {
        list.insert(at, (key, first()));
        at
    });
    &mut list[at].1
}
