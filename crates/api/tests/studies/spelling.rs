//! How a thing is spelt does not change what it is.

use super::*;

#[test]
fn a_percent_sign_in_a_comment_makes_no_percentage() {
    let study = Study::of_source("param sizes = [1, # 50% of them\n 2]\nshow \"Sum\" = sum(sizes)");
    assert_eq!(mean(&study.with("sizes", "3,4"), "Sum"), "7");
}

#[test]
fn the_stroke_of_a_fraction_parts_no_sides() {
    let part = |cell: &str| {
        odds(&Study::of_source(format!("show \"It\" = part({cell}, 2)")), "It").certain().unwrap().to_string()
    };
    assert_eq!(["1/3", "\"1/3\"", "0", "2"].map(part), ["1/3?", "3", "0", "2?"]);
}

#[test]
fn a_paragraph_has_the_escapes_of_any_other_text() {
    let study = Study::of_source(r#"answer "a \\ b \“c\” \"d\" \e \'""#);
    let page = api::engine().open(&study).unwrap().page();
    assert_eq!(page.answer[0].to_string(), r#"a \ b “c” "d" \e \'"#);
}

#[test]
fn the_limit_on_a_text_is_in_characters() {
    let fits = |length: usize| {
        let study = Study::of_source("param name = \"Guard\"\nd6").with("name", "я".repeat(length));
        api::engine().open(&study).unwrap().input_faults.is_empty()
    };
    assert_eq!([fits(500), fits(501)], [true, false]);
}

#[test]
fn an_edit_to_a_table_is_told_alike_whatever_its_quotes() {
    let told = |quotes: &str| {
        let study = Study::of_source(format!("table t \"Fire\" = {quotes}\nRoll,A\n1,1\n2,1\n{quotes}\nt[d2, \"A\"]"));
        let study = study.with("t", "Roll,A\n1,9\n2,1");
        card::Origin::of(&study, None).changes
    };
    assert_eq!(["\"\"\"", "“””"].map(told), [["The table “Fire” was edited — Roll 1, column A: 1 → 9."]; 2]);
}
