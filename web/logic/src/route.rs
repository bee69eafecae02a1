//! Which page an address names.

use study::post::{self, Post};
use study::{Rule, Study, link};

/// A page of the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The front page.
    Home,
    /// The list of games.
    Rulesets,
    /// The list of ways to make a rule.
    Build,
    /// The page for pasting a results table.
    Import,
    /// My games.
    Saved,
    /// The post that is being written.
    Writing,
    /// A post, to be read.
    Post(Post),
    /// A document, and the heading to scroll to.
    Manual(&'static str, String),
    /// A mechanic, which the session holds.
    Study,
    /// A link that does not open, and why.
    Damaged(link::Fault),
}

/// A study that an address opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    /// As the whole page shows it.
    pub study: Study,
    /// The link fails its check.
    pub is_altered: bool,
    /// The rule is there to be worked on, so the page starts with its text in sight.
    pub is_for_editing: bool,
    /// The address only asked for the workbench, and is to be replaced by the study's own link.
    pub is_the_workbench: bool,
}

/// Reads the fragment of an address. `drafts` gives the studies that were being edited, the newest first.
pub fn read(fragment: &str, drafts: impl FnOnce() -> Vec<Study>) -> (Route, Option<Visit>) {
    let path = fragment.trim_start_matches(['#', '/']);
    let (page, heading) = path.split_once('/').unwrap_or((path, ""));
    let route = match page.to_lowercase().as_str() {
        "" => Route::Home,
        "rulesets" => Route::Rulesets,
        "build" => Route::Build,
        "table" => Route::Import,
        "saved" => Route::Saved,
        post::PAGE if heading.is_empty() => Route::Writing,
        post::PAGE => Post::read(fragment).map_or_else(Route::Damaged, Route::Post),
        "guide" => Route::Manual("guide", heading.to_lowercase()),
        "reference" => Route::Manual("reference", heading.to_lowercase()),
        "notations" => Route::Manual("notations", heading.to_lowercase()),
        _ => match link::open(fragment) {
            Ok(opened) => return (Route::Study, Some(visit(opened, path.eq_ignore_ascii_case("new"), &drafts()))),
            Err(fault) => Route::Damaged(fault),
        },
    };
    (route, None)
}

fn visit(opened: link::Opened, is_the_workbench: bool, drafts: &[Study]) -> Visit {
    // An edited built-in is reached from its own page, or from My games.
    let is_own_rule =
        |draft: &&Study| matches!(&draft.rule, Rule::Source(source) if rulesets::edited_as(source).is_none());
    let study = match is_the_workbench {
        true => drafts.iter().find(is_own_rule).cloned().unwrap_or_else(|| Study::of_source(rulesets::EXAMPLES[0].1)),
        false => opened.study.unpacked(),
    };
    let is_own = matches!(study.rule, Rule::Source(_));
    let is_a_draft = drafts.iter().any(|draft| draft.rule == study.rule);
    // A title is the sign of a finished page, which someone has sent to be read.
    let is_titled = lang::Outline::of(study.source()).title.is_some();
    Visit {
        study: study.without_embed(),
        is_altered: opened.is_altered,
        is_for_editing: is_the_workbench || (is_own && (is_a_draft || !is_titled)),
        is_the_workbench,
    }
}
