//! A chart as an SVG file.

use super::pen::{Pen, is_unprintable};
use super::{Canvas, Chart, Picture, Theme};
use crate::snippet::escaped;
use plotters::prelude::*;

/// plotters draws at whole units only, so the picture is drawn large and shown small.
const SCALE: f64 = 4.0;
/// Its SVG back end divides every font size by this.
const FONT_SCALE: f64 = 1.24;

impl Chart {
    /// The chart as a page of this width draws it, with no title or background.
    pub fn svg_in_a_page(&self, width: f64, theme: Theme) -> String {
        let canvas = Canvas { width, height: self.height(width), scale: SCALE, theme };
        svg(canvas, [&self.title, &self.description()], &|pen| drop(self.draw_in(pen, canvas.area())))
    }
}

impl Picture<'_> {
    /// At the width that its view asks for.
    pub fn svg(&self) -> String {
        self.svg_on(self.canvas(SCALE))
    }

    /// For a frame of some size, which it fills if it can. With no theme, it takes the reader's.
    pub fn svg_in_a_frame(&self, [width, height]: [f64; 2], theme: Option<Theme>) -> String {
        let canvas = self.canvas_at(width, SCALE, theme.unwrap_or_default());
        let svg = self.svg_on(Canvas { height: canvas.height.max(height), ..canvas });
        if theme.is_some() {
            svg
        } else {
            svg.replacen("</desc>", &format!("</desc><style>{}</style>", dark_styles()), 1)
        }
    }

    fn svg_on(&self, canvas: Canvas) -> String {
        svg(canvas, [self.title(), &self.description()], &|pen| drop(self.draw_in(pen, canvas.area())))
    }
}

/// Turns the light colours into the dark ones, for a reader who prefers those.
fn dark_styles() -> String {
    let mut rules = String::new();
    for pair in Theme::counterparts() {
        let [light, dark] = pair.map(|RGBColor(red, green, blue)| format!("#{red:02X}{green:02X}{blue:02X}"));
        rules += &format!("[fill='{light}']{{fill:{dark}}}[stroke='{light}']{{stroke:{dark}}}");
    }
    format!("@media (prefers-color-scheme:dark){{{rules}}}")
}

fn svg(canvas: Canvas, [title, description]: [&str; 2], draw: &dyn Fn(&mut Pen)) -> String {
    let mut drawn = String::new();
    let [width, height] = [canvas.width, canvas.height].map(|length| (length * SCALE) as u32);
    let mut backend = SVGBackend::with_string(&mut drawn, (width, height));
    draw(&mut Pen { backend: &mut backend, scale: SCALE, font_scale: FONT_SCALE, theme: canvas.theme });
    drop(backend);
    let [title, description] = [title, description].map(|text| escaped(&text.replace(is_unprintable, " ")));
    let shapes = drawn.split_once('>').map_or("</svg>", |(_, shapes)| shapes);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" role=\"img\" stroke-linejoin=\"round\">\n<title>{title}</title>\n<desc>{description}</desc>{shapes}",
        canvas.width, canvas.height
    )
}
