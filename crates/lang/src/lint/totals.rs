//! One number, such as `3d6 + 1` or `6 * d6`, where several dice were probably meant.

use super::linter::{Linted, Linter};
use crate::{Arithmetic, Expr, Fault, Function, InputKind, Kind, Origin, Sift};

impl Linter<'_> {
    /// Warns where something that is read die by die may be one number.
    pub(super) fn perhaps_not_dice(&mut self, pool: &Expr) {
        self.perhaps_a_total(pool);
        self.perhaps_a_number_of_dice(pool);
    }

    pub(super) fn not_a_total(&self, pool: &Expr) -> Linted {
        let reason = "This adds the dice up first, so it tests one total, not each die.";
        // In `bonus + 3d6`, the number may be for each die or for the count, so neither is offered as the fix.
        if let Some((dice, (_, each))) = self.unbracketed_count(pool).zip(self.die_by_die(pool)) {
            let message = format!("{reason} For that many dice, write `{dice}`. To change each die, write `{each}`.");
            return Err(Fault::mistake(pool.span, message));
        }
        self.die_by_die(pool).map_or(Ok(()), |(total, text)| Err(Fault::rewrite(total.span, reason, text)))
    }

    /// A total where a pool is wanted is legal, since one value serves as a pool.
    pub(super) fn perhaps_a_total(&mut self, pool: &Expr) {
        if self.is_a_total(pool) {
            let text = self.mechanic.text(pool.span);
            let each = self.die_by_die(pool).map(|(_, each)| each);
            let each = each.unwrap_or("each(3d6, r => r + 1)` or `[3d6, d8]".into());
            let message = format!(
                "`{text}` adds its dice up, so this takes one total, not each die. To keep them apart, use `{each}`. If the total is meant, write `sum({text})`."
            );
            self.warn(pool.span, message, None);
        } else if let Kind::Name(name) = pool.kind
            && self.mechanic.names[name].origin == Origin::Argument
        {
            self.pool_arguments.insert(name);
        }
    }

    /// One number, where dice were probably meant: `count(6 * d6, 5+)`, or `count(hits, 5+)`.
    pub(super) fn perhaps_a_number_of_dice(&mut self, pool: &Expr) {
        let text = self.mechanic.text(pool.span);
        if let Some(dice) = self.multiplied_die(pool) {
            let message = format!("`{text}` is one die, multiplied. Did you mean `{dice}`?");
            // The mend of a name belongs where it is defined.
            self.warn(pool.span, message, matches!(pool.kind, Kind::Arithmetic(..)).then_some(dice));
        } else if let Some(dice) = self.unbracketed_count(pool).filter(|_| !self.is_a_total(pool)) {
            let message = format!(
                "A `d` takes only the number just before it, so `{text}` rolls one die and gives one total. For that many dice, write `{dice}`."
            );
            self.warn(pool.span, message, Some(dice));
        } else if self.is_a_single_number(pool) && !matches!(pool.kind, Kind::Function(Function::Sum, _)) {
            let dice = format!("({text})d6");
            let message = format!(
                "`{text}` is one number, not a handful of dice. To roll that many, write `{dice}`. To test the number itself, compare it, as in `{text} >= 5`."
            );
            self.warn(pool.span, message, matches!(pool.kind, Kind::Input(_)).then_some(dice));
        }
    }

    /// `(shots+1)d6`, for `shots+1d6`.
    fn unbracketed_count(&self, expr: &Expr) -> Option<String> {
        let Kind::Arithmetic(_, pair) = &expr.kind else { return None };
        let [before, dice] = &**pair;
        let Kind::Dice { count: Some(count), .. } = &dice.kind else { return None };
        let is_a_number = self.is_a_single_number(before)
            || (!before.rolls && self.is_pool(before) != Some(true) && !self.is_numbered_dice(before));
        let sum = self.mechanic.text(before.span.to(count.span));
        let die = self.mechanic.source[count.span.end as usize..dice.span.end as usize].trim_start();
        (is_a_number && count.span.start == dice.span.start).then(|| format!("({sum}){die}"))
    }

    /// `6d6`, for `6 * d6` or `d6 * 6`.
    pub(super) fn multiplied_die(&self, expr: &Expr) -> Option<String> {
        let pair = match &expr.kind {
            Kind::Arithmetic(Arithmetic::Multiply, pair) => pair,
            Kind::Name(name) => return self.lets[*name].as_ref()?.multiplied_dice.clone(),
            Kind::Call(def, _) => return self.multiplied_die(&self.mechanic.defs[*def].body),
            _ => return None,
        };
        let is_one_die = |side: &Expr| matches!(side.kind, Kind::Dice { .. }) && self.is_pool(side) == Some(false);
        let [count, die] = if is_one_die(&pair[1]) { [&pair[0], &pair[1]] } else { [&pair[1], &pair[0]] };
        let (text, sides) = (self.mechanic.text(count.span), self.mechanic.text(die.span).trim_start_matches('1'));
        match count.literal() {
            _ if !is_one_die(die) || self.is_pool(count) == Some(true) || !sides.starts_with(['d', 'D']) => None,
            Some(number) => (number.is_whole() && !number.is_negative()).then(|| format!("{number}{sides}")),
            None => Some(format!("({text}){sides}")),
        }
    }

    /// Whether it is a count, a sum or a number on the form.
    pub(super) fn is_a_single_number(&self, expr: &Expr) -> bool {
        let is_plain = |part: &Expr| part.literal().is_some() || self.is_a_single_number(part);
        match &expr.kind {
            Kind::Sift { how: Sift::Count, .. } | Kind::Function(Function::Sum, _) => true,
            Kind::Input(input) => matches!(self.mechanic.inputs[*input].kind, InputKind::Number(_)),
            Kind::Name(name) => self.lets[*name].as_ref().is_some_and(|facts| facts.is_a_single_number),
            Kind::Call(def, _) => self.is_a_single_number(&self.mechanic.defs[*def].body),
            Kind::Arithmetic(_, pair) => pair.iter().all(is_plain),
            Kind::If(parts) => parts[1..].iter().all(is_plain),
            _ => false,
        }
    }

    pub(super) fn is_a_total(&self, expr: &Expr) -> bool {
        match expr.kind {
            Kind::Name(name) => self.lets[name].as_ref().is_some_and(|facts| facts.is_total),
            Kind::Call(def, _) => self.is_a_total(&self.mechanic.defs[def].body),
            _ => self.die_by_die(expr).is_some(),
        }
    }

    /// The part of an expression that adds dice up, and the text that would keep them apart.
    fn die_by_die<'e>(&self, expr: &'e Expr) -> Option<(&'e Expr, String)> {
        let Kind::Arithmetic(_, pair) = &expr.kind else { return None };
        let ([left, right], source) = ([pair[0].span, pair[1].span], &self.mechanic.source);
        let text = if let Some(dice) = self.added_dice(expr) {
            format!("[{dice}]")
        } else if self.is_pool(&pair[0]) == Some(true) {
            format!("each({}, r => r{})", self.mechanic.text(left), &source[left.end as usize..right.end as usize])
        } else if self.is_pool(&pair[1]) == Some(true) {
            format!("each({}, r => {}r)", self.mechanic.text(right), &source[left.start as usize..right.start as usize])
        } else {
            return pair.iter().find_map(|side| self.die_by_die(side));
        };
        Some((expr, text))
    }

    /// `3d6, d8`, for a sum of nothing but dice.
    fn added_dice(&self, expr: &Expr) -> Option<String> {
        match &expr.kind {
            Kind::Arithmetic(Arithmetic::Add, pair) => {
                Some(format!("{}, {}", self.added_dice(&pair[0])?, self.added_dice(&pair[1])?))
            }
            kind => (matches!(kind, Kind::Dice { .. }) || self.is_pool(expr) == Some(true))
                .then(|| self.mechanic.text(expr.span).into()),
        }
    }
}
