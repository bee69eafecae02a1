//! One control: an input of the rule, or an option of a view.

use super::{grid, keyed::keyed};
use crate::session::Session;
use crate::{browser, store};
use lang::LIST_SEPARATOR;
use leptos::prelude::*;
use study::{Choice, Control, Study, Widget, link};
use web_sys::HtmlInputElement;

#[derive(Clone, Copy)]
pub struct Field {
    pub session: Session,
    pub control: Memo<Control>,
}

pub fn fields(session: Session, controls: Signal<Vec<Control>>) -> AnyView {
    let keys = move || controls.read().iter().map(|control| (control.key.clone(), control.widget.kind())).collect();
    keyed(keys, move |(key, _)| {
        let control = Memo::new(move |last: Option<&Control>| {
            controls.read().iter().find(|own| own.key == key).or(last).expect("it was listed").clone()
        });
        Field { session, control }.view()
    })
}

/// Its fields are made when it is first opened. It opens by itself on a fault.
pub fn group(session: Session, heading: String, controls: Signal<Vec<Control>>, starts_open: bool) -> AnyView {
    let is_open = RwSignal::new(starts_open);
    let is_made = Memo::new(move |was: Option<&bool>| is_open.get() || was == Some(&true));
    Effect::new(move || {
        if controls.read().iter().any(|control| control.fault.is_some()) {
            is_open.set(true);
        }
    });
    view! {
        <details class="group" prop:open=is_open hidden=move || controls.read().is_empty()
            on:toggle=move |event| _ = is_open.try_set(event_target::<web_sys::HtmlDetailsElement>(&event).open())>
            <summary>{heading}</summary>
            <div class="fields">{move || is_made.get().then(|| untrack(|| fields(session, controls)))}</div>
        </details>
    }
    .into_any()
}

impl Field {
    pub fn type_in(self, typed: &str) {
        self.session.type_in(&self.control.get_untracked(), typed);
    }

    fn id(self, part: &str) -> String {
        format!("{part}-{}", self.control.read_untracked().key)
    }

    fn label(self) -> Signal<String> {
        Signal::derive(move || self.control.read().label.clone())
    }

    fn view(self) -> AnyView {
        let (control, label) = (self.control, self.label());
        let labelled = |inside: AnyView| view! { <label for=self.id("input")>{label}</label>{inside} }.into_any();
        let legended = |inside: AnyView| {
            view! { <fieldset aria-describedby=self.id("about")><legend>{label}</legend>{inside}</fieldset> }.into_any()
        };
        let widget = control.get_untracked().widget;
        let inside = match widget {
            Widget::Number { .. } => labelled(self.number()),
            Widget::Tick => self.tick(),
            Widget::One(_) => labelled(self.select()),
            Widget::Several(_) => legended(self.several()),
            Widget::Text => labelled(self.text(NodeRef::new(), "text")),
            Widget::List => labelled(self.list()),
            Widget::Table(_) => legended(grid::grid(self)),
            Widget::Rule => labelled(self.rule()),
        };
        view! {
            <div class="field" class:wide=matches!(widget, Widget::Several(_) | Widget::List | Widget::Table(_) | Widget::Rule)>
                {inside}
                <div id=self.id("about")>
                    <div class="message" role="status">{move || control.read().fault.clone()}</div>
                    <div class="help">{move || control.read().help.clone()}</div>
                </div>
            </div>
        }
        .into_any()
    }

    /// Shows the control's value, but never under the fingers of someone who is typing it.
    pub fn follow(self, element: impl Fn() -> Option<web_sys::Element> + 'static, show: impl Fn(&Control) + 'static) {
        Effect::new(move |shown: Option<u64>| {
            let (control, visit) = (self.control.get(), self.session.visits.get());
            let Some(element) = element() else { return u64::MAX };
            let is_typing = browser::has_focus(&element) && shown == Some(visit);
            if !is_typing {
                show(&control);
            }
            // A new visit's value comes only with its form, so the visit is not over until then.
            if *self.session.status.read() == crate::session::Status::Working
                && !is_typing
                && shown.is_some_and(|shown| shown != visit)
            {
                u64::MAX
            } else {
                visit
            }
        });
    }

    fn text(self, element: NodeRef<leptos::html::Input>, mode: &'static str) -> AnyView {
        self.follow(
            move || element.get().map(Into::into),
            move |control| element.get_untracked().iter().for_each(|element| element.set_value(&control.value)),
        );
        view! {
            <input node_ref=element id=self.id("input") type="text" inputmode=mode autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-describedby=self.id("about") aria-invalid=move || self.control.read().fault.is_some().to_string()
                on:input=move |event| self.type_in(&event_target_value(&event)) />
        }
        .into_any()
    }

    fn list(self) -> AnyView {
        let element = NodeRef::<leptos::html::Textarea>::new();
        self.follow(
            move || element.get().map(Into::into),
            move |control| element.get_untracked().iter().for_each(|element| element.set_value(&control.value)),
        );
        view! {
            <textarea node_ref=element id=self.id("input") rows=move || (self.control.read().usual.len() / 22 + 1).min(6) autocapitalize="off" spellcheck="false"
                aria-describedby=self.id("about") aria-invalid=move || self.control.read().fault.is_some().to_string()
                on:input=move |event| self.type_in(&event_target_value(&event)) />
        }
        .into_any()
    }

    fn number(self) -> AnyView {
        let element = NodeRef::<leptos::html::Input>::new();
        let range = Memo::new(move |_| {
            if let Widget::Number { ends, step, is_percent } = self.control.read().widget {
                (ends, step, is_percent)
            } else {
                (None, 1.0, false)
            }
        });
        let read = |text: &str| {
            dice::Number::parse(&sheet::plain(text).trim_end_matches('%').replace(',', "."))
                .map(|number| number.to_f64())
        };
        let put = move |number: f64| {
            let (ends, _, is_percent) = range.get_untracked();
            let text = format!(
                "{}{}",
                (ends.map_or(number, |(least, most)| number.max(least).min(most)) * 1e6).round() / 1e6 + 0.0,
                if is_percent { "%" } else { "" }
            );
            element.get_untracked().inspect(|element| element.set_value(&text));
            self.type_in(&text);
        };
        let nudge = move |steps: f64| {
            let typed = element.get_untracked().and_then(|element| read(&element.value()));
            put(typed.map_or(read(&self.control.read_untracked().usual).unwrap_or(0.0), |now| {
                now + steps * range.get_untracked().1
            }));
        };
        let key = move |event: web_sys::KeyboardEvent| {
            if let Some((_, steps)) =
                [("ArrowUp", 1.0), ("ArrowDown", -1.0)].into_iter().find(|(key, _)| event.key() == *key)
            {
                event.prevent_default();
                nudge(steps);
            }
        };
        let slider =
            move || {
                let (Some((least, most)), step, _) = range.get() else { return None };
                let value = move || read(&self.control.read().value).unwrap_or(least);
                // The box beside it does the same for keys and screen readers.
                ((most - least) / step >= 12.0).then(|| view! {
                <input type="range" tabindex="-1" aria-hidden="true" min=least max=most step=step prop:value=value
                    on:input=move |event| read(&event_target_value(&event)).into_iter().for_each(put) />
            })
            };
        let has_signs = range.get_untracked().0.is_none_or(|(least, _)| least < 0.0);
        view! {
            <div class="stepper" on:keydown=key>
                <button type="button" aria-label="Less" aria-controls=self.id("input") on:click=move |_| nudge(-1.0)>"−"</button>
                {self.text(element, if has_signs { "text" } else { "decimal" })}
                <button type="button" aria-label="More" aria-controls=self.id("input") on:click=move |_| nudge(1.0)>"+"</button>
                {slider}
            </div>
        }
        .into_any()
    }

    fn tick(self) -> AnyView {
        let change = move |event| self.type_in(&event_target_checked(&event).to_string());
        view! { <label class="tick"><input type="checkbox" prop:checked=move || self.control.read().value == "true" on:change=change />{self.label()}</label> }.into_any()
    }

    fn choices(self) -> Memo<Vec<Choice>> {
        Memo::new(move |_| {
            if let Widget::One(choices) | Widget::Several(choices) = &self.control.read().widget {
                choices.clone()
            } else {
                Vec::new()
            }
        })
    }

    fn select(self) -> AnyView {
        let (choices, control) = (self.choices(), self.control);
        let option = move |Choice { value, label }| view! { <option value=value.clone() prop:selected=move || control.read().value == value>{label}</option> };
        let stray = move || {
            choices
                .read()
                .iter()
                .all(|choice| choice.value != control.read().value)
                .then(|| view! { <option disabled prop:selected=true>{control.get().value}</option> })
        };
        view! {
            <select id=self.id("input") aria-describedby=self.id("about") on:change=move |event| self.type_in(&event_target_value(&event))>
                {stray}{move || choices.get().into_iter().map(option).collect_view()}
            </select>
        }
        .into_any()
    }

    #[inline(never)]
    fn several(self) -> AnyView {
        let choices = self.choices();
        let is_on = move |value: &str| self.control.read().value.split(LIST_SEPARATOR).any(|own| own == value);
        let tick = move |Choice { value, label }| {
            let own = value.clone();
            let change = move |event| {
                let is_now_on = |choice: &Choice| {
                    if choice.value == own { event_target_checked(&event) } else { is_on(&choice.value) }
                };
                match choices.get().into_iter().filter(is_now_on).map(|choice| choice.value).collect::<Vec<_>>() {
                    // With none ticked there would be nothing to show.
                    values if values.is_empty() => event_target::<HtmlInputElement>(&event).set_checked(true),
                    values => self.type_in(&values.join(LIST_SEPARATOR)),
                }
            };
            view! { <label class="tick"><input type="checkbox" prop:checked=move || is_on(&value) on:change=change />{label}</label> }
        };
        view! { <div class="ticks">{move || choices.get().into_iter().map(tick).collect_view()}</div> }.into_any()
    }

    #[inline(never)]
    fn rule(self) -> AnyView {
        let built_in =
            rulesets::all().map(|ruleset| (link::write(&Study::built_in(ruleset.id)), ruleset.name.to_string()));
        let saved =
            store::list(store::SAVED).into_iter().map(|(_, saved)| (saved.link, format!("Saved: {}", saved.name)));
        let option = move |(link, name): (String, String)| view! { <option value=link.clone() prop:selected=move || self.control.read().value == link>{name}</option> };
        view! {
            <select aria-label="Another ruleset or a saved mechanic" on:change=move |event| self.type_in(&event_target_value(&event))>
                <option value="">"This rule, or the link pasted below"</option>
                {saved.chain(built_in).map(option).collect_view()}
            </select>
            {self.text(NodeRef::new(), "url")}
        }
        .into_any()
    }
}
