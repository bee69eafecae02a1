//! A reference picture of each kind of chart. Open a changed one, and look at it, before you accept it.

use super::*;
use card::Origin;
use card::chart::Picture;

#[test]
fn each_kind_of_chart_looks_as_it_did() {
    for (name, address, view) in [
        ("bars", "#/dice-pool?page.if1.need=4", "odds"),
        ("bars-on-their-side", "#/dice-pool?matters.open=true", "matters"),
        ("lines", "#/armies?page.if1.defence_dice=3", "need"),
        ("lines-with-bands", "#/dice-pool?page.if1.rerolls=Failures", "curve"),
        ("panels", "#/rommel", "curve"),
        ("panels-of-bars", "#/rommel?page.if1.factor=15", "odds"),
        ("ranges", "#/rommel?page.if1.crt[12,1]=2", "summary"),
        ("ranks", "#/crossfire?page.if1.need=4", "ranked"),
        ("stack", "#/contest", "curve"),
        ("stack-on-its-side", "#/crossfire", "weaker"),
        ("heat", "#/contest", "grid"),
    ] {
        let study = linked(address);
        let svg = Picture::of(&card(&study, view).chart.unwrap(), &Origin::of(&study, None)).svg();
        insta::assert_binary_snapshot!(&format!("{name}.svg"), svg.into_bytes());
    }
}
