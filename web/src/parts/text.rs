//! Sentences, with each figure's fraction in `data-exact`.

use card::Text;
use leptos::prelude::*;
use logic::markup;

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
    view! { <div class="paragraphs" inner_html=move || markup::paragraphs(&texts.read(), shows_fractions) /> }
}
