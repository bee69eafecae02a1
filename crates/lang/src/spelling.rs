//! What a misspelt word was meant to be.

/// The candidate that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    closest_among(word, &mut candidates.into_iter())
}

/// Compiled once, for all the sorts of list.
fn closest_among<'a>(word: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 60;
    let word = word.to_lowercase();
    let slips = word.chars().count().div_ceil(4);
    let candidates = candidates.filter(|other| word.len().max(other.len()) <= LONGEST_WORD);
    let distances = candidates.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    let near = distances.filter(|(distance, _)| *distance <= slips && *distance < word.chars().count());
    near.min_by_key(|(distance, _)| *distance).map(|(_, other)| other)
}
