//! Plain words, by a small grammar. Every word has to be understood.

mod attack;
mod attack_written;
mod cursor;
mod doubts;
mod goal;
mod steps;
mod total;

use crate::meanings::{Meaning, side_by_side};
use crate::{Dialect, Reading, Translation, checked, digit_dice};
use cursor::{Cursor, Token};
use lang::{Fault, Span};

const OPENINGS: [&str; 4] = ["i roll", "roll", "rolling", "throw"];

/// With none of these, a text is more likely a slip in our language than a sentence.
#[rustfmt::skip]
const TELLING: [&str; 33] = [
    "dice", "die", "attack", "attacks", "shot", "shots", "hit", "hitting", "wound", "save", "vs", "versus", "against", "best",
    "worst", "of", "on", "keep", "drop", "advantage", "disadvantage", "reroll", "rerolling", "exploding", "least", "roll", "need",
    "needing", "under", "beats", "damage", "pick", "difficulty",
];

pub fn read(text: &str) -> Reading {
    let Some(meanings) = meanings(text) else { return Reading::default() };
    let translated = meanings.clone().and_then(|meanings| translation(&meanings, text));
    let taken = checked(Dialect::Words, translated);
    let meanings = meanings.ok().filter(|meanings| meanings.len() > 1 && taken.is_ok()).unwrap_or_default();
    Reading { taken: Some(taken), meanings, ..Reading::default() }
}

fn translation(meanings: &[Meaning], text: &str) -> Result<Translation, Fault> {
    let of = |source: &str| Translation::of_all(Dialect::Words, source, text);
    if let Some(source) = side_by_side(meanings) {
        return Ok(of(&source));
    }
    let mut first = of(&meanings[0].source);
    // A fault of its own says more than a list of meanings would.
    if meanings.len() == 1 || first.check().is_err() {
        first.form = meanings[0].form.clone();
        return Ok(first);
    }
    let [one, another] = [0, meanings.len() - 1].map(|place| &meanings[place].name);
    let message = format!(
        "This can be meant in {} ways, such as “{one}” or “{another}”. Say which, as in “4+”, “4 or less”, “2 damage” or `d(68)`.",
        meanings.len()
    );
    Err(Fault::mistake(Span::new(0, text.trim_end().len()), message))
}

/// "8 dice hit on 4+ vs 12 dice hit on 5+", where each has one meaning.
fn two_attacks(text: &str) -> Option<String> {
    let one = |text: &str| {
        let [meaning] = doubts::meanings(attack::Attack::read(&mut Cursor::new(text))?.ok()?).try_into().ok()?;
        Some(Meaning { name: text.trim().into(), ..meaning })
    };
    let (first, second) = [" vs ", " vs. ", " versus "].iter().find_map(|word| text.split_once(word))?;
    side_by_side(&[one(first)?, one(second)?])
}

/// At least one. `None` if the text does not look like a sentence about dice.
fn meanings(text: &str) -> Option<Result<Vec<Meaning>, Fault>> {
    if text.contains(['=', '(', '[', '{', '"', '<', '>', '*', '#']) || text.contains("//") {
        return None;
    }
    if let Some(source) = two_attacks(text) {
        return Some(Ok(vec![Meaning::new("", source)]));
    }
    let mut cursor = Cursor::new(text);
    while cursor.takes(&OPENINGS) || cursor.takes(&goal::ASKING) {}
    cursor.takes(&["a", "the"]);
    let start = cursor.at;
    let written = match attack::Attack::read(&mut cursor) {
        Some(attack) => attack.map(doubts::meanings),
        None => total::question(&mut cursor).map(|meaning| vec![meaning]),
    };
    let opens_well = start > 0
        || cursor.at > start
        || cursor.takes(&["at", "doubles"])
        || !matches!(cursor.peek(), Token::Word(_) | Token::End);
    if written.is_err() && !(opens_well && cursor.mentions(&TELLING)) {
        return None;
    }
    Some(written.map(|meanings| meanings.into_iter().flat_map(digit_dice::both_ways).collect()))
}
