//! No setting of a built-in form shows a programmer's error, and a form's message names the input.

use super::*;
use card::{Control, Page, Widget};
use lang::Ends;

/// The largest battles are refused sooner, by the same message.
const BUDGET: u64 = 40_000_000;

/// The ends of a number, every choice, and for a list or a table what a slip of the finger gives.
fn extremes(control: &Control) -> Vec<String> {
    match &control.widget {
        Widget::Number { ends: Some(Ends { least, most }), .. } => vec![least.to_string(), most.to_string()],
        Widget::Tick => vec![(control.value != "true").to_string()],
        Widget::One(choices) => {
            choices.iter().map(|choice| choice.value.clone()).filter(|value| *value != control.value).collect()
        }
        Widget::Table(rows) => {
            let in_every_row = |cell: &str| {
                let mut rows = rows.clone();
                rows[1..].iter_mut().filter_map(|row| row.get_mut(1)).for_each(|own| *own = cell.into());
                sheet::Grid { rows }.to_csv()
            };
            let mut tables = ["x", "", "-1", "1.5"].map(in_every_row).to_vec();
            tables.push(sheet::Grid { rows: rows.iter().take(2).cloned().collect() }.to_csv());
            tables
        }
        _ => ["", "0", "-1", "1.5", "x"].map(String::from).into(),
    }
}

fn check(engine: &Engine, study: &Study, reads_the_views: bool) -> Page {
    let opened = engine.open(study).unwrap_or_else(|fault| panic!("{study:?}: {fault:?}"));
    let page = opened.page();
    let mut messages: Vec<String> = page.controls().filter_map(|control| control.fault.clone()).collect();
    for fault in page.faults.iter().filter(|_| !page.has_bad_input()) {
        let names_an_input = page.controls().any(|control| fault.message.contains(&format!("“{}", control.label)));
        assert!(fault.is_limit() || names_an_input, "{study:?}: {}", fault.message);
        messages.push(fault.message.clone());
    }
    for mut view in opened.views().into_iter().filter(|_| reads_the_views && !page.has_bad_input()) {
        view.options.remove("open");
        let card = api::card(&opened, &view);
        messages.extend(card.notes.iter().map(ToString::to_string).chain(card.fault.map(|fault| fault.message)));
    }
    for message in messages {
        assert!(!message.contains('`'), "{study:?}: {message}");
    }
    page
}

#[test]
fn with_any_one_input_or_any_two_neighbours_at_their_ends_at_length() {
    const NEIGHBOURS: usize = 3;
    let engine = api::engine().with_budget(BUDGET).quick();
    for ruleset in rulesets::all() {
        let study = Study::built_in(ruleset.id);
        for (place, control) in check(&engine, &study, true).controls().enumerate() {
            // The first row stands for the others.
            if control.key.field().is_some_and(|field| field.row > 0) {
                continue;
            }
            for value in extremes(control) {
                let study = study.clone().with(&control.key, value);
                for other in check(&engine, &study, true).controls().skip(place + 1).take(NEIGHBOURS) {
                    for value in extremes(other) {
                        check(&engine, &study.clone().with(&other.key, value), false);
                    }
                }
            }
        }
    }
}

fn page(address: &str) -> Page {
    api::engine().open(&study::link::read(address).unwrap().study).unwrap().page()
}

#[test]
fn the_slips_that_players_made() {
    let faults = |page: Page| page.faults.into_iter().map(|fault| fault.message).collect::<Vec<_>>();
    let of_the_input = |page: Page| page.controls().find_map(|control| control.fault.clone()).unwrap();
    assert_eq!(
        faults(page("#/multiplied-melee?modifier_a=-3&modifier_b=-3")),
        ["Every roll would have to be rolled again, so there is never a result. \
          Check “A's modifier” and “B's modifier”."]
    );
    assert_eq!(
        faults(page("#/rommel?factor=3&crt=Factor,1,2,3,4,5,6%0A3,0,0,x,1,1,1")),
        [
            "“x” is not a number. Check “Hits for each factor and roll”.",
            "Check “Hits for each factor and roll”. “x” (row 3, column 3) is not a number, so it is a result of its \
             own, and has no average."
        ]
    );
    assert_eq!(faults(page("#/viktory-ii?dice=1&per_hit=10")), [""; 0]);
    assert_eq!(
        faults(page("#/viktory-ii?split=1.5")),
        ["The number of dice would be 1.5, and has to be whole. Check “Dice in each separate attack”."]
    );
    assert!(of_the_input(page("#/crossfire?rolls=3d6%2B1P 4d6")).ends_with("part separate rolls with commas."));
    for (typed, hits) in [("45%25", "3.6"), ("100%25", "8")] {
        assert!(
            said(&page(&format!("#/fantasy-warlord?percent={typed}")).answer)
                .starts_with(&format!("8 figures score {hits} hits"))
        );
    }
}
