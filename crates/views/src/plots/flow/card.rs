//! A flow diagram.

use super::Diagram;
use crate::prelude::*;
use card::chart::{FlowStep, FlowWay, Onward};
use eval::flow::{Ending, Goal, Stage, Way};

const UNNAMED_ENDING: &str = "The end";
const MOST_ENDINGS_SAID: usize = 3;

/// A piece of a rule, with the signs that a rulebook would print.
pub fn as_printed(text: &str) -> String {
    let signs = [(">=", "≥"), ("<=", "≤"), ("==", "="), ("!=", "≠"), ("_", " "), ("\"", "")];
    signs.iter().fold(text.into(), |text: String, (typed, printed)| text.replace(typed, printed))
}

fn ending(name: &Option<String>) -> &str {
    name.as_deref().unwrap_or(UNNAMED_ENDING)
}

/// What a way is taken on. It is empty where only its step's own words can say.
fn occasion(way: &Way) -> String {
    match way.when.as_str() {
        "true" => "Yes".into(),
        "false" => "No".into(),
        "_" => "Else".into(),
        pattern => as_printed(pattern).replace("..", " to "),
    }
}

/// The chance of a way, once its step has been come to.
fn chance_of(way: &Way, stage: &Stage) -> Number {
    way.times.divided_by(&stage.visits()).unwrap_or(Number::ZERO)
}

impl Finding for Diagram {
    fn card(&self, context: &Context) -> Card {
        let style = context.style(&self.subject);
        let stages = &self.flow.stages;
        let (is_one_way, endings) = (self.flow.is_one_way(), self.flow.endings());
        let dot = |stage: &Stage| Some(dot_of(&stage.visits(), &style.figure(&stage.visits(), is_one_way)));
        let name = if is_one_way { "Chance of reaching it" } else { "Times taken, on average" };
        let chart = Chart::new(
            ChartKind::Flow((0..stages.len()).map(|at| self.step(at, &endings, is_one_way, style)).collect()),
            Along { texts: self.captions.iter().map(|caption| caption.name.clone()).collect(), ..Along::default() },
            Scale { name: name.into(), is_percent: is_one_way, ..Scale::default() },
            vec![Series::new(name, 0, stages.iter().map(dot).collect())],
        );
        let reading = "An arrow has the chance of going that way, once its step is reached.";
        let over_all = " For a step that is repeated, that is a share of all the times that it is taken.";
        Card {
            title: super::PLOT.declared.title.into(),
            sentences: self.unreached().into_iter().chain([self.how_it_ends(endings, style)]).collect(),
            notes: vec![say![reading, if is_one_way { "" } else { over_all }]],
            ..Card::drawn(chart, self.table(is_one_way, style))
        }
    }

    fn only_result(&self) -> Option<&Subject> {
        Some(&self.subject)
    }
}

impl Diagram {
    fn step(&self, at: usize, endings: &[Ending], is_one_way: bool, style: Style) -> FlowStep {
        let stage = &self.flow.stages[at];
        let visits = stage.visits();
        let way = |way: &Way| {
            let chance = chance_of(way, stage);
            let to = match &way.to {
                Goal::Stage(to) => Onward::Step(*to),
                Goal::Ending(name) => {
                    let colour = endings.iter().position(|(own, _)| *own == name).unwrap_or_default();
                    let in_all = style.headline(&endings[colour].1, true).text;
                    let is_one_of_several = way.times != endings[colour].1;
                    let here = is_one_of_several.then(|| format!("{} here, ", style.headline(&way.times, true).text));
                    let remark = format!("{}{in_all} in all", here.unwrap_or_default());
                    Onward::Ending { name: ending(name).into(), colour, remark }
                }
            };
            let figure = if stage.ways.len() > 1 { style.headline(&chance, true).text } else { String::new() };
            let label: Vec<String> = [occasion(way), figure].into_iter().filter(|part| !part.is_empty()).collect();
            FlowWay { to, label: label.join(": "), traffic: way.times.to_f64() }
        };
        let remark = match visits {
            _ if visits.is_zero() => "Never reached".into(),
            _ if self.only_follows_the_last(at) => String::new(),
            _ if !is_one_way => format!("Taken {} times on average", style.headline(&visits, false).text),
            _ if visits == Number::ONE => String::new(),
            _ => format!("Chance of reaching it: {}", style.headline(&visits, true).text),
        };
        // A way to another step runs across the diagram, so it goes under the endings.
        let (endings, onward): (Vec<&Way>, Vec<&Way>) =
            stage.ways.iter().partition(|way| matches!(way.to, Goal::Ending(_)));
        FlowStep {
            words: self.captions[at].words.clone(),
            remark,
            ways: endings.into_iter().chain(onward).map(way).collect(),
        }
    }

    /// Whether the step above always leads to this one, and no other does.
    fn only_follows_the_last(&self, at: usize) -> bool {
        let stages = &self.flow.stages;
        let leads_here = |stage: &Stage| stage.ways.iter().any(|way| way.to == Goal::Stage(at));
        at > 0
            && stages[at - 1].ways.len() == 1
            && (0..stages.len()).filter(|from| leads_here(&stages[*from])).eq([at - 1])
    }

    fn unreached(&self) -> Option<Text> {
        let unreached = self.flow.stages.iter().zip(&self.captions).filter(|(stage, _)| stage.ways.is_empty());
        let names: Vec<String> = unreached.map(|(_, caption)| lower(&caption.name)).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        (!names.is_empty()).then(|| format!("{} {verb} never reached.", capital(&listed(&names, "and"))).into())
    }

    fn how_it_ends(&self, mut endings: Vec<Ending>, style: Style) -> Text {
        if let [(name, _)] = endings[..] {
            let steps: Number = self.flow.stages.iter().map(Stage::visits).sum();
            let name = name.as_ref().map(|name| format!(" with “{name}”")).unwrap_or_default();
            let unit = if steps == Number::ONE { "step" } else { "steps" };
            return say![
                format!("It ends{name} after "),
                style.headline(&steps, false),
                format!(" {unit} on average.")
            ];
        }
        endings.sort_by(|(_, a), (_, b)| b.cmp(a));
        let said = |(name, chance): &Ending| say![format!("“{}” ", ending(name)), style.headline(chance, true)];
        let lead = if endings.len() > MOST_ENDINGS_SAID { "The likeliest endings are " } else { "The endings are " };
        let mut all: Vec<Text> = endings.iter().take(MOST_ENDINGS_SAID).map(said).collect();
        let last = all.pop().unwrap_or_default();
        say![lead, Text::join(all, ", "), " and ", last, "."]
    }

    fn table(&self, is_one_way: bool, style: Style) -> Table {
        let stages = self.flow.stages.iter().zip(&self.captions);
        let ways: Vec<_> =
            stages.flat_map(|(stage, caption)| stage.ways.iter().map(move |way| (caption, stage, way))).collect();
        let unquoted = |name: &str| name.trim_matches(['“', '”']).to_string();
        let mut table = Table::down("From", ways.iter().map(|(caption, ..)| unquoted(&caption.name)));
        if ways.iter().any(|(.., way)| !way.when.is_empty()) {
            table.column("On", ways.iter().map(|(.., way)| occasion(way)));
        }
        let goal = |way: &Way| match &way.to {
            Goal::Stage(to) => unquoted(&self.captions[*to].name),
            Goal::Ending(name) => ending(name).into(),
        };
        table.column("To", ways.iter().map(|(.., way)| goal(way)));
        table.column("Chance from there", ways.iter().map(|(_, stage, way)| style.chance(&chance_of(way, stage))));
        let head = if is_one_way { "Chance from the start" } else { "Times taken, on average" };
        table.column(head, ways.iter().map(|(.., way)| style.figure(&way.times, is_one_way)));
        table
    }
}
