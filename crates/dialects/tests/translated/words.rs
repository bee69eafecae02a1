//! Plain words.

use super::*;

#[test]
fn dice_that_hit() {
    for text in ["4 dice hit on 5+", "Roll four dice, hitting on 5s.", "4d6 need 5 or 6 to hit", "4 shots, 5+ to hit"] {
        check(text, &[6; 4], |faces| count(faces, |face| face >= 5));
    }
    check("3 d10 succeed on 4 or less", &[10; 3], |faces| count(faces, |face| face <= 4));
    check("1 die hits on 5+, re-roll misses", &[6; 2], |faces| faces[0] >= 5 || faces[1] >= 5);
}

#[test]
fn an_attack_is_rolled_in_its_own_order_with_each_reroll_where_it_was_asked_for() {
    let again = |first: i64, second: i64| if first == 1 { second } else { first };
    let to_hit = |faces: &[i64]| again(faces[0], faces[3]) >= 3 && faces[1] >= 4 && faces[2] < 5;
    check("1 attack, hit on 3+, wound on 4+, save on 5+, reroll 1s to hit", &[6; 4], to_hit);
    check("1 attack against 5+ save, hit on 3+ rerolling ones, 4+ to wound", &[6; 4], to_hit);
    check("1 attack, reroll 1s to hit and wound on 4+, hit on 3+, save on 5+", &[6; 4], to_hit);
    check("1 attack, hit on 3+, wound on 4+, reroll 1s to hit and wound", &[6; 4], |faces| {
        again(faces[0], faces[2]) >= 3 && again(faces[1], faces[3]) >= 4
    });
    check("1 shot hit on 4+, 4+ save, reroll failed saves, D3 damage", &[6, 6, 6, 3], |faces| {
        i64::from(faces[0] >= 4 && faces[1] < 4 && faces[2] < 4) * faces[3]
    });
}

#[test]
fn a_question_asks_about_what_the_last_roll_leaves() {
    for text in ["4 dice hit on 4+: how likely are at least 3 hits?", "chance of at least 3 hits with 4 dice hit on 4+"]
    {
        check(text, &[6; 4], |faces| count(faces, |face| face >= 4) >= 3);
    }
    check("3 dice hit on 5+, at most 1 hit", &[6; 3], |faces| count(faces, |face| face >= 5) <= 1);
    check("2 attacks, hit on 3+, save on 5+, exactly 1 unsaved wound", &[6; 4], |faces| {
        (faces[0] >= 3 && faces[1] < 5) != (faces[2] >= 3 && faces[3] < 5)
    });
    let (message, place) = refusal("6 attacks, hit on 3+, wound on 4+, save on 5+, at least 3 wounds");
    assert!(place == "at least 3 wounds" && message.contains("the last roll"), "{place}: {message}");
}

#[test]
fn two_attacks_stand_side_by_side_under_their_own_words() {
    let hits = |dice: usize, target: i64| thrown(&vec![6; dice], |faces| Some(count(faces, |face| face >= target)));
    let expected = [("Hits, 2 dice hit on 4+".into(), hits(2, 4)), ("Hits, 3 dice hit on 5+".into(), hits(3, 5))];
    assert_eq!(results("2 dice hit on 4+ vs 3 dice hit on 5+"), expected);
}

#[test]
fn dice_before_shots_are_the_number_of_shots() {
    check("d3 shots hit on 4+", &[3, 6, 6, 6], |faces| count(&faces[1..=faces[0] as usize], |face| face >= 4));
    check("D2+1 attacks, 6+ to hit", &[2, 6, 6, 6], |faces| count(&faces[1..=faces[0] as usize + 1], |face| face == 6));
    check("2 hits, wound on 4+", &[6; 2], |faces| count(faces, |face| face >= 4));
}

#[test]
fn feel_no_pain_is_rolled_for_each_point_of_damage() {
    check("1 attack, hit on 2+, 3 damage, 5+ fnp", &[6; 4], |faces| {
        i64::from(faces[0] >= 2) * count(&faces[1..], |face| face < 5)
    });
}

#[test]
fn dice_that_hit_on_a_1_hit_low() {
    for (text, most) in [("3 dice hit on 1s", 1), ("3 dice hit on 1 or 2", 2), ("3 dice hit on 1-3", 3)] {
        check(text, &[6; 3], |faces| count(faces, |face| face <= most));
    }
}

#[test]
fn totals() {
    check("at least two 6s on 3d6", &[6; 3], |faces| count(faces, |face| face == 6) >= 2);
    check("d20+5 vs AC 15", &[20], |faces| faces[0] >= 10);
    for text in ["best 3 of 4d6", "4d6 drop lowest", "4d6, keep the 3 highest", "4d6 keep 3", "highest three of 4 dice"]
    {
        check(text, &[6; 4], |faces| sum(&descending(faces)[..3]));
    }
    check("d20+5 with disadvantage", &[20; 2], |faces| faces[0].min(faces[1]) + 5);
    check("What is the chance of 8+ on 2d6?", &[6; 2], |faces| sum(faces) >= 8);
    check("3d6 drop highest 7 or less", &[6; 3], |faces| sum(&descending(faces)[1..]) <= 7);
}

#[test]
fn two_rolls_are_both_shown() {
    let both = results("2d6 vs d12");
    assert_eq!(both[0], ("2d6".into(), thrown(&[6, 6], |faces| Some(sum(faces)))));
    assert_eq!(both[1], ("d12".into(), thrown(&[12], |faces| Some(faces[0]))));
}

#[test]
fn a_form_gives_the_same_odds() {
    let on_the_form = |text: &str, result: &str| {
        let form = translated(text).form.expect(text);
        let study =
            form.settings.iter().fold(Study::built_in(&form.ruleset), |study, (key, value)| study.with(key, value));
        results_of(&study).into_iter().find(|(name, _)| name == result).unwrap().1
    };
    for (text, result) in [
        ("6 dice hit on 5+", "Hits"),
        ("3d10 hit on 8+, reroll failures, 10s explode", "Hits"),
        ("10 attacks, hit on 3+, wound on 4+, save on 5+, reroll 1s to hit", "Wounds lost"),
        ("4 attacks, hit on 3+, 3+ save, reroll failed saves, D3+1 damage", "Wounds lost"),
        ("4d6 drop lowest + 1", "Total"),
        ("2d6 at most 5", "The test is passed"),
    ] {
        assert_eq!(on_the_form(text, result), results(text)[0].1, "{text}");
    }
    let wins = thrown(&[6, 6, 12], |faces| Some((faces[0] + faces[1] + 1 > faces[2]).into()));
    assert_eq!(on_the_form("2d6+1 vs d12", "Result")["A wins"], wins["1"]);
    for text in
        ["500 dice hit on 5+", "6 dice hit on 2 or less", "6 dice hit on 4+, reroll 1s and 2s", "best of 2d6 vs d8"]
    {
        assert_eq!(translated(text).form, None, "{text}");
    }
}

#[test]
fn a_word_that_is_not_understood_is_pointed_at() {
    for (text, word) in [
        ("6 dice hit on 5+ in cover", "in"),
        ("6 dwarves hit on 5+", "dwarves"),
        ("6 dice hit on 5+, reroll everything", "everything"),
        ("best 3 of 4d6 twice", "twice"),
        ("2d6 vs élan", "élan"),
        ("6 dice hit on 3+, 2 damage, 3 damage", "3"),
    ] {
        let (message, place) = refusal(text);
        assert!(place == word && message.contains(&format!("“{word}”")), "{text}: {message}");
    }
}

#[test]
fn words_with_two_meanings_are_refused() {
    for (text, place) in [
        ("10 attacks, hit on 3+, wound on 4+, reroll 1s", "reroll 1s"),
        ("10 attacks, hit on 3+, wound on 4+, 6s explode", "6s explode"),
        ("10 attacks, hit on 3+, reroll 1s to wound", "reroll 1s to wound"),
        ("2d6 hit on 7+", "hit on 7+"),
        ("5+ on 6d6", "5+ on 6d6"),
    ] {
        assert_eq!(refusal(text).1, place);
    }
}
