//! Records under the names of games, in the store and in a file.

use crate::stores::Memory;
use logic::games;
use logic::store::{self, Store};
use std::cell::Cell;
use study::Study;
use study::saved::{Archive, Saved};

fn listing(store: &Memory) -> Vec<String> {
    let names = |game: &games::Game| game.records.iter().map(|record| record.saved.name.clone()).collect::<Vec<_>>();
    games::all(store).iter().map(|game| format!("{}: {}", game.name, names(game).join(", "))).collect()
}

fn restore(store: &Memory, file: &str) {
    let count = Cell::new(store.keys().len());
    store.restore(&Archive::read(file).unwrap(), &|kind| format!("{kind}{}", count.replace(count.get() + 1)));
}

#[test]
fn a_file_from_before_there_were_games_opens_whole() {
    let store = Memory::default();
    restore(
        &store,
        "Hitcurve mechanics\n[saved]\n1\n5\nGazala\n#/rommel?factor=15\n[saved]\n1\n9\ngame: Crete\n#/rommel\n",
    );
    assert_eq!(listing(&store), [": game: Crete, Gazala"]);
}

#[test]
fn a_game_goes_to_another_store_and_gathers_what_is_already_there() {
    let (here, there) = (Memory::default(), Memory::default());
    for (name, game, time) in [("Shooting", "Pike", 3), ("Melee", "pike", 2), ("Morale", "", 1), ("Bombs", "Air", 4)] {
        let saved = Saved::new(name, time, &Study::of_source("d6"));
        here.put(&format!("{}{time}", store::SAVED), &Saved { game: game.into(), ..saved });
    }
    assert_eq!(listing(&here), ["Air: Bombs", "Pike: Shooting, Melee", ": Morale"]);
    there.put(&format!("{}old", store::SAVED), &Saved::new("Shooting", 3, &Study::of_source("d6")));
    let file = games::all(&here)[1].archive().write();
    for copy in [file.clone(), format!("\u{feff}{}", file.replace('\n', "\r\n"))] {
        restore(&there, &copy);
        assert_eq!(listing(&there), ["Pike: Shooting, Melee"]);
    }
}

#[test]
fn drafts_with_no_title_are_told_apart() {
    let store = Memory::default();
    for (time, source) in [(1, "2d6"), (2, "let a = d6\nshow \"Hits\" = a + a")] {
        store.put(&format!("{}{time}", store::DRAFT), &Saved::new(store::UNTITLED, time, &Study::of_source(source)));
    }
    let names: Vec<_> = games::drafts(&store).into_iter().map(|draft| draft.saved.name).collect();
    assert_eq!(names, ["\"Hits\" = a + a", "2d6"]);
}
