//! What is too much work is estimated, and the estimate is near to the worked figure.

use super::*;
use study::Key;

/// Few enough that none of these is worked out, and enough for hundreds of trials.
const STEPS: u64 = 100_000_000;

/// Each result lies within four standard errors of its quick figure. Gives how many were estimates.
fn estimates_in(study: &Study) -> usize {
    let worked = api::engine().quick().open(study).unwrap().results();
    let engine = api::engine().quick().with_budget(STEPS);
    let estimated = engine.open(&study.clone().with(Key::ESTIMATE, "true")).unwrap().results();
    let mut count = 0;
    for (worked, estimated) in worked.into_iter().zip(estimated) {
        let name = worked.subject.name;
        let (worked, estimated) = (worked.odds.unwrap(), estimated.odds.unwrap());
        let (Some(trials), Some(variance)) = (estimated.precision.trials(), worked.variance()) else { continue };
        let gap = (&worked.mean().unwrap() - &estimated.mean().unwrap()).abs().to_f64();
        assert!(
            gap <= 4.0 * (variance.to_f64() / trials as f64).sqrt() + 1e-9,
            "{name}, {trials} trials, {gap}: {study:?}"
        );
        count += 1;
    }
    count
}

fn first_estimate(study: Study) -> Rc<Odds> {
    let engine = api::engine().quick().with_budget(STEPS);
    engine.open(&study.with(Key::ESTIMATE, "true")).unwrap().results().remove(0).odds.unwrap()
}

fn plays_roughly(odds: &Odds) -> bool {
    matches!(odds.precision, dice::Precision::Simulated(trials) if trials.play_roughly)
}

#[test]
fn each_shape_of_fight_and_each_way_to_read_a_pool() {
    for (shape, rule) in loops::SHAPES {
        assert!(
            estimates_in(&loops::study_of(
                &rule
                    .replace("{a: 1", "{a: 6")
                    .replace(", b: 1", ", b: 6")
                    .replace("foot: 1", "foot: 6")
                    .replace("a: 8", "a: 70")
            )) > 0,
            "{shape}"
        );
    }
    for roll in [
        "sum(highest(60d20, 30))",
        "count(pair_off(12d8, 12d8), 1+)",
        "size(cancel(20d6, 20d6))",
        "largest_set(40d12)",
        "sum(draw(20, [1..60]))",
        "sum(reroll(400d100, 50-))",
        "let many = 100d20; given many > 1050; many + sum(repeat(d100, explode(d6, 6, 3)))",
        "rounds_to(3000, 20d6 - 20)",
    ] {
        assert_eq!(estimates_in(&Study::of_source(roll)), 1, "{roll}");
    }
}

#[test]
fn large_forms_and_the_best_retreat() {
    let armies = "attacker=unit,count\nInfantry,40\nTank,20\nBomber,5&defender=unit,count\nAA gun,1\nInfantry,62";
    for study in [
        built_in("axis-and-allies", &format!("{armies}&retreat=After some rounds&retreat_rounds=3")),
        built_in(
            "warhammer-40k",
            "weapons=models,attacks,damage,devastating\n12,D6,D3,true\n8,3,2,false&target_models=20&wounds=3",
        ),
    ] {
        assert!(estimates_in(&study) > 3, "{study:?}");
    }
    // Knowing when to stop is worth far more here than an estimate can be out by.
    let profit = |engine: Engine, settings: &str| {
        let results = engine.open(&built_in("axis-and-allies", &format!("{armies}&{settings}"))).unwrap().results();
        results.into_iter().find(|entry| entry.subject.name == "Profit").unwrap().odds.unwrap()
    };
    let [never, best] =
        ["", "retreat=When it pays"].map(|settings| profit(api::engine().quick(), settings).mean().unwrap().to_f64());
    let estimate = profit(api::engine().quick().with_budget(8 * STEPS), "retreat=When it pays&page.estimate=true");
    assert!(plays_roughly(&estimate));
    assert!(
        (estimate.mean().unwrap().to_f64() - best).abs() < (best - never) / 4.0,
        "{never}, {best}, {:?}",
        estimate.mean()
    );
}

#[test]
fn each_fight_learns_when_to_stop_whatever_its_aim() {
    let fight = |start: &str, aim: &str| {
        format!(
            "(let end = loop {start} until a == 0 or b == 0 or choose {{ \"On\" => false, \"Stop\" => true }} aim {aim}
            next {{a: margin(a, count((b)d6, 6)), b: margin(b, count((a)d6, 6))}}; {})",
            aim.replace("(a)", "end.a").replace("(b)", "end.b")
        )
    };
    let all_or_nothing = "(if (b) == 0 then 100 else if (a) == 0 then -300 else 0)";
    let study = Study::of_source(format!(
        "show \"Even\" = {}\nshow \"Lost\" = if d2 == 1 then 0 else {}\nshow \"Flat\" = {}",
        fight("{a: 70, b: 70}", "(a) - (b)"),
        fight("{a: 60, b: 75}", "2 * ((a) - (b))"),
        fight("{a: 70, b: 70}", all_or_nothing),
    ));
    let engine = api::engine().quick().with_budget(5 * STEPS);
    let opened = engine.open(&study.clone().with(Key::ESTIMATE, "true")).unwrap();
    let worked = api::engine().quick().open(&study).unwrap().results();
    for ((entry, best), leeway) in opened.results().into_iter().zip(worked).zip([1.5, 1.5, 6.0]) {
        let (estimate, best) = (entry.odds.unwrap(), best.odds.unwrap());
        let [best, mean] = [&best, &estimate].map(|odds| odds.mean().unwrap().to_f64());
        assert!(estimate.precision.trials().is_some() && (best - mean).abs() < leeway, "{mean} for {best}");
    }
}

#[test]
fn a_page_with_a_title_marks_its_answer_and_its_results_are_of_the_same_trials() {
    let study = built_in("battle", "attacker=count,dice,hits\n100,3,9&defender=count,dice,hits\n100,3,9");
    let engine = api::engine().quick().estimating().with_budget(STEPS);
    let opened = engine.open(&study).unwrap();
    let page = opened.page();
    let answer: Vec<String> = page.answer.iter().map(ToString::to_string).collect();
    assert!(page.faults.is_empty() && answer[0].starts_with("The attacker wins ≈"), "{answer:?}");
    assert!(answer[1].starts_with("A figure marked ≈ is an estimate, from "), "{answer:?}");
    let results: Vec<_> = opened.results().into_iter().map(|entry| entry.odds.unwrap()).collect();
    assert_eq!(Some(results[0].dist.chance(|outcome| outcome.to_string() == "Attacker wins")), results[1].mean());

    assert!(
        answer[1].ends_with("exactly. A small gap between two figures may be luck."),
        "no choice comes up: {answer:?}"
    );

    let exact = engine.open(&study.with(Key::EXACT, "true")).unwrap().page();
    assert_eq!(exact.faults[0].message, "There is too much here: it passes the limit on work. Try smaller numbers.");
}

#[test]
fn a_draft_gives_its_answer_before_the_other_results() {
    let study = built_in("battle", "attacker=count,dice,hits\n100,3,9&defender=count,dice,hits\n100,3,9");
    let hurried = || api::engine().quick().estimating().hurried().with_budget(STEPS);
    let engine = hurried();
    let opened = engine.open(&study).unwrap();
    let (page, for_the_page) = (opened.page(), engine.answers_worked_out());
    let means = |opened: &views::open::OpenStudy| {
        Vec::from_iter(opened.results().into_iter().map(|own| own.odds.unwrap().mean()))
    };
    let results = means(&opened);
    assert!(engine.has_run_out() && engine.answers_worked_out() > for_the_page);

    let engine = hurried();
    let opened = engine.open(&study).unwrap();
    assert_eq!((means(&opened), opened.page()), (results, page));
}

#[test]
fn dice_to_reroll_are_picked_nearly_as_well_as_they_can_be() {
    for settings in [
        "page.example=Star Wars: Legion&attack=die,count\nWhite,3\nBlack,3\nRed,3&rerolls=3",
        // Only criticals get past this cover, so hits are worth rerolling.
        "attack=die,count\nRed,12&rerolls=8&cover=6&has_few_wilds=true&attack_wild=A critical&attack_wilds=2",
    ] {
        let study = built_in("symbol-pools", &format!("{settings}&spend=Whatever pays best"));
        assert!(estimates_in(&study) > 1);
        assert!(plays_roughly(&first_estimate(study)), "{settings}");
    }
    let attack = "attack=die,count\nRed,12\nBlack,12\nWhite,12&rerolls=12";
    let study = built_in("symbol-pools", &format!("page.example=Star Wars: Legion&{attack}&spend=Whatever pays best"));
    let page = api::engine().quick().estimating().hurried().open(&study).unwrap().page();
    assert!(page.faults.is_empty() && page.answer[1].to_string().ends_with("may fall short of best play."));
}

#[test]
fn a_choice_among_the_dice_of_until_and_a_light_one_that_explodes() {
    // The coin stops it at once half of the time, and the player never does.
    let coin = "(loop {n: 0, points: 0} until d2 == 1 or choose { \"A\" => d6 == 1, \"B\" => false } aim points
        next {n: n + 1, points: points + 1}).n == 0";
    let odds = first_estimate(Study::of_source(coin));
    let error = 0.5 / (odds.precision.trials().unwrap() as f64).sqrt();
    assert!((odds.mean().unwrap().to_f64() - 0.5).abs() < 4.0 * error);

    // The die is worth 4.2.
    let odds = first_estimate(Study::of_source(
        "0 * sum(highest(200d20, 100))
        + (choose { \"Die\" => {v: sum(explode(d6, 6)), die: 1}, \"Flat\" => {v: 4.21, die: 0} } aim r => r.v).die",
    ));
    assert!(odds.precision.trials().is_some() && !plays_roughly(&odds) && odds.mean() == Some(Number::ZERO));
}

#[test]
fn options_whose_own_chances_are_too_much_work_are_weighed_by_trials() {
    // The better half of 200 dice are about 15.5 each, and the worse half 5.5.
    let options = "{ \"Low\" => sum(lowest(200d20, 100)), \"High\" => sum(highest(200d20, 100)) }";
    for (word, range) in [("choose", 1500.0..1600.0), ("oppose", 500.0..600.0)] {
        let odds = first_estimate(Study::of_source(format!("{word} {options} aim total => total")));
        assert!(plays_roughly(&odds), "{word}");
        assert!(range.contains(&odds.mean().unwrap().to_f64()), "{word}");
    }
}

/// Up to 800 blows on 1,800 wounds make about 900,000 states.
#[test]
fn a_long_chain_of_rolls_on_a_large_unit_needs_no_estimate_at_length() {
    let steps = "target,top\n3,Counts twice\n4,Counts twice\n4,Is an ordinary pass";
    let study = built_in("chain-of-rolls", &format!("dice=200&models=60&wounds=30&steps={steps}"));
    let engine = api::engine().quick();
    let results = engine.open(&study).unwrap().results();
    let lost = results.into_iter().find(|entry| entry.subject.name == "Wounds lost").unwrap().odds.unwrap();
    assert_eq!(lost.precision.trials(), None);
    // 200 × 5/6 × 2/3 × 1/2 blows do 2 wounds each, of which at most 2 in 32 are wasted.
    assert!((104.1..111.2).contains(&lost.mean().unwrap().to_f64()));
}

#[test]
fn a_large_fight_that_turns_on_close_calls_is_marked() {
    // Most units cost nothing, so fighting on and retreating are often worth all but the same.
    let side = "count,dice,target,hits,cost\n42,0,3,2,0\n12,2,3,2,1";
    let study = built_in("battle", &format!("retreat=When it pays&attacker={side}&defender={side}"));
    let page = api::engine().quick().estimating().hurried().open(&study).unwrap().page();
    assert!(
        matches!(page.precision, dice::Precision::Simulated(trials) if trials.play_roughly),
        "{:?}",
        page.precision
    );
}

#[test]
fn blast_at_hundreds_of_models_is_more_dice_than_one_roll_holds() {
    let others = format!("name,models,wounds,save,toughness,leader{}", "\nRank,30,30,2,16,false".repeat(15));
    let study = Study::built_in("warhammer")
        .with("weapons", "models,attacks,strength,torrent,blast,blast_dice\n40,12,1,true,true,3")
        .with("others", others)
        .with("target_models", "30")
        .with("wounds", "30")
        .with("toughness", "16")
        .with("save", "2")
        .with(Key::ESTIMATE, "true");
    let engine = api::engine().quick();
    let results = engine.open(&study).unwrap().results();
    let mean = |name: &str| {
        let entry = results.iter().find(|entry| entry.subject.name == name).unwrap();
        entry.odds.as_ref().unwrap().mean().unwrap().to_f64()
    };
    // Each of 40 models has 12 attacks, and 3 for each 5 of the 480. One in 6 wounds, and one in 6 of those is not saved.
    assert_eq!(mean("Attacks"), 12_000.0);
    assert!((mean("Wounds lost") - 12_000.0 / 36.0).abs() < 3.0, "{}", mean("Wounds lost"));
}
