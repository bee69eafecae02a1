//! A view's options: slips get a notice, and words that were written for other figures lapse.

use super::*;
use study::Key;

fn notices(study: &Study) -> Vec<String> {
    let faults = api::engine().open(study).unwrap().page().faults;
    faults.into_iter().inspect(|notice| assert!(notice.is_warning())).map(|notice| notice.message).collect()
}

#[test]
fn a_slip_in_an_option_gets_a_notice() {
    for (key, value, says) in [
        ("curve.bnad", "none", "there is no such option. Did you mean `curve.band`?"),
        ("curv.band", "none", "this page has no view of that name. Did you mean `curve.band`?"),
        ("pgae.numbers", "count", "Did you mean `page.numbers`?"),
        ("page.numbrs", "count", "Did you mean `page.numbers`?"),
        ("page.numbers", "fractoin", "cannot be “fractoin”. Did you mean “fraction”?"),
        ("embed.theme", "purple", "The choices are: auto, light, dark."),
        ("curve.band", "rnage", "Did you mean “range”?"),
        ("curve.trend", "yes", "The choices are: true, false."),
        ("curve.open", "flase", "Did you mean “false”?"),
        ("curve.die", "d8", "the plot `sweep` has no such option."),
    ] {
        let notices = notices(&Study::built_in("rommel").with(key, value));
        assert!(matches!(&notices[..], [only] if only.contains(key) && only.ends_with(says)), "{key}: {notices:?}");
    }
    assert_eq!(notices(&Study::of_source("d6; view mine { plot: odds, band: range }")).len(), 1);
}

#[test]
fn sound_options_get_none() {
    for ruleset in rulesets::all() {
        assert_eq!(notices(&Study::built_in(ruleset.id)), [""; 0], "{}", ruleset.id);
    }
    let replotted = Study::built_in("rommel").with("curve.plot", "odds").with("page.numbers", "one_in");
    assert_eq!(notices(&replotted), [""; 0]);
}

#[test]
fn a_title_caption_and_axis_name_lapse_with_their_figures() {
    let words = |study: &Study| {
        let card = card(study, "ranked");
        [card.title, card.chart.unwrap().y.name, said(&card.notes)]
    };
    let crossfire = Study::built_in("crossfire");
    assert_eq!(words(&crossfire)[0], "How do the rolls rank?");
    assert!(words(&crossfire)[1..].iter().all(|text| text.to_lowercase().contains("mid score")));
    let kills = crossfire.with("ranked.outcome", "Kill").with("ranked.tally", "exactly");
    assert_eq!(words(&kills), ["Ranked by chance of Kill", "Chance of Kill", ""]);
    assert_eq!(words(&kills.with("ranked.y_name", "Kills"))[1], "Kills");
}

#[test]
fn the_results_stay_on_offer_while_an_end_is_mistyped() {
    for view in ["curve", "same"] {
        let card = card(&Study::built_in("rommel").with(format!("{view}.to"), "x"), view);
        assert_eq!(card.controls[0].key, Key::of_view(view, "of"));
        assert!(card.fault.unwrap().message.starts_with("To: “x” is not a number."));
    }
}

#[test]
fn forty_views_are_within_the_limit() {
    let with_views = |count: usize| {
        let declared: String = (3..count).map(|number| format!("view v{number} {{ plot: odds }}\n")).collect();
        // The page adds three of its own.
        notices(&Study::of_source(format!("d6\n{declared}")))
    };
    assert_eq!(with_views(40), [""; 0]);
    assert_eq!(with_views(41), ["This passes the limit of 40 views on a page."]);
}
