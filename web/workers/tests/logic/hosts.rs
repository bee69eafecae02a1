//! Each host is given what it is said to take.

use crate::rig::Rig;
use card::Origin;
use card::article::{Article, Figure, Piece};
use logic::hosts::{HOSTS, Host, formatted};

fn host(name: &str) -> &'static Host {
    HOSTS.iter().find(|host| host.name == name).unwrap()
}

fn a_table_of(source: &str) -> Article {
    let rig = Rig::own(source);
    let mut figure = Figure::new(rig.card("odds").clone(), Origin::of(&rig.state.study, None), None);
    figure.is_a_table = true;
    Article::new("", vec![Piece::Figure(figure.into())])
}

#[test]
fn substack_gets_a_tables_figures_but_no_table() {
    let html = |name| formatted(Some(host(name)), &a_table_of("d2"), &|_| String::new());
    assert!(html("WordPress").contains("<table"));
    let text = html("Substack");
    assert!(!text.contains("<table") && text.contains("<pre>Outcome  Chance\n1           50%\n"), "{text}");
}

#[test]
fn a_reddit_post_holds_40_000_characters() {
    let fits =
        |letters| host("Reddit").text(&Article::new("", vec![Piece::Text("a".repeat(letters))])).unwrap().is_ok();
    assert!(fits(39_999) && !fits(40_001));
}

#[test]
fn a_table_is_whole_where_there_is_room() {
    let text = host("Reddit").text(&a_table_of("d41")).unwrap().unwrap();
    assert!(text.contains("| 41 |"), "{text}");
}
