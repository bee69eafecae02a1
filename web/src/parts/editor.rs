//! The rule's source, in CodeMirror. If that cannot be loaded, a plain box stands in.

use super::notices::{self, EditorSlot};
use crate::session::Session;
use crate::{address, browser};
use leptos::prelude::*;
use study::Study;
use wasm_bindgen::JsCast;

/// Each is a kind, a word, an example and what it gives, parted by tabs.
fn words() -> Vec<String> {
    let keywords = lang::KEYWORDS.iter().chain(&lang::STATEMENTS).map(|word| format!("keyword\t{word}"));
    keywords
        .chain(
            lang::FUNCTIONS
                .iter()
                .map(|function| format!("function\t{}\t{}\t{}", function.name, function.example, function.gives)),
        )
        .collect()
}

#[inline(never)]
pub fn editor(session: Session) -> AnyView {
    let (parent, has_failed) = (NodeRef::<leptos::html::Div>::new(), RwSignal::new(false));
    let editor: EditorSlot = RwSignal::new_local(None);
    let source = Memo::new(move |_| session.study.read().source().to_string());
    Effect::new(move || {
        let Some(parent) = parent.get() else { return };
        let opening = browser::open_editor(
            &parent,
            &source.get_untracked(),
            words(),
            &browser::callback(move |text: String| session.edit(text)),
        );
        browser::when(opening, move |opened| match opened {
            Some(opened) => _ = editor.try_set(Some(opened.unchecked_into())),
            None => _ = has_failed.try_set(true),
        });
    });
    on_cleanup(move || _ = editor.try_with_untracked(|editor| editor.iter().for_each(browser::Editor::destroy)));
    Effect::new(move || source.with(|source| editor.read().iter().for_each(|editor| editor.set_text(source))));
    Effect::new(move || {
        session
            .page
            .get()
            .zip(editor.get())
            .into_iter()
            .for_each(|(page, editor)| editor.set_names(page.names.iter().cloned().collect()))
    });
    let faults = notices::current(session);
    Effect::new(move || {
        let (Some(editor), false) = (editor.get(), session.state() == "working") else { return };
        let placed: Vec<_> = faults.get().into_iter().filter(|fault| fault.span != lang::Span::default()).collect();
        editor.mark(
            placed.iter().flat_map(|fault| [fault.span.start, fault.span.end, fault.is_warning.into()]).collect(),
            placed.into_iter().map(|fault| fault.message).collect(),
        );
    });
    let start = move |event| {
        rulesets::EXAMPLES
            .iter()
            .filter(|(name, _)| *name == event_target_value(&event))
            .for_each(|(_, example)| address::go_to(&Study::of_source(*example)))
    };
    view! {
        <section class="source card" aria-label="The rule">
            <div class="editor" node_ref=parent hidden=has_failed />
            {move || has_failed.get().then(|| view! {
                <textarea class="code" aria-label="The rule's text" rows="14" spellcheck="false" prop:value=source on:input=move |event| session.edit(event_target_value(&event)) />
            })}
            {notices::diagnostics(session, Some(editor))}
            <p class="buttons">
                <select aria-label="Start from an example" on:change=start prop:value=move || source.with(|_| "")>
                    <option value="">"Start from an example…"</option>
                    {rulesets::EXAMPLES.map(|(name, _)| view! { <option>{name}</option> })}
                </select>
                <a href="#/guide" target="_blank">"Guide"</a>
                <a href="#/reference" target="_blank">"Reference"</a>
            </p>
        </section>
    }
    .into_any()
}
