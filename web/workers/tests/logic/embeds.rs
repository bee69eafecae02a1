//! What an embed shows.

use crate::rig::{Rig, study};
use card::chart::Theme;
use logic::embed::{self, Part, Problem};
use logic::messages::{Budget, Worker};
use logic::session::{Event, Showing};
use study::Study;

fn embedded(address: &str) -> Rig {
    Rig::settled(Showing::Embed, study(address))
}

#[test]
fn it_shows_one_view_even_a_closed_one_and_links_to_it_open() {
    let rig = embedded("#/rommel?factor=15&embed.view=same&embed.theme=dark");
    assert_eq!(rig.state.views.len(), 1);
    assert!(rig.state.is_fresh("same"));
    assert_eq!(embed::theme(&rig.state.study), Some(Theme::Dark));
    assert_eq!(embed::whole_page(&rig.state), study("#/rommel?factor=15&same.open=true"));
    assert!(embed::alerts(&rig.state, false).is_empty());
}

#[test]
fn with_no_view_named_it_shows_the_first_of_the_page_even_if_that_is_closed() {
    let source = "title \"T\"; param dice = 2 in 1..6; show \"Hits\" = count((dice)d6, 4+)
        view first { plot: summary, open: false }
        view second { plot: odds }";
    let rig = Rig::settled(Showing::Embed, Study::of_source(source));
    assert_eq!(rig.state.views.iter().map(|view| &view.card.id).collect::<Vec<_>>(), ["first"]);
}

#[test]
fn it_falls_back_on_a_part_that_the_card_has() {
    let part = |options: &str| {
        let rig = embedded(&format!("#/rommel?{options}"));
        embed::part(&rig.state.study, &rig.state.views[0].card)
    };
    assert_eq!(part("embed.view=odds"), Part::Chart);
    assert_eq!(part("embed.view=odds&embed.part=table"), Part::Table);
    assert_eq!(part("embed.view=rolls"), Part::Table);
    assert_eq!(part("embed.view=words&embed.part=table"), Part::Words);
}

#[test]
fn it_asks_before_heavy_work_and_again_for_each_link() {
    let heavy = Study::of_source("mean(highest(300d20, 150))");
    let mut rig = Rig::settled(Showing::Embed, heavy.clone());
    assert_eq!(embed::problem(&rig.state), Some(Problem::HeavyWork));
    assert_eq!(rig.state.data_state(), "error");
    rig.send(Event::AllowHeavyWork).settle();
    assert_eq!(rig.state.data_state(), "ready");
    assert_eq!(rig.send(Event::Load(heavy)).state.budget, Budget::Embed);
}

#[test]
fn a_limit_that_more_work_would_not_lift_is_only_named() {
    let rig = Rig::settled(Showing::Embed, Study::of_source("1000000000d6"));
    assert!(
        matches!(embed::problem(&rig.state), Some(Problem::Fault(message)) if message.contains("dice in one roll"))
    );
}

#[test]
fn a_missing_view_a_stray_input_and_failed_tools_are_reported() {
    let rig = embedded("#/rommel?embed.view=none&facter=3");
    assert_eq!(rig.state.data_state(), "error");
    assert_eq!(embed::alerts(&rig.state, false), ["The rule has no input “facter”.", "This rule has no such view."]);
    let mut rig = Rig::loading(Showing::Embed, study("#/rommel?embed.view=smooth"));
    rig.finish(Worker::Engine).fail(Worker::Tools, "No line.");
    assert_eq!(rig.state.data_state(), "error");
}

#[test]
fn the_reader_gets_the_inputs_that_were_ticked() {
    let page = Rig::page("#/rommel");
    let on_offer = embed::inputs_on_offer(&page.state);
    assert!(on_offer.iter().all(|input| input.value != "crt"), "a table is not on offer");
    let mut study = page.state.study.clone();
    embed::set_movable(&mut study, &on_offer[1].value, true);
    embed::set_movable(&mut study, "factor", true);
    embed::set_movable(&mut study, &on_offer[1].value, false);
    let controls = embed::controls(&Rig::settled(Showing::Embed, study.clone()).state);
    assert_eq!(controls.iter().map(|control| control.key.to_string()).collect::<Vec<_>>(), ["factor"]);
    embed::set_movable(&mut study, "factor", false);
    assert!(study.settings.is_empty());
    assert_eq!(
        embed::parts_on_offer(page.card("odds")),
        card::Choice::list(&[("", "The chart"), ("table", "The table")])
    );
}
