//! A small chart that stays in sight above the form, on a screen too narrow to have the two side by side.

use super::chart::ChartView;
use crate::context::Shell;
use crate::reactive::memo;
use crate::session::Session;
use card::chart::Chart;
use leptos::prelude::*;
use logic::session::{State, View};

/// The first open view whose chart fits, or else the first that has one.
fn foremost(state: &State) -> Option<&View> {
    let with = |is_wanted: fn(&Chart) -> bool| {
        state.views.iter().find(|view| view.card.is_open && view.card.chart.as_ref().is_some_and(is_wanted))
    };
    with(Chart::fits_a_glance).or_else(|| with(|_| true))
}

/// The page's foremost chart, in brief.
#[component]
pub fn Glance() -> impl IntoView {
    let session: Session = expect_context();
    let is_wide = expect_context::<Shell>().is_wide;
    let card = session.card(move |state| foremost(state).filter(|_| !is_wide.get()));
    let what_if = session.watch(|state| state.foremost_what_if().map(|what_if| (what_if.name.clone(), what_if.number)));
    let chart = memo(move || {
        Some(card.read().chart.as_ref()?.at_a_glance(what_if.read().as_ref().map(|(name, number)| (&**name, *number))))
    });
    view! {
        <div class="glance" class:stale=move || !session.with(|state| state.is_fresh(&card.read().id))>
            <div class="named">{move || card.read().title.clone()}</div>
            <ChartView chart=chart />
        </div>
    }
}
