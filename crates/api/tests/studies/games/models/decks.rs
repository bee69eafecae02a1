//! A deck, dealt a card at a time in every order.

use super::*;

struct Kind {
    name: String,
    count: i32,
    ends: bool,
}

/// The most of the wanted cards that come in a row.
fn longest(cards: &[(usize, i32)], is_wanted: impl Fn(usize) -> bool) -> i32 {
    cards.split(|(kind, _)| !is_wanted(*kind)).map(|run| run.len() as i32).max().unwrap()
}

pub fn deck(form: &mut Form, expected: &mut Expected) {
    let kinds = form.rows("cards", 2..=3, |row, place| Kind {
        name: row.set("name", format!("Side {place}")),
        count: row.number("count", if place == 1 { 1..=3 } else { 0..=2 }),
        ends: if place == 1 { row.set("ends", false) } else { row.tick("ends") },
    });
    let stops = form.number("stops", 1..=2);
    // Each card that acts, by its kind and its number within that.
    let turns = ways(|dice| {
        let mut left: Vec<_> =
            (0..kinds.len()).flat_map(|at| (0..kinds[at].count).map(move |card| (at, card))).collect();
        let (mut drawn, mut ends) = (Vec::new(), 0);
        while ends < stops && !left.is_empty() {
            let card = left.remove(dice.d(left.len() as i32) as usize - 1);
            if kinds[card.0].ends { ends += 1 } else { drawn.push(card) }
        }
        drawn
    });
    expected
        .read("Cards drawn", &turns, |drawn| drawn.len() as i32)
        .read("First to act", &turns, |drawn| drawn.first().map_or("Nobody".into(), |(at, _)| kinds[*at].name.clone()))
        .read("A given card is missed", &turns, |drawn| !drawn.contains(&(0, 0)));
    for (at, Kind { name, .. }) in kinds.iter().enumerate().filter(|(_, kind)| !kind.ends && kind.count > 0) {
        expected
            .read(&format!("{name} drawn"), &turns, |drawn| count(drawn, |(kind, _)| kind == at))
            .read(&format!("Longest run of {name}"), &turns, |drawn| longest(drawn, |kind| kind == at))
            .read(&format!("Longest wait for {name}"), &turns, |drawn| longest(drawn, |kind| kind != at));
    }
}
