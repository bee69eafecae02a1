//! A chart on a canvas, which follows its box and gives its figures on hover, touch or keys.

use crate::app::Shell;
use crate::browser;
use leptos::prelude::*;
use plotters_canvas::CanvasBackend;
use present::chart::{Canvas, Chart, Spot};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// plotters draws at whole units only, so it is given this many to each pixel.
const UNITS: f64 = 4.0;
const PICTURE_RATIO: f64 = 2.0;

fn draw(chart: &Chart, element: &HtmlCanvasElement, canvas: Canvas, ratio: f64) -> Option<Vec<Spot>> {
    element.set_width((canvas.width * ratio).round() as u32);
    element.set_height((canvas.height * ratio).round() as u32);
    let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
    context.scale(ratio / canvas.scale, ratio / canvas.scale).ok()?;
    context.set_line_join("round");
    Some(chart.draw(&mut CanvasBackend::with_canvas_object(element.clone())?, canvas))
}

pub fn picture(chart: &Chart) -> HtmlCanvasElement {
    let element = document().create_element("canvas").expect("a canvas can be made").unchecked_into();
    draw(chart, &element, chart.picture(UNITS), PICTURE_RATIO);
    element
}

pub fn chart(chart: Signal<Option<Chart>>) -> AnyView {
    let chart = Memo::new(move |_| chart.get());
    let is_there = Memo::new(move |_| chart.read().is_some());
    (move || is_there.get().then(|| untrack(|| drawn(chart)))).into_any()
}

fn drawn(chart: Memo<Option<Chart>>) -> AnyView {
    let (theme, element) = (Shell::get().theme, NodeRef::<leptos::html::Canvas>::new());
    let (size, spots, chosen) =
        (RwSignal::new((0.0, 0.0, 1.0)), StoredValue::new(Vec::<Spot>::new()), RwSignal::new(None::<usize>));
    let measure = move || {
        element.try_get_untracked().flatten().map(|element| {
            (f64::from(element.client_width()), f64::from(element.client_height()), window().device_pixel_ratio())
        })
    };
    Effect::new(move || {
        element.get().iter().for_each(|element| {
            browser::watch_size(element, move || {
                size.maybe_update(|size| measure().is_some_and(|now| std::mem::replace(size, now) != now))
            })
        })
    });
    // Measuring forces a layout, so it is done only when the chart asks for another height.
    Effect::new(move |last_height: Option<Option<f64>>| {
        size.track();
        let (Some(element), Some(chart)) = (element.get(), &*chart.read()) else { return None };
        let width = Some(size.get_untracked().0)
            .filter(|width| *width > 0.0)
            .or_else(|| Some(measure()?.0).filter(|width| *width > 0.0))?;
        let natural = chart.height(width, false);
        if last_height.flatten() != Some(natural) {
            _ = element.parent_element()?.set_attribute("style", &format!("--natural: {natural}px"));
            *size.write_untracked() = measure()?;
        }
        let (width, height, ratio) = size.get_untracked();
        spots.set_value(
            draw(
                chart,
                &element,
                Canvas { width, height, scale: UNITS, theme: theme.get(), stands_alone: false },
                ratio,
            )
            .unwrap_or_default(),
        );
        chosen.set(None);
        Some(natural)
    });
    let point = move |event: web_sys::PointerEvent| {
        let (x, y) = (f64::from(event.offset_x()), f64::from(event.offset_y()));
        chosen.set(spots.read_value().iter().position(|Spot { area, .. }| {
            (area.left..=area.right).contains(&x) && (area.top..=area.bottom).contains(&y)
        }));
    };
    let key = move |event: web_sys::KeyboardEvent| {
        let (spots, at) = (spots.get_value(), chosen.get());
        let row = spots.iter().filter(|spot| spot.row == Some(0)).count() as isize;
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => -1,
            "ArrowUp" => {
                if row > 0 {
                    row
                } else {
                    -1
                }
            }
            "ArrowDown" => {
                if row > 0 {
                    -row
                } else {
                    1
                }
            }
            "Home" => isize::MIN,
            "End" => isize::MAX,
            "Escape" => return chosen.set(None),
            _ => return,
        };
        event.prevent_default();
        let marked =
            chart.read().as_ref().and_then(|chart| spots.iter().position(|spot| Some(spot.place) == chart.x.marked));
        chosen.set(
            spots
                .len()
                .checked_sub(1)
                .map(|last| at.map_or(marked.unwrap_or(0), |at| at.saturating_add_signed(step).min(last))),
        );
    };
    let tip = move || {
        let spot = *spots.read_value().get(chosen.get()?)?;
        let (lines, area, (width, height, _)) =
            (chart.read_untracked().as_ref()?.tip(&spot), spot.area, size.get_untracked());
        let across = if area.width() > width / 2.0 || area.left < width / 2.0 { "right: 0" } else { "left: 0" };
        let down = if area.height() < height / 2.0 && area.top < height / 2.0 { "bottom: 0" } else { "top: 0" };
        Some(view! {
            <div class="spot" style=format!("left: {}px; top: {}px; width: {}px; height: {}px", area.left, area.top, area.width(), area.height()) />
            <div class="tip" style=format!("{across}; {down}")>{lines.into_iter().map(|line| view! { <div>{line}</div> }).collect_view()}</div>
        })
    };
    view! {
        <div class="chart">
            <canvas node_ref=element role="img" tabindex="0" aria-label=move || chart.read().as_ref().map(Chart::description)
                on:pointermove=point on:pointerdown=point on:keydown=key on:blur=move |_| _ = chosen.try_set(None)
                on:pointerleave=move |event| chosen.update(|chosen| *chosen = chosen.filter(|_| event.pointer_type() != "mouse")) />
            <div aria-live="polite">{tip}</div>
        </div>
    }
    .into_any()
}
