//! Charts as plain data, and how they are drawn on any plotters back end.

mod brief;
mod cells;
mod columns;
mod data;
mod flow;
mod frame;
mod heat;
mod legend;
mod lines;
mod matchups;
mod painter;
mod palette;
mod panels;
mod pen;
mod picture;
mod plot;
mod sideways;
mod surface;
mod svg;
mod ticks;
mod upright;
mod values;
mod words;

pub use data::{Along, Chart, ChartKind, Colour, Dot, FlowStep, FlowWay, Mark, Onward, Pairs, Role, Scale, Series};
pub use frame::{Canvas, Spot};
pub use painter::{Family, Painter};
pub use palette::Theme;
pub use pen::Rect;
pub use picture::Picture;
