//! `in_turn` over a shuffled pool.

use super::*;

#[test]
fn each_order_is_as_likely_as_any_other() {
    // The three cards, read as digits: 123, 132, 213, 231, 312 and 321.
    assert_eq!(agreed_mean("in_turn(shuffled([1, 2, 3]), 0, (so_far, card) => 10 * so_far + card)"), "222");
    // Of the six ways to place two aces in four cards, three have them side by side.
    let together = "in_turn(shuffled([1, 1, 0, 0]), {last: 0, pairs: 0}, (s, card) => {last: card, pairs: s.pairs + s.last * card}).pairs";
    assert_eq!(agreed_mean(together), "1/2");
}

#[test]
fn the_deck_the_start_and_each_card_may_roll() {
    assert_eq!(agreed_mean("in_turn(shuffled(2d3), d2, (so_far, card) => so_far + d(card))"), "9/2");
    assert_eq!(
        agreed_mean("let cards = d2; in_turn(shuffled(repeat(cards, 5)), cards, (so_far, card) => so_far + card)"),
        "9"
    );
    assert_eq!(agreed_mean("in_turn(shuffled(repeat(0, 1)), 7, (so_far, card) => card)"), "7");
}

#[test]
fn each_use_shuffles_afresh() {
    assert_eq!(agreed_mean("def last = in_turn(shuffled([1, 2]), 0, (so_far, card) => card); last == last"), "1/2");
}

#[test]
fn it_stands_only_in_in_turn_and_a_name_hides_it() {
    assert!(first_fault("shuffled([1, 2])").1.contains("in_turn(shuffled("));
    assert_eq!(agreed_mean("def shuffled(x) = x; in_turn(shuffled([1, 2]), 0, (so_far, card) => card)"), "2");
}

#[test]
fn a_deck_of_too_many_kinds_is_refused_and_can_be_estimated() {
    let study = Study::of_source("in_turn(shuffled(1..52), 0, (so_far, card) => card)");
    assert!(api::engine().open(&study).unwrap().results().remove(0).odds.unwrap_err().is_limit());
    let estimate = api::engine().open(&study.with("page.estimate", "true")).unwrap().results().remove(0).odds.unwrap();
    assert!(estimate.precision.trials().is_some() && (estimate.mean().unwrap().to_f64() - 26.5).abs() < 1.0);
}

#[test]
fn the_deck_page_gives_the_figures_that_were_worked_out_apart_from_it() {
    let jokers = built_in("deck", "cards=name,count,ends\nRed,20,false\nBlack,20,false\nJoker,2,true");
    assert_eq!([mean(&jokers, "Cards drawn"), mean(&jokers, "Red drawn")], ["40/3", "20/3"]);
    let bag = built_in("deck", "cards=name,count\nOurs,10\nTheirs,8");
    assert!((odds(&bag, "Longest run of Ours").mean().unwrap().to_f64() - 3.925_133_689_839_572).abs() < 1e-12);
}
