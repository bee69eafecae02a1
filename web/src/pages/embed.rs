//! One view alone, inside someone else's page. It touches neither history nor storage.

use crate::app::{Shell, set_title};
use crate::parts::{card, chart::chart, field, notices, table::table, text};
use crate::session::{Session, Status};
use crate::{address, browser};
use leptos::prelude::*;
use messages::Budget;
use present::chart::Theme;
use study::{Study, link};

pub fn page(session: Session) -> AnyView {
    let (shell, damage) = (Shell::get(), RwSignal::new(None));
    let follow = move || match link::read(&address::fragment()) {
        Ok(opened) => {
            damage.set(None);
            shell.is_altered.set(opened.is_altered);
            session.budget.set_value(Budget::Embed);
            session.load(opened.study);
        }
        Err(fault) => {
            session.clear();
            damage.set(Some(fault.to_string()));
        }
    };
    follow();
    window_event_listener_untyped("hashchange", move |_| follow());
    let option =
        move |key: &'static str| Memo::new(move |_| session.study.read().get(key).unwrap_or_default().to_string());
    let (part, theme, inputs) = (option(Study::EMBED_PART), option(Study::EMBED_THEME), option(Study::EMBED_INPUTS));
    let theme = Memo::new(move |_| {
        [("light", Theme::Light), ("dark", Theme::Dark)]
            .into_iter()
            .find(|(name, _)| theme.get() == *name)
            .map_or(shell.theme.get(), |(_, theme)| theme)
    });
    let own_theme = RwSignal::new(theme.get_untracked());
    provide_context(Shell::with_theme(shell, own_theme));
    Effect::new(move || {
        own_theme.set(theme.get());
        document().document_element().inspect(|root| {
            _ = root.set_attribute("data-theme", if theme.get() == Theme::Dark { "dark" } else { "light" })
        });
    });
    let shown = Memo::new(move |_| session.cards.read().first().cloned().unwrap_or_default());
    let shows_chart = move || shown.read().chart.is_some() && !["table", "words"].contains(&part.read().as_str());
    let shows_table = move || !shows_chart() && shown.read().table.is_some() && part.get() != "words";
    let title = move || if shown.read().title.is_empty() { "Hitcurve".into() } else { shown.read().title.clone() };
    Effect::new(move || {
        set_title(&title());
        browser::set_state(if damage.read().is_some() { "error" } else { session.state() });
        browser::fit_embed();
    });
    let controls = Memo::new(move |_| {
        let is_wanted = |control: &&study::Control| {
            inputs.read().split([',', '|']).any(|name| name == control.key) || control.fault.is_some()
        };
        session
            .page
            .read()
            .iter()
            .flat_map(|page| page.controls().filter(is_wanted).cloned().collect::<Vec<_>>())
            .collect::<Vec<_>>()
    });
    let problem = move || {
        let fault =
            if let Status::Broken(fault) = session.status.get() { Some(fault) } else { shown.read().fault.clone() };
        let go_on = move |_| {
            session.budget.set_value(Budget::Full);
            session.run();
        };
        match (damage.get(), fault) {
            (Some(damage), _) => Some(notices::plain(damage)),
            (_, Some(fault)) if fault.is_limit && session.budget.get_value() == Budget::Embed => Some(
                view! { <p class="notice">"This chart takes some work, which may slow your device for a few seconds. "<button type="button" on:click=go_on>"Work it out"</button></p> }.into_any(),
            ),
            (_, Some(fault)) => Some(notices::plain(fault.message)),
            _ => (session.status.get() == Status::Ready && shown.read().id.is_empty()).then(|| notices::plain("This rule has no such view.".into())),
        }
    };
    let whole_page = move || {
        let mut study = session.study.get().without_embed();
        study.settings.extend(
            (!shown.read().is_open_as_written && !shown.read().id.is_empty())
                .then(|| (format!("{}.open", shown.read().id), "true".into())),
        );
        browser::site_address("") + &if damage.read().is_some() { String::new() } else { link::write(&study) }
    };
    view! {
        <main class="embed" class:outdated=move || session.fresh.read().is_empty()>
            <h1>{title}</h1>
            {move || shell.is_altered.get().then(|| notices::plain(link::ALTERED.into()))}
            {move || session.page.read().iter().flat_map(|page| page.strays.first()).map(|name| notices::plain(format!("The rule has no input “{name}”."))).collect_view()}
            {problem}
            <div class="sentences" aria-live="polite">{move || text::paragraphs(&shown.read().sentences, false)}</div>
            {chart(Signal::derive(move || shown.read().chart.clone().filter(|_| shows_chart())))}
            <div class="figures" class:unseen=move || !shows_table()>
                {table(Signal::derive(move || shown.read().table.clone().filter(|_| shows_table() || shows_chart())), Signal::derive(title), true)}
            </div>
            {move || (!shows_chart() && !shows_table()).then(|| card::sections(session, &shown.read().sections, false))}
            <div class="notes">{move || text::paragraphs(&shown.read().notes, false)}<p>{move || shown.read().inputs.clone()}</p></div>
            <div class="fields">{field::fields(session, controls.into())}</div>
            <a class="open" href=whole_page target="_blank" rel="noopener">"Open in Hitcurve"</a>
            {notices::work(session)}
        </main>
    }
    .into_any()
}
