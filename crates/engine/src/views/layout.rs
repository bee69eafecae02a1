//! Which views a page has: those that its mechanic declares, those that it needs, and those that the user added.

use crate::Case;
use crate::pick::Pick;
use dice::limits::VIEWS;
use lang::{InputKind, LIST_SEPARATOR};
use std::collections::BTreeMap;
use study::report::View;

fn view(id: &str, options: &[(&str, &str)]) -> View {
    let options: BTreeMap<_, _> = options.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect();
    View { id: id.into(), written: options.clone(), options }
}

impl Case<'_> {
    pub fn views(&self) -> Vec<View> {
        let is_shown = |view: &View| view.get("hidden") != Some("true") && !self.is_switched_off(view);
        self.all_views().into_iter().filter(is_shown).collect()
    }

    /// The most views that a page shows.
    pub fn has_too_many_views(&self) -> bool {
        self.all_views().len() == VIEWS
    }

    pub(crate) fn all_views(&self) -> Vec<View> {
        let declared = self.mechanic().views.iter().map(|view| View {
            id: view.id.clone(),
            options: view.options.clone(),
            written: view.options.clone(),
        });
        let mut views: Vec<View> = declared.collect();
        let is_new = views.is_empty();
        let mut needed = self.usual_views(&views);
        for (plot, open) in [("words", is_new), ("working", false), ("roll", false)] {
            if views.iter().all(|view| view.plot() != plot) {
                needed.push(view(plot, &[("plot", plot), ("open", if open { "true" } else { "false" })]));
            }
        }
        for mut view in needed {
            while views.iter().any(|known| known.id == view.id) {
                view.id.push('2');
            }
            views.push(view);
        }
        for (key, value) in &self.study.settings {
            let Some((id, option)) = key
                .split_once('.')
                .filter(|(id, option)| !["page", "embed"].contains(id) && lang::View::OPTIONS.contains(option))
            else {
                continue;
            };
            let is_a_name = id.starts_with(|first: char| first.is_alphabetic())
                && id.chars().all(|c| c.is_alphanumeric() || c == '_');
            if views.iter().all(|view| view.id != id)
                && views.len() < VIEWS
                && is_a_name
                && self.study.get(&format!("{id}.plot")).is_some()
            {
                views.push(view(id, &[]));
            }
            views
                .iter_mut()
                .filter(|view| view.id == id)
                .for_each(|view| _ = view.options.insert(option.into(), value.clone()));
        }
        // A result that was named for one rule says nothing of another.
        for View { options, written, .. } in &mut views {
            if options.get("against_rule") != written.get("against_rule")
                && options.get("against") == written.get("against")
            {
                options.remove("against");
            }
        }
        views.truncate(VIEWS);
        views
    }

    /// Whether the results that a view is written for are all left out by their `when`.
    fn is_switched_off(&self, view: &View) -> bool {
        let is_off = |name: &str| {
            let is_written = self
                .mechanic()
                .shows
                .iter()
                .any(|show| show.name == name || name.rsplit_once('.').is_some_and(|(name, _)| show.name == name));
            is_written && self.named(name).is_empty()
        };
        let all_off = |option: &str| {
            view.written
                .get(option)
                .is_some_and(|names| view.get(option) == Some(names) && names.split(LIST_SEPARATOR).all(is_off))
        };
        all_off("of") || (all_off("against") && view.get("against_rule").is_none())
    }

    /// Views for the results that no declared view shows.
    fn usual_views(&self, declared: &[View]) -> Vec<View> {
        let names = || {
            declared
                .iter()
                .flat_map(|view| [view.get("of"), view.get("against")])
                .flatten()
                .flat_map(|names| names.split(LIST_SEPARATOR))
        };
        let shown: Vec<usize> = names().flat_map(|name| self.named(name)).map(|pick| pick.show).collect();
        let shows_all = declared
            .iter()
            .any(|view| view.get("of").is_none() && ["odds", "summary", "sweep", "rank"].contains(&view.plot()));
        let left: Vec<&Pick> = self.picks.iter().filter(|pick| !shows_all && !shown.contains(&pick.show)).collect();
        let (mut numbers, mut labels, mut figures, mut records) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for pick in &left {
            match self.odds(pick, &self.settings) {
                Ok(odds)
                    if odds.certain().is_some()
                        && !odds.is_yes_or_no()
                        && (odds.is_numeric() || !odds.fields().is_empty())
                        && !self.mechanic().shows[pick.show].value.rolls =>
                {
                    &mut figures
                }
                Ok(odds) if odds.fields().len() > 1 => &mut records,
                Ok(odds) if odds.is_yes_or_no() || !odds.is_numeric() => &mut labels,
                _ => &mut numbers,
            }
            .push(self.mechanic().shows[pick.show].name.replace(LIST_SEPARATOR, "/"));
        }
        // With one kind of result, `of` is left open, so that the views outlast a change of names.
        let is_one_kind =
            declared.is_empty() && [&numbers, &labels, &figures, &records].iter().any(|kind| kind.len() == left.len());
        let of = |names: &[String]| {
            if is_one_kind {
                String::new()
            } else {
                names.chunk_by(|a, b| a == b).map(|same| &*same[0]).collect::<Vec<_>>().join(LIST_SEPARATOR)
            }
        };
        let mut views = Vec::new();
        let mut add = |id: &str, plot: &str, names: &[String]| {
            views.extend((!names.is_empty()).then(|| view(id, &[("plot", plot), ("of", &of(names))])))
        };
        add("odds", "odds", &numbers);
        add("outcomes", "odds", &labels);
        add("fields", "odds", &records);
        add("joint", "joint", &records[..records.len().min(1)]);
        let has_range = |input: &usize| matches!(&self.mechanic().inputs[*input].kind, InputKind::Number(range) if range.ends.is_some());
        if declared.is_empty()
            && left
                .iter()
                .any(|pick| self.bench.inputs_read(&self.mechanic().shows[pick.show].value).iter().any(has_range))
        {
            add(
                "sweep",
                "sweep",
                [&numbers, &figures, &records, &labels].into_iter().find(|kind| !kind.is_empty()).unwrap_or(&numbers),
            );
        }
        add("summary", "summary", &[numbers, figures, records].concat());
        views
    }
}
