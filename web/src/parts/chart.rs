//! A chart, which follows its box and gives its figures on hover, touch or keys.

use super::on_demand::{Piece, on_demand, piece};
use crate::browser;
use crate::canvas::{self, Size};
use crate::context::{Colours, OnItsPage};
use crate::reactive::{effect, handler, memo};
use crate::session::Session;
use card::chart::{Chart, Family, Painter, Spot};
use leptos::html::Canvas;
use leptos::prelude::*;
use logic::session::Event;
use logic::spots;
use wasm_split_helpers::wasm_split;
use web_sys::{HtmlCanvasElement, KeyboardEvent, PointerEvent};

/// A chart, or nothing where there is none.
#[component]
pub fn ChartView(chart: Memo<Option<Chart>>) -> impl IntoView {
    let family = memo(move || chart.read().as_ref().map(Chart::family));
    move || {
        Some(match family.get()? {
            Family::Plots => view! { <Drawing chart painter=Painter::OF_PLOTS /> }.into_any(),
            Family::Maps => on_demand(move || heat_map(chart)),
            Family::Matchups => on_demand(move || matchups(chart)),
            Family::Diagrams => on_demand(move || diagram(chart)),
        })
    }
}

#[wasm_split(maps, fallible)]
fn heat_map(chart: Memo<Option<Chart>>) -> Piece {
    piece(move || view! { <Drawing chart painter=Painter::OF_MAPS /> })
}

#[wasm_split(tables_of_pairs, fallible)]
fn matchups(chart: Memo<Option<Chart>>) -> Piece {
    piece(move || {
        let page = use_context::<OnItsPage>().zip(use_context::<Session>());
        let chosen = RwSignal::new(None);
        let open = move || {
            let change = spots::tap(chart.read_untracked().as_ref()?, chosen.get_untracked()?)?.clone();
            page.map(|(OnItsPage(id), session)| session.send(Event::Act(id.get_value(), change)))
        };
        let press = move |event: KeyboardEvent| _ = (event.key() == "Enter").then(open);
        let has_taps =
            move || chart.read().as_ref().and_then(Chart::pairs).is_some_and(|(_, pairs)| !pairs.taps.is_empty());
        let can_tap = move || page.is_some() && has_taps();
        view! {
            <Drawing chart painter=Painter::OF_MATCHUPS chosen on:click=handler(move |_| _ = open()) on:keydown=handler(press) />
            <p class="hint" hidden=move || !can_tap()>"Tap a cell to see that pair."</p>
        }
    })
}

#[wasm_split(diagrams, fallible)]
fn diagram(chart: Memo<Option<Chart>>) -> Piece {
    piece(move || view! { <Drawing chart painter=Painter::OF_DIAGRAMS /> })
}

#[component]
fn Drawing(
    chart: Memo<Option<Chart>>,
    painter: Painter,
    /// The place, among its spots, of the one whose figures are on show.
    #[prop(optional)]
    chosen: RwSignal<Option<usize>>,
) -> impl IntoView {
    let element = NodeRef::<Canvas>::new();
    let size = follow_size(element);
    let spots = StoredValue::new(Vec::new());
    keep_drawn(painter, chart, element, size, move |drawn| {
        spots.set_value(drawn);
        chosen.set(None);
    });

    let point = move |event: PointerEvent| {
        chosen.set(spots::under(&spots.read_value(), event.offset_x().into(), event.offset_y().into()));
    };
    // A finger leaves as soon as it lifts, and its figures are to stay.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            chosen.set(None);
        }
    };
    let press = move |event: KeyboardEvent| {
        let marked = chart.read().as_ref().and_then(|chart| chart.x.marked);
        if let Some(next) = spots::after_key(&spots.read_value(), chosen.get(), marked, &event.key()) {
            event.prevent_default();
            chosen.set(Some(next));
        } else if event.key() == "Escape" {
            chosen.set(None);
        }
    };
    // `web/js/embed.ts` asks this as it tries one width after another.
    let suit_the_width = move |_| {
        if let (Some(element), Some(chart)) = (element.get_untracked(), &*chart.read_untracked()) {
            set_height(&element, painter.height(chart, element.client_width().into()));
        }
    };
    let tip = move || {
        let spot: Spot = *spots.read_value().get(chosen.get()?)?;
        let lines = chart.read_untracked().as_ref()?.tip(&spot);
        Some(view! { <Tip spot lines size=size.get_untracked() /> })
    };

    view! {
        <div class="chart">
            <canvas
                node_ref=element
                role="img"
                tabindex="0"
                aria-label=move || chart.read().as_ref().map(Chart::description).unwrap_or_default()
                on:pointermove=handler(point)
                on:pointerdown=handler(point)
                on:pointerleave=handler(leave)
                on:resize=handler(suit_the_width)
                on:keydown=handler(press)
                on:blur=handler(move |_| _ = chosen.try_set(None))
            />
            <div aria-live="polite">{tip}</div>
        </div>
    }
}

fn follow_size(element: NodeRef<Canvas>) -> RwSignal<Size> {
    let size = RwSignal::new(Size::default());
    effect(move || {
        let Some(element) = element.get() else { return };
        browser::watch_size(&element.clone(), move || {
            let now = Size::of(&element);
            if size.try_get_untracked().is_some_and(|before| before != now) {
                size.set(now);
            }
        });
    });
    size
}

fn set_height(element: &HtmlCanvasElement, height: f64) {
    _ = element.parent_element().map(|parent| parent.set_attribute("style", &format!("--natural: {height}px")));
}

/// Draws the chart again whenever it, its size or the colours change.
fn keep_drawn(
    painter: Painter,
    chart: Memo<Option<Chart>>,
    element: NodeRef<Canvas>,
    size: RwSignal<Size>,
    on_drawn: impl Fn(Vec<Spot>) + 'static,
) {
    let Colours(theme) = expect_context();
    Effect::new(move |last_height: Option<Option<f64>>| {
        let known_width = size.get().width;
        let element = element.get()?;
        let chart = chart.read();
        let chart = chart.as_ref()?;
        let width = if known_width > 0.0 { known_width } else { Size::of(&element).width };
        if width == 0.0 {
            return None;
        }
        // Measuring forces a layout, so it is done only when the chart asks for another height.
        let height = painter.height(chart, width);
        if last_height.flatten() != Some(height) {
            set_height(&element, height);
            *size.write_untracked() = Size::of(&element);
        }
        on_drawn(canvas::draw(painter, chart, &element, size.get_untracked(), theme.get()));
        Some(height)
    });
}

#[component]
fn Tip(spot: Spot, lines: Vec<String>, size: Size) -> impl IntoView {
    let area = spot.area;
    let place = format!("left: {}px; top: {}px", area.left, area.top);
    view! {
        <div class="spot" style=format!("{place}; width: {}px; height: {}px", area.width(), area.height()) />
        <div class="tip" style=spots::tip_style(area, size.width, size.height)>
            {lines.into_iter().map(|line| view! { <div>{line}</div> }).collect_view()}
        </div>
    }
}
