//! The settings of views that have no effect.

use super::layout::{QUESTIONS, USUAL_VIEWS};
use super::study::OpenStudy;
use crate::options::{Notice, View};
use lang::closest;
use study::Key;

impl OpenStudy<'_> {
    /// The options of views that are misspelt, or do not apply, in the rule's text or among the settings.
    pub(crate) fn notices_of_views(&self) -> Vec<Notice> {
        let views = self.all_views();
        let of_settings = self.study.settings.keys().filter_map(|key| unheard(key, &views, self.engine.option_names()));
        let specs = views.iter().map(|view| self.spec(view)).filter(|spec| !spec.is_hidden);
        of_settings.chain(specs.flat_map(|spec| spec.notices)).take(Notice::MOST_SHOWN).collect()
    }
}

/// A setting that no view gets to see.
fn unheard(key: &Key, views: &[View], option_names: &[&str]) -> Option<Notice> {
    let Key::View { view, option } = key else { return None };
    let (id, option) = (view.as_str(), option.as_str());
    // A usual view comes and goes with the results that need it, and its settings wait for it.
    let is_usual = USUAL_VIEWS.contains(&id) || QUESTIONS.iter().any(|(question, _)| *question == id);
    if views.iter().all(|view| view.id != id) && !is_usual {
        let near = closest(id, views.iter().map(|view| view.id.as_str()).chain(Key::NOT_VIEWS));
        return Some(Notice::NoSuchView { key: key.into(), near: near.map(|id| Key::of_view(id, option)) });
    }
    if option_names.contains(&option) {
        return None;
    }
    let near = closest(option, option_names.iter().copied());
    Some(Notice::NoSuchOption { key: key.into(), near: near.map(|option| Key::of_view(id, option)) })
}
