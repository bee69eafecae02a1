//! The "Build your own" forms. Each figure was worked out by a separate program that lists every roll in fractions.

use super::*;

#[test]
fn bucket_of_dice() {
    assert_eq!(["As written", "House rule"].map(|name| mean(&Study::built_in("bucket-of-dice"), name)), ["4", "40/9"]);
    assert_eq!(
        mean(&built_in("bucket-of-dice", "figures=6&dice=0.5&rerolls=Ones&critical=2&per_casualty=2"), "As written"),
        "2681/2916"
    );
    // Each die is rolled 6/5 times.
    assert_eq!(rounded(&mean(&built_in("bucket-of-dice", "explodes=true"), "As written"), 12), "4.800000000000");
}

#[test]
fn hit_wound_save() {
    assert_eq!(
        ["As written", "House rule"].map(|name| mean(&built_in("hit-wound-save", "attacks=4"), name)),
        ["329224/531441", "372112/531441"]
    );
    assert_eq!(mean(&built_in("hit-wound-save", "attacks=4&models=2"), "As written"), "35848/59049");
    let changed = "attacks=3&wounds=3&hit_modifier=-1&hit_rerolls=Failures&wound_rerolls=Ones&save_modifier=-1&damage_dice=0&damage=2";
    assert_eq!(mean(&built_in("hit-wound-save", changed), "As written"), "133525/442368");
}

#[test]
fn opposed_roll() {
    let study = Study::built_in("opposed-roll");
    assert_eq!(
        ["A wins big", "A wins", "Draw", "B wins"].map(|outcome| chance(&study, "As written", &[outcome])),
        ["1/9", "17/36", "5/36", "5/18"]
    );
    assert_eq!(chance(&study, "House rule", &["A wins big"]), "1/6");
    assert_eq!(chance(&study.with("ties", "Rolled again"), "As written", &["B wins"]), "10/31");
}

#[test]
fn roll_and_add() {
    assert_eq!(
        ["As written", "House rule"].map(|name| mean(&Study::built_in("roll-and-add"), name)),
        ["5/12", "113/216"]
    );
    assert_eq!(mean(&built_in("roll-and-add", "way=At most the target&target=7"), "As written"), "7/12");
    assert_eq!(chance(&built_in("roll-and-add", "test=Bands of results&modifier=-1"), "As written", &["Rout"]), "1/6");
}

#[test]
fn symbol_dice() {
    assert_eq!(["As written", "House rule"].map(|name| mean(&Study::built_in("symbol-dice"), name)), ["2", "5/3"]);
    assert_eq!(
        chance(
            &built_in("symbol-dice", "dice=2&faces=Skull, Skull, Shield, Blank&scoring=Skull, Skull, Shield"),
            "As written",
            &["4"]
        ),
        "1/4"
    );
}

#[test]
fn fight_to_the_finish() {
    let figures = |settings: &str, names: [&str; 3]| {
        let study = built_in("fight-to-the-finish", settings);
        [
            chance(&study, names[0], &["Attacker wins"]),
            chance(&study, names[0], &["Both break"]),
            mean(&study, names[1]),
            mean(&study, names[2]),
        ]
    };
    let written = ["As written", "Attackers left, as written", "Length as written"];
    assert_eq!(figures("a1=1&a2=1&b1=2", written), ["2027/4004", "109/1001", "2797/4004", "9939/4004"]);
    assert_eq!(
        figures("a1=1&a2=1&b1=2", ["House rule", "Attackers left, house rule", "Length with the house rule"]),
        ["71/140", "41/280", "13/20", "21/8"]
    );
    assert_eq!(
        figures("a1=1&a2=1&b1=2&a_order=The last kind", written),
        ["7763/19448", "2153/38896", "11503/19448", "53631/19448"]
    );
    assert_eq!(
        figures("a1=2&a2=2&b1=2&timing=The attacker&break_point=50", written),
        ["28377/29302", "0", "56579/14651", "17226/14651"]
    );
}

#[test]
fn risk() {
    let Grid { rows, .. } = finding(&Study::built_in("risk"), "map");
    let cell = |attackers: usize, defenders: usize| rows[defenders - 1][attackers - 1].as_ref().unwrap().value.clone();
    assert_eq!([cell(30, 30).decimals(6), cell(1, 1).to_string()], ["0.676114", "5/12"]);
}

#[test]
fn the_house_rule_follows_the_rule_as_written_until_it_is_changed() {
    let house = |settings: &str| mean(&built_in("bucket-of-dice", settings), "House rule");
    // Eight dice, failures rolled again, hitting on 5 or more.
    assert_eq!([house("sides=10"), house("sides=10&house_sides=6"), house("dice=2+")], ["168/25", "40/9", "80/9"]);
    let sweep = built_in("bucket-of-dice", "curve.by=sides&curve.from=10&curve.to=10");
    assert_eq!(swept(&sweep, "curve", 1), ["168/25"]);
    assert_eq!(swept(&sweep.with("house_sides", "6"), "curve", 1), ["40/9"]);
}

#[test]
fn a_file_keeps_which_inputs_follow() {
    let engine = api::engine();
    let file = engine.open(&built_in("bucket-of-dice", "sides=10&dice=2&house_dice=1")).unwrap().as_file();
    assert!(file.contains("param house_dice like dice = 1\nparam house_sides like sides\n"));
    assert_eq!(mean(&Study::of_source(file), "House rule"), "168/25");
}

#[test]
fn a_view_names_its_inputs_and_what_the_house_rule_changes() {
    let engine = api::engine();
    let opened = engine.open(&built_in("bucket-of-dice", "explodes=true&house_explodes=false")).unwrap();
    let inputs = |view: usize| api::report(&opened, &opened.views()[view]).inputs;
    let rules = "The rule as written — Dice for each figure: 1; Sides on a die: 6; A hit needs at least: 4; \
        The top face brings another die: Yes; Hits for the top face: 1; Hits for each casualty: 1. \
        The house rule — A hit needs at least: 5; Rolled again, once: Failures; The top face brings another die: No.";
    assert_eq!([inputs(0), inputs(1)], [format!("Figures attacking: 8. {rules}"), rules.into()]);
}

#[test]
fn a_study_that_was_opened_before_its_page_came_has_its_inputs_afterwards() {
    let engine = hitcurve_api::engine();
    let study = built_in("rommel", "factor=15");
    rulesets::hold_none();
    assert!(engine.open(&study).is_ok_and(|opened| opened.settings.is_empty()));
    rulesets::hold_all();
    let opened = engine.open(&study).unwrap();
    assert_eq!(opened.settings[opened.inputs.named("factor").unwrap()], lang::Setting::Number(15.into()));
}
