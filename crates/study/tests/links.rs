//! Links and saved mechanics, whole and damaged.

use hitcurve_study::link::{self, Fault};
use hitcurve_study::post::{Block, Post};
use hitcurve_study::saved::Saved;
use hitcurve_study::{Rule, Study};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn studies() -> impl Strategy<Value = Study> {
    let ids: Vec<_> = rulesets::all().map(|ruleset| ruleset.id.to_string()).collect();
    let text = || prop_oneof!["[0-9]{1,2}", "[ -~\n]{0,40}", any::<String>(), "[a-z +&=%.#_-]{200,400}"];
    let rule = prop_oneof![prop::sample::select(ids).prop_map(Rule::BuiltIn), text().prop_map(Rule::Source)];
    (rule, prop::collection::btree_map("[a-zé][a-z_]{0,6}(\\.[a-z_]{1,6})?", text(), 0..4)).prop_map(
        |(rule, settings)| Study {
            rule,
            settings: settings.into_iter().map(|(key, value)| (key.into(), value)).collect(),
        },
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_study_survives_its_link_and_a_forum(study in studies(), tail in prop::sample::select(vec!["", ".", ").", "!", "\">", "%29"])) {
        let written = link::write(&study);
        prop_assert!(written[1..].chars().all(|c| c.is_ascii_alphanumeric() || "/?=&%+-.".contains(c)), "{}", written);
        let is_checked = written.starts_with("#/v1-") || written.starts_with("#/v2-");
        let broken: String = written.chars().enumerate().flat_map(|(at, c)| [Some(c), (at % 30 == 29).then_some('\n')]).flatten().collect();
        let opened = link::read(&format!("https://example.org/a/{}{}", broken.replace('&', "&amp;"), if is_checked { tail } else { "." })).unwrap();
        prop_assert_eq!((opened.study, opened.is_altered), (study, false));
    }

    #[test]
    fn any_edit_of_a_built_in_survives_its_link(
        ruleset in prop::sample::select(rulesets::all().collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "\\PC{0,30}"), 1..4),
    ) {
        let mut letters: Vec<char> = ruleset.source().chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + removed), added.chars());
        }
        let text: String = letters.into_iter().collect();
        let study = Study::of_source(&text).with("page.if1.page.text", text + "\nd6");
        let written = link::write(&study);
        prop_assert!(written.starts_with("#/v2-"), "{}", written);
        prop_assert_eq!(link::read(&format!("{written}).")).unwrap().study, study);
        prop_assert!(link::read(&written[..written.len() - 11]).is_err());
    }

    #[test]
    fn a_post_survives_its_link(title in any::<String>(), text in any::<String>(), study in studies()) {
        let post = Post { title, blocks: vec![Block::Text(text), Block::Card(study), Block::Text("#/rommel".into())] };
        let written = post.link();
        prop_assert_eq!(Post::read(&format!("https://example.org/{written}.")), Ok(post));
        prop_assert_eq!(Post::read(&written[..written.len() - 1]), Err(Fault::Damaged));
    }

    #[test]
    fn a_cut_link_is_never_taken_for_a_whole_one(study in studies()) {
        let written = link::write(&study);
        for length in 2..written.len() {
            prop_assert!(link::read(&written[..length]).map_or(true, |opened| opened.is_altered || opened.study == study), "{}", &written[..length]);
        }
    }

    #[test]
    fn a_damaged_link_is_read_or_refused(study in studies(), at in any::<prop::sample::Index>(), junk in "\\PC{1,3}") {
        let mut written = link::write(&study);
        prop_assume!(written.starts_with("#/v1-"));
        written.insert_str(11 + at.index(written.len() - 11), &junk);
        prop_assert!(link::read(&written).map_or(true, |opened| opened.is_altered || opened.study == study));
    }
}

#[test]
fn links_are_short() {
    assert!(link::write(&Study::built_in("rommel").with("factor", "15")).ends_with("/rommel?factor=15"));
    let mechanic: String = rulesets::EXAMPLES
        .iter()
        .flat_map(|(_, source)| source.lines())
        .filter(|line| !line.is_empty())
        .chain(["d6", "2d6", "3d6", "4d6", "5d6", "6d6", "7d6", "8d6"])
        .take(30)
        .map(|line| format!("{line}\n"))
        .collect();
    assert_eq!(mechanic.lines().count(), 30);
    assert!(link::write(&Study::of_source(mechanic)).len() < 1000);
}

#[test]
fn hand_made_links_need_no_check() {
    assert_eq!(link::read("#/new?src=d6+2").unwrap().study, Study::of_source("d6+2"));
    assert_eq!(link::read("#/rommel?factor=15").unwrap().study, Study::built_in("rommel").with("factor", "15"));
}

#[test]
fn a_newer_link_and_a_bomb_are_refused_by_name() {
    assert_eq!(link::read("#/v3-00000/rommel"), Err(Fault::Newer));
    let bomb = link::write(&Study::of_source("a".repeat(3_000_000)));
    assert!(bomb.len() < 10_000);
    assert_eq!(link::read(&bomb), Err(Fault::TooLarge));
}

#[test]
fn a_saved_record_of_version_1_opens() {
    let saved = Saved::read("1\n1798000000000\nMy rule\n#/rommel?factor=15").unwrap();
    assert_eq!(
        (saved.name.as_str(), saved.time, saved.link.as_str()),
        ("My rule", 1_798_000_000_000, "#/rommel?factor=15")
    );
    assert_eq!(Saved::read(&saved.write()), Some(saved));
    assert_eq!(Saved::read("2\n0\nLater\n#/rommel"), None);
}

#[test]
fn what_is_taken_for_damage_in_a_link_survives_in_a_source() {
    for gap in ["\t", "\n", "\r", "\u{200b}", " "] {
        let study = Study::of_source(format!("d6{gap}+ 2"));
        assert_eq!(link::read(&link::write(&study)), Ok(link::Opened { study, is_altered: false }));
    }
}

#[test]
fn an_edited_built_in_carries_only_the_edit() {
    let length = |study: &Study| {
        let written = link::write(study);
        assert_eq!(link::read(&written).unwrap().study, *study);
        written.len() - "#".len()
    };
    for ruleset in rulesets::all() {
        for lang::WrittenTable { name, csv, .. } in lang::Outline::of(ruleset.source()).tables {
            let mut grid = sheet::Grid::read(&csv);
            let middle = grid.rows.len() / 2;
            grid.rows[middle][1] = "17".into();
            let one_cell = Study::built_in(ruleset.id).with(&name, grid.to_csv());
            assert!(length(&one_cell) < 120, "{}: {}", ruleset.id, length(&one_cell));
            // The editor shows the text with that cell in it.
            assert!(length(&Study::of_source(one_cell.text() + "# Mine\n")) < 300, "{}", ruleset.id);
        }
        let house_rule = ruleset.source().replacen("title \"", "title \"Our club's ", 1).replacen("d6", "d8", 2)
            + "param veterans \"Veterans\" = false\nshow \"With veterans\" = count(reroll(4d6, 1), 4+) + veterans\n";
        assert!(length(&Study::of_source(house_rule)) < 300, "{}", ruleset.id);
    }
}

/// A link to an edited built-in names its edition, so no text that has been released may be lost.
#[test]
fn every_edition_of_a_built_in_is_kept() {
    let frozen: Vec<_> =
        include_str!("../../../tests/frozen-editions.tsv").lines().filter_map(|line| line.split_once('\t')).collect();
    for (id, edition) in &frozen {
        let is_kept = rulesets::find(id)
            .unwrap()
            .originals(|_| true)
            .map(|original| original.text)
            .any(|text| link::check(text) == *edition);
        assert!(
            is_kept,
            "{id} has changed. Keep its old text, without its header, as crates/rulesets/past/{id}.{edition}.dice."
        );
    }
    let present = rulesets::all().map(|ruleset| (ruleset.id, link::check(ruleset.source())));
    let new = present.filter(|(id, edition)| !frozen.contains(&(id, edition)));
    let lines: Vec<_> = new.map(|(id, edition)| format!("{id}\t{edition}")).collect();
    assert!(lines.is_empty(), "Add to tests/frozen-editions.tsv:\n{}", lines.join("\n"));
}

#[test]
fn a_released_post_link_opens_whole() {
    let blocks = vec![Block::Text("We tried it.".into()), Block::Card(Study::built_in("rommel").with("factor", "15"))];
    let link =
        "#/post/v2-70875/06SvnPi38OE932elaf9FUh519PB1SguOf8hhYbPRjMhD4zSmYVDcpQ94TqEUVSm9E58hs1hSUl29H9o5gRcmX04G";
    assert_eq!(Post::read(link), Ok(Post { title: "Fifteen".into(), blocks }));
}

/// Each line was made by release 0a5adee: a built-in with "My " put before its title, and the same edit as a what-if.
#[test]
fn released_links_to_edited_built_ins_open_whole() {
    let edited = |text: &str| text.replacen("title \"", "title \"My ", 1);
    for line in include_str!("../../../tests/released-links.tsv").lines() {
        let [id, own, what_if] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let released = rulesets::find(id)
            .unwrap()
            .originals(|_| true)
            .map(|original| original.text)
            .find(|text| own.contains(&link::check(text)))
            .unwrap();
        let [own, what_if] = [own, what_if].map(|link| link::read(link).unwrap());
        assert!(!own.is_altered && !what_if.is_altered);
        assert_eq!(own.study, Study::of_source(edited(released)));
        assert!(lang::Mechanic::read(own.study.source()).is_ok(), "{id}");
        // The what-if differs from the page as it is now by the user's edit alone.
        let present = Study::built_in(id);
        assert_eq!(what_if.study, present.clone().with("page.if1.page.text", edited(present.source())));
    }
}

#[test]
fn a_released_what_if_that_edits_a_mended_line_keeps_its_own_original() {
    let study = link::read(
        "#/v2-3a94c/chain-of-rolls/3ca22/4bCOP9oa26f1EGiQnggwtrGdbzTSaJhllAaEGH45ffbu0guFSgQYgE60LXyodrtJ2Y8AsKtt72HAG",
    )
    .unwrap()
    .study;
    assert!(study.source() != Study::built_in("chain-of-rolls").source());
    assert_eq!(study.get("page.if1.page.text").unwrap(), study.source().replace("roll(damage)", "roll(damage) + 1"));
}
