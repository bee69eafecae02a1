//! Tests that are legal, but do not ask what a player would take them to.

use super::{Parsed, Parser};
use crate::{Arithmetic, Comparison, Die, Expr, Fault, InputKind, Kind, Origin, Pattern, Span};
use dice::Number;

const ROLLED_TWICE: &str = "The dice are rolled anew for each of these tests. To test one roll, name it with `let`.";

/// The count and sides of dice such as `3d6`.
fn plain_dice(expr: &Expr) -> Option<(&Number, &Number)> {
    let Kind::Dice { count: Some(count), die: Die::Sides(sides) } = &expr.kind else { return None };
    count.literal().zip(sides.literal())
}

/// The dice, sign and bound of a test such as `2d6 >= 7`.
fn test_of_dice(expr: &Expr) -> Option<(Span, Comparison, Span)> {
    let Kind::Compare(sign, pair) = &expr.kind else { return None };
    (pair[0].rolls && !pair[1].rolls).then_some((pair[0].span, *sign, pair[1].span))
}

/// `1-3`, where a range can stand.
pub(super) fn reject_dash_range(expr: &Expr) -> Parsed<()> {
    if let Kind::Arithmetic(Arithmetic::Subtract, pair) = &expr.kind
        && let Some((low, high)) = pair[0].literal().zip(pair[1].literal()).filter(|(low, high)| low < high)
    {
        let range = format!("{}..{}", low.typed(), high.typed());
        return Err(Fault::rewrite(expr.span, "That is a subtraction, not a range.", range));
    }
    Ok(())
}

impl Parser<'_> {
    pub(super) fn is_numbered_dice(&self, expr: &Expr) -> bool {
        match expr.kind {
            Kind::Name(name) => matches!(self.mechanic.names[name].origin, Origin::Let { is_numbered_dice: true, .. }),
            _ => matches!(expr.kind, Kind::Dice { die: Die::Sides(_), .. }),
        }
    }

    pub(super) fn percent_against_die(&mut self, pair: &[Expr; 2]) {
        for (die, bound) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            let text = self.text_at(bound.span);
            let meant = match &bound.kind {
                _ if !self.is_numbered_dice(die) => None,
                Kind::Number(number) if *number <= Number::ONE => text.strip_suffix('%').map(String::from),
                Kind::Input(input) => {
                    matches!(&self.mechanic.inputs[*input].kind, InputKind::Number(range) if range.is_percent)
                        .then(|| format!("100 * {text}"))
                }
                _ => None,
            };
            if let Some(meant) = meant {
                let message =
                    format!("A percentage is a share of 1, and a roll is never below 1. You may want `{meant}`.");
                self.warn(bound.span, message, Some(meant));
            }
        }
    }

    /// `6d6 >= 5` always holds.
    pub(super) fn total_against_target(&mut self, span: Span, sign: Comparison, pair: &[Expr; 2]) {
        let (Some((count, sides)), Some(bound)) = (plain_dice(&pair[0]), pair[1].literal()) else { return };
        let (is_settled, pattern) = match sign {
            Comparison::AtLeast => (bound <= count, format!("{}+", bound.typed())),
            Comparison::Greater => (bound < count, format!("> {}", bound.typed())),
            Comparison::Equal => (bound < count, bound.typed()),
            Comparison::AtMost => (bound < count, format!("{}-", bound.typed())),
            _ => return,
        };
        if is_settled && *count > Number::ONE && bound <= sides {
            let meant = format!("count({}, {pattern})", self.text_at(pair[0].span));
            let message =
                format!("This tests the total, which is at least {count}. To count the dice, write `{meant}`.");
            self.warn(span, message, Some(meant));
        }
    }

    /// `6d6 5+`, with the dice read and the target next.
    pub(super) fn reject_loose_target(&self, dice: &Expr) -> Parsed<()> {
        let (Some((_, sides)), crate::lexer::Token::Number(target)) = (plain_dice(dice), self.peek()) else {
            return Ok(());
        };
        if !self.is_on_same_line() || self.spelling(1) != "+" {
            return Ok(());
        }
        let span = dice.span.to(self.ahead(1).span);
        let text = self.text_at(dice.span);
        Err(if target <= sides {
            Fault::rewrite(span, "Say what to do with the target.", format!("count({text}, {}+)", target.typed()))
        } else {
            Fault::rewrite(span, "A total is compared with its target.", format!("{text} >= {}", target.typed()))
        })
    }

    pub(super) fn nothing_to_count(&mut self, pool: &Expr, pattern: &Pattern) {
        let is_a_label = |expr: &Expr| matches!(expr.kind, Kind::Label(_));
        let may_be_a_label = |bound: &&Expr| match bound.kind {
            Kind::Cell(table, _) => self.mechanic.inputs[table].default.table().is_some_and(sheet::Table::has_labels),
            _ => is_a_label(bound),
        };
        if let Some(number) = pool.literal() {
            let dice = format!("{}d6", number.typed());
            self.warn(pool.span, format!("This is a number, not dice. You may want `{dice}`."), Some(dice));
        } else if let Some(bound) = pattern.bounds().find(may_be_a_label).filter(|_| self.is_numbered_dice(pool)) {
            let message = "This can be a label, such as “4+”, which no numbered die fits. Give the target as a plain number, as in `count(3d6, t[skill]+)`.";
            self.warn(bound.span, message.into(), None);
        } else if matches!(&pool.kind, Kind::Dice { die: Die::Faces(faces), .. } if faces.iter().all(|face| is_a_label(&face.from)))
            && let Some(bound) = pattern.bounds().find(|bound| bound.literal().is_some())
        {
            self.warn(bound.span, "These dice have labels for faces, so no number fits them.".into(), None);
        }
    }

    /// `if 2d6 == 12 then … else if 2d6 <= 9 …`, or `d6 == 5 or d6 == 6`. A second chance at the same test, or
    /// at the same result, is a real second roll.
    pub(super) fn rolled_twice(&mut self, expr: &Expr) {
        let mut tests = Vec::new();
        let mut results = Vec::new();
        let mut rest = expr;
        while let Kind::If(parts) = &rest.kind
            && let Some(test) = test_of_dice(&parts[0])
        {
            tests.push(test);
            results.push(self.text_at(parts[1].span));
            rest = &parts[2];
        }
        if let Kind::Or(pair) = &expr.kind {
            tests.extend(pair.iter().filter_map(test_of_dice).filter(|(_, sign, _)| *sign == Comparison::Equal));
        }
        let [first, second, ..] = tests[..] else { return };
        let [dice, bound] = [first.0, first.2].map(|span| self.text_at(span));
        tests.retain(|test| self.text_at(test.0) == dice);
        let is_a_second_chance =
            (first.1, bound) == (second.1, self.text_at(second.2)) || matches!(results[..], [a, b, ..] if a == b);
        if self.text_at(second.0) != dice || is_a_second_chance {
            return;
        }
        let mut named = self.text_at(expr.span).to_string();
        let name = if self.scope.find("roll").is_none() { "roll" } else { "one_roll" };
        for (span, ..) in tests.iter().rev() {
            named.replace_range((span.start - expr.span.start) as usize..(span.end - expr.span.start) as usize, name);
        }
        // This warning covers the whole chain of tests, and so replaces any for the end of it.
        let inner = |span: &Span| span.start >= expr.span.start && self.rolled_twice_at.contains(span);
        self.mechanic.warnings.retain(|warning| !inner(&warning.span));
        self.rolled_twice_at.push(expr.span);
        self.warn(expr.span, ROLLED_TWICE.into(), Some(format!("(let {name} = {dice}; {named})")));
    }
}
