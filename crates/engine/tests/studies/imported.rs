//! From a pasted table to its odds.

use super::*;
use lang::from_table::{Letters, mechanic};
use sheet::import::{Choices, read};

fn study(table: &str) -> Study {
    Study::of_source(mechanic(&read(table, &Choices::default()).unwrap(), &Letters::default()))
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
    let engine = Engine::default();
    assert!(engine.open(&study("Roll;Result\n0,5;Hit\n2,5;Miss")).unwrap().results()[0].odds.is_err());
}

#[test]
fn columns_with_gaps_are_matched_by_one_rule() {
    // Each cell is (column + die) div 4.
    let study = study("Die,2,4,8,16\n1,0,1,2,4\n2,1,1,2,4\n3,1,1,2,4\n4,1,2,3,5\n5,1,2,3,5\n6,2,2,3,5");
    let Finding::Matches(matches) = finding(&study, "simpler") else { panic!() };
    let closest = &matches.candidates[0];
    assert!(closest.distance.high.is_zero() && closest.words.len() == 1, "{}", closest.source);
    assert_eq!(lang::Mechanic::parse(&closest.added).unwrap().warnings, []);
}
