//! A flow diagram: a column of boxes, with each step's other ways branching off under it.

use super::data::{FlowStep, FlowWay, Onward};
use super::pen::{BOLD_WIDTH, Pen, Point, Rect, SMALL, TIGHT_LINE, width_of, wrapped};
use super::{Colour, Spot};
use plotters::prelude::*;

const WIDEST: f64 = 640.0;
const PADDING: f64 = 8.0;
/// How far in from the left of the boxes the main line runs.
const STEM: f64 = 22.0;
/// Between the lines that run up or down at the right.
const LANE: f64 = 12.0;
const MOST_LANES: f64 = 5.0;
const ARROWHEAD: f64 = 7.0;
const MOST_LINES: usize = 8;

/// Where all of a diagram goes, from its own top left corner.
pub struct Layout<'a> {
    boxes: Vec<Placed<'a>>,
    /// The lane of each jump, by its two steps.
    lanes: Vec<([usize; 2], usize)>,
    lane_width: f64,
    pub height: f64,
}

struct Placed<'a> {
    step: &'a FlowStep,
    area: Rect,
    lines: Vec<String>,
    /// The ways that branch off, each with its height and the lines of any ending.
    branches: Vec<(&'a FlowWay, f64, Vec<String>)>,
    /// The way to the box below.
    straight_on: Option<&'a FlowWay>,
}

fn jumps(steps: &[FlowStep]) -> Vec<[usize; 2]> {
    let from = |(from, step): (usize, &FlowStep)| {
        let to = |way: &FlowWay| if let Onward::Step(to) = way.to { Some([from, to]) } else { None };
        step.ways.iter().filter_map(to).filter(|[from, to]| *to != from + 1).collect::<Vec<_>>()
    };
    steps.iter().enumerate().flat_map(from).collect()
}

/// Jumps that overlap take lanes of their own, the shortest innermost, unless they lead to the same step.
fn lanes(mut jumps: Vec<[usize; 2]>) -> Vec<([usize; 2], usize)> {
    // In half steps, since a jump leaves from under its box.
    let stretch = |[from, to]: [usize; 2]| [(2 * from + 1).min(2 * to), (2 * from + 1).max(2 * to)];
    let mut lanes: Vec<([usize; 2], usize)> = Vec::new();
    while let Some(at) = (0..jumps.len()).min_by_key(|at| jumps[*at][0].abs_diff(jumps[*at][1])) {
        let jump = jumps.swap_remove(at);
        let is_in_the_way = |other: [usize; 2]| {
            other[1] != jump[1] && stretch(other)[0] <= stretch(jump)[1] && stretch(jump)[0] <= stretch(other)[1]
        };
        let is_free = |lane: &usize| !lanes.iter().any(|(other, own)| own == lane && is_in_the_way(*other));
        lanes.push((jump, (0..).find(is_free).unwrap_or_default()));
    }
    lanes
}

/// Where the arrow of a branch ends, and its ending begins.
fn arrow_end(way: &FlowWay, width: f64) -> f64 {
    (STEM + 30.0 + width_of(&way.label, SMALL * BOLD_WIDTH).max(44.0)).min(width * 0.6)
}

impl<'a> Layout<'a> {
    pub fn of(steps: &'a [FlowStep], width: f64) -> Self {
        let lanes = lanes(jumps(steps));
        let count = lanes.iter().map(|(_, lane)| lane + 1).max().unwrap_or(0) as f64;
        let lane_width = LANE * (MOST_LANES / count).min(1.0);
        let right = width.min(WIDEST) - 1.0 - if count > 0.0 { ARROWHEAD + 2.0 + count * lane_width } else { 0.0 };
        let (mut boxes, mut top) = (Vec::new(), 1.0);
        for (at, step) in steps.iter().enumerate() {
            let lines = wrapped(&step.words, SMALL, right - 2.0 * PADDING, MOST_LINES);
            let rows = lines.len() + usize::from(!step.remark.is_empty());
            let area = Rect { left: 0.0, top, right, bottom: top + (TIGHT_LINE + 2.0) * rows as f64 + 1.5 * PADDING };
            let straight_on = step.ways.iter().find(|way| way.to == Onward::Step(at + 1));
            let mut branches = Vec::new();
            top = area.bottom + 4.0;
            for way in step.ways.iter().filter(|way| straight_on.is_none_or(|own| !std::ptr::eq(own, *way))) {
                let lines = match &way.to {
                    Onward::Ending { name, remark, .. } => {
                        let room = right - arrow_end(way, right) - 2.0 * PADDING - 3.0;
                        wrapped(&format!("{name} ({remark})"), SMALL, room, 3)
                    }
                    Onward::Step(_) => Vec::new(),
                };
                let height = 16.0 + TIGHT_LINE * lines.len().max(1) as f64;
                branches.push((way, top + height / 2.0 + 2.0, lines));
                top += height;
            }
            top += if straight_on.is_some_and(|way| !way.label.is_empty()) { 24.0 } else { 12.0 };
            boxes.push(Placed { step, area, lines, branches, straight_on });
        }
        Self { boxes, lanes, lane_width, height: top }
    }

    /// Draws it with its top left corner at `origin`, and gives a spot for each box.
    pub fn draw(&self, pen: &mut Pen, origin: Point) -> Vec<Spot> {
        let busiest = self.boxes.iter().flat_map(|own| &own.step.ways).map(|way| way.traffic).fold(1.0, f64::max);
        let mut sheet = Sheet { pen, origin, busiest };
        for (at, placed) in self.boxes.iter().enumerate() {
            sheet.step(placed);
            let stem = (STEM, placed.area.bottom);
            for (way, y, lines) in &placed.branches {
                let mut path = vec![stem, (STEM, *y)];
                match &way.to {
                    Onward::Ending { colour, .. } => {
                        path.push((arrow_end(way, placed.area.right), *y));
                        sheet.ending(path[2], lines, *colour);
                    }
                    Onward::Step(to) => {
                        let lane = self.lanes.iter().find(|(jump, _)| *jump == [at, *to]).map_or(0, |(_, lane)| *lane);
                        let x = placed.area.right + ARROWHEAD + (lane + 1) as f64 * self.lane_width;
                        let goal = self.boxes[*to].area;
                        path.extend([(x, *y), (x, goal.middle().1), (goal.right, goal.middle().1)]);
                    }
                }
                sheet.arrow(&path, way);
                sheet.label(way, (STEM + 10.0, y - 10.0));
            }
            if let Some((way, below)) = placed.straight_on.zip(self.boxes.get(at + 1)) {
                sheet.arrow(&[stem, (STEM, below.area.top)], way);
                sheet.label(way, (STEM + 10.0, below.area.top - 12.0));
            }
        }
        let spot = |(place, own): (usize, &Placed)| Spot { area: sheet.moved(own.area), place, row: None };
        self.boxes.iter().enumerate().map(spot).collect()
    }
}

/// A pen that takes places in the diagram.
struct Sheet<'p, 'a> {
    pen: &'p mut Pen<'a>,
    origin: Point,
    /// The traffic of the thickest arrow.
    busiest: f64,
}

impl Sheet<'_, '_> {
    fn at(&self, (x, y): Point) -> Point {
        (self.origin.0 + x, self.origin.1 + y)
    }

    fn moved(&self, area: Rect) -> Rect {
        let ((left, top), (right, bottom)) = (self.at((area.left, area.top)), self.at((area.right, area.bottom)));
        Rect { left, top, right, bottom }
    }

    fn step(&mut self, Placed { step, area, lines, .. }: &Placed) {
        let is_reached = !step.ways.is_empty();
        self.pen.fill(self.moved(*area), self.pen.theme.grid().mix(if is_reached { 0.75 } else { 0.3 }));
        let ink = if is_reached { self.pen.plain() } else { self.pen.small() };
        let all = lines.iter().map(|line| (line, ink)).chain([(&step.remark, self.pen.small())]);
        for (row, (line, style)) in all.enumerate().filter(|(_, (line, _))| !line.is_empty()) {
            let y = area.top + 0.75 * PADDING + (TIGHT_LINE + 2.0) * (row as f64 + 0.5);
            self.pen.text(line, self.at((PADDING, y)), style);
        }
    }

    fn ending(&mut self, (left, y): Point, lines: &[String], colour: usize) {
        let colour = self.pen.theme.series(Colour::Plain(colour));
        let reach = 5.0 + TIGHT_LINE * lines.len() as f64 / 2.0;
        let right = left + 3.0 + 2.0 * PADDING + super::pen::widest(lines.iter());
        let area = Rect { left, right, top: y - reach, bottom: y + reach };
        self.pen.fill(self.moved(area), colour.mix(0.2));
        self.pen.fill(self.moved(Rect { right: left + 3.0, ..area }), colour.into());
        self.pen.lines_about(lines, self.at((left + 3.0 + PADDING, y)), self.pen.plain());
    }

    fn label(&mut self, way: &FlowWay, at: Point) {
        if !way.label.is_empty() {
            self.pen.text(&way.label, self.at(at), self.pen.plain().bold());
        }
    }

    /// Its thickness shows how often it is taken. Its last stretch is level or upright.
    fn arrow(&mut self, path: &[Point], way: &FlowWay) {
        let mut path: Vec<Point> = path.iter().map(|point| self.at(*point)).collect();
        let [.., from, tip] = &mut path[..] else { return };
        let (end, length) = (*tip, (tip.0 - from.0).abs() + (tip.1 - from.1).abs());
        let (across, down) = ((tip.0 - from.0) / length, (tip.1 - from.1) / length);
        *tip = (end.0 - across * ARROWHEAD, end.1 - down * ARROWHEAD);
        let wing = |side: f64| (tip.0 + 5.0 * side * down, tip.1 + 5.0 * side * across);
        let (head, ink) = ([end, wing(1.0), wing(-1.0)], self.pen.theme.faint_ink().into());
        self.pen.line(&path, ink, 1.0 + 3.0 * way.traffic / self.busiest);
        self.pen.polygon(&head, ink);
    }
}
