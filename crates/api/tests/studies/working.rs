use super::*;
use eval::derivation::Working;

fn working(source: &str) -> Option<Working> {
    let Derived { working, .. } = finding(&Study::of_source(source), "working");
    working
}

#[test]
fn a_rule_with_no_short_derivation_has_none() {
    assert!(working("highest(5d6, 3)").is_none() && working("count(500d6, 5+)").is_none());
}

#[test]
fn an_opposed_roll_has_the_grid_of_both_dice() {
    let grid = working("let a = d6 + 1; let b = d4; given a != b; a > b").unwrap().grid.unwrap();
    let cells = || grid.rows.iter().flatten();
    assert_eq!(
        [
            cells().count(),
            cells().filter(|cell| cell.is_none()).count(),
            cells().filter(|cell| **cell == Some(lang::Outcome::Bool(false))).count()
        ],
        [24, 3, 3]
    );
}

#[test]
fn the_last_step_for_turns_is_their_mean() {
    for (source, mean) in [("rounds_to(15, d6 + 2)", "51/16"), ("mean(rounds_to(3, count(2d6, 5+)))", "594/125")] {
        assert_eq!(working(source).unwrap().stages.last().unwrap().lines.last().unwrap().total, number(mean));
    }
}

#[test]
fn the_roll_written_first_runs_down_the_side_of_the_grid() {
    for source in [
        "let a = d6; let b = d4; b < a",
        "let a = d6; let b = d4; a > b and a != b",
        "def roll(sides) = d(sides) + 1; let a = roll(6); let b = roll(4); a > b and a != b",
    ] {
        let grid = working(source).unwrap().grid.unwrap();
        let engine = api::engine();
        let opened = engine.open(&Study::of_source(source)).unwrap();
        let view = opened.views().into_iter().find(|view| view.id == "working").unwrap();
        let table = api::card(&opened, &view).table.unwrap();
        assert_eq!(
            [&table.head[0], &table.groups.last().unwrap().text],
            ["First roll (d6)", "Second roll (d4)"],
            "{source}"
        );
        assert_eq!(
            [&grid.rows[5][0], &grid.rows[0][3]],
            [true, false].map(lang::Outcome::Bool).map(Some).each_ref(),
            "{source}"
        );
    }
}
