//! "10 attacks, hit on 3+, wound on 4+, save on 5+, reroll 1s to hit".

use super::cursor::{Cursor, Parsed, Target, Token, added, spelt};
use super::goal::Goal;
use super::steps::{Need, Reroll, Stage, Step};
use lang::{Fault, Span};

const CLAUSES: &str = "You can write “hit on 3+”, “wound on 4+”, “save on 5+”, “ward on 6+”, “reroll 1s to hit” or “D3 damage”. \
    The forms under “Rulesets” have more.";
const BLOWS: [&str; 4] = ["attacks", "attack", "shots", "shot"];
const JOINING: [&str; 10] = [",", ";", ":", ".", "and", "then", "with", "that", "each", "against"];

#[derive(Clone, Default)]
pub struct Attack {
    pub dice: u32,
    pub sides: u32,
    /// The `2d6` of "2d6 shots", which takes the place of `dice`.
    pub rolled_count: Option<String>,
    pub steps: Vec<Step>,
    pub explodes: Option<Span>,
    pub damage: Option<Damage>,
    /// With one, the answer is its chance.
    pub goal: Option<Goal>,
    /// The dice of the first step are added up.
    pub is_a_total: bool,
    pub wards_before_damage: bool,
    /// The dice are written like `2d6`, with no word after them.
    pub is_a_bare_roll: bool,
    /// A target that is a number alone is led in by "at".
    pub says_at: bool,
    /// It speaks of a ward, and not of "feel no pain".
    pub says_ward: bool,
}

#[derive(Clone)]
pub struct Damage {
    /// In our language.
    pub amount: String,
    pub most: i64,
    /// It is written like `D2`, with no count and nothing added.
    pub is_a_bare_die: bool,
}

/// A reroll, until the steps are all known.
struct Asked {
    reroll: Reroll,
    stages: Vec<Stage>,
    /// The step that was named last before it.
    follows: Option<Stage>,
    /// No comma came between the two.
    is_attached: bool,
    span: Span,
}

impl Attack {
    /// `None` if the words do not start as an attack does.
    pub fn read(cursor: &mut Cursor) -> Option<Parsed<Self>> {
        cursor.tries(|cursor| {
            let goal = cursor.tries(|cursor| Goal::read(cursor).filter(|_| cursor.takes(&["with", "from", "on"])));
            Self::read_for(goal, cursor)
        })
    }

    fn read_for(goal: Option<Goal>, cursor: &mut Cursor) -> Option<Parsed<Self>> {
        let rolled_count = cursor.tries(|cursor| {
            let (count, sides) = cursor.dice()?;
            let count = spelt(count, sides) + &added(Some(cursor.modifier()).filter(|modifier| *modifier >= 0)?);
            cursor.takes(&BLOWS).then_some(count)
        });
        let fixed_count = |cursor: &mut Cursor| {
            let roll = cursor.dice();
            let (dice, sides) = roll.or_else(|| Some((cursor.number()?, 6)))?;
            let has_a_noun = cursor.takes(&["dice", "die"]) || cursor.takes(&BLOWS);
            let is_a_bare_roll = roll.is_some() && !has_a_noun;
            let start = cursor.at;
            let mut has_a_step = false;
            while cursor.peek() != Token::End && !has_a_step {
                has_a_step = Stage::read(cursor).is_some();
                cursor.at += usize::from(!has_a_step);
            }
            cursor.at = start;
            (has_a_noun || has_a_step).then(|| Self { dice, sides, is_a_bare_roll, ..Self::default() })
        };
        let attack = match rolled_count {
            Some(_) => Self { dice: 1, sides: 6, rolled_count, ..Self::default() },
            None => cursor.tries(fixed_count)?,
        };
        Some(Self { goal, says_ward: cursor.mentions(&["ward"]), ..attack }.with_clauses(cursor))
    }

    fn with_clauses(mut self, cursor: &mut Cursor) -> Parsed<Self> {
        let mut rerolls = Vec::new();
        // In "10 hits, wound on 4+", the first stage is only what the dice are called.
        cursor.tries(|cursor| {
            Stage::read(cursor)?;
            let after = cursor.at;
            let is_a_noun = cursor.takes(&[","]) || Stage::read(cursor).is_some();
            cursor.at = after;
            is_a_noun.then_some(())
        });
        while cursor.peek() != Token::End {
            let before = cursor.at;
            while cursor.takes(&JOINING) {}
            let is_attached = cursor.at == before;
            let start = cursor.here();
            if cursor.takes(&["reroll", "rerolls", "rerolling"]) {
                rerolls.push(reroll(cursor, self.steps.last().map(|step| step.stage), is_attached, start)?);
            } else if let Some(goal) = cursor.tries(|cursor| Goal::read(cursor).filter(|_| self.goal.is_none())) {
                self.goal = Some(goal);
            } else if let Some(damage) = cursor.tries(|cursor| damage(cursor).filter(|_| self.damage.is_none())) {
                self.damage = Some(damage);
            } else if cursor.tries(|cursor| exploding(cursor).filter(|face| *face == self.sides)).is_some() {
                self.explodes = Some(cursor.since(start));
            } else if !cursor.takes(&["no save"]) {
                self.step(cursor)?;
            }
        }
        let Some(last) = self.steps.last().map(|step| step.stage) else {
            return Err(cursor.puzzled("Say what the dice need, as in “6 dice hit on 5+”."));
        };
        for asked in rerolls {
            self.allow(asked, last)?;
        }
        if let Some(span) = self.explodes.filter(|_| self.steps.len() > 1) {
            let message = "Games differ on what this gives in an attack of several rolls. The page “Chain of rolls” lets you say.";
            return Err(Fault::mistake(span, message));
        }
        self.steps.sort_by_key(|step| step.stage);
        let last = self.steps.last().map(|step| step.stage).filter(|_| self.damage.is_none());
        if let Some(goal) = self.goal.as_ref().filter(|goal| Some(goal.stage) != last) {
            let message =
                "Ask about what the last roll leaves: hits, wounds or unsaved wounds, with no ward or damage after it.";
            return Err(Fault::mistake(goal.span, message));
        }
        if self.damage.is_some() && self.steps[0].stage == Stage::Ward {
            return Err(cursor.puzzled("Say what the attacks need first, as in “hit on 3+”."));
        }
        Ok(self)
    }

    fn step(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let start = cursor.here();
        let is_the_first = self.steps.is_empty();
        let named = Stage::read(cursor);
        let says_at = cursor.peek() == Token::Word("at".into());
        let is_led_in = cursor.takes(&["on", "at", "of", "need", "needs", "needing"]);
        let hint = if named.is_some() || is_led_in { "Give a target, such as 4+." } else { CLAUSES };
        let is_a_bare_number =
            named.is_none() && !is_led_in && matches!(cursor.peek(), Token::Number(_) | Token::Faces(_));
        let need = if is_a_bare_number {
            cursor.target().map(Need::clear)
        } else {
            cursor.tries(|cursor| Need::read(cursor, self.sides))
        };
        let Need { target, is_bare } = need.ok_or_else(|| cursor.puzzled(hint))?;
        self.says_at |= says_at && is_bare;
        let after = |cursor: &mut Cursor| {
            cursor.takes(&["to"]);
            Stage::read(cursor)
        };
        let stage = named.or_else(|| cursor.tries(after)).or(is_the_first.then_some(Stage::Hit));
        let stage = stage.ok_or_else(|| cursor.puzzled("Say what the roll is for, as in “4+ to wound”."))?;
        let (Target::AtLeast(face) | Target::AtMost(face)) = target;
        if self.steps.iter().any(|step| step.stage == stage) {
            return Err(Fault::mistake(cursor.since(start), "This roll has a target already."));
        } else if face > self.sides && !stage.is_a_save() {
            let message = format!("No d{} shows {face}. For a total, write it like “7+ on 2d6”.", self.sides);
            return Err(Fault::mistake(cursor.since(start), message));
        }
        self.steps.push(Step { stage, target, is_bare, reroll: None });
        Ok(())
    }

    /// Gives a reroll to the steps that it is for. `last` is the step that was named last of all.
    fn allow(&mut self, Asked { reroll, mut stages, follows, is_attached, span }: Asked, last: Stage) -> Parsed<()> {
        if stages.is_empty() {
            // At the end of a list of several rolls, it might be for any of them.
            let before = follows.filter(|stage| is_attached || *stage != last);
            let stage = before.or((self.steps.len() == 1).then_some(last));
            stages.push(
                stage.ok_or_else(|| Fault::mistake(span, "Say which roll this is for, as in “reroll 1s to hit”."))?,
            );
        }
        for stage in stages {
            match self.steps.iter_mut().find(|step| step.stage == stage) {
                Some(step) if step.reroll.is_none() => step.reroll = Some(reroll.clone()),
                Some(_) => return Err(Fault::mistake(span, "That roll has a reroll already.")),
                None => {
                    return Err(Fault::mistake(span, format!("There is no roll to {}.", stage.name().to_lowercase())));
                }
            }
        }
        Ok(())
    }
}

fn reroll(cursor: &mut Cursor, follows: Option<Stage>, is_attached: bool, start: Span) -> Parsed<Asked> {
    let hint = "You can reroll “1s”, “1s and 2s”, “misses” or “failed wounds”.";
    let (reroll, stage) = Reroll::read(cursor).ok_or_else(|| cursor.puzzled(hint))?;
    let mut stages = Vec::from_iter(stage);
    let mut joining: &[&str] = &["to", "for"];
    // "And wound on 4+" starts a step, where "and wound" alone names one more roll.
    while let Some(stage) = cursor.tries(|cursor| {
        let stage = cursor.takes(joining).then(|| Stage::read(cursor))??;
        let has_a_target = cursor.takes(&["on", "at"]) || matches!(cursor.peek(), Token::AtLeast(_));
        (!has_a_target).then_some(stage)
    }) {
        stages.push(stage);
        joining = &["and to", "and"];
    }
    stages.dedup();
    Ok(Asked { reroll, stages, follows, is_attached, span: cursor.since(start) })
}

/// "D3 damage" or "damage 2".
fn damage(cursor: &mut Cursor) -> Option<Damage> {
    cursor.takes(&["dealing", "doing"]);
    let is_named_first = cursor.takes(&["damage"]);
    let has_no_count = matches!(cursor.peek(), Token::Dice(None, _));
    let amount = match cursor.dice() {
        Some((count, sides)) => {
            let modifier = Some(cursor.modifier()).filter(|modifier| *modifier >= 0)?;
            Damage {
                amount: spelt(count, sides) + &added(modifier),
                most: i64::from(count).saturating_mul(sides.into()).saturating_add(modifier),
                is_a_bare_die: has_no_count && modifier == 0,
            }
        }
        None => {
            cursor.number().map(|flat| Damage { amount: flat.to_string(), most: flat.into(), is_a_bare_die: false })?
        }
    };
    (is_named_first || cursor.takes(&["damage"])).then(|| {
        cursor.takes(&["each"]);
        amount
    })
}

/// "6s explode" or "exploding 6s".
fn exploding(cursor: &mut Cursor) -> Option<u32> {
    if cursor.takes(&["exploding"]) { cursor.face() } else { cursor.face().filter(|_| cursor.takes(&["explode"])) }
}
