//! Inputs that are rows, rolls and targets.

use super::*;

const SQUAD: &str = r#"
table guns = """
Gun,   Shots
Rifle, 1
MG,    3
"""
rows squad "Squad" {
  param gun "Gun" = "Rifle" in guns.rows
  param men "Men" = 1 in 0..10
  param need "Hits on" = 4 in 2..6 as target or none
  param bonus "Bonus" = "0" as roll
  line "{men} with {gun}"
} = """
gun,   men
Rifle, 4
MG,    1
"""
def hits(r) = count((r.men * guns[r.gun, "Shots"])d6, r.need+) + roll(r.bonus)
show "Hits" = total(squad, r => hits(r))
show "Best" = max([0, pool(squad, r => hits(r))])
show "Digits" = in_turn(squad, 0, (so_far, r) => so_far * 10 + r.men)
show "{r.gun}" = hits(r) for r in squad
view curve { plot: sweep, of: "Hits", by: "squad[2,men]", from: 0, to: 2 }
"#;

fn squad(settings: &str) -> Study {
    with(Study::of_source(SQUAD), settings)
}

fn faults(settings: &str) -> Vec<String> {
    api::engine().open(&squad(settings)).unwrap().input_faults.values().cloned().collect()
}

#[test]
fn rows_are_totalled_pooled_and_taken_in_their_order() {
    assert_eq!([mean(&squad(""), "Hits"), mean(&squad(""), "MG"), mean(&squad(""), "Digits")], ["7/2", "3/2", "41"]);
    let pair = squad("squad=men,bonus\n2,\n1,2D3+1\n2,");
    assert_eq!([mean(&pair, "Hits"), mean(&pair, "Digits")], ["15/2", "212"]);
    assert_eq!(chance(&squad("squad=men\n1\n1"), "Best", &["1"]), "3/4");
    assert_eq!(mean(&squad("squad=gun"), "Hits"), "0");
}

#[test]
fn rows_from_a_spreadsheet_read_like_the_clean_ones() {
    for text in [
        "gun,men,need\nMG,2,5",
        "Gun\tMen\tHits on\r\nmg\t2\t5+\r\n\t\t\r\n",
        "\u{feff}need;gun;men\n5+;\"MG\";2\n",
        "MG\t2\t5+",
    ] {
        assert_eq!(mean(&squad("").with("squad", text), "Hits"), "2", "{text:?}");
    }
    assert_eq!(mean(&squad("squad=gun,need\nMG,None"), "Hits"), "0");
}

#[test]
fn a_fault_names_its_row_and_field() {
    let many = format!("squad=men{}", "\n1".repeat(101));
    for (settings, start) in [
        ("squad=gun,men\nMG,1\nRifle,eleven", "Row 2, Men: "),
        ("squad=gun\nMortar", "Row 1, Gun: "),
        ("squad[2,bonus]=D", "Row 2, Bonus: "),
        ("squad=gun,man\nMG,1", "A row has no field “man”. Did you mean “men”?"),
        ("squad=gun,men\nMG,1,4", "Row 1 has “4” in column 3"),
        (&many, "Row 101 passes the limit of 100 rows."),
    ] {
        assert!(matches!(&faults(settings)[..], [fault] if fault.starts_with(start)), "{:?}", faults(settings));
    }
}

#[test]
fn one_field_can_be_set_swept_and_varied() {
    assert_eq!(mean(&squad("squad[1,need]=6"), "Hits"), "13/6");
    assert_eq!(swept(&squad(""), "curve", 0), ["2", "7/2", "5"]);
    let study = squad("squad[1,men]=2&page.if1.squad[2,need]=2&page.if2.squad=gun,men\nMG,2");
    let changed: Vec<_> = study.what_ifs().iter().map(|what_if| mean(&study.under(what_if), "Hits")).collect();
    assert_eq!(changed, ["7/2", "3"]);
    assert_eq!(study::link::read(&study::link::write(&study)).unwrap().study, study);
}

#[test]
fn a_row_is_one_line_that_leaves_nothing_out() {
    let engine = api::engine();
    let opened = engine.open(&squad("squad[2,need]=none&squad[2,bonus]=d3")).unwrap();
    assert_eq!(opened.rows_forms()[0].lines, ["4 with Rifle", "1 with MG · Hits on: None · Bonus: d3"]);
}

#[test]
fn a_downloaded_file_keeps_the_rows() {
    let engine = api::engine();
    let file = engine.open(&squad("squad=gun,men\nMG,2\nRifle,1&squad[2,men]=3")).unwrap().as_file();
    assert_eq!(mean(&Study::of_source(file), "Hits"), "9/2");
}

#[test]
fn a_title_made_of_ignored_names_is_not_the_header() {
    let rule = "rows ours {\n param unit = 1 in 0..20\n param count = 1 in 0..20\n ignore [\"Notes\", \"Points\"]\n} = \"\"\"\nunit\n1\n\"\"\"
show \"Men\" = total(ours, row => row.count)";
    let study = Study::of_source(rule).with("ours", "Notes,Points\nunit,count,Notes\n1,3,a\n2,4,b");
    assert_eq!(mean(&study, "Men"), "7");
}
