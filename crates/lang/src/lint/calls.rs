//! Functions and operators that are given what they cannot take.

use super::linter::{Linted, Linter};
use crate::{Die, Expr, Fault, Function, Kind, Origin, Pattern, Sift, Span, Test};
use dice::Number;

const ONLY_PLAIN_DICE: &str = "A reroll of only so many dice cannot go with another reroll or an explosion of them.";

impl Linter<'_> {
    pub(super) fn lint_function(&mut self, span: Span, function: Function, arguments: &[Expr]) -> Linted {
        let texts: Vec<_> = arguments.iter().map(|argument| self.mechanic.text(argument.span)).collect();
        let is_single = self.is_pool(&arguments[0]) == Some(false);
        match (function, arguments) {
            (Function::Highest | Function::Lowest, [_, second])
                if is_single && (second.rolls || second.reads_a_roll) =>
            {
                let name = if function == Function::Highest { "max" } else { "min" };
                let fixed = format!("{name}({})", texts.join(", "));
                return Err(Fault::rewrite(
                    span,
                    "The second value here says how many dice to keep, so this does not pick one of the two.",
                    fixed,
                ));
            }
            (Function::Max | Function::Min, [_]) if is_single => {
                let name = if function == Function::Max { "most" } else { "least" };
                self.warn(span, format!("This has only one value to choose from. For the {name} that it can be, you may want `{name}({})`.", texts[0]), Some(format!("{name}({})", texts[0])));
            }
            (Function::Repeat | Function::RoundsTo, [_, repeated]) if !repeated.rolls => self.all_alike(repeated),
            (Function::Highest | Function::Lowest | Function::DropHighest | Function::DropLowest, _)
            | (Function::LargestSet | Function::Size, _) => self.perhaps_not_dice(&arguments[0]),
            (Function::Cancel | Function::DieByDie, _) => arguments.iter().for_each(|pool| self.perhaps_a_total(pool)),
            (Function::PairOff, _) => arguments.iter().for_each(|pool| self.perhaps_not_dice(pool)),
            (Function::Rounds, [inner]) => self.is_a_loop(inner)?,
            _ => self.typed_roll(function, &arguments[0])?,
        }
        Ok(())
    }

    /// A roll in a notation is checked at once where it is written out.
    fn typed_roll(&self, function: Function, roll: &Expr) -> Linted {
        let Function::Typed(notation, _) = function else { return Ok(()) };
        match &roll.kind {
            Kind::Label(text) => notation.read(text).map(drop).map_err(|message| Fault::mistake(roll.span, message)),
            Kind::Dice { die: Die::Sides(_), .. } if function.rolls() => {
                let reason = format!("{}'s notation goes in quotes.", notation.game);
                Err(Fault::rewrite(roll.span, reason, format!("\"{}\"", self.mechanic.text(roll.span))))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn both_conditions(&self, expr: &Expr, pair: &[Expr; 2]) -> Linted {
        let Some(bare) = pair.iter().find(|side| matches!(side.kind, Kind::Number(_) | Kind::Label(_))) else {
            return Ok(());
        };
        let word = if matches!(expr.kind, Kind::Or(_)) { "or" } else { "and" };
        let reason = format!("Each side of `{word}` must be true or false, so repeat the comparison.");
        let Kind::Compare(_, compared) = &pair[0].kind else { return Err(Fault::mistake(bare.span, reason)) };
        let subject = self.mechanic.text(compared[0].span);
        let bare = self.mechanic.text(bare.span);
        let sign = &self.mechanic.source[compared[0].span.end as usize..compared[1].span.start as usize];
        let both = |subject: &str| {
            format!("{subject}{sign}{} {word} {subject}{sign}{bare}", self.mechanic.text(compared[1].span))
        };
        let fixed = if compared[0].rolls { format!("(let roll = {subject}; {})", both("roll")) } else { both(subject) };
        Err(Fault::rewrite(expr.span, &reason, fixed))
    }

    /// `reroll` and `explode` need to know what each die is.
    pub(super) fn fresh_dice(&self, expr: &Expr, function: &str) -> Linted {
        let text = self.mechanic.text(expr.span);
        match &expr.kind {
            Kind::Sift { how: Sift::Reroll, depth: Some(_), .. } => Err(Fault::mistake(expr.span, ONLY_PLAIN_DICE)),
            Kind::OverRows(over) if over.state.is_none() => self.fresh_dice(&over.value, function),
            Kind::Dice { .. } | Kind::Sift { how: Sift::Reroll | Sift::Explode, .. } => Ok(()),
            Kind::List(items) => items.iter().try_for_each(|item| self.fresh_dice(item, function)),
            _ if !expr.rolls && expr.reads_a_roll => Err(Fault::mistake(
                expr.span,
                format!(
                    "`{text}` is already rolled. Put the dice themselves in `{function}`, or name them with `def` rather than `let`."
                ),
            )),
            Kind::Function(Function::Repeat, _) => Ok(()),
            _ if self.mechanic.is_seen_through(expr) => {
                self.mechanic.values_of(expr).into_iter().try_for_each(|value| self.fresh_dice(value, function))
            }
            _ if self.is_pool(expr) == Some(false) => Ok(()),
            _ => Err(Fault::rewrite(
                expr.span,
                format!("`{function}` cannot tell what these dice are, but it can take their total as one die."),
                format!("sum({text})"),
            )),
        }
    }

    pub(super) fn plain_dice(&self, expr: &Expr) -> Linted {
        let inside = match &expr.kind {
            Kind::Sift { how: Sift::Reroll | Sift::Explode, .. } => {
                return Err(Fault::mistake(expr.span, ONLY_PLAIN_DICE));
            }
            Kind::List(items) => items.iter().collect(),
            Kind::OverRows(over) if over.state.is_none() => vec![&over.value],
            _ => self.mechanic.values_of(expr),
        };
        inside.into_iter().try_for_each(|part| self.plain_dice(part))
    }

    pub(super) fn fits_every_die(&mut self, span: Span, pool: &Expr, pattern: &Pattern) {
        let Kind::Dice { count, die: Die::Sides(sides) } = &pool.kind else { return };
        let Some(sides) = sides.literal() else { return };
        let fits = |test: &Test, face: &Number| match test {
            Test::Anything => true,
            Test::Is(sign, bound) => {
                sign.needs_order() && bound.literal().is_some_and(|bound| sign.holds(face.cmp(bound)))
            }
            Test::Between(low, high) => {
                low.literal().zip(high.literal()).is_some_and(|(low, high)| low <= face && face <= high)
            }
        };
        if pattern.0.iter().any(|test| fits(test, &Number::ONE) && fits(test, sides)) {
            let dice = self.mechanic.text(pool.span);
            if count.is_none() {
                return self.warn(span, "The pattern fits every die.".into(), None);
            }
            let message = format!("The pattern fits every die. To test the total, write `sum({dice})`.");
            self.warn(pool.span, message, Some(format!("sum({dice})")));
        }
    }

    /// Something that rolls no dice is repeated.
    fn all_alike(&mut self, repeated: &Expr) {
        for name in self.mechanic.outer_names(repeated) {
            match self.mechanic.names[name].origin {
                Origin::Let { is_roll: true } if repeated.reads_a_roll => {
                    let message = format!(
                        "`{}` is one roll, so all of these are alike. To roll anew each time, write the dice here or name them with `def`.",
                        self.mechanic.names[name].text
                    );
                    return self.warn(repeated.span, message, None);
                }
                Origin::Argument => drop(self.repeated_arguments.insert(name)),
                _ => {}
            }
        }
    }

    pub(super) fn repeated_argument(&mut self, name: crate::NameId, argument: &Expr) {
        if !argument.rolls {
            return self.all_alike(argument);
        }
        let message = format!(
            "As the argument `{}`, this is one roll, so all of its repeats are alike. To roll anew each time, write the dice inside the `def`.",
            self.mechanic.names[name].text
        );
        self.warn(argument.span, message, None);
    }

    fn is_a_loop(&self, expr: &Expr) -> Linted {
        match self.mechanic.values_of(expr) {
            _ if matches!(expr.kind, Kind::Loop(_)) => Ok(()),
            values if !values.is_empty() => values.into_iter().try_for_each(|value| self.is_a_loop(value)),
            _ => Err(Fault::mistake(
                expr.span,
                "`rounds` needs a `loop`, written here or named with `def`. A loop named with `let` has already run.",
            )),
        }
    }
}
