//! "Best 3 of 4d6", "7+ on 2d6" and "2d6 vs d12".

use super::cursor::{Cursor, Parsed, Target, Token, added, spelt};
use super::steps::{Reroll, any_of};
use crate::Form;
use crate::meanings::Meaning;
use lang::Fault;

const EXAMPLES: &str = "You can write “6 dice hit on 5+”, “best 3 of 4d6”, “7+ on 2d6” or “2d6 vs d12”.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Highest,
    Lowest,
}

struct Total {
    dice: u32,
    sides: u32,
    rerolled: Vec<u32>,
    explodes: bool,
    sifted: Option<Sifted>,
    modifier: i64,
}

/// Some dice at one end, which are kept or else dropped.
#[derive(Clone, Copy)]
struct Sifted {
    are_kept: bool,
    end: End,
    count: u32,
}

pub fn question(cursor: &mut Cursor) -> Parsed<Meaning> {
    let start = cursor.here();
    if let Some(source) = cursor.tries(faces_among_dice) {
        return Ok(Meaning::new("", source));
    }
    let target = cursor.tries(|cursor| cursor.target().filter(|_| cursor.takes(&["on a", "on", "with"])));
    let total = Total::read(cursor)?;
    let target = target.or_else(|| cursor.tries(target_after));
    let written = if target.is_none() && cursor.takes(&["vs .", "vs", "v", "versus", "against"]) {
        contest(&total, &Total::read(cursor)?)
    } else if let Some(target) = target {
        let (Target::AtLeast(face) | Target::AtMost(face)) = target;
        if total.dice > 2 && total.sifted.is_none() && face <= total.sides {
            let dice = spelt(total.dice, total.sides);
            let message = format!(
                "This may be for each die, or for the total. Say “{dice} hit on …”, or write `{}`.",
                test(&total, target)
            );
            return Err(Fault::mistake(cursor.since(start), message));
        }
        Meaning { form: total.form(Some(target)), ..Meaning::new("", test(&total, target)) }
    } else {
        Meaning { form: total.form(None), ..Meaning::new("", total.source()) }
    };
    if cursor.peek() == Token::End { Ok(written) } else { Err(cursor.puzzled(EXAMPLES)) }
}

/// "At least one 6 on 4d6".
fn faces_among_dice(cursor: &mut Cursor) -> Option<String> {
    let least = cursor.takes(&["at least"]).then(|| cursor.number())??;
    let face = cursor.number().or_else(|| cursor.face())?;
    let (dice, sides) = cursor.takes(&["on", "in", "with"]).then(|| cursor.dice())??;
    (cursor.peek() == Token::End).then(|| format!("count({}, {face}) >= {least}", spelt(dice, sides)))
}

fn target_after(cursor: &mut Cursor) -> Option<Target> {
    // An armour class or a difficulty class is met by an equal roll.
    if cursor.takes(&["vs ac", "vs dc", "against ac", "against dc", "dc"]) {
        return cursor.number().map(Target::AtLeast);
    }
    cursor.takes(&[","]);
    cursor.takes(&["need", "needs", "needing", "for", "is"]);
    cursor.target()
}

fn end(cursor: &mut Cursor) -> Option<End> {
    if cursor.takes(&["best", "highest", "higher", "top"]) {
        return Some(End::Highest);
    }
    cursor.takes(&["worst", "lowest", "lower", "bottom"]).then_some(End::Lowest)
}

/// "The best 3" or "the 3 best".
fn some(cursor: &mut Cursor, are_kept: bool) -> Option<Sifted> {
    cursor.tries(|cursor| {
        cursor.takes(&["the"]);
        let before = cursor.number();
        let end = end(cursor)?;
        let after = |cursor: &mut Cursor| cursor.target().is_none().then(|| cursor.number())?;
        Some(Sifted { are_kept, end, count: before.or_else(|| cursor.tries(after)).unwrap_or(1) })
    })
}

impl Total {
    fn read(cursor: &mut Cursor) -> Parsed<Self> {
        let sifted = some(cursor, true);
        if sifted.is_some() && !cursor.takes(&["of", "out of", "from"]) {
            return Err(cursor.puzzled("Write it like “best 3 of 4d6”."));
        }
        let explodes = cursor.takes(&["exploding"]);
        let ordinary =
            |cursor: &mut Cursor| cursor.number().filter(|_| cursor.takes(&["dice"])).map(|count| (count, 6));
        let (dice, sides) = cursor.dice().or_else(|| cursor.tries(ordinary)).ok_or_else(|| cursor.puzzled(EXAMPLES))?;
        let mut total = Self { dice, sides, rerolled: Vec::new(), explodes, sifted, modifier: cursor.modifier() };
        while cursor.tries(|cursor| total.clause(cursor)).is_some() {}
        total.modifier += cursor.modifier();
        Ok(total)
    }

    fn clause(&mut self, cursor: &mut Cursor) -> Option<()> {
        while cursor.takes(&[",", "and", "with"]) {}
        if self.rerolled.is_empty() && cursor.takes(&["reroll", "rerolling"]) {
            let (Reroll::Faces(faces), None) = Reroll::read(cursor)? else { return None };
            self.rerolled = faces;
        } else if !self.explodes && cursor.takes(&["exploding"]) {
            self.explodes = true;
        } else if self.sifted.is_some() {
            return None;
        } else if cursor.takes(&["keep", "keeping", "take", "pick"]) {
            let highest = |count| Sifted { are_kept: true, end: End::Highest, count };
            self.sifted = Some(some(cursor, true).or_else(|| cursor.number().map(highest))?);
        } else if cursor.takes(&["drop", "dropping", "discard"]) {
            let lowest = |count| Sifted { are_kept: false, end: End::Lowest, count };
            self.sifted = Some(some(cursor, false).or_else(|| cursor.number().map(lowest))?);
        } else if self.dice == 1 && !self.explodes {
            let end = if cursor.takes(&["advantage"]) {
                End::Highest
            } else {
                cursor.takes(&["disadvantage"]).then_some(End::Lowest)?
            };
            (self.dice, self.sifted) = (2, Some(Sifted { are_kept: true, end, count: 1 }));
        } else {
            return None;
        }
        Some(())
    }

    fn source(&self) -> String {
        let mut source = spelt(self.dice, self.sides);
        if !self.rerolled.is_empty() {
            source = format!("reroll({source}, {})", any_of(&self.rerolled));
        }
        if self.explodes {
            source = format!("explode({source}, {})", self.sides);
        }
        if let Some(Sifted { are_kept, end, count }) = self.sifted {
            let dropping = if are_kept { "" } else { "drop_" };
            let end = if end == End::Highest { "highest" } else { "lowest" };
            let count = if count == 1 { String::new() } else { format!(", {count}") };
            source = format!("{dropping}{end}({source}{count})");
        }
        source + &added(self.modifier)
    }

    fn is_plain(&self) -> bool {
        self.rerolled.is_empty() && !self.explodes && self.sides != 66
    }

    fn form(&self, target: Option<Target>) -> Option<Form> {
        let (keeps, kept) = match self.sifted {
            None => ("All", 1),
            Some(Sifted { are_kept, end, count }) => {
                let keeps = if are_kept == (end == End::Highest) { "The highest" } else { "The lowest" };
                (keeps, if are_kept { count } else { self.dice.checked_sub(count)? })
            }
        };
        let mut form = Form::new(
            "add-and-test",
            &[
                ("dice", &self.dice),
                ("sides", &self.sides),
                ("keeps", &keeps),
                ("kept", &kept),
                ("modifier", &self.modifier),
            ],
        );
        let (way, target) = match target {
            Some(Target::AtLeast(least)) => ("At least the target", least),
            Some(Target::AtMost(most)) => ("At most the target", most),
            None => ("At least the target", 8),
        };
        form.settings.extend([("way".into(), way.into()), ("target".into(), target.to_string())]);
        let has_few_dice = [self.dice, kept].iter().all(|count| (1..=12).contains(count));
        let fits = has_few_dice && (2..=100).contains(&self.sides) && self.modifier.abs() <= 20 && target <= 100;
        (fits && self.is_plain()).then_some(form)
    }
}

fn test(total: &Total, target: Target) -> String {
    match target {
        Target::AtLeast(least) => format!("{} >= {least}", total.source()),
        Target::AtMost(most) => format!("{} <= {most}", total.source()),
    }
}

/// Both ways of asking are answered: how the two rolls differ, and which is higher when both are rolled.
fn contest(a: &Total, b: &Total) -> Meaning {
    let [first, second] = [a, b].map(Total::source);
    let other = if first == second { format!("the other {second}") } else { second.clone() };
    let source = format!(
        "let first = {first}\nlet second = {second}\nshow \"{first}\" = first\nshow \"{other}\" = second\n\
        answer \"{first} is the higher {{chance(first > second):%}} of the time, and {other} {{chance(first < second):%}}. \
        They tie {{chance(first == second):%}} of the time.\""
    );
    let fits = |side: &Total| {
        let is_in_range =
            (1..=6).contains(&side.dice) && (2..=20).contains(&side.sides) && (-10..=20).contains(&side.modifier);
        is_in_range && side.is_plain() && side.sifted.is_none()
    };
    let settings: [(&str, &dyn std::fmt::Display); 7] = [
        ("dice_a", &a.dice),
        ("sides_a", &a.sides),
        ("modifier_a", &a.modifier),
        ("dice_b", &b.dice),
        ("sides_b", &b.sides),
        ("modifier_b", &b.modifier),
        ("bands", &"Not used"),
    ];
    Meaning { form: (fits(a) && fits(b)).then(|| Form::new("contest", &settings)), ..Meaning::new("", source) }
}
