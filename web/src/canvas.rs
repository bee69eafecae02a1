//! Draws a chart on a `<canvas>`.

use card::chart::{Canvas, Chart, Painter, Picture, Spot, Theme};
use leptos::prelude::document;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// plotters draws at whole units only, so it is given this many to each pixel.
const UNITS: f64 = 4.0;
const PICTURE_RATIO: f64 = 2.0;
/// A phone leaves a larger canvas blank.
const MOST_PIXELS: f64 = 16e6;
const MOST_PIXELS_DOWN: f64 = 32e3;

/// The room that an element has on the screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// The screen's pixels to each of those.
    pub ratio: f64,
}

impl Size {
    /// Measures an element, which forces a layout.
    pub fn of(element: &HtmlCanvasElement) -> Self {
        let ratio = leptos::prelude::window().device_pixel_ratio();
        Self { width: element.client_width().into(), height: element.client_height().into(), ratio }
    }
}

/// Draws a chart as a part of the page, and gives the spots that have figures to show.
pub fn draw(painter: Painter, chart: &Chart, element: &HtmlCanvasElement, size: Size, theme: Theme) -> Vec<Spot> {
    let canvas = Canvas { width: size.width, height: size.height, scale: UNITS, theme };
    backend(element, canvas, size.ratio)
        .map(|mut backend| painter.draw(chart, &mut backend, canvas))
        .unwrap_or_default()
}

/// A picture on a canvas of its own.
pub fn painted(picture: &Picture) -> HtmlCanvasElement {
    let element = document().create_element("canvas").expect("a canvas can be made").unchecked_into();
    let canvas = picture.canvas(UNITS);
    if let Some(mut backend) = backend(&element, canvas, PICTURE_RATIO) {
        picture.draw(&mut backend, canvas);
    }
    element
}

fn backend(element: &HtmlCanvasElement, canvas: Canvas, ratio: f64) -> Option<CanvasBackend> {
    let ratio = ratio.min((MOST_PIXELS / (canvas.width * canvas.height)).sqrt()).min(MOST_PIXELS_DOWN / canvas.height);
    element.set_width((canvas.width * ratio).round() as u32);
    element.set_height((canvas.height * ratio).round() as u32);
    let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
    context.scale(ratio / canvas.scale, ratio / canvas.scale).ok()?;
    context.set_line_join("round");
    CanvasBackend::with_canvas_object(element.clone())
}
