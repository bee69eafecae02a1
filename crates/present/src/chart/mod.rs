//! Charts as plain data, and how they are drawn on any plotters back end.

mod frame;
mod heat;
mod palette;
mod pen;
mod sideways;
mod svg;
mod ticks;
mod upright;

pub use frame::{Canvas, Spot};
pub use palette::Theme;
pub use pen::Rect;

use crate::Run;
use dice::Number;
use serde::{Deserialize, Serialize};

const MOST_ROWS: usize = 200;
/// With more bands than this, each result gets a panel of its own.
const BANDS_IN_ONE_PLOT: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    pub footnotes: Vec<String>,
    pub kind: Kind,
    pub x: Along,
    pub y: Scale,
    pub series: Vec<Series>,
    pub is_small: bool,
    pub export_width: u32,
}

/// Where what lies along `x` is not numbers, the chart lies on its side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Bars,
    Lines,
    /// Each place has a dot from just one series.
    Ranks,
    Stack {
        is_ordered: bool,
    },
    /// Each series is a row, the first at the bottom.
    Heat {
        name: String,
        marked: Option<usize>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Along {
    pub name: String,
    pub texts: Vec<String>,
    /// In rising order. Empty unless the texts are numbers.
    pub places: Vec<f64>,
    pub is_percent: bool,
    pub marked: Option<usize>,
    pub ends: [Option<f64>; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    pub name: String,
    pub is_percent: bool,
    pub ends: [Option<f64>; 2],
    /// The labels whose places the figures are.
    pub labels: Vec<(f64, String)>,
    pub target: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub colour: usize,
    pub role: Role,
    pub points: Vec<Option<Dot>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Result,
    Reference,
    Simulated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    pub y: f64,
    pub band: Option<[f64; 2]>,
    pub label: String,
    /// With its fraction and its band.
    pub text: String,
}

impl Dot {
    pub(crate) fn new(value: &Number, run: &Run) -> Self {
        Self { y: value.to_f64().clamp(-1e300, 1e300), band: None, label: run.text.clone(), text: run.with_fraction() }
    }
}

impl Series {
    pub(crate) fn new(name: &str, colour: usize, points: Vec<Option<Dot>>) -> Self {
        Self { name: name.into(), colour, role: Role::Result, points }
    }

    fn at(&self, place: usize) -> Option<&Dot> {
        self.points.get(place)?.as_ref()
    }

    fn has_band(&self) -> bool {
        self.role == Role::Result
            && self.points.iter().flatten().any(|dot| dot.band.is_some_and(|[low, high]| low < high))
    }
}

impl Chart {
    pub(crate) fn new(kind: Kind, x: Along, y: Scale, series: Vec<Series>) -> Self {
        Self { title: String::new(), footnotes: Vec::new(), kind, x, y, series, is_small: false, export_width: 640 }
    }

    pub(crate) fn has_ranges(&self) -> bool {
        matches!(self.kind, Kind::Bars | Kind::Lines | Kind::Ranks)
    }

    pub(crate) fn has_named_series(&self) -> bool {
        self.series.len() > 1 && !matches!(self.kind, Kind::Heat { .. })
    }

    fn is_sideways(&self) -> bool {
        self.x.places.is_empty() || (matches!(self.kind, Kind::Stack { .. }) && self.x.texts.len() <= 8)
    }

    fn has_panels(&self) -> bool {
        let banded = self.series.iter().filter(|series| series.has_band()).count();
        self.kind == Kind::Lines
            && !self.is_sideways()
            && (BANDS_IN_ONE_PLOT + 1..=12).contains(&banded)
            && self.series.iter().all(|series| series.role != Role::Simulated)
    }

    /// The places that are drawn.
    fn shown(&self) -> std::ops::Range<usize> {
        if self.x.places.is_empty() {
            return 0..self.x.texts.len().min(if self.has_named_series() && self.has_ranges() {
                MOST_ROWS / self.series.len().min(10)
            } else {
                MOST_ROWS
            });
        }
        let first = self.x.places.partition_point(|place| self.x.ends[0].is_some_and(|from| *place < from));
        let end = self.x.places.partition_point(|place| self.x.ends[1].is_none_or(|to| *place <= to));
        if first < end { first..end } else { 0..self.x.places.len() }
    }

    fn dots(&self) -> impl Iterator<Item = &Dot> + Clone {
        self.series.iter().flat_map(|series| self.shown().filter_map(|place| series.at(place)))
    }

    /// The figures that the axis covers. One very tall band is cut short, or it would flatten every line.
    fn extent(&self) -> [f64; 2] {
        if matches!(self.kind, Kind::Stack { .. }) {
            return [0.0, 1.0];
        }
        let fold = |values: &mut dyn Iterator<Item = f64>| {
            values.fold([0.0f64, 0.0f64], |[low, high], value| [low.min(value), high.max(value)])
        };
        let lines = fold(&mut self.dots().map(|dot| dot.y).chain(self.y.target));
        let [low, high] = fold(&mut self.dots().flat_map(|dot| dot.band).flatten().chain(lines));
        let is_too_tall = !self.is_sideways() && lines[1] >= 1.0 && high > 3.0 * lines[1] && self.series.len() > 1;
        let ends =
            [self.y.ends[0].unwrap_or(low), self.y.ends[1].unwrap_or(if is_too_tall { 2.0 * lines[1] } else { high })];
        if ends[0] < ends[1] { ends } else { [low, high.max(low + 1.0)] }
    }

    /// What the picture repeats or leaves out.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let (shown, [low, high]) = (self.shown(), ticks::Ticks::for_figures(self, 5).ends);
        let is_outside = |series: &&Series| {
            shown
                .clone()
                .filter_map(|place| series.at(place))
                .flat_map(|dot| dot.band.into_iter().flatten().chain([dot.y]))
                .any(|y| y < low - 1e-9 || y > high + 1e-9)
        };
        let cut: Vec<_> = self
            .series
            .iter()
            .filter(|_| self.has_ranges())
            .filter(is_outside)
            .map(|series| format!("“{}”", series.name))
            .collect();
        let across = (shown.len() < self.x.texts.len()).then(|| {
            format!(
                "The chart shows {} to {} only; the table has the rest.",
                self.x.texts[shown.start],
                self.x.texts[shown.end - 1]
            )
        });
        self.panel_note()
            .into_iter()
            .chain(across)
            .chain((!cut.is_empty()).then(|| {
                format!("Part of {} runs off the chart; the table has it all.", study::prose::listed(&cut, "and"))
            }))
            .collect()
    }

    /// The lines to show for a spot under the pointer.
    pub fn tip(&self, spot: &Spot) -> Vec<String> {
        let named = |name: &str, text: &str| if name.is_empty() { text.into() } else { format!("{name}: {text}") };
        let heading = named(&self.x.name, &self.x.texts[spot.place]);
        match (&self.kind, spot.row.map(|row| &self.series[row])) {
            (Kind::Heat { name, .. }, Some(row)) => vec![
                heading,
                named(name, &row.name),
                named(&self.y.name, row.at(spot.place).map_or("none", |dot| &dot.text)),
            ],
            _ => [heading]
                .into_iter()
                .chain(
                    self.series
                        .iter()
                        .filter_map(|series| Some(named(&series.name, &series.at(spot.place)?.text)))
                        .take(14),
                )
                .collect(),
        }
    }

    /// For those who cannot see it.
    pub fn description(&self) -> String {
        let series = self.series.iter().take(6).filter_map(|series| {
            let known = || self.shown().filter_map(|place| Some((&self.x.texts[place], series.at(place)?)));
            let ((first_at, first), (last_at, last)) = (known().next()?, known().next_back()?);
            let (peak_at, peak) = known().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?;
            let peak = if peak.y > first.y.max(last.y) {
                format!(", highest at {peak_at} with {}", peak.label)
            } else {
                String::new()
            };
            let last = if first_at == last_at { String::new() } else { format!(" to {} at {last_at}", last.label) };
            Some(format!(" {}: {} at {first_at}{last}{peak}.", series.name, first.label))
        });
        let by = if self.x.name.is_empty() { String::new() } else { format!(", against {}", self.x.name) };
        format!(
            "Chart: {}. It shows {}{by}.{}",
            self.title.trim_end_matches('.'),
            self.y.name,
            series.collect::<String>()
        )
    }
}
