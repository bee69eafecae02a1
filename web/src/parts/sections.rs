//! A card's sections of text, and the buttons of its actions.

use super::chart::ChartView;
use super::text::Paragraphs;
use crate::context::Shell;
use crate::reactive::{handler, memo};
use crate::session::Session;
use card::{Action, Card, Change, Section};
use leptos::prelude::*;
use logic::session::Event;
use std::sync::Arc;

/// Each section of a card.
#[component]
pub fn Sections(
    /// The card.
    card: Memo<Arc<Card>>,
    /// Whether their actions are offered, as they are not in an embed.
    #[prop(optional)]
    has_actions: bool,
) -> impl IntoView {
    let sections = memo(move || card.read().sections.clone());
    move || sections.get().into_iter().map(|section| view! { <SectionView card section has_actions /> }).collect_view()
}

#[component]
fn SectionView(card: Memo<Arc<Card>>, section: Section, has_actions: bool) -> impl IntoView {
    let Section { heading, lines, source, chart, action, .. } = section;
    let action = action.filter(|_| has_actions);
    let class = if chart.as_ref().is_some_and(|chart| chart.is_small) { "section charted" } else { "section" };
    view! {
        <div class=class>
            <div>
                <h3>{heading}</h3>
                <Paragraphs texts=lines />
                {source.map(|source| view! { <p><code>{source}</code></p> })}
                {action.map(|action| view! { <ActionButton card action=memo(move || Some(action.clone())) /> })}
            </div>
            {chart.map(|chart| view! { <ChartView chart=memo(move || Some(chart.clone())) /> })}
        </div>
    }
}

/// The button for something that a card offers to do to the study.
#[component]
pub fn ActionButton(card: Memo<Arc<Card>>, action: Memo<Option<Action>>) -> impl IntoView {
    let session: Session = expect_context();
    let shell: Shell = expect_context();
    let act = move |_| {
        let id = card.read().id.clone();
        let Some(Action { change, .. }) = action.get() else { return };
        if matches!(change, Change::Source(_)) && session.peek(|state| state.is_fresh(&id)) {
            shell.say("Added to the rule. Back undoes it.");
        }
        session.send(Event::Act(id, change));
    };
    let label = move || action.get().map(|action| action.label).unwrap_or_default();
    view! { <button type="button" class="action" on:click=handler(act)>{label}</button> }
}
