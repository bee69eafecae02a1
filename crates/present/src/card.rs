//! One view, ready to show: its sentences, chart and table, and what the user can do with it.

use crate::chart::Chart;
use crate::{Style, Table, Text, cards};
use dice::Number;
use dice::limits::with_commas;
use lang::{Diagnostic, LIST_SEPARATOR};
use serde::{Deserialize, Serialize};
use study::report::{Caveats, Report, View};
use study::{Choice, Control, Widget};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub title: String,
    pub is_open: bool,
    pub is_open_as_written: bool,
    pub sentences: Vec<Text>,
    pub chart: Option<Chart>,
    pub table: Option<Table>,
    pub sections: Vec<Section>,
    /// The user's caption, then every cut-off, gap and estimate.
    pub notes: Vec<Text>,
    /// The inputs that it is for, to go with it wherever the form does not.
    pub inputs: String,
    pub actions: Vec<Action>,
    /// What is worked out.
    pub controls: Vec<Control>,
    /// How it is titled and drawn.
    pub looks: Vec<Control>,
    pub fault: Option<Diagnostic>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub heading: String,
    pub lines: Vec<Text>,
    pub source: Option<String>,
    pub chart: Option<Chart>,
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub label: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A setting, by its key. `None` takes it away.
    Set(String, Option<String>),
    Source(String),
}

const SIZES: [(&str, &str); 4] = [
    ("640", "Blog column, 640 pixels"),
    ("400", "Narrow, 400 pixels"),
    ("900", "Wide, 900 pixels"),
    ("1200", "Slide, 1200 pixels"),
];

impl Card {
    /// A view that is closed, or not yet worked out.
    pub fn outline(view: &View) -> Self {
        let usual = engine::PLOTS.iter().find(|(plot, _)| *plot == view.plot()).map_or("View", |(_, name)| name);
        Self {
            id: view.id.clone(),
            title: own_title(view).unwrap_or(usual).into(),
            is_open: view.is_open(),
            is_open_as_written: view.written.get("open").is_none_or(|open| open != "false"),
            ..Self::default()
        }
    }

    pub fn of(report: &Report, style: Style) -> Self {
        let (view, outline) = (&report.view, Self::outline(&report.view));
        let body = match &report.finding {
            None => return outline,
            Some(Ok(finding)) => cards::of(finding, &cards::Context { style, view, caveats: &report.caveats }),
            Some(Err(fault)) => Self { fault: Some(fault.clone()), ..Self::default() },
        };
        let usual_title = if body.title.is_empty() { outline.title } else { body.title.clone() };
        let title = own_title(view).map_or(usual_title, String::from);
        let mut card = Self {
            id: outline.id,
            title,
            is_open: true,
            is_open_as_written: outline.is_open_as_written,
            controls: report.controls.clone(),
            inputs: report.inputs.clone(),
            ..body
        };
        card.notes.extend(caveats(&report.caveats, style));
        card.dress(view);
        card
    }

    /// Applies the user's titles, names and ranges, and offers them as controls.
    fn dress(&mut self, view: &View) {
        let mut offer = |option: &str, label: &str, widget: Widget, usual: &str| {
            let written = view.written.get(option).map_or(usual, String::as_str);
            let value = view.get(option).unwrap_or(usual);
            let is_bad =
                (option.ends_with("_from") || option.ends_with("_to")) && !value.is_empty() && number(value).is_none();
            let fault = is_bad.then(|| format!("“{value}” is not a number."));
            self.looks.push(Control {
                fault,
                ..Control::new(format!("{}.{option}", view.id), label, widget, value.into(), written.into())
            });
            value.to_string()
        };
        offer("title", "Title", Widget::Text, &self.title);
        let caption = offer("caption", "Caption", Widget::Text, "");
        if !self.inputs.is_empty()
            && offer("inputs", "List the inputs in pictures and embeds", Widget::Tick, "true") != "true"
        {
            self.inputs.clear();
        }
        if let Some(chart) = &mut self.chart {
            chart.x.name = offer("x_name", "Name of the input or outcome axis", Widget::Text, &chart.x.name);
            chart.y.name = offer("y_name", "Name of the figures' axis", Widget::Text, &chart.y.name);
            if chart.has_ranges() {
                let scale = if chart.y.is_percent { 100.0 } else { 1.0 };
                let mut end = |option, label| number(&offer(option, label, Widget::Text, ""));
                chart.y.ends =
                    [end("y_from", "Figures from"), end("y_to", "Figures to")].map(|end| end.map(|end| end / scale));
                if !chart.x.places.is_empty() {
                    let ends = [end("x_from", "Across from"), end("x_to", "Across to")];
                    chart.x.ends = if ends == [None, None] { chart.x.ends } else { ends };
                }
            }
            if chart.has_named_series() {
                let usual: Vec<_> =
                    chart.series.iter().map(|series| series.name.replace(LIST_SEPARATOR, "/")).collect();
                let names = offer("names", "Names in the legend, parted by |", Widget::Text, &usual.join(" | "));
                let renamed = chart.series.iter_mut().zip(names.split(LIST_SEPARATOR).map(str::trim));
                renamed
                    .filter(|(_, name)| !name.is_empty() && view.get("names").is_some())
                    .for_each(|(series, name)| series.name = name.into());
            }
            chart.export_width = offer("size", "Size of the picture", Widget::One(Choice::list(&SIZES)), SIZES[0].0)
                .parse()
                .unwrap_or(640)
                .clamp(280, 2000);
        }
        self.notes.extend(self.chart.iter().flat_map(Chart::remarks).map(Text::from));
        self.notes.splice(..0, (!caption.is_empty()).then(|| caption.into()));
        if let Some(chart) = &mut self.chart {
            (chart.title, chart.footnotes) =
                (self.title.clone(), self.notes.iter().map(Text::to_string).chain([self.inputs.clone()]).collect());
        }
    }
}

/// A title that was written for one result or input would be wrong for another.
fn own_title(view: &View) -> Option<&str> {
    let is_as_written = |option: &str| view.options.get(option) == view.written.get(option);
    let still_holds = ["plot", "of", "against", "against_rule", "by", "down", "measure", "outcome", "tally", "trials"]
        .into_iter()
        .all(is_as_written);
    view.get("title").filter(|_| still_holds || !is_as_written("title"))
}

fn number(typed: &str) -> Option<f64> {
    Number::parse(&sheet::plain(typed).trim_end_matches('%').replace(',', "."))
        .map(|number| number.to_f64())
        .filter(|number| number.abs() < 1e15)
}

fn caveats(caveats: &Caveats, style: Style) -> Vec<Text> {
    let cutoffs = caveats.cutoffs.iter().filter(|(_, cutoff)| !cutoff.chance.is_zero()).map(|(name, cutoff)| {
        let what = if cutoff.is_explosion {
            "a die reaches its last allowed explosion"
        } else {
            "the loop is cut off by its limit"
        };
        say![
            format!("In “{name}”, {what} with a chance of {}", if cutoff.varies { "up to " } else { "" }),
            style.chance(&cutoff.chance),
            "."
        ]
    });
    let estimates = caveats.estimates.iter().map(|(name, trials)| {
        let (error, trials) = (98.0 / (*trials as f64).sqrt(), with_commas(&trials.to_string()));
        say![format!(
            "“{name}” is an estimate from {trials} simulated trials. Each chance is within {error:.1} percentage points of the truth 19 times in 20, and rare outcomes may be missing."
        )]
    });
    cutoffs.chain(estimates).collect()
}
