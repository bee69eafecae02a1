//! A chart that stands alone: its game, its finding, its question, its answer, what was changed and its source.

use super::pen::{BOLD_WIDTH, Pen, Rect, SMALL, Type, wrapped};
use super::{Canvas, Chart, Spot, Theme};
use crate::origin::Origin;
use lang::prose::as_a_sentence;
use plotters::prelude::*;

const MARGIN: f64 = 18.0;
const GAP: f64 = 6.0;

/// A chart with all the words that go round it.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) chart: &'a Chart,
    game: String,
    answer: String,
    footnotes: Vec<String>,
    source: String,
}

/// How one kind of line is set.
#[derive(Clone, Copy)]
struct Setting {
    size: f64,
    is_bold: bool,
    is_faint: bool,
    most_lines: usize,
}

const GAME: Setting = Setting { size: SMALL, is_bold: true, is_faint: true, most_lines: 4 };
const HEADLINE: Setting = Setting { size: 17.0, is_bold: true, is_faint: false, most_lines: 12 };
const ANSWER: Setting = Setting { size: 13.0, is_bold: false, is_faint: false, most_lines: 40 };
const FOOTNOTE: Setting = Setting { size: SMALL, is_bold: false, is_faint: true, most_lines: 60 };

impl Setting {
    fn line_height(self) -> f64 {
        (self.size * 1.42).round()
    }

    fn lines(self, text: &str, width: f64) -> impl Iterator<Item = (String, Self)> + use<> {
        let size = if self.is_bold { self.size * BOLD_WIDTH } else { self.size };
        wrapped(text, size, width, self.most_lines).into_iter().map(move |line| (line, self))
    }
}

impl<'a> Picture<'a> {
    /// One of a card's charts, from the study that `origin` describes.
    pub fn of(chart: &'a Chart, origin: &Origin) -> Self {
        let (answer, footnotes) = chart.footnotes.split_first().unzip();
        Self {
            chart,
            game: origin.game.clone(),
            answer: answer.cloned().unwrap_or_default(),
            footnotes: origin
                .changes
                .iter()
                .chain(footnotes.unwrap_or_default())
                .map(|note| as_a_sentence(note))
                .collect(),
            source: origin.source(),
        }
    }

    /// The question that it answers.
    pub fn title(&self) -> &str {
        &self.chart.title
    }

    /// For those who cannot see it.
    pub fn description(&self) -> String {
        let game = if self.game.is_empty() { String::new() } else { format!("From “{}”.", self.game) };
        let parts = [self.chart.description(), game, as_a_sentence(&self.chart.finding), self.answer.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Its size at the width that its view asks for.
    pub fn canvas(&self, scale: f64) -> Canvas {
        self.canvas_at(self.chart.export_width.into(), scale, Theme::Light)
    }

    pub(super) fn canvas_at(&self, width: f64, scale: f64, theme: Theme) -> Canvas {
        Canvas { width, height: self.height(width), scale, theme }
    }

    pub(super) fn height(&self, width: f64) -> f64 {
        let inner = width - 2.0 * MARGIN;
        let words: f64 = self.lines(inner).iter().flatten().map(|(_, setting)| setting.line_height()).sum();
        (2.0 * (MARGIN + GAP) + words + self.chart.height(inner)).ceil()
    }

    /// Those above the chart, and those below it.
    fn lines(&self, width: f64) -> [Vec<(String, Setting)>; 2] {
        let Chart { title, finding, .. } = self.chart;
        let [headline, question] = if finding.is_empty() { [title, finding] } else { [finding, title] };
        let above = [(GAME, &self.game), (HEADLINE, headline), (ANSWER, question), (ANSWER, &self.answer)];
        let above = above.into_iter().flat_map(|(setting, text)| setting.lines(text, width));
        let below = FOOTNOTE.lines(&self.footnotes.join(" "), width).chain(FOOTNOTE.lines(&self.source, width));
        [above.collect(), below.collect()]
    }

    /// Draws it, and gives the spots that have figures to show.
    pub fn draw<B: DrawingBackend>(&self, backend: &mut B, canvas: Canvas) -> Vec<Spot> {
        self.draw_in(&mut Pen { backend, scale: canvas.scale, font_scale: 1.0, theme: canvas.theme }, canvas.area())
    }

    pub(super) fn draw_in(&self, pen: &mut Pen, whole: Rect) -> Vec<Spot> {
        pen.fill(whole, pen.theme.paper().into());
        let mut area = Rect { left: MARGIN, top: MARGIN, right: whole.right - MARGIN, bottom: whole.bottom - MARGIN };
        let mut write = |line: &str, setting: Setting, top: f64| {
            let ink = if setting.is_faint { pen.small() } else { pen.plain() };
            let style = Type { size: setting.size, is_bold: setting.is_bold, ..ink };
            pen.text(line, (MARGIN, top + setting.line_height() / 2.0), style);
        };
        let [above, below] = self.lines(area.width());
        for (line, setting) in above {
            write(&line, setting, area.top - 2.0);
            area.top += setting.line_height();
        }
        area.bottom -= below.iter().map(|(_, setting)| setting.line_height()).sum::<f64>();
        for (at, (line, setting)) in (0..).zip(below) {
            write(&line, setting, area.bottom + 2.0 + f64::from(at) * setting.line_height());
        }
        self.chart.draw_in(pen, Rect { top: area.top + GAP, bottom: area.bottom - GAP, ..area })
    }
}
