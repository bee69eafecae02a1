//! Sentences, with each figure's fraction in `data-exact`.

use leptos::prelude::*;
use present::{Run, Text};

fn run(run: &Run, shows_fractions: bool) -> AnyView {
    let Some(exact) = run.exact.clone() else { return run.text.clone().into_any() };
    let fraction = run
        .short_fraction()
        .filter(|_| shows_fractions)
        .map(|fraction| view! { <span class="fraction">{format!(" ({fraction})")}</span> });
    view! { <span class="figure" title=format!("Exactly {exact}") data-exact=exact>{run.text.clone()}</span>{fraction} }
        .into_any()
}

pub fn paragraphs(texts: &[Text], shows_fractions: bool) -> AnyView {
    texts
        .iter()
        .map(|text| view! { <p>{text.0.iter().map(|part| run(part, shows_fractions)).collect_view()}</p> })
        .collect_view()
        .into_any()
}
