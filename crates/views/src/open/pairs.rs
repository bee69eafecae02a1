//! Whether a page has pairs, and the views that it is then offered.

use super::chosen_rows::price_field;
use super::study::OpenStudy;
use crate::options::{View, Word};
use lang::{Items, Kind, Mechanic, Show};

const OF_THE_FIGURE: [&str; 9] =
    ["of", "rows", "columns", "measure", "percentile", "outcome", "tally", "draw", "lower"];

/// The two lists of a result that is `for a in units, b in units`, by their places among the inputs.
pub fn lists_of(show: &Show) -> Option<[usize; 2]> {
    let Items::Several(each) = &show.counter.as_ref()?.items else { return None };
    let list = |items: &Items| match items {
        Items::List(lang::Expr { kind: Kind::Input(rows), .. }) => Some(*rows),
        _ => None,
    };
    let [(_, first), (_, second)] = &each[..] else { return None };
    Some([list(first)?, list(second)?])
}

/// The inputs on the form that choose a row for this result.
pub fn choosers(opened: &OpenStudy, show: usize) -> Vec<usize> {
    (0..opened.inputs.all.len())
        .filter(|at| opened.inputs.chooses_a_row(*at) && opened.applies[*at] && opened.show_reads(show, *at))
        .collect()
}

/// Whether a result is one for a pair of rows.
pub fn is_for_pairs(opened: &OpenStudy, show: usize) -> bool {
    let are_rows = |lists: [usize; 2]| lists.iter().all(|at| opened.inputs.all[*at].kind.is_rows());
    lists_of(&opened.mechanic().shows[show]).is_some_and(are_rows) || choosers(opened, show).len() > 1
}

/// Whether a text is worth asking about its pairs, which takes a part of its own.
pub fn may_have_pairs(mechanic: &Mechanic) -> bool {
    let is_over_several =
        |show: &Show| show.counter.as_ref().is_some_and(|counter| matches!(counter.items, Items::Several(_)));
    mechanic.inputs.iter().any(|input| input.among.is_some()) || mechanic.shows.iter().any(is_over_several)
}

impl OpenStudy<'_> {
    /// `Levy against Guards`, where its results are for the one pair of rows that the form has chosen.
    pub(crate) fn chosen_pair(&self) -> Option<String> {
        let [us, them, ..] = choosers(self, self.picks.first()?.show)[..] else { return None };
        let name = |at: usize| self.inputs.all[at].kind.typed(&self.settings[at]);
        Some(format!("{} against {}", name(us), name(them)))
    }
}

/// Gives a page with pairs each view of them that it lacks. Those take the figure that its own table is of.
pub fn add_views(opened: &OpenStudy, views: &mut Vec<View>) {
    if !opened.picks.iter().any(|pick| is_for_pairs(opened, pick.show)) {
        return;
    }
    let table = views.iter().position(|view| view.plot() == "matchups");
    let is_open = table.map_or(opened.mechanic().views.is_empty(), |at| views[at].is_open());
    let mut shared = table.map(|at| views[at].options.clone()).unwrap_or_default();
    shared.retain(|option, _| OF_THE_FIGURE.contains(&option.as_str()));
    let has_prices = opened.mechanic().schemas().any(|(_, rows)| price_field(rows).is_some());
    let has_a_what_if = opened.study.what_ifs().iter().any(|what_if| !what_if.changes.is_empty());
    // The comparison is of one pair, so it gives way to that of the whole list.
    if let Some(same) = views
        .iter()
        .position(|view| is_open && view.id == "whatif" && view.written.get("open").is_some_and(|open| open == "true"))
    {
        let mut view = views.remove(same);
        for options in [&mut view.options, &mut view.written] {
            options.insert("open".into(), false.word().into());
        }
        views.insert(views.iter().take_while(|view| view.is_open()).count(), opened.as_set(view));
    }
    let table = views.iter().position(|view| view.plot() == "matchups");
    let mut at =
        table.map_or(if is_open { 0 } else { views.iter().take_while(|view| view.is_open()).count() }, |at| at + 1);
    for (plot, is_wanted, is_open) in
        [("matchups", true, is_open), ("prices", has_prices, false), ("flips", has_a_what_if, is_open)]
    {
        if !is_wanted
            || views.iter().any(|view| view.id == plot || view.written.get("plot").is_some_and(|own| own == plot))
        {
            continue;
        }
        let mut options = shared.clone();
        options.extend([("plot".into(), plot.into()), ("open".into(), is_open.word().into())]);
        // What a what-if does is what the user has just asked.
        let place = if plot == "flips" && is_open { 0 } else { at };
        views
            .insert(place, opened.as_set(View { id: plot.into(), written: options.clone(), options, is_spare: false }));
        at += 1;
    }
}
