//! The steps of the `sequence` page, written out as a rule of their own: a line for each, to read and to edit.
//!
//! The page's own text can play any steps at all, so it teaches little about these.

use crate::rows;
use crate::session::State;
use lang::TypedRoll;
use lang::edit::{quoted, quoted_table};
use sheet::{Grid, Table};
use study::{Rule, Study};

const PAGE: &str = "sequence";
const LAST_ENDING: &str = "Finished";
const ABOUT_HITS: &str = "# Hits go back to 0 once no step needs them, which keeps the work small.\n";
const HITS: &str = "hits";
const FIXED: [&str; 2] = ["a fixed number", "none"];

/// The rule on the form as text. `None` unless it is the `sequence` page, with steps that can all be read.
pub fn of(state: &State) -> Option<String> {
    let is_sound = state.page.as_ref().is_some_and(|page| !page.has_bad_input());
    let form = state.rows_of("steps").filter(|_| is_sound && state.shown_study().rule == Rule::BuiltIn(PAGE.into()))?;
    let value = |key: study::Key| state.control(key).map(|control| control.value.clone());
    // Only the fields that apply are on the form.
    let step = |row: usize| {
        let fields = rows::all_controls(state, &form.input, row).into_iter();
        Step {
            place: row + 1,
            fields: fields.filter_map(|own| Some((own.key.field()?.name.into(), own.value))).collect(),
        }
    };
    let steps: Vec<Step> = (0..form.lines.len()).map(step).collect();
    let sides = ["our_units", "their_units"].map(|name| value(name.into()));
    let table = value("results".into());
    let endings = endings(&steps, table.as_deref());
    (!steps.is_empty()).then(|| Writer { steps: &steps, sides, table, endings }.text(&form.lines))
}

/// The study in which an edit of that text has taken the place of the steps.
pub fn edited(state: &State, text: String) -> Study {
    let Some(what_if) = state.what_if() else { return Study::of_source(text) };
    let mut study = state.study.clone();
    study.put_what_if(&what_if.with_own_rule(Study::of_source(text)));
    study
}

struct Step {
    /// From 1.
    place: usize,
    fields: Vec<(String, String)>,
}

impl Step {
    /// Empty for a field that does not apply.
    fn get(&self, field: &str) -> &str {
        self.fields.iter().find(|(name, _)| name == field).map_or("", |(_, value)| value)
    }

    fn rolls_hits(&self) -> bool {
        ["Handful of dice", "Save", "Table"].contains(&self.get("kind"))
    }

    /// The place of the step whose hits a field reads.
    fn reads(&self, field: &str) -> Option<usize> {
        if self.get(field).ends_with("the step before") { Some(self.place - 1) } else { self.get(field).parse().ok() }
    }
}

struct Writer<'a> {
    steps: &'a [Step],
    /// Our units and theirs, where the steps have any use for them.
    sides: [Option<String>; 2],
    table: Option<String>,
    endings: Vec<String>,
}

const SOURCES: [&str; 5] = ["dice", "count", "goal", "modifier", "their_modifier"];
const WAYS: [&str; 4] = ["passed", "tied", "failed", "after"];
/// For each side: its input, its field in the loop, and its word.
const SIDES: [[&str; 3]; 2] = [["our_units", "ours", "We"], ["their_units", "theirs", "They"]];

fn roll(typed: &str) -> String {
    let TypedRoll { dice, plus } = TypedRoll::read(typed).unwrap_or_default();
    let dice = dice.iter().map(|dice| (dice.count < 0, format!("{}d{}", dice.count.abs(), dice.sides)));
    let terms = dice.chain((plus != 0).then(|| (plus < 0, plus.abs().to_string())));
    let joined: String =
        terms.map(|(is_taken_off, term)| format!(" {} {term}", if is_taken_off { '-' } else { '+' })).collect();
    joined.strip_prefix(" + ").map_or_else(|| format!("0{joined}"), String::from)
}

fn words_in_the_table(table: Option<&str>) -> Vec<String> {
    let Some(table) = table.and_then(|text| Table::new(Grid::read(text), true).ok()) else {
        return Vec::new();
    };
    let word = |(row, column)| {
        if let sheet::Key::Label(word) = table.value(row, column) { Some(word.into()) } else { None }
    };
    table.places().filter_map(word).collect()
}

fn endings(steps: &[Step], table: Option<&str>) -> Vec<String> {
    let ending = |step: &Step, way: &str| match step.get(way) {
        "end" => Some(step.get(&format!("{way}_as")).into()),
        "go on" if step.place == steps.len() => Some(LAST_ENDING.into()),
        _ => None,
    };
    let mut all: Vec<String> = Vec::new();
    let named = steps.iter().flat_map(|step| WAYS.iter().filter_map(|way| ending(step, way)));
    for ending in named.chain(words_in_the_table(table)) {
        all.extend((!all.contains(&ending)).then_some(ending));
    }
    all
}

impl Writer<'_> {
    fn text(&self, sentences: &[String]) -> String {
        let (mut text, mut start) = (String::new(), vec![format!("step: {}", self.name(1))]);
        let mut results = String::from("show \"Outcome\" = end.step\n");
        for ([input, field, word], units) in SIDES.iter().zip(&self.sides) {
            let Some(units) = units else { continue };
            text +=
                &format!("param {input} \"{}\" = {units} in 1..60\n", lang::prose::capital(&input.replace('_', " ")));
            start.push(format!("{field}: {input}"));
            if self.steps.iter().any(|step| step.get("side") == *word) {
                results += &format!("show \"{word} have left\" = end.{field} unit \"units\"\n");
            }
        }
        text.extend(self.table.iter().map(|table| format!("table results stepped = {}\n", quoted_table(table))));
        if self.has_a_score() {
            start.push(format!("{HITS}: 0"));
            results += &format!("show \"Hits\" = end.{HITS} unit \"hits\"\n");
        }
        for step in self.steps.iter().filter(|step| self.is_read(step)) {
            let field = format!("{}: 0", self.hits(step));
            start.extend((!start.contains(&field)).then_some(field));
        }
        let about_hits = if self.steps.iter().any(|step| self.is_read(step) && !self.is_the_score(&self.hits(step))) {
            ABOUT_HITS
        } else {
            ""
        };
        let is_over: Vec<String> = self.endings.iter().map(|ending| format!("step == {}", quoted(ending))).collect();
        let arm = |(step, sentence): (&Step, &String)| {
            format!(
                "    # {}\n    {} => {}",
                sentence.replace(['\n', '\r'], " "),
                self.name(step.place),
                self.arm(step)
            )
        };
        format!(
            "{text}{}# Each round of this loop takes one step, and gives the fields that it changes.\n\
             # `step` names the next step, and at last the ending.\n{about_hits}\
             let end = loop {{{}}}\n  until {}\n  next match step {{\n{}\n  }}\n\n{results}\n\
             view odds {{ plot: odds, of: \"Outcome\" }}\nview flow {{ plot: flow }}\n",
            if text.is_empty() { "" } else { "\n" },
            start.join(", "),
            if is_over.is_empty() { "false".into() } else { is_over.join(" or ") },
            self.steps.iter().zip(sentences).map(arm).collect::<Vec<_>>().join(",\n\n"),
        )
    }

    /// Whether the last hits that were rolled are a result.
    fn has_a_score(&self) -> bool {
        self.steps.iter().any(Step::rolls_hits) && self.steps.iter().all(|step| step.get("kind") != "Loss")
    }

    fn is_the_score(&self, field: &str) -> bool {
        field == HITS && self.has_a_score()
    }

    fn is_read(&self, step: &Step) -> bool {
        self.steps.iter().any(|other| SOURCES.iter().any(|field| other.reads(field) == Some(step.place)))
    }

    /// Whether a step's hits may still be read, on coming to a place.
    fn is_kept(&self, step: &Step, at: usize) -> bool {
        let needs_them = |other: &Step| {
            let leads_back =
                |way: &&str| other.get(way).parse().is_ok_and(|to: usize| step.place < to && to <= other.place);
            SOURCES.iter().any(|field| other.reads(field) == Some(step.place)) || WAYS.iter().any(leads_back)
        };
        step.place < at && self.is_read(step) && self.steps.iter().skip(at - 1).any(needs_them)
    }

    /// The field for a step's hits. Those that only the next step needs share one, which holds any score too.
    fn hits(&self, step: &Step) -> String {
        let next = (step.place + 1).to_string();
        let next_is_jumped_to = self.steps.iter().any(|other| WAYS.iter().any(|way| other.get(way) == next));
        let may_not_be_the_score = self.has_a_score() && (!step.rolls_hits() || next_is_jumped_to);
        if may_not_be_the_score || self.is_kept(step, step.place + 2) {
            format!("{HITS}{}", step.place)
        } else {
            HITS.into()
        }
    }

    /// The label of the step at a place, which is no ending's, or else that of the ending past the last.
    fn name(&self, place: usize) -> String {
        let Some(step) = self.steps.get(place - 1) else { return quoted(LAST_ENDING) };
        let mut name =
            format!("{place}. {}", Some(step.get("name")).filter(|name| !name.is_empty()).unwrap_or(step.get("kind")));
        while self.endings.contains(&name) {
            name += ".";
        }
        quoted(&name)
    }

    /// What a field counts. `fixed` is the field that holds its number, if it is a fixed one.
    fn amount(&self, step: &Step, field: &str, fixed: &str) -> String {
        let source = step.get(field);
        let side = usize::from(source.contains(" they "));
        let [input, left, _] = SIDES[side];
        match step.reads(field) {
            Some(0) => "0".into(),
            Some(place) => self.hits(&self.steps[place - 1]),
            None if FIXED.contains(&source) => step.get(fixed).into(),
            None if source.ends_with("left") => left.into(),
            None if self.sides[side].is_none() => "0".into(),
            None => format!("({input} - {left})"),
        }
    }

    /// ` + ours`, or nothing. On a target, the sign is the other one.
    fn modifier(&self, step: &Step, [field, sign]: [&str; 2], is_on_a_target: bool) -> String {
        let sign = if step.get(sign).starts_with("adding") == is_on_a_target { '-' } else { '+' };
        if FIXED.contains(&step.get(field)) {
            String::new()
        } else {
            format!(" {sign} {}", self.amount(step, field, ""))
        }
    }

    /// The record for going one way, with these hits and these other changes.
    fn onward(&self, step: &Step, way: &str, hits: &str, changes: &[String]) -> String {
        let to = match step.get(way) {
            "end" => None,
            way => Some(way.parse().unwrap_or(step.place + 1)),
        };
        let name = to.map_or_else(|| quoted(step.get(&format!("{way}_as"))), |to| self.name(to));
        let to = to.filter(|to| *to <= self.steps.len());
        let mut holders = Vec::from_iter((self.has_a_score() && step.rolls_hits()).then(|| HITS.to_string()));
        holders.extend(to.filter(|to| self.is_kept(step, *to)).map(|_| self.hits(step)));
        holders.dedup();
        let is_spent = |other: &&Step| self.is_kept(other, step.place) && to.is_some_and(|to| !self.is_kept(other, to));
        let spent = self.steps.iter().filter(is_spent).map(|other| self.hits(other));
        let spent = spent.filter(|field| !holders.contains(field) && !self.is_the_score(field));
        let record = |hits: &str| {
            let own = holders.iter().map(|field| format!("{field}: {hits}"));
            let fields = [format!("step: {name}")].into_iter().chain(changes.iter().cloned()).chain(own);
            format!(
                "{{{}}}",
                fields.chain(spent.clone().map(|field| format!("{field}: 0"))).collect::<Vec<_>>().join(", ")
            )
        };
        // Dice that are written twice would be rolled twice.
        if holders.len() > 1 { format!("(let rolled = {hits}; {})", record("rolled")) } else { record(hits) }
    }

    fn arm(&self, step: &Step) -> String {
        let onward = |way: &str, hits: &str| self.onward(step, way, hits, &[]);
        let fork = |test: String, hits: [&str; 2]| {
            format!("if {test} then {} else {}", onward("passed", hits[0]), onward("failed", hits[1]))
        };
        let rolled = || roll(step.get("roll")) + &self.modifier(step, ["modifier", "sign"], false);
        let (counted, needed) = (self.amount(step, "count", "number"), self.amount(step, "goal", "total"));
        let handful = |dice: String, sign: &str| {
            let dice = if dice.parse::<u32>().is_ok() || dice.starts_with('(') { dice } else { format!("({dice})") };
            let target = step.get("target").to_string() + &self.modifier(step, ["modifier", "sign"], true);
            onward("after", &format!("count({dice}d{}, {sign} {target})", step.get("sides")))
        };
        match step.get("kind") {
            "Test" if self.is_read(step) => {
                format!("(let lead = {} - {needed}; {})", rolled(), fork("lead >= 0".into(), ["lead", "0"]))
            }
            "Test" => fork(format!("{} >= {needed}", rolled()), ["0"; 2]),
            "Handful of dice" => match (self.amount(step, "dice", "dice_count"), step.get("each")) {
                (dice, "" | "1") => handful(dice, ">="),
                (dice, each) => handful(format!("floor({each} * {dice})"), ">="),
            },
            "Save" => handful(counted, "<"),
            "Opposed roll" => {
                let theirs =
                    roll(step.get("their_roll")) + &self.modifier(step, ["their_modifier", "their_sign"], false);
                let unless_tied = fork("lead > 0".into(), ["lead", "-lead"]);
                format!(
                    "(let lead = {} - ({theirs}); if lead == 0 then {} else {unless_tied})",
                    rolled(),
                    onward("tied", "0")
                )
            }
            "Table" => format!(
                "(let cell = results[{}, {counted}]; if is_a_number(cell) then {} else {{step: cell{}}})",
                rolled(),
                onward("after", "cell"),
                if self.has_a_score() { format!(", {HITS}: 0") } else { String::new() }
            ),
            "Loss" => {
                let [_, left, _] = SIDES[usize::from(step.get("side") == "They")];
                let lost = format!("clamp({counted}, 0, {left})");
                self.onward(step, "after", &lost, &[format!("{left}: {left} - {lost}")])
            }
            _ => fork(format!("{counted} >= {needed}"), [&counted; 2]),
        }
    }
}
