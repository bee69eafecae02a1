//! Links and texts on the site, where a page's file is at hand only once it has been wanted and fetched.

use hitcurve_study::saved::{Archive, Saved};
use hitcurve_study::{Rule, Study, link};

fn file(name: &str) -> String {
    let folder = if name.contains('.') { "past" } else { "dice" };
    std::fs::read_to_string(format!("{}/../rulesets/{folder}/{name}.dice", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What some work comes to once it has all that it wants, and the files that were fetched for it.
fn fetching<T>(work: impl Fn() -> T) -> (T, Vec<&'static str>) {
    let mut fetched = Vec::new();
    loop {
        let (result, missed) = rulesets::missed(&work);
        if missed.is_empty() {
            return (result, fetched);
        }
        assert!(missed.iter().all(|name| rulesets::supply(&file(name))));
        fetched.extend(missed);
    }
}

#[test]
fn a_link_wants_only_its_own_files() {
    let edited = Study::of_source(file("battle.62e1c").replace("title \"", "title \"My "));
    let link = link::write(&edited);
    rulesets::hold_none();
    assert_eq!(link::open(&link), Err(link::Fault::NotLoaded));
    assert_eq!(link::open("#/risk"), Err(link::Fault::NotLoaded));
    assert_eq!(fetching(|| link::open(&link).map(|opened| opened.study)), (Ok(edited), vec!["battle.62e1c"]));
    assert_eq!(fetching(|| link::open("#/risk").is_ok()), (true, vec!["risk"]));
    assert_eq!(fetching(|| link::write(&Study::of_source("count(3d6, 5+)\n".repeat(30)))).1, [""; 0]);
}

#[test]
fn a_text_is_known_for_a_pages_or_an_edit_of_one() {
    let [whole, edited] =
        [("rommel", ""), ("armies", "# Mine\n")].map(|(id, more)| rulesets::source(id).unwrap().to_string() + more);
    rulesets::hold_none();
    assert_eq!(Rule::of_text(whole.clone()), Rule::BuiltIn("rommel".into()));
    assert_eq!(Study::built_in("rommel").source(), whole);
    assert_eq!(fetching(|| rulesets::edited_as(&edited).map(|original| original.ruleset.id)).0, Some("armies"));
}

#[test]
fn nothing_but_the_very_file_is_taken_for_it() {
    rulesets::hold_none();
    assert!(!rulesets::supply("<!doctype html>") && !rulesets::supply(&file("risk").replace("d6", "d8")));
    assert!(!Study::built_in("risk").is_at_hand());
}

#[test]
fn a_record_whose_page_is_not_at_hand_is_not_damaged() {
    let edited = Study::of_source(rulesets::source("rommel").unwrap().to_string() + "# Mine\n");
    let archive = Archive { saved: vec![Saved::new("Mine", 1, &edited)], ..Archive::default() };
    rulesets::hold_none();
    assert_eq!(link::read(&archive.saved[0].link), Err(link::Fault::NotLoaded));
    assert_eq!(Archive::read(&archive.write()), Some(archive));
}
