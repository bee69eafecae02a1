//! Games with fields that are only added to, which are solved without them.

use super::*;
use study::Key;

/// Two dice in a row, of which one may be rolled again.
fn two_dice(start: &str, kept: &str, aim: &str, shown: &str) -> String {
    format!(
        "let end = loop {{left: 2, rerolls: 1, points: {start}, sixes: 0}} until left == 0 aim {aim} next (
          let die = d6
          if rerolls == 0 then {{left: left - 1, points: {kept}, sixes: sixes + (die == 6)}} else choose {{
            \"Keep\" => {{left: left - 1, points: {kept}, sixes: sixes + (die == 6)}},
            \"Reroll\" => {{left: left - 1, rerolls: 0, points: points + d6}}
          }}
        )
        {shown}"
    )
}

fn solvers(source: &str) -> Vec<eval::Solved> {
    let engine = api::engine();
    let opened = engine.open(&Study::of_source(source)).unwrap();
    let question =
        eval::Question { expr: &opened.mechanic().shows[0].value, settings: &opened.settings, counter: None };
    eval::Machine::new(opened.mechanic().clone().into()).solvers(question, false).unwrap()
}

fn states_solved(source: &str) -> usize {
    solvers(source)[0].states
}

#[test]
fn best_play_does_not_look_at_the_points_so_far() {
    // The last die is worth 17/4 with the reroll, so the first is kept on 3 or more: 2/3 × (9/2 + 17/4) + 1/3 × 7.
    let plain = two_dice("0", "points + die", "points", "end.points");
    assert_eq!(agreed_mean(&plain), "49/6");
    // The start, and then one die left or none, with the reroll or without it.
    assert_eq!(states_solved(&plain), 5);
    assert_eq!(agreed_mean(&two_dice("10 * d2", "die + points", "(3 * points - 1) / 2", "end.points")), "139/6");
    // The lowest total is 14 less the highest.
    assert_eq!(agreed_mean(&two_dice("0", "points + die", "0 - points", "end.points")), "35/6");
    // The first die is a kept six 1 time in 6, and so is the second.
    assert_eq!(agreed_mean(&two_dice("0", "points + die", "points", "end.sixes")), "1/3");
}

#[test]
fn a_field_with_any_other_effect_is_part_of_the_game() {
    for (kept, aim) in [
        ("points + die", "points >= 10"),
        ("points + die", "points * points"),
        ("points + die", "points * (1 + sixes)"),
        ("points + die", "points div 4"),
        ("2 * points + die", "points"),
        ("if die == 1 then 0 else points + die", "points"),
        ("if points > 3 then points else points + die", "points"),
    ] {
        let source = two_dice("0", kept, aim, "end.points");
        // The simulator follows a policy that is worked out for every state.
        agreed_mean(&source);
        assert!(states_solved(&source) > 5, "{kept}, {aim}");
    }
}

#[test]
fn with_a_limit_on_the_rounds_or_with_none() {
    // Only a 1 ends it early, so each of three rounds is worth going on with: 7/2 × (1 + 5/6 + 25/36).
    let rule = "loop {points: 0, last: 0} until last == 1 or choose { \"Stop\" => true, \"On\" => false } aim points
        next (let die = d6; {points: points + die, last: die})";
    assert_eq!(agreed_mean(&format!("({rule} limit 3).points")), "637/72");
    assert!(first_fault(&format!("({rule}).points")).1.contains("`points`"));
}

/// Each roll passes half of the time. With a reroll to spare for each, that is 3 times in 4.
#[test]
fn totals_that_are_too_many_to_list_are_estimated_with_best_play() {
    let rule = "(loop {left: 60, rerolls: 60, points: 0} until left == 0 aim points next
        if d2 == 1 then {left: left - 1, points: points + left * left} else choose {
          \"Keep\" => {left: left - 1},
          \"Reroll\" => {left: left - 1, rerolls: rerolls - 1, points: points + (d2 == 1) * left * left}
        }).points";
    let engine = api::engine().quick().with_budget(1_000_000_000);
    let odds =
        engine.open(&Study::of_source(rule).with(Key::ESTIMATE, "true")).unwrap().results().remove(0).odds.unwrap();
    let dice::Precision::Simulated(trials) = odds.precision else { panic!("{:?}", odds.precision) };
    let sum_of = |power| (1..=60).map(|left| f64::from(left).powi(power)).sum::<f64>();
    let error = (sum_of(4) * 3.0 / 16.0 / trials.count as f64).sqrt();
    assert!(!trials.play_roughly && (odds.mean().unwrap().to_f64() - 0.75 * sum_of(2)).abs() < 4.0 * error);
}

/// Reading `p` jointly renames the variables of some parts of the loop, and not of the others.
#[test]
fn the_aim_is_read_by_its_own_names() {
    let game = "loop {points: 0, left: 1} until left == 0 aim b - points
        next choose { \"Ten\" => {left: 0, points: points + 10}, \"One\" => {left: 0, points: points + 1} }";
    let rule =
        format!("let p = 2d6; (let a = d2; 0 * a * count(p, a)) + (let b = d2; 0 * count(p, b) + ({game}).points)");
    assert_eq!(agreed_mean(&rule), "1");
}

#[test]
fn a_game_that_may_never_end_names_a_state_that_can_occur() {
    let alone =
        r#"loop {points: 100} until choose { "Stop" => true, "On" => false } aim points next {points: points + d6}"#;
    assert!(first_fault(alone).1.contains("{points: 100}"));
    let with_another = r#"loop {points: 100, over: 0} until over == 1 aim points
        next choose { "Stop" => {over: 1}, "On" => {points: points + d6} }"#;
    assert!(first_fault(with_another).1.contains("{over: 0}"));
}

/// The same rolls, with the points, how many passed, and whether the last did.
fn sixty_rolls(shown: &str) -> String {
    format!(
        "def hit(left, points, passed) = {{left: left - 1, points: points + left * left, passed: passed + 1, last: true}}
        def game = loop {{left: 60, points: 0, passed: 0, last: false}} until left == 0 aim points next
          if d2 == 1 then hit(left, points, passed) else choose {{
            \"Keep\" => {{left: left - 1, last: false}},
            \"Reroll\" => if d2 == 1 then hit(left, points, passed) else {{left: left - 1, last: false}}
          }}
        let end = game
        {shown}"
    )
}

#[test]
fn a_total_that_a_result_does_not_read_is_not_counted() {
    assert!(first_fault(&sixty_rolls("end.points")).1.contains("200,000 states"));
    for (shown, expected) in
        [("end.last", "3/4"), ("rounds(game)", "60"), ("end.passed", "45"), ("end.passed - end.last", "177/4")]
    {
        assert_eq!(mean(&Study::of_source(sixty_rolls(&format!("show \"It\" = {shown}"))), "It"), expected);
    }
}

#[test]
fn results_that_read_other_totals_of_one_game_each_get_their_own() {
    let shown = r#"show "A" = end.rerolls
        show "B" = end.sixes
        show "C" = end.points
        show "D" = end.points - 6 * end.sixes
        show "E" = end == {left: 0, rerolls: 1, points: 12, sixes: 2}
        show "F" = end.sixes + 0"#;
    let study = Study::of_source(two_dice("0", "points + die", "points", shown));
    for engine in [api::engine(), api::engine().quick()] {
        let results = engine.open(&study).unwrap().results();
        let means: Vec<_> = results.into_iter().map(|entry| entry.odds.unwrap().mean().unwrap().to_string()).collect();
        // The reroll is left where the first die is 3 or more, and the second 4 or more.
        assert_eq!(means, ["1/3", "1/3", "49/6", "37/6", "1/36", "1/3"]);
    }
}

#[test]
fn a_game_is_solved_once_whichever_totals_are_read_in_turn() {
    let source = r#"def game(n) = loop {left: n, a: 0, b: 0} until left == 0 aim a + b
        next choose { "A" => {left: left - 1, a: a + d2}, "B" => {left: left - 1, b: b + d3} } limit 5
        game(2).a + game(3).a + game(2).b + game(3).b"#;
    assert_eq!(agreed_mean(source), "10");
    assert_eq!(solvers(source).len(), 2);
}

#[test]
fn a_game_may_start_from_quick_figures() {
    // Its fractions would pass the limit on memory. The sides are alike, so each is ahead as often.
    let source = r#"let first = loop {a: 100, b: 100} until a == 0 or b == 0
          next {a: margin(a, count((b)d6, 6)), b: margin(b, count((a)d6, 6))}
        let end = loop {lead: first.a - first.b, left: 1, points: 0} until left == 0 aim points
          next choose { "One" => {left: 0, points: points + 1}, "None" => {left: 0} }
        end.lead"#;
    let odds = api::engine().quick().open(&Study::of_source(source)).unwrap().results().remove(0).odds.unwrap();
    assert!(matches!(odds.precision, dice::Precision::Within(_)) && odds.mean().unwrap().to_f64().abs() < 1e-6);
}
