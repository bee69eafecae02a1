//! Every option of every view, in every number format: no sentence breaks.

use card::{Control, Numbers, Widget};
use lang::Ends;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use study::{Key, Study};
use views::Engine;
use views::open::OpenStudy;
use views::wording::Style;

/// A view that needs more is tested by its refusal.
const BUDGET: u64 = 60_000_000;

const BROKEN: [&str; 12] = [
    r"\b(never|always|seen|trial|\d in [\d.,]+|\d\^15) (of|apart|away)\b( the time| the chance| [a-z]+s\b|[.,])| [01] of the (time|chance)",
    r"\b(chance of|reaches|reach|is|at|by) (never|always|nearly always|none seen|every trial|under 1 in)\b[.,;]?( with| each|$)",
    r"\b[01] in 1\b[^.,\d]",
    r"\bin \d[\d,]* in \d",
    r"(^|[^\d/.,−-])\b1 (dice|hits|armies|figures|attacks|casualties|models|turns|units|rounds|cells|kinds|steps|times|points|outcomes|rolls|ways)\b",
    r"\b1 (die|army|figure|attack) (score|beat|cause|slay)\b",
    r"  | [.,;:]( |$)|[,;:]\.|[^.]\.\.( |$)",
    r"“”|\(\)|[{}]",
    r"\b(NaN|inf|None\)|Some\()",
    r"\b(of|at|by|with|and|to|from|than|the target is)[.,]?$",
    r"\b(the the|of of|at at|and and|a a)\b",
    r"%%|% percentage",
];

/// Results of every sort, with certain, impossible, rare and endless ones among them.
const OWN: [&str; 6] = [
    "param n = 1 in 1..2; let sixes = count((n)d6, 6); let x = d3; show \"Best\" = choose dice in 0..x => count((dice)d2, 2) - (dice > sixes) unit \"hits\"; show \"Won\" = oppose { \"Keep\" => x, \"Again\" => d3 } aim r => r > n",
    "param n = 1 in 0..3; param t = 4 in 4..6; show \"Hits\" = count((n)d6, t+) unit \"hits\"; show \"More\" = count((n)d6, 3+) unit \"hits\"",
    "param n = 1 in 0..7; param on = true; show \"Pass\" = d6 <= n; show \"Sure\" = d6 > 0; show \"Rare\" = 30d6 == 30",
    "param n = 1 in 1..3; param m = 1 in 1..2; scale \"Lose\" < \"Draw\" < \"Win\"; def end(x) = match x { 1 => \"Lose\", 2 => \"Draw\", _ => \"Win\" }; show \"Ours\" = end(d3 + n - m); show \"Theirs\" = end(d4)",
    "param n = 1 in 1..3; show \"Slow\" = rounds_to(n, d2 - 1) unit \"turns\"; show \"Quick\" = rounds_to(n, d2) unit \"turns\"; show \"Odds\" = chance(d6 <= n)",
    "param n = 1 in 1..2; show \"Both\" = (let r = (n)d3; {hits: count(r, 2+), sixes: count(r, 3)}); show \"Burst\" = explode(d2, 2, 1)",
];

#[derive(Default)]
struct Proofs {
    /// Each sentence, and the first study that gave it.
    sentences: BTreeMap<String, String>,
    /// Each view whose options have been gone through, by what its rule and its controls came to.
    explored: BTreeSet<Vec<String>>,
}

impl Proofs {
    fn add(&mut self, sentences: impl IntoIterator<Item = String>, study: &Study) {
        for sentence in sentences {
            self.sentences.entry(sentence).or_insert_with(|| study::link::write(study));
        }
    }

    /// Reads one view in every format, and gives its controls.
    fn read_view(&mut self, opened: &OpenStudy, id: &str) -> Vec<Control> {
        let Some(view) = opened.views().into_iter().find(|view| view.id == id) else { return Vec::new() };

        let report = api::report(opened, &view);
        for numbers in Numbers::ALL {
            let card = report.card(Style { numbers, ..Style::default() });
            let lines = card.sections.iter().flat_map(|section| &section.lines);
            self.add(
                card.sentences.iter().chain(&card.finding).chain(&card.notes).chain(lines).map(ToString::to_string),
                &opened.study,
            );
            self.add(card.sections.iter().map(|section| section.heading.clone()), &opened.study);
            self.add(card.chart.iter().map(|chart| chart.y.name.clone()).chain([card.title]), &opened.study);
        }
        report.controls
    }

    fn read_options(&mut self, engine: &Engine, study: &Study, id: &str, depth: usize) {
        let controls = self.read_view(&engine.open(study).unwrap(), id);
        let plot = study.get(Key::of_view(id, "plot")).unwrap_or_default();
        let values_now = controls.iter().map(|control| format!("{}={}", control.key, control.value));
        if depth == 0 || !self.explored.insert(values_now.chain([study.source(), id, plot].map(String::from)).collect())
        {
            return;
        }
        for control in controls.iter().filter(|control| study.get(&control.key).is_none()) {
            for value in values(control) {
                // Some choices bring options of their own.
                let leads_on = matches!(control.key.option(), Some("measure" | "like"));
                self.read_options(
                    engine,
                    &study.clone().with(&control.key, value),
                    id,
                    if leads_on { depth } else { 0 },
                );
            }
        }
    }

    fn check(self, at_least: usize) {
        let faults: Vec<_> = BROKEN.iter().map(|pattern| Regex::new(pattern).unwrap()).collect();
        let is_broken = |sentence: &str| faults.iter().any(|fault| fault.is_match(sentence));
        let broken: Vec<_> = self.sentences.iter().filter(|(sentence, _)| is_broken(sentence)).take(40).collect();
        assert!(broken.is_empty(), "{broken:#?}");
        assert!(self.sentences.len() > at_least, "only {} sentences", self.sentences.len());
    }
}

fn values(control: &Control) -> Vec<String> {
    match &control.widget {
        Widget::Tick => vec![(control.value != "true").to_string()],
        Widget::One(choices) | Widget::Several(choices) => {
            choices.iter().take(8).map(|choice| choice.value.clone()).collect()
        }
        Widget::Number { ends: Some(Ends { least, .. }), .. } => vec![least.to_string(), "1".into()],
        Widget::Text => ["0", "1", "100"].map(String::from).into(),
        _ => Vec::new(),
    }
}

#[test]
fn the_check_knows_a_broken_sentence() {
    for sentence in
        ["It wins never of the time.", "in 1 in 1.76 of attacks", "0 in 1 of the time", "1 dice score 2.", "1 armies"]
    {
        assert!(BROKEN.iter().any(|pattern| Regex::new(pattern).unwrap().is_match(sentence)), "{sentence}");
    }
}

#[test]
fn of_each_plot_on_each_sort_of_result() {
    let engine = api::engine().with_budget(BUDGET);
    let mut proofs = Proofs::default();
    for source in OWN {
        for plot in api::declarations().map(|plot| plot.name) {
            for is_estimate in ["false", "true"] {
                let study = Study::of_source(source).with("view1.plot", plot).with(Key::ESTIMATE, is_estimate);
                proofs.read_options(&engine, &study, "view1", usize::from(is_estimate == "false"));
            }
        }
    }
    proofs.check(1000);
}

#[test]
fn of_the_views_of_the_built_in_pages_at_length() {
    let engine = api::engine().with_budget(BUDGET).quick();
    let mut proofs = Proofs::default();
    for ruleset in rulesets::all() {
        let study = Study::built_in(ruleset.id);
        for view in engine.open(&study).unwrap().views() {
            proofs.read_options(&engine, &study, &view.id, 1);
        }
    }
    proofs.check(1000);
}

#[test]
fn of_the_answers_and_notes_with_each_input_at_1_and_at_its_least_at_length() {
    let engine = api::engine().quick();
    let mut proofs = Proofs::default();
    for study in rulesets::all().map(|ruleset| Study::built_in(ruleset.id)).chain(OWN.map(Study::of_source)) {
        for control in engine.open(&study).unwrap().form_alone().controls() {
            for value in values(control) {
                for format in Numbers::ALL.map(Numbers::word) {
                    let study = study.clone().with(&control.key, &value).with(Key::NUMBERS, format);
                    let page = engine.open(&study).unwrap().page();
                    proofs.add(page.answer.iter().chain(&page.notes).map(ToString::to_string), &study);
                }
            }
        }
    }
    proofs.check(300);
}

#[test]
fn of_each_plot_and_the_answer_under_a_what_if() {
    let engine = api::engine().with_budget(BUDGET);
    let mut proofs = Proofs::default();
    for source in OWN {
        for value in ["1", "2", "9"] {
            let study = Study::of_source(source).with("page.if1.n", value).with("page.if2.n", "2");
            for plot in api::declarations().map(|plot| plot.name) {
                let depth = usize::from(value == "2" && ["same", "balance", "matters"].contains(&plot));
                proofs.read_options(&engine, &study.clone().with("view1.plot", plot), "view1", depth);
            }
            for format in Numbers::ALL.map(Numbers::word) {
                let what_ifs = engine.open(&study.clone().with(Key::NUMBERS, format)).unwrap().what_if_answers();
                proofs.add(what_ifs.iter().flat_map(|what_if| &what_if.answer).map(ToString::to_string), &study);
            }
        }
    }
    proofs.check(500);
}
