use card::Numbers;
use dice::Number;
use views::wording::Style;

fn chance(numbers: Numbers, fraction: &str) -> String {
    Style { numbers, ..Style::default() }.chance_in(&Number::parse(fraction).unwrap(), Some(&36u64.into())).text
}

#[test]
fn a_chance_is_written_in_four_ways() {
    assert_eq!(Numbers::ALL.map(|numbers| chance(numbers, "1/6")), ["16.67%", "1/6", "6 in 36", "1 in 6"]);
}

#[test]
fn the_possible_never_reads_0_nor_the_uncertain_100() {
    let fractions = ["0", "1/1000000000", "1/46656", "19999/20000", "999999999/1000000000", "1"];
    assert_eq!(
        fractions.map(|fraction| chance(Numbers::Percent, fraction)),
        ["0%", "<0.0001%", "0.0021%", ">99.99%", ">99.99%", "100%"]
    );
    assert_eq!(chance(Numbers::OneIn, "999/1000"), "nearly always");
}

#[test]
fn a_rounded_amount_keeps_its_zeros_and_its_fraction() {
    let runs = ["5/2", "1555/648", "-1/3", "1/7000"]
        .map(|fraction| Style::default().amount(&Number::parse(fraction).unwrap()));
    assert_eq!(runs.clone().map(|run| run.text), ["2.5", "2.400", "−0.333", "0.000143"]);
    assert_eq!(runs[1].exact.as_deref(), Some("1555/648"));
    assert_eq!(Style::default().amount(&Number::fraction(1, 6).pow(300)).exact, None);
}

#[test]
fn an_estimate_is_marked_and_has_no_fraction() {
    let runs = [Number::fraction(1, 2), Number::ZERO].map(|chance| Style::default().estimated(true).chance(&chance));
    assert_eq!(runs.map(|run| (run.text, run.exact)), [("≈50%".into(), None), ("none seen".into(), None)]);
}
