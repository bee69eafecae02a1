//! A handful of dice, and what each modifier makes of it in our language.

use super::modifiers::{Explosion, Hold, Modifier, Test};
use super::scanner::Parsed;
use crate::Dialect;
use crate::runs::in_runs;
use lang::{Fault, Span};
use std::ops::RangeInclusive;

const TOGETHER: &str = "It is not certain what this does together with the modifier before it.";
const EACH_DIE: &str = "This tests each die, and every face gives the same. To test the total, write it like `2d6 >= 7`, with nothing before it.";
const UNKNOWN_FACES: &str = "Write the die's sides as a number, so that its faces are known.";

pub struct Pool {
    /// As it stands before a `d`.
    count: String,
    /// Empty for a group of results that have been rolled already.
    die: String,
    /// Where the die is written out.
    faces: Option<RangeInclusive<i64>>,
    /// The faces that are rolled again until they are gone.
    gone: Vec<Test>,
    /// Foundry's `min` and `max` change what a die is worth, and later modifiers still see its face. So they wait here.
    holds: Vec<Hold>,
    text: String,
}

pub struct Modified {
    pub text: String,
    /// Its dice are still separate.
    pub is_a_pool: bool,
}

impl Pool {
    pub fn of_dice(count: String, die: String, faces: Option<RangeInclusive<i64>>) -> Self {
        Self { text: format!("{count}{die}"), count, die, faces, gone: Vec::new(), holds: Vec::new() }
    }

    pub fn of_results(text: String) -> Self {
        Self { text, ..Self::of_dice(String::new(), String::new(), None) }
    }

    pub fn top(&self) -> Option<i64> {
        self.faces.as_ref().map(|faces| *faces.end())
    }

    pub fn bottom(&self) -> Option<i64> {
        self.faces.as_ref().map(|faces| *faces.start())
    }

    pub fn has_several(&self) -> bool {
        !matches!(self.count.as_str(), "" | "1")
    }

    pub fn usual_explosion(&self) -> Modifier {
        let top = self.top().unwrap_or_default();
        Modifier::Explode(Explosion::Plain, Test { low: top, high: top })
    }

    pub fn modified(mut self, modifiers: Vec<(Modifier, Span)>, dialect: Dialect) -> Parsed<Modified> {
        let mut is_a_pool = true;
        let mut rest = modifiers.as_slice();
        let mut is_fresh = !self.die.is_empty();
        while let [(modifier, span), after @ ..] = rest {
            let refused = |reason| Fault::mistake(*span, reason);
            let pool = &self.text;
            // Roll20 applies all its rerolls at once. Foundry applies each to what the last modifier left.
            let follows_on = dialect == Dialect::Foundry && !is_fresh && self.faces.is_some() && self.holds.is_empty();
            rest = after;
            self.text = match *modifier {
                Modifier::MarginOver(target) => format!("({} - {target})", self.worths()),
                Modifier::MarginUnder(target) => format!("({target} - {})", self.worths()),
                _ if !is_a_pool => return Err(refused(TOGETHER)),
                Modifier::RerollOnce(test) if follows_on => replaced(pool, test, &self.die),
                Modifier::RerollAlways(test) if follows_on => {
                    replaced(pool, test, &self.without(&[test]).map_err(refused)?)
                }
                _ if modifier.stage() < 2 && !is_fresh => return Err(refused(TOGETHER)),
                Modifier::RerollOnce(test) => format!("reroll({pool}, {})", test.pattern()),
                Modifier::RerollSome(test, most) => self.with_some_rerolled(test, most).map_err(refused)?,
                Modifier::RerollAlways(test) => {
                    self.gone.push(test);
                    while let (Dialect::Roll20, [(Modifier::RerollAlways(test), _), after @ ..]) = (dialect, rest) {
                        self.gone.push(*test);
                        rest = after;
                    }
                    format!("{}{}", self.count, self.without(&self.gone).map_err(refused)?)
                }
                Modifier::Explode(explosion, test) => self.exploded(explosion, test).map_err(refused)?,
                Modifier::ExplodeSome(..) if self.has_several() => {
                    return Err(refused("A cap on explosions that several dice share is not translated."));
                }
                Modifier::ExplodeSome(test, most) => format!("explode({pool}, {}, {most})", test.pattern()),
                Modifier::Hold(hold) if self.clashes(hold) => return Err(refused(TOGETHER)),
                Modifier::Hold(hold) => {
                    self.holds.push(hold);
                    pool.clone()
                }
                Modifier::Sift(function, 1) => format!("{function}({pool})"),
                Modifier::Sift(function, count) => format!("{function}({pool}, {count})"),
                Modifier::Count(test) if (is_fresh && self.cannot_tell_apart(test)) || self.is_gone(test) => {
                    return Err(refused(EACH_DIE));
                }
                Modifier::Count(test) => match rest {
                    [(Modifier::Deduct(failure), span), after @ ..] => {
                        rest = after;
                        with_failures(pool, test, *failure).map_err(|reason| Fault::mistake(*span, reason))?
                    }
                    _ => format!("count({pool}, {})", test.pattern()),
                },
                Modifier::CountOdd(is_odd) => format!("count(each({pool}, die => die mod 2), {})", u8::from(is_odd)),
                Modifier::Deduct(_) => return Err(refused("Failures are taken from successes, so count those first.")),
                Modifier::Subtract(test) => {
                    format!(
                        "sum(each({pool}, die => match die {{ {} => -die, _ => {} }}))",
                        test.pattern(),
                        self.worth()
                    )
                }
            };
            if modifier.stage() >= 3 {
                self.holds.clear();
            } else if follows_on && modifier.stage() == 0 {
                // The new roll may show a face that was gone.
                self.gone.clear();
            }
            is_fresh = false;
            is_a_pool = modifier.stage() < 3 && !matches!(modifier, Modifier::Explode(Explosion::Penetrating, _));
        }
        Ok(Modified { text: self.worths(), is_a_pool })
    }

    /// What a face named `die` is worth.
    fn worth(&self) -> String {
        self.holds.iter().fold("die".into(), |worth, hold| match hold {
            Hold::AtLeast(least) => format!("max({worth}, {least})"),
            Hold::AtMost(most) => format!("min({worth}, {most})"),
        })
    }

    fn worths(&self) -> String {
        if self.holds.is_empty() { self.text.clone() } else { format!("each({}, die => {})", self.text, self.worth()) }
    }

    /// Whether one more hold would apply to a face that an earlier one does.
    fn clashes(&self, hold: Hold) -> bool {
        self.holds.iter().any(|earlier| match (*earlier, hold) {
            (Hold::AtLeast(least), Hold::AtMost(most)) | (Hold::AtMost(most), Hold::AtLeast(least)) => least > most,
            _ => true,
        })
    }

    /// Whether every face meets a test, or none does.
    fn cannot_tell_apart(&self, test: Test) -> bool {
        let Some((bottom, top)) = self.bottom().zip(self.top()) else { return false };
        test.low > top || test.high < bottom || (test.holds(bottom) && test.holds(top))
    }

    /// Whether rerolls have left no face that meets a test.
    fn is_gone(&self, test: Test) -> bool {
        let is_left = |face| !self.gone.iter().any(|gone| gone.holds(face));
        !self.gone.is_empty() && self.die_of(|face| test.holds(face) && is_left(face)).is_none()
    }

    /// A die with only some of the faces, if there are any such.
    fn die_of(&self, is_wanted: impl Fn(i64) -> bool) -> Option<String> {
        let faces: Vec<i128> = self.faces.clone()?.filter(|face| is_wanted(*face)).map(i128::from).collect();
        (!faces.is_empty()).then(|| format!("d{{{}}}", in_runs(&faces).join(", ")))
    }

    /// A die that is rolled until it shows none of some faces is a die without them.
    fn without(&self, tests: &[Test]) -> Result<String, &'static str> {
        self.faces.as_ref().ok_or(UNKNOWN_FACES)?;
        self.die_of(|face| !tests.iter().any(|test| test.holds(face)))
            .ok_or("Every face would be rolled again, for ever.")
    }

    fn with_some_rerolled(&self, test: Test, most: i64) -> Result<String, &'static str> {
        let Self { die, text, .. } = self;
        let pattern = test.pattern();
        let count = if self.count.is_empty() { Ok(1) } else { self.count.parse::<i64>() };
        if count.as_ref().is_ok_and(|count| *count <= most) {
            return Ok(format!("reroll({text}, {pattern})"));
        } else if test.low == test.high {
            return Ok(format!("reroll({text}, {pattern}, {most})"));
        }
        // Our `reroll` would take the lowest that fit. Foundry takes the first, so those that stay are any that fit.
        let count = count.map_err(|_| "Write the number of dice as a plain number.")?;
        self.faces.as_ref().ok_or(UNKNOWN_FACES)?;
        let (fitting, other) =
            self.die_of(|face| test.holds(face)).zip(self.die_of(|face| !test.holds(face))).ok_or(EACH_DIE)?;
        Ok(format!(
            "(let fit = count({text}, {pattern}); [({count} - fit){other}, (max(0, fit - {most})){fitting}, (min(fit, {most})){die}])"
        ))
    }

    fn exploded(&self, explosion: Explosion, test: Test) -> Result<String, &'static str> {
        let Self { die, text, .. } = self;
        let pattern = test.pattern();
        let count = if self.count.is_empty() { "1" } else { &self.count };
        if explosion != Explosion::Once
            && self.faces.as_ref().is_some_and(|faces| test.holds(*faces.start()) && test.holds(*faces.end()))
        {
            return Err("Every face would explode, for ever.");
        }
        Ok(match explosion {
            Explosion::Plain => format!("explode({text}, {pattern})"),
            Explosion::Once => format!("explode({text}, {pattern}, 1)"),
            // A number of sides that is rolled would be rolled again for each die.
            _ if self.faces.is_none() => return Err(UNKNOWN_FACES),
            Explosion::Compounding => format!("repeat({count}, sum(explode({die}, {pattern})))"),
            Explosion::Penetrating => {
                format!("sum(repeat({count}, sum(each(explode({die}, {pattern}), die => die - 1)) + 1))")
            }
        })
    }
}

/// A pool with a new roll in place of each result that meets a test.
fn replaced(pool: &str, test: Test, roll: &str) -> String {
    format!("each({pool}, die => match die {{ {} => {roll}, _ => die }})", test.pattern())
}

fn with_failures(pool: &str, success: Test, failure: Test) -> Result<String, &'static str> {
    if success.low.max(failure.low) <= success.high.min(failure.high) {
        return Err("Some results would be both a success and a failure.");
    }
    Ok(format!("(let dice = {pool}; count(dice, {}) - count(dice, {}))", success.pattern(), failure.pattern()))
}
