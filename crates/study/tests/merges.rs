//! A what-if with a text of its own follows the edits to the original's.

use hitcurve_study::{Key, Study, WhatIf};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The what-if's text once the original's has been edited, and whether it clashed.
fn carried(before: &str, after: &str, own: &str) -> (String, bool) {
    let key = WhatIf::new(1).key(Key::TEXT);
    let mut study = Study::of_source(before).with(&key, own);
    let has_clashed = study.with_texts_following(|study| study.set_text(after.into()));
    (study.get(&key).unwrap().into(), has_clashed)
}

#[test]
fn both_changes_are_kept_unless_they_are_to_the_same_words() {
    for (before, after, own, wanted, has_clashed) in [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC", false),
        ("a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n", false),
        ("x = 1\ny = 2", "x = 1\ny = 3", "x = 1\nz = 0\ny = 2", "x = 1\nz = 0\ny = 3", false),
        ("a = 1\nb = 1", "a = 2\nb = 1", "c = 1\na = 1", "c = 1\na = 2", false),
        ("d20", "d12", "d20 + d4\nd20", "d20 + d4\nd12", false),
        ("a", "a\nb", "a\nc", "a\nb\nc", false),
        ("a", "a\nb {\n}\nx", "a\nc {\n}\ny", "a\nb {\n}\nx\nc {\n}\ny", false),
        ("a", "a\nb", "a\nb\nc", "a\nb\nc", false),
        ("f(1, 2)", "f(3, 2)", "f(1, 4)", "f(3, 4)", false),
        ("a\r\n=======\r\nb", "A\r\n=======\r\nb", "a\r\n=======\r\nB", "A\r\n=======\r\nB", false),
        ("x = 1\ny = 2", "x = 5\ny = 3", "x = 1\ny = 4", "x = 5\ny = 4", true),
        ("f(1, 2)", "g(3, 2)", "f(4, 2)", "f(4, 2)", true),
    ] {
        assert_eq!(carried(before, after, own), (wanted.into(), has_clashed), "{own}");
    }
}

/// What happens to one line. Only one of the two texts changes it.
#[derive(Clone, Copy, Debug)]
enum Edit {
    Rewritten,
    Removed,
    Followed,
}

/// The text with the edits of these sides. No two of its lines are alike.
fn text(edits: &[Option<(usize, Edit)>], sides: &[usize]) -> String {
    let line = |(at, edit): (usize, &Option<(usize, Edit)>)| match edit.filter(|(side, _)| sides.contains(side)) {
        None => format!("let a{at} = d6\n"),
        Some((_, Edit::Rewritten)) => format!("let a{at} = d8\n"),
        Some((_, Edit::Removed)) => String::new(),
        Some((_, Edit::Followed)) => format!("let a{at} = d6\nshow \"B{at}\" = a{at}\n"),
    };
    edits.iter().enumerate().map(line).collect()
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn edits_to_different_lines_are_all_kept_or_the_user_is_told(
        edits in prop::collection::vec(
            prop::option::of((0..2usize, prop::sample::select(&[Edit::Rewritten, Edit::Removed, Edit::Followed][..]))),
            1..8,
        )
    ) {
        let [before, after, own, both] = [&[][..], &[0], &[1], &[0, 1]].map(|sides| text(&edits, sides));
        let (merged, has_clashed) = carried(&before, &after, &own);
        let are_apart = edits.windows(2).all(|pair| pair[0].zip(pair[1]).is_none_or(|(a, b)| a.0 == b.0));
        prop_assert!(!(has_clashed && are_apart), "{merged}");
        if has_clashed {
            let mut of_its_own = own.lines().filter(|line| !before.contains(line));
            prop_assert!(of_its_own.all(|line| merged.contains(line)), "{merged}");
        } else {
            prop_assert_eq!(merged, both);
        }
    }
}
