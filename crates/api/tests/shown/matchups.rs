//! Each against each, fair prices, flips and the search for settings, as their cards tell them.

use super::*;
use card::Change;

/// Each side rolls a d6 and adds its power, and 2 against the kind that it preys on.
const RING: &str = r#"
rows units "Units" {
  param name "Name" = "Unit"
  param power "Power" = 0 in -9..9
  param prey "Prey" = 0 in 0..9
} = """
name, power, prey
Rock, 0, 3
Paper, 0, 1
Scissors, 0, 2
Pebble, -3, 0
"""
param bonus "Bonus" = 2 in -4..4
def lead(a, b) = d6 + a.power + bonus * (a.prey == b.place) - d6 - b.power - bonus * (b.prey == a.place)
"#;
const CHOSEN: &str = r#"
param us "Ours" = "Rock" in units
param them "Theirs" = "Paper" in units
show "Win" = lead(us, them) > 0
"#;

/// A side wins in proportion to its strength for the points, so fair prices are in proportion to strength.
const MARKET: &str = r#"
rows units "Units" {
  param name "Name" = "Unit"
  param points "Points" = 10 in 1..100
  param guns "Guns" = 1 in 0..9
  param crew "Crew" = 1 in 1..9
} = """
name, points, guns, crew
Gun, 10, 1, 2
Pair, 10, 2, 1
Trio, 20, 3, 3
Battery, 20, 4, 1
"""
param us "Ours" = "Gun" in units
param them "Theirs" = "Pair" in units
show "Win" = d{true: us.guns / us.points, false: them.guns / them.points + (us.guns + them.guns == 0)}
"#;

fn own(source: &str, settings: &[(&str, &str)]) -> Study {
    settings.iter().fold(Study::of_source(source), |study, (key, value)| study.with(*key, *value))
}

fn column(card: &Card, at: usize) -> Vec<String> {
    let cell = |row: &Vec<card::Cell>| row[at].run.exact.clone().unwrap_or(row[at].run.text.clone());
    card.table.as_ref().unwrap().rows.iter().map(cell).collect()
}

fn settings_of(change: &Change) -> Vec<String> {
    let Change::Set { settings, .. } = change else { panic!("{change:?}") };
    settings.iter().map(|(key, value)| format!("{key}={}", value.as_deref().unwrap())).collect()
}

#[test]
fn a_rule_with_two_choosers_or_a_result_for_each_pair_gets_the_same_table() {
    for ending in [CHOSEN, "show \"{a.name} beats {b.name}\" = lead(a, b) > 0 for a in units, b in units"] {
        let table = card(&own(&[RING, ending].concat(), &[]), "matchups");
        // Of 36 rolls, 15 are higher, 26 no more than 1 lower, 30 no more than 2 lower, 6 higher by 3 or more, and 3 by 4 or more.
        assert_eq!(column(&table, 1), ["5/12", "13/18", "1/6", "1/12"]);
        assert_eq!(column(&table, 5)[0], "31/54");
        let told = said(&table.sentences);
        assert!(
            told.starts_with("“Rock”, “Paper” and “Scissors” are the strongest, and “Pebble” the weakest."),
            "{told}"
        );
        assert!(told.contains("“Pebble” is never worth taking, since “"), "{told}");
        assert!(told.ends_with("“Rock” beats “Scissors”, which beats “Paper”, which beats “Rock”."), "{told}");
    }
}

#[test]
fn a_tap_chooses_its_pair_and_opens_a_view_of_it() {
    let taps = |study: &Study| card(study, "matchups").chart.unwrap().pairs().unwrap().1.taps.clone();
    assert_eq!(
        settings_of(&taps(&own(&[RING, CHOSEN].concat(), &[]))[6]),
        ["us=Paper", "them=Scissors", "outcomes.open=true"]
    );
    let each = [RING, "show \"{a.name} v {b.name}\" = lead(a, b) for a in units, b in units"].concat();
    assert_eq!(settings_of(&taps(&own(&each, &[]))[6]), ["odds.of=Paper v Scissors", "odds.open=true"]);
}

#[test]
fn amounts_are_ranked_for_their_points_too_and_can_be_better_when_lower() {
    let shots =
        MARKET.replace("show \"Win\" = d{", "show \"Hits\" = count((us.guns)d6, > them.crew) unit \"hits\"\n# ");
    let table = card(&own(&shots, &[]), "matchups");
    assert_eq!(column(&table, 1), ["2/3", "4/3", "2", "8/3"]);
    // A die hits 17 times in 24 on average. The pair and the battery have one for every 5 points, and the gun for every 10.
    assert_eq!(
        said(&table.sentences),
        "“Battery” is the strongest, and “Gun” the weakest. On average the strongest gets 2.83 hits, and the weakest 0.708. \
         For the points, “Pair” and “Battery” do best, with 14.2 hits for each 100, and “Gun” worst, with 7.08."
    );
    let lower = card(&own(&shots, &[("matchups.lower", "true")]), "matchups");
    assert!(said(&lower.sentences).starts_with("“Gun” is the strongest, and “Battery” the weakest."));
    assert!(
        card(&own(&shots, &[]), "prices").fault.unwrap().message.starts_with("Fair prices need a chance of winning")
    );
}

#[test]
fn every_name_and_figure_of_a_long_list_is_on_its_picture() {
    let rows: String = (1..=30).map(|row| format!("\nHousehold cavalry {row}th,{}", row % 7 - 3)).collect();
    let study = own(
        &[RING, CHOSEN].concat(),
        &[("units", &format!("name,power{rows}")), ("us", "Household cavalry 1th"), ("them", "Household cavalry 2th")],
    );
    let chart = card(&study, "matchups").chart.unwrap();
    let texts = texts_in(&chart.svg_in_a_page(310.0, Default::default()));
    assert!(texts.iter().all(|text| !text.contains('…')));
    assert!((1..=30).all(|row| texts.iter().filter(|text| text.ends_with(&format!("{row}th"))).count() > 1));
    assert_eq!(texts.iter().filter(|text| text.parse::<u8>().is_ok()).count(), 30 * 31);
}

#[test]
fn fair_prices_keep_the_total_or_a_pin_and_go_into_the_list_as_rounded() {
    let prices = card(&own(MARKET, &[]), "prices");
    let rounded = |card: &Card| {
        column(card, 2).iter().map(|price| format!("{:.3}", price.parse::<f64>().unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(rounded(&prices), ["6.000", "12.000", "18.000", "24.000"]);
    assert!(said(&prices.sentences).contains("is the best bargain, and “Gun” the most overpriced. Bargains: "));
    assert_eq!(prices.sentences[2].to_string(), "Overpriced: Gun at 10, worth 6.00; Trio at 20, worth 18.0.");
    assert_eq!(
        settings_of(&prices.actions[0].change),
        ["units[1,points]=6", "units[2,points]=12", "units[3,points]=18", "units[4,points]=24"]
    );
    let in_fives = card(&own(MARKET, &[("prices.round", "5")]), "prices");
    assert_eq!(settings_of(&in_fives.actions[0].change), ["units[1,points]=5", "units[4,points]=25"]);
    assert_eq!(
        rounded(&card(&own(MARKET, &[("prices.pin", "Pair")]), "prices")),
        ["5.000", "10.000", "15.000", "20.000"]
    );
}

#[test]
fn a_formula_is_tested_and_one_is_fitted() {
    let prices = card(&own(MARKET, &[("prices.formula", "guns + crew")]), "prices");
    let [fitted, own_one] = &prices.sections[..] else { panic!() };
    assert!(fitted.source.as_ref().unwrap().contains("6 * guns") && !fitted.source.as_ref().unwrap().contains("crew"));
    assert_eq!(fitted.lines[0].to_string(), "It gives every fair price to within 0.1%.");
    // It gives 3, 3, 6 and 5, which add up to 17 and not 60.
    assert_eq!(
        said(&own_one.lines),
        "It is multiplied by 3.53 here, to add up to the same as the fair prices. Its worst miss is “Gun”, which it prices 76% too high: 10.6 for 6.00."
    );
    for (slip, told) in [("gunz", "guns"), ("d6", "no dice"), ("0", "more than 0")] {
        let fault = card(&own(MARKET, &[("prices.formula", slip)]), "prices").fault.unwrap().message;
        assert!(fault.starts_with("A formula of your own: ") && fault.contains(told), "{fault}");
    }
}

#[test]
fn where_there_are_no_fair_prices_it_says_why() {
    let harmless = card(&own(MARKET, &[("units[3,guns]", "0")]), "prices");
    assert!(said(&harmless.sentences).starts_with("There are no fair prices, since “Trio” never wins a fight"));
    assert_eq!(settings_of(&harmless.actions[0].change), ["prices.without=Trio"]);
    assert_eq!(
        column(&card(&own(MARKET, &[("units[3,guns]", "0"), ("prices.without", "Trio")]), "prices"), 0),
        ["Gun", "Pair", "Battery"]
    );

    let fault = |source: &str, settings| card(&own(source, settings), "prices").fault.unwrap().message;
    assert!(
        fault(&MARKET.replace(" / us.points", "").replace(" / them.points", ""), &[])
            .starts_with("No price changes who wins")
    );
    assert!(fault(MARKET, &[("prices.pin", "Gun|Pair|Trio|Battery")]).starts_with("Every price is pinned"));
    let in_jumps =
        MARKET.replace(" / us.points", " * (50 div us.points)").replace(" / them.points", " * (50 div them.points)");
    let nearest = card(&own(&in_jumps, &[("units[3,guns]", "7")]), "prices");
    assert!(
        said(&nearest.sentences).starts_with("No prices were found")
            && said(&nearest.sentences).contains("move in jumps")
    );
    assert_eq!(nearest.table.unwrap().head[2], "Nearest price");
}

#[test]
fn a_what_if_on_a_list_names_its_flips_its_gains_and_its_prices() {
    let flips =
        card(&own(&[RING, CHOSEN].concat(), &[("page.if1", "Upset"), ("page.if1.units[4,power]", "1")]), "flips");
    assert!(said(&flips.sentences).starts_with(
        "With “Upset”, 3 of the 6 matchups flip. “Rock” now loses to “Pebble”. “Paper” now loses to “Pebble”. “Scissors” now loses to “Pebble”. “Pebble” gains most"
    ));
    assert_eq!(flips.chart.unwrap().pairs().unwrap().1.outlined, [[0, 3], [1, 3], [2, 3], [3, 0], [3, 1], [3, 2]]);

    let dearer = card(&own(MARKET, &[("page.if1.units[1,guns]", "3")]), "flips");
    assert!(
        said(&dearer.sections[0].lines).starts_with("Moving most: Gun 6.00 → 15.0; "),
        "{:?}",
        said(&dearer.sections[0].lines)
    );
    let another =
        card(&own(MARKET, &[("page.if1.units", "name,points,guns\nPair,10,2\nGun,10,1\nMortar,9,1")]), "flips");
    assert_eq!(
        another.notes[0].to_string(),
        "Left out, for being in only one of the two: “Trio”, “Battery” and “Mortar”."
    );
    assert!(said(&another.sentences).ends_with("no matchup moves."));
}

#[test]
fn the_settings_that_meet_two_goals_come_first_and_become_a_what_if() {
    let source = "param dice \"Dice\" = 3 in 1..40\nparam need \"Hit on\" = 4 in 2..6 as target\nparam extra \"Extra\" = 0 in 0..9\n\
                  show \"Hits\" = count((dice)d6, need+) + extra\nshow \"Miss\" = count((dice)d6, need+) == 0";
    // Only 12 dice at 6+ both average 2 and all miss 11.2% of the time. With three inputs there are too many to try them all.
    let goals = [
        ("find.by", "dice"),
        ("find.by2", "need"),
        ("find.goal", "Miss"),
        ("find.aim", "11.2"),
        ("find.goal2", "Hits"),
    ];
    let in_full = card(&own(source, &[&goals[..], &[("find.aim2", "2")]].concat()), "find");
    assert_eq!(in_full.sentences[0].to_string(), "The nearest: 12 dice and hit on 6+.");
    assert_eq!(
        settings_of(&in_full.sections[0].action.as_ref().unwrap().change),
        ["page.if1.dice=12", "page.if1.need=6", "whatif.open=true"]
    );
    assert_eq!((in_full.sections.len(), said(&in_full.notes).starts_with("All 200 settings")), (5, true));
    let searched = card(
        &own(source, &[&goals[..], &[("find.aim2", "7"), ("find.by3", "extra"), ("page.if1.dice", "9")]].concat()),
        "find",
    );
    assert_eq!(
        settings_of(&searched.sections[0].action.as_ref().unwrap().change),
        ["page.if2.dice=12", "page.if2.extra=5", "page.if2.need=6", "whatif.open=true"]
    );
    let out_of_reach = card(&own(source, &[("find.by", "need"), ("find.aim", "30")]), "find");
    assert_eq!(out_of_reach.sentences[0].to_string(), "No setting comes close. The nearest: hit on 2+.");
}

#[test]
fn an_input_that_was_held_still_is_set_if_it_would_follow_one_that_moved() {
    let source = "param a \"A\" = 1 in 1..3\nparam b \"B\" like a\nshow \"Sum\" = 10 * a + b + d1";
    let found = card(&own(source, &[("find.by", "a"), ("find.by2", "b"), ("find.aim", "32")]), "find");
    assert_eq!(
        settings_of(&found.sections[0].action.as_ref().unwrap().change),
        ["page.if1.a=3", "page.if1.b=1", "whatif.open=true"]
    );
}

fn clash(settings: &[(&str, &str)]) -> Study {
    settings.iter().fold(Study::built_in("clash"), |study, (key, value)| study.with(*key, *value))
}

#[test]
fn where_the_side_matters_twins_are_still_level() {
    let table = card(&clash(&[("units", "name,points\nA,20\nB,20"), ("order", "We do")]), "matchups");
    assert_eq!(said(&table.sentences), "On average, each kind is as strong for the points as the next.");
    assert_eq!(column(&table, 3), ["1/2", "1/2"]);
    assert!(said(&table.notes).contains("both ways round"));
}

#[test]
fn two_pins_that_cannot_both_be_fair_are_not_called_right() {
    let twins = "name,points,guns\nCheap,10,1\nDear,40,1\nFree,15,1";
    let prices = card(&own(MARKET, &[("units", twins), ("prices.pin", "Cheap|Dear")]), "prices");
    // At 20, "Free" is level. "Cheap" then wins 2/3 and 4/5 of its fights.
    let wanted =
        "The pinned prices cannot all be fair. At their pinned prices, “Cheap” scores 73.3% and “Dear” scores 26.7%.";
    assert!(said(&prices.sentences).starts_with(wanted), "{}", said(&prices.sentences));
    assert_eq!(column(&prices, 3), ["Too cheap", "Too dear", "25% too cheap"]);
}

#[test]
fn twins_get_one_price_however_far_apart_they_start() {
    let prices = card(&clash(&[("units", "name,points\nA,2\nB,20"), ("budget", "200")]), "prices");
    assert_eq!(column(&prices, 2), ["11.000", "11.000"]);
}

#[test]
fn a_chosen_pair_that_fails_leaves_the_others_their_figures() {
    let source = MARKET.replace("show \"Win\" =", "let won =")
        + "show \"End\" = if won and 1 / (us.guns - 1) > 0 then \"Won\" else \"Lost\"\nview matchups { plot: matchups, outcome: \"Won\" }";
    let table = card(&own(&source, &[]), "matchups");
    assert_eq!(column(&table, 1)[1], "2/3");
}

#[test]
fn a_renamed_kind_goes_by_its_new_name_and_keeps_its_old_price() {
    let renamed = [("page.if1.units[1,guns]", "3"), ("page.if1.units[1,name]", "Cannon")];
    let flips = card(&own(MARKET, &renamed), "flips");
    assert!(said(&flips.sentences).contains("“Cannon” gains most"));
    assert!(said(&flips.sections[0].lines).starts_with("Moving most: Cannon 6.00 → 15.0; "));
}

#[test]
fn a_what_if_that_leaves_the_chosen_pair_alone_speaks_of_one_that_it_moves() {
    let answer = |key: &str, value: &str| {
        let (engine, study) = (api::engine(), own(&[RING, CHOSEN].concat(), &[(key, value)]));
        said(&engine.open(&study).unwrap().what_if_answers()[0].answer)
    };
    // Of 36 rolls, 3 are higher by 4 or more, and 15 are higher at all.
    let stronger = answer("page.if1.units[4,power]", "0");
    assert!(stronger.starts_with("For Pebble against Paper — Win: 8.33% → 41.7%."), "{stronger}");
    let idle = answer("page.if1.units[4,prey]", "9");
    assert!(idle.starts_with("No change for Rock against Paper"), "{idle}");
}

#[test]
fn the_fight_that_a_tap_opens_says_who_wins() {
    let turns = card(
        &clash(&[("budget", "700"), ("units", "name,points,hits_on,save,morale\nLevy,28,5,7,8\nSpearmen,50,4,5,6")]),
        "turns",
    );
    assert!(said(&turns.sentences).contains("our Levy beat their Spearmen in 57.6% of fights"));
}

#[test]
fn long_names_that_start_alike_are_told_apart_at_a_glance() {
    let [first, second] = ["Imperial Guard Veterans", "Imperial Guard Cadets"];
    let study = clash(&[("units", &format!("name\n{first}\n{second}")), ("us", first), ("them", second)]);
    let chart = card::chart::Chart { is_small: true, ..card(&study, "matchups").chart.unwrap() };
    let texts = texts_in(&chart.svg_in_a_page(350.0, Default::default()));
    assert!(texts.contains(&"Imp…Veterans".into()) && texts.contains(&"Imp…Cadets".into()), "{texts:?}");
}

#[test]
fn prices_offer_a_pin_first_and_only_true_outcomes() {
    let controls = card(&clash(&[("units", "name\nLevy\nSpearmen")]), "prices").controls;
    assert_eq!(controls[0].label, "Pin the price of");
    let draw = controls.iter().find(|control| control.label == "Outcome that counts as half").unwrap();
    let card::Widget::One(choices) = &draw.widget else { panic!() };
    assert_eq!(choices.iter().map(|choice| &choice.label).collect::<Vec<_>>(), ["None", "Draw", "They win"]);
}

#[test]
fn a_list_that_only_draws_has_no_price_to_find() {
    let prices = card(&clash(&[("units", "name,attacks\nLevy,0\nSpearmen,0")]), "prices");
    assert_eq!(said(&prices.sentences), "No price is fairer than another for “Levy”, since it draws every fight.");
}
