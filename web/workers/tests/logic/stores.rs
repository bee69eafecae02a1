//! Drafts, saves, and all of them in one file.

use logic::files::{self, Contents};
use logic::store::{self, DRAFT, MOST_DRAFTS, SAVED, Store};
use std::cell::RefCell;
use std::collections::BTreeMap;
use study::Study;
use study::saved::Saved;

#[derive(Default)]
pub struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    is_full: bool,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.is_full => return false,
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        true
    }
}

#[test]
fn old_drafts_go_but_saved_and_unreadable_records_stay() {
    let memory = Memory::default();
    let unreadable = format!("{DRAFT}newer");
    memory.set(&unreadable, Some("2\nfrom a later version"));
    memory.put(&store::new_key(SAVED, 0.0, 0.5), &Saved::new("Kept", 0, &Study::of_source("d6")));
    for time in 1..=25 {
        let draft = Study::of_source(format!("{time}d6"));
        assert!(memory.put_draft(&store::new_key(DRAFT, time as f64, 0.5), &draft, time));
    }
    let drafts = memory.drafts();
    assert_eq!(drafts.len(), MOST_DRAFTS);
    assert_eq!([drafts[0].source(), drafts[MOST_DRAFTS - 1].source()], ["25d6", "6d6"]);
    assert_eq!(memory.list(SAVED)[0].1.name, "Kept");
    assert!(memory.get(&unreadable).is_some());
}

#[test]
fn a_full_store_says_so() {
    let full = Memory { is_full: true, ..Memory::default() };
    assert!(!full.has_room());
    assert!(!full.put_draft(DRAFT, &Study::of_source("d6"), 1));
    let empty = Memory::default();
    assert!(empty.has_room());
    assert!(empty.keys().is_empty());
}

fn names(memory: &Memory, kind: &str) -> Vec<String> {
    memory.list(kind).into_iter().map(|(_, saved)| saved.name).collect()
}

#[test]
fn a_rule_has_one_draft_whatever_its_inputs() {
    let memory = Memory::default();
    memory.put_draft(&format!("{DRAFT}other"), &Study::of_source("title \"Other\"\nd8"), 0);
    let rule = Study::of_source("title \"Mine\"\nparam n = 1; (n)d6");
    for time in 1..=25 {
        memory.put_draft(&format!("{DRAFT}{time}"), &rule.clone().with("n", time.to_string()), time);
    }
    assert_eq!(names(&memory, DRAFT), ["Mine", "Other"]);
    assert_eq!(memory.drafts_of(&rule), [format!("{DRAFT}25")]);
}

#[test]
fn an_edited_table_is_a_rule_of_its_own() {
    let memory = Memory::default();
    let edited = Study::built_in("roll-and-add").with("bands", "Total,Result\n6 or less,Rout\n7+,Hold");
    memory.put_draft(DRAFT, &edited, 1);
    assert_eq!(memory.drafts_of(&edited.with("modifier", "1")), [DRAFT]);
    assert_eq!(memory.drafts_of(&Study::built_in("roll-and-add")), [""; 0]);
}

#[test]
fn a_draft_has_its_latest_title_unless_it_was_renamed() {
    let memory = Memory::default();
    let titled = |title: &str| Study::of_source(format!("title \"{title}\"\nd6 +"));
    memory.put_draft(DRAFT, &titled("Musket"), 1);
    memory.put_draft(DRAFT, &titled("Musketry"), 2);
    assert_eq!(names(&memory, DRAFT), ["Musketry"]);
    memory.put(DRAFT, &Saved::new("For Tuesday", 2, &titled("Musketry")));
    memory.put_draft(DRAFT, &titled("Volleys"), 3);
    assert_eq!(names(&memory, DRAFT), ["For Tuesday"]);
}

#[test]
fn a_save_updates_only_its_own_origin_or_its_double() {
    let memory = Memory::default();
    let record = |name, source| Saved::new(name, 1, &Study::of_source(source));
    memory.put(SAVED, &record("Mine", "d6"));
    let updates = |name, source, origin| memory.updated_by(&record(name, source), origin).is_some();
    assert!(updates("Mine", "d8", Some(SAVED)));
    assert!(updates("Mine", "d6", None));
    assert!(!updates("Mine", "d8", None));
    assert!(!updates("Another", "d8", Some(SAVED)));
}

#[test]
fn all_of_them_travel_in_one_file_however_it_is_saved_again() {
    let old = Memory::default();
    old.put(&format!("{SAVED}1"), &Saved::new("Gazala “42”", 3, &Study::built_in("rommel").with("factor", "15")));
    old.put(&format!("{SAVED}2"), &Saved::new("", 2, &Study::of_source("d6\n[saved]")));
    old.put_draft(DRAFT, &Study::of_source("4d8"), 1);
    let text = old.archive().write();
    let restore = |memory: &Memory, text: &str| {
        let Ok(Contents::Archive(archive)) = files::contents(files::plain_sheets(text.as_bytes()).unwrap()) else {
            panic!()
        };
        memory.restore(&archive, &|kind| store::new_key(kind, 0.0, 0.5))
    };
    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', " \r\n"))] {
        let new = Memory::default();
        assert_eq!(restore(&new, &text), "Added 3 items from the file.");
        assert_eq!(restore(&new, &text), "Added 0 items from the file. Here already: 3.");
        assert_eq!(new.archive(), old.archive());
    }
    assert_eq!(restore(&Memory::default(), &text[..text.len() - 3]), "Added 2 items from the file. Damaged: 1.");
    assert!(restore(&Memory { is_full: true, ..Memory::default() }, &text).ends_with("store is full: 3."));
}

#[test]
fn a_draft_is_not_written_over_by_another_rule_or_by_a_link_without_its_views() {
    let memory = Memory::default();
    let monday = Study::of_source("title \"Monday\"\ncount(4d8, 5+)").with("view1.plot", "summary");
    memory.put_draft(DRAFT, &monday, 1);
    for (text, is_another) in
        [("t", true), ("title \"Tuesday\"\n2d6", true), ("title \"Monday\"\ncount(5d8, 5+)", false)]
    {
        assert_eq!(memory.would_replace(DRAFT, &Study::of_source(text)), is_another, "{text}");
    }
    assert_eq!(memory.drafts_of(&monday), [DRAFT]);
    assert_eq!(memory.drafts_of(&Study::of_source(monday.source())), [""; 0]);
}
