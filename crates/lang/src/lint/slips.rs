//! Tests that are legal, but do not ask what a player would take them to.

use super::linter::{Linted, Linter};
use crate::{Comparison, Die, Expr, Face, Fault, InputKind, Kind, Mechanic, Pattern, Span};
use dice::Number;

const ROLLED_TWICE: &str = "The dice are rolled anew for each of these tests. To test one roll, name it with `let`.";

/// Such as `2d6 >= 7`.
#[derive(Clone, Copy)]
struct TestOfDice {
    dice: Span,
    sign: Comparison,
    bound: Span,
}

fn test_of_dice(expr: &Expr) -> Option<TestOfDice> {
    let Kind::Compare(sign, pair) = &expr.kind else { return None };
    (pair[0].rolls && !pair[1].rolls).then_some(TestOfDice { dice: pair[0].span, sign: *sign, bound: pair[1].span })
}

impl Linter<'_> {
    pub(super) fn is_numbered_dice(&self, expr: &Expr) -> bool {
        match expr.kind {
            Kind::Name(name) => self.lets[name].as_ref().is_some_and(|facts| facts.is_numbered_dice),
            _ => matches!(expr.kind, Kind::Dice { die: Die::Sides(_), .. }),
        }
    }

    pub(super) fn percent_against_die(&mut self, pair: &[Expr; 2]) {
        for (die, bound) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            let text = self.mechanic.text(bound.span);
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

    pub(super) fn row_against_name(&self, row: &Expr, other: &Expr) -> Linted {
        let is_a_name = match &other.kind {
            // A `show` with two variables reads them as fields.
            Kind::Field(..) => self.mechanic.text(other.span).contains('.'),
            kind => matches!(kind, Kind::Label(_)),
        };
        if is_a_name { self.not_a_whole_row(row) } else { Ok(()) }
    }

    /// An input that chooses a row is all of that row, and so equals no label.
    pub(super) fn not_a_whole_row(&self, row: &Expr) -> Linted {
        let Kind::Input(input) = row.kind else { return Ok(()) };
        let inputs = &self.mechanic.inputs;
        let Some(rows) = inputs[input].among.and_then(|rows| inputs[rows].schema()) else { return Ok(()) };
        let name = format!("{}.{}", inputs[input].name, rows.fields[0].input.name);
        Err(Fault::rewrite(row.span, "This is a whole row, and not its name.", name))
    }

    fn is_taken(&self, word: &str) -> bool {
        let Mechanic { names, defs, .. } = self.mechanic;
        self.mechanic.input(word).is_some()
            || names.iter().any(|name| *name.text == *word)
            || defs.iter().any(|def| *def.name == *word)
    }

    /// `6d6 >= 5` always holds.
    pub(super) fn total_against_target(&mut self, span: Span, sign: Comparison, pair: &[Expr; 2]) {
        let (Some((count, sides)), Some(bound)) = (pair[0].plain_dice(), pair[1].literal()) else { return };
        let (is_settled, pattern) = match sign {
            Comparison::AtLeast => (bound <= count, format!("{}+", bound.typed())),
            Comparison::Greater => (bound < count, format!("> {}", bound.typed())),
            Comparison::Equal => (bound < count, bound.typed()),
            Comparison::AtMost => (bound < count, format!("{}-", bound.typed())),
            _ => return,
        };
        if is_settled && *count > Number::ONE && bound <= sides {
            let meant = format!("count({}, {pattern})", self.mechanic.text(pair[0].span));
            let message =
                format!("This tests the total, which is at least {count}. To count the dice, write `{meant}`.");
            self.warn(span, message, Some(meant));
        }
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
        } else if matches!(&pool.kind, Kind::Dice { die: Die::Faces(faces), .. } if faces.iter().all(|face| matches!(face, Face::One(only) if is_a_label(only))))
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
            results.push(self.mechanic.text(parts[1].span));
            rest = &parts[2];
        }
        if let Kind::Or(pair) = &expr.kind {
            tests.extend(pair.iter().filter_map(test_of_dice).filter(|test| test.sign == Comparison::Equal));
        }
        let [first, second, ..] = tests[..] else { return };
        let [dice, bound] = [first.dice, first.bound].map(|span| self.mechanic.text(span));
        tests.retain(|test| self.mechanic.text(test.dice) == dice);
        let is_a_second_chance = (first.sign, bound) == (second.sign, self.mechanic.text(second.bound))
            || matches!(results[..], [a, b, ..] if a == b);
        if self.mechanic.text(second.dice) != dice || is_a_second_chance {
            return;
        }
        let mut named = self.mechanic.text(expr.span).to_string();
        let name = if self.is_taken("roll") { "one_roll" } else { "roll" };
        for span in tests.iter().rev().map(|test| test.dice) {
            named.replace_range((span.start - expr.span.start) as usize..(span.end - expr.span.start) as usize, name);
        }
        // This warning covers the whole chain of tests, and so replaces any for the end of it.
        let inner = |span: &Span| span.start >= expr.span.start && self.rolled_twice_at.contains(span);
        self.warnings.retain(|warning| !inner(&warning.span));
        self.rolled_twice_at.push(expr.span);
        self.warn(expr.span, ROLLED_TWICE.into(), Some(format!("(let {name} = {dice}; {named})")));
    }
}
