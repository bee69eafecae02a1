//! Faults and warnings.

use super::button::Button;
use crate::reactive::{Shown, handler};
use crate::session::Session;
use lang::{Fix, Span};
use leptos::either::Either;
use leptos::prelude::*;
use logic::notices::{self, Notice};
use logic::session::Event;
use study::Key;

/// A message that screen readers announce at once.
#[component]
pub fn Alert(#[prop(into)] message: String) -> impl IntoView {
    view! { <p class="notice" role="alert">{message}</p> }
}

/// An [`Alert`] for each message.
#[component]
pub fn Alerts(messages: Memo<Vec<String>>) -> impl IntoView {
    move || messages.get().into_iter().map(|message| view! { <Alert message /> }).collect_view()
}

/// Says that a part of the site has failed, and offers to try it again.
#[component]
pub fn Failure(
    /// What failed. With nothing, nothing is shown.
    #[prop(into)]
    reason: Signal<Option<String>>,
    /// Tries again.
    #[prop(into)]
    on_retry: Callback<()>,
) -> impl IntoView {
    view! {
        <Shown when=move || reason.read().is_some()>
            <p class="notice fault" role="alert">
                {move || reason.get().unwrap_or_default()}
                " "
                <Button label="Try again" on_press=on_retry />
            </p>
        </Shown>
    }
}

/// What is wrong with the rule and its settings.
#[component]
pub fn Faults(
    /// Shows a fault's place in the text, where the text is in sight.
    #[prop(optional)]
    on_show: Option<Callback<Span>>,
) -> impl IntoView {
    let session: Session = expect_context();
    let all = session.watch(notices::of_page);
    let list = move || all.get().into_iter().map(|notice| view! { <FaultNotice notice on_show /> }).collect_view();
    let remark = move || session.with(notices::about_the_results).map(|remark| view! { <p class="faint">{remark}</p> });
    view! { <div role="status">{list}{remark}</div> }
}

/// One fault or warning, with the ways out of it.
#[component]
pub fn FaultNotice(
    /// What to say and to offer.
    notice: Notice,
    /// Shows its place in the text, where the text is in sight.
    #[prop(optional_no_strip)]
    on_show: Option<Callback<Span>>,
) -> impl IntoView {
    let session: Session = expect_context();
    let Notice { fault, line, offers_an_estimate } = notice;
    let place = on_show.zip(line).map(|(on_show, line)| {
        view! { <Button label=format!("Line {line}:") class="link" on_press=move || on_show.run(fault.span) />" " }
    });
    let class = if fault.is_warning() { "notice" } else { "notice fault" };
    let estimate = move || session.send(Event::Set(Key::ESTIMATE, Some("true".into())));
    view! {
        <p class=class>
            {place}
            <Worded message=fault.message />
            {fault.fix.map(|fix| view! { " "<FixButton fix /> })}
            {offers_an_estimate.then(|| view! { " "<Button label="Estimate it by simulation" on_press=estimate /> })}
        </p>
    }
}

#[component]
fn FixButton(fix: Fix) -> impl IntoView {
    let session: Session = expect_context();
    // A fix that runs over several lines is too long to spell on its button.
    let text = Some(fix.text.trim().to_string()).filter(|text| !text.is_empty() && !text.contains('\n'));
    let label = if text.is_some() { "Fix it: " } else { "Fix it" };
    let apply = move |_| {
        if let Some(source) = session.peek(|state| notices::fixed(state, &fix)) {
            session.send(Event::Edit(source));
        }
    };
    view! { <button type="button" on:click=handler(apply)>{label}<code>{text}</code></button> }
}

/// A message, with the text between backticks set as code.
#[component]
fn Worded(message: String) -> impl IntoView {
    let part = |(at, text): (usize, &str)| match at % 2 {
        0 => Either::Left(text.to_string()),
        _ => Either::Right(view! { <code>{text.to_string()}</code> }),
    };
    message.split('`').enumerate().map(part).collect_view()
}
