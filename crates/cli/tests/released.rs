//! The crates as a program written against the first release uses them.
//!
//! This file compiles and passes at commit 147eb30. Do not edit it to fit a change: mend the change. Its struct
//! literals and its matches with no `_` are there on purpose, since a new field or variant would break such a program.

use dice::{Limit, Meter, Number};
use engine::exact::Machine;
use engine::simulate::Roller;
use engine::{Engine, Progress, Question};
use lang::crossfire::{self, Roll};
use lang::{Diagnostic, Fix, Function, InputKind, Kind, Mechanic, Setting, Span};
use present::export::{self, Format};
use present::{Card, Numbers, Page, Style};
use std::collections::BTreeMap;
use std::rc::Rc;
use study::report::{Caveats, Entry, Finding, Report, Subject, View};
use study::saved::Saved;
use study::{Cutoff, Outcome, Rule, Study, Tally, Widget, link};

fn parsed(source: &str) -> Rc<Mechanic> {
    Rc::new(Mechanic::parse(source).unwrap())
}

fn first_result(mechanic: &Mechanic) -> Question<'_> {
    Question { expr: &mechanic.shows[0].value, settings: &[], counter: None }
}

fn texts(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    pairs.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect()
}

#[test]
fn a_study_gives_its_results_and_its_page() {
    let study = Study { rule: Rule::BuiltIn("rommel".into()), settings: texts(&[("factor", "15"), ("typo", "1")]) };
    let engine = Engine::with_budget(dice::limits::STEPS);
    let case = engine.open(&study).unwrap();

    let Entry { subject: Subject { name, unit: _, kind: _, is_chance: _ }, odds } = case.results().remove(0);
    assert_eq!(name, "Table");
    assert_eq!(odds.unwrap().mean(), Some(Number::fraction(5, 2)));
    assert_eq!(case.results_with("factor", "15").unwrap().len(), case.results().len());
    assert!(case.results_by_kind()[0].0.contains(&name));
    assert!(case.answer().unwrap().is_ok() && case.notes().iter().all(Result::is_ok));
    assert_eq!(case.stray_settings(), ["typo"]);
    assert!(case.input_faults.is_empty() && !case.has_too_many_views());
    assert!(case.settings.contains(&Setting::Number(15.into())));
    assert!(case.as_file().contains("= 15 in"));
    assert!(matches!(case.form()[0].controls[0].widget, Widget::Number { ends: Some(_), step: _, is_percent: false }));

    let Page { title, about: _, credit: _, form: _, answer, notes: _, strays, diagnostics, has_results, names: _ } =
        Page::of(&case);
    assert_eq!(title, case.mechanic().title);
    assert!(has_results && diagnostics.is_empty() && !answer.is_empty());
    assert_eq!(strays, ["typo"]);
}

fn plot_of(finding: &Finding) -> &'static str {
    match finding {
        Finding::Odds { entries: _, tally: _ } => "odds",
        Finding::Summary { entries: _, percentile: _ } => "summary",
        Finding::Joint { subject: _, odds: _, fields: _ } => "joint",
        Finding::Sweep(_) => "sweep",
        Finding::Stack { subject: _, axis: _, odds: _ } => "stack",
        Finding::Grid { subject: _, measure: _, across: _, down: _, rows: _ } => "grid",
        Finding::Rank { measure: _, items: _ } => "rank",
        Finding::Words(_) => "words",
        Finding::Working(..) => "working",
        Finding::Throw { subject: _, throw: _, seed: _ } => "roll",
        Finding::Comparison(_) => "compare",
        Finding::Matches(_) => "match",
        Finding::Made(_) => "table",
        Finding::Smoothed(_) => "smooth",
    }
}

#[test]
fn a_view_spelt_in_strings_gives_each_plot() {
    let plots: [(&str, &str); 14] = engine::PLOTS;
    assert_eq!(plots, present::PLOTS);
    let engine = Engine::default();
    for (plot, _) in plots {
        let study = match plot {
            "joint" | "grid" => Study::of_source("param a = 1 in 1..2; param b = 1 in 1..2; {x: d4 + a, y: d4 + b}"),
            _ => Study::built_in("rommel"),
        };
        let view = View { id: "mine".into(), options: texts(&[("plot", plot)]), written: BTreeMap::new() };
        let mut watch = |Progress { done, of, so_far: _ }: Progress| assert!(done <= of);
        let Report { view: _, controls: _, finding, caveats: Caveats { cutoffs: _, estimates: _ }, inputs: _ } =
            engine.open(&study).unwrap().report(&view, &mut watch);
        assert_eq!(plot_of(&finding.unwrap().unwrap()), plot);
    }
}

#[test]
fn a_report_becomes_a_card_a_table_and_a_picture() {
    let engine = Engine::default();
    let case = engine.open(&Study::of_source("show \"Hit\" = d6 >= 5")).unwrap();
    let report = case.report(&case.views()[0], &mut |_| {});
    let card = Card::of(&report, Style { numbers: Numbers::Fraction, is_estimate: false });
    assert!(export::table(card.table.as_ref().unwrap(), &card.title, Format::Markdown).contains("| 1/3 |"));
    assert!(card.chart.unwrap().svg().contains("<svg"));
    assert_eq!(present::probe("d2", 1, |_| 0), "mean\t3/2\n1\t1/2\n2\t1/2");
}

#[test]
fn the_evaluator_and_the_simulator_can_be_asked_directly() {
    let mechanic = parsed("2d6 >= 10");
    let question = first_result(&mechanic);
    let sixth = Some(Number::fraction(1, 6));

    let mut machine = Machine::new(mechanic.clone());
    machine.meter = Meter::new(1_000_000);
    let exact: Result<study::Odds, Diagnostic> = machine.odds(question);
    assert_eq!(exact.unwrap().chance(Tally::Exactly, &Outcome::Bool(true)), sixth);
    assert!(machine.working(question, None).is_some());
    assert!(machine.by_total(question).unwrap().contains(&(10, Outcome::Bool(true))));

    let mut roller = Roller::new(&mechanic, question, Meter::default());
    assert_eq!(roller.enumerate().unwrap().mean(), sixth);
    assert_eq!(roller.simulate(100, 1).unwrap().trials, Some(100));
    assert!(matches!(roller.throw(1).unwrap().outcome, Outcome::Bool(_)));
    assert!(!roller.has_faulted);

    let list = parsed("[3, 1, 2]");
    let items = Machine::new(list.clone()).items(first_result(&list), 2).unwrap();
    assert_eq!(items, [Outcome::from(1), Outcome::from(2)]);
}

#[test]
fn a_cut_off_points_at_its_text() {
    let mechanic = parsed("1 + explode(d6, 6, 2)");
    let odds = Machine::new(mechanic.clone()).odds(first_result(&mechanic)).unwrap();
    let Cutoff { span, is_explosion, chance: _, varies } = odds.cutoffs[0];
    assert_eq!(mechanic.text(span), "explode(d6, 6, 2)");
    assert!(is_explosion && !varies);
}

#[test]
fn a_fault_is_a_message_with_two_flags() {
    let Diagnostic { span, message, fix, is_warning, is_limit } = Mechanic::parse("4d6kh3").unwrap_err();
    assert!(!is_warning && !is_limit && !message.is_empty() && span.end <= 6);
    assert_eq!(fix, Some(Fix { span: Span { start: 0, end: 6 }, text: "highest(4d6, 3)".into() }));

    let huge = parsed("20000d6");
    let fault = Machine::new(huge.clone()).odds(first_result(&huge)).unwrap_err();
    assert_eq!(fault, Diagnostic::limit(fault.span, Limit::Dice));
    assert!(Diagnostic::warning(span, "Look out").is_warning);
    assert!(Diagnostic::error(span, "No").with_fix("yes").fix.is_some());
    assert_eq!(lang::closest("cuont", ["count", "sum"]), Some("count"));
}

#[test]
fn crossfire_keeps_its_own_names() {
    let rolls = crossfire::read("3d6+1P").unwrap();
    assert_eq!(rolls, [Roll { dice: 3, half: false, sixes_only: false, penalty: 1 }]);
    assert_ne!(crossfire::kind(&rolls), crossfire::kind(&crossfire::read("3d6").unwrap()));

    let mechanic = parsed("param roll = \"3d6\" as crossfire; crossfire(roll)");
    assert!(matches!(mechanic.inputs[0].kind, InputKind::Text { is_crossfire: true }));
    assert!(matches!(mechanic.shows[0].value.kind, Kind::Function(Function::Crossfire, _)));
}

#[test]
fn the_lists_keep_their_lengths() {
    let functions: [lang::Signature; 33] = lang::FUNCTIONS;
    let options: [&str; 47] = lang::View::OPTIONS;
    let games: [rulesets::Ruleset; 7] = rulesets::GAMES;
    let patterns: [rulesets::Ruleset; 6] = rulesets::PATTERNS;
    assert_eq!(
        [functions[0].name, options[0], games[0].id, patterns[0].id],
        ["count", "plot", "rommel", "bucket-of-dice"]
    );
}

#[test]
fn links_saves_and_tables_are_read() {
    let link::Opened { study, is_altered } = link::read("#/v1-8a42c/rommel?factor=15").unwrap();
    assert!(!is_altered);
    let saved = Saved::new("Mine", 5, &study);
    assert_eq!(Saved::read("1\n5\nMine\n#/v1-8a42c/rommel?factor=15"), Some(saved));

    let text = sheet::files::text(b"Roll,1:1,2:1\n1-3,0,1\n4-6,1,2");
    let reading = sheet::import::read(&text, &sheet::import::Choices::default()).unwrap();
    let letters = lang::from_table::Letters { order: None, have_values: false };
    assert!(Mechanic::parse(&lang::from_table::mechanic(&reading, &letters)).is_ok());
    assert_eq!(sheet::Table::new(reading.grid, false).unwrap().value(1, 1), sheet::Key::Number(2.into()));
}
