//! Says what notation a text was read in, and offers its translation.

use super::button::Button;
use super::on_demand::{Piece, on_demand, piece};
use crate::browser;
use crate::reactive::{Shown, handler};
use crate::session::Session;
use dialects::{Meaning, Translation};
use leptos::prelude::*;
use logic::own_rule::filled_in;
use logic::session::Event;
use study::{Study, link};
use wasm_split_helpers::wasm_split;

/// "Read as …", or else each meaning that the text may have.
#[component]
pub fn ReadAs(
    /// The text is in a box of one line, so a longer translation has to open in the workbench.
    #[prop(optional)]
    has_one_line: bool,
) -> impl IntoView {
    let session: Session = expect_context();
    let has_any = move || session.with(|state| state.latest_translation().is_some() || !state.meanings().is_empty());
    view! { <div role="status"><Shown when=has_any>{on_demand(move || translation(has_one_line))}</Shown></div> }
}

#[wasm_split(editing, fallible)]
fn translation(has_one_line: bool) -> Piece {
    piece(move || notice(has_one_line))
}

fn notice(has_one_line: bool) -> impl IntoView {
    let session: Session = expect_context();
    let taken = session.watch(|state| state.latest_translation().cloned());
    let meanings = session.watch(|state| state.meanings().to_vec());
    let take = move |source: String| {
        if has_one_line && source.contains('\n') {
            browser::go_to(&Study::of_source(source));
        } else {
            session.send(Event::Edit(source));
        }
    };
    // It is outside the notice, which is drawn afresh at each key.
    let is_unfolded = RwSignal::new(false);
    let buttons = move |Meaning { name: label, source, form }| {
        view! {
            <p class="buttons">
                <Button label on_press=move || take(source.clone()) />
                {form.map(|form| view! { <a href=link::write(&filled_in(&form))>"Open it as a form"</a> })}
            </p>
        }
    };
    let notice = move |words: String, source: String, choices: Vec<Meaning>| {
        let shown = if source.lines().count() > 4 || choices.len() > 1 {
            view! {
                <details open=is_unfolded.get_untracked()>
                    <summary on:click=handler(move |_| is_unfolded.update(|is| *is = !*is))>"See the translation"</summary>
                    <pre tabindex="0">{source.clone()}</pre>
                </details>
            }
            .into_any()
        } else {
            view! { <pre tabindex="0">{source.clone()}</pre> }.into_any()
        };
        view! {
            <div class="notice read-as">
                <strong>{words}</strong>
                {shown}
                {choices.into_iter().map(buttons).collect_view()}
            </div>
        }
    };
    move || {
        let meanings = meanings.get();
        let choice = |meaning: &Meaning| Meaning { name: meaning.heading(), ..meaning.clone() };
        Some(match &meanings[..] {
            [] => {
                let Translation { dialect, source, form, .. } = taken.get()?;
                let choice = Meaning { name: "Use this translation".into(), source: source.clone(), form };
                notice(format!("Read as {dialect}"), source, vec![choice])
            }
            [only] => {
                let choices =
                    vec![Meaning { name: "Use that meaning".into(), source: only.source.clone(), form: None }];
                notice(format!("{} it means", only.heading()), only.source.clone(), choices)
            }
            all => {
                let sources: Vec<&str> = all.iter().map(|meaning| meaning.source.as_str()).collect();
                let words = format!("This has {} meanings, and each is answered. To keep one, choose it.", all.len());
                notice(words, sources.join("\n\n"), all.iter().map(choice).collect())
            }
        })
    }
}
