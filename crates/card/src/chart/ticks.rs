//! Round numbers along an axis.

use super::Chart;
use super::data::Mark;

pub struct Ticks {
    pub ends: [f64; 2],
    pub marks: Vec<Mark>,
}

impl Ticks {
    /// The ends do not depend on `count`, so what runs off a chart is the same at any size.
    pub fn for_figures(chart: &Chart, count: usize) -> Self {
        let ([low, high], scale) = (chart.extent(), &chart.y);
        let (times, unit) = if scale.is_percent { (100.0, "%") } else { (1.0, "") };
        let mut figures = chart.dots().flat_map(|dot| dot.band.unwrap_or([dot.y; 2]));
        let is_whole = !scale.is_percent && high - low >= 2.0 && figures.all(|figure| figure.fract() == 0.0);
        let unit_step = step((high - low) * times, 8, is_whole) / times;
        let rounded = [(low / unit_step + 1e-9).floor() * unit_step, (high / unit_step - 1e-9).ceil() * unit_step];
        let ends = [0, 1]
            .map(|side| if scale.ends[side] == Some([low, high][side]) { [low, high][side] } else { rounded[side] });
        let mut labels = scale.labels.clone();
        labels.sort_by(|a, b| a.figure.total_cmp(&b.figure));
        labels.dedup_by(|a, b| a.figure == b.figure);
        let marks = marks(ends.map(|end| end * times), count, is_whole, unit)
            .into_iter()
            .map(|mark| Mark { figure: mark.figure / times, ..mark });
        Self { ends, marks: if labels.is_empty() { marks.collect() } else { labels } }
    }

    /// Where a figure falls between two pixels. One beyond the ends stops at them.
    pub fn place(&self, figure: f64, [from, to]: [f64; 2]) -> f64 {
        from + (to - from) * ((figure - self.ends[0]) / (self.ends[1] - self.ends[0])).clamp(0.0, 1.0)
    }
}

/// 1, 2 or 5 times a power of ten, giving no more than about `count` steps.
fn step(span: f64, count: usize, is_whole: bool) -> f64 {
    let rough = (span / count.max(1) as f64).max(1e-12);
    let power = 10f64.powi(rough.log10().floor() as i32);
    let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough * 0.999).unwrap_or(10.0) * power;
    if is_whole { step.max(1.0) } else { step }
}

pub fn marks([low, high]: [f64; 2], count: usize, is_whole: bool, unit: &str) -> Vec<Mark> {
    let step = step(high - low, count, is_whole);
    let places = (-step.log10().floor()).clamp(0.0, 12.0) as usize;
    let first = (low / step - 1e-9).ceil();
    let marks =
        (0..=2 * count + 1).map(|at| (first + at as f64) * step + 0.0).take_while(|mark| *mark <= high + step * 1e-9);
    let text = |mark: f64| if mark.abs() >= 1e9 { format!("{mark:.2e}") } else { format!("{mark:.places$}{unit}") };
    marks.map(|mark| Mark { figure: mark, text: text(mark).replace('-', "−") }).collect()
}
