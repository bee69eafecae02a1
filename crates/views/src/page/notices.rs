//! Settings that have no effect, and likely slips in tables, as warnings.

use crate::form::labels;
use crate::open::{OpenStudy, OpenWhatIf};
use crate::options::{Notice, Parse};
use card::Numbers;
use lang::{Fault, Span, closest};
use study::Key;

impl OpenStudy<'_> {
    /// A warning for each option of the page, of an embed or of a view that is misspelt or does not apply,
    /// and for each doubt about a table.
    pub fn notices(&self) -> Vec<Fault> {
        // A what-if answers for its own settings.
        let original = self.study.clone().without_what_ifs();
        let of_the_page = original.settings.iter().filter_map(|(key, value)| of_the_page(key, value));
        let all = of_the_page.chain(self.notices_of_views()).take(Notice::MOST_SHOWN);
        let headerless = original.settings.keys().filter(|key| self.lacks_a_header(key).is_some());
        let headerless = headerless.filter_map(|key| Some(labels::read_in_order(&self.input(&key.to_string())?.label)));
        let doubts = doubts(self).into_iter().chain(headerless).map(|doubt| Fault::warning(Span::default(), doubt));
        all.map(|notice| notice.warning()).chain(doubts).collect()
    }
}

/// The original's, and then those that a what-if adds, under its name.
fn doubts(opened: &OpenStudy) -> Vec<String> {
    let own = opened.doubts();
    let mut all = own.clone();
    for OpenWhatIf { name, opened, .. } in opened.what_ifs() {
        let added = opened.iter().flat_map(OpenStudy::doubts).filter(|doubt| !own.contains(doubt));
        all.extend(added.map(|doubt| format!("{name}: {doubt}")));
    }
    all
}

fn of_the_page(key: &Key, value: &str) -> Option<Notice> {
    if !matches!(key, Key::Page(_) | Key::Embed(_)) {
        return None;
    }
    // An empty list of choices stands for a name, which only the page can check.
    let options = [
        (Key::NUMBERS, Numbers::ALL.map(Numbers::word).to_vec()),
        (Key::ESTIMATE, bool::choices()),
        (Key::EXACT, bool::choices()),
        (Key::EXAMPLE, Vec::new()),
        (Key::EMBED_VIEW, Vec::new()),
        (Key::EMBED_PART, vec!["chart", "table", "words"]),
        (Key::EMBED_INPUTS, Vec::new()),
        (Key::EMBED_THEME, vec!["auto", "light", "dark"]),
    ];
    let Some((_, choices)) = options.iter().find(|(own, _)| own == key) else {
        let known = options.each_ref().map(|(key, _)| key.to_string());
        let near = closest(&key.to_string(), known.iter().map(String::as_str));
        return Some(Notice::NoSuchOption { key: key.clone(), near: near.map(Key::from) });
    };
    let is_a_choice = choices.is_empty() || value.is_empty() || choices.contains(&value);
    (!is_a_choice).then(|| Notice::NotAChoice { key: key.into(), typed: value.into(), choices: choices.clone() })
}
