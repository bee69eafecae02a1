//! Plain arithmetic has a short cut, which must give way wherever machine words would be wrong.

use super::*;

#[test]
fn numbers_past_a_machine_word_stay_exact() {
    for (rule, mean) in [
        ("let x = d2; x * 2^62 + 2^62", "11529215046068469760"),
        ("let x = d2; (0 - x) * 2^62 - 2^62 + x * 2^62", "-4611686018427387904"),
        ("let x = d2; max(x * 2^62, x) div 2^62", "3/2"),
    ] {
        assert_eq!(agreed_mean(rule), mean, "{rule}");
    }
}

#[test]
fn signs_fractions_and_yes_or_no() {
    for (rule, mean) in [
        ("let x = d2; (x - 8) div 3 + (x - 8) mod 3", "-3/2"),
        ("let x = d2; (x + 5) div (x - 4) + (x + 5) mod (x - 4)", "-7/2"),
        ("let x = d2 / 2; clamp(x * 3, x, 2) + x", "5/2"),
        ("let x = d4; max(x > 3, x < 2) and not (x == 1)", "1/4"),
        ("let x = d4; clamp(x > 2, x > 3, 5) + x", "3"),
    ] {
        assert_eq!(agreed_mean(rule), mean, "{rule}");
    }
}

#[test]
fn mistakes_are_still_told() {
    assert_eq!(first_fault("let x = d2; x + x div (x - 1)").0, "x div (x - 1)");
    assert_eq!(first_fault("let x = d2; x + clamp(x, x, 1)").0, "clamp(x, x, 1)");
}
