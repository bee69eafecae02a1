//! Each mistake, and its words for the rule's author.

use crate::notation::Notation;
use crate::{Got, closest};
use dice::Limit;
use std::fmt;
use std::rc::Rc;

/// A mistake that shows only when a mechanic is run.
#[derive(Clone, Debug)]
pub enum Mistake {
    /// Something that must be fixed depends on a roll.
    NotConstant,
    /// A number was needed.
    NotANumber(Got),
    /// True or false was needed.
    NotACondition(Got),
    /// The same, after `when`.
    WhenNotACondition(Got),
    /// A field of this name was read from something else.
    NotARecord(Rc<str>, Got),
    /// A count is below 0.
    Negative(Quantity, Got),
    /// A count is a fraction.
    NotWhole(Quantity, Got),
    /// A division by zero.
    DivideByZero,
    /// Two labels share no scale.
    NoOrder(Rc<str>, Rc<str>),
    /// A number was tested against a label.
    LabelAsTarget(Got),
    /// The bounds of `clamp` are the wrong way round.
    ClampOrder(Got, Got),
    /// No arm of a `match` fits. With it go any labels that the arms name.
    NoArm(Got, Vec<String>),
    /// A field is missing: its name, and those that there are.
    NoField(Owner, Rc<str>, Vec<Rc<str>>),
    /// A die cannot have this many sides.
    Sides(Got),
    /// A run of faces cannot have these ends.
    FaceRun(Got, Got),
    /// A face depends on a roll.
    RolledFace,
    /// The highest or lowest of nothing.
    EmptyPool,
    /// So many are drawn from a pool of so many.
    Overdrawn(u64, u64),
    /// The ends of a `for` are not numbers.
    RangeNotNumbers,
    /// A statistic reads something that changes within one roll.
    StatisticOfChanging,
    /// A `given` holds on no roll.
    GivenNeverHolds,
    /// A `given` holds on no roll, for some of the rolls outside it.
    GivenNeverHoldsInside,
    /// A `given` held on none of the rolls that were tried.
    GivenNeverHeld,
    /// Each die of an explosion with no limit brings one more, or more than that, on average.
    ExplodesForEver,
    /// A result hangs on explosions that are too long to follow.
    ExplosionNeverSettles,
    /// A loop can get stuck in this state.
    NeverEnds(Vec<(Rc<str>, Got)>),
    /// `rounds_to` is stuck at this total.
    NeverReachesTotal(Got),
    /// A round of `rounds_to` can lose ground.
    FallingTotal(Got),
    /// A loop's `next` gave something else.
    NextNotARecord(Got),
    /// An endless count was used in a sum.
    EndlessUse,
    /// No header fits a value: the first header and the last, and whether `stepped` would help.
    NoHeader(Side, Got, [String; 2], bool),
    /// A table has gained columns that the rule does not read.
    ColumnNeeded,
    /// A shift is a fraction.
    ShiftNotWhole(Got),
    /// A roll in this notation is not a text.
    NotationNeedsQuotes(Notation),
    /// A notation cannot read a roll, and says why.
    BadNotation(String),
    /// A cell has only a first and a second part.
    NoSuchPart(Got),
    /// A text does not say what a letter is worth.
    NotAWorth(Got),
    /// A text names no way to round.
    NoSuchRounding(Got),
    /// The ends of `a..b` are not whole numbers.
    RunNotWhole(Got, Got),
    /// A limited reroll cannot tell which dice it has.
    DiceNotPlain,
    /// The `given` of a statistic holds on no roll.
    NoSuchRolls,
    /// There is no row at this place.
    NoSuchRow(Got),
    /// The simulator has met a choice that the evaluator did not.
    NoBestPlay,
    /// A choice runs over nothing.
    NoOptions,
    /// What a choice or a loop would make the most of is this, which is no number.
    NothingToAimAt(Got),
    /// Some way of playing a loop stays in this state, or keeps coming back to it.
    MayNeverEnd(Vec<(Rc<str>, Got)>),
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotConstant => {
                write!(f, "This must be the same on every roll. Use an input, or a figure such as `mean(…)`.")
            }
            Self::NotANumber(Got::MoreThan(_)) => Self::EndlessUse.fmt(f),
            Self::NotANumber(Got::Record) => {
                write!(f, "This is a record, where a number is needed. Pick one of its fields, as in `.hits`.")
            }
            Self::NotANumber(got @ Got::Label(text)) if crate::TypedRoll::read(text).is_ok() => {
                write!(f, "{got} is a text, where a number is needed. To roll it, put `roll(…)` round it.")
            }
            Self::NotANumber(got) => write!(
                f,
                "{got} is a label, where a number is needed. Use `match` or `count` to turn labels into numbers."
            ),
            Self::NotACondition(got) => write!(
                f,
                "This must be true or false, but it can be {got}. Compare it with something, as in `d6 >= 4`."
            ),
            Self::WhenNotACondition(got) => write!(f, "What follows `when` must be true or false, not {got}."),
            Self::NotARecord(field, got) => write!(f, "Only a record has a field `{field}`, and this can be {got}."),
            Self::Negative(what, got) => {
                write!(f, "{what} cannot be negative, but here it can be {got}. Put `max(0, …)` round it.")
            }
            Self::NotWhole(what, got) => {
                write!(f, "{what} must be whole, but here it can be {got}. Round it with `floor`, `ceil` or `round`.")
            }
            Self::NoBestPlay => {
                write!(f, "This choice cannot be simulated. Name with `let` the rolls that it should see.")
            }
            Self::NoOptions => write!(f, "This choice can be left with no options. Use `if` to say what happens then."),
            Self::NothingToAimAt(got) => write!(
                f,
                "This has nothing to aim at, since it can come to {got}, which has no average. Give a number or a \
                 condition as its aim, as in `aim r => r.hits` or `aim r => r == \"Kill\"`."
            ),
            Self::MayNeverEnd(fields) => {
                let fields: Vec<_> = fields.iter().map(|(name, got)| format!("{name}: {got}")).collect();
                write!(
                    f,
                    "This loop might never end: it can be played so as to go on for ever from {{{}}}. A loop with an \
                     aim must end however it is played, or have a `limit`.",
                    fields.join(", ")
                )
            }
            Self::DivideByZero => write!(f, "This can divide by zero. Use `if` to say what happens then."),
            Self::NoOrder(a, b) => {
                write!(f, "“{a}” and “{b}” have no order. Put them on a scale, as in `scale \"{a}\" < \"{b}\"`.")
            }
            Self::LabelAsTarget(got) => write!(
                f,
                "{got} is a label, so no number is above or below it. In a table, write a target as a plain \
                 number, such as 4."
            ),
            Self::ClampOrder(low, high) => {
                write!(f, "`clamp` needs the lower bound first, but it can get {low} and then {high}.")
            }
            Self::NoArm(got, _) => {
                write!(f, "This can be {got}, and no arm of the `match` fits that. Add one, or end with `_ => …`.")
            }
            Self::NoField(owner, name, known) => match closest(name, known.iter().map(|field| &**field)) {
                Some(near) => write!(f, "This {owner} has no field `{name}`. Did you mean `{near}`?"),
                None => write!(f, "This {owner} has no field `{name}`. It has `{}`.", known.join("`, `")),
            },
            Self::Sides(got) => {
                write!(f, "A die needs a whole number of sides, at least 1, but this one can have {got}.")
            }
            Self::FaceRun(first, last) => {
                write!(f, "A run of faces goes up from one whole number to another, not from {first} to {last}.")
            }
            Self::RolledFace => write!(
                f,
                "A die's faces are fixed, so they cannot depend on a roll. Use `match` on a plain die instead."
            ),
            Self::EmptyPool => write!(f, "This pool can be empty, and then it has no highest or lowest result."),
            Self::Overdrawn(count, size) => write!(f, "This can draw {count} from a pool of only {size}."),
            Self::RangeNotNumbers => write!(f, "A range runs from one number to another."),
            Self::StatisticOfChanging => write!(
                f,
                "A statistic is one figure for the whole roll, so it cannot follow a loop's field or the variable \
                 of `each`. Take it of the whole loop or pool instead, outside."
            ),
            Self::GivenNeverHolds => write!(f, "This `given` can never hold, so there is never a result."),
            Self::GivenNeverHoldsInside => write!(
                f,
                "For some of the rolls made outside its brackets, this `given` can never hold. It rolls again \
                 only the dice named inside them."
            ),
            Self::ExplodesForEver => write!(
                f,
                "These dice would explode for ever. Let fewer faces explode, or give a depth, as in `explode(d6, 6, 3)`."
            ),
            Self::ExplosionNeverSettles => write!(
                f,
                "Very long explosions count for so much here that the figures never settle. Give the explosion a \
                 depth, as in `explode(d6, 6, 3)`."
            ),
            Self::GivenNeverHeld => write!(f, "This `given` never held."),
            Self::NeverEnds(state) => {
                let fields: Vec<_> = state.iter().map(|(name, got)| format!("{name}: {got}")).collect();
                write!(
                    f,
                    "This loop might never end: it can get stuck at `{{{}}}`. Check its `until`, or give it a `limit`.",
                    fields.join(", ")
                )
            }
            Self::NeverReachesTotal(got) => {
                write!(f, "This never reaches its total: it is stuck at {got}, since no roll adds anything.")
            }
            Self::FallingTotal(got) => write!(f, "This can be {got}, so the running total can fall without end."),
            Self::NextNotARecord(got) => write!(
                f,
                "`next` must give a record of the fields that change, such as `{{hits: hits + 1}}`, not {got}."
            ),
            Self::EndlessUse => write!(
                f,
                "This count of rounds has no largest value, so it can only be shown, compared with a number or \
                 passed to a statistic such as `mean`. For any other use, write it as a `loop` with a `limit`."
            ),
            Self::NoHeader(side, got, [first, last], could_step) => {
                write!(f, "The table has no {side} for {got}: its {side}s run from “{first}” to “{last}”.")?;
                if *could_step {
                    f.write_str(" Add one, or declare the table `stepped` to take the nearest below.")?;
                }
                Ok(())
            }
            Self::ColumnNeeded => write!(f, "This table has several columns, but the rule reads it by row alone."),
            Self::ShiftNotWhole(got) => write!(f, "A shift is a whole number of columns, but here it can be {got}."),
            Self::NotationNeedsQuotes(Notation { game, name, example, .. }) => {
                write!(f, "{game}'s notation goes in quotes, as in `{name}(\"{example}\")`.")
            }
            Self::BadNotation(reason) => f.write_str(reason),
            Self::RunNotWhole(first, last) => {
                write!(f, "A range runs between whole numbers, not from {first} to {last}.")
            }
            Self::DiceNotPlain => write!(
                f,
                "A reroll of only so many dice needs to know which dice there are. Put any `if` or `let` that \
                 depends on a roll outside it."
            ),
            Self::NoSuchRolls => write!(f, "What follows this `given` never happens, so there is no figure for it."),
            Self::NoSuchRow(got) => write!(f, "There is no row {got}."),
            Self::NoSuchPart(got) => write!(f, "A cell has a part 1 and a part 2, but no part {got}."),
            Self::NotAWorth(got) => {
                write!(f, "{got} does not say what a result is worth. Write a number, or a list such as E = 4, EX = 1.")
            }
            Self::NoSuchRounding(got) => write!(f, "Odds are rounded “down”, “up” or to the “nearest”, not {got}."),
        }
    }
}

/// A limit about which there is more to say than its name.
#[derive(Clone, Debug)]
pub enum Excess {
    /// A field of a loop keeps taking new values, and has reached this one.
    EndlessStates(Rc<str>, Got),
    /// A search has run out of steps.
    Search,
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::EndlessStates(field, reached) => {
                write!(f, "{} `{field}` keeps taking new values", Limit::LoopStates)?;
                if reached.to_string().len() < 30 {
                    write!(f, ", and has reached {reached}")?;
                }
                f.write_str(". Hold it in with `min` or `max(0, …)`, or give the loop a `limit`.")
            }
            Self::Search => write!(
                f,
                "This search passes the limit on work. Allow fewer kinds of dice, or a shorter range of the \
                 input."
            ),
        }
    }
}

/// Something that must be a whole number from 0 up.
#[derive(Clone, Debug)]
pub enum Quantity {
    /// How many dice are rolled.
    Dice,
    /// How many are kept or dropped.
    Kept,
    /// How many are drawn.
    Drawn,
    /// How often a die explodes.
    Depth,
    /// How long a loop runs.
    Rounds,
    /// What a number is raised to.
    Power,
    /// How many faces are alike.
    Faces,
    /// How many dice are rolled again.
    Rerolled,
    /// How many dice a choice may pick.
    Picked,
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dice => write!(f, "The number of dice"),
            Self::Kept => write!(f, "The number of dice to keep or drop"),
            Self::Drawn => write!(f, "The number drawn"),
            Self::Depth => write!(f, "The depth of an explosion"),
            Self::Rounds => write!(f, "A loop's limit"),
            Self::Power => write!(f, "A power"),
            Self::Faces => write!(f, "The number of faces"),
            Self::Picked => write!(f, "The number of dice to pick"),
            Self::Rerolled => write!(f, "The number of dice to reroll"),
        }
    }
}

/// Something that has fields.
#[derive(Clone, Debug)]
pub enum Owner {
    /// A record.
    Record,
    /// A loop's state.
    Loop,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Record => write!(f, "record"),
            Self::Loop => write!(f, "loop"),
        }
    }
}

/// A side of a table.
#[derive(Clone, Debug)]
pub enum Side {
    /// The headers down the side.
    Row,
    /// The headers along the top.
    Column,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row => write!(f, "row"),
            Self::Column => write!(f, "column"),
        }
    }
}
