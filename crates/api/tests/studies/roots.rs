//! Roots, powers that are fractions, and logarithms.

use crate::{agreed_mean, first_fault};
use study::Study;

fn is_marked(source: &str) -> bool {
    let json: serde_json::Value = serde_json::from_str(&api::run(source, &[]).unwrap()).unwrap();
    let engine = api::engine();
    let opened = engine.open(&Study::of_source(source)).unwrap();
    let card = api::open_cards(&opened).next().unwrap();
    let is_marked = json["results"][0]["rounded"] == true;
    for notes in [opened.page().notes, card.notes] {
        assert_eq!(notes.iter().any(|note| note.to_string().contains("rounded")), is_marked, "{source}");
    }
    is_marked
}

#[test]
fn what_is_exact_stays_so() {
    for (source, mean) in [
        ("sqrt(d{0, 4, 9/4})", "7/6"),
        ("8 ^ (2/3) + 4 ^ -0.5", "9/2"),
        ("floor(log(1000, 10)) + log(1/8, 2) + log(1) + log(2, 4)", "1/2"),
    ] {
        assert_eq!(agreed_mean(source), mean);
        assert!(!is_marked(source));
    }
}

#[test]
fn the_rest_is_rounded_and_marked() {
    for (source, figure) in [("sqrt(2)", "1.41421356237"), ("log(10)", "2.30258509299"), ("2 ^ 0.7", "1.62450479271")] {
        assert_eq!(crate::rounded(&agreed_mean(source), 11), figure);
        assert!(is_marked(source));
    }
    assert!(is_marked("def worth(x) = sqrt(x); mean(worth(d6)) > 1"));
    assert_eq!(api::run("d6; sqrt(d6)", &[]).unwrap().matches("rounded").count(), 1);
    let odds = crate::odds(&Study::of_source("show \"A\" = (let r = d2; sqrt(r) * sqrt(r + 0))"), "A");
    assert_eq!(odds.dist.outcomes().map(ToString::to_string).collect::<Vec<_>>(), ["1", "2"]);
}

#[test]
fn a_number_that_has_none_is_a_mistake() {
    for (source, says) in
        [("sqrt(d6 - 2)", "no root"), ("log(d6 - 1)", "above 0"), ("0 ^ -0.5", "zero"), ("sqrt(9 ^ 999)", "too large")]
    {
        assert!(first_fault(source).1.contains(says), "{source}");
    }
}
