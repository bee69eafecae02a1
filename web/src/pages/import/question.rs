//! A yes or no that the reader of tables leaves to the user.

use super::desk::Desk;
use crate::parts::tick::Tick;
use crate::reactive::{Shown, memo};
use leptos::prelude::*;
use logic::import::{Event, Switch};

/// A box that is there only where its question arises.
#[component]
pub fn Question(desk: Desk, switch: Switch, label: &'static str) -> impl IntoView {
    let is_on = memo(move || desk.import.read().switch(switch) == Some(true));
    view! {
        <Shown when=move || desk.import.read().switch(switch).is_some()>
            <Tick label is_on on_change=move |is_on| desk.send(Event::Switch(switch, is_on)) />
        </Shown>
    }
}
