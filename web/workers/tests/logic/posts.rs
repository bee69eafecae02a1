//! A post while it is edited.

use logic::posts::Draft;
use study::post::{Block, Post};

fn post(texts: &[&str]) -> Post {
    Post { title: String::new(), blocks: texts.iter().map(|text| Block::Text(text.to_string())).collect() }
}

#[test]
fn what_another_tab_does_leaves_each_undo_with_its_block() {
    let mut draft = Draft::default();
    draft.take(post(&["One", "Two", "Three"]));
    let [_, two, three] = [0, 1, 2].map(|place| draft.blocks[place].number);
    let (earlier, removed) = (draft.write(two, "x".into()), draft.remove(three));
    draft.take(post(&["First", "x", "Four"]));
    draft.exchange(three, removed);
    draft.write(two, earlier);
    assert_eq!(draft.post(), post(&["First", "Two", "Three", "Four"]));
}
