//! Rosters of our own making, from their bytes to the rows of the page.

use hitcurve_roster::{Entry, PAGE, Role, Roster, may_be_one, read};
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use study::Study;

const PATROL: &str = include_str!("../../../tests/rosters/border-patrol.ros");
const PATROL_AS_JSON: &str = include_str!("../../../tests/rosters/border-patrol.json");

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn profile(name: &str, kind: &str, figures: &[(&str, &str)]) -> Value {
    let figures: Vec<_> = figures.iter().map(|(name, text)| json!({"name": name, "$text": text})).collect();
    json!({"name": name, "typeName": kind, "characteristics": figures})
}

fn body(name: &str, wounds: &str) -> Value {
    profile(name, "Unit", &[("T", "4"), ("SV", "3+"), ("W", wounds)])
}

fn ability(text: &str) -> Value {
    profile("Gift", "Abilities", &[("Description", text)])
}

/// `skill` is "BS" or "WS".
fn weapon(number: u32, name: &str, skill: &str, strength: &str, keywords: &str) -> Value {
    let figures = [("A", "1"), (skill, "3+"), ("S", strength), ("AP", "0"), ("D", "1"), ("Keywords", keywords)];
    json!({"name": name, "type": "upgrade", "number": number, "profiles": [profile(name, "Weapons", &figures)]})
}

fn models(number: u32, name: &str, profiles: &[Value], selections: &[Value]) -> Value {
    let costs = [json!({"name": "pts", "value": 50})];
    json!({"name": name, "type": "model", "number": number, "profiles": profiles, "selections": selections, "costs": costs})
}

fn squad(profiles: &[Value], selections: &[Value]) -> Value {
    json!({"name": "Squad", "type": "unit", "number": 1, "profiles": profiles, "selections": selections})
}

fn roster_of(units: &[Value]) -> Result<Roster, String> {
    read(json!({"roster": {"forces": [{"selections": units}]}}).to_string().as_bytes())
}

/// Its entry. The page has to take all of its rows, both as the army and as the targets.
fn entry(unit: Value) -> Entry {
    let roster = roster_of(&[unit, models(1, "Other", &[body("Other", "1")], &[])]).unwrap();
    let study = roster.put_in(roster.put_in(Study::built_in(PAGE), Role::Army), Role::Targets);
    let engine = api::engine();
    let faults: Vec<_> =
        engine.open(&study).unwrap().input_faults.iter().map(|(name, fault)| format!("{name}: {fault}")).collect();
    assert!(faults.is_empty(), "{faults:?}");
    roster.entries[0].clone()
}

fn weapons(entry: &Entry) -> Vec<String> {
    let names =
        |line: &String| line.split("; ").map(|own| own.split(':').next().unwrap()).collect::<Vec<_>>().join(" ");
    entry.profiles.iter().filter(|line| line.contains(": A ")).map(names).collect()
}

#[test]
fn a_roster_becomes_the_rows_of_the_page() {
    let roster = read(PATROL.as_bytes()).unwrap();
    assert_eq!(roster.summary, "“Border Patrol” has 4 units, and is for the 11th edition.");
    let study = roster.put_in(roster.put_in(Study::built_in(PAGE), Role::Army), Role::Targets);
    let lines = |list: &str| study.get(list).unwrap().lines().collect::<Vec<_>>();
    assert_eq!(lines("units"), ["name,points", "Warden,85", "Rangers,75", "Lancer Team,90", "Crawler,140"]);
    assert_eq!(
        lines("weapons"),
        [
            "unit,name,models,attacks,skill,strength,ap,damage,melee,one_of,cleave,rapid_fire,anti_keywords,melta,blast,blast_dice,sustained,twin_linked",
            "Warden,Sidearm,1,1,2,4,0,1,,,,,,,,,,",
            "Warden,Glaive - thrust,1,4,2,8,2,2,true,Glaive,,,,,,,,",
            "Warden,Glaive - swing,1,8,2,4,1,1,true,Glaive,1,,,,,,,",
            "Rangers,Carbine,9,1,4,3,0,1,,,,1,,,,,,",
            "Rangers,Sidearm,1,1,4,3,0,1,,,,,,,,,,",
            "Rangers,Knife,10,1,4,3,0,1,true,,,,,,,,,",
            "Lancer Team,Heat lance,3,1,3,12,4,D6+2,,,,,Vehicle 3+,2,,,,",
            "Crawler,Mortar,1,D6+1,4,6,1,2,,,,,,,true,2,,",
            "Crawler,Repeater,2,3,4,5,0,1,,,,,,,,,D3,true",
            "Crawler,Treads,1,3,4,6,0,1,true,,,,,,,,,",
        ]
    );
    assert_eq!(
        lines("targets"),
        [
            "name,models,toughness,wounds,save,invulnerable,keywords,points,stealth,damage_reduction",
            "Warden,1,4,5,3,4,\"Character, Infantry\",85,false,",
            "Rangers,9,3,1,4,,Infantry,75,true,",
            "Lancer Team,3,4,2,3,,Infantry,90,false,",
            "Crawler,1,10,12,3,,Vehicle,140,false,1",
        ]
    );
    assert_eq!(
        lines("others"),
        ["target,name,leader,models,save,toughness,wounds", "Rangers,Ranger Chief,false,1,4,3,2"]
    );
}

#[test]
fn every_ability_is_named_as_read_or_not() {
    let roster = read(PATROL.as_bytes()).unwrap();
    assert_eq!(roster.remarks[1], "The army's own rules are not read: Watch the Frontier; Dug In.");
    let told: Vec<_> = roster.entries.iter().map(|entry| entry.sentences().join(" ")).collect();
    assert_eq!(
        told,
        [
            "Read: Invulnerable save 4+; Close-quarters; Cleave 1. Not read: Steady Hand; Leader; Old Medal.",
            "Read: Stealth; Rapid Fire 1; Close-quarters. Not read: Assault (Carbine). Sidearm is not fired by models that have another gun.",
            "Read: Anti-Vehicle 3+; Melta 2.",
            "Read: Thick Hull (Damage reduction 1); Blast 2; Sustained Hits D3; Twin-linked. Not read: Indirect Fire (Mortar).",
        ]
    );
}

#[test]
fn every_way_of_saving_a_roster_reads_alike() {
    let as_utf_16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(PATROL.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let files = [
        PATROL_AS_JSON.as_bytes().to_vec(),
        format!("\u{feff}\n{PATROL_AS_JSON}").into(),
        PATROL.replace('\n', "\r\n").into(),
        PATROL.replace(">D6+1<", "><![CDATA[D6]]>&#43;1<").replace(">-1<", ">−1<").into(),
        as_utf_16,
        zipped(&[("Border Patrol.ros", PATROL.as_bytes())]),
        zipped(&[("list.ros", PATROL.as_bytes()), ("__MACOSX/._list.ros", b"\0"), ("notes.txt", b"Bring dice")]),
    ];
    for (at, file) in files.iter().enumerate() {
        assert!(may_be_one(file), "{at}");
        assert_eq!(read(file), read(PATROL.as_bytes()), "{at}");
    }
}

#[test]
fn what_cannot_be_used_says_why_and_what_to_export() {
    let bare = json!({"roster": {"forces": [{"selections": [models(1, "Warden", &[], &[])]}]}});
    let files: [(Vec<u8>, &str); 14] = [
        (PATROL.replace("Warhammer 40,000 11th Edition", "Age of Sigmar 4.0").into(), "is for Age of Sigmar 4.0"),
        (PATROL.replace("11th", "9th").into(), "is for Warhammer 40,000 9th Edition"),
        (PATROL.replace("11th Edition", "Kill Team (2021)").into(), "is for Warhammer 40,000 Kill Team"),
        (bare.to_string().into(), "the units' names, and no profiles"),
        ("<roster><forces/></roster>".into(), "has no units"),
        (
            "My list (1000 Points)\nWarden (70 Points)\n  1x Glaive".into(),
            "plain text, which has the units' names and no profiles",
        ),
        (PATROL[..900].into(), "damaged or cut short"),
        (zipped(&[("list.ros", PATROL.as_bytes())])[..300].into(), "damaged or cut short"),
        (format!("<roster>{}", "<forces>".repeat(100_000)).into(), "damaged or cut short"),
        ("<?xml version=\"1.0\"?><catalogue/>".into(), "a game's data file"),
        ("<html>\n<h4>Warden [85pts]</h4>\n<h4>Crawler [140pts]</h4></html>".into(), "is a web page"),
        (r#"{"rulebook": {}, "snapshot": {"assets": {}}}"#.into(), "is from Rosterizer"),
        (zipped(&[("list.registry", br#"{"assets": {}, "classification": "Roster"}"#)]), "is from Rosterizer"),
        ("<svg/>".into(), "is not a roster"),
    ];
    for (file, says) in files {
        let message = read(&file).unwrap_err();
        assert!(may_be_one(&file) && message.contains(says) && message.contains(".ros, .rosz or .json"), "{message}");
    }
    for rule in ["{hits: d6}", "# Guards (10 points)\n# Levy (4 points)\nd6", "3d6"] {
        assert!(!may_be_one(rule.as_bytes()), "{rule}");
    }
}

#[test]
fn files_keep_to_the_limits() {
    let huge = PATROL.replace("<forces>", &format!("{}<forces>", " ".repeat(5_000_000)));
    assert!(read(huge.as_bytes()).unwrap_err().contains("5 MB"));
    assert!(read(&zipped(&[("list.ros", huge.as_bytes())])).unwrap_err().contains("its size when unpacked"));
    let crowd = models(1, "Warden", &[body("Warden", "1")], &vec![json!({"name": "Medal"}); 10_000]);
    assert!(roster_of(&[crowd]).unwrap_err().contains("10,000"));

    let guns: Vec<_> = (0..30).map(|at| weapon(1, &format!("Gun {at}"), "BS", "4", "")).collect();
    let tanks: Vec<_> = (1..=4).map(|at| models(1, &format!("Tank {at}"), &[body("Tank", "9")], &guns)).collect();
    let roster = roster_of(&tanks).unwrap();
    assert_eq!(roster.entries.len(), 3);
    assert!(roster.remarks[1].ends_with("so these are left out: Tank 4."), "{:?}", roster.remarks);
}

#[test]
fn figures_that_the_page_cannot_take_are_named_and_the_rest_is_kept() {
    let guns = [weapon(45, "Gun", "BS", "30", ""), weapon(1, "Wild gun", "BS", "2D6", "")];
    let mob = entry(models(45, "Mob", &[body("Mob", "30")], &guns));
    assert_eq!(weapons(&mob), ["40 × Gun", "5 × Gun"]);
    assert_eq!(mob.remarks, ["Wild gun is left out: its S is “2D6”, and the page takes 1 to 30."]);
    let giant = entry(models(1, "Giant", &[body("Giant", "60")], &guns[..1]));
    assert_eq!(giant.remarks, ["It cannot be a target, because of Giant: its W is “60”, and the page takes 1 to 30."]);
}

#[test]
fn a_model_fires_its_guns_or_its_pistol_and_fights_with_one_weapon() {
    let [gun, pistol, strong_pistol] = [("Gun", "4", ""), ("Pistol", "4", "Pistol"), ("Hot pistol", "8", "Pistol")]
        .map(|(name, strength, keywords)| move |number| weapon(number, name, "BS", strength, keywords));
    let [knife, axe, teeth] = [("Knife", ""), ("Axe", ""), ("Teeth", "Extra Attacks")]
        .map(|(name, keywords)| move |number| weapon(number, name, "WS", "4", keywords));
    let used = |carried: &[Value]| weapons(&entry(models(5, "Foot", &[body("Foot", "1")], carried)));
    assert_eq!(used(&[gun(5), pistol(5)]), ["5 × Gun"]);
    assert_eq!(used(&[gun(2), pistol(5)]), ["2 × Gun", "3 × Pistol"]);
    assert_eq!(used(&[pistol(10)]), ["10 × Pistol"]);
    assert_eq!(used(&[gun(5), strong_pistol(5)]), ["5 × Gun or Hot pistol"]);
    assert_eq!(used(&[knife(5), axe(1), teeth(5)]), ["1 × Axe", "4 × Knife", "5 × Teeth"]);
    assert_eq!(used(&[knife(10), axe(5)]), ["5 × Knife or Axe"]);
    let mut tank = models(1, "Tank", &[body("Tank", "9")], &[gun(1), pistol(1)]);
    tank["categories"] = json!([{"name": "Vehicle"}]);
    assert_eq!(weapons(&entry(tank)), ["1 × Gun", "1 × Pistol"]);

    let bare_gun = json!({"name": "Gun", "type": "upgrade", "number": 1});
    let stacks = [models(4, "Foot", &[], &[gun(4)]), models(1, "Chief", &[], &[bare_gun])];
    assert_eq!(weapons(&entry(squad(&[body("Foot", "1")], &stacks))), ["5 × Gun"]);
}

#[test]
fn a_number_in_the_name_of_a_selection_counts_its_weapons() {
    let carried = |number: u32, name: &str, names: &[&str]| {
        let profiles: Vec<_> = names.iter().map(|own| weapon(1, own, "BS", "4", "")["profiles"][0].clone()).collect();
        let guns = json!({"name": name, "type": "upgrade", "number": number, "profiles": profiles});
        weapons(&entry(models(1, "Tank", &[body("Tank", "9")], &[guns])))
    };
    for name in ["2 Mortars", "2x Mortars", "Two side mortars", "Mortar x 2", "Mortars (x2)"] {
        assert_eq!(carried(1, name, &["Mortar"]), ["2 × Mortar"], "{name}");
    }
    assert_eq!(carried(3, "2 Mortars", &["Mortar"]), ["6 × Mortar"]);
    assert_eq!(
        carried(1, "2 heavy mortars, heavy gun and 3 flamers", &["Heavy mortar", "Heavy gun", "Flamer"]),
        ["2 × Heavy mortar", "1 × Heavy gun", "3 × Flamer"]
    );
    for name in ["Two mortars", "Mortar Mk 2", "80mm mortar"] {
        assert_eq!(carried(1, name, &[name]), [format!("1 × {name}")]);
    }
    assert_eq!(carried(1, "2 crew", &["Mortar"]), ["1 × Mortar"]);
}

#[test]
fn only_a_defence_with_no_condition_is_read() {
    let read = |text: &str| entry(squad(&[body("Foot", "1"), ability(text)], &[models(5, "Foot", &[], &[])])).read;
    for (text, gives) in [
        ("Models in this unit have a 5+ invulnerable save.", "Invulnerable save 5+"),
        (
            "This unit has the **Feel No Pain 4+** ability against mortal wounds.",
            "Feel No Pain 4+ against mortal wounds",
        ),
        ("Halve the damage of attacks allocated to this unit.", "Halves damage"),
    ] {
        assert_eq!(read(text), [format!("Gift ({gives})")]);
    }
    for text in [
        "Models in this unit have a 5+ invulnerable save against ranged attacks.",
        "On a hill, this unit has Stealth.",
        "Melee attacks that target this unit have -1 D.",
        "The bearer has a 4+ invulnerable save.",
    ] {
        assert_eq!(read(text), [""; 0], "{text}");
    }
    // The rule is there to explain the ability, which has a condition.
    let mut healer = models(1, "Healer", &[body("Healer", "3"), ability("Friends nearby have Feel No Pain 5+.")], &[]);
    healer["rules"] = json!([{"name": "Feel No Pain 5+"}]);
    assert_eq!(entry(healer).not_read, ["Gift", "Feel No Pain 5+"]);
}

#[test]
fn each_model_gets_its_own_profile_and_its_own_wargear() {
    let shield =
        json!({"name": "Shield", "type": "upgrade", "profiles": [ability("The bearer has a 4+ invulnerable save.")]});
    let stacks = [
        models(1, "Big Foot", &[], &[]),
        models(3, "Foot w/ club", &[], &[]),
        models(2, "Foot w/ shield", &[], &[shield]),
    ];
    assert_eq!(
        entry(squad(&[body("Big Foot", "2"), body("Foot", "1")], &stacks)).profiles,
        ["3 × Foot w/ club: T 4, W 1, 3+", "2 × Foot w/ shield: T 4, W 1, 3+ / 4++", "1 × Big Foot: T 4, W 2, 3+"]
    );
}

#[test]
fn like_units_are_one_and_names_stay_text() {
    let name = "=\"Big\", <b>bad</b>; #1";
    let unit = |strength| {
        models(1, name, &[body("Foot", "1")], &[weapon(1, name, "BS", strength, "Anti-A 4+, Lethal Hits: Fly")])
    };
    assert_eq!(entry(unit("4")).not_read, [format!("Lethal Hits: Fly ({name})")]);
    let headings: Vec<_> =
        roster_of(&[unit("4"), unit("5"), unit("4")]).unwrap().entries.into_iter().map(|own| own.heading).collect();
    assert_eq!(headings, [format!("{name}: 1 model, 50 points, 2 times"), format!("{name} (2): 1 model, 50 points")]);
}

#[test]
fn a_roster_takes_the_place_of_the_old_units_and_of_changes_to_them() {
    let settings = [
        ("weapons[1,ap]", "3"),
        ("us", "Storm squad"),
        ("them", "Tank"),
        ("page.if1.weapons[2,ap]", "2"),
        ("page.if2.units[1,points]", "5"),
        ("page.if2.cover", "true"),
    ];
    let study = settings.into_iter().fold(Study::built_in(PAGE), |study, (key, value)| study.with(key, value));
    let study = read(PATROL.as_bytes()).unwrap().put_in(study, Role::Army);
    let mut keys: Vec<String> = study.settings.keys().map(ToString::to_string).collect();
    keys.sort();
    assert_eq!(keys, ["edition", "page.if2.cover", "them", "units", "weapons"]);
}

#[test]
fn a_count_may_be_written_with_a_point() {
    let mut troopers = models(1, "Trooper", &[body("Trooper", "1")], &[weapon(9, "Rifle", "BS", "4", "-")]);
    troopers["number"] = 9.0.into();
    assert!(entry(squad(&[], &[troopers])).heading.contains(": 9 models"));
}

/// The reader is loaded without the page, so it has the ranges of its own.
#[test]
fn a_figure_is_read_just_where_the_page_takes_it() {
    let engine = api::engine();
    let page_takes = |rows: &str, field: &str, figure: u32| {
        let study = Study::built_in(PAGE)
            .with("weapons[1,blast]", "true")
            .with("weapons[1,melee]", (field == "cleave").to_string());
        engine.open(&study.with(format!("{rows}[1,{field}]"), figure.to_string())).unwrap().input_faults.is_empty()
    };
    let is_read = |body: Value, gun: Value| {
        let entry = entry(models(1, "Tank", &[body], &[gun]));
        entry.not_read.is_empty() && entry.remarks.is_empty() && weapons(&entry).len() == 1
    };
    for figure in 1..=31 {
        let text = figure.to_string();
        for (keyword, field) in [("Melta", "melta"), ("Cleave", "cleave"), ("Blast", "blast_dice")] {
            let gun =
                weapon(1, "Gun", if field == "cleave" { "WS" } else { "BS" }, "4", &format!("{keyword} {figure}"));
            assert_eq!(is_read(body("Tank", "1"), gun), page_takes("weapons", field, figure), "{keyword} {figure}");
        }
        let gun = |strength: &str| weapon(1, "Gun", "BS", strength, "");
        assert_eq!(is_read(body("Tank", "1"), gun(&text)), page_takes("weapons", "strength", figure), "S {figure}");
        assert_eq!(is_read(body("Tank", &text), gun("4")), page_takes("targets", "wounds", figure), "W {figure}");
    }
}
