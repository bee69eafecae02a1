//! The layout of a heat map, and the words round it.

use super::cells::{Cells, Colours};
use super::pen::{LINE, Pen, Rect, SMALL, TIGHT_LINE, lines_of, widest, width_of};
use super::{Chart, ChartKind, Dot, Spot};

const KEY_HEIGHT: f64 = 24.0;
/// The room that “>99” needs.
const FIGURE: [f64; 2] = [25.0, 15.0];
/// More names than this along a side are a blur.
const MOST_NAMES: usize = 21;
const MOST_TIERS: usize = 6;

/// The words round a map, and the room that they take.
struct Layout {
    /// What the colour stands for, what the rows are, and what the columns are.
    captions: [Vec<String>; 3],
    row_names: Vec<Vec<String>>,
    left: f64,
    cell_width: f64,
    /// Every so many columns has its name. Columns that are not numbers all do, in so many tiers.
    every: usize,
    tiers: usize,
    column_names: Vec<Vec<String>>,
}

fn most_lines(names: &[Vec<String>]) -> f64 {
    names.iter().map(Vec::len).max().unwrap_or(1) as f64
}

impl Layout {
    fn above(&self) -> f64 {
        LINE * (self.captions[0].len() + self.captions[1].len()) as f64 + KEY_HEIGHT
    }

    fn tier(&self) -> f64 {
        TIGHT_LINE * most_lines(&self.column_names) + 2.0
    }

    fn below(&self) -> f64 {
        6.0 + self.tier() * self.tiers as f64 + LINE * self.captions[2].len() as f64
    }
}

impl Chart {
    fn heat_layout(&self, width: f64) -> Layout {
        let down = if let ChartKind::Heat { name, .. } = &self.kind { name.as_str() } else { "" };
        let captions = [&self.y.name, down, &self.x.name].map(|name| lines_of(name, width));
        let names = widest(self.series.iter().map(|row| &row.name)).min(width * 0.3);
        let row_names = self.series.iter().map(|row| lines_of(&row.name, names)).collect();
        let left = names + 9.0;
        let cell_width = (width - left - 2.0) / self.x.texts.len().max(1) as f64;
        let words = self
            .x
            .texts
            .iter()
            .flat_map(|text| text.split(' '))
            .map(|word| width_of(word, SMALL))
            .fold(FIGURE[0], f64::max);
        let needed =
            (((words + 4.0) / cell_width).ceil().max(1.0) as usize).max(self.x.places.len().div_ceil(MOST_NAMES));
        let tiers = if self.x.places.is_empty() && needed <= MOST_TIERS { needed } else { 1 };
        let column_names = self.x.texts.iter().map(|text| lines_of(text, cell_width * needed as f64 - 4.0)).collect();
        Layout { captions, row_names, left, cell_width, every: needed / tiers, tiers, column_names }
    }

    pub(super) fn heat_height(&self, width: f64) -> f64 {
        let layout = self.heat_layout(width);
        let rows = self.series.len() as f64;
        let are_numbers =
            self.series.iter().all(|row| row.name.starts_with(|first: char| first.is_ascii_digit() || first == '-'));
        let map = match are_numbers {
            _ if self.is_small => 110.0,
            true => (layout.cell_width.clamp(8.0, 30.0) * rows).min(480.0),
            false => ((TIGHT_LINE * most_lines(&layout.row_names) + 10.0) * rows).min(2400.0),
        };
        layout.above() + map + layout.below()
    }

    pub(super) fn draw_heat(&self, pen: &mut Pen, whole: Rect, marked: Option<usize>) -> Vec<Spot> {
        let Some((lowest, highest)) = self.dots().min_by(Dot::order).zip(self.dots().max_by(Dot::order)) else {
            return Vec::new();
        };
        let layout = self.heat_layout(whole.width());
        let area = Rect {
            left: whole.left + layout.left,
            top: whole.top + layout.above(),
            right: whole.right - 2.0,
            bottom: whole.bottom - layout.below(),
        };
        let colours = Colours { theme: pen.theme, ends: [lowest.y, highest.y], middle: self.y.target };
        let ends = match (&self.y.labels[..], self.y.target) {
            ([below, above], Some(_)) => [&below.text, &above.text],
            _ => [&lowest.label, &highest.label],
        };
        let [figures, down, across] = &layout.captions;
        pen.lines(figures, (whole.left, whole.top + 7.0), pen.small());
        colours.draw_key(pen, Rect { top: whole.top + LINE * figures.len() as f64, ..whole }, ends);
        pen.lines(down, (whole.left, area.top + 7.0 - LINE * down.len() as f64), pen.small());
        pen.lines(across, (whole.middle().0, whole.bottom + 9.0 - LINE * across.len() as f64), pen.small().centred());

        let (width, height) = (layout.cell_width, area.height() / self.series.len() as f64);
        let cell = |place: usize, row: usize| {
            let (left, bottom) = (area.left + width * place as f64, area.bottom - height * row as f64);
            Rect { left, right: left + width, top: bottom - height, bottom }
        };
        let cells = Cells { chart: self, colours, cell: &cell, present: self.x.marked.zip(marked) };
        let every_row = ((FIGURE[1].max(TIGHT_LINE * most_lines(&layout.row_names)) / height).ceil() as usize).max(1);
        // The rows and columns that are named include those of the present cell.
        let (place, row) = cells.present.unwrap_or((layout.every / 2, every_row / 2));
        let places: Vec<usize> = self.shown().skip(place % layout.every).step_by(layout.every).collect();
        let rows: Vec<usize> = (row % every_row..self.series.len()).step_by(every_row).collect();
        cells.draw(pen, [&places, &rows], [layout.every, every_row]);
        for row in rows {
            pen.lines_about(&layout.row_names[row], (area.left - 7.0, cell(0, row).middle().1), pen.small().right());
        }
        for place in places {
            let name = &layout.column_names[place];
            let x = cell(place, 0).middle().0.min(whole.right - widest(name.iter()) / 2.0);
            let y = area.bottom + 12.0 + layout.tier() * (place % layout.tiers) as f64;
            pen.lines(name, (x, y), pen.small().centred());
        }
        let spots_of = |row| self.shown().map(move |place| Spot { area: cell(place, row), place, row: Some(row) });
        (0..self.series.len()).flat_map(spots_of).collect()
    }
}
