//! Crossfire's notation: `3d6`, `2.5d6`, `3d6+1P`, `3d6(6)`, `4d6+3d6`.

use crate::notation::{Handful, Notation, Shots, Volley};
use dice::Limit;
use dice::limits::DICE;

/// One stand's roll. A fire group has several, and the best counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The whole dice.
    pub dice: u64,
    /// One more die, which hits only on a 6.
    pub half: bool,
    /// Every die hits only on a 6.
    pub sixes_only: bool,
    /// That many more dice are rolled, and that many hits are lost.
    pub penalty: u64,
}

const FORMS: &str = "Write it like 3d6, 2.5d6, 3d6+1P, 3d6(6) or 4d6+3d6.";

pub(crate) const NOTATION: Notation = Notation {
    name: "crossfire",
    game: "Crossfire",
    example: "2.5d6",
    reader: volley,
    without_own_commas: with_decimal_points,
};

fn volley(typed: &str) -> Result<Volley, String> {
    let rolls = read(typed)?;
    Ok(Volley { handfuls: rolls.iter().map(handful).collect(), kind: kind(&rolls) })
}

fn handful(roll: &Roll) -> Handful {
    let need = if roll.sixes_only { 6 } else { 5 };
    let mut dice = vec![Shots { count: roll.dice + roll.penalty, sides: 6, need }];
    if roll.half {
        dice.push(Shots { count: 1, sides: 6, need: 6 });
    }
    Handful { dice, lost: roll.penalty }
}

/// The stands of a typed roll, or what is wrong with it.
pub fn read(typed: &str) -> Result<Vec<Roll>, String> {
    let spaced = sheet::plain(typed).to_lowercase();
    let text = with_decimal_points(&spaced.replace(" 1/2", "½").replace(' ', "")).replace('½', ".5");
    let slip = |reason: &str| format!("“{}” is not a Crossfire roll. {reason}", typed.trim());
    let digit_at = |word: &str, at: Option<usize>| at.is_some_and(|at| word.as_bytes()[at].is_ascii_digit());
    let words: Vec<_> = spaced.split_whitespace().filter(|word| *word != "1/2" && !word.starts_with("1/2d")).collect();
    let ends_a_roll = |word: &str| word.ends_with(['p', ')']) || digit_at(word, word.len().checked_sub(1));
    if words.windows(2).any(|pair| ends_a_roll(pair[0]) && digit_at(pair[1], Some(0))) {
        return Err(slip("Join a fire group with a plus, like 4d6+3d6, and part separate rolls with commas."));
    }
    let mut rolls: Vec<Roll> = Vec::new();
    for part in text.split('+') {
        let (part, sixes_only) = part.strip_suffix("(6)").map_or((part, false), |rest| (rest, true));
        let roll = match (part.strip_suffix('p').filter(|count| !count.contains('d')), rolls.last_mut()) {
            (Some(_), None) => return Err(slip("Penalty dice come after the roll, like 3d6+1P.")),
            (Some(count), Some(roll)) => {
                roll.penalty += if count.is_empty() {
                    1
                } else {
                    whole(count).ok_or_else(|| slip("Write penalty dice like 3d6+1P."))?
                };
                roll
            }
            (None, _) => {
                rolls.push(dice(part).map_err(slip)?);
                rolls.last_mut().expect("just added")
            }
        };
        roll.sixes_only |= sixes_only;
        if roll.sixes_only && roll.half {
            return Err(slip(&format!("A half die already hits only on a 6. Write {}d6(6).", roll.dice + 1)));
        }
        if roll.dice + roll.penalty > DICE {
            return Err(Limit::Dice.to_string());
        }
    }
    Ok(rolls)
}

/// What sets a roll apart from plain dice.
pub fn kind(rolls: &[Roll]) -> &'static str {
    match rolls {
        [roll] if roll.penalty > 0 => "Penalty dice",
        [roll] if roll.sixes_only => "Sixes only",
        [roll] if roll.half => "Half die",
        [_] => "Plain dice",
        _ => "Fire group",
    }
}

/// Turns the comma of `2,5d6` into a point, and leaves that of `3d6,5d6`.
fn with_decimal_points(text: &str) -> String {
    let mut changed = text.to_string();
    for (at, _) in text.match_indices(",5") {
        let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        if before.len() < at && !before.trim_end().ends_with(['d', 'D']) {
            changed.replace_range(at..=at, ".");
        }
    }
    changed
}

fn dice(part: &str) -> Result<Roll, &'static str> {
    let (count, sides) = match part.split_once('d') {
        Some(parts) => parts,
        None if whole(part).is_some() => return Err("A number needs d6 or P after it, like 3d6 or 3d6+1P."),
        None => return Err(FORMS),
    };
    match sides {
        "6" | "" => {}
        _ if sides.ends_with('p') => return Err("Join penalty dice with a plus, like 3d6+1P."),
        _ if sides.contains(['(', ')']) => return Err("Only (6) can follow the dice, like 3d6(6)."),
        _ if whole(sides).is_some() => return Err("Crossfire rolls only six-sided dice, like 3d6."),
        _ => return Err(FORMS),
    }
    let (count, half) = count.strip_suffix(".5").map_or((count, false), |rest| (rest, true));
    let dice = if count.is_empty() { Some(u64::from(!half)) } else { whole(count) };
    let dice = dice.ok_or("The number of dice is whole, or ends in a half, like 3d6 or 2.5d6.")?;
    Ok(Roll { dice, half, sixes_only: false, penalty: 0 })
}

/// Too many digits read as too many dice.
fn whole(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX).min(DICE + 1))
}
