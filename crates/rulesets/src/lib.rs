//! The built-in `.dice` files and their catalogue, and the prelude.
//!
//! ```
//! let risk = hitcurve_rulesets::find("risk").unwrap();
//! assert!(risk.source.contains("pair_off"));
//! ```

use std::collections::BTreeSet;

/// A built-in page.
#[derive(Clone, Copy, Debug)]
pub struct Ruleset {
    /// Its name in a link. No id starts with another, so a link that is cut short cannot open the wrong one.
    pub id: &'static str,
    /// Its name in the catalogue.
    pub name: &'static str,
    /// The line under that name.
    pub question: &'static str,
    /// Its `.dice` file.
    pub source: &'static str,
    /// Texts that it once had, from the files in `past/`. A link to an edited page holds only the edit, so it needs the
    /// very text that was edited. Beside the present one, they add little to a compressed download.
    pub past: &'static [&'static str],
}

macro_rules! ruleset {
    ($id:literal, $name:literal, $question:literal $(, past $edition:literal)*) => {
        Ruleset {
            id: $id,
            name: $name,
            question: $question,
            source: include_str!(concat!("../dice/", $id, ".dice")),
            past: &[$(include_str!(concat!("../past/", $id, ".", $edition, ".dice"))),*],
        }
    };
}

/// The pages of published games.
pub const GAMES: &[Ruleset] = &[
    ruleset!("warhammer-40k", "Warhammer 40,000", "How many models does this squad slay, and with which loadout?", past "313ed"),
    ruleset!("kill-team", "Kill Team", "Will this shot incapacitate, and how should the saves be spent?", past "9aaa4"),
    ruleset!("axis-and-allies", "Axis & Allies", "Who wins this land battle, what does it cost, and what is left?", past "7b78a"),
    ruleset!("rommel", "Rommel", "Can one die and a little arithmetic replace the combat table?"),
    ruleset!("fantasy-warlord", "Fantasy Warlord", "What is lost when one roll stands in for a roll for each figure?"),
    ruleset!(
        "multiplied-melee",
        "Multiplied melee",
        "Does it matter whether the modifier goes on the value or on the die?"
    ),
    ruleset!("crossfire", "Crossfire", "How do half dice, penalty dice and fire groups rank?"),
    ruleset!("one-hour-wargames", "One Hour Wargames", "Do units last as long with 3 hits as with 15?"),
    ruleset!("viktory-ii", "VIKTORY II", "How much luck goes when you add the dice up?"),
    ruleset!("armies", "Risk", "How many armies does an attack need?"),
];

/// The pages of familiar patterns.
pub const PATTERNS: &[Ruleset] = &[
    ruleset!(
        "dice-pool",
        "Bucket of dice",
        "A handful of dice and a target number, with rerolls, explosions and criticals."
    ),
    ruleset!("chain-of-rolls", "Chain of rolls", "Hit, wound, save, or any other steps, and then damage.", past "3ca22"),
    ruleset!("contest", "Opposed roll", "Both sides roll and add, and win by a margin or by doubling."),
    ruleset!("add-and-test", "Roll and add", "Morale and command tests, with all the dice or only the best."),
    ruleset!("symbol-pools", "Symbol pools", "Dice with pictures, in attack and defence.", past "bd267"),
    ruleset!("battle", "Battle", "Two forces, of any kinds of unit, trade fire until one breaks.", past "62e1c"),
    ruleset!("one-roll-after-another", "One roll after another", "Will a run of rolls get through, and where does it fail?", past "97918"),
    ruleset!("how-lucky", "How lucky was that?", "Were your dice really as bad as they felt?"),
];

/// Pages that others have taken the place of. Stored links name them.
const UNLISTED: &[Ruleset] = &[
    ruleset!("risk", "Risk", "How many armies does an attack need?"),
    ruleset!(
        "bucket-of-dice",
        "Bucket of dice",
        "A handful of dice and a target number, with rerolls, explosions and criticals."
    ),
    ruleset!("hit-wound-save", "Hit, wound, save", "Three rolls in a row, then damage to models with several wounds."),
    ruleset!("opposed-roll", "Opposed roll", "Both sides roll and add, and win by a margin or by doubling."),
    ruleset!("roll-and-add", "Roll and add", "Morale and command tests, with all the dice or only the best."),
    ruleset!("symbol-dice", "Symbol dice", "Name the faces, and say which ones score."),
    ruleset!("fight-to-the-finish", "Fight to the finish", "Two forces trade fire until one breaks."),
];

/// Short mechanics to start from, by name.
pub const EXAMPLES: [(&str, &str); 5] = [
    ("Count the hits", include_str!("../examples/count-hits.dice")),
    ("2d6 against a d12", include_str!("../examples/two-rules.dice")),
    ("A morale test", include_str!("../examples/morale.dice")),
    ("One roll, read twice", include_str!("../examples/one-roll-read-twice.dice")),
    ("A firefight to the end", include_str!("../examples/duel.dice")),
];

/// The functions that are written in the language itself, one on a line.
pub const PRELUDE: &str = include_str!("../prelude.dice");

impl Ruleset {
    /// Whether its name, its question or its text has every one of these words.
    pub fn is_found_by(&self, search: &str) -> bool {
        let prose =
            self.source.lines().filter(|line| ["title", "about", "credit"].iter().any(|word| line.starts_with(word)));
        let text = [self.name, self.question].into_iter().chain(prose).collect::<String>().to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

/// Every page that is listed, the games first.
pub fn listed() -> impl Iterator<Item = &'static Ruleset> {
    GAMES.iter().chain(PATTERNS)
}

/// Every built-in page, listed or not.
pub fn all() -> impl Iterator<Item = &'static Ruleset> {
    listed().chain(UNLISTED)
}

/// The page with this id.
pub fn find(id: &str) -> Option<&'static Ruleset> {
    all().find(|ruleset| ruleset.id == id)
}

/// The `.dice` file of the page with this id.
pub fn source(id: &str) -> Option<&'static str> {
    find(id).map(|ruleset| ruleset.source)
}

/// Every text that the page with this id has had since links could hold an edit, the present one first.
pub fn editions(id: &str) -> impl Iterator<Item = &'static str> {
    find(id).into_iter().flat_map(|ruleset| [ruleset.source].into_iter().chain(ruleset.past.iter().copied()))
}

/// The page that a text is an edit of: the one that it has most of, if that is more than half.
pub fn edited_as(text: &str) -> Option<&'static Ruleset> {
    let lines: BTreeSet<&str> = text.lines().collect();
    let kept = |ruleset: &Ruleset| -> usize {
        ruleset.source.lines().filter(|line| lines.contains(line)).map(|line| line.len() + 1).sum()
    };
    let candidates =
        all().filter(|ruleset| 2 * text.len() > ruleset.source.len()).map(|ruleset| (kept(ruleset), ruleset));
    candidates
        .filter(|(kept, ruleset)| 2 * kept > ruleset.source.len())
        .max_by_key(|(kept, _)| *kept)
        .map(|(_, ruleset)| ruleset)
}
