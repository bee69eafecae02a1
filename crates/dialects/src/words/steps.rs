//! One roll of an attack: to hit, to wound or to save.

use super::cursor::{Cursor, Target, Token};

/// In the order in which they are rolled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Hit,
    Wound,
    Save,
    Ward,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Reroll {
    Faces(Vec<u32>),
    Failures,
}

#[derive(Clone)]
pub struct Step {
    pub stage: Stage,
    pub target: Target,
    /// Its target is a number alone, which does not say which way it goes.
    pub is_bare: bool,
    pub reroll: Option<Reroll>,
}

impl Stage {
    pub fn read(cursor: &mut Cursor) -> Option<Self> {
        let words: [(Self, &[&str]); 4] = [
            (Self::Hit, &["hit", "hits", "hitting", "succeed", "succeeds", "succeeding", "success", "successes"]),
            (Self::Wound, &["wound", "wounds", "wounding"]),
            (Self::Ward, &["ward save", "ward", "feel no pain", "fnp"]),
            (Self::Save, &["save", "saves", "saving", "saved", "armour save", "armor save"]),
        ];
        words.into_iter().find(|(_, words)| cursor.takes(words)).map(|(stage, _)| stage)
    }

    /// Whether the dice that fail are the ones that go on.
    pub fn is_a_save(self) -> bool {
        self >= Self::Save
    }

    pub fn name(self) -> &'static str {
        ["Hit", "Wound", "Save", "Ward"][self as usize]
    }
}

/// A target as it was written.
pub struct Need {
    pub target: Target,
    /// It is a number alone.
    pub is_bare: bool,
}

impl Need {
    pub fn clear(target: Target) -> Self {
        Self { target, is_bare: false }
    }

    /// To a wargamer, "on 3s" means 3 or more.
    pub fn read(cursor: &mut Cursor, sides: u32) -> Option<Self> {
        cursor.takes(&["a", "an"]);
        if let Some(target) = cursor.target() {
            return Some(Self::clear(target));
        }
        let is_a_number = matches!(cursor.peek(), Token::Number(_));
        let face = |cursor: &mut Cursor| cursor.number().or_else(|| cursor.face());
        let least = face(cursor)?;
        if least == 1 {
            // Every die shows 1 or more, so this is a game in which low rolls hit: "on 1s", "on 1 or 2", "on 1-3".
            let up_to = |cursor: &mut Cursor| match cursor.takes(&["-"]) {
                true => cursor.number(),
                false => cursor.takes(&["or", "and"]).then(|| face(cursor))?.filter(|next| *next == 2),
            };
            return Some(Self::clear(Target::AtMost(cursor.tries(up_to).unwrap_or(1))));
        }
        let is_the_top = |cursor: &mut Cursor| {
            (cursor.takes(&["or", "and"]) && face(cursor)? == sides && least == sides - 1).then_some(())
        };
        let runs_to_the_top = cursor.tries(is_the_top).is_some();
        Some(Self { target: Target::AtLeast(least), is_bare: is_a_number && !runs_to_the_top })
    }
}

impl Reroll {
    /// What follows the word "reroll", with any stage that it names on the way.
    pub fn read(cursor: &mut Cursor) -> Option<(Self, Option<Stage>)> {
        cursor.takes(&["all", "any"]);
        if cursor.takes(&["misses"]) {
            return Some((Self::Failures, Some(Stage::Hit)));
        } else if cursor.takes(&["failures", "fails"]) {
            return Some((Self::Failures, None));
        } else if cursor.takes(&["failed"]) {
            let stage = Stage::read(cursor);
            return (cursor.takes(&["rolls"]) || stage.is_some()).then_some((Self::Failures, stage));
        }
        let stage = cursor.tries(|cursor| Stage::read(cursor).filter(|_| cursor.takes(&["rolls of"])));
        let first = if stage.is_some() { cursor.number() } else { cursor.face() };
        let mut faces = vec![first?];
        let another = |cursor: &mut Cursor| {
            let face = cursor.takes(&["and", "or", "&"]).then(|| cursor.face())??;
            (cursor.peek() != Token::Word("explode".into())).then_some(face)
        };
        while let Some(face) = cursor.tries(another) {
            faces.push(face);
        }
        Some((Self::Faces(faces), stage))
    }
}

pub fn any_of(faces: &[u32]) -> String {
    faces.iter().map(u32::to_string).collect::<Vec<_>>().join(" or ")
}

impl Step {
    fn passes(&self) -> String {
        match self.target {
            Target::AtLeast(least) => format!("{least}+"),
            Target::AtMost(most) => format!("<= {most}"),
        }
    }

    fn fails(&self) -> String {
        match self.target {
            Target::AtLeast(least) => format!("< {least}"),
            Target::AtMost(most) => format!("> {most}"),
        }
    }

    /// These dice, after any reroll.
    pub fn rolled(&self, dice: String) -> String {
        match &self.reroll {
            None => dice,
            Some(Reroll::Faces(faces)) => format!("reroll({dice}, {})", any_of(faces)),
            Some(Reroll::Failures) => format!("reroll({dice}, {})", self.fails()),
        }
    }

    /// The same, added up. Faces are rerolled one by one, and a failure as a whole.
    pub fn rolled_as_a_total(&self, dice: String) -> String {
        match &self.reroll {
            Some(Reroll::Failures) => self.rolled(format!("sum({dice})")),
            _ => format!("sum({})", self.rolled(dice)),
        }
    }

    /// Whether one result passes.
    pub fn tested(&self, result: &str) -> String {
        match self.target {
            Target::AtLeast(least) => format!("{result} >= {least}"),
            Target::AtMost(most) => format!("{result} <= {most}"),
        }
    }

    /// How many of a pool go on.
    pub fn counted(&self, pool: &str) -> String {
        format!("count({pool}, {})", if self.stage.is_a_save() { self.fails() } else { self.passes() })
    }

    /// Its target and its reroll as the forms have them, if they can.
    pub fn on_a_form(&self) -> Option<(u32, &'static str)> {
        let Target::AtLeast(least @ 2..=20) = self.target else { return None };
        match &self.reroll {
            None => Some((least, "None")),
            Some(Reroll::Faces(faces)) => (faces == &[1]).then_some((least, "Ones")),
            Some(Reroll::Failures) => Some((least, "Failures")),
        }
    }
}
