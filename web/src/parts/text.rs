//! Sentences, with each figure's fraction in `data-exact`.

use card::{Run, Text};
use leptos::either::Either;
use leptos::prelude::*;

/// A paragraph for each text.
#[component]
pub fn Paragraphs(
    /// The sentences.
    #[prop(into)]
    texts: Signal<Vec<Text>>,
    /// Whether a short fraction is written out after its figure.
    #[prop(optional)]
    shows_fractions: bool,
) -> impl IntoView {
    let paragraph = move |text: Text| {
        let runs = text.0.into_iter().map(|run| view! { <Words run shows_fractions /> });
        view! { <p>{runs.collect_view()}</p> }
    };
    move || texts.get().into_iter().map(paragraph).collect_view()
}

#[component]
fn Words(run: Run, shows_fractions: bool) -> impl IntoView {
    let fraction = run.short_fraction().filter(|_| shows_fractions).map(|fraction| format!(" ({fraction})"));
    if run.figure.is_none() {
        return Either::Left(run.text);
    }
    let exact = run.exact;
    let title = exact.as_ref().map(|exact| format!("Exactly {exact}"));
    Either::Right(view! {
        <span class="figure" tabindex="-1" title=title data-exact=exact>{run.text}</span>
        {fraction.map(|fraction| view! { <span class="fraction">{fraction}</span> })}
    })
}
