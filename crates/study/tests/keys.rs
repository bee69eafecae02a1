//! A key is its spelling, whatever kind of setting it is of.

use hitcurve_study::Key;

/// Some of each kind, and some that differ only where one piece of a key meets the next.
const SPELLINGS: &str = "a a! a. a.b a.b.c a[ a[1] a[1,b] a[1,b,c] a[10,b] a[2,b] a_b ab.c embed embed.view é \
    page page. page.if page.if0 page.if1 page.if1. page.if1.a[1,b] page.if1.page.text page.if10 page.if2 page.numbers pages";

#[test]
fn keys_are_spelt_and_ordered_as_their_texts_are() {
    for one in SPELLINGS.split(' ') {
        assert_eq!(Key::from(one).to_string(), one);
        for other in SPELLINGS.split(' ') {
            assert_eq!(Key::from(one).cmp(&Key::from(other)), one.cmp(other), "{one} and {other}");
        }
    }
}

#[test]
fn a_header_with_a_comma_gives_one_key_however_it_is_parted() {
    assert_eq!(Key::of_cell("crt", "1,2", "3"), Key::from("crt[1,2,3]"));
    assert_ne!(Key::of_cell("crt", "1", "23"), Key::of_cell("crt", "12", "3"));
}
