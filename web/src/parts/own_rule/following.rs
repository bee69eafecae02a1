//! Under a number of the user's own rule: the way to have it follow one of the page's.

use crate::parts::button::Button;
use crate::parts::tick::Tick;
use crate::reactive::{Shown, handler, memo};
use crate::session::Session;
use card::{Choice, Followable};
use leptos::prelude::*;
use logic::session::{Event, State};
use logic::{form, own_rule};
use study::{Following, Key};

/// The page's inputs that this one could follow.
fn leaders(state: &State, input: &Key) -> Vec<Followable> {
    let answer = state.what_ifs.iter().find(|what_if| Some(what_if.number) == state.chosen);
    let is_a_number = input.input().is_some() && state.control(input).is_some_and(form::takes_a_number);
    answer.filter(|_| is_a_number).map(|answer| answer.followable.clone()).unwrap_or_default()
}

/// A link that makes the input with this key follow, and then the fields that say how.
#[component]
pub fn FollowThePage(input: Key) -> impl IntoView {
    let session: Session = expect_context();
    let input = StoredValue::new(input);
    let leaders = session.watch(move |state| leaders(state, &input.read_value()));
    let rate = session.watch(move |state| Following::read(state.what_if()?.get(&*input.read_value())?));
    let set = move |text: Option<String>| session.send(Event::Set(input.get_value(), text));
    let change = move |change: &dyn Fn(&mut Following)| {
        let mut rate = rate.get_untracked();
        rate.iter_mut().for_each(change);
        set(rate.as_ref().map(Following::to_string));
    };
    let now = move || session.peek(|state| Some(state.control(input.get_value())?.value.clone()));
    let start = move || {
        set(own_rule::first_tie(&now().unwrap_or_default(), &leaders.read_untracked()).map(|tie| tie.to_string()));
    };
    // A tie that has lost its input has no value to keep.
    let stop = move || set(now().filter(|value| Following::read(value).is_none()));
    let number = move |label: &'static str,
                       is_above_zero: bool,
                       now: fn(&Following) -> i64,
                       put: fn(&mut Following, i16)| {
        // Half-typed text changes nothing.
        let type_in = move |event| {
            let typed = event_target_value(&event).parse().ok().filter(|number| !is_above_zero || *number > 0);
            typed.into_iter().for_each(|number| change(&|rate| put(rate, number)));
        };
        let value = memo(move || rate.read().as_ref().map(now).unwrap_or_default().to_string());
        view! { <input type="text" inputmode=if is_above_zero { "numeric" } else { "text" } aria-label=label prop:value=move || value.get() on:input=handler(type_in) /> }
    };
    let option = move |Followable { input: Choice { value, label }, .. }| {
        let key = Key::from(&value);
        view! { <option value=value prop:selected=move || rate.read().as_ref().is_some_and(|rate| rate.input == key)>{label}</option> }
    };
    let choose = move |event| change(&|rate| rate.input = event_target_value(&event).into());
    let to_start = move || {
        (!leaders.read().is_empty())
            .then(|| view! { <Button label="Tie it to a number of the page" class="link follow" on_press=start /> })
    };
    view! {
        <Shown when=move || rate.read().is_some() fallback=to_start>
            <div class="following" role="group" aria-label="How it follows the page">
                <span>
                    {number("So many", false, |rate| rate.each.into(), |rate, typed| rate.each = typed.into())}
                    " for every "
                    {number("For every", true, |rate| rate.every.into(), |rate, typed| rate.every = typed.unsigned_abs().into())}
                    " of"
                </span>
                <select aria-label="The input that it follows" on:change=handler(choose)>
                    {move || leaders.get().into_iter().map(option).collect_view()}
                </select>
                <span>"plus " {number("Plus", false, |rate| rate.plus.into(), |rate, typed| rate.plus = typed.into())}</span>
                <Tick
                    label=Signal::derive(|| "Round up".to_string())
                    is_on=Signal::derive(move || rate.read().as_ref().is_some_and(|rate| rate.rounds_up))
                    on_change=move |is_on: bool| change(&|rate| rate.rounds_up = is_on)
                />
                <Button label="Untie it" class="link" on_press=stop />
            </div>
        </Shown>
    }
}
