//! Which views a page has: those that its mechanic declares, those that it needs, and those that the user added.

use super::pairs;
use super::study::OpenStudy;
use crate::options::{Results, Spec, View, Word};
use crate::results::{Pick, named};
use dice::limits::VIEWS;
use eval::Odds;
use lang::{InputKind, LIST_SEPARATOR};
use litemap::LiteMap;
use parts::in_part;
use study::Key;

/// The names of the views that a page may be given for its results.
const USUAL_VIEWS: [&str; 6] = ["odds", "outcomes", "fields", "joint", "sweep", "summary"];

/// The views that ask about changes to a rule: the name of each, and its plot. They do not count towards the limit on views.
const QUESTIONS: [(&str, &str); 4] =
    [("whatif", "same"), ("balance", "balance"), ("matters", "matters"), ("find", "settings")];

/// The results that no declared view shows, by the chart that suits them.
#[derive(Default)]
struct Unshown {
    numbers: Vec<String>,
    labels: Vec<String>,
    /// The same on every roll.
    figures: Vec<String>,
    records: Vec<String>,
}

fn view(id: &str, options: &[(&str, &str)]) -> View {
    let options: LiteMap<_, _> = options.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect();
    View { id: id.into(), written: options.clone(), options, is_spare: false }
}

/// Whether a view of this name is there only while the page needs it.
pub fn comes_and_goes(id: &str) -> bool {
    USUAL_VIEWS.contains(&id) || QUESTIONS.iter().any(|(question, _)| *question == id) || id == "flips"
}

fn is_a_name(id: &str) -> bool {
    id.starts_with(char::is_alphabetic) && id.chars().all(|c| c.is_alphanumeric() || c == '_')
}

impl OpenStudy<'_> {
    /// The views that the page shows, open or closed.
    pub fn views(&self) -> Vec<View> {
        let mut views = self.all_views();
        views.retain(|view| {
            let spec = self.spec(view);
            !spec.is_hidden && !self.is_switched_off(&spec)
        });
        views
    }

    /// Whether some views are left out, for passing the limit on views.
    pub fn has_too_many_views(&self) -> bool {
        self.views_asked_for().len() > VIEWS
    }

    /// Those that are hidden too.
    pub(crate) fn all_views(&self) -> Vec<View> {
        let mut views = self.views_asked_for();
        views.truncate(VIEWS);
        // They follow the views that the page opens with, but for the search, which is seldom a first question.
        let is_open = |view: &View| view.written.get("open").is_none_or(|open| open != "false");
        let first_open = views.iter().position(is_open).unwrap_or(views.len());
        let at = first_open + views[first_open..].iter().take_while(|view| is_open(view)).count();
        let mut questions = self.questions(&views);
        views.extend(questions.pop_if(|view| view.plot() == "settings"));
        views.splice(at..at, questions);
        // A rule of the user's own is there to be compared, so that comes first.
        if let Some(comparison) =
            views.iter().position(|view| view.plot() == "same").filter(|_| self.study.has_an_own_rule())
        {
            views[..=comparison].rotate_right(1);
        }
        if pairs::may_have_pairs(self.mechanic()) {
            in_part!(matchups, |opened: &OpenStudy, views: &mut Vec<View>| -> () { pairs::add_views(opened, views) })(
                self, &mut views,
            );
        }
        views
    }

    fn questions(&self, others: &[View]) -> Vec<View> {
        let has_steps = self.inputs.all.iter().any(|input| !matches!(input.kind, InputKind::Table { .. }));
        let has_what_ifs = !self.study.what_ifs().is_empty();
        let mut views = Vec::new();
        for (id, plot) in QUESTIONS {
            let is_wanted = if plot == "same" { has_what_ifs } else { has_steps };
            if is_wanted && others.iter().all(|view| view.id != id) {
                let is_spare = plot == "balance" && self.study.variants().is_empty();
                let is_open = plot == "same" && self.study.has_an_own_rule();
                views.push(self.as_set(View { is_spare, ..view(id, &[("plot", plot), ("open", is_open.word())]) }));
            }
        }
        views
    }

    /// A view with the options that the user has set.
    pub(super) fn as_set(&self, mut view: View) -> View {
        for option in self.engine.option_names().iter().copied() {
            if let Some(value) = self.study.get(Key::of_view(&view.id, option)) {
                view.options.insert(option.into(), value.into());
            }
        }
        view
    }

    /// The user's own views are added only up to one past the limit.
    fn views_asked_for(&self) -> Vec<View> {
        let mut views = self.views_of_the_text();
        for (key, value) in &self.study.settings {
            let Key::View { view: id, option } = key else { continue };
            let (id, option) = (id.as_str(), option.as_str());
            if !self.engine.option_names().contains(&option) {
                continue;
            }
            let is_added = is_a_name(id) && self.study.adds_view(id);
            if is_added && views.len() <= VIEWS && views.iter().all(|view| view.id != id) {
                views.push(view(id, &[]));
            }
            if let Some(view) = views.iter_mut().find(|view| view.id == id) {
                view.options.insert(option.into(), value.clone());
            }
        }
        views
    }

    /// A statement counts while its `when` holds. If a view's first does not, the view is hidden.
    fn declared_views(&self) -> Vec<View> {
        let mut views: Vec<View> = Vec::new();
        for (stated, applies) in self.mechanic().views.iter().zip(&self.views_apply) {
            let written = stated.options.iter().map(|option| (option.name.clone(), option.value.clone()));
            match views.iter_mut().find(|view| view.id == stated.id) {
                Some(view) if *applies => view.options.extend(written),
                Some(_) => {}
                None => {
                    let mut options: LiteMap<_, _> = written.collect();
                    options.extend((!applies).then(|| ("hidden".into(), true.word().into())));
                    views.push(View { id: stated.id.clone(), options, ..View::default() });
                }
            }
        }
        views.into_iter().map(|view| View { written: view.options.clone(), ..view }).collect()
    }

    fn views_of_the_text(&self) -> Vec<View> {
        let mut views = self.declared_views();
        let declared: Vec<Spec> = views.iter().map(|view| self.spec(view)).collect();
        let has_its_own = declared.iter().any(|spec| spec.is_open && !spec.is_hidden && !self.is_switched_off(spec));
        let mut needed = self.usual_views(&declared);
        let features = self.cached.features();
        let has_steps = |show: &lang::Show| self.mechanic().has_steps(&show.value);
        let fitting = [
            ("advice", features.has_a_choice),
            ("flow", self.mechanic().title().is_none() && self.mechanic().shows.iter().any(has_steps)),
            ("turns", features.runs_a_loop),
        ];
        let fitting = fitting.into_iter().filter_map(|(plot, fits)| fits.then_some(plot));
        for plot in fitting.chain(["words", "working", "roll"]) {
            if declared.iter().all(|spec| spec.view.plot() != plot) {
                let is_open = plot == "advice" && !has_its_own;
                needed.push(view(plot, &[("plot", plot), ("open", is_open.word())]));
            }
        }
        for (place, mut view) in needed.into_iter().enumerate() {
            while views.iter().any(|known| known.id == view.id) {
                view.id.push('2');
            }
            let is_usual = view.get("open").is_none();
            view.is_spare = has_its_own && (is_usual || view.plot() == "words");
            // The answer has the average, and a view that the user has worked on is wanted.
            let can_wait = view.is_spare || (view.plot() == "summary" && place > 0 && self.are_all_rolled());
            if is_usual && can_wait && !self.has_options_for(&view.id) {
                for options in [&mut view.options, &mut view.written] {
                    options.insert("open".into(), false.word().into());
                }
            }
            views.push(view);
        }
        views
    }

    fn are_all_rolled(&self) -> bool {
        (0..self.picks.len()).all(|index| self.worked(index).odds.is_ok_and(|odds| odds.certain().is_none()))
    }

    fn has_options_for(&self, id: &str) -> bool {
        self.study
            .settings
            .keys()
            .any(|key| matches!(key, Key::View { view, option } if view == id && option != "open"))
    }

    /// Whether the results that a view is written for are all left out by their `when`.
    fn is_switched_off(&self, spec: &Spec) -> bool {
        let is_off = |name: &String| {
            let record = name.rsplit_once('.').map(|(record, _)| record);
            let is_written = self.mechanic().shows.iter().any(|show| show.name == *name || Some(&*show.name) == record);
            is_written && named(self.mechanic(), &self.picks, name).is_empty()
        };
        let are_all_off = |results: &Results| {
            !results.is_changed && results.get().is_some_and(|names| !names.is_empty() && names.iter().all(is_off))
        };
        let is_against_nothing =
            spec.against.as_ref().is_some_and(|against| against.rule.typed.is_none() && are_all_off(&against.result));
        are_all_off(&spec.results) || is_against_nothing
    }

    /// The `show`s that the page, as it is written, opens with a view of.
    pub(crate) fn opening_results(&self) -> Vec<usize> {
        let declared: Vec<Spec> = self.declared_views().iter().map(|view| self.spec(view)).collect();
        let is_shown =
            |pick: &&Pick| declared.is_empty() || declared.iter().any(|spec| spec.is_open && self.shows(spec, pick));
        self.picks.iter().filter(is_shown).map(|pick| pick.show).collect()
    }

    /// Whether a declared view shows a result.
    fn shows(&self, spec: &Spec, pick: &Pick) -> bool {
        let mut names = spec.results.get().cloned().unwrap_or_default();
        if names.is_empty() && spec.plot.is_some_and(|plot| plot.shows_every_result) {
            return true;
        }
        names.extend(spec.against.iter().filter_map(|against| against.result.get()).flatten().cloned());
        names.iter().flat_map(|name| named(self.mechanic(), &self.picks, name)).any(|shown| shown.show == pick.show)
    }

    /// Views for the results that no declared view shows.
    fn usual_views(&self, declared: &[Spec]) -> Vec<View> {
        let is_shown = |index: &usize| declared.iter().any(|spec| self.shows(spec, &self.picks[*index]));
        let left: Vec<usize> = (0..self.picks.len()).filter(|index| !is_shown(index)).collect();
        let Unshown { numbers, labels, figures, records } = self.sorted_by_chart(&left);
        let kinds = [&numbers, &figures, &records, &labels];
        // With one kind of result, `of` is left open, so that the views outlast a change of names.
        let is_one_kind = declared.is_empty() && kinds.iter().any(|kind| kind.len() == left.len());
        let is_worth_sweeping = declared.is_empty() && left.iter().any(|index| self.reads_a_range(&self.picks[*index]));
        let swept = kinds.into_iter().find(|kind| is_worth_sweeping && !kind.is_empty());
        let wanted = [
            ("odds", numbers.clone()),
            ("odds", labels.clone()),
            ("odds", records.clone()),
            ("joint", records.iter().take(1).cloned().collect()),
            ("sweep", swept.cloned().unwrap_or_default()),
            ("summary", [numbers, figures, records].concat()),
        ];
        let mut views = Vec::new();
        for (id, (plot, mut names)) in USUAL_VIEWS.into_iter().zip(wanted).filter(|(_, (_, names))| !names.is_empty()) {
            names.dedup();
            let of = if is_one_kind { String::new() } else { names.join(LIST_SEPARATOR) };
            views.push(view(id, &[("plot", plot), ("of", &of)]));
        }
        views
    }

    fn sorted_by_chart(&self, results: &[usize]) -> Unshown {
        let mut unshown = Unshown::default();
        for index in results.iter().copied() {
            let show = &self.mechanic().shows[self.picks[index].show];
            let is_a_figure = |odds: &Odds| {
                let has_numbers = (odds.is_numeric() && !odds.is_yes_or_no()) || !odds.fields().is_empty();
                has_numbers && odds.certain().is_some() && !show.value.rolls
            };
            let kind = match self.worked(index).odds {
                Ok(odds) if is_a_figure(&odds) => &mut unshown.figures,
                Ok(odds) if odds.fields().len() > 1 => &mut unshown.records,
                Ok(odds) if odds.is_yes_or_no() || !odds.is_numeric() => &mut unshown.labels,
                _ => &mut unshown.numbers,
            };
            kind.push(show.name.replace(LIST_SEPARATOR, "/"));
        }
        unshown
    }

    fn reads_a_range(&self, pick: &Pick) -> bool {
        let has_ends = |kind: &InputKind| matches!(kind, InputKind::Number(range) if range.ends.is_some());
        let mut inputs = self.inputs.all.iter().enumerate();
        inputs.any(|(at, input)| has_ends(&input.kind) && self.show_reads(pick.show, at))
    }
}
