//! A mechanic's inputs, in their groups.

use super::field;
use super::keyed::{Key, keyed};
use crate::session::Session;
use leptos::prelude::*;
use present::Numbers;
use study::{Choice, Control, FormGroup, Study, Widget};

pub fn form(session: Session) -> AnyView {
    let groups = Memo::new(move |_| session.page.read().as_ref().map(|page| page.form.clone()).unwrap_or_default());
    // Two groups may share a heading, and a group may come and go, so each is known by its heading and its turn.
    let heading_of = |group: &FormGroup| group.heading.clone().unwrap_or_default();
    let names = move || {
        let all: Vec<_> = groups.read().iter().map(heading_of).collect();
        (0..all.len())
            .map(|at| (all[at].clone(), all[..at].iter().filter(|other| **other == all[at]).count()))
            .collect()
    };
    let group = move |(heading, turn): Key| {
        let own = heading.clone();
        let group =
            Memo::new(move |_| groups.read().iter().filter(|group| heading_of(group) == own).nth(turn).cloned());
        let controls = Signal::derive(move || group.get().map(|group| group.controls).unwrap_or_default());
        let is_first = groups.read_untracked().iter().find(|group| !group.is_closed) == group.read_untracked().as_ref();
        let starts_open = is_first || (is_wide() && group.get_untracked().is_some_and(|group| !group.is_closed));
        match heading.is_empty() {
            true => field::fields(session, controls),
            false => field::group(session, heading, controls, starts_open),
        }
    };
    let numbers = Signal::derive(move || {
        let choices = Numbers::ALL.iter().map(|(_, id, name)| Choice::new(*id, *name)).collect();
        let (usual, study) = (Numbers::ALL[0].1, session.study.read());
        let mut controls = vec![Control::new(
            Study::NUMBERS.into(),
            "Show chances as",
            Widget::One(choices),
            study.get(Study::NUMBERS).unwrap_or(usual).into(),
            usual.into(),
        )];
        controls.extend(study.get(Study::ESTIMATE).map(|on| {
            Control::new(
                Study::ESTIMATE.into(),
                "Estimate what is too much work",
                Widget::Tick,
                on.into(),
                "false".into(),
            )
        }));
        controls
    });
    let is_changed = move || session.study.read().settings.keys().any(|key| !key.contains('.'));
    let reset = move |_| {
        session.study.get().settings.keys().filter(|key| !key.contains('.')).for_each(|key| session.set(key, None))
    };
    view! {
        {keyed(names, group)}
        <div class="general">
            {field::fields(session, numbers)}
            <button type="button" class="link" hidden=move || !is_changed() on:click=reset>"Reset the inputs"</button>
        </div>
    }
    .into_any()
}

/// On a phone the form stands above the charts, so its later groups start closed.
fn is_wide() -> bool {
    window().inner_width().ok().and_then(|width| width.as_f64()).is_some_and(|width| width >= 900.0)
}
