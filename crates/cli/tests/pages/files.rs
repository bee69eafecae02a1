//! Any study, written as a `.dice` file and opened again, is the same page.

use crate::histories::{OPTIONS, VIEWS};
use crate::page::Page;
use crate::seeds;
use card::{Card, Change, Control, Widget};
use lang::{Ends, Fault, Span};
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use study::Study;
use views::Engine;

/// Enough for most views, and it keeps the largest battles short.
const BUDGET: u64 = 30_000_000;
const TEXTS: [&str; 8] =
    ["2", "5", "lots", "", "My \"odds\" | “theirs” \\n", "80%", "#/crossfire?rifles=2", "3d6+1P, 7d6"];

/// All that a reader sees. The text is another, so places in it and the values that Reset leads to may differ.
fn shown(engine: &Engine, study: &Study) -> (card::Page, Vec<Card>) {
    let opened = engine.open(study).unwrap();
    let unplace = |fault: &mut Fault| (fault.span, fault.fix) = (Span::default(), None);
    let mut page = opened.page();
    page.faults.iter_mut().for_each(unplace);
    for control in page.form.iter_mut().flat_map(|group| &mut group.controls) {
        (control.usual, control.follows) = (String::new(), false);
    }
    let card = |view| api::card(&opened, view);
    let mut cards: Vec<Card> = opened.views().iter().map(card).collect();
    for card in &mut cards {
        card.fault.iter_mut().for_each(unplace);
        card.actions
            .retain(|action| !matches!(&action.change, Change::Set { settings, .. } if settings[0].1.is_none()));
        for action in
            card.actions.iter_mut().chain(card.sections.iter_mut().filter_map(|section| section.action.as_mut()))
        {
            if let Change::Source(source) = &mut action.change {
                *source = source.replacen(opened.study.source().trim_end(), "", 1);
            }
        }
    }
    (page, cards)
}

fn check(engine: &Engine, study: &Study) -> (card::Page, Vec<Card>) {
    let (page, cards) = shown(engine, study);
    let file = engine.open(study).unwrap().as_file();
    // The command line runs the text as it is, and the site takes its settings out of it first.
    let mut ways = vec![Study::of_source(&file), Study::of_source(&file).unpacked()];
    ways.dedup();
    for opened in ways {
        let (opened_page, opened_cards) = shown(engine, &opened);
        assert_eq!(opened_page, page, "{study:?}\n{file}");
        assert_eq!(opened_cards.len(), cards.len(), "{study:?}\n{file}");
        for (opened, card) in opened_cards.iter().zip(&cards) {
            assert_eq!(opened, card, "{study:?}\n{file}");
        }
    }
    (page, cards)
}

/// Something that a user might put in a control, sound or not.
fn any_value(control: &Control, random: &mut Pcg64) -> String {
    match &control.widget {
        Widget::Number { ends: Some(Ends { least, most }), step, .. } if random.random_ratio(9, 10) => {
            (least + step * f64::from(random.random_range(0..8))).min(*most).to_string()
        }
        Widget::Tick => (control.value != "true").to_string(),
        Widget::One(choices) | Widget::Several(choices) => {
            choices.choose(random).map_or(String::new(), |choice| choice.value.clone())
        }
        Widget::Table(rows) => {
            let mut rows = rows.clone();
            if let Some(cell) = rows[1..].choose_mut(random).and_then(|row| row.get_mut(1)) {
                *cell = ["0", "7", "x", "6\" back"].choose(random).unwrap().to_string();
            }
            sheet::Grid { rows }.to_csv()
        }
        _ => TEXTS.choose(random).unwrap().to_string(),
    }
}

#[test]
fn a_built_in_page_comes_back_after_any_changes_at_length() {
    let engine = api::engine().with_budget(BUDGET);
    let rulesets: Vec<_> = rulesets::all().collect();
    for seed in seeds(65) {
        let mut random = Pcg64::seed_from_u64(seed);
        let plot = api::plots().choose(&mut random).unwrap().declared.name;
        let mut study = Study::built_in(rulesets[seed as usize % rulesets.len()].id).with("view1.plot", plot);
        study = study.with("page.numbers", card::Numbers::ALL.choose(&mut random).unwrap().word());
        for _ in 0..4 {
            let (page, cards) = check(&engine, &study);
            let card = cards.choose(&mut random).unwrap();
            study = study.with(format!("{}.open", card.id), "true");
            let options = cards.iter().flat_map(|card| card.controls.iter().chain(card.looks.iter().take(2)));
            for controls in [page.controls().collect::<Vec<_>>(), options.collect()] {
                let control = controls.choose(&mut random).unwrap();
                study = study.with(&control.key, any_value(control, &mut random));
            }
            if seed % 3 == 0 {
                let control = *page.controls().collect::<Vec<_>>().choose(&mut random).unwrap();
                study = study.with(format!("page.if1.{}", control.key), any_value(control, &mut random));
            }
        }
    }
}

#[test]
fn a_generated_page_comes_back_after_any_changes() {
    let engine = api::engine().with_budget(BUDGET);
    for seed in seeds(100) {
        let mut page = Page::new(seed);
        page.move_inputs();
        let options = [page.any(&VIEWS), page.any(&VIEWS), page.any(&OPTIONS), page.any(&OPTIONS)];
        check(&engine, &options.iter().fold(page.study(&page.values), |study, (key, value)| study.with(*key, *value)));
    }
}

#[test]
fn a_starting_value_that_would_change_an_inputs_steps_is_set_instead() {
    let engine = api::engine();
    let study = Study::of_source("param x = 2.5 in 1..4\nparam n = 1\nx * (n)d6").with("x", "3").with("n", "2");
    check(&engine, &study);
    assert_eq!(
        engine.open(&study).unwrap().as_file(),
        "param x = 2.5 in 1..4\nparam n = 2\nx * (n)d6\n\nset x = \"3\"\n"
    );
}
