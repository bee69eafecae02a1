//! Which results a view starts with, which it offers, and what a tick does.

use crate::rig::Rig;
use card::Control;
use logic::form;

fn option(rig: &Rig, key: &str) -> Control {
    let view = key.split('.').next().unwrap();
    rig.card(view).controls.iter().find(|control| control.key == key.into()).unwrap().clone()
}

fn offered(rig: &Rig, key: &str) -> Vec<String> {
    form::choices(&option(rig, key)).iter().map(|choice| choice.value.clone()).collect()
}

fn tick(rig: &mut Rig, key: &str, value: &str, is_on: bool) {
    let control = option(rig, key);
    rig.send(form::typed(&control, &form::with_tick(&control, value, is_on).unwrap())).settle();
}

#[test]
fn an_added_view_starts_with_the_main_results() {
    for (page, main) in [
        ("multiplied-melee", "Simon|Dewitt"),
        ("risk", "As written|House rule"),
        ("viktory-ii", "As published|Variant"),
        ("one-hour-wargames", "As written|Variant"),
        ("rommel", "Table|Remainder die|Bucket of sixes|Bucket of thirds"),
    ] {
        for plot in ["odds", "summary", "rank"] {
            assert_eq!(option(&Rig::page(&format!("#/{page}?view1.plot={plot}")), "view1.of").value, main, "{plot}");
        }
    }
}

#[test]
fn it_offers_what_fits_them_and_another_sort_in_their_place() {
    let mut rig = Rig::page("#/multiplied-melee?view1.plot=sweep");
    assert_eq!(offered(&rig, "view1.of"), ["Simon", "Dewitt"]);
    assert_eq!(offered(&rig, "view1.measure"), ["chance"]);
    assert_eq!(offered(&rig, "view1.like"), ["Simon", "Simon, with routs"]);
    rig.set("view1.like", "Simon, with routs").settle();
    assert_eq!(option(&rig, "view1.of").value, "Simon, with routs|Dewitt, with routs");
    assert_eq!(offered(&rig, "view1.outcome"), ["A is routed", "A loses", "Draw", "A wins", "A routs B"]);
}

#[test]
fn a_result_is_compared_only_with_another_of_its_sort() {
    let rig = Rig::page("#/crossfire?view1.plot=compare");
    assert_eq!(option(&rig, "view1.against").value, "2d6");
    assert!(offered(&rig, "view1.against").iter().all(|name| !name.starts_with("Hits") && name != "The fire group"));
    let fault = |address: &str| Rig::page(address).card("view1").fault.clone().unwrap().message;
    assert!(
        fault("#/crossfire?view1.plot=compare&view1.against=Hits from the best stand").ends_with("cannot be compared.")
    );
    assert!(fault("#/new?src=d6&view1.plot=compare").starts_with("This page has no other result"));
}

#[test]
fn a_view_follows_its_list_after_a_result_is_unticked() {
    let mut rig = Rig::page("#/crossfire?rolls=2d6, 3d6&results.open=true");
    tick(&mut rig, "results.of", "2d6", false);
    rig.set("rolls", "2d6, 6d6").settle();
    assert_eq!(option(&rig, "results.of").value, "The fire group|6d6");
    tick(&mut rig, "results.of", "2d6", true);
    assert_eq!(rig.state.study.get("results.of"), None);
}
