//! Settings that have no effect, and likely slips in tables, as warnings.

use crate::form::labels;
use crate::open::{OpenStudy, OpenWhatIf};
use crate::options::{Notice, Parse};
use card::Numbers;
use lang::{Fault, Span, closest};
use study::Study;

impl OpenStudy<'_> {
    /// A warning for each option of the page, of an embed or of a view that is misspelt or does not apply,
    /// and for each doubt about a table.
    pub fn notices(&self) -> Vec<Fault> {
        // A what-if answers for its own settings.
        let original = self.study.clone().without_variants();
        let of_the_page = original.settings.iter().filter_map(|(key, value)| of_the_page(key, value));
        let all = of_the_page.chain(self.notices_of_views()).take(Notice::MOST_SHOWN);
        let headerless = original.settings.keys().filter(|key| self.lacks_a_header(key).is_some());
        let headerless = headerless.filter_map(|key| Some(labels::read_in_order(&self.input(key)?.label)));
        let doubts = doubts(self).into_iter().chain(headerless).map(|doubt| Fault::warning(Span::default(), doubt));
        all.map(|notice| notice.warning()).chain(doubts).collect()
    }
}

/// The original's, and then those that a what-if adds, under its name.
fn doubts(case: &OpenStudy) -> Vec<String> {
    let own = case.doubts();
    let mut all = own.clone();
    for OpenWhatIf { name, case, .. } in case.variants() {
        let added = case.iter().flat_map(OpenStudy::doubts).filter(|doubt| !own.contains(doubt));
        all.extend(added.map(|doubt| format!("{name}: {doubt}")));
    }
    all
}

fn of_the_page(key: &str, value: &str) -> Option<Notice> {
    if !key.starts_with("page.") && !key.starts_with("embed.") {
        return None;
    }
    // An empty list of choices stands for a name, which only the page can check.
    let options = [
        (Study::NUMBERS, Numbers::ALL.map(|(_, word, _)| word).to_vec()),
        (Study::ESTIMATE, bool::choices()),
        (Study::EXACT, bool::choices()),
        (Study::EXAMPLE, Vec::new()),
        (Study::EMBED_VIEW, Vec::new()),
        (Study::EMBED_PART, vec!["chart", "table", "words"]),
        (Study::EMBED_INPUTS, Vec::new()),
        (Study::EMBED_THEME, vec!["auto", "light", "dark"]),
    ];
    let Some((_, choices)) = options.iter().find(|(own, _)| *own == key) else {
        let near = closest(key, options.iter().map(|(key, _)| *key));
        return Some(Notice::NoSuchOption { key: key.into(), near: near.map(String::from) });
    };
    let is_a_choice = choices.is_empty() || value.is_empty() || choices.contains(&value);
    (!is_a_choice).then(|| Notice::NotAChoice { key: key.into(), typed: value.into(), choices: choices.clone() })
}
