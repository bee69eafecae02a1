//! Settles a card's title, caption, axis names and ranges. Each is the view's own where that still holds, and otherwise
//! what the card made from its figures.

use crate::options::{Amount, Opt, Spec, Width, Word};
use card::chart::{Chart, ChartKind};
use card::{Card, Choice, Control, Section, Text, Widget};
use lang::LIST_SEPARATOR;

const USUAL_WIDTH: u32 = 640;
/// A first sentence with more letters than this is no heading.
const LONGEST_FINDING: usize = 130;
const SIZES: [(&str, &str); 4] = [
    ("640", "Blog column, 640 pixels"),
    ("400", "Narrow, 400 pixels"),
    ("900", "Wide, 900 pixels"),
    ("1200", "Slide, 1200 pixels"),
];

/// Each look that is applied is offered as a control.
struct Offers<'a> {
    spec: &'a Spec,
    controls: Vec<Control>,
}

/// `in_brief` is the answer for a picture, where the card has no sentences and its chart would not tell it well.
pub fn apply(card: &mut Card, spec: &Spec, mut in_brief: Vec<Text>) {
    let looks = &spec.looks;
    let mut offers = Offers { spec, controls: Vec::new() };
    card.title = offers.text(&looks.title, "Title", &card.title);
    let caption = offers.text(&looks.caption, "Caption", "");
    if !caption.is_empty() {
        card.notes.insert(0, caption.into());
    }
    if !card.inputs.is_empty() {
        offers.offer(&looks.inputs, "List the inputs in pictures and embeds", Widget::Tick, true.word());
        if looks.inputs.typed.is_some() && looks.inputs.get() != Some(&true) {
            card.inputs.clear();
        }
    }
    if let Some(mut chart) = card.chart.take() {
        let usual_names: Vec<String> = chart.series.iter().map(|series| series.name.clone()).collect();
        offers.dress(&mut chart);
        rename(card, &mut in_brief, &usual_names, &chart);
        card.notes.extend(chart.remarks().into_iter().map(Text::from));
        let first = card.sentences.first().filter(|first| first.to_string().chars().count() <= LONGEST_FINDING);
        card.finding = first.cloned().or(card.finding.take());
        // The finding and the figures on the chart say all that these would.
        in_brief.retain(|_| card.finding.is_none());
        // A title that the user has typed is the heading that they want.
        if looks.title.is_changed && looks.title.typed.is_some() {
            in_brief.extend(card.finding.take().filter(|_| in_brief.is_empty()).map(|finding| say![finding, "."]));
        }
        chart.title = card.title.clone();
        chart.finding = card.finding.as_ref().map(|_| card.headline().to_string()).unwrap_or_default();
        let answer =
            Text::join(if card.sentences.is_empty() { in_brief } else { card.further().into() }, " ").to_string();
        let notes = card.notes.iter().map(Text::to_string);
        chart.footnotes = [answer].into_iter().chain(notes).chain([card.inputs.clone()]).collect();
        card.chart = Some(chart);
    }
    card.looks = offers.controls;
}

/// A result that is renamed in the legend goes by its new name in the table and the sentences too.
fn rename(card: &mut Card, in_brief: &mut [Text], usual_names: &[String], chart: &Chart) {
    let rename = |name: &mut String| {
        if let Some(at) = usual_names.iter().position(|usual| usual == name) {
            name.clone_from(&chart.series[at].name);
        }
    };
    if let Some(table) = &mut card.table {
        table.head.iter_mut().skip(1).for_each(rename);
        table.groups.iter_mut().for_each(|group| rename(&mut group.text));
    }
    // A what-if that has a chart of its own has a legend of its own.
    let is_of_this_chart = |section: &&mut Section| section.chart.as_ref().is_none_or(|chart| chart.is_small);
    let lines = card.sections.iter_mut().filter(is_of_this_chart).flat_map(|section| &mut section.lines);
    let runs = card
        .sentences
        .iter_mut()
        .chain(&mut card.finding)
        .chain(lines)
        .chain(&mut card.notes)
        .chain(in_brief)
        .flat_map(|text| &mut text.0);
    runs.filter(|run| run.is_a_name).for_each(|run| rename(&mut run.text));
}

impl Offers<'_> {
    fn dress(&mut self, chart: &mut Chart) {
        let looks = &self.spec.looks;
        if !matches!(chart.kind, ChartKind::Flow(_)) {
            chart.x.name = self.text(&looks.x_name, "Name of the input or outcome axis", &chart.x.name);
            chart.y.name = self.text(&looks.y_name, "Name of the figures' axis", &chart.y.name);
        }
        if chart.has_ranges() {
            let scale = if chart.y.is_percent { 100.0 } else { 1.0 };
            let ends = self.ends(&looks.y_ends, ["Figures from", "Figures to"]);
            chart.y.ends = ends.map(|end| end.map(|end| end / scale));
        }
        if chart.has_ranges() && !chart.x.places.is_empty() {
            let ends = self.ends(&looks.x_ends, ["Across from", "Across to"]);
            if ends != [None, None] {
                chart.x.ends = ends;
            }
        }
        if chart.has_named_series() {
            self.rename_series(chart);
        }
        self.offer(&looks.size, "Size of the picture", Widget::One(Choice::list(&SIZES)), &USUAL_WIDTH.to_string());
        chart.export_width = looks.size.get().map_or(USUAL_WIDTH, |Width(pixels)| *pixels);
    }

    fn rename_series(&mut self, chart: &mut Chart) {
        let names = &self.spec.looks.names;
        let usual: Vec<_> = chart.series.iter().map(|series| series.name.replace(LIST_SEPARATOR, "/")).collect();
        self.text(names, "Names in the legend, parted by |", &usual.join(" | "));
        let names = names.get().into_iter().flat_map(|names| names.split(LIST_SEPARATOR)).map(str::trim);
        for (series, name) in chart.series.iter_mut().zip(names).filter(|(_, name)| !name.is_empty()) {
            series.name = name.into();
        }
    }

    fn ends(&mut self, ends: &[Amount; 2], labels: [&str; 2]) -> [Option<f64>; 2] {
        [0, 1].map(|side| self.end(&ends[side], labels[side]))
    }

    fn end(&mut self, option: &Amount, label: &str) -> Option<f64> {
        let control = self.offer(option, label, Widget::Text, "");
        match &option.value {
            None | Some(Ok(None)) => None,
            Some(Ok(Some(end))) if end.to_f64().abs() < 1e15 => Some(end.to_f64()),
            _ => {
                control.fault = Some(format!("“{}” is not a number.", control.value));
                None
            }
        }
    }

    fn text(&mut self, option: &Opt<String>, label: &str, usual: &str) -> String {
        self.offer(option, label, Widget::Text, usual).value.clone()
    }

    fn offer<T>(&mut self, option: &Opt<T>, label: &str, widget: Widget, usual: &str) -> &mut Control {
        self.controls.push(self.spec.control(option, label, widget, usual));
        self.controls.last_mut().expect("one was just added")
    }
}
