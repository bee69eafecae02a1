//! Which side of a table is the roll, which dice are rolled, and what the rolls give that have no row.

use super::desk::Desk;
use crate::reactive::{Shown, handler, memo};
use leptos::prelude::*;
use logic::import::{Event, Switch};
use sheet::import::{DICE, Question, Reading, Roll, Unlisted};

/// It is there only where the table does not tell, and stays so that the answer can be changed.
#[component]
pub fn SideChoice(desk: Desk) -> impl IntoView {
    let side = move |is_across: bool, label: &'static str| {
        let is_this =
            move |reading: &Reading| reading.dice != Err(Question::Side) && reading.is_roll_across == is_across;
        let is_chosen = move || desk.import.read().reading().is_some_and(is_this);
        let choose = move |_| desk.send(Event::Switch(Switch::RollAcross, is_across));
        view! {
            <label class="tick"><input type="radio" name="side" prop:checked=is_chosen on:change=handler(choose) />{label}</label>
        }
    };
    view! {
        <Shown when=move || desk.import.read().reading().is_some_and(|reading| reading.could_be_either_side)>
            <fieldset class="offers">
                <legend>"Where is the roll? Either side could be it."</legend>
                {side(false, "Down the side")}
                {side(true, "Across the top")}
            </fieldset>
        </Shown>
    }
}

/// It stays while the dice that were typed are refused, so that they can be mended.
#[component]
pub fn DiceChoice(desk: Desk) -> impl IntoView {
    let typed = move || desk.import.read().answers.choices.dice.clone().unwrap_or_default();
    let rolled = memo(move || desk.import.read().reading().and_then(|reading| reading.dice.clone().ok()));
    let likely =
        memo(move || desk.import.read().reading().map(|reading| reading.likely_dice.clone()).unwrap_or_default());
    let is_asked = move || desk.import.read().question() == Some(Question::Dice) || !likely.read().is_empty();
    let button = move |dice: Roll| {
        let (label, spelt) = (dice.to_string(), dice.spelt.clone());
        let is_chosen = memo(move || rolled.read().as_ref() == Some(&dice));
        view! {
            <button
                type="button"
                class:main=move || is_chosen.get()
                aria-pressed=move || is_chosen.get().to_string()
                on:click=handler(move |_| desk.send(Event::Dice(spelt.clone())))
            >
                {label}
            </button>
        }
    };
    let usual = |dice: Roll| view! { <option value=dice.spelt.clone()>{dice.to_string()}</option> };
    let help = move || match rolled.read().is_some() && !is_asked() {
        true => "Type others if these are wrong, such as d10, 2d8 or d6+d8.",
        false => "Type any dice, such as d10, 2d8 or d6+d8.",
    };
    view! {
        <div role="status">
            <Shown when=is_asked>
                <p class="notice chips">
                    "Which dice do you roll? The table does not tell. "
                    {move || likely.get().into_iter().map(button).collect_view()}
                </p>
            </Shown>
        </div>
        <div class="field">
            <label for="dice">"Dice rolled"</label>
            <input
                id="dice"
                type="text"
                list="usual-dice"
                autocomplete="off"
                autocapitalize="none"
                aria-describedby="dice-help"
                placeholder=move || rolled.get().map(|dice| dice.to_string())
                prop:value=typed
                on:input=handler(move |event| desk.send(Event::Dice(event_target_value(&event))))
            />
            <datalist id="usual-dice">{DICE.into_iter().filter_map(Roll::parse).map(usual).collect_view()}</datalist>
            <p id="dice-help" class="help">{help}</p>
        </div>
        <UnlistedChoice desk />
    }
}

#[component]
fn UnlistedChoice(desk: Desk) -> impl IntoView {
    let rolls = move || desk.import.read().reading().and_then(|reading| reading.unlisted_rolls.clone());
    let answer = move |gives: Unlisted, label: &'static str| {
        let is_chosen = move || desk.import.read().answers.choices.unlisted == Some(gives);
        let choose = move |_| desk.send(Event::Unlisted(gives));
        view! {
            <label class="tick"><input type="radio" name="unlisted" prop:checked=is_chosen on:change=handler(choose) />{label}</label>
        }
    };
    view! {
        <Shown when=move || rolls().is_some()>
            <fieldset class="offers">
                <legend>"The table has no result for a roll of "{rolls}". What does that give?"</legend>
                {answer(Unlisted::Nothing, "Nothing")}
                {answer(Unlisted::RowBelow, "The result of the next roll below, or else of the lowest")}
            </fieldset>
        </Shown>
    }
}
