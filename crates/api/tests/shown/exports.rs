//! Users' text stays text.

use super::*;
use card::export::{Format, table};
use card::snippet;
use study::Key;

const ATTACK: &str = "</script><img onerror=alert(1)> [url=x]|";

#[test]
fn a_hostile_title_is_only_a_title() {
    let card = card(&Study::of_source(format!("d{{\"{ATTACK}\", \"b\"}}")).with("outcomes.title", ATTACK), "outcomes");
    let export = |format| table(card.table.as_ref().unwrap(), &card.title, format);
    let texts = [
        svg(&card),
        export(Format::Html),
        export(Format::Markdown),
        snippet::iframe("a", ATTACK, 1, None),
        snippet::image("a", ATTACK, "b", 1),
    ];
    assert!(
        texts
            .iter()
            .all(|text| text.contains("&lt;/script") && !text.contains("<img onerror") && !text.contains("</script"))
    );
    assert!(!export(Format::BbCode).contains("[url") && export(Format::Markdown).contains("\\[url=x\\]\\|"));
}

#[test]
fn a_spreadsheet_gets_no_formula_and_no_false_date() {
    let card = card(&Study::of_source(r#"d{"=1+1", "@SUM(A1)", "1/2"}"#).with(Key::NUMBERS, "fraction"), "outcomes");
    let third = (1.0f64 / 3.0).to_string();
    assert_eq!(
        table(&card.table.unwrap(), "", Format::Csv),
        format!("Outcome,Chance\n'=1+1,{third}\n'@SUM(A1),{third}\n'1/2,{third}\n")
    );
}

#[test]
fn a_target_is_written_as_players_do_and_is_a_number_in_a_spreadsheet() {
    let study = Study::of_source("param need = 5 in 5..6 as target; count(6d6, need+)").with("view1.plot", "sweep");
    let figures = card(&study.with("view1.band", "none"), "view1").table.unwrap();
    assert!(table(&figures, "", Format::Markdown).contains("| 5+ | 2 |"));
    assert!(table(&figures, "", Format::Csv).ends_with("\n5,2\n6,1\n"));
}

#[test]
fn a_picture_has_the_users_words_and_size_inside_it() {
    let looks = [
        ("title", "My title"),
        ("caption", "My caption"),
        ("x_name", "Across"),
        ("y_name", "Up"),
        ("names", "One | Two"),
        ("size", "900"),
        ("y_to", "5"),
    ];
    let svg = svg(&card(
        &looks
            .iter()
            .fold(Study::of_source("d6; d8"), |study, (option, value)| study.with(format!("odds.{option}"), *value)),
        "odds",
    ));
    for text in [
        "\nMy title\n",
        "My caption",
        "\nAcross\n",
        "\nUp\n",
        "\nTwo, average 4.5\n",
        "width=\"900\"",
        "runs off the chart",
    ] {
        assert!(svg.contains(text), "{text}");
    }
}
