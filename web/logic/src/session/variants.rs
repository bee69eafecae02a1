//! The steps that add, change and remove what-ifs.

use super::event::{Order, VariantEvent};
use super::state::{Edited, State, Status};
use super::work;
use card::Widget;
use study::Variant;

pub fn step(state: &mut State, event: VariantEvent) -> Vec<Order> {
    // A fault in the original has to stay in sight until it is mended.
    let is_held_up = state.chosen.is_none() && matches!(state.status, Status::BadInput | Status::Broken(_));
    let mut message = None;
    match (event, state.variant()) {
        (VariantEvent::Add | VariantEvent::Choose(_), _) if is_held_up => return Vec::new(),
        (VariantEvent::Choose(number), _) => {
            state.chosen = number;
            state.edited = None;
            return work::begin(state);
        }
        (VariantEvent::Add, _) => {
            let Some(variant) = state.study.next_variant() else { return Vec::new() };
            state.chosen = Some(variant.number);
            state.study.put_variant(&variant);
        }
        (VariantEvent::Rename(name), Some(mut variant)) => {
            variant.name = name.trim().into();
            state.study.put_variant(&variant);
        }
        (VariantEvent::PutBack(change), Some(mut variant)) => {
            variant.put_back(&change);
            state.study.put_variant(&variant);
            message = Some("The change was put back.");
        }
        (VariantEvent::Remove, Some(variant)) => {
            state.study.remove_variant(variant.number);
            state.chosen = None;
            message = Some("The what-if was removed.");
        }
        (_, None) => return Vec::new(),
    }
    state.loss = message;
    state.edited = Some(Edited::Setting(message.unwrap_or_default().into()));
    work::begin(state)
}

/// Changes one of a what-if's inputs. `None` gives it the original's value again.
pub fn set(state: &mut State, mut variant: Variant, key: &str, value: Option<String>) {
    match (value, state.control(key).filter(|control| matches!(control.widget, Widget::Table(_)))) {
        (Some(rows), Some(table)) => variant.set_table(key, &table.usual, &rows),
        (Some(value), None) => drop(variant.changes.insert(key.into(), value)),
        (None, _) => variant.put_back(key),
    }
    state.study.put_variant(&variant);
}
