//! The "Build your own" forms. Each figure was worked out by a separate program that lists every roll in fractions.

use super::*;

#[test]
fn bucket_of_dice() {
    assert_eq!(["As written", "House rule"].map(|name| mean(&Study::built_in("bucket-of-dice"), name)), ["4", "40/9"]);
    assert_eq!(
        mean(&built_in("bucket-of-dice", "figures=6&dice=0.5&rerolls=Ones&critical=2&per_casualty=2"), "As written"),
        "2681/2916"
    );
    assert_eq!(mean(&built_in("bucket-of-dice", "explodes=true"), "As written"), "72559411/15116544");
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
    let Finding::Grid { rows, .. } = finding(&Study::built_in("risk"), "map") else { panic!() };
    let cell = |attackers: usize, defenders: usize| rows[defenders - 1][attackers - 1].as_ref().unwrap().value.clone();
    assert_eq!([cell(30, 30).decimals(6), cell(1, 1).to_string()], ["0.676114", "5/12"]);
}
