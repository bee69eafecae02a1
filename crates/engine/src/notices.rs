//! The settings of views that have no effect.

use crate::case::Case;
use crate::layout::{NOT_VIEWS, QUESTIONS, USUAL_VIEWS};
use lang::closest;
use study::view::{Notice, Spec, View};

impl Case<'_> {
    /// The options of views that are misspelt, or do not apply, in the rule's text or among the settings.
    pub fn notices(&self) -> Vec<Notice> {
        let views = self.all_views();
        let of_settings = self.study.settings.keys().filter_map(|key| unheard(key, &views));
        let specs = views.iter().map(Spec::of).filter(|spec| !spec.is_hidden);
        of_settings.chain(specs.flat_map(|spec| spec.notices)).take(Notice::MOST_SHOWN).collect()
    }
}

/// A setting that no view gets to see.
fn unheard(key: &str, views: &[View]) -> Option<Notice> {
    let (id, option) = key.split_once('.').filter(|(id, _)| !NOT_VIEWS.contains(id))?;
    // A usual view comes and goes with the results that need it, and its settings wait for it.
    let is_usual = USUAL_VIEWS.contains(&id) || QUESTIONS.iter().any(|(question, _)| *question == id);
    if views.iter().all(|view| view.id != id) && !is_usual {
        let near = closest(id, views.iter().map(|view| view.id.as_str()).chain(NOT_VIEWS));
        return Some(Notice::NoSuchView { key: key.into(), near: near.map(|id| format!("{id}.{option}")) });
    }
    if study::view::View::is_an_option(option) {
        return None;
    }
    let near = closest(option, study::view::View::option_names());
    Some(Notice::NoSuchOption { key: key.into(), near: near.map(|option| format!("{id}.{option}")) })
}

/// Refuses a text that gives a view an option which no plot has.
pub fn check_options(mechanic: &lang::Mechanic) -> Result<(), lang::Fault> {
    let mut options = mechanic.views.iter().flat_map(|view| &view.options);
    let Some(option) = options.find(|option| !View::is_an_option(&option.name)) else { return Ok(()) };
    let unknown = format!("A view has no option `{}`.", option.name);
    Err(match closest(&option.name, View::option_names()) {
        Some(near) => lang::Fault::mistake(option.span, format!("{unknown} Did you mean `{near}`?")).with_fix(near),
        None => lang::Fault::mistake(option.span, unknown),
    })
}
