//! A study's link, and saving it in the browser or as a file.

use super::dialog::copyable;
use crate::app::Shell;
use crate::session::Session;
use crate::{browser, store};
use leptos::prelude::*;
use messages::{Reply, Request};
use study::saved::Saved;
use study::{Study, link};

pub fn address(study: &Study) -> String {
    browser::site_address("") + &link::write(study)
}

/// A rule with a fault cannot have its inputs written in, so its text goes as it is.
pub fn download(shell: Shell, study: Study, title: &str) {
    let (name, line) = (browser::file_name(title, "dice"), shell.side_line.get_value());
    line.ask(&Request::AsFile(study.clone()), move |reply| match reply {
        Reply::File(text) => browser::download_text(&name, &text),
        _ => browser::download_text(&name, study.source()),
    });
}

pub fn panel(session: Session) -> AnyView {
    let own = link::write(&session.study.read());
    let known = store::list(store::SAVED).into_iter().find(|(_, saved)| saved.link == own);
    let name = RwSignal::new(known.map_or_else(|| session.title(), |(_, saved)| saved.name));
    let (shell, said) = (Shell::get(), RwSignal::new(""));
    let save = move |_| {
        let is_kept = store::put(
            &store::new_key(store::SAVED),
            &Saved::new(&name.get(), browser::now() as u64, &session.study.get()),
        );
        shell.draft.write_value().take_if(|_| is_kept).inspect(|draft| store::remove(draft));
        said.set(if is_kept { "Saved. You will find it under My mechanics." } else { store::REFUSED });
    };
    view! {
        <p>"The link holds the rule, the inputs and the views. It needs no account and no server."</p>
        {copyable("Link to this page", "Copy link", 3, Signal::derive(move || address(&session.study.read())))}
        <label class="field">"Name"<input type="text" value=name.get() on:input=move |event| name.set(event_target_value(&event)) /></label>
        <p class="buttons">
            <button type="button" on:click=save>"Save to My mechanics"</button>
            <button type="button" on:click=move |_| download(shell, session.study.get(), &name.get())>"Download .dice file"</button>
        </p>
        <p role="status">{said}</p>
    }
    .into_any()
}
