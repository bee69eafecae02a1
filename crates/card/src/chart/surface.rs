//! Any of plotters' back ends behind one type, so that the code which draws a chart is compiled once for them all.

use plotters::prelude::*;

/// In the back end's own units.
pub type Pixel = (i32, i32);

/// A failed stroke spoils only the picture, so the back end's errors are dropped.
pub trait Surface {
    fn text(&mut self, text: &str, style: &TextStyle, at: Pixel);
    fn rectangle(&mut self, corners: [Pixel; 2], style: ShapeStyle);
    fn polygon(&mut self, corners: Vec<Pixel>, style: ShapeStyle);
    fn path(&mut self, pixels: Vec<Pixel>, style: ShapeStyle);
    fn circle(&mut self, centre: Pixel, radius: u32, style: ShapeStyle);
}

impl<Backend: DrawingBackend> Surface for Backend {
    fn text(&mut self, text: &str, style: &TextStyle, at: Pixel) {
        _ = self.draw_text(text, style, at);
    }

    fn rectangle(&mut self, [first, last]: [Pixel; 2], style: ShapeStyle) {
        _ = self.draw_rect(first, last, &style, true);
    }

    fn polygon(&mut self, corners: Vec<Pixel>, style: ShapeStyle) {
        _ = self.fill_polygon(corners, &style);
    }

    fn path(&mut self, pixels: Vec<Pixel>, style: ShapeStyle) {
        _ = self.draw_path(pixels, &style);
    }

    fn circle(&mut self, centre: Pixel, radius: u32, style: ShapeStyle) {
        _ = self.draw_circle(centre, radius, &style, true);
    }
}
