//! Every plot there is, and the engine that knows them all.

use crate::threads::Threads;
use card::Card;
use views::Engine;
use views::open::OpenStudy;
use views::options::{Declaration, View};
use views::plots::odds::WITH_THE_SIMULATOR;
use views::report::{Plot, Report};

/// Only the names and options of the tools, so that a program which works none of them out is linked without them.
const TOOLS: [Declaration; tools::PLOTS.len()] = {
    let mut declared = [tools::PLOTS[0].declared; tools::PLOTS.len()];
    let mut at = 1;
    while at < declared.len() {
        declared[at] = tools::PLOTS[at].declared;
        at += 1;
    }
    declared
};

/// Every plot's names and options, in the order in which they are offered.
pub fn declarations() -> impl Iterator<Item = Declaration> {
    views::PLOTS.iter().map(|plot| plot.declared).chain(TOOLS)
}

/// Every plot, the tools too.
pub fn plots() -> Vec<Plot> {
    let whole =
        |plot: &Plot| if plot.declared.name == WITH_THE_SIMULATOR.declared.name { WITH_THE_SIMULATOR } else { *plot };
    views::PLOTS.iter().chain(tools::PLOTS).map(whole).collect()
}

/// An engine that gives exact figures, with the whole budget.
pub fn engine() -> Engine {
    let alone = || Engine::new(declarations());
    if cfg!(target_arch = "wasm32") { alone() } else { alone().with_crew(std::rc::Rc::new(Threads(alone))) }
}

/// Works out a view of any plot, be it open or closed.
pub fn report(opened: &OpenStudy, view: &View) -> Report {
    opened.report(view, &plots(), &mut |_| {})
}

/// The same, ready to show.
pub fn card(opened: &OpenStudy, view: &View) -> Card {
    report(opened, view).card(opened.style())
}

/// The card of each view that a page opens with, in order.
pub fn open_cards<'a>(opened: &'a OpenStudy) -> impl Iterator<Item = Card> + 'a {
    opened.views().into_iter().filter(View::is_open).map(|view| card(opened, &view))
}
