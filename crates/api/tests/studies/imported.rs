//! From a pasted table to its odds.

use super::*;
use lang::from_table::{Letters, mechanic};
use sheet::import::{Choices, read};
use sheet::split::{Meanings, Split};
use tools::smooth::Smoothed;
use views::results::Part;

fn study(table: &str) -> Study {
    meant(table, |_| {})
}

fn with_dice(table: &str, dice: &str) -> Study {
    charted(table, &Choices { dice: Some(dice.into()), ..Choices::default() }, &Meanings::default())
}

fn charted(table: &str, choices: &Choices, meanings: &Meanings) -> Study {
    let reading = read(table, choices).unwrap();
    let split = Split::of(&reading.grid, meanings, &reading.legend);
    Study::of_source(mechanic(&reading, &split, &Letters::default()).unwrap())
}

#[test]
fn results_that_look_like_headers_can_have_values() {
    let study = with(study("Die,Result\n1-2,2-1\n3,>=1\n4-6,4"), "have_values=true&value0=-3&value1=1.5");
    assert_eq!(mean(&study, "Value"), "5/4");
}

#[test]
fn a_percentile_table_counts_from_zero() {
    assert_eq!(chance(&study("Roll,Result\n00-49,Hit\n50-99,Miss"), "Result", &["Hit"]), "1/2");
}

#[test]
fn a_table_that_fits_no_roll_has_no_odds() {
    let engine = api::engine();
    assert!(engine.open(&with_dice("Roll;Result\n0,5;Hit\n2,5;Miss", "d6")).unwrap().results()[0].odds.is_err());
}

#[test]
fn columns_with_gaps_are_matched_by_one_rule() {
    // Each cell is (column + die) div 4.
    let study = study("Die,2,4,8,16\n1,0,1,2,4\n2,1,1,2,4\n3,1,1,2,4\n4,1,2,3,5\n5,1,2,3,5\n6,2,2,3,5");
    let matches: Matches = finding(&study, "simpler");
    let closest = &matches.candidates[0];
    assert!(closest.distance.high.is_zero() && closest.words.len() == 1, "{}", closest.source);
    assert_eq!(lang::Mechanic::read(&closest.added).unwrap().warnings, []);
}

fn sample(name: &str) -> Study {
    study(&shared_file(&format!("tests/tables/{name}")))
}

fn meant(table: &str, say: impl Fn(&mut Meanings)) -> Study {
    let mut meanings = Meanings::default();
    say(&mut meanings);
    charted(table, &Choices::default(), &meanings)
}

fn answer(study: &Study) -> String {
    let spelt = |part: Part| match part {
        Part::Text(text) => text,
        Part::Figure { value, .. } => value.to_string(),
    };
    api::engine().open(study).unwrap().answer().unwrap().unwrap().into_iter().map(spelt).collect()
}

fn views(study: &Study) -> Vec<String> {
    api::engine().open(study).unwrap().views().into_iter().map(|view| view.id).collect()
}

const LETTERED: &str = "Die,1:1,2:1\n1-2,E/-,1/1\n3-4,1/1R,EX\n5-6,-/2,-/E";

#[test]
fn each_side_has_its_losses_and_each_flag_its_chance() {
    let study = with(sample("two-sided.csv"), "column=2:1");
    assert_eq!([mean(&study, "Attacker's losses"), mean(&study, "Defender's losses")], ["2/3", "2"]);
    assert_eq!(chance(&study, "Defender retreats (R)", &["Yes"]), "2/3");
    assert_eq!(answer(&study), "At 2:1, on average the attacker loses 2/3 and the defender loses 2.");
    assert_eq!(swept(&study, "curve", 0), ["1", "2/3"]);
}

#[test]
fn the_sides_can_be_swapped_and_the_flags_named() {
    let study = meant(&shared_file("tests/tables/two-sided.csv"), |meanings| {
        meanings.is_swapped = true;
        meanings.names.insert("R".into(), "Falls \"back\" {far} | fast".into());
    });
    assert_eq!([mean(&study, "Attacker's losses"), mean(&study, "Defender's losses")], ["2", "2/3"]);
    assert_eq!(swept(&study, "flags", 0), ["0", "2/3"]);
}

#[test]
fn tags_flags_and_percentages_are_split() {
    let tagged = with(study("Die,1:1,2:1\n1-3,A2 / D1,D2\n4-6,A1,A1 / D3"), "column=1:1");
    assert_eq!([mean(&tagged, "Attacker's losses"), mean(&tagged, "Defender's losses")], ["3/2", "1/2"]);
    let starred = study("Die,Fire\n1-2,-\n3-4,1\n5,2*\n6,3*");
    assert_eq!(mean(&starred, "Defender's losses"), "7/6");
    assert_eq!(chance(&starred, "Defender: *", &["Yes"]), "1/3");
    assert_eq!(mean(&study("Die,Losses\n1-3,10%\n4-5,25%\n6,40%"), "Amount"), "20");
    assert_eq!(mean(&study("Die,Share\n1-3,1/2\n4-5,1/4\n6,1"), "Amount"), "1/2");
}

#[test]
fn there_is_no_average_until_each_letter_has_a_worth() {
    let study = study(LETTERED);
    assert_eq!(odds(&study, "Defender's losses").mean(), None);
    assert_eq!(answer(&study), "At 2:1, there is no average until you say what each letter is worth.");
    assert!(!views(&study).contains(&"curve".into()));
    let valued = meant(LETTERED, |meanings| {
        meanings.worths =
            [("E", "4"), ("attacker:EX", "1"), ("defender:EX", "2,5")].map(|(a, b)| (a.into(), b.into())).into()
    });
    assert_eq!(swept(&valued, "curve", 0), ["5/3", "2/3"]);
    assert_eq!(swept(&valued, "curve", 1), ["1", "5/2"]);
    let whole = with(sample("odds.csv"), "have_values=true");
    assert_eq!(odds(&whole, "Value").mean(), None);
    assert!(!views(&whole).contains(&"curve".into()));
}

#[test]
fn a_worth_that_is_no_number_names_its_input() {
    let study = with(study(LETTERED), "defender_value1=lots");
    let results = api::engine().open(&study).unwrap().results();
    let fault = results.into_iter().find_map(|entry| entry.odds.err()).unwrap();
    assert!(
        fault.message.starts_with("“lots” does not say") && fault.message.contains("Defender's losses on E”"),
        "{fault:?}"
    );
}

#[test]
fn a_column_or_a_result_that_is_added_in_the_grid_can_be_used() {
    let two_sided =
        sample("two-sided.csv").with("results", "Roll,1:1,3:1\n1-3,1/1,0/4\n4-6,1/2,0/X").with("column", "3:1");
    assert_eq!(mean(&two_sided.with("other_values", "Q = 1,5, X = 6"), "Defender's losses"), "5");
    let run = study("Die,1,2\n1-3,0,1\n4-6,1,2").with("results", "Die,1,2,3\n1-3,0,1,2\n4-6,1,2,5");
    assert_eq!(mean(&run.with("column", "3"), "Result"), "7/2");
    let one = study("Die,Hits\n1-3,0\n4-6,1").with("results", "Die,Hits,Elite\n1-3,0,1\n4-6,1,2");
    assert_eq!(mean(&one.with("column", "Elite"), "Result"), "3/2");
}

#[test]
fn the_column_follows_the_strengths() {
    let table = study("Die,1:3,1:2,1:1,3:2,2:1,3:1\n1-3,1,2,3,4,5,6\n4-6,1,2,3,4,5,6");
    for (settings, column) in [
        ("attack=7&defence=4", "3:2"),
        ("attack=7&defence=4&rounding=Up", "2:1"),
        ("attack=17&defence=10&rounding=To the nearest", "3:2"),
        ("attack=18&defence=10&rounding=To the nearest", "2:1"),
        ("attack=4&defence=9", "1:3"),
        ("attack=4&defence=9&rounding=To the nearest", "1:2"),
        ("attack=1&defence=50", "1:3"),
        ("attack=50&defence=1&shifts=-1", "2:1"),
    ] {
        let study = with(table.clone(), &format!("by_strength=true&{settings}"));
        assert!(answer(&study).ends_with(&format!("on the {column} column.")), "{settings}: {}", answer(&study));
    }
    assert_eq!(swept(&with(table, "by_strength=true&defence=2"), "curve", 0)[..6], ["2", "3", "4", "5", "5", "6"]);
}

#[test]
fn a_shift_stays_on_the_ladder() {
    assert_eq!(mean(&with(sample("shift-into-named-column.csv"), "column=2:1&shifts=1"), "Result"), "5/2");
}

#[test]
fn the_dice_come_from_the_corner() {
    assert_eq!(chance(&sample("dice-in-corner.csv"), "Result", &["2"]), "15/64");
}

#[test]
fn a_slip_in_the_grid_is_named() {
    let doubts = |table: &str| {
        let study = study("Die,1,2\n1-3,0,1\n4-6,1,2").with("results", table);
        api::engine().open(&study).unwrap().doubts().join(" ")
    };
    assert_eq!(doubts("Die,1,2\n1-4,0,1\n5,1,1\n6,1,2"), "");
    assert!(doubts("Die,1,2\n1-3,0,1\n5-6,1,2").contains("No row fits a roll of 4."));
    assert!(doubts("Die,1,2\n1-3,0,1\n4x,1,1\n5-6,1,2").contains("“4x” is not a number"));
    assert!(doubts("Die,1,2\n1-3,0,\"2,5\"\n4-6,1,2").contains("Write 2.5."));
}

fn smoothed(table: &str) -> Smoothed {
    let smoothed: Smoothed = finding(&study(table), "smooth");
    smoothed
}

#[test]
fn any_ordered_columns_can_be_smoothed() {
    for columns in ["2,4,6", "1:2,1:1,3:1", "1-2,3-5,6+", "Green,Regular,Veteran"] {
        let after = smoothed(&format!("Die,{columns}\n1-3,0,0,2\n4-6,1,1,3")).after;
        assert_eq!(
            [&after[1][2], &after[2][2]].map(|cell| cell.parse::<i32>().unwrap()).iter().sum::<i32>(),
            3,
            "{columns}"
        );
    }
}

#[test]
fn smoothing_keeps_a_falling_table_falling_and_leaves_named_columns_alone() {
    let smoothed = smoothed("Die,1:1,2:1,3:1,Ambush\n1-3,4,4,2,9\n4-6,2,2,0,0");
    assert_eq!(smoothed.means.iter().map(|means| means[1].to_string()).collect::<Vec<_>>(), ["3", "2", "1"]);
    assert_eq!((smoothed.change, &smoothed.after[1][4][..]), (2, "9"));
}

#[test]
fn a_legend_is_heeded() {
    let table = |cells: &str, legend: &str| meant(&format!("Die,1:1,2:1\n{cells}\n{legend}"), |_| {});
    let turned = table("1-3,0/2,1/1\n4-6,1/1,3R/0", "Results are Defender/Attacker. R = Rout");
    assert_eq!([mean(&turned, "Attacker's losses"), mean(&turned, "Defender's losses")], ["1/2", "2"]);
    for whole in [
        table("1-3,A1,D1\n4-6,D1,D2", "D1, D2 = Defender retreats that many hexes"),
        table("1-3,(2),(1)\n4-6,1,2", "(#) = attacker loses that many steps"),
    ] {
        assert!(!whole.source().contains("losses"), "{}", whole.source());
    }
    let tagged = table("1-3,2(A),1(A)\n4-6,1(D),3(D)", "");
    assert_eq!([mean(&tagged, "Attacker's losses"), mean(&tagged, "Defender's losses")], ["1/2", "3/2"]);
}

#[test]
fn a_modifier_counts_along_the_results_of_a_d66() {
    let study = with(study("d66,Losses\n11-16,0\n21-46,1\n51-63,2\n64-66,3"), "modifier=4");
    assert_eq!(mean(&study, "Result"), "19/12");
}

#[test]
fn tens_and_units_have_their_own_odds() {
    let fates = sample("tens-and-units-d68.md");
    let chances = |study: &Study| ["Fit", "Resting", "Lame", "Gone"].map(|fate| chance(study, "Result", &[fate]));
    assert_eq!(chances(&fates), ["1/3", "1/3", "1/12", "1/4"]);
    // Of 48 rolls, 16, 16, 4 and 12. A modifier moves that many from one end to the other.
    assert_eq!(chances(&with(fates.clone(), "modifier=4")), ["1/4", "1/3", "1/12", "1/3"]);
    assert_eq!(chances(&with(fates, "modifier=-8")), ["1/2", "1/3", "1/12", "1/12"]);
    assert_eq!(chance(&study("d36,Fate\n11-23,Fit\n24-36,Gone"), "Result", &["Fit"]), "1/2");
    assert_eq!(chance(&study("d36,Fate\n1-23,Fit\n24-36,Gone"), "Result", &["Fit"]), "23/36");
    let three = study("d666,Fate\n111-166,Fit\n211-216,Lame\n221-666,Gone");
    assert_eq!(["Fit", "Lame"].map(|fate| chance(&three, "Result", &[fate])), ["1/6", "1/36"]);
    assert_eq!(chance(&with(three, "modifier=9"), "Result", &["Fit"]), "1/8");
}

#[test]
fn dice_that_the_user_names_are_rolled() {
    let table = shared_file("tests/tables/dice-not-told.csv");
    let success = |dice| chance(&with_dice(&table, dice), "Result", &["Success"]);
    assert_eq!(["2d6", "d10", "d12"].map(success), ["1/6", "1/10", "1/4"]);
}

#[test]
fn a_mark_on_the_defenders_result_counts_for_the_attacker() {
    let table = sample("attacker-mark-on-defender-result.txt");
    // At 3:1 three cells of six have a y. At 2:1 they are y, D1y, D1y, D2, D2 and DE.
    assert_eq!(mean(&with(table.clone(), "column=3:1"), "Attacker's losses"), "1/2");
    assert_eq!(mean(&with(table.clone(), "column=2:1"), "Attacker's losses"), "1/2");
    let edited = table.with("results", "Roll,1:1,2:1\n1-3,y,D3y\n4-6,y,yy");
    assert_eq!([mean(&edited, "Attacker's losses"), mean(&edited, "Defender's losses")], ["3/2", "3/2"]);
    let own = study("d6,Result\n1-2,y/1\n3-4,2y/0\n5-6,1/1\ny = Attacker takes one loss");
    assert_eq!(mean(&own, "Attacker's losses"), "5/3");
}

#[test]
fn targets_are_results_of_their_own() {
    let study = with(sample("cells-are-targets.csv"), "column=Open");
    assert_eq!(chance(&study, "Result", &["4+"]), "1/2");
    assert!(!study.source().contains("losses"));
}

/// A built-in page skips the check of its own tables, so they are put through it here as a user's text.
#[test]
fn no_table_of_a_built_in_has_a_slip() {
    let engine = api::engine();
    for ruleset in rulesets::all() {
        assert_eq!(engine.open(&Study::of_source(ruleset.source())).unwrap().doubts(), [""; 0], "{}", ruleset.id);
    }
}

#[test]
fn an_emptied_cell_is_named() {
    let doubts = |study: Study| api::engine().open(&study).unwrap().doubts().join(" ");
    let rommel = |row: &str| {
        let table = shared_file("tests/tables/rommel.csv").replace("12,1,1,2,2,3,3", row);
        doubts(Study::built_in("rommel").with("crt", &table))
    };
    assert!(rommel("12,1,1,2,2,,3").contains("A cell is empty, and counts as 0: row 12, column 5."));
    assert_eq!([rommel("12,1,1,2,2,-,3"), rommel("12,1,1,2,2,0,3")], ["", ""]);
    let sparse = |table: &str| doubts(study("Die,A,B\n1-3,,Pin\n4-6,Pin,Kill").with("results", table));
    assert_eq!(sparse("Die,A,B\n1-2,,Pin\n3-6,Kill,Kill"), "");
    assert!(sparse("Die,A,B\n1-3,,Pin\n4-6,,Kill").contains("counts as “No effect”: row 4-6, column A."));
}
